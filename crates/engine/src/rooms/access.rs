//! Finding a room, and who may see it.

use std::sync::Arc;

use parlour_games::{Command, Overview, Request, Room, RoomCode, Snapshot};

use super::Rooms;
use crate::error::{Result, unless_refused};
use crate::model::{Action, Actor, Resource, Role};
use crate::refusals::EngineRefusal;
use crate::room_cache::CachedRoom;
use crate::tables::{grants, links};

/// Whether it is a pupil's own game on a teacher's words, which is closed to them while they sit a test.
fn could_give_answers_away(room: &Room) -> bool {
    !room.kind().is_live() && !room.is_test() && (room.kind().has_set_words() || room.list().is_some())
}

impl Rooms {
    /// Gives the room a command of the server's own.
    pub(crate) async fn tell_room(&self, code: &RoomCode, command: Command) -> Result<Arc<Overview>> {
        self.enqueue(&self.cache.room(code).await?, Request::new(command)).await
    }

    /// [`Self::tell_room`], for a room that may have gone or be damaged.
    pub(crate) async fn tell_if_there(&self, code: &RoomCode, command: Command) -> Result<()> {
        unless_refused(self.tell_room(code, command).await).map(drop)
    }

    /// The room as the database has it, for an actor who may see it.
    pub(crate) async fn visit(&self, actor: &Actor, code: &RoomCode) -> Result<(Arc<CachedRoom>, Arc<Overview>)> {
        if let Some(cached) = self.cache.get(code) {
            cached.refresh(&self.store).await?;
        }
        let cached = self.cache.room(code).await?;
        let overview = self.admit(actor, &cached).await?;
        Ok((cached, overview))
    }

    /// Checks that the actor may see the room, and notes that they are here.
    pub(super) async fn admit(&self, actor: &Actor, cached: &Arc<CachedRoom>) -> Result<Arc<Overview>> {
        let role = self.access.authorize(actor, Action::Play, Resource::Room(&cached.code)).await?;
        let mut overview = cached.saved()?.overview;
        let is_outsider =
            |room: &Room| role == Role::Player && actor.player.is_none_or(|player| room.seat_of(player).is_none());
        if overview.room().kind().is_lesson() && is_outsider(overview.room()) {
            overview = Box::pin(self.note_earlier_lessons(cached)).await?;
        }
        if let Some(pupil) = actor.pupil.filter(|_| could_give_answers_away(overview.room())) {
            self.school.check_is_not_in_test(pupil).await?;
        }
        if !overview.room().correctable_terms().is_empty() {
            overview = Box::pin(self.correct_round(&cached.code, overview)).await?;
        }

        let room = overview.room();
        let Some(player) = actor.viewer().filter(|_| room.kind().is_live()) else { return Ok(overview) };
        cached.visitors.lock().entry(player).or_default();

        // A lesson's hosts follow its grants.
        let may_host = role >= Role::Cover && room.seat_of(player).is_none();
        let command = match (room.kind().is_lesson(), may_host, room.is_host(player)) {
            (true, true, false) => Command::Appoint(player),
            (true, false, true) => Command::Dismiss(player),
            _ if room.devices().any(|(seated, is_away)| seated == player && is_away) => Command::Back(player),
            _ => return Ok(overview),
        };
        Box::pin(self.enqueue(cached, Request::new(command))).await
    }

    /// Makes the actor a host of a lesson with guests, for as long as the link with this key lasts.
    pub(super) async fn claim(&self, actor: &Actor, code: &RoomCode, key: &str) -> Result<Arc<Overview>> {
        let resource = Resource::Room(code);
        let role = self.access.authorize(&Actor::default().with_key(key), Action::Teach, resource).await;
        let role = unless_refused(role)?.ok_or(EngineRefusal::WrongHostKey)?;
        let player = actor.require_player()?;
        let overview = self.tell_room(code, Command::Appoint(player)).await?;
        self.node
            .write_for(actor, None, vec![grants::insert_or_replace(resource, player, role, key)])
            .await?;
        self.players.forget_tokens_of(player);
        Ok(overview)
    }

    /// The room, with its daily puzzle uncovered if the actor is about to be sent that for the first time.
    pub(super) async fn uncover(
        &self,
        actor: &Actor,
        code: &RoomCode,
        overview: Arc<Overview>,
    ) -> Result<Arc<Overview>> {
        match actor.viewer().filter(|&player| overview.room().covers_daily_from(player)) {
            Some(player) => Box::pin(self.tell_room(code, Command::Back(player))).await,
            None => Ok(overview),
        }
    }

    /// The room as the actor sees it, with its host key if they are to have that. They count as having seen its words.
    pub(super) async fn seen_by(&self, actor: &Actor, code: &RoomCode, overview: &Arc<Overview>) -> Result<Snapshot> {
        let overview = self.uncover(actor, code, overview.clone()).await?;
        let mut snapshot = overview.snapshot(code, actor.viewer(), self.node.now());
        if snapshot.you.host && snapshot.kind.is_open_lesson() {
            let link = Box::pin(links::find(&self.store, Resource::Room(code), Role::Colleague)).await?;
            snapshot.you.host_key = link.map(|link| link.key);
        }
        self.players.note_snapshot(actor, overview.room(), &snapshot).await;
        Ok(snapshot)
    }
}
