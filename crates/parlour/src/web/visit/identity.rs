//! Who the visitor is, and whom they act as.

use parlour_engine::{Bearer, Players, Pupil, Standing, Stay};
use parlour_games::{PlayerId, RoomCode};

use crate::http::{Agent, MAX_COOKIE_AGE, PLAYER_COOKIE, Result};
use crate::web::refusals::PageRefusal;

use super::Visit;

impl Visit {
    /// The visitor's player, made now if this is their first game.
    pub(crate) async fn identify(&mut self) -> Result<PlayerId> {
        if let Some(player) = self.player {
            return Ok(player);
        }
        let (player, token) = self.create_player(None).await?;
        self.caller.become_player(
            Bearer { player: player.id, standing: Standing::Guest, is_invited: false, expires_at: None },
            &token,
        );
        self.set_cookie(PLAYER_COOKIE, token);
        Ok(player.id)
    }

    /// Makes sure that all the requests that follow are one player's, and stores nothing. A page with a form needs
    /// that: a form's key belongs to a player, and a lost answer to it must not lose them what it made.
    pub(in crate::web) fn expect_return(&mut self) {
        let has_promise = self.cookie(PLAYER_COOKIE).is_some_and(|token| Players::is_promised(&token));
        if self.player.is_none() && !has_promise && self.agent != Agent::Robot {
            self.set_cookie(PLAYER_COOKIE, Players::promise_token());
        }
    }

    /// Goes on as another player, whom the engine has said that this one's device may play as.
    pub(in crate::web) fn act_as(&mut self, pupil: PlayerId) {
        self.caller.player = Some(pupil);
    }

    /// The class's pupil who is signed in on this device, if one is.
    pub(in crate::web) async fn pupil(&self) -> Result<Option<Pupil>> {
        let Some(pupil) = &self.caller.pupil else { return Ok(None) };
        Ok(self.engine().players.pupil(pupil.bearer.player).await?)
    }

    /// For a page that is a teacher's, or that would make the visitor one.
    pub(in crate::web) fn check_no_pupil_is_signed_in(&self) -> Result<()> {
        if self.caller.pupil.is_some() {
            Err(PageRefusal::PupilIsSignedIn.into())
        } else {
            Ok(())
        }
    }

    /// A sign-in that is to end soon also ends when the browser is closed.
    pub(in crate::web) fn keep_token(&mut self, name: &'static str, token: String, stay: Stay) {
        self.add_cookie(name, token, (stay == Stay::SignedIn).then_some(MAX_COOKIE_AGE));
    }

    /// Ends the token in the cookie `name`, if there is one.
    pub(in crate::web) async fn end_token(&mut self, name: &'static str) -> Result<()> {
        if let Some(token) = self.cookie(name) {
            self.engine().players.end_token(&token).await?;
            self.clear_cookie(name);
        }
        Ok(())
    }

    /// Goes on as the signed-in pupil, and gives them, if the room is a lesson of their class.
    pub(in crate::web) async fn enter_room(&mut self, code: &RoomCode) -> Result<Option<Pupil>> {
        let Some(pupil) = self.pupil().await? else { return Ok(None) };
        if !self.engine().classes.is_lesson_for(code, &pupil, self.player).await? {
            return Ok(None);
        }
        self.act_as(pupil.id);
        Ok(Some(pupil))
    }

    /// The name that the visitor last played under, to fill in a form.
    pub(in crate::web) async fn last_name(&self) -> Result<String> {
        let Some(player) = self.player else { return Ok(String::new()) };
        Ok(self.engine().players.player(player).await?.name.unwrap_or_default())
    }
}
