//! A homework's pupils: beginning it, taking turns on one device, and how far each has got.

use std::collections::{BTreeSet, HashSet};

use jiff::civil::Date;
use parlour_games::{ClassCode, HomeworkId, PlayerId, RoomKind, Roster, Snapshot, date_in_full};
use parlour_words::{WordList, check_name, name_key};

use super::Coursework;
use crate::error::{Error, Result};
use crate::ids;
use crate::model::{Action, Actor, Addition, Participant, Resource, Window};
use crate::refusals::EngineRefusal;
use crate::rooms::NewRoom;
use crate::school::invigilation::check_is_not_in_test;
use crate::school::{Homework, HomeworkProgress};
use crate::tables::class_homework::{self, PupilsRow};
use crate::tables::{classes, homework, participants, players};

/// A whole class can share one tablet.
const MAX_PUPILS_ON_DEVICE: usize = 40;
const MAX_HOMEWORK_LISTED: i64 = 100;

/// The slot of a pupil's room. `ownership.rs` builds the same name in SQL.
fn slot(id: &HomeworkId) -> String {
    format!("homework:{id}")
}

fn check_is_open(opens: Option<Date>, today: Date) -> Result<()> {
    match opens.filter(|&opens| opens > today) {
        Some(opens) => Err(EngineRefusal::NotOpenYet { date: date_in_full(opens) }.into()),
        None => Ok(()),
    }
}

impl Coursework {
    /// The pupil's game, begun under `name` unless they have one already. A class's pupil has their own name.
    pub async fn begin_homework(&self, actor: &Actor, id: &HomeworkId, name: &str) -> Result<Snapshot> {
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
        self.access.authorize(actor, Action::Play, Resource::Homework(&homework.id)).await?;
        let (name, roster) = if homework.classes.is_empty() {
            check_is_open(homework.dates.opens, self.node.today())?;
            (name.to_owned(), Roster::Open)
        } else {
            let pupil = self.players.pupil(actor.require_player()?).await?.ok_or(EngineRefusal::NotInClass)?;
            (pupil.name, Roster::Closed(self.class_for(pupil.id, homework).await?))
        };
        homework.check_is_open_for(&self.node, actor.require_player()?).await?;
        if homework.test.is_none() && !homework.classes.is_empty() {
            self.check_is_not_in_test(actor.require_player()?).await?;
        }
        let kind = RoomKind::Homework { id: homework.id.clone(), roster };
        let new =
            NewRoom { options: homework.options.clone(), name: Some(name), ..NewRoom::of_kind(homework.game, kind) };
        self.rooms.resume(actor, &slot(&homework.id), new).await
    }

    /// A class through which the pupil may do the homework now, or else the reason why there is none.
    async fn class_for(&self, pupil: PlayerId, homework: &Homework) -> Result<ClassCode> {
        let rows = class_homework::of_pupil(&self.store, pupil, Some(&homework.id)).await?;
        let mut refusal = Error::from(EngineRefusal::NotSetForPupil);
        for class in classes::of_pupil(&self.store, pupil).await? {
            let is_theirs =
                |row: &&PupilsRow| row.set.class.as_ref() == Some(&class.code) && row.terms().may_do(&row.set);
            let Some(row) = rows.iter().find(is_theirs) else { continue };
            // Last year's marks stay as they are, and what was finished can still be practised.
            if class.is_archived() && !self.progress(pupil, homework).await?.finished {
                refusal = EngineRefusal::ClassIsArchived.into();
                continue;
            }
            match check_is_open(row.set.opens.filter(|_| !row.terms().is_carried), self.node.today_in(&class)) {
                Ok(()) => return Ok(class.code),
                Err(reason) => refusal = reason,
            }
        }
        Err(refusal)
    }

    /// The words of a homework that the pupil has finished, to revise. Until then they are its answers.
    pub async fn words_to_revise(&self, actor: &Actor, id: &HomeworkId) -> Result<Option<WordList>> {
        let homework = self.homework(id).await?;
        let pupil = actor.require_player()?;
        if self.progress(pupil, &homework).await?.finished && !homework.holds_marks_of(&self.store, pupil).await? {
            self.check_is_not_in_test(pupil).await?;
            return Ok(Some(homework.words));
        }
        self.access.authorize(actor, Action::Play, Resource::Homework(id)).await.map(|_| None)
    }

    async fn enrol(&self, actor: &Actor, id: &HomeworkId, game: &Snapshot) -> Result<()> {
        let pupil = actor.require_player()?;
        let name = game.seats.first().map_or("", |seat| &seat.name);
        let enrol = participants::insert(id, pupil, name, pupil, self.node.now());
        self.node.write_for(actor, None, vec![homework::must_exist(id), enrol]).await.map(drop)
    }

    /// The pupils who do the homework in the actor's browser. The one who has it now comes first.
    pub async fn pupils_on_device(&self, actor: &Actor, id: &HomeworkId) -> Result<Vec<Participant>> {
        participants::on_device(&self.store, id, actor.require_player()?).await
    }

    /// Gives the device to the pupil of this name, who begins now if they have not used it before. Each but the first
    /// is a player of their own, whom only the device can play as.
    pub async fn hand_over(&self, actor: &Actor, id: &HomeworkId, name: &str) -> Result<()> {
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
                self.node.check_may_add(actor, Addition::New)?;
                let guest = ids::player();
                statements.push(players::insert_without_token(guest, self.node.served()));
                guest
            }
            None => return Err(EngineRefusal::TooManyPupilsOnDevice { limit: MAX_PUPILS_ON_DEVICE }.into()),
        };
        statements.push(participants::insert(id, pupil, &name, device, self.node.now()));
        statements.push(participants::choose(id, pupil, device));
        self.node.write_for(actor, None, statements).await.map(drop)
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

    pub async fn check_may_read_words(&self, actor: &Actor) -> Result<()> {
        match actor.pupil {
            Some(pupil) => self.check_is_not_in_test(pupil).await,
            None => Ok(()),
        }
    }

    pub(super) async fn check_is_not_in_test(&self, pupil: PlayerId) -> Result<()> {
        check_is_not_in_test(&self.node, &self.rooms.cache, pupil).await
    }

    /// Whether the pupil can sit it now. `None` unless it is a test.
    pub async fn window(&self, pupil: PlayerId, homework: &Homework) -> Result<Option<Window>> {
        homework.window_for(&self.node, pupil).await
    }

    /// Whether the pupil has been dealt its words, which starts a test's clock.
    pub async fn has_game(&self, pupil: PlayerId, id: &HomeworkId) -> Result<bool> {
        Ok(self.rooms.room_in_slot(pupil, &slot(id)).await?.is_some())
    }

    pub async fn progress(&self, pupil: PlayerId, homework: &Homework) -> Result<HomeworkProgress> {
        homework.progress(&self.store, pupil).await
    }
}
