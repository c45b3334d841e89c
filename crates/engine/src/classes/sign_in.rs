//! A pupil's sign-in, and slowing down whoever guesses at a PIN.

use parlour_games::{Millis, PlayerId};
use parlour_words::plain_keys;

use crate::engine::Engine;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::classes::Class;
use crate::tables::pupils::{self, ClassPupil};

const HOUR: Millis = 60 * 60_000;
/// A pupil has this many wrong tries at once, and one is forgiven every so often. A year of guessing, day and night,
/// then finds about one PIN in 34. The count is the pupil's own, so nobody else is held up.
const WRONG_TRIES: i64 = 8;
const FORGIVEN_AFTER: Millis = 3 * HOUR;
/// A double lesson.
const LESSON: Millis = 2 * HOUR;

/// How long a sign-in lasts.
#[derive(Clone, Copy, PartialEq)]
pub enum Stay {
    SignedIn,
    ForThisLesson,
}

pub enum SignIn {
    Token(String),
    /// Too many wrong PINs have been tried, so this one was not looked at.
    Locked,
}

impl Engine {
    /// The latest `rested_at` that still leaves a try.
    fn limit_of_tries(&self) -> Millis {
        self.now() + (WRONG_TRIES - 1) * FORGIVEN_AFTER
    }

    pub(super) fn is_locked(&self, pupil: &ClassPupil) -> bool {
        pupil.rested_at > self.limit_of_tries()
    }

    #[doc(hidden)]
    pub async fn sign_pupil_in(&self, class: &Class, id: PlayerId, pin: &str, stay: Stay) -> Result<SignIn> {
        let pupil = self.pupil_of(class, id).await?;
        // The try is spent first, so that many guesses at once get no further than many in turn.
        if !self
            .store
            .execute(pupils::spend_try(id, self.now(), FORGIVEN_AFTER, self.limit_of_tries()))
            .await?
        {
            return Ok(SignIn::Locked);
        }
        if plain_keys(pin).split_whitespace().collect::<String>() != pupil.pin {
            return Err(EngineRefusal::WrongPin.into());
        }
        self.store.execute(pupils::refund_try(id, self.now(), FORGIVEN_AFTER)).await?;
        let expires_at = (stay == Stay::ForThisLesson).then(|| self.now() + LESSON);
        Ok(SignIn::Token(self.new_token(id, expires_at).await?))
    }
}
