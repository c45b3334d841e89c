//! A homework's pupils: beginning it, taking turns on one device, and how far each has got.

use std::collections::{BTreeSet, HashSet};

use parlour_games::{Mode, PlayerId, Snapshot};
use parlour_words::check_name;
use serde::Serialize;
use utoipa::ToSchema;

use super::Homework;
use crate::access::{Action, Actor, Resource};
use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::quota::Addition;
use crate::refusals::EngineRefusal;
use crate::rooms::NewRoom;
use crate::tables::report_pupils::{self, BegunHomework, Pupil};
use crate::tables::{assignments, marks, players};

/// A whole class can share one tablet.
const MAX_PUPILS_ON_DEVICE: usize = 40;
const MAX_HOMEWORK_LISTED: i64 = 100;

/// How far one pupil has got with a homework.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct HomeworkProgress {
    /// How many of its words they have solved. One that was missed or given up is dealt again.
    pub done: usize,
    /// How many of those they recalled.
    pub recalled: usize,
    /// How many of the list's words the game can use.
    pub of: usize,
    /// Further rounds are practice, and change no report.
    pub finished: bool,
}

/// Where a pupil's room is kept. The account of ownership spells this out too.
fn slot(id: &str) -> String {
    format!("homework:{id}")
}

impl Engine {
    /// The code of the pupil's room, if they have begun.
    pub async fn homework_room(&self, pupil: PlayerId, id: &str) -> Result<Option<String>> {
        self.room_in_slot(pupil, &slot(id)).await
    }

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
    #[doc(hidden)]
    pub async fn homework_game(&self, actor: &Actor, homework: &Homework, name: &str) -> Result<Snapshot> {
        self.authorize(actor, Action::Play, Resource::Homework(&homework.id)).await?;
        let mut new = NewRoom {
            options: homework.options.clone(),
            name: Some(name.to_owned()),
            assignment: Some(homework.id.clone()),
            ..NewRoom::new(homework.game, Mode::Solo)
        };
        if !homework.classes.is_empty() {
            let in_class = self.pupil(actor.require_player()?).await?.ok_or(EngineRefusal::NotInClass)?;
            new.name = Some(in_class.name);
            new.class = Some(in_class.class);
        }
        self.resume(actor, &slot(&homework.id), new).await
    }

    async fn enrol(&self, actor: &Actor, id: &str, game: &Snapshot) -> Result<()> {
        let pupil = actor.require_player()?;
        let name = game.seats.first().map_or("", |seat| &seat.name);
        let enrol = report_pupils::insert(id, pupil, name, pupil, self.now());
        self.write_for(actor, None, vec![assignments::must_exist(id), enrol]).await.map(drop)
    }

    /// Those who do the homework in the actor's browser. The one who has it now comes first.
    #[doc(hidden)]
    pub async fn pupils_on_device(&self, actor: &Actor, id: &str) -> Result<Vec<Pupil>> {
        let device = actor.require_player()?;
        let pupils = report_pupils::on_device(&self.store, id, device).await?;
        // Format 1 knew a pupil only by their room until they had finished a round.
        if pupils.is_empty()
            && let Some(code) = self.homework_room(device, id).await?
        {
            self.enrol(actor, id, &self.snapshot(actor, &code).await?).await?;
            return report_pupils::on_device(&self.store, id, device).await;
        }
        Ok(pupils)
    }

    /// Gives the device to the pupil of this name, who begins now if they have not used it before. Each but the first
    /// is a player of their own, whom only the device can play as.
    #[doc(hidden)]
    pub async fn hand_over(&self, actor: &Actor, id: &str, name: &str) -> Result<()> {
        let device = actor.require_player()?;
        let name = check_name(name)?;
        let pupils = self.pupils_on_device(actor, id).await?;
        if pupils.is_empty() {
            return self.begin_homework(actor, id, &name).await.map(drop);
        }
        let mut statements = vec![assignments::must_exist(id)];
        let pupil = match pupils.iter().find(|pupil| pupil.name.to_lowercase() == name.to_lowercase()) {
            Some(pupil) => pupil.player,
            None if pupils.len() < MAX_PUPILS_ON_DEVICE => {
                self.check_may_add(actor, Addition::New)?;
                let guest = ids::number();
                statements.push(players::insert_without_token(guest, self.served()));
                guest
            }
            None => return Err(EngineRefusal::TooManyPupilsOnDevice { limit: MAX_PUPILS_ON_DEVICE }.into()),
        };
        statements.push(report_pupils::insert(id, pupil, &name, device, self.now()));
        statements.push(report_pupils::choose(id, pupil, device));
        self.write_for(actor, None, statements).await.map(drop)
    }

    /// The latest first, each once, with the pupil who had the device last.
    #[doc(hidden)]
    pub async fn homework_on_device(&self, device: PlayerId) -> Result<Vec<BegunHomework>> {
        let mut begun = report_pupils::homework_on_device(&self.store, device, MAX_HOMEWORK_LISTED).await?;
        let mut seen = HashSet::new();
        begun.retain(|homework| seen.insert(homework.id.clone()));
        Ok(begun)
    }

    /// The names under which homework has been done on the device, if it was ever handed over.
    #[doc(hidden)]
    pub async fn names_on_shared_device(&self, device: PlayerId) -> Result<BTreeSet<String>> {
        let begun = report_pupils::homework_on_device(&self.store, device, MAX_HOMEWORK_LISTED).await?;
        let is_shared = begun.iter().any(|pupil| pupil.player != device);
        Ok(if is_shared {
            begun.into_iter().map(|pupil| pupil.name).collect()
        } else {
            BTreeSet::new()
        })
    }

    pub async fn progress(&self, pupil: PlayerId, homework: &Homework) -> Result<HomeworkProgress> {
        let words = homework.words_set();
        let mut cells = marks::of_pupil(&self.store, &homework.id, pupil).await?;
        cells.retain(|cell| cell.times_solved() > 0 && words.contains(cell.word.as_str()));
        let recalled = cells.iter().filter(|cell| cell.recalled > 0).count();
        Ok(HomeworkProgress { done: cells.len(), recalled, of: words.len(), finished: cells.len() == words.len() })
    }

    pub(crate) async fn words_done(&self, pupil: PlayerId, id: &str) -> Result<HashSet<String>> {
        let cells = marks::of_pupil(&self.store, id, pupil).await?;
        Ok(cells.into_iter().filter(|cell| cell.times_solved() > 0).map(|cell| cell.word).collect())
    }
}
