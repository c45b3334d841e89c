//! Classes, their pupils and their work.

use jiff::civil::Date;
use parlour_games::{ClassCode, Millis, PlayerId, RoomCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::flag;

#[derive(Clone, Debug, Deserialize)]
pub struct Class {
    pub code: ClassCode,
    pub name: String,
    pub(crate) owner: PlayerId,
    /// `None` if it is the server's.
    pub(crate) timezone: Option<String>,
    /// The address that its cards were printed with.
    pub printed_for: Option<String>,
    /// The day on which its year ended. It then takes no work and no pupils.
    pub(crate) archived_on: Option<Date>,
    pub(crate) used_at: Millis,
}

impl Class {
    pub fn is_archived(&self) -> bool {
        self.archived_on.is_some()
    }

    /// The day at which its marks stand. Nothing opens or falls overdue once it is archived.
    pub(crate) fn marking_day(&self, today: Date) -> Date {
        self.archived_on.map_or(today, |end| end.min(today))
    }
}

/// A class's lesson, for a list of them.
#[derive(Clone, Debug, Deserialize)]
pub struct PastLesson {
    pub code: RoomCode,
    pub began_at: Millis,
    pub pupil_count: usize,
}

/// A name in the report of a lesson or a homework.
#[derive(Clone, Debug, Deserialize)]
pub struct Participant {
    /// The code of a room, or the id of a homework.
    pub report: String,
    pub player: PlayerId,
    pub name: String,
    /// The player whose browser they use.
    pub(crate) device: PlayerId,
    /// `None` until their first move.
    pub(crate) moved_at: Option<Millis>,
}

/// One try at a word.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct GivenAnswer {
    /// Their name.
    pub pupil: String,
    #[schema(value_type = i64)]
    pub pupil_id: PlayerId,
    pub word: String,
    /// What they typed. Null if they gave up, or played the word letter by letter.
    pub given: Option<String>,
    #[serde(deserialize_with = "flag")]
    pub right: bool,
    /// In milliseconds since 1970.
    pub at: Millis,
}

/// Which of a report's tries to list.
#[derive(Default)]
pub struct AnswerFilter {
    pub pupil: Option<PlayerId>,
    pub word: Option<String>,
    pub only_wrong: bool,
}
