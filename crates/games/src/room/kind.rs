//! What a room is for, and the policies that follow from that.

use serde::{Deserialize, Serialize};

use crate::ids::{ClassCode, HomeworkId, RoomCode};
use crate::options::Mode;
use crate::words::Practice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    Solo,
    /// A live room whose host plays too, and is replaced if they go.
    Party,
    /// A live room whose hosts teach. They do not play, and no pupil ever takes over.
    Lesson(Roster),
    /// One pupil's game of a homework.
    Homework {
        id: HomeworkId,
        roster: Roster,
    },
    /// One player's game on their own due words.
    Practice {
        words: Practice,
        roster: Roster,
    },
}

/// Who takes part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roster {
    /// Guests, under names of their own choosing.
    Open,
    /// The pupils of the class with this code, under the names that it has for them.
    Closed(ClassCode),
}

impl From<Mode> for RoomKind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Solo => Self::Solo,
            Mode::Party => Self::Party,
            Mode::Class => Self::Lesson(Roster::Open),
        }
    }
}

impl RoomKind {
    /// What the API calls it, which also chooses its options' defaults.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Solo | Self::Homework { .. } | Self::Practice { .. } => Mode::Solo,
            Self::Party => Mode::Party,
            Self::Lesson(_) => Mode::Class,
        }
    }

    /// Whether others can join it and watch it.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Party | Self::Lesson(_))
    }

    pub fn is_party(&self) -> bool {
        *self == Self::Party
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self, Self::Lesson(_))
    }

    /// Whether it is a lesson of guests, which a link can host and which never ends.
    pub fn is_open_lesson(&self) -> bool {
        *self == Self::Lesson(Roster::Open)
    }

    /// Whether it is a lesson that only one class's pupils can join.
    pub fn is_closed_lesson(&self) -> bool {
        self.class_of_lesson().is_some()
    }

    pub fn class_of_lesson(&self) -> Option<&ClassCode> {
        self.class().filter(|_| self.is_lesson())
    }

    /// The code of the class whose lesson, homework or practice it is.
    pub fn class(&self) -> Option<&ClassCode> {
        match self {
            Self::Lesson(Roster::Closed(class))
            | Self::Homework { roster: Roster::Closed(class), .. }
            | Self::Practice { roster: Roster::Closed(class), .. } => Some(class),
            _ => None,
        }
    }

    pub fn homework(&self) -> Option<&HomeworkId> {
        if let Self::Homework { id, .. } = self { Some(id) } else { None }
    }

    /// What its answers and results are reported under, given the room's code.
    pub fn report<'a>(&'a self, code: &'a RoomCode) -> Option<&'a str> {
        if self.is_lesson() { Some(code) } else { self.homework().map(|id| &**id) }
    }

    /// Whether its words are set for its player, who can neither choose others nor drop a round.
    pub fn has_set_words(&self) -> bool {
        matches!(self, Self::Homework { .. } | Self::Practice { .. })
    }

    /// Whether its answers are logged. A guest who plays on after finishing their homework leaves none.
    pub(super) fn is_recorded(&self, is_after_homework: bool) -> bool {
        match self {
            Self::Solo | Self::Party => false,
            Self::Homework { roster: Roster::Open, .. } => !is_after_homework,
            Self::Lesson(_) | Self::Homework { .. } | Self::Practice { .. } => true,
        }
    }

    /// Whether all but its hosts see only the leaders' scores, and no score goes to a leaderboard.
    pub(super) fn keeps_scores_private(&self) -> bool {
        self.is_lesson()
    }
}
