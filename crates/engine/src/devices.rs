//! One player on several devices: the key that signs another in, and signing the others out.

use parlour_games::{Millis, PlayerId};

use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::refusals::EngineRefusal;
use crate::tables::{players, tokens};

impl Engine {
    /// A key that opens all that the player has, in place of any that they had. It cannot be recovered later.
    #[doc(hidden)]
    pub async fn new_key(&self, player: PlayerId) -> Result<String> {
        self.check_is_no_pupil(player).await?;
        let key = ids::token();
        self.store.execute(players::set_key(player, &ids::hash(&key))).await?;
        Ok(key)
    }

    /// Tells the player's key from their earlier ones, and opens nothing. `None` if they have none.
    #[doc(hidden)]
    pub async fn key_stamp(&self, player: PlayerId) -> Result<Option<String>> {
        Ok(players::key_hash(&self.store, player).await?.map(|hash| hash.chars().take(8).collect()))
    }

    /// The key's player, and a new token for them. The key may be typed as it is printed, in groups.
    #[doc(hidden)]
    pub async fn sign_in_with_key(&self, key: &str) -> Result<(PlayerId, String)> {
        let key: String = key.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
        let player = players::find_by_key(&self.store, &ids::hash(&key))
            .await?
            .ok_or(EngineRefusal::WrongKey)?;
        Ok((player.id, self.new_token(player.id, None).await?))
    }

    pub(crate) async fn new_token(&self, player: PlayerId, expires_at: Option<Millis>) -> Result<String> {
        let token = ids::token();
        let mut statements = vec![players::must_exist(player)];
        statements.extend(tokens::insert(&ids::hash(&token), player, self.now(), expires_at));
        self.store.write(statements).await?;
        Ok(token)
    }

    /// Ends every token of the player but `token`.
    #[doc(hidden)]
    pub async fn sign_others_out(&self, player: PlayerId, token: &str) -> Result<()> {
        self.check_is_no_pupil(player).await?;
        self.store
            .write(vec![tokens::delete_of(player), players::set_token(player, &ids::hash(token))])
            .await?;
        self.forget_tokens_of(player);
        Ok(())
    }

    /// Ends a token that a sign-in gave.
    #[doc(hidden)]
    pub async fn end_token(&self, token: &str) -> Result<()> {
        let hash = ids::hash(token);
        self.store.execute(tokens::delete(&hash)).await?;
        self.cached_tokens.lock().remove(&hash);
        Ok(())
    }

    /// Other nodes forget theirs by themselves, within seconds.
    pub(crate) fn forget_tokens_of(&self, player: PlayerId) {
        self.cached_tokens.lock().retain(|_, holder| *holder != player);
    }
}
