//! Whether a player knows a word, and when to ask for it next.

use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::civil::Date;

use rs_fsrs::{Parameters, Rating};
use serde::Deserialize;

use super::Evidence;

/// Its default weights, which aim to ask for a word when nine in ten would still recall it.
static FSRS: LazyLock<Parameters> = LazyLock::new(|| Parameters { maximum_interval: 365, ..Parameters::default() });

const THOUSAND: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Memory {
    pub last: Evidence,
    pub last_day: Date,
    pub due: Date,
    /// On how many different days it has been recalled since its last miss or lapse.
    pub(crate) days_recalled: u32,
    /// Whether it has been missed, and not recalled since.
    pub is_missed: bool,
    /// When FSRS last heard of it.
    pub(crate) tested_day: Date,
    /// FSRS's two figures, in thousandths.
    pub(crate) stability: i64,
    pub(crate) difficulty: i64,
}

impl Memory {
    /// Recalled on two different days, with no miss or lapse since.
    pub fn is_known(&self) -> bool {
        self.days_recalled >= 2
    }

    /// The chance that it would be recalled on `day`.
    pub(crate) fn chance(&self, day: Date) -> f64 {
        Parameters::forgetting_curve(f64::from((day - self.tested_day).get_days().max(0)), self.stability())
    }

    fn stability(&self) -> f64 {
        self.stability.max(1) as f64 / THOUSAND
    }

    /// The memory after one more piece of evidence. A word that was not recalled is due at once.
    pub(crate) fn after(before: Option<&Self>, evidence: Evidence, today: Date) -> Self {
        let Some(before) = before else { return Self::first(evidence, today) };
        let mut memory = Self { last: evidence, last_day: today, ..before.clone() };
        let is_new_day = today > before.tested_day;
        match evidence {
            Evidence::Missed => {
                // Further misses on one day say no more about the memory.
                if is_new_day || !before.is_missed {
                    memory.test(Rating::Again, today);
                }
                memory.days_recalled = 0;
                memory.is_missed = true;
                memory.due = today;
            }
            Evidence::Recalled if is_new_day || before.is_missed => {
                memory.test(Rating::Good, today);
                memory.days_recalled += 1;
                memory.is_missed = false;
            }

            // The word was met today, and this is the first time that it has been asked for.
            Evidence::Recalled if before.days_recalled == 0 => return Self::first(evidence, today),
            // These say nothing about whether the word would have come by itself.
            Evidence::Recalled | Evidence::Right | Evidence::Helped | Evidence::Solved => {}
        }
        memory
    }

    /// For a word that did not come from its meaning until there was help. Whatever recall it had is lost.
    pub(crate) fn lapse(&mut self, today: Date) {
        if self.days_recalled > 0 {
            self.test(Rating::Again, today);
            self.days_recalled = 0;
            self.due = today;
        }
    }

    /// Of two sums of one pupil's history with a word: the later if that is a miss, and otherwise the better.
    pub(crate) fn or_better(self, other: Self) -> Self {
        let (earlier, later) = if self.last_day <= other.last_day { (self, other) } else { (other, self) };
        if later.is_missed || later.days_recalled >= earlier.days_recalled {
            later
        } else {
            earlier
        }
    }

    /// For a word that has been answered in practice, which asks for it once a day at most.
    pub(crate) fn rest_until_tomorrow(&mut self, today: Date) {
        self.due = self.due.max(today.saturating_add(1.day()));
    }

    fn first(evidence: Evidence, today: Date) -> Self {
        let rating = match evidence {
            Evidence::Recalled => Rating::Good,
            Evidence::Right | Evidence::Helped | Evidence::Solved => Rating::Hard,
            Evidence::Missed => Rating::Again,
        };
        let mut memory = Self {
            last: evidence,
            last_day: today,
            due: today,
            days_recalled: u32::from(evidence == Evidence::Recalled),
            is_missed: evidence == Evidence::Missed,
            tested_day: today,
            stability: 0,
            difficulty: 0,
        };
        memory.schedule(FSRS.init_stability(rating), FSRS.init_difficulty(rating), today);
        if evidence != Evidence::Recalled {
            memory.due = today;
        }
        memory
    }

    fn test(&mut self, rating: Rating, today: Date) {
        let difficulty = self.difficulty as f64 / THOUSAND;
        let chance = self.chance(today);
        let stability = match rating {
            Rating::Again => FSRS.next_forget_stability(difficulty, self.stability(), chance).min(self.stability()),
            _ => FSRS.next_recall_stability(difficulty, self.stability(), chance, rating),
        };
        self.schedule(stability, FSRS.next_difficulty(difficulty, rating), today);
    }

    fn schedule(&mut self, stability: f64, difficulty: f64, today: Date) {
        self.stability = (stability * THOUSAND).round() as i64;
        self.difficulty = (difficulty * THOUSAND).round() as i64;
        self.tested_day = today;
        self.due = today.saturating_add((FSRS.next_interval(stability, 0) as i64).days());
    }
}

#[cfg(test)]
mod tests {
    use Evidence::{Helped, Missed, Recalled};

    use super::*;

    fn day(number: i64) -> Date {
        jiff::civil::date(2027, 1, 1) + number.days()
    }

    fn after(history: &[(Evidence, i64)]) -> Memory {
        let step =
            |memory: Option<Memory>, &(evidence, number)| Some(Memory::after(memory.as_ref(), evidence, day(number)));
        history.iter().fold(None, step).unwrap()
    }

    /// The figures are those of ts-fsrs 4.3.1, with `enable_short_term` and `enable_fuzz` off.
    #[test]
    fn stability_and_difficulty_are_those_of_the_reference_implementation() {
        let histories: [&[(Evidence, i64, f64, f64)]; 3] = [
            &[
                (Recalled, 0, 3.126, 5.315),
                (Recalled, 3, 11.388, 5.267),
                (Recalled, 14, 36.394, 5.221),
                (Recalled, 50, 105.187, 5.175),
                (Missed, 140, 6.175, 7.211),
                (Recalled, 142, 9.702, 7.119),
                (Recalled, 150, 22.498, 7.030),
            ],
            &[
                (Missed, 0, 0.407, 7.210),
                (Recalled, 1, 2.605, 7.118),
                (Missed, 3, 0.909, 9.109),
                (Missed, 4, 0.432, 10.0),
                (Recalled, 6, 1.411, 9.843),
                (Recalled, 30, 7.785, 9.689),
            ],
            &[(Helped, 0, 1.183, 6.509), (Recalled, 2, 5.903, 6.433), (Recalled, 9, 19.636, 6.359)],
        ];
        for history in histories {
            let mut before = None;
            for &(evidence, number, stability, difficulty) in history {
                let memory = before.insert(Memory::after(before.as_ref(), evidence, day(number)));
                let is_close = |ours: i64, theirs: f64| (ours as f64 / THOUSAND / theirs - 1.0).abs() < 0.003;
                assert!(is_close(memory.stability, stability) && is_close(memory.difficulty, difficulty), "{memory:?}");
                let interval = if evidence == Recalled { stability.round() as i64 } else { 0 };
                assert_eq!(memory.due, day(number + interval));
            }
        }
    }

    #[test]
    fn a_word_is_known_once_it_is_recalled_on_two_days_with_no_miss_since() {
        for (history, is_known) in [
            (&[(Recalled, 0), (Recalled, 1)][..], true),
            (&[(Recalled, 0), (Recalled, 0)], false),
            (&[(Helped, 0), (Recalled, 0), (Recalled, 1), (Helped, 2)], true),
            (&[(Helped, 0), (Helped, 1), (Recalled, 2)], false),
            (&[(Recalled, 0), (Recalled, 1), (Missed, 1)], false),
            (&[(Missed, 0), (Recalled, 0), (Recalled, 1)], true),
            (&[(Missed, 0), (Recalled, 1), (Recalled, 5)], true),
        ] {
            assert_eq!(after(history).is_known(), is_known, "{history:?}");
        }
    }
}
