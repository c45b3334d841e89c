//! One pupil across their classes: what they have to do, and how they are getting on. Only their own rows are read.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use parlour_games::{ClassCode, HomeworkId, PlayerId};
use parlour_words::Language;

use super::Marks;
use super::digest::Digest;
use super::habit::{Goal, own_goal, streak};
use super::mark::HomeworkMark;
use super::markbook::known_by_week;
use crate::calendar;
use crate::error::Result;
use crate::model::{Class, Pupil, SetHomework};
use crate::school::answers::{Knowledge, Learnt, from_history};
use crate::school::classes::OwnClass;
use crate::tables::answers::Place;
use crate::tables::class_homework::{self, PupilsRow};
use crate::tables::{class_languages, classes};

const PRACTICE_WEEKS: i64 = 4;
const HARDEST_WORDS: usize = 10;

/// A homework that is open, and that the pupil is expected to do or has begun.
pub struct PupilsHomework {
    pub set: SetHomework,
    pub mark: HomeworkMark,
    pub class: Class,
    /// Whether they are no longer in that class.
    pub has_left: bool,
}

/// What a pupil's own page shows.
pub struct Agenda {
    /// Those that are not archived.
    pub classes: Vec<Class>,
    /// The most urgent first.
    pub to_do: Vec<PupilsHomework>,
    /// The latest first.
    pub finished: Vec<PupilsHomework>,
    pub met: u32,
    pub known: u32,
    pub known_meanings: u32,
    pub due: u32,
    /// In days.
    pub streak: u32,
    pub week: Goal,
}

/// What a teacher sees of a pupil.
pub struct PupilRecord {
    pub pupil: Pupil,
    /// The latest first.
    pub homework: Vec<PupilsHomework>,
    /// In alphabetical order.
    pub words: Vec<Learnt>,
    /// For each week up to this one, its Monday and how many words they knew by its end.
    pub weeks: Vec<(Date, i64)>,
    /// Those of the last four weeks on which they practised.
    pub practice_days: BTreeSet<Date>,
}

impl PupilRecord {
    pub fn known(&self) -> usize {
        self.words.iter().filter(|learnt| learnt.memory.is_known()).count()
    }

    /// Of those that they do not know yet, the ones with the most slips.
    pub fn hardest_words(&self) -> Vec<&Learnt> {
        let mut words =
            Vec::from_iter(self.words.iter().filter(|learnt| learnt.slips > 0 && !learnt.memory.is_known()));
        words.sort_by_key(|learnt| (Reverse(learnt.slips), !learnt.memory.is_missed));
        words.truncate(HARDEST_WORDS);
        words
    }
}

impl Marks {
    pub async fn agenda(&self, pupil: PlayerId) -> Result<Agenda> {
        let mut classes = classes::of_pupil(&self.store, pupil).await?;
        let zone = self.node.zone_of(classes.first());
        let digest = self.digest(pupil, &zone).await?;
        let mut homework = self.homework_of(pupil, &digest, &classes, None).await?;
        for own in homework.iter_mut().filter(|own| own.mark.test && !own.set.has_released_marks()) {
            own.mark = own.mark.clone().withheld();
        }
        let (finished, mut to_do): (Vec<_>, Vec<_>) = homework.into_iter().partition(|own| own.mark.is_finished());
        to_do.retain(|own| own.mark.expected && !own.mark.absent && !own.class.is_archived());
        to_do.retain(|own| own.set.test.as_ref().is_none_or(|test| !test.is_supervised));
        to_do.sort_by_key(|own| own.mark.due.unwrap_or(Date::MAX));
        classes.retain(|class| !class.is_archived());

        let (words, today) = (digest.vocabularies(None), calendar::date(self.node.now(), &zone));
        Ok(Agenda {
            classes,
            to_do,
            finished,
            met: words.iter().map(|words| words.met).sum(),
            known: words.iter().map(|words| words.known).sum(),
            known_meanings: words.iter().map(|words| words.known_meanings).sum(),
            streak: streak(&digest.days, today, &zone),
            week: own_goal(&digest.days, today),
            due: words.iter().flat_map(|words| words.due.range(..=today)).map(|(_, count)| count).sum(),
        })
    }

    /// Their work in all the teacher's classes, and their words in all the languages that she teaches.
    pub async fn record(&self, class: &OwnClass, id: PlayerId) -> Result<PupilRecord> {
        let pupil = self.classes.pupil_of(class, id).await?;
        let hers = classes::taught_by(&self.store, class.teacher).await?;
        self.read_record(class, pupil, &hers, &class_languages::of_teacher(&self.store, class.teacher).await?)
            .await
    }

    /// Each pupil's year in this class, with the work that they did in one of hers before they were moved.
    /// It goes home with them, so it has no test whose marks are held.
    pub async fn records_for_families(&self, class: &OwnClass) -> Result<Vec<PupilRecord>> {
        let hers = classes::taught_by(&self.store, class.teacher).await?;
        let languages = self.languages_of(class).await?;
        let mut records = Vec::new();
        for pupil in self.classes.pupils(class).await? {
            let mut record = self.read_record(class, pupil, &hers, &languages).await?;
            record
                .homework
                .retain(|own| own.class.code == class.code || (own.has_left && !own.class.is_archived()));
            record.homework.retain(|own| !own.mark.test || own.set.has_released_marks());
            records.push(record);
        }
        Ok(records)
    }

    async fn read_record(
        &self,
        class: &Class,
        pupil: Pupil,
        classes: &[Class],
        languages: &[Language],
    ) -> Result<PupilRecord> {
        let (zone, today) = (self.node.zone_of(Some(class)), self.node.today_in(class));
        let digest = self.digest(pupil.id, &zone).await?;
        let homework = self.homework_of(pupil.id, &digest, classes, Some(&class.code)).await?;

        let weeks = known_by_week(&digest.vocabularies(Some(languages)), today);

        let languages = languages.to_vec();
        from_history(&self.store, pupil.id, move |mut history| {
            history.retain(|judged| languages.contains(&judged.row.language));
            let mut words = Knowledge::of(&history, &zone, today).words;
            Language::UNDETERMINED.sort(&mut words, |learnt| &learnt.word.text);
            let practice = history
                .iter()
                .filter(|judged| judged.row.place == Place::Practice && judged.evidence.is_some());
            let since = today.saturating_sub(PRACTICE_WEEKS.weeks());
            let days = practice.map(|judged| calendar::date(judged.row.at, &zone));
            PupilRecord { pupil, homework, words, weeks, practice_days: days.filter(|&day| day > since).collect() }
        })
        .await
    }

    /// The latest first. One that several of `classes` expect is shown as `preferred`'s, or else where it is due first.
    async fn homework_of(
        &self,
        pupil: PlayerId,
        digest: &Digest,
        classes: &[Class],
        preferred: Option<&ClassCode>,
    ) -> Result<Vec<PupilsHomework>> {
        let rows = class_homework::of_pupil(&self.store, pupil, None).await?;
        let is_enrolled = |row: &PupilsRow| row.terms().joined_at.is_some();
        let through_own_class: HashSet<&HomeworkId> =
            rows.iter().filter(|row| is_enrolled(row)).map(|row| &row.set.id).collect();
        let mut homework = Vec::new();
        for class in classes {
            let (zone, today) = (self.node.zone_of(Some(class)), class.marking_day(self.node.today_in(class)));
            for row in rows.iter().filter(|row| row.set.class.as_ref() == Some(&class.code)) {
                let mark = HomeworkMark::new(&row.set, row.terms(), digest, &zone, today, self.node.now());
                let has_left = !is_enrolled(row);
                let is_theirs = (mark.expected || mark.begun) && !(has_left && through_own_class.contains(&row.set.id));
                if is_theirs && (mark.begun || row.terms().is_open(&row.set, today)) {
                    homework.push((
                        row.set.day(&zone),
                        PupilsHomework { set: row.set.clone(), mark, class: class.clone(), has_left },
                    ));
                }
            }
        }
        let mut seen = HashSet::new();
        homework.sort_by_key(|(_, own)| {
            let is_other = preferred != Some(&own.class.code);
            (
                !own.mark.expected,
                is_other,
                !own.set.has_released_marks(),
                own.class.is_archived(),
                own.mark.due.unwrap_or(Date::MAX),
            )
        });
        homework.retain(|(_, own)| seen.insert(own.set.id.clone()));
        homework.sort_by_key(|(day, own)| Reverse((*day, own.set.changed_at)));
        Ok(homework.into_iter().map(|(_, own)| own).collect())
    }
}
