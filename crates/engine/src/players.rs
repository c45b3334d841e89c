//! Anonymous players: a random token, stored hashed, and perhaps a name.

use parlour_games::{Input, Mode, PlayerId, Refusal};
use parlour_words::check_name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::ids;
use crate::store::numbered_sql;

/// Plays the games that belong to no player, and holds everyone's tallies.
pub const NOBODY: PlayerId = 0;

/// As long as a browser will keep the cookie.
const KEPT_UNSEEN: i64 = 400 * DAY;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Player {
    pub id: PlayerId,
    /// Null for a browser that has not been asked for one.
    pub name: Option<String>,
}

pub(crate) fn unknown_player() -> Error {
    Refusal::missing("unknown_player", "This player has been deleted. Start again as a new one.").into()
}

impl Engine {
    /// A new player and their token, which cannot be recovered later.
    pub async fn create_player(&self, name: Option<&str>) -> Result<(Player, String)> {
        let (player, token) = (Player { id: ids::number(), name: name.map(check_name).transpose()? }, ids::token());
        let insert = "INSERT INTO players (id, token_hash, name, seen_at) VALUES ($1, $2, $3, $4)";
        self.store
            .write_if(numbered_sql!(insert, player.id, ids::hash(&token), player.name.as_ref(), self.now()), Vec::new())
            .await?;
        Ok((player, token))
    }

    pub async fn authenticate(&self, token: &str) -> Result<Option<PlayerId>> {
        let hash = ids::hash(token);
        if let Some(&player) = self.known_tokens.lock().get(&hash) {
            return Ok(Some(player));
        }
        let query = numbered_sql!("SELECT id, seen_at FROM players WHERE token_hash = $1", &hash);
        let Some((player, seen_at)) = self.store.one::<(PlayerId, i64)>(query).await? else { return Ok(None) };
        if seen_at < self.now() - DAY {
            // Reading must go on when the disk is full.
            self.store
                .write_if(
                    numbered_sql!("UPDATE players SET seen_at = $2 WHERE id = $1", player, self.now()),
                    Vec::new(),
                )
                .await
                .ok();
        }
        self.known_tokens.lock().insert(hash, player);
        Ok(Some(player))
    }

    pub async fn player(&self, id: PlayerId) -> Result<Player> {
        self.store
            .one(numbered_sql!("SELECT id, name FROM players WHERE id = $1", id))
            .await?
            .ok_or_else(unknown_player)
    }

    /// Sets the name that the player is offered in the next room.
    pub async fn rename_player(&self, id: PlayerId, name: &str) -> Result<()> {
        self.store
            .write_if(numbered_sql!("UPDATE players SET name = $2 WHERE id = $1", id, check_name(name)?), Vec::new())
            .await
            .map(drop)
    }

    /// Deletes everything that is stored about a player. Everyone's totals remain.
    pub async fn delete_player(&self, id: PlayerId) -> Result<()> {
        for (code,) in
            self.store.all::<(String,)>(numbered_sql!("SELECT room FROM seats WHERE player = $1", id)).await?
        {
            let forgotten = async { self.enqueue(&self.desk(&code).await?, Input::Forget(id)).await };
            match forgotten.await {
                // Nobody would be left to delete its pupils' names.
                Ok(left) if left.room().mode() == Mode::Class && !left.room().has_host() => {
                    self.delete_room(&code).await?
                }
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        for homework in self.homework_of(id).await? {
            self.delete_homework(Some(id), &homework.id, None).await?;
        }
        let deletions = [
            "DELETE FROM rooms WHERE owner = $1 AND live = 0",
            "UPDATE rooms SET owner = NULL WHERE owner = $1",
            "DELETE FROM seats WHERE player = $1",
            "DELETE FROM placings WHERE player = $1",
            "DELETE FROM attempts WHERE player = $1",
            "DELETE FROM tallies WHERE player = $1",
            "DELETE FROM scores WHERE player = $1",
            "DELETE FROM lists WHERE owner = $1",
            "DELETE FROM sessions WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ];
        self.store.write(deletions.into_iter().map(|deletion| numbered_sql!(deletion, id)).collect()).await?;
        self.known_tokens.lock().retain(|_, player| *player != id);
        Ok(())
    }

    /// What others can still reach stays: the results of rooms and homework, scores and lists.
    pub(crate) async fn expire_players(&self) -> Result<()> {
        let deletions = [
            "DELETE FROM tallies WHERE player IN (SELECT id FROM players WHERE seen_at < $1)",
            "DELETE FROM attempts WHERE player IN (SELECT id FROM players WHERE seen_at < $1)",
            "DELETE FROM placings WHERE live = 0 AND report IS NULL AND player IN (SELECT id FROM players WHERE seen_at < $1)",
            "DELETE FROM players WHERE seen_at < $1",
        ];
        self.store
            .write(deletions.into_iter().map(|deletion| numbered_sql!(deletion, self.now() - KEPT_UNSEEN)).collect())
            .await
    }
}
