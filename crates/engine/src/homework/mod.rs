//! An assignment: a game, its options and a frozen list. Each pupil plays it in a solo room of their own.

mod pupils;

use std::collections::HashSet;

use parlour_games::{Context, GameId, HomeworkWords, Mode, Options, Plan, PlayerId, Refusal, Room, Words};
use parlour_messages::{Message, message};
use parlour_words::WordList;
pub use pupils::HomeworkProgress;

use crate::engine::Engine;
use crate::error::Result;
use crate::ids::{self, PrivateKey};
use crate::ownership::Owner;
use crate::refusals::EngineRefusal;
use crate::tables::assignments;
use crate::tables::lists::Heading;

const MAX_ASSIGNMENTS: usize = 500;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Homework {
    pub id: String,
    pub game: GameId,
    pub words: WordList,
    options: Options,
    report_key: PrivateKey,
}

impl Homework {
    /// The key to the report, for the teacher or somebody who has it already.
    pub fn report_key(&self, player: Option<PlayerId>, key: Option<&str>) -> std::result::Result<&str, Refusal> {
        Ok(self.report_key.reveal_to(player, key).ok_or(EngineRefusal::WrongReportKey)?)
    }

    /// The words that finish it: those of its list that the game can use.
    #[doc(hidden)]
    pub fn words_set(&self) -> HashSet<&str> {
        self.game.homework_words(&self.words, &self.options).into_iter().collect()
    }

    #[doc(hidden)]
    pub fn options(&self) -> &Options {
        &self.options
    }
}

impl Engine {
    /// Sets `game` on a copy of the list, with `options` other than the list itself.
    pub async fn set_homework(&self, owner: PlayerId, list: &str, game: GameId, changes: Options) -> Result<Homework> {
        if assignments::ids_owned_by(&self.store, owner).await?.len() >= MAX_ASSIGNMENTS {
            return Err(EngineRefusal::TooManyAssignments { limit: MAX_ASSIGNMENTS }.into());
        }
        let words = self.list(list).await?.words;
        let plan = Plan::for_homework(game, list, &words, changes)?;
        self.try_dealing(&plan, &words, owner)?;

        let id = ids::link();
        let key = ids::token();
        let options = plan.options;
        let new = assignments::New { id: &id, report_key: &key, owner, game, options: &options, words: &words };
        self.store.execute(assignments::insert(new, self.now())?).await?;
        Ok(Homework { id, game, words, options, report_key: PrivateKey { key, owner } })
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
        Ok(Homework {
            id: id.to_owned(),
            game: row.game()?,
            words: row.words()?,
            options: row.options()?,
            report_key: PrivateKey { key: row.report_key, owner: row.owner },
        })
    }

    /// The newest first.
    pub async fn homework_of(&self, owner: PlayerId) -> Result<Vec<Heading>> {
        let titles = self.homework_titles(owner).await?;
        Ok(titles.into_iter().map(|(id, title)| Heading { id, name: title.to_string() }).collect())
    }

    /// Each one's id, and its title for any language.
    #[doc(hidden)]
    pub async fn homework_titles(&self, owner: PlayerId) -> Result<Vec<(String, Message)>> {
        let rows = assignments::titles_owned_by(&self.store, owner).await?;
        let titles = rows.into_iter().map(|row| {
            let game = row.game.about().text.name.clone();
            (row.id, message!("homework-title", game, list = row.name))
        });
        Ok(titles.collect())
    }

    /// Deletes the assignment, and its pupils' names, games and results.
    pub async fn delete_homework(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<()> {
        self.check_is_teacher(player, id, key).await?;
        self.store.write(Owner::Homework { id }.deletion()).await
    }

    /// It does not read the words, so a damaged assignment keeps its report and can still be deleted.
    pub(crate) async fn check_is_teacher(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<()> {
        let row = assignments::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        let report_key = PrivateKey { key: row.report_key, owner: row.owner };
        report_key.reveal_to(player, key).ok_or(EngineRefusal::WrongReportKey)?;
        Ok(())
    }
}
