//! Deleting what nobody uses any more.
//!
//! Disuse is measured in time served, which passes only while a server runs. So neither an old backup nor a wrong
//! clock makes anything expire. What is promised to end, such as a sign-in, ends by the time of day.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use parlour_games::Millis;

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::Result;
use crate::school::answers::STILL_FRESH;
use crate::tables::ownership::Owner;
use crate::tables::{clock, corrections, courses, homework, invitations, lists, pin_tries, placings, podiums, sights};

pub(crate) const EXPIRY_PERIOD: Duration = Duration::from_secs(600);
/// A longer gap between two runs of expiry was no time served.
const MAX_STEP: Millis = EXPIRY_PERIOD.as_millis() as Millis * 3 / 2;
/// Longer than a year, so that what is used in one week of each stays.
const KEPT_UNUSED_FOR: Millis = 400 * DAY;

impl Engine {
    pub(crate) async fn advance_clock(&self) -> Result<()> {
        self.store.execute(clock::advance(self.node.now(), MAX_STEP)).await?;
        self.node.served.store(clock::served(&self.store).await?, Relaxed);
        Ok(())
    }

    pub(crate) async fn expire(&self) -> Result<()> {
        self.advance_clock().await?;
        self.rooms.expire_rooms().await?;
        self.players.expire_sessions().await?;
        self.node.expire_requests().await?;
        self.store.execute(pin_tries::delete_forgiven(self.node.now())).await?;
        self.store.execute(sights::delete_before(self.node.now() - STILL_FRESH)).await?;
        self.store.execute(invitations::delete_expired(self.node.now())).await?;
        self.classes.expire_classes().await?;
        self.players.expire_players().await?;
        self.expire_unowned().await?;
        self.backups.expire_set_aside();
        self.node.clear_away().await
    }

    /// Deletes what belonged to players who have expired, once nobody else uses it.
    async fn expire_unowned(&self) -> Result<()> {
        let since = self.node.served() - KEPT_UNUSED_FOR;
        for id in homework::unowned_and_unused(&self.store, since).await? {
            self.deletions.drop_homework(&id).await?;
        }
        for id in lists::unowned_and_unused(&self.store, since).await? {
            self.store.write(Owner::List { id: &id }.deletion()).await?;
        }
        for id in courses::abandoned(&self.store).await? {
            self.store.write(Owner::Course { id: &id }.deletion()).await?;
        }
        let deletions = [placings::delete_unowned, podiums::delete_unowned];
        self.store.write(deletions.map(|delete| delete(since)).into()).await?;
        self.store.write(vec![corrections::delete_unused()]).await
    }
}
