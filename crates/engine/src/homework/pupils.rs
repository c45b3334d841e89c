//! A homework's pupils: beginning it, taking turns on one device, and how far each has got.

use std::collections::{BTreeSet, HashMap, HashSet};

use parlour_games::{PlayerId, RoomKind, Roster, Snapshot};
use parlour_words::{Entry, EntryId, check_name, name_key};
use serde::Serialize;
use utoipa::ToSchema;

use super::Homework;
use crate::answers::{Cell, Totals, Work};
use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, Participant, Resource};
use crate::refusals::EngineRefusal;
use crate::rooms::NewRoom;
use crate::tables::{homework, participants, players};

/// A whole class can share one tablet.
const MAX_PUPILS_ON_DEVICE: usize = 40;
const MAX_HOMEWORK_LISTED: i64 = 100;

/// How far one pupil has got with a homework.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct HomeworkProgress {
    /// How many of its words they have solved. One that was missed or given up is dealt again.
    pub done: usize,
    /// How many of those were right at the first try.
    pub right: usize,
    /// How many of these came from their meaning or sound alone, and had not been seen for eight hours.
    pub recalled: usize,
    /// How many of the list's words the game can use.
    pub of: usize,
    /// Further rounds are practice, and change no report.
    pub finished: bool,
}

/// The slot of a pupil's room. `ownership.rs` builds the same name in SQL.
fn slot(id: &str) -> String {
    format!("homework:{id}")
}

impl Engine {
    /// The pupil's game, begun under `name` unless they have one already. A class's pupil has their own name.
    pub async fn begin_homework(&self, actor: &Actor, id: &str, name: &str) -> Result<Snapshot> {
        let homework = self.homework(id).await?;
        if !homework.classes.is_empty() {
            return self.homework_game(actor, &homework, name).await;
        }
        let game = self.homework_game(actor, &homework, &check_name(name)?).await?;
        self.enrol(actor, id, &game).await?;
        Ok(game)
    }

    /// The pupil's game. If its room has expired, a new one goes on with what is not done.
    pub async fn homework_game(&self, actor: &Actor, homework: &Homework, name: &str) -> Result<Snapshot> {
        self.authorize(actor, Action::Play, Resource::Homework(&homework.id)).await?;
        let (name, roster) = if homework.classes.is_empty() {
            (name.to_owned(), Roster::Open)
        } else {
            let pupil = self.pupil(actor.require_player()?).await?.ok_or(EngineRefusal::NotInClass)?;
            (pupil.name, Roster::Closed(pupil.class))
        };
        let kind = RoomKind::Homework { id: homework.id.clone(), roster };
        let new =
            NewRoom { options: homework.options.clone(), name: Some(name), ..NewRoom::of_kind(homework.game, kind) };
        self.resume(actor, &slot(&homework.id), new).await
    }

    async fn enrol(&self, actor: &Actor, id: &str, game: &Snapshot) -> Result<()> {
        let pupil = actor.require_player()?;
        let name = game.seats.first().map_or("", |seat| &seat.name);
        let enrol = participants::insert(id, pupil, name, pupil, self.now());
        self.write_for(actor, None, vec![homework::must_exist(id), enrol]).await.map(drop)
    }

    /// Those who do the homework in the actor's browser. The one who has it now comes first.
    pub async fn pupils_on_device(&self, actor: &Actor, id: &str) -> Result<Vec<Participant>> {
        participants::on_device(&self.store, id, actor.require_player()?).await
    }

    /// Gives the device to the pupil of this name, who begins now if they have not used it before. Each but the first
    /// is a player of their own, whom only the device can play as.
    pub async fn hand_over(&self, actor: &Actor, id: &str, name: &str) -> Result<()> {
        let device = actor.require_player()?;
        let name = check_name(name)?;
        let pupils = self.pupils_on_device(actor, id).await?;
        if pupils.is_empty() {
            return self.begin_homework(actor, id, &name).await.map(drop);
        }
        let mut statements = vec![homework::must_exist(id)];
        let pupil = match pupils.iter().find(|pupil| name_key(&pupil.name) == name_key(&name)) {
            Some(pupil) => pupil.player,
            None if pupils.len() < MAX_PUPILS_ON_DEVICE => {
                self.check_may_add(actor, Addition::New)?;
                let guest = ids::number();
                statements.push(players::insert_without_token(guest, self.served()));
                guest
            }
            None => return Err(EngineRefusal::TooManyPupilsOnDevice { limit: MAX_PUPILS_ON_DEVICE }.into()),
        };
        statements.push(participants::insert(id, pupil, &name, device, self.now()));
        statements.push(participants::choose(id, pupil, device));
        self.write_for(actor, None, statements).await.map(drop)
    }

    /// A device tells its pupils apart by their names.
    pub(crate) async fn check_name_is_free_on_device(&self, id: &str, pupil: PlayerId, name: &str) -> Result<()> {
        let others = participants::names_beside(&self.store, id, pupil).await?;
        match others.into_iter().find(|other| name_key(other) == name_key(name)) {
            Some(name) => Err(EngineRefusal::NameIsOnDevice { name }.into()),
            None => Ok(()),
        }
    }

    /// The latest first, each once, with the pupil who had the device last.
    pub async fn homework_on_device(&self, device: PlayerId) -> Result<Vec<Participant>> {
        let mut begun = participants::homework_on_device(&self.store, device, MAX_HOMEWORK_LISTED).await?;
        let mut seen = HashSet::new();
        begun.retain(|homework| seen.insert(homework.report.clone()));
        Ok(begun)
    }

    /// The names under which homework has been done on the device, if it was ever handed over.
    pub async fn names_on_shared_device(&self, device: PlayerId) -> Result<BTreeSet<String>> {
        let begun = participants::homework_on_device(&self.store, device, MAX_HOMEWORK_LISTED).await?;
        let is_shared = begun.iter().any(|pupil| pupil.player != device);
        Ok(if is_shared {
            begun.into_iter().map(|pupil| pupil.name).collect()
        } else {
            BTreeSet::new()
        })
    }

    pub async fn progress(&self, pupil: PlayerId, homework: &Homework) -> Result<HomeworkProgress> {
        let mut totals = Totals::default();
        self.cells_in(homework, pupil).await?.iter().for_each(|(_, cell)| totals.add(cell));
        let [done, right, recalled] = [totals.done, totals.right, totals.recalled].map(|count| count as usize);
        let of = homework.words_set().len();
        Ok(HomeworkProgress { done, right, recalled, of, finished: done >= of })
    }

    pub(crate) async fn words_done(&self, pupil: PlayerId, homework: &Homework) -> Result<HashSet<String>> {
        let cells = self.cells_in(homework, pupil).await?.into_iter();
        Ok(cells
            .filter(|(_, cell)| cell.times_solved() > 0)
            .map(|(word, _)| word.to_owned())
            .collect())
    }

    /// The pupil's mark for each of the words that finish the homework, if they have one.
    async fn cells_in<'a>(&self, homework: &'a Homework, pupil: PlayerId) -> Result<Vec<(&'a str, Cell)>> {
        let history = self.history_in(&homework.id, pupil).await?;
        let cells = Work::of(&history).cells;
        // The log has every correction, and the homework only those that its game can use.
        let by_id: HashMap<EntryId, Cell> =
            cells.values().filter_map(|&(row, cell)| Some((row.entry?, cell))).collect();
        let words = homework.words_set();
        let cell_of = |entry: &'a Entry| {
            let word = *words.get(entry.word.as_str())?;
            Some((word, cells.get(word).map(|&(_, cell)| cell).or_else(|| by_id.get(&entry.id?).copied())?))
        };
        Ok(homework.words.entries().iter().filter_map(cell_of).collect())
    }
}
