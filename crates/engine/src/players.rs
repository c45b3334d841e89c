//! Anonymous players: a random token, stored hashed, and perhaps a name.

use parlour_games::{Input, Millis, Mode, PlayerId};
use parlour_words::check_name;

use crate::access::Actor;
use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::ids;
use crate::ownership::Owner;
use crate::quota::Addition;
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::players::{self, Player};
use crate::tables::{assignments, report_pupils, report_words, rooms, seats, tokens};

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
    #[doc(hidden)]
    pub fn promise_token() -> String {
        format!("{PROMISED}{}", ids::token())
    }

    #[doc(hidden)]
    pub fn is_promised(token: &str) -> bool {
        token.strip_prefix(PROMISED).is_some_and(|rest| rest.len() == ids::token().len())
    }

    /// Gives a promised token its player. Many requests may do so at once.
    #[doc(hidden)]
    pub async fn redeem_token(&self, actor: &Actor, token: &str) -> Result<Option<PlayerId>> {
        self.check_may_add(actor, Addition::New)?;
        let insert = players::insert_for_token(ids::number(), &ids::hash(token), self.served());
        self.write_for(actor, None, vec![insert]).await?;
        self.authenticate(token).await
    }

    pub async fn authenticate(&self, token: &str) -> Result<Option<PlayerId>> {
        let hash = ids::hash(token);
        if let Some(&player) = self.cached_tokens.lock().get(&hash) {
            return Ok(Some(player));
        }
        // Boxed, so that the usual request does not carry its state.
        Box::pin(self.look_up(hash)).await
    }

    async fn look_up(&self, hash: String) -> Result<Option<PlayerId>> {
        let holder = tokens::holder(&self.store, &hash).await?;
        let Some(player) = holder.filter(|holder| holder.expires_at.is_none_or(|time| time > self.now())) else {
            return Ok(None);
        };
        if player.seen_at < self.served() - DAY {
            // A failure is ignored, because reading must go on when the disk is full.
            self.store.execute(players::mark_seen(player.id, self.served())).await.ok();
        }
        if player.expires_at.is_none() {
            self.cached_tokens.lock().insert(hash, player.id);
        }
        Ok(Some(player.id))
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
        for class in self.classes_of(id).await? {
            self.remove_class(&class).await?;
        }
        self.drop_player(id).await?;
        self.store.scrub().await;
        Ok(())
    }

    pub(crate) async fn drop_player(&self, id: PlayerId) -> Result<()> {
        self.leave_all_rooms(id).await?;
        let mut statements = Vec::new();
        for homework in assignments::ids_owned_by(&self.store, id).await? {
            statements.extend(Owner::Homework { id: &homework }.deletion());
        }
        for player in report_pupils::guests_of(&self.store, id).await?.into_iter().chain([id]) {
            statements.extend(Self::deletion_of_player(player));
        }
        self.store.write(statements).await?;
        self.forget_tokens_of(id);
        Ok(())
    }

    pub(crate) fn deletion_of_player(id: PlayerId) -> Vec<Sql> {
        let mut statements = vec![report_words::take_out_player(id)];
        statements.extend(Owner::Player(id).deletion());
        statements.push(rooms::disown(id));
        statements
    }

    pub(crate) async fn leave_all_rooms(&self, id: PlayerId) -> Result<()> {
        for code in seats::rooms_of(&self.store, id).await? {
            match self.remove_from_room(id, &code).await {
                // A refusal means that the room has gone, or cannot be read.
                Ok(()) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn remove_from_room(&self, player: PlayerId, code: &str) -> Result<()> {
        let overview = self.tell_room(code, Input::Forget(player)).await?;
        // Delete a class with its last host: nobody would be left to delete its pupils' names.
        if overview.room().mode() == Mode::Class && !overview.room().has_host() {
            self.drop_room(code).await?;
        }
        Ok(())
    }

    pub(crate) async fn expire_players(&self) -> Result<()> {
        self.store
            .write(Owner::PlayersUnseenSince(self.served() - KEPT_UNSEEN_FOR).deletion())
            .await
    }
}
