//! Tokens: giving one to a device, knowing it again, and ending it.

use std::collections::HashMap;

use parlour_games::{Millis, PlayerId};

use super::Players;
use crate::calendar::{DAY, HOUR};
use crate::error::Result;
use crate::ids;
use crate::model::Standing;
use crate::tables::{players, tokens};

/// In place of a room's code, in the hint that tells other nodes to forget a player's tokens.
pub(crate) const TOKENS_HINT: &str = "tokens";

/// How long a sign-in lasts.
#[derive(Clone, Copy, PartialEq)]
pub enum Stay {
    SignedIn,
    ForToday,
    ForThisLesson,
}

impl Stay {
    fn length(self) -> Option<Millis> {
        match self {
            Self::SignedIn => None,
            Self::ForToday => Some(12 * HOUR),
            // A double lesson.
            Self::ForThisLesson => Some(2 * HOUR),
        }
    }
}

/// Whoever holds a token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearer {
    pub player: PlayerId,
    pub standing: Standing,
    /// Whether they are an operator, or one has invited them.
    pub is_invited: bool,
    pub expires_at: Option<Millis>,
}

impl Players {
    /// For a player who has just shown their key, their card or their PIN.
    pub async fn new_token(&self, player: PlayerId, stay: Stay) -> Result<String> {
        let token = ids::token();
        let expires_at = stay.length().map(|length| self.node.now() + length);
        let mut statements = vec![players::must_exist(player)];
        statements.extend(tokens::insert(&ids::hash(&token), player, self.node.now(), expires_at));
        self.store.write(statements).await?;
        Ok(token)
    }

    pub async fn authenticate(&self, token: &str) -> Result<Option<Bearer>> {
        let hash = ids::hash(token);
        let cached = self.cached_tokens.lock().by_hash.get(&hash).copied();
        let bearer = match cached {
            Some(bearer) => Some(bearer),
            // Boxed, so that the usual request does not carry its state.
            None => Box::pin(self.look_up(hash)).await?,
        };
        Ok(bearer.filter(|bearer| bearer.expires_at.is_none_or(|time| time > self.node.now())))
    }

    async fn look_up(&self, hash: String) -> Result<Option<Bearer>> {
        let forgettings = self.cached_tokens.lock().forgettings;
        let Some(holder) = tokens::holder(&self.store, &hash).await? else { return Ok(None) };
        if holder.seen_at < self.node.served() - DAY {
            // A failure is ignored, because reading must go on when the disk is full.
            self.store.execute(players::mark_seen(holder.id, self.node.served())).await.ok();
        }
        let tokens::Holder { id: player, standing, is_invited, expires_at, .. } = holder;
        let bearer = Bearer { player, standing, is_invited, expires_at };
        let mut cache = self.cached_tokens.lock();
        if cache.forgettings == forgettings {
            cache.by_hash.insert(hash, bearer);
        }
        Ok(Some(bearer))
    }

    pub async fn end_token(&self, token: &str) -> Result<()> {
        let Some(bearer) = self.authenticate(token).await? else { return Ok(()) };
        let hash = ids::hash(token);
        self.store.write(vec![tokens::delete(&hash), players::end_token(&hash)]).await?;
        self.forget_tokens_of(bearer.player);
        Ok(())
    }

    /// Ends every token of the player but `token`.
    pub async fn sign_others_out(&self, player: PlayerId, token: &str) -> Result<()> {
        self.check_is_no_pupil(player).await?;
        let hash = ids::hash(token);
        self.store
            .write(vec![tokens::delete_others(player, &hash), players::end_other_token(player, &hash)])
            .await?;
        self.forget_tokens_of(player);
        Ok(())
    }

    /// Has every node look the player's tokens up again, after one has ended or their standing has changed.
    pub(crate) fn forget_tokens_of(&self, player: PlayerId) {
        self.cached_tokens.lock().forget(player);
        self.store.announce(TOKENS_HINT, player.0);
    }
}

#[derive(Default)]
pub(crate) struct TokenCache {
    by_hash: HashMap<String, Bearer>,
    /// Counts calls of `forget`, so that a token that was read just before it ended is not put back.
    forgettings: u64,
}

impl TokenCache {
    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.by_hash.retain(|_, bearer| bearer.player != player);
        self.forgettings += 1;
    }

    pub(crate) fn clear(&mut self) {
        self.by_hash.clear();
    }
}
