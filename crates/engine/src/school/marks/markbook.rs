//! What each of a class's pupils has done and knows.

use jiff::ToSpan;
use jiff::civil::Date;
use parlour_games::PlayerId;
use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::Marks;
use super::digest::Vocabulary;
use super::mark::{HomeworkMark, TermsInClass, average};
use crate::calendar::monday;
use crate::error::Result;
use crate::model::{Pupil, SetHomework};
use crate::school::classes::OwnClass;
use crate::tables::{class_homework, class_languages};

const MAX_WEEKS: usize = 60;

pub struct Markbook {
    /// The earliest set first.
    pub homework: Vec<SetHomework>,
    /// In alphabetical order.
    pub pupils: Vec<MarkbookRow>,
    /// For each week up to this one, its Monday and how many words the pupils knew by its end, all added up.
    pub weeks: Vec<(Date, i64)>,
    day: Date,
}

impl Markbook {
    /// The place of the test that the homework at this place is a resit of, or else its own.
    pub fn first_sitting_of(&self, place: usize) -> usize {
        let first = self.homework[place].test.as_ref().and_then(|test| test.resit_of.as_ref());
        first
            .and_then(|first| self.homework.iter().position(|set| set.id == *first))
            .unwrap_or(place)
    }

    /// Whether the homework at this place in the list is open, or has been begun.
    pub fn is_under_way(&self, place: usize) -> bool {
        self.homework[place].is_open_on(self.day) || self.pupils.iter().any(|pupil| pupil.homework[place].begun)
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MarkbookRow {
    #[schema(value_type = i64)]
    pub id: PlayerId,
    pub name: String,
    pub first_name: String,
    pub surname: String,
    /// How many words in the class's languages have been recalled on two of its days, with no miss or lapse since.
    pub known: u32,
    /// How many others have been met.
    pub learning: u32,
    /// How many words' meanings they know by the same rule.
    pub known_meanings: u32,
    /// The mean of the finished homeworks' marks, in per cent.
    pub average: Option<u32>,
    /// One for each of the class's homeworks, the earliest first.
    pub homework: Vec<HomeworkMark>,
}

/// Counts back from what is known today, so that the last week always agrees with the pupils' rows.
pub(super) fn known_by_week(words: &[&Vocabulary], today: Date) -> Vec<(Date, i64)> {
    let Some(first) = words.iter().filter_map(|words| words.gains.keys().next()).min() else { return Vec::new() };
    let mut known: i64 = words.iter().map(|words| i64::from(words.known)).sum();
    let mondays = monday(today).series(-1.week()).take_while(|&week| week >= first.saturating_sub(1.week()));
    let mut weeks = Vec::new();
    for week in mondays.take(MAX_WEEKS) {
        weeks.insert(0, (week, known.max(0)));
        known -= words.iter().filter_map(|words| words.gains.get(&week)).sum::<i64>();
    }
    weeks
}

impl Marks {
    /// Those that the class has had work in. Until it has had any, those of its teacher's other classes.
    pub(super) async fn languages_of(&self, class: &OwnClass) -> Result<Vec<Language>> {
        let own = class_languages::of_class(&self.store, &class.code).await?;
        if own.is_empty() {
            class_languages::of_teacher(&self.store, class.teacher).await
        } else {
            Ok(own)
        }
    }

    pub async fn markbook(&self, class: &OwnClass) -> Result<Markbook> {
        let homework = class_homework::of_class(&self.store, &class.code).await?;
        let terms = TermsInClass::read(&self.store, &class.code).await?;
        let languages = self.languages_of(class).await?;
        let digests = self.digests(class).await?;
        let (zone, today) = (self.node.zone_of(Some(class)), self.node.today_in(class));
        let day = class.marking_day(today);
        let row = |pupil: Pupil| {
            let digest = digests.get(&pupil.id)?;
            let mark = |set: &SetHomework| {
                HomeworkMark::new(set, terms.of(&set.id, pupil.id), digest, &zone, day, self.node.now())
            };
            let homework = Vec::from_iter(homework.iter().map(mark));
            let words = digest.vocabularies(Some(&languages));
            Some(MarkbookRow {
                id: pupil.id,
                first_name: pupil.first_name(),
                surname: pupil.surname().to_owned(),
                name: pupil.name,
                known: words.iter().map(|words| words.known).sum(),
                learning: words.iter().map(|words| words.met - words.known).sum(),
                known_meanings: words.iter().map(|words| words.known_meanings).sum(),
                average: average([&homework]),
                homework,
            })
        };
        let pupils = self.classes.pupils(class).await?.into_iter().filter_map(row).collect();
        let words = Vec::from_iter(digests.values().flat_map(|digest| digest.vocabularies(Some(&languages))));
        Ok(Markbook { homework, pupils, weeks: known_by_week(&words, today), day })
    }
}
