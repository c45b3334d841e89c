//! From what a player typed or pressed to a move.

use parlour_messages::message;
use parlour_words::plain_keys;
use serde_json::Value;

use super::refusals::MontyHallRefusal;
use super::rules::Action;
use crate::json::decode;
use crate::refusal::{Refusal, unknown_verb};

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    let text = plain_keys(text.trim());
    let as_in_api = || Value::from(text.replace(' ', "_"));
    // People count doors from 1, and the API from 0.
    let door = || {
        text.parse::<i64>()
            .map(|number| number.saturating_sub(1))
            .map_err(|_| MontyHallRefusal::NotANumber)
    };
    match verb {
        "pick" => Ok(Action::Pick { door: door()? }),
        "hunch" => Ok(Action::Hunch { door: door()? }),
        "vote" => Ok(Action::Vote { choice: decode(message!("unreadable-vote"), &as_in_api())? }),
        "ask" => Ok(Action::Ask { poll: decode(message!("unreadable-poll"), &as_in_api())? }),
        "show" => Ok(Action::Show),
        "reset" => Ok(Action::Reset),
        "simulate" => Ok(Action::Simulate),
        _ => Err(unknown_verb(verb)),
    }
}
