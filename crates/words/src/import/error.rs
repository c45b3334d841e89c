//! Why nothing could be imported.

use parlour_messages::{Argument, Message, message};

/// Why nothing could be imported, in English.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ImportError {
    Empty,
    TooLarge(usize),
    UnpacksTooLarge(usize),
    TooManyEntries(usize),
    Unsupported { what: &'static str, instead: &'static str },
    Json(String),
    Workbook(String),
}

/// The same, before its language is chosen.
#[derive(Debug)]
pub enum Unreadable {
    Empty,
    TooLarge(usize),
    UnpacksTooLarge(usize),
    TooManyEntries(usize),
    Unsupported {
        what: Message,
        instead: Message,
    },
    /// The parser's own words.
    JsonSyntax(String),
    JsonShape(Message),
    /// The workbook reader's own words.
    Workbook(String),
}

fn unsupported(what: impl Into<Argument>, instead: impl Into<Argument>) -> Message {
    message!("import-unsupported", what = what.into(), instead = instead.into())
}

impl ImportError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => message!("import-empty"),
            Self::TooLarge(bytes) => message!("import-too-large", megabytes = bytes >> 20),
            Self::UnpacksTooLarge(bytes) => message!("import-unpacks-too-large", megabytes = bytes >> 20),
            Self::TooManyEntries(limit) => message!("import-too-many-entries", limit = *limit),
            Self::Unsupported { what, instead } => unsupported(*what, *instead),
            Self::Json(cause) => message!("import-bad-json", cause),
            Self::Workbook(cause) => message!("import-damaged-workbook", cause),
        }
    }
}

impl Unreadable {
    pub fn message(self) -> Message {
        match self {
            // These two hold messages, which must not pass through English.
            Self::Unsupported { what, instead } => unsupported(what, instead),
            Self::JsonShape(cause) => message!("import-bad-json", cause),
            other => ImportError::from(other).message(),
        }
    }
}

impl From<Unreadable> for ImportError {
    fn from(reason: Unreadable) -> Self {
        match reason {
            Unreadable::Empty => Self::Empty,
            Unreadable::TooLarge(bytes) => Self::TooLarge(bytes),
            Unreadable::UnpacksTooLarge(bytes) => Self::UnpacksTooLarge(bytes),
            Unreadable::TooManyEntries(limit) => Self::TooManyEntries(limit),
            Unreadable::Unsupported { what, instead } => {
                Self::Unsupported { what: what.static_english(), instead: instead.static_english() }
            }
            Unreadable::JsonSyntax(cause) => Self::Json(cause),
            Unreadable::JsonShape(cause) => Self::Json(cause.to_string()),
            Unreadable::Workbook(cause) => Self::Workbook(cause),
        }
    }
}
