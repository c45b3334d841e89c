//! From what a player typed or pressed to a move.

use super::refusals::OneClueRefusal;
use super::rules::Action;
use crate::refusal::{Refusal, unknown_verb};
use crate::screen::index_typed;

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    let index = || index_typed(text).ok_or(OneClueRefusal::NoSuchClue);
    let owned = || text.to_owned();
    match verb {
        "say" if text.trim().is_empty() => Ok(Action::Next),
        "say" => Ok(Action::Say { text: owned() }),
        "clue" => Ok(Action::Clue { text: owned() }),
        "guess" => Ok(Action::Guess { text: owned() }),
        "pass" => Ok(Action::Pass),
        "strike" => Ok(Action::Strike { index: index()? }),
        "restore" => Ok(Action::Restore { index: index()? }),
        "next" => Ok(Action::Next),
        _ => Err(unknown_verb(verb)),
    }
}
