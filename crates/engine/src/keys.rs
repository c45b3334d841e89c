//! A player's key, which signs another device in.

use parlour_games::PlayerId;

use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::model::{Actor, Class};
use crate::refusals::EngineRefusal;
use crate::tables::{classes, players};

/// The key may be typed as it is printed, in groups.
fn hash_of(typed: &str) -> String {
    ids::hash(&typed.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), ""))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyState {
    Missing,
    /// It has been shown, but they have neither used it nor said that they have kept it.
    Unsaved,
    Saved,
}

impl Engine {
    /// A key that opens all that the player has, in place of any that they had. It cannot be recovered later.
    pub async fn new_key(&self, player: PlayerId) -> Result<String> {
        self.check_is_no_pupil(player).await?;
        let key = ids::token();
        self.store.execute(players::set_key(player, &hash_of(&key))).await?;
        Ok(key)
    }

    /// A new key for the teacher of a class, who has lost hers.
    pub async fn recover_key(&self, actor: &Actor, class: &str) -> Result<String> {
        self.new_key(self.own_class(actor, class).await?.owner).await
    }

    /// For the operator, when a teacher has lost her class's code too.
    pub async fn classes_named(&self, name: &str) -> Result<Vec<Class>> {
        classes::named(&self.store, name).await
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
