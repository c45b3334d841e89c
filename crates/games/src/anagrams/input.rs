//! From what a player typed or pressed to a move.

use super::rules::Action;
use crate::refusal::{Refusal, unknown_verb};

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    match verb {
        "guess" => Ok(Action::Guess { word: text.to_owned() }),
        "shuffle" => Ok(Action::Shuffle),
        "pass" => Ok(Action::Pass),
        "quit" => Ok(Action::Quit),
        _ => Err(unknown_verb(verb)),
    }
}
