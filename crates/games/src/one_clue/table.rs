//! The people who play one word at a time together, and what they have said.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::game::{Deal, by_team, split};
use crate::ids::Seat;
use crate::options::Mode;
use crate::primitives::{Millis, Random};

const MIN_AT_A_TABLE: usize = 3;
const MAX_AT_A_TABLE: usize = 6;
/// Friends would rather stay together. In a class, eight make two tables of four.
const MAX_FRIENDS_AT_ONE_TABLE: usize = 8;
const MAX_PUPILS_AT_ONE_TABLE: usize = 7;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Table {
    /// In the order in which they guess.
    pub(super) seats: Vec<Seat>,
    /// The last is the one that is on.
    pub(super) turns: Vec<Turn>,
    /// Every word that it has been shown, with those whose guesser went before anybody spoke.
    pub(super) seen: Vec<usize>,
    pub(super) step: Step,
    pub(super) step_ends: Option<Millis>,
    /// Those who have nothing more to do in this step.
    pub(super) ready: BTreeSet<Seat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    #[default]
    Giving,
    Checking,
    Guessing,
    Revealing,
    Over,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    pub(super) word: usize,
    pub(super) guesser: Seat,
    pub(super) cards: Vec<Card>,
    /// `None` after a pass.
    pub(super) guess: Option<String>,
    /// Once it is over.
    pub(super) is_right: Option<bool>,
}

/// One clue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) seat: Seat,
    pub(super) text: String,
    pub(super) is_struck: bool,
    pub(super) given_at: Millis,
}

impl Table {
    pub(super) fn turn(&self) -> &Turn {
        self.turns.last().expect("a table is dealt its first word at once")
    }

    pub(super) fn turn_mut(&mut self) -> &mut Turn {
        self.turns.last_mut().expect("a table is dealt its first word at once")
    }

    pub(super) fn finished_turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.turns.iter().filter(|turn| turn.is_right.is_some())
    }

    pub(super) fn won_turns(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(|turn| turn.is_right == Some(true))
    }

    /// Whether the step is one in which this seat has a part.
    pub(super) fn has_part(&self, seat: Seat) -> bool {
        match self.step {
            Step::Giving | Step::Checking => seat != self.turn().guesser,
            Step::Guessing => seat == self.turn().guesser,
            Step::Revealing => true,
            Step::Over => false,
        }
    }
}

impl Turn {
    pub(super) fn cards_of(&self, seat: Seat) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.seat == seat)
    }

    pub(super) fn has_standing_clue_of(&self, seat: Seat) -> bool {
        self.cards_of(seat).any(|card| !card.is_struck)
    }
}

/// Who sits at each table. Teams stay apart if each is large enough, and one screen serves only one table.
pub(super) fn seat_everybody(deal: &Deal, random: &mut Random) -> Vec<Vec<Seat>> {
    let (at_screen, others): (Vec<Seat>, Vec<Seat>) =
        deal.seats.iter().partition(|seat| deal.seatings[seat].is_at_screen);
    let most = if deal.mode == Mode::Class {
        MAX_PUPILS_AT_ONE_TABLE
    } else {
        MAX_FRIENDS_AT_ONE_TABLE
    };
    let count = |seats: &[Seat]| if seats.len() <= most { 1 } else { seats.len().div_ceil(MAX_AT_A_TABLE) };
    let mut tables = |seats: Vec<Seat>| split(seats.clone(), count(&seats), random);
    if at_screen.is_empty() {
        let teams = by_team(deal.seatings.iter().map(|(&seat, seating)| (seat, seating.team)));
        let are_large = teams.values().all(|team| team.len() >= MIN_AT_A_TABLE);
        return if are_large {
            teams.into_values().flat_map(tables).collect()
        } else {
            tables(others)
        };
    }
    if deal.seats.len() <= most || others.len() < MIN_AT_A_TABLE {
        return vec![deal.seats.to_vec()];
    }
    let mut tables = tables(others);
    // Too few for a table of their own join the last, which is the smallest.
    let company = if at_screen.len() < MIN_AT_A_TABLE { tables.pop() } else { None };
    tables.push([at_screen, company.unwrap_or_default()].concat());
    tables
}
