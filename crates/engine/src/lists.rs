//! People's own word lists. The id lets anyone read one, and the edit key lets them change it.

use parlour_games::{PlayerId, Refusal};
use parlour_words::WordList;

use crate::engine::Engine;
use crate::error::Result;
use crate::ids::{self, PrivateKey};
use crate::refusals::EngineRefusal;
use crate::requester::Addition;
use crate::tables::lists::{self, Heading};
use crate::tables::sizes;

const MAX_LISTS: usize = 500;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedList {
    pub id: String,
    pub words: WordList,
    edit_key: PrivateKey,
}

impl SavedList {
    /// Changes whenever the name, the language or the words do.
    #[doc(hidden)]
    pub fn revision(&self) -> String {
        revision_of(&self.words)
    }

    /// The edit key, for the list's maker or somebody who has it already.
    pub fn edit_key(&self, player: Option<PlayerId>, key: Option<&str>) -> std::result::Result<&str, Refusal> {
        Ok(self.edit_key.reveal_to(player, key).ok_or(EngineRefusal::WrongEditKey)?)
    }
}

fn revision_of(words: &WordList) -> String {
    let mut hash = ids::hash(&serde_json::json!(words).to_string());
    hash.truncate(16);
    hash
}

impl Engine {
    pub async fn create_list(&self, owner: PlayerId, words: WordList) -> Result<SavedList> {
        if let Some(id) = self.created_before("list").await? {
            return self.list(&id).await;
        }
        self.check_may_add(Addition::Published)?;
        let id = ids::link();
        let key = ids::token();
        let mut statements = self.note_creation("list", &id);
        statements.push(lists::insert(&id, &key, owner, &words, self.now(), self.served())?);
        if !self
            .store
            .write_if(sizes::has_fewer_than(MAX_LISTS, "lists", "owner", owner), statements)
            .await?
        {
            return Err(EngineRefusal::TooManyLists { limit: MAX_LISTS }.into());
        }
        Ok(SavedList { id, words, edit_key: PrivateKey { key, owner } })
    }

    pub async fn list(&self, id: &str) -> Result<SavedList> {
        let row = lists::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownList)?;
        self.note_use(row.used_at, |now| lists::mark_used(id, now)).await;
        let words = row.words()?;
        Ok(SavedList { id: id.to_owned(), words, edit_key: PrivateKey { key: row.edit_key, owner: row.owner } })
    }

    /// The newest first.
    pub async fn lists_of(&self, owner: PlayerId) -> Result<Vec<Heading>> {
        lists::owned_by(&self.store, owner).await
    }

    /// Games in progress hold their own words, so they are not disturbed.
    pub async fn replace_list(
        &self,
        player: Option<PlayerId>,
        id: &str,
        key: Option<&str>,
        words: WordList,
    ) -> Result<SavedList> {
        let edit_key = self.check_may_edit(player, id, key).await?;
        self.check_may_add(Addition::New)?;
        self.store.execute(lists::replace_words(id, &words, self.now())?).await?;
        Ok(SavedList { id: id.to_owned(), words, edit_key })
    }

    /// The same, but refused if somebody else has changed the list since it was read at `revision`.
    #[doc(hidden)]
    pub async fn replace_list_at(
        &self,
        player: Option<PlayerId>,
        id: &str,
        key: Option<&str>,
        words: WordList,
        revision: &str,
    ) -> Result<SavedList> {
        let edit_key = self.check_may_edit(player, id, key).await?;
        let row = lists::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownList)?;
        self.check_may_add(Addition::New)?;
        let stored = revision_of(&row.words()?);
        // A repeat of the same save finds its own words there.
        let is_saved = stored == revision_of(&words)
            || (stored == revision
                && self.store.execute(lists::replace_if_still(id, &row, &words, self.now())?).await?);
        if !is_saved {
            return Err(EngineRefusal::ListChanged.into());
        }
        Ok(SavedList { id: id.to_owned(), words, edit_key })
    }

    pub async fn delete_list(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<()> {
        self.check_may_edit(player, id, key).await?;
        self.store.write(vec![lists::delete(id)]).await
    }

    /// It does not read the words, so a damaged list can still be replaced or deleted.
    async fn check_may_edit(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<PrivateKey> {
        let row = lists::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownList)?;
        let edit_key = PrivateKey { key: row.edit_key, owner: row.owner };
        edit_key.reveal_to(player, key).ok_or(EngineRefusal::WrongEditKey)?;
        Ok(edit_key)
    }
}
