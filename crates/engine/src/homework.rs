//! An assignment: a game, its options and a frozen list. Each pupil plays it in a solo room of their own.

use parlour_games::{Context, GameId, Mode, Options, Plan, PlayerId, Refusal, Room, Setting, Snapshot, Words};
use parlour_words::{WordList, check_name};

use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::lists::Heading;
use crate::rooms::NewRoom;
use crate::store::numbered_sql;

const MAX_ASSIGNMENTS: i64 = 500;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Homework {
    pub id: String,
    pub game: GameId,
    pub words: WordList,
    options: Options,
    report_key: String,
    owner: PlayerId,
}

impl Homework {
    /// The key to the report, for the teacher or somebody who has it already.
    pub fn report_key(&self, player: Option<PlayerId>, key: Option<&str>) -> std::result::Result<&str, Refusal> {
        let may_read = player == Some(self.owner) || key == Some(&self.report_key);
        may_read
            .then_some(&*self.report_key)
            .ok_or_else(|| Refusal::forbidden("wrong_key", "The report takes the teacher's private link."))
    }
}

fn slot(id: &str) -> String {
    format!("homework:{id}")
}

impl Engine {
    /// Sets `game` on a copy of the list, with `options` other than the list itself.
    pub async fn set_homework(&self, owner: PlayerId, list: &str, game: GameId, changes: Options) -> Result<Homework> {
        if self.store.count(numbered_sql!("SELECT count(*) FROM assignments WHERE owner = $1", owner)).await?
            >= MAX_ASSIGNMENTS
        {
            return Err(Refusal::rule(
                "too_many_assignments",
                format!("A player can keep {MAX_ASSIGNMENTS} assignments. Delete one first."),
            )
            .into());
        }
        let words = self.list(list).await?.words;
        let mut options = game.about().homework_options();
        options.extend(changes);
        options.insert("list".to_owned(), Setting::Text(list.to_owned().into()));
        let plan = Plan::new(game, Mode::Solo, &options)?;
        // A trial deal, so that the teacher hears of an unplayable list and the pupils do not.
        Room::new(
            Mode::Solo,
            plan.clone(),
            owner,
            "",
            &Words::Homework(words.clone().into()),
            &mut Context::new(0, &mut self.fork_random(), self.lexicon()),
        )?;

        // Each pupil hosts their own room, and the list's id would open the answers to them.
        let mut options = plan.options;
        options.remove("list");
        let homework = Homework { id: ids::link(), game, words, options, report_key: ids::token(), owner };
        let insert = "INSERT INTO assignments (id, report_key, owner, name, changed_at, game, options, words) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let name = homework.words.name();
        let (options, words) = (serde_json::to_string(&homework.options)?, serde_json::to_string(&homework.words)?);
        self.store
            .write_if(
                numbered_sql!(
                    insert,
                    &homework.id,
                    &homework.report_key,
                    owner,
                    name,
                    self.now(),
                    game.about().id,
                    options,
                    words
                ),
                Vec::new(),
            )
            .await?;
        Ok(homework)
    }

    pub async fn homework(&self, id: &str) -> Result<Homework> {
        let query = numbered_sql!("SELECT game, options, words, report_key, owner FROM assignments WHERE id = $1", id);
        let row = self.store.one::<(GameId, String, String, String, PlayerId)>(query).await?;
        let (game, options, words, report_key, owner) = row.ok_or_else(|| {
            Refusal::missing("unknown_homework", "There is no such homework. It may have been deleted.")
        })?;
        Ok(Homework {
            id: id.to_owned(),
            game,
            words: serde_json::from_str(&words)?,
            options: serde_json::from_str(&options)?,
            report_key,
            owner,
        })
    }

    /// The newest first.
    pub async fn homework_of(&self, owner: PlayerId) -> Result<Vec<Heading>> {
        self.store
            .all(numbered_sql!("SELECT id, name FROM assignments WHERE owner = $1 ORDER BY changed_at DESC", owner))
            .await
    }

    /// The code of the pupil's room, if they have begun.
    pub async fn homework_room(&self, pupil: PlayerId, id: &str) -> Result<Option<String>> {
        self.room_in_slot(pupil, &slot(id)).await
    }

    /// The pupil's game, begun under `name` unless they have one already.
    pub async fn begin_homework(&self, pupil: PlayerId, id: &str, name: &str) -> Result<Snapshot> {
        let Homework { game, options, .. } = self.homework(id).await?;
        let new =
            NewRoom { game, mode: Mode::Solo, options, name: Some(check_name(name)?), assignment: Some(id.to_owned()) };
        self.resume(pupil, &slot(id), new).await
    }

    /// Deletes the assignment, and its pupils' names, games and results.
    pub async fn delete_homework(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<()> {
        self.homework(id).await?.report_key(player, key)?;
        let deletions = vec![
            numbered_sql!("DELETE FROM assignments WHERE id = $1", id),
            numbered_sql!("DELETE FROM rooms WHERE slot = $1", slot(id)),
            numbered_sql!("DELETE FROM placings WHERE report = $1", id),
        ];
        self.store.write(deletions).await
    }
}
