//! How a class did on each word, and how far one pupil has got.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use parlour_games::{Placing, PlayerId};
use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use crate::engine::Engine;
use crate::error::Result;
use crate::homework::Homework;
use crate::tables::placings::{self, Row};

/// How a class did on each word.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Report {
    /// In alphabetical order.
    pub pupils: Vec<String>,
    /// The most missed first.
    pub words: Vec<ReportRow>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ReportRow {
    pub word: String,
    pub missed: u32,
    pub tries: u32,
    /// For each pupil, how often they solved the word and how often they were set it.
    #[schema(value_type = Vec<Vec<u32>>)]
    pub by_pupil: Vec<[u32; 2]>,
}

/// How far one pupil has got with a homework.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct HomeworkProgress {
    /// How many different words they have played to the end.
    pub done: usize,
    /// How many of those they have solved.
    pub solved: usize,
    /// How many of the list's words the game can use.
    pub of: usize,
    pub finished: bool,
}

impl Engine {
    /// For the host of a class.
    pub async fn class_report(&self, player: PlayerId, code: &str) -> Result<Report> {
        self.as_host(player, code).await?;
        Ok(Report::new(placings::of_report(&self.store, code).await?))
    }

    /// For the teacher who set it, or whoever has the report's key.
    pub async fn homework_report(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<Report> {
        self.check_is_teacher(player, id, key).await?;
        Ok(Report::new(placings::of_report(&self.store, id).await?))
    }

    /// How many different words a pupil has been set in a homework, and how many of those they have solved.
    pub async fn homework_progress(&self, pupil: PlayerId, id: &str) -> Result<(usize, usize)> {
        let words = Report::new(placings::of_pupil(&self.store, pupil, id).await?).words;
        let solved = words.iter().filter(|word| word.missed < word.tries).count();
        Ok((words.len(), solved))
    }

    #[doc(hidden)]
    pub async fn progress(&self, pupil: PlayerId, homework: &Homework) -> Result<HomeworkProgress> {
        let (done, solved) = self.homework_progress(pupil, &homework.id).await?;
        let of = homework.word_count();
        Ok(HomeworkProgress { done, solved, of, finished: done >= of })
    }
}

/// One pupil's results on one word.
#[derive(Clone, Copy, Default)]
struct Attempts {
    solved: u32,
    tries: u32,
}

impl Report {
    fn new(placings: Vec<(Row, Placing)>) -> Self {
        let mut names = HashMap::new();
        let mut by_word: BTreeMap<String, HashMap<PlayerId, Attempts>> = BTreeMap::new();
        for (row, placing) in placings {
            names.insert(row.player, placing.name);
            for record in placing.summary.words {
                let attempts = by_word.entry(record.word).or_default().entry(row.player).or_default();
                attempts.solved += u32::from(record.solved);
                attempts.tries += 1;
            }
        }

        let (players, pupils): (Vec<PlayerId>, Vec<String>) = in_order_and_distinct(names).into_iter().unzip();
        let mut words: Vec<ReportRow> = by_word
            .into_iter()
            .map(|(word, attempts)| ReportRow::new(word, &attempts, &players))
            .collect();
        words.sort_by_key(|word| (Reverse(word.missed), word.tries));
        Self { pupils, words }
    }
}

impl ReportRow {
    fn new(word: String, attempts: &HashMap<PlayerId, Attempts>, pupils: &[PlayerId]) -> Self {
        let by_pupil = pupils.iter().map(|pupil| attempts.get(pupil).copied().unwrap_or_default());
        Self {
            word,
            missed: attempts.values().map(|attempts| attempts.tries - attempts.solved).sum(),
            tries: attempts.values().map(|attempts| attempts.tries).sum(),
            by_pupil: by_pupil.map(|attempts| [attempts.solved, attempts.tries]).collect(),
        }
    }
}

/// The pupils in alphabetical order. A second Ada becomes `Ada (2)`.
fn in_order_and_distinct(names: HashMap<PlayerId, String>) -> Vec<(PlayerId, String)> {
    let mut pupils: Vec<(PlayerId, String)> = names.into_iter().collect();
    pupils.sort_unstable();
    Language::UNDETERMINED.sort(&mut pupils, |(_, name)| name);
    let mut times_seen: HashMap<String, u32> = HashMap::new();
    for (_, name) in &mut pupils {
        let count = times_seen.entry(name.to_lowercase()).or_default();
        *count += 1;
        if *count > 1 {
            *name += &format!(" ({count})");
        }
    }
    pupils
}
