//! Why a request changed nothing.

use parlour_words::BadName;

/// A stable code for programs and a sentence for people. A refused command saves nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    pub blame: Blame,
    pub code: &'static str,
    pub message: String,
}

/// What kind of thing was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The request makes no sense, whoever sends it and whenever.
    Input,
    /// Somebody else could have done it.
    Permission,
    /// It names something that does not exist.
    Missing,
    /// The rules do not allow it now.
    Rules,
}

impl Refusal {
    pub fn invalid(code: &'static str, message: impl Into<String>) -> Self {
        Self { blame: Blame::Input, code, message: message.into() }
    }

    pub fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self { blame: Blame::Permission, code, message: message.into() }
    }

    pub fn missing(code: &'static str, message: impl Into<String>) -> Self {
        Self { blame: Blame::Missing, code, message: message.into() }
    }

    pub fn rule(code: &'static str, message: impl Into<String>) -> Self {
        Self { blame: Blame::Rules, code, message: message.into() }
    }

    pub(crate) fn unknown_verb(verb: &str) -> Self {
        Self::invalid("unknown_command", format!("This game has no command “{}”.", quote(verb)))
    }

    pub fn not_host() -> Self {
        Self::forbidden("not_host", "Only the host can do that.")
    }

    pub(crate) fn not_seated() -> Self {
        Self::forbidden("not_seated", "You are watching, not playing. Join the room first.")
    }
}

impl From<BadName> for Refusal {
    fn from(fault: BadName) -> Self {
        Self::invalid(if fault == BadName::Rude { "rude_name" } else { "bad_name" }, fault.to_string())
    }
}

/// A user's text, made short and harmless enough to repeat in a message.
pub(crate) fn quote(text: &str) -> String {
    parlour_words::tidy(&text.chars().take(40).collect::<String>())
}
