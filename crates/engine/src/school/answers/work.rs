//! One pupil's work in one lesson or homework. Reports, the markbook and the pupil's own pages all count it here.

use std::collections::{HashMap, HashSet};

use parlour_games::{Millis, Question, Verdict};
use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, Judged};
use super::opening::Opening;
use crate::tables::answers::{Place, Row};

/// How one pupil has done on one word.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// By [`Evidence`].
    counts: [u32; 5],
    /// In homework, the first try. In a lesson, the worst since the word was last recalled.
    pub state: Evidence,
    /// Whether it is a miss for which its test gives half a mark.
    pub earns_half: bool,
}

/// Of one pupil's words, or of one word's pupils.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// `tries` and `misses` count every time that a word was asked.
    pub tries: u32,
    pub misses: u32,
    /// The rest count each cell once.
    pub marked: u32,
    /// Solved at some time, in any way.
    pub done: u32,
    /// At the first try.
    pub right: u32,
    /// Each is among the right too.
    pub recalled: u32,
    /// Solved after a hint or a mistake.
    pub helped: u32,
    pub missed: u32,
    /// Those of a test's misses that earn half a mark.
    pub half: u32,
}

/// One pupil's mark in a test.
#[derive(Clone, Copy, Default)]
pub(crate) struct TestResult {
    pub(crate) right: u32,
    /// How many other words earn half a mark.
    pub(crate) half: u32,
}

impl TestResult {
    /// A mark that was typed in, which is counted in halves, stands in place of any answers.
    pub(crate) fn of(totals: &Totals, typed_in: Option<u32>) -> Self {
        match typed_in {
            Some(halves) => Self { right: halves / 2, half: halves % 2 },
            None => Self { right: totals.right, half: totals.half },
        }
    }

    pub(crate) fn points(self) -> f64 {
        f64::from(self.right) + f64::from(self.half) / 2.0
    }
}

#[derive(Default)]
pub(crate) struct Work<'a> {
    /// By word, each with its latest row.
    pub(crate) cells: HashMap<&'a str, (&'a Row, Cell)>,
    /// The words that have been asked already, so that homework's next try at one is not the first.
    asked: HashSet<&'a str>,
    /// For each round that the pupil had a part in, whether they solved anything.
    pub(crate) rounds: HashMap<i64, bool>,
    /// When a word was last solved for the first time.
    pub(crate) advanced_at: Millis,
    pub(crate) tried_at: Millis,
    /// Whether an older format counted some words as helped, which may or may not have been right at the first try.
    has_older_help: bool,
}

impl Cell {
    const EMPTY: Self = Self { counts: [0; 5], state: Evidence::Solved, earns_half: false };

    /// Of a test's question that was never reached.
    pub(crate) fn blank() -> Self {
        let mut cell = Self { state: Evidence::Missed, ..Self::EMPTY };
        cell.counts[Evidence::Missed as usize] = 1;
        cell
    }

    /// What it earns in a test.
    pub(crate) fn points(&self) -> f64 {
        TestResult { right: self.times_right(), half: self.earns_half.into() }.points()
    }

    fn count(&self, evidence: Evidence) -> u32 {
        self.counts[evidence as usize]
    }

    pub(crate) fn times_right(&self) -> u32 {
        self.times_recalled() + self.count(Evidence::Right)
    }

    pub fn times_recalled(&self) -> u32 {
        self.count(Evidence::Recalled)
    }

    /// Solved and not recalled, which is what the API calls helped.
    pub fn times_helped(&self) -> u32 {
        self.count(Evidence::Right) + self.count(Evidence::Helped)
    }

    pub(crate) fn times_missed(&self) -> u32 {
        self.count(Evidence::Missed)
    }

    pub fn times_solved(&self) -> u32 {
        self.tries() - self.times_missed()
    }

    pub fn tries(&self) -> u32 {
        self.counts.iter().sum()
    }

    fn settle(&mut self, evidence: Evidence, place: Place) {
        self.state = match (self.state, evidence) {
            (_, new) if place == Place::Test => new,
            (Evidence::Solved, new) => new,
            (old, Evidence::Solved) => old,
            (first, _) if place == Place::Homework => first,
            (_, Evidence::Recalled) | (Evidence::Recalled, Evidence::Right) => Evidence::Recalled,
            // Being right just after seeing the answer undoes no miss.
            (old, new) => old.max(new),
        };
    }
}

impl Totals {
    pub(crate) fn add(&mut self, cell: &Cell) {
        let is = |states: &[Evidence]| u32::from(states.contains(&cell.state));
        self.tries += cell.tries();
        self.misses += cell.times_missed();
        self.marked += 1;
        self.done += u32::from(cell.times_solved() > 0);
        self.right += is(&[Evidence::Recalled, Evidence::Right]);
        self.recalled += is(&[Evidence::Recalled]);
        self.helped += is(&[Evidence::Helped]);
        self.missed += is(&[Evidence::Missed]);
        self.half += u32::from(cell.earns_half);
    }

    /// The cells that say something. A word that was only copied does not.
    pub fn judged(&self) -> u32 {
        self.right + self.helped + self.missed
    }
}

impl<'a> Work<'a> {
    /// `history` is that of one report, the earliest first.
    pub(crate) fn of(history: &'a [Judged]) -> Self {
        let mut work = Self::default();
        history.iter().for_each(|judged| work.add(judged));
        work
    }

    pub(crate) fn add(&mut self, Judged { row, evidence, opening }: &'a Judged) {
        if row.verdict == Some(Verdict::Shown) {
            return;
        }
        self.tried_at = row.at;
        if let Some(verdict) = row.verdict {
            *self.rounds.entry(row.round).or_default() |= matches!(verdict, Verdict::Right | Verdict::OtherWord);
        }
        // A step up the ladder uses up no try.
        if row.question == Some(Question::Rung) && row.verdict == Some(Verdict::Right) {
            return;
        }
        let is_second_try = !self.asked.insert(&row.word) && row.place == Place::Homework;
        let mut counts = [0; 5];
        let state = match (opening, *evidence) {
            (&Some(Opening::Marks { recalled, helped, solved, missed, state, .. }), _) => {
                counts = [recalled, 0, helped, missed, solved];
                self.has_older_help |= state == Evidence::Helped;
                state
            }
            (_, Some(evidence)) => {
                let evidence = if is_second_try { evidence.max(Evidence::Helped) } else { evidence };
                counts[evidence as usize] = 1;
                evidence
            }
            (_, None) => return,
        };

        let (latest, cell) = self.cells.entry(&row.word).or_insert((row, Cell::EMPTY));
        let was_done = cell.times_solved() > 0;
        *latest = row;
        cell.counts = std::array::from_fn(|index| cell.counts[index] + counts[index]);
        cell.settle(state, row.place);
        cell.earns_half = row.earns_half;
        if !was_done && cell.times_solved() > 0 {
            self.advanced_at = row.at;
        }
    }

    /// Whether the number that were right at the first try says anything.
    pub(crate) fn is_marked(&self) -> bool {
        let totals = self.totals();
        totals.right > 0 || (totals.judged() > 0 && !self.has_older_help)
    }

    pub(crate) fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.cells.values().for_each(|(_, cell)| totals.add(cell));
        totals
    }
}
