//! Why the engine did not do what it was asked.

use parlour_games::Refusal;

use crate::refusals::EngineRefusal;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The request was at fault, and nothing changed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The database failed. The cause is for the operator, and holds no player's data.
    #[error("{0}")]
    Database(String),
    /// SQLite finds its file damaged.
    #[error("{0}")]
    Corrupt(String),
    #[error("The server's disk is full, so nothing can be saved.")]
    DiskFull,
    /// The database has reached the size that the operator allows.
    #[error("The server has reached its limit on storage.")]
    StorageFull,
    #[error("The caller has stored too much lately.")]
    OverBudget,
    #[error("Making this takes the server's password.")]
    PasswordRequired,
    #[error("Making this takes an invitation.")]
    InvitationRequired,
    /// A queue is full.
    #[error("The server is too busy.")]
    Busy,
}

impl Error {
    /// The code of a refusal.
    pub fn code(&self) -> Option<&'static str> {
        if let Self::Refused(refusal) = self { Some(refusal.code) } else { None }
    }

    pub(crate) fn timed_out() -> Self {
        Self::Database("the database did not answer in time".to_owned())
    }

    /// Whether it is a refusal with the same code as `reason`.
    pub(crate) fn is(&self, reason: EngineRefusal) -> bool {
        self.code() == Some(Refusal::from(reason).code)
    }
}

/// `None` for a refusal, such as for what is missing or damaged. A failure of the database is no answer, and stays an error.
pub fn unless_refused<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(Error::Refused(_)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl From<EngineRefusal> for Error {
    fn from(reason: EngineRefusal) -> Self {
        Self::Refused(reason.into())
    }
}

impl From<parlour_words::BadName> for Error {
    fn from(fault: parlour_words::BadName) -> Self {
        Self::Refused(fault.into())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Database(error.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Database(format!("data cannot be stored ({})", describe(&error)))
    }
}

/// For the log. serde's own message would quote the data, which may be a secret.
pub(crate) fn describe(error: &serde_json::Error) -> String {
    format!("{:?} error at column {}", error.classify(), error.column())
}
