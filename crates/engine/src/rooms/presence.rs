//! Who is online. Last-seen times are stored in batches outside the room's row, and only the changes
//! (away, back) enter the room.

use std::sync::Arc;

use parlour_games::{Command, LESSON_OVER_AFTER, Millis, Overview, PlayerId, Request};

use super::Rooms;
use crate::error::Result;
use crate::room_cache::CachedRoom;
use crate::tables::seats;

/// A player who has not been seen by any node for this long is away.
const AWAY_AFTER: Millis = 30_000;
/// After a restart or a database outage, everybody has this long to reconnect.
const RECONNECT_GRACE: Millis = 60_000;
/// Small writes leave room for moves in between.
const ROOMS_PER_WRITE: usize = 25;

/// A live room, and who has been in it since presence was last stored.
struct Attendance {
    cached: Arc<CachedRoom>,
    here: Vec<PlayerId>,
}

impl Rooms {
    /// Stores who has been here since the last call, and tells the rooms who has gone or come back.
    pub(crate) async fn check_presence(&self) -> Result<()> {
        let now = self.node.now();
        let tracked = self.node.presence_tracked.lock().clone();
        let had_a_break = now - tracked.end > AWAY_AFTER;
        let tracked_since = if had_a_break { now } else { tracked.start };
        let is_grace_over = now - tracked_since >= RECONNECT_GRACE;

        let attendances: Vec<Attendance> = self.cache.all().into_iter().filter_map(take_attendance).collect();
        for batch in attendances.chunks(ROOMS_PER_WRITE) {
            let mark_seen = |room: &Attendance| seats::mark_seen(&room.cached.code, &room.here, self.node.now());
            self.store.write(batch.iter().map(mark_seen).collect()).await?;
            // One room's failure must not hold up the others.
            for attendance in batch {
                self.report_returns(attendance).await.ok();
                if is_grace_over {
                    self.report_absences(&attendance.cached, &attendance.here, AWAY_AFTER).await.ok();
                }
            }
        }
        *self.node.presence_tracked.lock() = tracked_since..now;
        Ok(())
    }

    /// A whole class leaves at once, with nobody left to note it. This marks them away before an outsider sees the room.
    pub(super) async fn note_earlier_lessons(&self, cached: &Arc<CachedRoom>) -> Result<Arc<Overview>> {
        self.report_absences(cached, &[], LESSON_OVER_AFTER).await?;
        Ok(cached.saved()?.overview)
    }

    async fn report_returns(&self, Attendance { cached, here }: &Attendance) -> Result<()> {
        let players: Vec<(PlayerId, bool)> = cached.saved()?.overview.room().devices().collect();
        for (player, is_away) in players {
            if is_away && here.contains(&player) {
                self.enqueue(cached, Request::new(Command::Back(player))).await?;
            }
        }
        Ok(())
    }

    async fn report_absences(&self, cached: &Arc<CachedRoom>, here: &[PlayerId], unseen_for: Millis) -> Result<()> {
        let overview = cached.saved()?.overview;
        let missing = overview.room().devices().filter(|(player, is_away)| !is_away && !here.contains(player));
        let missing: Vec<PlayerId> = missing.map(|(player, _)| player).collect();
        if missing.is_empty() {
            return Ok(());
        }
        // Another node may have seen them.
        let mut unseen = seats::unseen_since(&self.store, &cached.code, self.node.now() - unseen_for).await?;
        unseen.retain(|seat| missing.contains(&seat.player));
        if !unseen.is_empty() {
            let last_seen = unseen.into_iter().map(|seat| (seat.player, seat.seen_at)).collect();
            self.enqueue(cached, Request::new(Command::Away(last_seen))).await?;
        }
        Ok(())
    }
}

/// `None` for a solo room, and for one that nobody has visited or is watching, unless a match must learn of that.
fn take_attendance(cached: Arc<CachedRoom>) -> Option<Attendance> {
    if !cached.saved().ok()?.overview.room().kind().is_live() {
        return None;
    }
    let here: Vec<PlayerId> = {
        let mut visitors = cached.visitors.lock();
        let here = visitors.keys().copied().collect();
        // Those who are still connected count next time too.
        visitors.retain(|_, connections| *connections > 0);
        here
    };
    let is_in_use = !here.is_empty() || cached.is_watched() || cached.has_running_match();
    is_in_use.then_some(Attendance { cached, here })
}
