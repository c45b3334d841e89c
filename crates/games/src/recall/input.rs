//! From what a player typed or pressed to a move.

use super::refusals::RecallRefusal;
use super::rules::Action;
use crate::refusal::{Refusal, unknown_verb};
use crate::screen::index_typed;

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    // A person always sees their whole paper before it is handed in.
    let review = true;
    match verb {
        // So that Enter alone does the next thing, from the same box.
        "answer" if text.trim().is_empty() => Ok(Action::Next),
        "answer" => Ok(Action::Answer { text: text.to_owned(), review }),
        "choose" => Ok(Action::Choose { index: index_typed(text).ok_or(RecallRefusal::NoSuchChoice)?, review }),
        "go" => Ok(Action::Go { index: index_typed(text).ok_or(RecallRefusal::NoSuchQuestion)? }),
        "next" => Ok(Action::Next),
        "know" => Ok(Action::Know),
        "hint" => Ok(Action::Hint),
        "write" => Ok(Action::Write { text: text.to_owned(), stay: false }),
        "draft" => Ok(Action::Write { text: text.to_owned(), stay: true }),
        "pass" | "skip" => Ok(Action::Pass { review }),
        "quit" => Ok(Action::Quit),
        _ => Err(unknown_verb(verb)),
    }
}
