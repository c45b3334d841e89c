//! Anonymous players: a random token, stored hashed, and perhaps a name.

use parlour_games::{Millis, PlayerId};
use parlour_words::check_name;

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::model::{Actor, Addition, Player};
use crate::refusals::EngineRefusal;
use crate::tables::ownership::Owner;

use crate::signing_in::Bearer;
use crate::tables::players;

/// As long as a browser will keep the cookie.
const KEPT_UNSEEN_FOR: Millis = 400 * DAY;
const PROMISED: &str = "new-";

impl Engine {
    /// A new player and their token, which cannot be recovered later.
    pub async fn create_player(&self, actor: &Actor, name: Option<&str>) -> Result<(Player, String)> {
        let player = Player { id: ids::number(), name: name.map(check_name).transpose()? };
        self.check_may_add(actor, Addition::New)?;
        let token = ids::token();
        self.write_for(actor, None, vec![players::insert(&player, &ids::hash(&token), self.served())])
            .await?;
        Ok((player, token))
    }

    /// A token that has no player until it is redeemed, so that handing it out stores nothing.
    pub fn promise_token() -> String {
        format!("{PROMISED}{}", ids::token())
    }

    pub fn is_promised(token: &str) -> bool {
        token.strip_prefix(PROMISED).is_some_and(|rest| rest.len() == ids::token().len())
    }

    /// Gives a promised token its player. Many requests may do so at once.
    pub async fn redeem_token(&self, actor: &Actor, token: &str) -> Result<Option<Bearer>> {
        self.check_may_add(actor, Addition::New)?;
        let insert = players::insert_for_token(ids::number(), &ids::hash(token), self.served());
        self.write_for(actor, None, vec![insert]).await?;
        self.authenticate(token).await
    }

    pub async fn player(&self, id: PlayerId) -> Result<Player> {
        Ok(players::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownPlayer)?)
    }

    /// Sets the name that the player is offered in the next room.
    pub async fn rename_player(&self, id: PlayerId, name: &str) -> Result<()> {
        self.store.execute(players::rename(id, &check_name(name)?)).await?;
        Ok(())
    }

    /// Deletes everything that is stored about a player, and about those who did homework on their device.
    /// Everyone's totals remain.
    pub async fn delete_player(&self, id: PlayerId) -> Result<()> {
        self.check_is_no_pupil(id).await?;

        self.drop_player(id).await?;
        self.store.scrub().await;
        Ok(())
    }

    pub(crate) async fn expire_players(&self) -> Result<()> {
        self.store
            .write(Owner::PlayersUnseenSince(self.served() - KEPT_UNSEEN_FOR).deletion())
            .await
    }
}
