//! People's own word lists. The id lets anyone read one, and the edit key lets them change it.

use parlour_games::{ListId, PlayerId};
use parlour_words::{EntryId, Language, WordList};
use serde_json::json;

use super::Library;
use super::corrections::note_extras;
use super::files::note_uses;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, Heading, Resource, Role};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::ownership::Owner;
use crate::tables::{lists, sizes};

pub(super) const MAX_LISTS: usize = 500;
/// Of a lesson or a homework on several lists. The words are as many as one list can have.
const MAX_UNITS_AT_ONCE: usize = 50;
const MAX_WORDS_AT_ONCE: usize = 5_000;
const LATEST_LISTS: usize = 10;
/// How often a save is tried while others keep saving first.
const MAX_SAVE_ATTEMPTS: usize = 10;

#[derive(Clone, Debug)]
pub struct SavedList {
    pub id: ListId,
    pub words: WordList,
}

impl SavedList {
    /// Changes whenever the name, the language or the words do. Pictures and voices are changed apart, and never clash.
    pub fn revision(&self) -> String {
        revision_of(&self.words)
    }

    pub fn is_the_same_as(&self, words: &WordList) -> bool {
        json!(self.words.clone().without_ids()) == json!(words.clone().without_ids())
    }
}

fn revision_of(words: &WordList) -> String {
    let mut hash = ids::hash(&json!(words.clone().without_ids().without_media()).to_string());
    hash.truncate(16);
    hash
}

fn new_entry_id() -> EntryId {
    EntryId(ids::number())
}

impl Library {
    pub async fn create_list(&self, actor: &Actor, words: WordList) -> Result<SavedList> {
        if let Some(id) = self.node.created_before(actor, "list").await? {
            return self.list(&id).await;
        }
        self.node.check_may_add(actor, Addition::Published)?;
        let owner = actor.require_player()?;
        let (list, mut statements) = self.draft_list(owner, words)?;
        statements.extend(self.node.note_creation(actor, "list", &list.id));
        let has_room = sizes::has_fewer_than(MAX_LISTS, "lists", "owner", owner);
        if !self.node.write_for(actor, Some(has_room), statements).await? {
            return Err(EngineRefusal::TooManyLists { limit: MAX_LISTS }.into());
        }
        Ok(list)
    }

    /// A new list, and the statements that store it.
    pub(super) fn draft_list(&self, owner: PlayerId, words: WordList) -> Result<(SavedList, Vec<Sql>)> {
        let (id, words) = (ListId(ids::link()), words.with_ids(&[], new_entry_id));
        let mut statements = vec![
            lists::insert(&id, owner, &words, self.node.now(), self.node.served())?,
            self.access.first_link(Resource::List(&id), Role::Colleague),
        ];
        statements.extend(note_extras(&id, &words));
        statements.extend(note_uses(&id, None, &words));
        Ok((SavedList { id, words }, statements))
    }

    /// The languages of her latest lists, the latest first.
    pub async fn languages_of(&self, owner: PlayerId) -> Result<Vec<Language>> {
        let mut languages = Vec::new();
        for heading in self.lists_of(owner).await?.iter().take(LATEST_LISTS) {
            let words = lists::find(&self.store, &heading.id).await?.and_then(|row| row.words().ok());
            languages.extend(words.map(|words| words.language()).filter(|language| !languages.contains(language)));
        }
        Ok(languages)
    }

    /// For anybody who has its id. The copy's entries are its own, so no correction passes between the two.
    pub async fn copy_list(&self, actor: &Actor, id: &ListId) -> Result<SavedList> {
        self.create_list(actor, self.list(id).await?.words).await
    }

    /// The newest of the actor's own lists that has the name of `words`.
    pub async fn namesake(&self, actor: &Actor, words: &WordList) -> Result<Option<SavedList>> {
        match self
            .lists_of(actor.require_player()?)
            .await?
            .iter()
            .find(|list| list.name == words.name())
        {
            Some(heading) => Ok(Some(self.list(&heading.id).await?)),
            None => Ok(None),
        }
    }

    /// For a list that Parlour makes up, such as one of weak words, which is asked for again and again.
    pub async fn find_or_create_list(&self, actor: &Actor, words: WordList) -> Result<SavedList> {
        match self.namesake(actor, &words).await?.filter(|list| list.is_the_same_as(&words)) {
            Some(list) => Ok(list),
            None => self.create_list(actor, words).await,
        }
    }

    /// One list, or the words of several that [`ListId::of_units`] has named.
    pub async fn list(&self, id: &ListId) -> Result<SavedList> {
        let units = id.units();
        if units.len() == 1 {
            return self.single_list(id).await;
        }
        if units.len() > MAX_UNITS_AT_ONCE {
            return Err(EngineRefusal::TooManyUnits { limit: MAX_UNITS_AT_ONCE }.into());
        }
        let mut lists: Vec<WordList> = Vec::new();
        for unit in &units {
            lists.push(self.single_list(unit).await?.words);
            if lists.iter().map(|list| list.entries().len()).sum::<usize>() > MAX_WORDS_AT_ONCE {
                return Err(EngineRefusal::UnitsTooLong { limit: MAX_WORDS_AT_ONCE }.into());
            }
        }
        if lists.iter().any(|list| list.language() != lists[0].language()) {
            return Err(EngineRefusal::UnitsDiffer.into());
        }
        let name = match &lists[..] {
            [first, _, .., last] if lists.len() > 2 => format!("{} … {}", first.name(), last.name()),
            _ => Vec::from_iter(lists.iter().map(WordList::name)).join(" + "),
        };
        Ok(SavedList { id: id.clone(), words: WordList::joined(lists).named(&name) })
    }

    async fn single_list(&self, id: &ListId) -> Result<SavedList> {
        let row = lists::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownList)?;
        self.node.note_use(row.used_at, |now| lists::mark_used(id, now)).await;
        Ok(SavedList { id: id.to_owned(), words: row.words()? })
    }

    /// The newest first.
    pub async fn lists_of(&self, owner: PlayerId) -> Result<Vec<Heading>> {
        lists::owned_by(&self.store, owner).await
    }

    /// An entry that is changed keeps its id and its picture, and the change reaches homework, practice and reports. With `revision`,
    /// the save is refused if the list has changed since it was read. Without, even a damaged list is replaced.
    pub async fn replace_list(
        &self,
        actor: &Actor,
        id: &ListId,
        words: WordList,
        revision: Option<&str>,
    ) -> Result<SavedList> {
        let replace = |old: Result<WordList>| {
            // A repeat of the same save finds its own words there.
            if let Some(revision) = revision
                && ![revision, &revision_of(&words)].contains(&revision_of(&old.clone()?).as_str())
            {
                return Err(EngineRefusal::ListChanged.into());
            }
            let old = old.unwrap_or_else(|_| words.only(|_| false));
            Ok(words.clone().with_ids(old.entries(), new_entry_id).with_media_of(&old))
        };
        self.save_list(actor, id, replace).await
    }

    /// Stores what `change` makes of the list, which may be damaged. It is tried again if somebody else saves first.
    pub(super) async fn save_list(
        &self,
        actor: &Actor,
        id: &ListId,
        change: impl Fn(Result<WordList>) -> Result<WordList>,
    ) -> Result<SavedList> {
        self.access.authorize(actor, Action::Change, Resource::List(id)).await?;
        self.node.check_may_add(actor, Addition::New)?;
        for _ in 0..MAX_SAVE_ATTEMPTS {
            let row = lists::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownList)?;
            let stored = row.words();
            let words = change(stored.clone())?;
            let old = stored.unwrap_or_else(|_| words.only(|_| false));
            let replace = lists::replace_if_still(id, &row, &words, self.node.now())?;
            let mut statements = self.note_corrections(id, &old, &words).await?;
            statements.extend(note_uses(id, Some(&old), &words));
            let has_lost_files = !old.files().is_subset(&words.files());
            if self.node.write_for(actor, Some(replace), statements).await? {
                if has_lost_files {
                    self.node.clear_away().await?;
                }
                return Ok(SavedList { id: id.to_owned(), words });
            }
        }
        Err(EngineRefusal::ListChanged.into())
    }

    pub async fn delete_list(&self, actor: &Actor, id: &ListId) -> Result<()> {
        self.access.authorize(actor, Action::Change, Resource::List(id)).await?;
        self.store.write(Owner::List { id }.deletion()).await?;
        self.node.clear_away().await
    }

    /// The list that a room's options name.
    pub(crate) async fn list_to_deal(&self, id: &ListId) -> Result<WordList> {
        match self.list(id).await {
            Err(error) if error.is(EngineRefusal::UnknownList) => Err(EngineRefusal::UnknownListInOptions.into()),
            list => Ok(list?.words),
        }
    }
}
