//! Why a request changed nothing.

use parlour_messages::{Message, refusals};
use parlour_words::BadName;

/// A stable code for programs and a sentence for people. A refused command saves nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub blame: Blame,
    pub code: &'static str,
    pub message: Box<Message>,
}

/// What kind of thing was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The request makes no sense, whoever sends it and whenever.
    Input,
    /// Somebody else could have done it.
    Permission,
    /// The request names something that does not exist.
    Missing,
    /// The rules do not allow it now.
    Rules,
}

impl Refusal {
    /// For the tables that `refusals!` makes.
    pub fn new(blame: Blame, code: &'static str, message: Message) -> Self {
        Self { blame, code, message: message.into() }
    }

    pub fn not_host() -> Self {
        CommonRefusal::NotHost.into()
    }
}

refusals! {
    /// The refusals that a room and any game can give.
    pub(crate) enum CommonRefusal into Refusal {
        NotHost => (Blame::Permission, "not_host", "refused-not-host"),
        NotSeated => (Blame::Permission, "not_seated", "refused-not-seated"),
        NotForSoloGames => (Blame::Rules, "solo_game", "refused-solo-game"),
        YourGameIsOver => (Blame::Rules, "game_over", "refused-your-game-is-over"),
        NoTurnToSkip => (Blame::Rules, "no_turns", "refused-no-turns"),
        UnknownVerb { verb: String } => (Blame::Input, "unknown_command", "refused-unknown-verb"),
        Unreadable { what: Message, cause: String } => (Blame::Input, "bad_action", "refused-unreadable"),
        UnreadableDaily => (Blame::Rules, "no_daily", "refused-unreadable-daily"),
        BadName { fault: Message } => (Blame::Input, "bad_name", "refused-name"),
        RudeName { fault: Message } => (Blame::Input, "rude_name", "refused-name"),
    }
}

impl From<BadName> for Refusal {
    fn from(name: BadName) -> Self {
        let fault = name.message();
        if name == BadName::Rude {
            CommonRefusal::RudeName { fault }
        } else {
            CommonRefusal::BadName { fault }
        }
        .into()
    }
}

pub(crate) fn unknown_verb(verb: &str) -> Refusal {
    CommonRefusal::UnknownVerb { verb: quote(verb) }.into()
}

/// A user's text, made short and harmless enough to repeat in a message.
pub(crate) fn quote(text: &str) -> String {
    parlour_words::tidy_start(text, 40)
}
