//! Who is online. Last-seen times are stored in batches outside the room's row, and only the changes
//! (away, back) enter the room.

use std::sync::Arc;

use parlour_games::{Input, Millis, Mode, PlayerId};

use super::desk::Desk;
use crate::engine::Engine;
use crate::error::Result;
use crate::store::numbered_sql;

/// A player who has not been seen by any node for this long is away.
const AWAY_AFTER: Millis = 30_000;
/// After a restart or a database outage, everybody has this long to reconnect.
const GRACE: Millis = 60_000;
/// Small writes leave room for moves in between.
const ROOMS_PER_WRITE: usize = 25;

impl Engine {
    /// Stores who has been here since the last call, and tells the rooms who has gone or come back.
    pub(crate) async fn check_presence(&self) -> Result<()> {
        let mut steady = self.steady.lock().clone();
        steady = if self.now() - steady.end > AWAY_AFTER { self.now() } else { steady.start }..self.now();
        let is_live = |desk: &&Arc<Desk>| desk.saved().is_ok_and(|saved| saved.overview.room().mode() != Mode::Solo);
        let desks: Vec<Arc<Desk>> = self.desks.lock().values().filter(is_live).cloned().collect();
        let visits = desks.into_iter().map(|desk| (take_visitors(&desk), desk));
        let visits: Vec<_> =
            visits.filter(|(here, desk)| !here.is_empty() || desk.latest.receiver_count() > 0).collect();
        for visits in visits.chunks(ROOMS_PER_WRITE) {
            // The list is matched as text, because the two databases have no array in common.
            let seen = "UPDATE seats SET seen_at = $2 WHERE room = $1 AND $3 LIKE '%,' || player || ',%'";
            let list =
                |here: &[PlayerId]| here.iter().fold(",".to_owned(), |list, player| list + &player.to_string() + ",");
            self.store
                .write(
                    visits.iter().map(|(here, desk)| numbered_sql!(seen, &desk.code, self.now(), list(here))).collect(),
                )
                .await?;
            for (here, desk) in visits {
                self.report_presence(desk, here, steady.end - steady.start >= GRACE).await.ok();
            }
        }
        *self.steady.lock() = steady;
        Ok(())
    }

    async fn report_presence(&self, desk: &Arc<Desk>, here: &[PlayerId], may_judge: bool) -> Result<()> {
        let players: Vec<(PlayerId, bool)> = desk.saved()?.overview.room().players().collect();
        for &(player, _) in players.iter().filter(|(player, is_away)| *is_away && here.contains(player)) {
            self.enqueue(desk, Input::Back(player)).await?;
        }
        let is_unseen = |player: &PlayerId| players.contains(&(*player, false)) && !here.contains(player);
        if !may_judge || !players.iter().any(|(player, _)| is_unseen(player)) {
            return Ok(());
        }
        let query = numbered_sql!(
            "SELECT player, seen_at FROM seats WHERE room = $1 AND seen_at < $2",
            &desk.code,
            self.now() - AWAY_AFTER
        );
        let mut away: Vec<(PlayerId, Millis)> = self.store.all(query).await?;
        away.retain(|(player, _)| is_unseen(player));
        if !away.is_empty() {
            self.enqueue(desk, Input::Away(away)).await?;
        }
        Ok(())
    }
}

/// Everyone seen since the last call. Those still connected stay for the next.
fn take_visitors(desk: &Desk) -> Vec<PlayerId> {
    let mut visitors = desk.visitors.lock();
    let here = visitors.keys().copied().collect();
    visitors.retain(|_, open| *open > 0);
    here
}
