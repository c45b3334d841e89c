//! A name and an email that a player has signed in with, for a page that asks for them.

use parlour_games::{Millis, PlayerId};
use parlour_words::check_name;

use super::Players;
use crate::calendar::DAY;
use crate::error::Result;
use crate::ids;
use crate::model::{Actor, Session};
use crate::tables::ownership::Owner;
use crate::tables::{rooms, sessions};

const KEPT_FOR: Millis = 7 * DAY;

impl Players {
    /// Begins the player's session, and gives its token. An earlier session's token stops working.
    pub async fn sign_in(&self, actor: &Actor, name: &str, email: Option<&str>) -> Result<String> {
        let session = Session { name: check_name(name)?, email: email.map(str::to_owned) };
        let token = ids::token();
        let expires_at = self.node.now() + KEPT_FOR;
        let insert = sessions::insert_or_replace(actor.require_player()?, &ids::hash(&token), session, expires_at);
        self.node.write_for(actor, None, vec![insert]).await?;
        Ok(token)
    }

    pub async fn session(&self, player: PlayerId, token: &str) -> Result<Option<Session>> {
        sessions::find(&self.store, player, &ids::hash(token), self.node.now()).await
    }

    /// Destroys the session, with the games that the player has had in `slot` and their results.
    pub async fn sign_out(&self, player: PlayerId, slot: &str) -> Result<()> {
        self.store.write(Owner::SignIn { player, slot }.deletion()).await?;
        self.store.scrub().await;
        Ok(())
    }

    /// Takes the player's game out of `slot`, so that the next one there is new. Its results stay.
    pub async fn set_aside(&self, player: PlayerId, slot: &str) -> Result<()> {
        let Some(code) = rooms::code_in_slot(&self.store, player, slot).await? else { return Ok(()) };
        self.store.write(vec![rooms::set_aside(&code)]).await
    }

    pub(crate) async fn expire_sessions(&self) -> Result<()> {
        self.store.write(vec![sessions::delete_expired(self.node.now())]).await
    }
}
