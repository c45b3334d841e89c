//! A player's key, which signs another device in.

use parlour_games::PlayerId;

use super::Players;
use crate::error::Result;
use crate::ids;
use crate::refusals::EngineRefusal;
use crate::tables::players;

/// The key may be typed as it is printed, in groups.
fn hash_of(typed: &str) -> String {
    ids::hash(&typed.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), ""))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyState {
    Missing,
    /// The key has been shown, but its player has neither used it nor said that they have kept it.
    Unsaved,
    Saved,
}

impl Players {
    /// A key that opens all that the player has, in place of any that they had. It cannot be recovered later.
    pub async fn new_key(&self, player: PlayerId) -> Result<String> {
        self.check_is_no_pupil(player).await?;
        let key = ids::token();
        self.store.execute(players::set_key(player, &hash_of(&key))).await?;
        Ok(key)
    }

    /// A new key for somebody who has lost theirs, perhaps with a device. So every device is signed out too.
    pub(crate) async fn replace_lost_key(&self, player: PlayerId) -> Result<String> {
        let key = self.new_key(player).await?;
        self.sign_others_out(player, &ids::token()).await?;
        Ok(key)
    }

    pub async fn key_state(&self, player: PlayerId) -> Result<KeyState> {
        Ok(match players::key(&self.store, player).await? {
            None => KeyState::Missing,
            Some(key) if key.is_key_saved => KeyState::Saved,
            Some(_) => KeyState::Unsaved,
        })
    }

    pub async fn is_key_of(&self, player: PlayerId, key: &str) -> Result<bool> {
        Ok(players::key(&self.store, player).await?.is_some_and(|own| own.key_hash == hash_of(key)))
    }

    /// The key's player. Whoever has the key in hand has saved it.
    pub async fn use_key(&self, key: &str) -> Result<PlayerId> {
        let hash = hash_of(key);
        let player = players::find_by_key(&self.store, &hash).await?.ok_or(EngineRefusal::WrongKey)?;
        self.store.execute(players::mark_key_saved(&hash)).await?;
        Ok(player.id)
    }
}
