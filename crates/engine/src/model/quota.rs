//! What an actor may add to the database.

use crate::error::Result;

/// What somebody is about to store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Addition {
    /// A step in something that has begun, such as a move.
    Step,
    /// Something new, such as a player, a round or a score.
    New,
    /// A party, or a lesson of a class that exists.
    Room,
    /// Something lasting that other people can be sent to: a list, a homework, a class or a lesson for guests.
    Published,
    /// A photo or a recording.
    File,
}

/// A front end knows who is calling and keeps their budget. The engine knows what each call stores.
pub trait Quota: Send + Sync {
    fn admit(&self, addition: Addition) -> Result<()>;

    /// By an estimate that errs on the high side.
    fn charge(&self, bytes: u64);
}
