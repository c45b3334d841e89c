//! Telling a corrected entry from a new one, when a list is saved again.

use std::collections::{BTreeMap, HashMap};

use strsim::osa_distance;

use super::{Entry, EntryId, Term, WordList};
use crate::letters::Language;
use crate::word_sets::FAMILIAR;

/// The most letters that a correction changes, adds, drops or swaps.
const MAX_SLIPS: usize = 2;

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
        let language = self.language();
        if gone.len() * self.unidentified().count() <= MAX_PAIRS_COMPARED {
            for entry in self.unidentified() {
                entry.id = place_of_respelt(entry, &gone, language).and_then(|place| gone.remove(place).id);
            }
        }

        // A meaning that several entries have, such as "fruit", does not say which one has changed.
        let (old_counts, new_counts) = (count_meanings(old), count_meanings(&self.entries));
        let is_unique = |meaning: &String| old_counts.get(meaning) == Some(&1) && new_counts.get(meaning) == Some(&1);
        let by_meaning: HashMap<String, Option<EntryId>> = gone
            .iter()
            .filter_map(|entry| Some((meaning_of(entry).filter(is_unique)?, entry.id)))
            .collect();
        for entry in self.unidentified() {
            let inherited = meaning_of(entry).and_then(|meaning| *by_meaning.get(&meaning)?);
            entry.id = Some(inherited.unwrap_or_else(&mut new_id));
        }
        self
    }

    /// Gives each entry that lacks them the picture and the recording that it had in `old`, by its id. A recording
    /// stays only with a word that has been respelt.
    pub fn with_media_of(mut self, old: &Self) -> Self {
        let mut before: HashMap<Option<EntryId>, Term> = old.terms().map(|term| (term.id, term)).collect();
        for index in 0..self.entries.len() {
            let Some(old) = before.remove(&self.entries[index].id).filter(|old| !old.extras.is_empty()) else {
                continue;
            };
            let [old_word, word] = [old.word, self.term(index).word];
            let sounds_the_same = old_word == word || slips_in_word(&old_word, &word, self.language).is_some();
            self.change_extras(index, |extras| {
                extras.picture = extras.picture.take().or(old.extras.picture);
                extras.voice = extras.voice.take().or(old.extras.voice.filter(|_| sounds_the_same));
            });
        }
        self
    }

    pub fn without_media(mut self) -> Self {
        for index in 0..self.entries.len() {
            self.change_extras(index, |extras| (extras.picture, extras.voice) = (None, None));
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

/// The one of `gone` that `entry` is the nearest respelling of.
fn place_of_respelt(entry: &Entry, gone: &[&Entry], language: Language) -> Option<usize> {
    let is_same_word = |old: &Entry| match (meaning_of(old), meaning_of(entry)) {
        (Some(old), Some(new)) => old == new || (slips(&old, &new).is_some() && !is_english(&old) && is_english(&new)),
        // `light` is no misspelling of `night`.
        _ => language != Language::ENGLISH || !is_english(&old.word),
    };
    let close = gone
        .iter()
        .enumerate()
        .filter_map(|(place, old)| Some((slips_in_word(&old.word, &entry.word, language)?, place)));
    close.filter(|&(_, place)| is_same_word(gone[place])).min().map(|(_, place)| place)
}

/// [`slips`], where another article counts as one.
fn slips_in_word(old: &str, new: &str, language: Language) -> Option<usize> {
    let [bare_old, bare_new] = [old, new].map(|word| language.without_article(word).unwrap_or(word));
    slips(old, new).or((bare_old == bare_new).then_some(1))
}

/// How many letters differ, if they are few, and no more than half.
fn slips(old: &str, new: &str) -> Option<usize> {
    let length = old.chars().count().max(new.chars().count());
    let distance = (length <= MAX_LENGTH_COMPARED).then(|| osa_distance(&old.to_lowercase(), &new.to_lowercase()));
    distance.filter(|&distance| distance <= MAX_SLIPS.min(length / 2))
}

fn is_english(text: &str) -> bool {
    text.to_lowercase().split(' ').all(|word| FAMILIAR.contains(word))
}

/// Without capitals, or an English article.
fn meaning_of(entry: &Entry) -> Option<String> {
    let meaning = entry.clue.as_deref()?;
    Some(Language::ENGLISH.without_article(meaning).unwrap_or(meaning).to_lowercase())
}

fn count_meanings(entries: &[Entry]) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for meaning in entries.iter().filter_map(meaning_of) {
        *counts.entry(meaning).or_default() += 1;
    }
    counts
}

#[test]
fn a_word_keeps_its_id_its_photo_and_its_recording_under_another_article() {
    let list = |word: &str| WordList::new("", "fr".parse().unwrap(), vec![Entry::new(word, None)]);
    let mut old = list("la trousse").with_ids(&[], || EntryId(1));
    let file = |extension| format!("{}.{extension}", "0".repeat(24)).parse().unwrap();
    old.change_extras(0, |extras| ["jpg", "wav"].map(file).into_iter().for_each(|file| extras.attach(file)));
    for word in ["une trousse", "trousse"] {
        let new = list(word).with_ids(old.entries(), || EntryId(2)).with_media_of(&old);
        assert_eq!((new.entries()[0].id, new.files().len()), (Some(EntryId(1)), 2), "{word}");
    }
}
