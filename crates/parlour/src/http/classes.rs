//! What the pages and the API do alike for classes and devices.

use axum::http::HeaderMap;
use parlour_engine::{Class, OwnClass, SavedList, SignIn, Stay};
use parlour_games::PlayerId;
use parlour_messages::message;

use super::caller::Caller;
use super::failure::{HttpRefusal, Result};
use super::headers::{PLAYER_COOKIE, bearer_token, cookie};

impl Caller {
    /// A token of the pupil's.
    pub(crate) async fn sign_pupil_in(&self, class: &Class, id: PlayerId, pin: &str, stay: Stay) -> Result<String> {
        match self.engine().sign_pupil_in(class, id, pin, stay).await? {
            SignIn::Token(token) => Ok(token),
            SignIn::Locked => Err(HttpRefusal::TooManyWrongPins.into()),
        }
    }

    /// Ends every token of the caller but the one in `headers`.
    pub(crate) async fn sign_others_out(&self, headers: &HeaderMap) -> Result<()> {
        let token = bearer_token(headers).map(str::to_owned).or_else(|| cookie(headers, PLAYER_COOKIE));
        let player = self.require_player()?;
        Ok(self.engine().sign_others_out(player, &token.ok_or(HttpRefusal::NoToken)?).await?)
    }

    /// Saves the class's weakest words as a list of the caller's.
    pub(crate) async fn list_to_revise(&self, class: &OwnClass) -> Result<SavedList> {
        let name = self.say(&message!("class-revision-list", class = &class.name, date = self.engine().date()));
        let words = self.engine().words_to_revise(class, &name).await?;
        Ok(self.engine().create_list(self.require_player()?, words).await?)
    }
}
