//! From what a player typed or pressed to a move.

use super::rules::Action;
use crate::refusal::{Refusal, unknown_verb};

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    match verb {
        "guess" => Ok(Action::Guess { text: text.to_owned() }),
        "cheat" => Ok(Action::Cheat),
        "set" => Ok(Action::Set { word: text.to_owned() }),
        _ => Err(unknown_verb(verb)),
    }
}
