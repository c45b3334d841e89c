//! Who is struggling, and which words need teaching again.

use std::cmp::Reverse;
use std::collections::HashSet;

use parlour_words::{Entry, WordList};

use super::table::ReportTable;
use crate::tables::report_pupils::Pupil;
use crate::tables::report_words::Word;
use crate::tables::totals::Totals;

/// So few words say nothing about a pupil yet.
const MIN_WORDS_TO_JUDGE: u32 = 3;
/// A list of more would not get taught.
const MAX_WEAK_WORDS_IN_LIST: usize = 100;

/// What a pupil or a word is judged by.
struct Tally {
    recalled: u32,
    missed: u32,
    of: u32,
}

impl Tally {
    fn share_recalled(&self) -> f64 {
        f64::from(self.recalled) / f64::from(self.of.max(1))
    }

    /// A third missed, or less than half as much recalled as is `usual`.
    fn is_weak(&self, usual: f64) -> bool {
        self.of > 0 && (self.missed * 3 >= self.of || self.share_recalled() < usual / 2.0)
    }

    /// Sorts the weakest first.
    fn weakness(&self) -> (Reverse<u32>, u32, Reverse<u32>) {
        let per_thousand = |count: u32| count * 1000 / self.of.max(1);
        (Reverse(per_thousand(self.missed)), per_thousand(self.recalled), Reverse(self.missed))
    }
}

impl ReportTable {
    /// A word that was only copied says nothing, unless the report has no better successes, as in format 1.
    fn tallier(&self) -> impl Fn(&Totals) -> Tally + use<> {
        let has_evidence = self.pupils.iter().any(|pupil| pupil.totals.recalled + pupil.totals.helped > 0);
        move |&Totals { recalled, helped, missed, marked, .. }| Tally {
            recalled,
            missed,
            of: if has_evidence { recalled + helped + missed } else { marked },
        }
    }

    fn share_recalled(&self) -> f64 {
        let tally = self.tallier();
        let recalled = self.pupils.iter().map(|pupil| pupil.totals.recalled).sum();
        let of = self.pupils.iter().map(|pupil| tally(&pupil.totals).of).sum();
        Tally { recalled, missed: 0, of }.share_recalled()
    }

    pub fn put_weakest_words_first(&mut self) {
        let tally = self.tallier();
        self.words.sort_by_key(|word| tally(&word.totals).weakness());
    }

    /// The weakest first.
    pub fn struggling(&self) -> Vec<&Pupil> {
        let tally = self.tallier();
        let usual = self.share_recalled();
        let is_weak = |tally: Tally| tally.of >= MIN_WORDS_TO_JUDGE && tally.is_weak(usual);
        let mut pupils: Vec<&Pupil> = self.pupils.iter().filter(|pupil| is_weak(tally(&pupil.totals))).collect();
        pupils.sort_by_key(|pupil| tally(&pupil.totals).weakness());
        pupils
    }

    /// The weakest first.
    pub fn weak_words(&self) -> Vec<&Word> {
        let tally = self.tallier();
        // A room's words were played in different games, and some games cannot show recall.
        let usual = if self.words_set.is_some() { self.share_recalled() } else { 0.0 };
        let mut words: Vec<&Word> = self.words.iter().filter(|word| tally(&word.totals).is_weak(usual)).collect();
        words.sort_by_key(|word| tally(&word.totals).weakness());
        words
    }

    /// The weak words in the language of the weakest. Those that are in `source` keep their answers and notes.
    pub fn weak_list(&self, name: &str, source: Option<&WordList>) -> Option<WordList> {
        let language_of = |word: &Word| word.language.or(source.map(WordList::language)).unwrap_or_default();
        let mut words = self.weak_words();
        let language = language_of(words.first()?);
        words.retain(|word| language_of(word) == language);
        words.truncate(MAX_WEAK_WORDS_IN_LIST);

        let texts: HashSet<&str> = words.iter().map(|word| word.word.as_str()).collect();
        let source = source.filter(|source| source.language() == language);
        let from_source = source.map(|source| source.only(|entry| texts.contains(entry.word.as_str())));
        let is_in_source =
            |word: &Word| from_source.iter().flat_map(WordList::entries).any(|entry| entry.word == word.word);
        let others = words.iter().filter(|word| !is_in_source(word));
        let others = others.map(|word| Entry { word: word.word.clone(), clue: word.meaning.clone() });
        let others = WordList::new("", language, others.collect());
        Some(WordList::joined(from_source.into_iter().chain([others]).collect()).named(name))
    }
}
