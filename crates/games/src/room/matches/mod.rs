//! A match: a playlist of rounds that follow each other by themselves, with points for placing.

mod awards;
mod flow;
mod playlist;
mod points;
mod ready;
mod table;
mod view;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use awards::Award;
pub use playlist::MatchRound;
pub(super) use playlist::{MatchOrder, Proposal};
pub use ready::ReadyMatch;
pub use view::{MatchStanding, MatchView, Upcoming};

use super::clock::Clock;
use crate::ids::{Seat, Team};
use crate::primitives::Millis;
use playlist::Leg;
use points::Scorecard;
use table::Table;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Match {
    /// The id opens the page of the podium, so it stays secret until the match is over.
    id: String,
    playlist: Vec<Leg>,
    /// From the end of one round to the start of the next.
    break_seconds: u16,
    /// How many rounds have been dealt, or passed over.
    dealt: usize,
    stage: Stage,
    /// Times the stage, unless that is a round, which has a clock of its own.
    clock: Clock,
    is_over: bool,
    seats: BTreeMap<Seat, Scorecard>,
    teams: BTreeMap<Team, Scorecard>,
    /// Once it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    podium: Option<Table>,
}

/// What a match is showing. The first four repeat for each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Intro,
    Play,
    Reveal,
    Standings,
    Podium,
}

impl Match {
    fn begin(&mut self, stage: Stage, now: Millis) {
        self.stage = stage;
        self.clock = Clock::started(now);
    }

    /// When a stage of the break ends, unless it is paused.
    fn stage_ends(&self) -> Option<Millis> {
        let tenths_of_break = match self.stage {
            Stage::Reveal => 4,
            Stage::Standings | Stage::Intro => 3,
            Stage::Play | Stage::Podium => return None,
        };
        self.clock.time_of(Millis::from(self.break_seconds) * 100 * tenths_of_break)
    }

    /// The stage that follows without a round being dealt or finished.
    fn next_stage(&self) -> Option<Stage> {
        match self.stage {
            Stage::Reveal if self.is_over => Some(Stage::Podium),
            Stage::Reveal => Some(Stage::Standings),
            Stage::Standings => Some(Stage::Intro),
            Stage::Intro | Stage::Play | Stage::Podium => None,
        }
    }

    /// Goes through the stages whose time is up, and returns whether there were any.
    fn catch_up(&mut self, now: Millis) -> bool {
        let before = self.stage;
        while let Some(end) = self.stage_ends().filter(|&end| end <= now)
            && let Some(stage) = self.next_stage()
        {
            self.begin(stage, end);
        }
        self.stage != before
    }

    fn is_in_break(&self) -> bool {
        !matches!(self.stage, Stage::Play | Stage::Podium)
    }

    /// `number` counts from 1.
    fn counts_double(&self, number: usize) -> bool {
        number > 1 && number == self.playlist.len()
    }
}
