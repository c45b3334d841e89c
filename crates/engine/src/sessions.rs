//! A name and an email that a player has signed in with, for a page that asks for them.

use parlour_games::PlayerId;
use serde::Deserialize;

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::store::numbered_sql;

const KEPT: i64 = 7 * DAY;

#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Session {
    pub name: String,
    pub email: Option<String>,
}

impl Engine {
    /// Begins the player's session, and gives its token. An earlier session's token stops working.
    pub async fn sign_in(&self, player: PlayerId, name: &str, email: Option<&str>) -> Result<String> {
        let upsert = "INSERT INTO sessions (player, token_hash, name, email, expires_at) VALUES ($1, $2, $3, $4, $5) \
            ON CONFLICT (player) DO UPDATE SET token_hash = $2, name = $3, email = $4, expires_at = $5";
        let (token, name) = (ids::token(), parlour_words::check_name(name)?);
        self.store
            .write_if(numbered_sql!(upsert, player, ids::hash(&token), name, email, self.now() + KEPT), Vec::new())
            .await?;
        Ok(token)
    }

    pub async fn session(&self, player: PlayerId, token: &str) -> Result<Option<Session>> {
        let query = "SELECT name, email FROM sessions WHERE player = $1 AND token_hash = $2 AND expires_at > $3";
        self.store.one(numbered_sql!(query, player, ids::hash(token), self.now())).await
    }

    /// Destroys the session, with the player's room in `slot` and the results of its games.
    pub async fn sign_out(&self, player: PlayerId, slot: &str) -> Result<()> {
        let code = self.room_in_slot(player, slot).await?.unwrap_or_default();
        let deletions = vec![
            numbered_sql!("DELETE FROM sessions WHERE player = $1", player),
            numbered_sql!("DELETE FROM placings WHERE player = $1 AND room = $2", player, &code),
            numbered_sql!("DELETE FROM rooms WHERE code = $1", &code),
        ];
        self.store.write(deletions).await
    }

    pub(crate) async fn expire_sessions(&self) -> Result<()> {
        self.store.write(vec![numbered_sql!("DELETE FROM sessions WHERE expires_at < $1", self.now())]).await
    }
}
