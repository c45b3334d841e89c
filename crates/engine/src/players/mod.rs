//! Anonymous players: a random token, stored hashed, and perhaps a name.

mod keys;
mod sessions;
pub(crate) mod sights;
mod tokens;

pub use keys::KeyState;
use std::collections::HashMap;
use std::sync::Arc;
pub use tokens::{Bearer, Stay};

use parking_lot::Mutex;
use parlour_games::{Millis, PlayerId};
use parlour_words::check_name;
pub(crate) use tokens::TOKENS_HINT;
use tokens::TokenCache;

use crate::calendar::DAY;
use crate::error::Result;
use crate::ids;
use crate::model::{Actor, Addition, Player, Pupil};
use crate::node::Node;
use crate::refusals::EngineRefusal;
use crate::store::Store;
use crate::tables::ownership::Owner;
use crate::tables::{players, pupils};

/// As long as a browser will keep the cookie.
const KEPT_UNSEEN_FOR: Millis = 400 * DAY;
const PROMISED: &str = "new-";

/// Players, and the tokens and keys by which they are known.
pub struct Players {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) cached_tokens: Mutex<TokenCache>,
    /// When each viewer's sight of each word was last stored.
    pub(crate) noted_sights: Mutex<HashMap<(PlayerId, String), Millis>>,
}

impl Players {
    /// A new player and their token, which cannot be recovered later.
    pub async fn create_player(&self, actor: &Actor, name: Option<&str>) -> Result<(Player, String)> {
        let player = Player { id: ids::player(), name: name.map(check_name).transpose()? };
        self.node.check_may_add(actor, Addition::New)?;
        let token = ids::token();
        self.node
            .write_for(actor, None, vec![players::insert(&player, &ids::hash(&token), self.node.served())])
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
        self.node.check_may_add(actor, Addition::New)?;
        let insert = players::insert_for_token(ids::player(), &ids::hash(token), self.node.served());
        self.node.write_for(actor, None, vec![insert]).await?;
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

    pub(crate) async fn expire_players(&self) -> Result<()> {
        self.store
            .write(Owner::PlayersUnseenSince(self.node.served() - KEPT_UNSEEN_FOR).deletion())
            .await
    }

    /// `None` for a player who is no class's pupil.
    pub async fn pupil(&self, player: PlayerId) -> Result<Option<Pupil>> {
        pupils::find(&self.store, player).await
    }

    /// A pupil's teachers decide what becomes of them.
    pub(crate) async fn check_is_no_pupil(&self, player: PlayerId) -> Result<()> {
        if self.pupil(player).await?.is_some() {
            Err(EngineRefusal::NotForPupils.into())
        } else {
            Ok(())
        }
    }
}
