//! A pupil's figures for the markbook. Deriving them reads the pupil's whole log, so they are kept until that changes.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_games::{HomeworkId, Millis, PlayerId};
use parlour_words::Language;
use serde::{Deserialize, Serialize};

use super::Marks;
use crate::calendar::{self, zone_name};
use crate::error::Result;
use crate::model::Class;
use crate::school::answers::{Judged, Knowledge, LOGS_AT_ONCE, Totals, Work, from_history};
use crate::tables::answers::Place;
use crate::tables::{classes, digests, participants};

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

    /// Derives anew the digests of those who have stopped answering since the last call, so that no page waits for it.
    pub(crate) async fn renew_digests(&self) -> Result<()> {
        let stale = digests::stale(&self.store).await?;
        let now = HashSet::from_iter(stale.iter().map(|row| (row.player, row.revision)));
        let before = std::mem::replace(&mut *self.stale_digests.lock(), now);
        for row in stale.into_iter().filter(|row| before.contains(&(row.player, row.revision))) {
            let zone = self.node.zone_of(classes::of_pupil(&self.store, row.player).await?.first());
            // One damaged log must not hold up the others.
            self.read_or_derive_one(row, &zone).await.ok();
        }
        Ok(())
    }

    async fn read_or_derive(&self, rows: Vec<digests::Row>, zone: &TimeZone) -> Result<HashMap<PlayerId, Digest>> {
        stream::iter(rows)
            .map(|row| self.read_or_derive_one(row, zone))
            .buffered(LOGS_AT_ONCE)
            .try_collect()
            .await
    }

    /// The revision is read before the log, so an answer between the two only makes the digest stale at once.
    async fn read_or_derive_one(&self, row: digests::Row, zone: &TimeZone) -> Result<(PlayerId, Digest)> {
        if let Some(kept) = row.figures.and_then(|json| serde_json::from_str(&json).ok()) {
            return Ok((row.player, kept));
        }
        let begun = participants::homework_begun_by(&self.store, row.player).await?;
        let (own_zone, today) = (zone.clone(), calendar::date(self.node.now(), zone));
        let derive = move |history: Vec<Judged>| Digest::derive(&history, begun, &own_zone, today);
        let digest = from_history(&self.store, row.player, derive).await?;
        let save = digests::save(row.player, row.revision, &zone_name(zone), serde_json::to_string(&digest)?);
        // A failure is ignored, because reading must go on when the disk is full.
        self.store.execute(save).await.ok();
        Ok((row.player, digest))
    }
}

impl Digest {
    /// `begun` has the id of each homework that the pupil has begun, and when they did.
    fn derive(history: &[Judged], begun: Vec<(String, Millis)>, zone: &TimeZone, today: Date) -> Self {
        let mut works: HashMap<&str, Work> = HashMap::new();
        for judged in history.iter().filter(|judged| matches!(judged.row.place, Place::Homework | Place::Test)) {
            if let Some(report) = &judged.row.report {
                works.entry(report).or_default().add(judged);
            }
        }
        let mut homework = HashMap::new();
        for (id, began_at) in begun {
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

        let Knowledge { words, meanings, gains, .. } = Knowledge::of(history, zone, today);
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
        Self { languages, homework, days: answers.map(|judged| calendar::date(judged.row.at, zone)).collect() }
    }
}
