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

impl Totals {
    fn share_recalled(&self) -> f64 {
        f64::from(self.recalled) / f64::from(self.marked.max(1))
    }

    /// A third missed, or less than half as much recalled as is `usual`.
    fn is_weak(&self, usual: f64) -> bool {
        self.missed * 3 >= self.marked || self.share_recalled() < usual / 2.0
    }

    /// Sorts the weakest first.
    fn weakness(&self) -> (Reverse<u32>, u32, Reverse<u32>) {
        let per_thousand = |count: u32| count * 1000 / self.marked.max(1);
        (Reverse(per_thousand(self.missed)), per_thousand(self.recalled), Reverse(self.missed))
    }
}

impl ReportTable {
    fn share_recalled(&self) -> f64 {
        let sum = |count: fn(&Totals) -> u32| self.pupils.iter().map(|pupil| count(&pupil.totals)).sum();
        Totals { recalled: sum(|totals| totals.recalled), marked: sum(|totals| totals.marked), ..Totals::default() }
            .share_recalled()
    }

    pub fn put_weakest_words_first(&mut self) {
        self.words.sort_by_key(|word| word.totals.weakness());
    }

    /// The weakest first.
    pub fn struggling(&self) -> Vec<&Pupil> {
        let usual = self.share_recalled();
        let is_weak = |pupil: &&Pupil| pupil.totals.marked >= MIN_WORDS_TO_JUDGE && pupil.totals.is_weak(usual);
        let mut pupils: Vec<&Pupil> = self.pupils.iter().filter(is_weak).collect();
        pupils.sort_by_key(|pupil| pupil.totals.weakness());
        pupils
    }

    /// The weakest first.
    pub fn weak_words(&self) -> Vec<&Word> {
        // A room's words were played in different games, and some games cannot show recall.
        let usual = if self.words_set.is_some() { self.share_recalled() } else { 0.0 };
        let mut words: Vec<&Word> = self.words.iter().filter(|word| word.totals.is_weak(usual)).collect();
        words.sort_by_key(|word| word.totals.weakness());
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
