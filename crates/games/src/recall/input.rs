//! From what a player typed or pressed to a move.

use super::rules::Action;
use crate::refusal::{Refusal, unknown_verb};

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    match verb {
        // So that Enter alone does the next thing, from the same box.
        "answer" if text.trim().is_empty() => Ok(Action::Next),
        "answer" => Ok(Action::Answer { text: text.to_owned() }),
        "next" => Ok(Action::Next),
        "hint" => Ok(Action::Hint),
        "pass" => Ok(Action::Pass),
        "quit" => Ok(Action::Quit),
        _ => Err(unknown_verb(verb)),
    }
}
