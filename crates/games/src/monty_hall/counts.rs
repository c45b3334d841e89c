//! Wins and losses by strategy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::doors::{Ending, Host};

pub(super) const TALLY_PREFIX: &str = "monty-hall.";

/// Finished games, by what the player did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = MontyHallCounts)]
pub struct Counts {
    pub stick: Record,
    pub switch: Record,
    /// Games in which a blind host showed the prize, which are in neither record.
    pub spoiled: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = MontyHallRecord)]
pub struct Record {
    pub games: u64,
    pub wins: u64,
}

impl Counts {
    /// The counts of one variant among the server's tallies. Variants never mix.
    pub fn from_tallies(tallies: &BTreeMap<String, i64>, doors: u8, host: Host) -> Self {
        let count = |ending| tallies.get(&tally_name(doors, host, ending)).map_or(0, |count| count.unsigned_abs());
        let record = |switched| {
            let wins = count(Ending::Chosen { switched, won: true });
            Record { games: wins + count(Ending::Chosen { switched, won: false }), wins }
        };
        Self { stick: record(false), switch: record(true), spoiled: count(Ending::Spoiled) }
    }

    pub(super) fn add(&mut self, ending: Ending) {
        let Ending::Chosen { switched, won } = ending else {
            self.spoiled += 1;
            return;
        };
        let record = if switched { &mut self.switch } else { &mut self.stick };
        record.games += 1;
        record.wins += u64::from(won);
    }

    /// The games in which the player got to choose.
    pub(super) fn games(&self) -> u64 {
        self.stick.games + self.switch.games
    }

    pub(super) fn wins(&self) -> u64 {
        self.stick.wins + self.switch.wins
    }
}

pub(super) fn tally_name(doors: u8, host: Host, ending: Ending) -> String {
    let host = if host == Host::Blind { "blind" } else { "knowing" };
    let ending = match ending {
        Ending::Chosen { switched: true, won: true } => "switch.won",
        Ending::Chosen { switched: true, won: false } => "switch.lost",
        Ending::Chosen { switched: false, won: true } => "stick.won",
        Ending::Chosen { switched: false, won: false } => "stick.lost",
        Ending::Spoiled => "spoiled",
    };
    format!("{TALLY_PREFIX}{doors}.{host}.{ending}")
}

impl Record {
    pub fn losses(&self) -> u64 {
        self.games - self.wins
    }

    pub fn rate(&self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    /// The 95% Wilson score interval, which stays honest for few games and for rates near 0 or 1.
    pub fn interval(&self) -> Option<(f64, f64)> {
        const Z: f64 = 1.959_964;
        let rate = self.rate()?;
        let games = self.games as f64;
        let centre = rate + Z * Z / (2.0 * games);
        let spread = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        let low = (centre - spread) / scale;
        let high = (centre + spread) / scale;
        Some((low.max(0.0), high.min(1.0)))
    }
}

/// How the records grew: every game at first, then ever sparser, so that its size stays small.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = MontyHallCurves)]
pub(super) struct Curves {
    pub(super) counts: Counts,
    pub(super) stick: Vec<Record>,
    pub(super) switch: Vec<Record>,
}

impl Curves {
    pub(super) fn add(&mut self, ending: Ending) {
        self.counts.add(ending);
        for (curve, record) in [(&mut self.stick, self.counts.stick), (&mut self.switch, self.counts.switch)] {
            // A new point each time that the games have grown by an eighth.
            let drawn = curve.last().map_or(0, |last| last.games);
            if record.games > drawn + drawn / 8 {
                curve.push(record);
            }
        }
    }
}
