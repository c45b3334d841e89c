//! Who is struggling, and which words need teaching again. Both go by what was right at the first try.

use std::cmp::Reverse;

use parlour_words::WordList;
use serde::Serialize;
use utoipa::ToSchema;

use super::table::{Mark, ReportPupil, ReportTable, ReportWord};
use crate::model::list_of;
use crate::school::answers::Totals;

/// So few words say nothing about a pupil yet.
const MIN_WORDS_TO_JUDGE: u32 = 3;
/// Anybody can have one bad round.
const MIN_EMPTY_ROUNDS: usize = 2;
/// A list of more would not get taught.
const MAX_WEAK_WORDS_IN_LIST: usize = 100;

/// Why a report names a pupil. With `struggling`, they missed a third of their words, or had less than half the class's
/// share right at the first try. With `empty_rounds`, they solved nothing in half of their rounds in a lesson. With
/// `no_answers`, they have no mark, since they did nothing or solved no word themselves. With `too_few_answers`, they
/// have answered too little to be judged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    Struggling,
    EmptyRounds,
    NoAnswers,
    TooFewAnswers,
}

impl Totals {
    fn share_right(&self) -> f64 {
        f64::from(self.right) / f64::from(self.judged().max(1))
    }

    /// Sorts the weakest first.
    fn weakness(&self) -> (Reverse<u32>, u32, Reverse<u32>) {
        let per_thousand = |count: u32| count * 1000 / self.judged().max(1);
        (Reverse(per_thousand(self.missed)), per_thousand(self.right), Reverse(self.missed))
    }
}

impl Mark {
    fn concern(self) -> Option<Concern> {
        if self.of < MIN_WORDS_TO_JUDGE {
            return Some(Concern::TooFewAnswers);
        }
        let lost = f64::from(self.of) - self.points;
        (lost * 3.0 >= f64::from(self.of)).then_some(Concern::Struggling)
    }

    fn per_thousand(self) -> u32 {
        (1000.0 * self.points / f64::from(self.of.max(1))) as u32
    }
}

impl ReportTable {
    fn usual_share_right(&self) -> f64 {
        let sum =
            |figure: fn(&Totals) -> u32| f64::from(self.pupils.iter().map(|pupil| figure(&pupil.totals)).sum::<u32>());
        sum(|totals| totals.right) / sum(Totals::judged).max(1.0)
    }

    /// A word that was only copied says nothing, unless the report has no better successes.
    fn counter(&self) -> fn(&Totals) -> u32 {
        let has_evidence = self.pupils.iter().any(|pupil| pupil.totals.right + pupil.totals.helped > 0);
        if has_evidence { Totals::judged } else { |totals| totals.marked }
    }

    pub fn put_weakest_words_first(&mut self) {
        self.words.sort_by_key(|word| word.totals.weakness());
    }

    /// For each pupil, in their order.
    pub(crate) fn concerns(&self) -> Vec<Option<Concern>> {
        let (usual, count) = (self.usual_share_right(), self.counter());
        let enough = self.words_set.map_or(MIN_WORDS_TO_JUDGE, |set| MIN_WORDS_TO_JUDGE.min(set as u32));
        let concern = |ReportPupil { totals, rounds, empty_rounds, mark, .. }: &ReportPupil| {
            if let Some(mark) = mark.filter(|mark| mark.of > 0) {
                return mark.concern();
            }
            let is_weak = totals.missed * 3 >= count(totals) || totals.share_right() < usual / 2.0;
            let has_empty_rounds =
                self.words_set.is_none() && *empty_rounds >= MIN_EMPTY_ROUNDS && empty_rounds * 2 >= *rounds;
            match totals.marked {
                0 => Some(Concern::NoAnswers),
                _ if count(totals) >= enough && is_weak => Some(Concern::Struggling),
                _ if has_empty_rounds => Some(Concern::EmptyRounds),
                _ => (count(totals) < enough).then_some(Concern::TooFewAnswers),
            }
        };
        self.pupils.iter().map(concern).collect()
    }

    /// The weakest first.
    pub fn pupils_with(&self, wanted: &[Concern]) -> Vec<(&ReportPupil, Concern)> {
        let concerned = self
            .pupils
            .iter()
            .zip(self.concerns())
            .filter_map(|(pupil, concern)| Some((pupil, concern?)));
        let mut pupils = Vec::from_iter(concerned.filter(|(_, concern)| wanted.contains(concern)));
        pupils.sort_by_key(|(pupil, _)| (pupil.mark.map(Mark::per_thousand), pupil.totals.weakness()));
        pupils
    }

    /// The weakest first. In homework, which asks everybody every word, a third is of all its pupils.
    pub fn weak_words(&self) -> Vec<&ReportWord> {
        let (usual, count) = (self.usual_share_right(), self.counter());
        let is_weak = |totals: &Totals| {
            let pupils = if self.words_set.is_some() { self.pupils.len() as u32 } else { count(totals) };
            let is_a_third = |part: u32| part > 0 && part * 3 >= pupils;
            is_a_third(totals.missed)
                || (is_a_third(totals.judged() - totals.right) && totals.share_right() < usual / 2.0)
        };
        let mut words = Vec::from_iter(self.words.iter().filter(|word| is_weak(&word.totals)));
        words.sort_by_key(|word| word.totals.weakness());
        words
    }

    /// The weak words in the language of the weakest.
    pub fn weak_list(&self, name: &str) -> Option<WordList> {
        let words = Vec::from_iter(self.weak_words().into_iter().map(|weak| &weak.word));
        let language = words.first()?.language;
        Some(list_of(
            name,
            language,
            words.into_iter().filter(|word| word.language == language).take(MAX_WEAK_WORDS_IN_LIST),
        ))
    }
}
