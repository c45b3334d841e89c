//! Telling a corrected entry from a new one, when a list is saved again.

use std::collections::{BTreeMap, HashMap};

use similar::{Algorithm, capture_diff_slices, get_diff_ratio};

use super::{Entry, EntryId, WordList};

/// How alike two spellings of one word are at least, from 0 to 1. `chevel` and `cheval` have 0.83.
const MIN_LIKENESS: f32 = 0.7;
/// Beyond so many pairs of old and new entries the list has been replaced, and spellings are not compared.
const MAX_PAIRS_COMPARED: usize = 2500;
/// Comparing takes the square of the length.
const MAX_LENGTH_COMPARED: usize = 60;

impl WordList {
    /// Gives each entry the id that it had in `old`, or else a new one.
    pub fn with_ids(mut self, old: &[Entry], mut new_id: impl FnMut() -> EntryId) -> Self {
        let mut by_word: HashMap<&str, &Entry> = old.iter().map(|entry| (entry.word.as_str(), entry)).collect();
        for entry in &mut self.entries {
            entry.id = by_word.remove(entry.word.as_str()).and_then(|same| same.id);
        }
        let mut gone = Vec::from_iter(old.iter().filter(|entry| by_word.contains_key(entry.word.as_str())));
        let is_small_change = gone.len() * self.unidentified().count() <= MAX_PAIRS_COMPARED;
        if is_small_change {
            for entry in self.unidentified() {
                entry.id = place_of_respelt(entry, &gone).and_then(|place| gone.remove(place).id);
            }
        }

        // A meaning that several entries have, such as "fruit", does not say which one has changed.
        let (old_counts, new_counts) = (count_meanings(old), count_meanings(&self.entries));
        let is_unique = |clue: &String| old_counts.get(clue) == Some(&1) && new_counts.get(clue) == Some(&1);
        let by_meaning: HashMap<&String, Option<EntryId>> = gone
            .iter()
            .filter_map(|entry| Some((entry.clue.as_ref().filter(|clue| is_unique(clue))?, entry.id)))
            .collect();
        for entry in self.unidentified() {
            let inherited = entry.clue.as_ref().and_then(|clue| *by_meaning.get(clue)?);
            entry.id = Some(inherited.unwrap_or_else(&mut new_id));
        }
        self
    }

    pub fn without_ids(mut self) -> Self {
        self.entries.iter_mut().for_each(|entry| entry.id = None);
        self
    }

    /// The list with each entry that `corrected` has too, by its id, as it is there.
    pub fn corrected_by(&self, corrected: &Self) -> Self {
        let places: HashMap<Option<EntryId>, usize> = corrected.entries.iter().map(|entry| entry.id).zip(0..).collect();
        let mut entries = Vec::new();
        let mut details = BTreeMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let (source, index) = places.get(&entry.id).map_or((self, index), |&place| (corrected, place));
            entries.push(source.entries[index].clone());
            details.insert(source.entries[index].word.clone(), source.details(index));
        }
        Self::new(&self.name, corrected.language, entries)
            .with_details(details)
            .with_articles(self.articles)
    }

    fn unidentified(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.entries.iter_mut().filter(|entry| entry.id.is_none())
    }
}

/// The one of `gone` that is spelled most like `entry`, if that is close and the meanings agree.
fn place_of_respelt(entry: &Entry, gone: &[&Entry]) -> Option<usize> {
    let agrees = |old: &Entry| match (&old.clue, &entry.clue) {
        (Some(old), Some(new)) => likeness(old, new) >= MIN_LIKENESS,
        _ => true,
    };
    let candidates = gone.iter().enumerate().map(|(place, old)| (place, likeness(&old.word, &entry.word)));
    let close = candidates.filter(|&(place, likeness)| likeness >= MIN_LIKENESS && agrees(gone[place]));
    close.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(place, _)| place)
}

fn likeness(a: &str, b: &str) -> f32 {
    let start = |text: &str| text.to_lowercase().chars().take(MAX_LENGTH_COMPARED).collect::<Vec<char>>();
    let (a, b) = (start(a), start(b));
    get_diff_ratio(&capture_diff_slices(Algorithm::Myers, &a, &b), a.len(), b.len())
}

fn count_meanings(entries: &[Entry]) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for clue in entries.iter().filter_map(|entry| entry.clue.clone()) {
        *counts.entry(clue).or_default() += 1;
    }
    counts
}
