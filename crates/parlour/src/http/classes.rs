//! What the pages and the API do alike for classes and devices.

use parlour_engine::{Class, OwnClass, SavedList, SignIn, Stay};
use parlour_games::PlayerId;
use parlour_messages::message;

use super::caller::Caller;
use super::failure::{HttpRefusal, Result};

impl Caller {
    /// A token of the pupil's.
    pub(crate) async fn sign_pupil_in(&self, class: &Class, id: PlayerId, pin: &str, stay: Stay) -> Result<String> {
        match self.engine().sign_pupil_in(class, id, pin, stay).await? {
            SignIn::Token(token) => Ok(token),
            SignIn::Locked => Err(HttpRefusal::TooManyWrongPins.into()),
        }
    }

    /// Ends every token of the caller but the one that they came with.
    pub(crate) async fn sign_others_out(&self) -> Result<()> {
        let player = self.require_player()?;
        Ok(self
            .engine()
            .sign_others_out(player, self.token.as_ref().ok_or(HttpRefusal::NoToken)?)
            .await?)
    }

    pub(crate) async fn own_classes(&self) -> Result<Vec<OwnClass>> {
        let Some(player) = self.player else { return Ok(Vec::new()) };
        Ok(self.engine().classes_of(player).await?)
    }

    /// Saves the class's weakest words as a list of the caller's.
    pub(crate) async fn list_to_revise(&self, class: &OwnClass) -> Result<SavedList> {
        let name = self.say(&message!("class-revision-list", class = &class.name, date = self.engine().date()));
        let words = self.engine().words_to_revise(class, &name).await?;
        Ok(self.engine().create_list(&self.known_actor()?, words).await?)
    }
}
