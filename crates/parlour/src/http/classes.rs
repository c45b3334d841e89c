//! What the pages and the API do alike for classes and devices.

use parlour_engine::{KeyState, OwnClass, PinCheck, Pupil, SavedList};
use parlour_games::PlayerId;
use parlour_messages::message;

use super::caller::Caller;
use super::failure::{HttpRefusal, Result};
use super::limits::Budget;

/// The pupil whose PIN was right.
pub(crate) fn unless_locked(check: PinCheck) -> Result<Pupil> {
    match check {
        PinCheck::Right(pupil) => Ok(pupil),
        PinCheck::Locked => Err(HttpRefusal::TooManyWrongPins.into()),
    }
}

impl Caller {
    /// A wrong card counts against the caller's address. A scan also names its pupil's id, which makes it far too long
    /// to guess, so that goes through however many wrong cards have come.
    pub(crate) async fn pupil_with_card(&self, code: &str, scanned_id: Option<PlayerId>) -> Result<Pupil> {
        let budget = Budget::WrongCards(self.account.crowd());
        let outcome = self.engine().classes.pupil_with_card(code).await;
        match outcome {
            Ok(pupil) if Some(pupil.id) == scanned_id => return Ok(pupil),
            Ok(_) => self.app.limits.check(budget)?,
            Err(_) => self.app.limits.spend(budget)?,
        }
        Ok(outcome?)
    }

    /// A class must not hang on one token, so a teacher who has no key is given one with it.
    pub(crate) async fn first_key(&self) -> Result<Option<String>> {
        let teacher = self.require_player()?;
        if self.engine().players.key_state(teacher).await? != KeyState::Missing {
            return Ok(None);
        }
        Ok(Some(self.engine().players.new_key(teacher).await?))
    }

    /// Ends every token of the caller but the one that they came with.
    pub(crate) async fn sign_others_out(&self) -> Result<()> {
        Ok(self
            .engine()
            .players
            .sign_others_out(self.require_player()?, self.require_token()?)
            .await?)
    }

    /// All that the caller teaches or has taught.
    pub(crate) async fn own_classes(&self) -> Result<Vec<OwnClass>> {
        let Some(player) = self.player else { return Ok(Vec::new()) };
        Ok(self.engine().classes.classes_of(player).await?)
    }

    /// Without those that are archived.
    pub(crate) async fn current_classes(&self) -> Result<Vec<OwnClass>> {
        Ok(self.own_classes().await?.into_iter().filter(|class| !class.is_archived()).collect())
    }

    /// Saves the class's weakest words as a list of the caller's.
    pub(crate) async fn list_to_revise(&self, class: &OwnClass) -> Result<SavedList> {
        let name = self.say(&message!(
            "class-revision-list",
            class = &class.name,
            date = parlour_games::date_in_full(self.engine().node.today_in(class))
        ));
        let words = self.engine().marks.words_to_revise(class, &name).await?;
        Ok(self.engine().library.find_or_create_list(&self.known_actor()?, words).await?)
    }
}
