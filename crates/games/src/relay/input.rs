//! From what a player typed or pressed to a move.

use super::refusals::RelayRefusal;
use super::rules::Action;
use crate::refusal::{Refusal, unknown_verb};
use crate::screen::index_typed;

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    match verb {
        "choose" if text.trim().is_empty() => Ok(Action::Ready),
        "choose" => Ok(Action::Choose { index: index_typed(text).ok_or(RelayRefusal::NoSuchChoice)? }),
        "pass" => Ok(Action::Pass),
        "ready" => Ok(Action::Ready),
        "shuffle" => Ok(Action::Shuffle),
        _ => Err(unknown_verb(verb)),
    }
}
