//! Deadlines and expiry. A clock is a time in a room's row: every node looks, and the version lets one act.

use futures_util::future::join_all;
use parlour_games::Input;

use super::row::{self, FORMAT};
use crate::engine::Engine;
use crate::error::Result;
use crate::store::numbered_sql;

impl Engine {
    pub(crate) async fn fire_timers(&self) -> Result<()> {
        let due = numbered_sql!(
            "SELECT code FROM rooms WHERE wake_at <= $1 AND format <= $2 ORDER BY wake_at LIMIT 500",
            self.now(),
            FORMAT
        );
        let due: Vec<(String,)> = self.store.all(due).await?;
        join_all(due.iter().map(|(code,)| self.wake(code))).await.into_iter().collect()
    }

    async fn wake(&self, code: &str) -> Result<()> {
        let woken = async { self.enqueue(&self.desk(code).await?, Input::Tick).await };
        match woken.await {
            // It would otherwise be due for ever, and crowd out the others.
            Err(error) if error.code() == Some("room_unreadable") => {
                self.store.write(vec![numbered_sql!("UPDATE rooms SET wake_at = NULL WHERE code = $1", code)]).await
            }
            outcome => outcome.map(drop),
        }
    }

    pub(crate) async fn expire_rooms(&self) -> Result<()> {
        loop {
            let old = numbered_sql!(
                "SELECT code FROM rooms WHERE expires_at < $1 AND format <= $2 LIMIT 100",
                self.now(),
                FORMAT
            );
            let old: Vec<(String,)> = self.store.all(old).await?;
            if old.is_empty() {
                return Ok(());
            }
            self.store.write(old.iter().flat_map(|(code,)| row::deletion(code)).collect()).await?;
        }
    }
}
