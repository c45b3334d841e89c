//! A pupil's sign-in: by their card, or by their PIN, which is short and so takes only a few tries.

use parlour_games::{Millis, PlayerId};
use parlour_words::{name_key, plain_keys, tidy};

use super::Classes;
use super::roster::is_same_name;
use crate::calendar::HOUR;
use crate::error::Result;
use crate::ids::{self, CARD_LENGTH};
use crate::model::{Class, Pupil};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::{classes, pin_tries, players, pupils};

/// A name has this many wrong tries at once, and one is forgiven every so often. A year of guessing, day and night,
/// then finds about one PIN in 34. The pupil's card goes on working meanwhile.
const WRONG_TRIES: i64 = 8;
const FORGIVEN_AFTER: Millis = 3 * HOUR;

/// What came of a PIN that was not refused as wrong.
pub enum PinCheck {
    Right(Pupil),
    /// Too many wrong PINs have been tried, so this one was not looked at.
    Locked,
}

/// The digits of a card's code, if that is what was typed.
pub fn card_code(typed: &str) -> Option<String> {
    let code = plain_keys(typed).replace([' ', '-'], "");
    (code.len() == CARD_LENGTH && code.bytes().all(|byte| byte.is_ascii_digit())).then_some(code)
}

impl Pupil {
    fn has_pin(&self, typed: &str) -> bool {
        plain_keys(typed).split_whitespace().collect::<String>() == self.pin
    }

    /// For a device to keep, as proof that the pupil has used it. It ends with their card, and signs nobody in.
    pub fn trace(&self) -> String {
        format!("{}-{}", self.id, &ids::hash(&format!("{} {}", self.card, self.pin))[..8])
    }
}

impl Classes {
    pub async fn pupil_with_card(&self, typed: &str) -> Result<Pupil> {
        let code = card_code(typed).ok_or(EngineRefusal::WrongCard)?;
        Ok(pupils::with_card(&self.store, &code).await?.ok_or(EngineRefusal::WrongCard)?)
    }

    pub async fn pupil_with_trace(&self, trace: &str) -> Result<Option<Pupil>> {
        let Some(id) = trace.split('-').next().and_then(|id| id.parse().ok()) else { return Ok(None) };
        Ok(self.players.pupil(id).await?.filter(|pupil| pupil.trace() == trace))
    }

    /// `who` is a pupil's name or id. One that the class does not have is answered as if the PIN were wrong.
    pub async fn check_pin(&self, class: &Class, who: &str, pin: &str) -> Result<PinCheck> {
        let who = tidy(who);
        let mut namesakes = pupils::of_class(&self.store, &class.code).await?;
        namesakes.retain(|pupil| is_same_name(&pupil.name, &who) || pupil.id.to_string() == who);
        if let Some(pupil) = namesakes.iter().find(|pupil| pupil.has_pin(pin)) {
            return self.check_pin_of(pupil.clone(), pin).await;
        }
        let mut had_a_try = false;
        for pupil in &namesakes {
            had_a_try |= self.spend_try(&pupil.id.to_string(), players::must_exist(pupil.id)).await?;
        }
        if namesakes.is_empty() {
            // So short a hash bounds the rows that a guesser can make.
            let nobody = format!("{} {}", class.code, &ids::hash(&name_key(&who))[..4]);
            had_a_try = self.spend_try(&nobody, classes::must_exist(&class.code)).await?;
        }
        if had_a_try {
            Err(EngineRefusal::WrongPin.into())
        } else {
            Ok(PinCheck::Locked)
        }
    }

    pub async fn check_pin_of(&self, pupil: Pupil, pin: &str) -> Result<PinCheck> {
        let who = &pupil.id.to_string();
        // The try is spent first, so that many guesses at once get no further than many in turn.
        if !self.spend_try(who, players::must_exist(pupil.id)).await? {
            return Ok(PinCheck::Locked);
        }
        if !pupil.has_pin(pin) {
            return Err(EngineRefusal::WrongPin.into());
        }
        self.store.execute(pin_tries::refund(who, self.node.now(), FORGIVEN_AFTER)).await?;
        Ok(PinCheck::Right(pupil))
    }

    /// Returns false if there was none left.
    async fn spend_try(&self, who: &str, owner_exists: Sql) -> Result<bool> {
        let spend = pin_tries::spend(who, self.node.now(), FORGIVEN_AFTER, self.limit_of_tries());
        self.store.write_if(spend, vec![owner_exists]).await
    }

    /// The latest `rested_at` that still leaves a try.
    fn limit_of_tries(&self) -> Millis {
        self.node.now() + (WRONG_TRIES - 1) * FORGIVEN_AFTER
    }

    /// The pupils, of any class, who have no try left.
    pub(super) async fn locked_pupils(&self) -> Result<Vec<PlayerId>> {
        pin_tries::beyond(&self.store, self.limit_of_tries()).await
    }
}
