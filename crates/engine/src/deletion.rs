//! Deleting a player, a class or a homework while people are using it.
//!
//! A player or a class is first marked as deleted. Every write for one has the precondition that it is not, so what
//! is read after the mark is all that there will be. The mark goes last, and upkeep finishes any that it finds.
//!
//! Years of answers are deleted in many small writes, so that other people's moves get their turns between them.

use std::sync::Arc;

use parlour_games::{ClassCode, Command, HomeworkId, PlayerId, RoomCode};

use crate::error::{Result, unless_refused};
use crate::model::{Pupil, Resource};
use crate::node::Node;
use crate::players::Players;
use crate::rooms::Rooms;
use crate::store::{Sql, Store};
use crate::tables::ownership::Owner;
use crate::tables::participants::Reports;
use crate::tables::{
    answers, carried_homework, chosen_pupils, class_homework, classes, enrolments, extensions, grants, homework,
    participants, placings, players, pupils, rooms, seats, sights, tests, tokens,
};

/// Deletes what owns other things.
pub(crate) struct Deletions {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) players: Arc<Players>,
    pub(crate) rooms: Arc<Rooms>,
    /// Held while marked classes and players are being deleted.
    pub(crate) turn: tokio::sync::Mutex<()>,
}

impl Deletions {
    /// Takes the class from view at once, and deletes it behind.
    pub(crate) async fn delete_class(self: &Arc<Self>, code: &ClassCode) -> Result<()> {
        self.hide_class(code).await?;
        self.finish_behind();
        Ok(())
    }

    /// A teacher's classes can take minutes, so she is taken from view at once, and deleted behind.
    pub(crate) async fn delete_player(self: &Arc<Self>, id: PlayerId) -> Result<()> {
        self.hide_player(id).await?;
        if classes::deleted_of(&self.store, id).await?.is_empty() {
            self.drop_player(id).await?;
            self.node.clear_away().await?;
        } else {
            self.finish_behind();
        }
        Ok(())
    }

    fn finish_behind(self: &Arc<Self>) {
        let deletions = self.clone();
        // If this fails, upkeep tries again and logs why.
        tokio::spawn(async move { deletions.finish().await.ok() });
    }

    /// Deletes all that is marked as deleted.
    pub(crate) async fn finish(&self) -> Result<()> {
        let _turn = self.turn.lock().await;
        let classes = classes::deleted(&self.store).await?;
        for code in &classes {
            self.drop_class(code).await?;
        }
        let players = players::deleted(&self.store).await?;
        for player in &players {
            self.drop_player(player.id).await?;
        }
        if !classes.is_empty() || !players.is_empty() {
            self.node.clear_away().await?;
        }
        Ok(())
    }

    /// Signs the player out, and hides their classes or hands them over.
    async fn hide_player(&self, id: PlayerId) -> Result<()> {
        self.store.write(vec![players::mark_deleted(id)]).await?;
        self.players.forget_tokens_of(id);
        for class in classes::owned_by(&self.store, id).await? {
            match grants::invited(&self.store, Resource::Class(&class.code)).await?.first() {
                // The pupils and their marks are her colleague's too.
                Some(colleague) => {
                    let mut statements = handing_over(&class.code, colleague.holder);
                    statements.push(grants::must_exist(Resource::Class(&class.code), colleague.holder));
                    self.store.write(statements).await?;
                }
                None => self.hide_class(&class.code).await?,
            }
        }
        Ok(())
    }

    /// Ends its lesson, and signs out the pupils who are in no other class.
    pub(crate) async fn hide_class(&self, code: &ClassCode) -> Result<()> {
        self.store.write(vec![classes::mark_deleted(code)]).await?;
        let pupils = Vec::from_iter(enrolments::of_class(&self.store, code).await?.into_keys());
        self.store
            .write(pupils.iter().map(|&pupil| players::mark_deleted_if_only_in(pupil, code)).collect())
            .await?;
        pupils.into_iter().for_each(|pupil| self.players.forget_tokens_of(pupil));
        match classes::lesson(&self.store, code).await? {
            Some(lesson) => self.rooms.drop_room(&lesson).await,
            None => Ok(()),
        }
    }

    pub(crate) async fn drop_player(&self, id: PlayerId) -> Result<()> {
        self.hide_player(id).await?;
        for code in classes::deleted_of(&self.store, id).await? {
            // Boxed, since a class drops its pupils in turn.
            Box::pin(self.drop_class(&code)).await?;
        }
        for homework in homework::for_guests_ids(&self.store, id).await? {
            self.drop_homework(&homework).await?;
        }
        self.leave_all_rooms(id).await?;
        while self.pass_on_or_drop_some_answers(id).await? {}

        // A pupil who is being merged may have answered up to the moment of leaving their rooms.
        let mut statements = self.last_inheritance(id).await?;
        for player in participants::guests_of(&self.store, id).await?.into_iter().chain([id]) {
            statements.extend(Owner::Player(player).deletion());
            statements.push(rooms::disown(player));
        }
        self.store.write(statements).await
    }

    /// Returns whether there were any. The heir is read each time, since they can be merged in turn.
    async fn pass_on_or_drop_some_answers(&self, id: PlayerId) -> Result<bool> {
        let Some(heir) = players::heir(&self.store, id).await? else {
            return self.store.execute(answers::delete_some(id)).await;
        };
        self.store
            .write_if(answers::move_some(id, heir), vec![players::must_exist(heir), players::revise(heir)])
            .await
    }

    /// Takes its lessons, and the pupils and the homework that no other class has.
    async fn drop_class(&self, code: &ClassCode) -> Result<()> {
        for room in rooms::live_of_class(&self.store, code).await? {
            self.rooms.drop_room(&room).await?;
        }
        let pupils = Vec::from_iter(enrolments::of_class(&self.store, code).await?.into_keys());
        for homework in class_homework::of_class_alone(&self.store, code).await? {
            for some in pupils.chunks(answers::PUPILS_PER_WRITE) {
                self.store.write(answers::take_out_of(&homework, some).into()).await?;
            }
            self.drop_homework(&homework).await?;
        }
        for pupil in pupils {
            self.drop_from_class(code, pupil).await?;
        }
        self.store.write(Owner::Class { code }.deletion()).await
    }

    /// Deletes the pupil's part in the class's work, and the pupil too unless they are in another class.
    pub(crate) async fn drop_from_class(&self, class: &ClassCode, player: PlayerId) -> Result<()> {
        // The check and the mark are one statement, so that no class takes the pupil in between.
        self.store.write(vec![players::mark_deleted_if_only_in(player, class)]).await?;
        if players::is_deleted(&self.store, player).await? {
            return self.drop_player(player).await;
        }
        for room in rooms::of_class_with(&self.store, class, player).await? {
            self.rooms.tell_if_there(&room, Command::Forget(player)).await?;
        }
        for report in participants::through_class(&self.store, class, player).await? {
            self.drop_from_report(&report, player).await?;
        }
        let mut leaving = vec![enrolments::delete(class, player), players::mark_deleted_if_only_in(player, class)];
        leaving.extend(Owner::Enrolment { class, player }.deletion());
        // Their other class may have let them go meanwhile. Upkeep then finishes the deletion.
        self.store.write(leaving).await
    }

    /// What the pupil has learnt there stays theirs.
    pub(crate) async fn drop_from_report(&self, report: &str, player: PlayerId) -> Result<()> {
        let mut statements = vec![answers::keep_for(report, player), players::revise(player)];
        statements.extend(Owner::Participant { report, player }.deletion());
        self.store.write(statements).await
    }

    pub(crate) async fn drop_homework(&self, id: &HomeworkId) -> Result<()> {
        let Some(owner) = homework::owner(&self.store, id).await? else { return Ok(()) };
        // A lesson would go on storing names and answers under its id.
        if let Some(lesson) = tests::lesson(&self.store, id).await? {
            self.rooms.tell_if_there(&lesson, Command::DropTest(id.clone())).await?;
        }
        // Under the owner's name too, so that no new homework takes up its frozen list meanwhile.
        let deletion = Owner::Homework { id }.deletion().into_iter().map(|statement| statement.locking(owner));
        self.store.write(deletion.collect()).await
    }

    pub(crate) async fn leave_all_rooms(&self, id: PlayerId) -> Result<()> {
        for code in seats::rooms_of(&self.store, id).await? {
            // A refusal means that the room has gone, or cannot be read.
            unless_refused(self.remove_from_room(id, &code).await)?;
        }
        Ok(())
    }

    async fn remove_from_room(&self, player: PlayerId, code: &RoomCode) -> Result<()> {
        let overview = self.rooms.tell_room(code, Command::Forget(player)).await?;
        // Delete a lesson of guests with its last host: nobody would be left to delete their names.
        let is_orphaned = overview.room().kind().is_lesson() && !overview.room().has_host();
        if is_orphaned && rooms::class_of(&self.store, code).await?.is_none() {
            self.rooms.drop_room(code).await?;
        }
        Ok(())
    }

    /// The statements that give a deleted player's heir the rest of their work, if they have one.
    async fn last_inheritance(&self, id: PlayerId) -> Result<Vec<Sql>> {
        let Some(heir) = players::heir(&self.store, id).await? else { return Ok(Vec::new()) };
        Ok(self.players.pupil(heir).await?.map(|heir| inheritance(id, &heir)).unwrap_or_default())
    }
}

/// The statements that make `colleague` the class's owner.
pub(crate) fn handing_over(class: &ClassCode, colleague: PlayerId) -> Vec<Sql> {
    vec![
        players::must_exist(colleague),
        grants::take_back(Resource::Class(class), colleague),
        classes::set_owner(class, colleague),
        rooms::set_owner_in_class(class, colleague),
    ]
}

/// The statements that give `heir` the classes, the work and the devices of `from`. A long log follows in steps.
pub(crate) fn inheritance(from: PlayerId, heir: &Pupil) -> Vec<Sql> {
    let reports = Reports::OfClasses;
    vec![
        players::must_exist(heir.id),
        pupils::fill_gaps(heir.id, from),
        enrolments::copy(from, heir.id),
        chosen_pupils::copy(from, heir.id),
        extensions::copy(from, heir.id),
        carried_homework::copy(from, heir.id),
        tests::copy_paper_marks(None, from, heir.id),
        participants::copy(reports, from, heir.id, &heir.name),
        placings::move_to(reports, from, heir.id, &heir.name),
        answers::move_some(from, heir.id),
        sights::copy(from, heir.id),
        tokens::move_to(from, heir.id),
        players::revise(heir.id),
    ]
}
