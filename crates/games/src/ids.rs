//! How things are named. Each kind of id has a type, so that one cannot be passed for another.

use std::fmt::{self, Display, Formatter};
use std::num::ParseIntError;
use std::ops::Deref;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// A place in a room, from 0. Games know seats and never players.
pub type Seat = u16;
/// One of a room's teams, from 0.
pub type Team = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub i64);

/// The server itself. It plays the games that belong to no player, and holds everyone's tallies.
pub const NOBODY: PlayerId = PlayerId(0);
/// Stands for the player of a seat that has no device.
pub const LOCAL_PLAYER: PlayerId = PlayerId(-2);

impl Display for PlayerId {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for PlayerId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// Any text makes one, since only the database knows whether it names something.
macro_rules! text_ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub String);

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.to_owned())
            }
        }

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl Display for $name {
            fn fmt(&self, out: &mut Formatter) -> fmt::Result {
                self.0.fmt(out)
            }
        }
    )*};
}

text_ids!(RoomCode, ClassCode, CourseId, HomeworkId, ListId);

/// Several lists' ids with this between them name all their words as one list.
const BETWEEN_UNITS: &str = ".";

impl ListId {
    pub fn of_units<'a>(units: impl IntoIterator<Item = &'a Self>) -> Self {
        Self(Vec::from_iter(units.into_iter().map(|unit| &**unit)).join(BETWEEN_UNITS))
    }

    /// The lists that it names, which is one as a rule.
    pub fn units(&self) -> Vec<Self> {
        self.split(BETWEEN_UNITS).map(Self::from).collect()
    }
}

/// An id that cannot spell anything. Each character holds a little over four bits.
pub fn random_id(length: usize, random: &mut impl Rng) -> String {
    // No vowels, and none of the letters and digits that make rude abbreviations.
    const ALPHABET: &[u8] = b"bdghjmnpqrvwxz26789";
    (0..length)
        .map(|_| char::from(ALPHABET[random.random_range(0..ALPHABET.len())]))
        .collect()
}
