//! A report's pupils and words with their totals. The marks between them are read a few at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use parlour_games::PlayerId;
use parlour_words::Language;

use crate::engine::Engine;
use crate::error::Result;
use crate::homework::Homework;
use crate::tables::marks::{self, Cell};
use crate::tables::report_pupils::{self, Pupil};
use crate::tables::report_words::{self, Word};

pub const WORDS_PER_PAGE: usize = marks::MAX_WORDS_PER_QUERY;
pub const PUPILS_PER_PAGE: usize = marks::MAX_PUPILS_PER_QUERY;

pub struct ReportTable {
    engine: Engine,
    id: String,
    /// In alphabetical order.
    pub pupils: Vec<Pupil>,
    /// The most missed first.
    pub words: Vec<Word>,
    /// For a homework, how many words finish it.
    pub words_set: Option<usize>,
}

impl ReportTable {
    pub(super) async fn read(engine: &Engine, id: &str) -> Result<Self> {
        let pupils = in_order_and_distinct(report_pupils::of_report(&engine.store, id).await?);
        let mut words = report_words::of_report(&engine.store, id).await?;
        words.sort_by(|a, b| {
            let key = |word: &Word| (Reverse(word.totals.misses), word.totals.tries);
            key(a).cmp(&key(b)).then_with(|| a.word.cmp(&b.word))
        });
        Ok(Self { engine: engine.clone(), id: id.to_owned(), pupils, words, words_set: None })
    }

    /// With what only the homework knows: its length, and the meanings of words that were stored without them.
    pub fn of_homework(mut self, homework: &Homework) -> Self {
        self.words_set = Some(homework.words_set().len());
        let entries = homework.words.entries().iter();
        let meanings: HashMap<&str, &Option<String>> =
            entries.map(|entry| (entry.word.as_str(), &entry.clue)).collect();
        for word in self.words.iter_mut().filter(|word| word.language.is_none()) {
            word.meaning = meanings.get(word.word.as_str()).and_then(|&meaning| meaning.clone());
            word.language = Some(homework.words.language());
        }
        self
    }

    /// Every pupil's mark for one word.
    pub async fn row(&self, word: &Word) -> Result<Vec<Option<Cell>>> {
        let cells = marks::of_word(&self.engine.store, &self.id, &word.word).await?;
        let mut by_pupil: HashMap<PlayerId, Cell> = cells.into_iter().map(|cell| (cell.player, cell)).collect();
        Ok(self.pupils.iter().map(|pupil| by_pupil.remove(&pupil.player)).collect())
    }

    /// A row for each of up to [`WORDS_PER_PAGE`] words, with the marks of up to [`PUPILS_PER_PAGE`] pupils.
    pub async fn page(&self, words: &[Word], pupils: &[Pupil]) -> Result<Vec<Vec<Option<Cell>>>> {
        let texts: Vec<&str> = words.iter().map(|word| word.word.as_str()).collect();
        let players: Vec<PlayerId> = pupils.iter().map(|pupil| pupil.player).collect();
        let cells = marks::of_page(&self.engine.store, &self.id, &texts, &players).await?;
        let by_place: HashMap<(&str, PlayerId), &Cell> =
            cells.iter().map(|cell| ((cell.word.as_str(), cell.player), cell)).collect();
        let row =
            |&word: &&str| players.iter().map(|&player| by_place.get(&(word, player)).copied().cloned()).collect();
        Ok(texts.iter().map(row).collect())
    }

    /// The names of those who took turns on a device, and so may have seen each other's answers.
    pub fn sharing_devices(&self) -> Vec<Vec<&str>> {
        let mut by_device: BTreeMap<PlayerId, Vec<&str>> = BTreeMap::new();
        for pupil in &self.pupils {
            by_device.entry(pupil.device).or_default().push(&pupil.name);
        }
        by_device.into_values().filter(|names| names.len() > 1).collect()
    }

    pub fn has_finished(&self, pupil: &Pupil) -> bool {
        self.words_set.is_some_and(|count| pupil.totals.done as usize >= count)
    }
}

/// The pupils in alphabetical order. A second Ada becomes `Ada (2)`.
fn in_order_and_distinct(mut pupils: Vec<Pupil>) -> Vec<Pupil> {
    pupils.sort_unstable_by_key(|pupil| pupil.player);
    Language::UNDETERMINED.sort(&mut pupils, |pupil| &pupil.name);
    let mut times_seen: HashMap<String, u32> = HashMap::new();
    for Pupil { name, .. } in &mut pupils {
        let count = times_seen.entry(name.to_lowercase()).or_default();
        *count += 1;
        if *count > 1 {
            *name += &format!(" ({count})");
        }
    }
    pupils
}
