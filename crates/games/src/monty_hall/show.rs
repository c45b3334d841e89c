//! The game show: one set of doors for the whole room.
//!
//! If everybody kept a first pick of their own, the host would have no door left to open. So the first picks are a
//! vote, and then each player sticks with the room's door or switches. That keeps the odds of the real game.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::doors::{Doors, Host};
use super::refusals::MontyHallRefusal;
use crate::ids::Seat;
use crate::primitives::{Millis, Random};

pub(super) const DOOR_COUNT: u8 = 3;
pub(super) const POINTS_FOR_PRIZE: i64 = 2;
pub(super) const POINTS_FOR_HUNCH: i64 = 1;
const REVEAL_TIME: Millis = 6000;
const MIN_TIME_TO_CHOOSE: Millis = 5000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Show {
    pub(super) games: usize,
    /// From 1.
    pub(super) number: usize,
    pub(super) step: Step,
    /// Each seat's first pick.
    pub(super) hunches: BTreeMap<Seat, u8>,
    pub(super) choices: BTreeMap<Seat, u8>,
    /// Set once the room has its door.
    pub(super) doors: Option<Doors>,
    time_to_choose: Option<Millis>,
    pub(super) step_ends: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Picking,
    Choosing,
    Revealed,
}

impl Show {
    /// The round's `seconds` are shared out among the steps.
    pub(super) fn new(games: usize, seconds: Option<i64>, now: Millis) -> Self {
        let time_to_choose = seconds.map(|seconds| (seconds * 1000 / (2 * games as i64)).max(MIN_TIME_TO_CHOOSE));
        Self {
            games,
            number: 1,
            step: Step::Picking,
            hunches: BTreeMap::new(),
            choices: BTreeMap::new(),
            doors: None,
            time_to_choose,
            step_ends: time_to_choose.map(|time| now + time),
        }
    }

    /// Who stands at which door now.
    pub(super) fn picks(&self) -> &BTreeMap<Seat, u8> {
        if self.step == Step::Picking { &self.hunches } else { &self.choices }
    }

    pub(super) fn waits_for(&self, seat: Seat) -> bool {
        self.step != Step::Revealed && !self.picks().contains_key(&seat)
    }

    /// A player may change their mind until the step ends.
    pub(super) fn pick(&mut self, seat: Seat, door: u8) -> Result<(), MontyHallRefusal> {
        match (self.step, self.doors) {
            (Step::Picking, _) => self.hunches.insert(seat, door),
            (Step::Choosing, Some(doors)) if doors.is_shut(door) => self.choices.insert(seat, door),
            _ => return Err(MontyHallRefusal::DoorIsOpen),
        };
        Ok(())
    }

    pub(super) fn go_on(&mut self, now: Millis, random: &mut Random) {
        self.step_ends = self.time_to_choose.map(|time| now + time);
        match self.step {
            Step::Picking => {
                self.doors = Some(Doors::after_pick(DOOR_COUNT, Host::Knowing, self.most_picked(random), random));
                self.step = Step::Choosing;
            }
            Step::Choosing => {
                self.step = Step::Revealed;
                self.step_ends = Some(now + REVEAL_TIME);
            }
            Step::Revealed => {
                self.number += 1;
                self.step = Step::Picking;
                self.hunches.clear();
                self.choices.clear();
                self.doors = None;
            }
        }
    }

    fn most_picked(&self, random: &mut Random) -> u8 {
        let votes = |door: &u8| self.hunches.values().filter(|&hunch| hunch == door).count();
        let most = (0..DOOR_COUNT).map(|door| votes(&door)).max();
        let favourites: Vec<u8> = (0..DOOR_COUNT).filter(|door| Some(votes(door)) == most).collect();
        favourites.choose(random).copied().unwrap_or(0)
    }
}
