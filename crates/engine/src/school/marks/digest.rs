//! A pupil's figures for the markbook. Deriving them reads the pupil's whole log, so they are kept until that changes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_games::{HomeworkId, Millis, PlayerId};
use parlour_words::Language;
use serde::{Deserialize, Serialize};

use super::Marks;
use crate::calendar::{self, zone_name};
use crate::error::Result;
use crate::model::Class;
use crate::school::answers::{Knowledge, Totals, Work, history};
use crate::tables::answers::Place;
use crate::tables::{digests, participants};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Digest {
    languages: HashMap<Language, Vocabulary>,
    /// Of each homework that they have begun, by its id.
    pub(super) homework: HashMap<HomeworkId, Progress>,
    /// Those on which they answered anything.
    pub(super) days: BTreeSet<Date>,
}

/// A pupil's words, counted.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Vocabulary {
    pub(super) met: u32,
    pub(super) known: u32,
    pub(super) known_meanings: u32,
    /// By how much `known` changed in each week, by its Monday.
    pub(super) gains: BTreeMap<Date, i64>,
    /// How many fall due on each day.
    pub(super) due: BTreeMap<Date, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) totals: Totals,
    pub(super) is_marked: bool,
    /// When a word was last solved for the first time.
    pub(super) advanced_at: Millis,
    pub(super) tried_at: Millis,
}

impl Digest {
    /// Their words in these languages, or with `None` in all.
    pub(super) fn vocabularies(&self, languages: Option<&[Language]>) -> Vec<&Vocabulary> {
        let is_wanted = |language| languages.is_none_or(|wanted| wanted.contains(language));
        self.languages
            .iter()
            .filter(|&(language, _)| is_wanted(language))
            .map(|(_, words)| words)
            .collect()
    }
}

impl Marks {
    /// Of each of the class's pupils.
    pub(crate) async fn digests(&self, class: &Class) -> Result<HashMap<PlayerId, Digest>> {
        let zone = self.node.zone_of(Some(class));
        self.read_or_derive(digests::of_class(&self.store, &class.code, &zone_name(&zone)).await?, &zone)
            .await
    }

    pub(super) async fn digest(&self, pupil: PlayerId, zone: &TimeZone) -> Result<Digest> {
        let rows = digests::of_player(&self.store, pupil, &zone_name(zone)).await?;
        Ok(self.read_or_derive(rows, zone).await?.remove(&pupil).unwrap_or_default())
    }

    async fn read_or_derive(&self, rows: Vec<digests::Row>, zone: &TimeZone) -> Result<HashMap<PlayerId, Digest>> {
        let name = zone_name(zone);
        let mut digests = HashMap::new();
        let mut to_keep = Vec::new();
        // The revision is read before the log, so an answer between the two only makes the digest stale at once.
        for row in rows {
            let digest = match row.figures.and_then(|json| serde_json::from_str(&json).ok()) {
                Some(kept) => kept,
                None => {
                    let digest = self.derive_digest(row.player, zone).await?;
                    to_keep.push(digests::save(row.player, row.revision, &name, serde_json::to_string(&digest)?));
                    digest
                }
            };
            digests.insert(row.player, digest);
        }
        if !to_keep.is_empty() {
            // A failure is ignored, because reading must go on when the disk is full.
            self.store.write(to_keep).await.ok();
        }
        Ok(digests)
    }

    async fn derive_digest(&self, player: PlayerId, zone: &TimeZone) -> Result<Digest> {
        let history = history(&self.store, player).await?;
        let mut works: HashMap<&str, Work> = HashMap::new();
        for judged in history.iter().filter(|judged| matches!(judged.row.place, Place::Homework | Place::Test)) {
            if let Some(report) = &judged.row.report {
                works.entry(report).or_default().add(judged);
            }
        }
        let mut homework = HashMap::new();
        for (id, began_at) in participants::homework_begun_by(&self.store, player).await? {
            let work = works.remove(id.as_str()).unwrap_or_default();
            let tried_at = work.tried_at.max(began_at);
            homework.insert(
                HomeworkId(id),
                Progress {
                    totals: work.totals(),
                    is_marked: work.is_marked(),
                    advanced_at: work.advanced_at,
                    tried_at,
                },
            );
        }

        let Knowledge { words, meanings, gains, .. } =
            Knowledge::of(&history, zone, calendar::date(self.node.now(), zone));
        let mut languages: HashMap<Language, Vocabulary> = HashMap::new();
        for learnt in words {
            let vocabulary = languages.entry(learnt.word.language).or_default();
            vocabulary.met += 1;
            vocabulary.known += u32::from(learnt.memory.is_known());
            *vocabulary.due.entry(learnt.memory.due).or_default() += 1;
        }
        for learnt in meanings {
            let vocabulary = languages.entry(learnt.word.language).or_default();
            vocabulary.known_meanings += u32::from(learnt.memory.is_known());
            *vocabulary.due.entry(learnt.memory.due).or_default() += 1;
        }
        for ((language, week), gain) in gains {
            languages.entry(language).or_default().gains.insert(week, gain);
        }
        let answers = history.iter().filter(|judged| judged.evidence.is_some());
        Ok(Digest { languages, homework, days: answers.map(|judged| calendar::date(judged.row.at, zone)).collect() })
    }
}
