//! Why Relay refuses a move or a list.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum RelayRefusal into Refusal {
        NoSuchChoice => (Blame::Rules, "no_such_choice", "relay-refused-no-such-choice"),
        TooSoon => (Blame::Rules, "too_soon", "relay-refused-too-soon"),
NotBegun => (Blame::Rules, "not_started", "relay-refused-not-begun"),
        Begun => (Blame::Rules, "round_in_progress", "relay-refused-begun"),
        TooFewWords { count: usize } => (Blame::Rules, "no_words", "relay-refused-too-few-words"),
    }
}
