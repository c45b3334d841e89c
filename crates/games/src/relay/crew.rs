//! The two to four people who answer together. Players know them as a team, but a team of the room can be several.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::game::{by_team, split};
use crate::ids::{Seat, Team};
use crate::primitives::{Millis, Random};

pub(super) const MAX_IN_A_CREW: usize = 4;
const BEST_SIZE: usize = 3;
/// As many as there are teams' names, and lanes that read well on a wall.
const USUAL_MAX_CREWS: usize = 8;
/// A word that was missed comes back after so many others.
const WORDS_BEFORE_RETURN: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Crew {
    /// Whose name and shape it has.
    pub(super) emblem: Team,
    pub(super) seats: Vec<Seat>,
    /// In steps from the start.
    pub(super) place: usize,
    pub(super) word: usize,
    pub(super) queue: VecDeque<usize>,
    /// The words that each seat can choose from.
    pub(super) hands: BTreeMap<Seat, Vec<usize>>,
    /// How often those have changed.
    pub(super) deals: usize,
    pub(super) dealt_at: Millis,
    /// Those who sat on an answer, and are dealt none until they say that they are back.
    pub(super) resting: BTreeSet<Seat>,
    pub(super) last: Option<Last>,
    /// Whether it is looking at the right answer, after a wrong one.
    pub(super) is_stopped: bool,
    /// Each word that it has answered, with whether that was always right.
    pub(super) answered: BTreeMap<usize, bool>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Last {
    pub(super) word: usize,
    /// `None` after a pass.
    pub(super) chosen: Option<usize>,
    pub(super) seat: Seat,
    /// How far it moved the crew.
    pub(super) steps: isize,
}

impl Crew {
    /// Goes through all `count` words before it repeats one, and asks none twice in a row.
    pub(super) fn draw_word(&mut self, count: usize, random: &mut Random) {
        if self.queue.is_empty() {
            let mut words = Vec::from_iter((0..count).filter(|&word| word != self.word || self.deals == 0));
            words.shuffle(random);
            self.queue = words.into();
        }
        let missed = std::mem::take(&mut self.is_stopped).then_some(self.word);
        self.word = self.queue.pop_front().unwrap_or_default();
        if let Some(missed) = missed {
            self.queue.retain(|&word| word != missed);
            self.queue.insert((WORDS_BEFORE_RETURN - 1).min(self.queue.len()), missed);
        }
    }
}

/// Threes where that can be done, and a race wherever there are four.
fn crew_count(people: usize) -> usize {
    let in_threes = (people + 1) / BEST_SIZE;
    in_threes
        .min(USUAL_MAX_CREWS)
        .max(people.div_ceil(MAX_IN_A_CREW))
        .max((people / 2).min(2))
}

/// Seats at the host's screen cannot keep answers from each other, so each is a crew by itself.
pub(super) fn form_crews(
    on_phones: Vec<(Seat, Option<Team>)>,
    at_screen: Vec<(Seat, Option<Team>)>,
    random: &mut Random,
) -> Vec<Crew> {
    let mut groups = Vec::from_iter(at_screen.into_iter().map(|(seat, team)| (team, vec![seat])));
    for (team, seats) in by_team(on_phones.into_iter()) {
        let count = if team.is_some() {
            seats.len().div_ceil(MAX_IN_A_CREW)
        } else {
            crew_count(seats.len())
        };
        groups.extend(split(seats, count, random).into_iter().map(|seats| (team, seats)));
    }
    let crew = |(index, (team, seats)): (usize, (Option<Team>, Vec<Seat>))| new_crew(index, team, seats);
    groups.into_iter().enumerate().map(crew).collect()
}

pub(super) fn new_crew(index: usize, team: Option<Team>, seats: Vec<Seat>) -> Crew {
    Crew { emblem: team.unwrap_or((index % USUAL_MAX_CREWS) as Team), seats, ..Crew::default() }
}

#[test]
fn every_crew_has_two_to_four() {
    for people in 2..=300 {
        let count = crew_count(people);
        assert!(people / count >= 2 && people.div_ceil(count) <= MAX_IN_A_CREW, "{people}");
        assert!(count <= USUAL_MAX_CREWS || people > USUAL_MAX_CREWS * MAX_IN_A_CREW, "{people}");
    }
}
