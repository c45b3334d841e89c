//! An assignment: a game, its options and a frozen list. Each pupil plays it in a solo room of their own.

mod pupils;

use std::collections::HashSet;

use parlour_games::{Context, GameId, HomeworkWords, Mode, Options, Plan, PlayerId, Refusal, Room, Words};
use parlour_messages::{Message, message};
use parlour_words::WordList;
pub use pupils::HomeworkProgress;

use crate::classes::check_title;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids::{self, PrivateKey};
use crate::ownership::Owner;
use crate::refusals::EngineRefusal;
use crate::requester::Addition;
use crate::tables::class_homework::{self, SetHomework};
use crate::tables::lists::Heading;
use crate::tables::{assignments, frozen_lists, sizes};

const MAX_ASSIGNMENTS: usize = 500;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Homework {
    pub id: String,
    pub game: GameId,
    pub words: WordList,
    #[doc(hidden)]
    pub title: Option<String>,
    /// A date.
    #[doc(hidden)]
    pub due: Option<String>,
    /// Their codes. If there are any, only their pupils can do it.
    #[doc(hidden)]
    pub classes: Vec<String>,
    options: Options,
    report_key: PrivateKey,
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
    own.map_or_else(|| message!("homework-title", game = game.about().text.name.clone(), list), Message::verbatim)
}

impl SetHomework {
    /// The teacher's, or else the game and the list.
    pub fn title(&self) -> Message {
        title(self.title.as_ref(), self.game, &self.name)
    }
}

impl Homework {
    /// The teacher's, or else the game and the list.
    #[doc(hidden)]
    pub fn title(&self) -> Message {
        title(self.title.as_ref(), self.game, self.words.name())
    }

    fn as_new_row<'a>(&'a self, list_hash: &'a str) -> assignments::New<'a> {
        assignments::New {
            id: &self.id,
            report_key: &self.report_key.key,
            owner: self.report_key.owner,
            game: self.game,
            options: &self.options,
            list_name: self.words.name(),
            list_hash,
            words_set: self.words_set().len(),
            title: self.title.as_deref(),
            due: self.due.as_deref(),
        }
    }

    /// The key to the report, for the teacher or somebody who has it already.
    pub fn report_key(&self, player: Option<PlayerId>, key: Option<&str>) -> std::result::Result<&str, Refusal> {
        Ok(self.report_key.reveal_to(player, key).ok_or(EngineRefusal::WrongReportKey)?)
    }

    /// The words that finish it: those of its list that the game can use.
    #[doc(hidden)]
    pub fn words_set(&self) -> HashSet<&str> {
        self.game.homework_words(&self.words, &self.options).into_iter().collect()
    }
}

impl Engine {
    /// Sets `game` on a copy of the list, with `options` other than the list itself.
    pub async fn set_homework(&self, owner: PlayerId, list: &str, game: GameId, changes: Options) -> Result<Homework> {
        self.set_homework_for(owner, list, game, changes, Audience::default()).await
    }

    #[doc(hidden)]
    pub async fn set_homework_for(
        &self,
        owner: PlayerId,
        list: &str,
        game: GameId,
        changes: Options,
        audience: Audience,
    ) -> Result<Homework> {
        if let Some(id) = self.created_before("homework").await? {
            return self.homework(&id).await;
        }
        let title = audience.title.as_deref().map(check_title).transpose()?;
        let due = audience.due.as_deref().map(check_date).transpose()?;
        for class in &audience.classes {
            self.own_class(Some(owner), class).await?;
        }
        let words = self.list(list).await?.words;
        let plan = Plan::for_homework(game, list, &words, changes)?;
        self.try_dealing(&plan, &words, owner)?;

        let report_key = PrivateKey { key: ids::token(), owner };
        let classes = audience.classes;
        let homework =
            Homework { id: ids::link(), game, words, title, due, classes, options: plan.options, report_key };
        self.insert_homework(&homework).await?;
        Ok(homework)
    }

    async fn insert_homework(&self, homework: &Homework) -> Result<()> {
        let owner = homework.report_key.owner;
        let words = serde_json::to_string(&homework.words)?;
        let hash = ids::hash(&words);
        let mut freeze = frozen_lists::insert(owner, &hash, &words);
        // It is still run, since the other homework could be deleted at this moment.
        if assignments::has_frozen_list(&self.store, owner, &hash).await? {
            freeze = freeze.adding(0);
        }
        let mut statements = vec![freeze, assignments::insert(homework.as_new_row(&hash), self.now(), self.served())?];
        statements.extend(homework.classes.iter().map(|class| class_homework::insert(class, &homework.id)));
        statements.extend(self.note_creation("homework", &homework.id));

        self.check_may_add(Addition::Published)?;
        let has_room = sizes::has_fewer_than(MAX_ASSIGNMENTS, "assignments", "owner", owner);
        if !self.store.write_if(has_room, statements).await? {
            return Err(EngineRefusal::TooManyAssignments { limit: MAX_ASSIGNMENTS }.into());
        }
        Ok(())
    }

    /// So that the teacher hears of an unplayable list, and the pupils do not.
    fn try_dealing(&self, plan: &Plan, list: &WordList, player: PlayerId) -> Result<()> {
        let mut random = self.fork_random();
        let mut cx = Context::new(0, &mut random, self.lexicon());
        let words = Words::Homework(HomeworkWords::new(list.clone().into()));
        Room::new(Mode::Solo, plan.clone(), player, "", &words, &mut cx)?;
        if plan.game.homework_words(list, &plan.options).is_empty() {
            return Err(EngineRefusal::NoWordsForHomework.into());
        }
        Ok(())
    }

    pub async fn homework(&self, id: &str) -> Result<Homework> {
        let row = assignments::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        self.note_use(row.used_at, |now| assignments::mark_used(id, now)).await;
        Ok(Homework {
            id: id.to_owned(),
            game: row.game()?,
            words: row.words()?,
            options: row.options()?,
            title: row.title,
            due: row.due,
            classes: class_homework::classes_of(&self.store, id).await?,
            report_key: PrivateKey { key: row.report_key, owner: row.owner },
        })
    }

    /// The newest first.
    pub async fn homework_of(&self, owner: PlayerId) -> Result<Vec<Heading>> {
        let homework = self.homework_set_by(owner).await?.into_iter();
        let heading =
            |set: SetHomework| Heading { name: set.title().to_string(), id: set.id, changed_at: set.changed_at };
        Ok(homework.map(heading).collect())
    }

    /// The newest first.
    #[doc(hidden)]
    pub async fn homework_set_by(&self, owner: PlayerId) -> Result<Vec<SetHomework>> {
        assignments::titles_owned_by(&self.store, owner).await
    }

    /// Deletes the assignment, and its pupils' names, games and results.
    pub async fn delete_homework(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<()> {
        let owner = self.check_is_teacher(player, id, key).await?;
        // Under the owner's name, so that no new homework takes up its frozen list meanwhile.
        let deletion = Owner::Homework { id }.deletion().into_iter().map(|statement| statement.locking(owner));
        self.store.write(deletion.collect()).await?;
        self.store.scrub().await;
        Ok(())
    }

    /// Gives its owner. It does not read the words, so a damaged assignment keeps its report and can be deleted.
    pub(crate) async fn check_is_teacher(
        &self,
        player: Option<PlayerId>,
        id: &str,
        key: Option<&str>,
    ) -> Result<PlayerId> {
        let row = assignments::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        let report_key = PrivateKey { key: row.report_key, owner: row.owner };
        report_key.reveal_to(player, key).ok_or(EngineRefusal::WrongReportKey)?;
        Ok(row.owner)
    }
}
