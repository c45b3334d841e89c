//! One game, from the first pick to the last. People and the simulator both play by this.

use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::primitives::Random;

/// The numbers of doors that a game can have.
pub const DOORS: RangeInclusive<u8> = 3..=100;

/// How the host chooses the doors to open. A `knowing` one never shows the prize, and a `blind` one may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Host {
    #[default]
    Knowing,
    Blind,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Doors {
    pub(super) prize: u8,
    pub(super) first: u8,
    /// The one other door that the host left shut.
    pub(super) other: u8,
    /// The final pick.
    pub(super) last: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Chosen {
        switched: bool,
        won: bool,
    },
    /// A blind host opened the prize's door.
    Spoiled,
}

impl Doors {
    pub(super) fn after_pick(count: u8, host: Host, first: u8, random: &mut Random) -> Self {
        let prize = random.random_range(0..count);
        let any_other = (first + random.random_range(1..count)) % count;
        let other = if host == Host::Knowing && prize != first { prize } else { any_other };
        Self { prize, first, other, last: None }
    }

    pub(super) fn is_shut(&self, door: u8) -> bool {
        door == self.first || door == self.other
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        if !self.is_shut(self.prize) {
            return Some(Ending::Spoiled);
        }
        self.last
            .map(|last| Ending::Chosen { switched: last != self.first, won: last == self.prize })
    }
}

/// The chances of winning with each strategy, in games where the prize was not shown.
#[derive(Clone, Copy)]
pub(super) struct Theory {
    pub(super) stick: f64,
    pub(super) switch: f64,
}

impl Host {
    pub(super) fn theory(self, doors: u8) -> Theory {
        let stick = if self == Self::Blind { 0.5 } else { 1.0 / f64::from(doors) };
        Theory { stick, switch: 1.0 - stick }
    }
}
