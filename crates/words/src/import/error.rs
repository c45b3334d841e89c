//! Why nothing could be imported.

use parlour_messages::{Message, message};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ImportError {
    Empty,
    NoNames,
    TooLarge(usize),
    UnpacksTooLarge(usize),
    TooManyEntries(usize),
    TooManyFiles(usize),
    Unsupported {
        what: Message,
        instead: Message,
    },
    Json(Message),
    /// The workbook reader's own words.
    Workbook(String),
}

impl ImportError {
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => message!("import-empty"),
            Self::NoNames => message!("import-no-names"),
            Self::TooLarge(bytes) => message!("import-too-large", megabytes = bytes >> 20),
            Self::UnpacksTooLarge(bytes) => message!("import-unpacks-too-large", megabytes = bytes >> 20),
            Self::TooManyEntries(limit) => message!("import-too-many-entries", limit = *limit),
            Self::TooManyFiles(limit) => message!("import-too-many-files", limit = *limit),
            Self::Unsupported { what, instead } => {
                message!("import-unsupported", what = what.clone(), instead = instead.clone())
            }
            Self::Json(cause) => message!("import-bad-json", cause = cause.clone()),
            Self::Workbook(cause) => message!("import-damaged-workbook", cause),
        }
    }
}
