//! A homework: a game, its options and a frozen list. Each pupil plays it in a solo room of their own.

mod pupils;

use std::collections::HashSet;

use parlour_games::{Context, GameId, HomeworkWords, Options, Plan, PlayerId, Room, Words};
use parlour_messages::{Message, message};
use parlour_words::{EntryId, WordList};
pub use pupils::HomeworkProgress;

use crate::classes::check_title;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, Resource, Role, SetHomework};
use crate::refusals::EngineRefusal;
use crate::tables::{class_homework, class_lists, classes, frozen_lists, homework, sizes};

const MAX_HOMEWORK: usize = 500;

#[derive(Clone, Debug)]
pub struct Homework {
    pub id: String,
    pub game: GameId,
    pub words: WordList,
    pub title: Option<String>,
    /// A date.
    pub due: Option<String>,
    /// Their codes. If there are any, only their pupils can do it.
    pub classes: Vec<String>,
    options: Options,
}

/// Whom a homework is for, and what they are told of it.
#[derive(Default)]
pub struct Audience {
    /// Their codes.
    pub classes: Vec<String>,
    pub title: Option<String>,
    pub due: Option<String>,
}

fn check_date(typed: &str) -> Result<String> {
    let date = typed.parse::<jiff::civil::Date>().ok().filter(|date| date.year() >= 2000);
    Ok(date.ok_or(EngineRefusal::BadDueDate)?.to_string())
}

fn title(own: Option<&String>, game: GameId, list: &str) -> Message {
    own.map_or_else(|| message!("homework-title", game = game.about().name.clone(), list), Message::verbatim)
}

impl SetHomework {
    /// The teacher's, or else the game and the list.
    pub fn title(&self) -> Message {
        title(self.title.as_ref(), self.game, &self.name)
    }
}

impl Homework {
    /// The teacher's, or else the game and the list.
    pub fn title(&self) -> Message {
        title(self.title.as_ref(), self.game, self.words.name())
    }

    fn as_new_row<'a>(&'a self, owner: PlayerId, list: &'a str, list_hash: &'a str) -> homework::New<'a> {
        homework::New {
            id: &self.id,
            owner,
            game: self.game,
            options: &self.options,
            list_name: self.words.name(),
            list,
            list_hash,
            words_set: self.words_set().len(),
            title: self.title.as_deref(),
            due: self.due.as_deref(),
        }
    }

    /// The words that finish it: those of its list that the game can use.
    pub fn words_set(&self) -> HashSet<&str> {
        self.game.homework_words(&self.words, &self.options).into_iter().collect()
    }

    /// The ids of those.
    pub(crate) fn entries_set(&self) -> HashSet<Option<EntryId>> {
        let words = self.words_set();
        self.words
            .entries()
            .iter()
            .filter(|entry| words.contains(entry.word.as_str()))
            .map(|entry| entry.id)
            .collect()
    }
}

impl Engine {
    /// Sets `game` on a copy of the list, with `options` other than the list itself.
    pub async fn set_homework(
        &self,
        actor: &Actor,
        list: &str,
        game: GameId,
        changes: Options,
        audience: Audience,
    ) -> Result<Homework> {
        if let Some(id) = self.created_before(actor, "homework").await? {
            return self.homework(&id).await;
        }
        let title = audience.title.as_deref().map(check_title).transpose()?;
        let due = audience.due.as_deref().map(check_date).transpose()?;
        for class in &audience.classes {
            self.authorize(actor, Action::Manage, Resource::Class(class)).await?;
        }
        let words = self.list(list).await?.words;
        let plan = Plan::for_homework(game, list, &words, changes)?;
        self.try_dealing(&plan, &words, actor.require_player()?)?;
        let classes = audience.classes;
        let homework = Homework { id: ids::link(), game, words, title, due, classes, options: plan.options };
        self.insert_homework(actor, &homework, list).await?;
        Ok(homework)
    }

    async fn insert_homework(&self, actor: &Actor, homework: &Homework, list: &str) -> Result<()> {
        let owner = actor.require_player()?;
        let words = serde_json::to_string(&homework.words)?;
        let hash = ids::hash(&words);
        let mut freeze = frozen_lists::insert(owner, &hash, &words);
        // It is still run, since the other homework could be deleted at this moment.
        if homework::has_frozen_list(&self.store, owner, &hash).await? {
            freeze = freeze.adding(0);
        }
        let mut statements =
            vec![freeze, homework::insert(homework.as_new_row(owner, list, &hash), self.now(), self.served())?];
        for class in &homework.classes {
            statements.extend([
                classes::must_exist(class),
                class_homework::insert(class, &homework.id),
                class_lists::insert(class, list),
            ]);
        }
        statements.push(self.first_link(Resource::Homework(&homework.id), Role::Colleague));
        statements.extend(self.note_creation(actor, "homework", &homework.id));

        self.check_may_add(actor, Addition::Published)?;
        let has_room = sizes::has_fewer_than(MAX_HOMEWORK, "assignments", "owner", owner);
        if !self.write_for(actor, Some(has_room), statements).await? {
            return Err(EngineRefusal::TooMuchHomework { limit: MAX_HOMEWORK }.into());
        }
        self.forget_tokens_of(owner);
        Ok(())
    }

    /// So that the teacher hears of an unplayable list, and the pupils do not.
    fn try_dealing(&self, plan: &Plan, list: &WordList, player: PlayerId) -> Result<()> {
        let mut random = self.fork_random();
        let mut cx = Context::new(0, &mut random, self.lexicon());
        let words = Words::Homework(HomeworkWords::new(list.clone().into()));
        Room::new(plan.clone(), player, "", &words, &mut cx)?;
        if plan.game.homework_words(list, &plan.options).is_empty() {
            return Err(EngineRefusal::NoWordsForHomework.into());
        }
        Ok(())
    }

    pub async fn homework(&self, id: &str) -> Result<Homework> {
        let row = homework::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        self.note_use(row.used_at, |now| homework::mark_used(id, now)).await;
        let as_set = Homework {
            id: id.to_owned(),
            game: row.game()?,
            words: row.words()?,
            options: row.options()?,
            title: row.title,
            due: row.due,
            classes: class_homework::classes_of(&self.store, id).await?,
        };
        self.corrected(as_set).await
    }

    /// The newest first.
    pub async fn homework_set_by(&self, owner: PlayerId) -> Result<Vec<SetHomework>> {
        homework::titles_owned_by(&self.store, owner).await
    }

    /// Deletes the homework, and its pupils' names, games and results.
    pub async fn delete_homework(&self, actor: &Actor, id: &str) -> Result<()> {
        self.authorize(actor, Action::Change, Resource::Homework(id)).await?;
        self.drop_homework(id).await?;
        self.store.scrub().await;
        Ok(())
    }
}
