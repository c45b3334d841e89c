//! What a class has done and knows.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;
use parlour_games::PlayerId;
use parlour_words::WordList;
use serde::Serialize;
use utoipa::ToSchema;

use super::OwnClass;
use crate::access::{Action, Actor, Resource};
use crate::engine::Engine;
use crate::error::Result;
use crate::learning::list_of;
use crate::refusals::EngineRefusal;
use crate::tables::class_homework::{self, SetHomework, Work};
use crate::tables::classes::Class;
use crate::tables::learning::{self, ClassWord, Learnt};
use crate::tables::pupils::ClassPupil;

/// As many as a lesson gets through.
const WORDS_TO_REVISE: usize = 20;
const MAX_WEEKS: usize = 60;

pub struct Markbook {
    /// The earliest first.
    pub homework: Vec<SetHomework>,
    /// In alphabetical order.
    pub pupils: Vec<MarkbookRow>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MarkbookRow {
    pub id: PlayerId,
    pub name: String,
    /// How many words have been recalled on two different days, with no miss since.
    pub known: u32,
    /// How many others have been met.
    pub learning: u32,
    /// One for each of the class's homeworks, the earliest first.
    pub homework: Vec<HomeworkMark>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct HomeworkMark {
    pub id: String,
    pub begun: bool,
    pub done: u32,
    pub of: u32,
    pub recalled: u32,
    /// Whether some of it was done after the day on which it was due.
    pub late: bool,
    /// Whether that day has passed, and it is not finished.
    pub overdue: bool,
}

impl HomeworkMark {
    pub fn is_finished(&self) -> bool {
        self.done >= self.of
    }
}

impl Engine {
    fn homework_mark(&self, homework: &SetHomework, work: Option<&Work>, today: &str) -> HomeworkMark {
        let is_after_due = |day: &str| homework.due.as_deref().is_some_and(|due| day > due);
        let done = work.map_or(0, |work| work.done);
        let of = homework.words_set.unwrap_or(0);
        HomeworkMark {
            id: homework.id.clone(),
            begun: work.is_some(),
            done,
            of,
            recalled: work.map_or(0, |work| work.recalled),
            late: work.is_some_and(|work| is_after_due(&self.date_of(work.moved_at))),
            overdue: done < of && is_after_due(today),
        }
    }

    /// The class's homework, and each of `pupils`' marks for it.
    async fn homework_marks(
        &self,
        class: &str,
        pupils: &[ClassPupil],
    ) -> Result<(Vec<SetHomework>, Vec<Vec<HomeworkMark>>)> {
        let homework = class_homework::of_class(&self.store, class).await?;
        let work = class_homework::work_of_class(&self.store, class).await?;
        let work: HashMap<(&str, PlayerId), &Work> =
            work.iter().map(|work| ((work.homework.as_str(), work.player), work)).collect();
        let today = self.date();
        let marks_of = |pupil: &ClassPupil| {
            let mark =
                |set: &SetHomework| self.homework_mark(set, work.get(&(set.id.as_str(), pupil.id)).copied(), &today);
            homework.iter().map(mark).collect()
        };
        let marks = pupils.iter().map(marks_of).collect();
        Ok((homework, marks))
    }
}

#[doc(hidden)]
impl Engine {
    pub async fn markbook(&self, class: &OwnClass) -> Result<Markbook> {
        let pupils = self.pupils(class).await?;
        let (homework, marks) = self.homework_marks(&class.code, &pupils).await?;
        let counts = learning::counts_of_class(&self.store, &class.code).await?;
        let row = |(ClassPupil { id, name, .. }, homework)| {
            let count = counts.iter().find(|count| count.player == id).copied().unwrap_or_default();
            MarkbookRow { id, name, known: count.known, learning: count.met - count.known, homework }
        };
        Ok(Markbook { homework, pupils: pupils.into_iter().zip(marks).map(row).collect() })
    }

    /// One pupil's homework, the earliest first.
    pub async fn homework_of_pupil(&self, pupil: &ClassPupil) -> Result<Vec<(SetHomework, HomeworkMark)>> {
        let (homework, marks) = self.homework_marks(&pupil.class, std::slice::from_ref(pupil)).await?;
        Ok(homework.into_iter().zip(marks.into_iter().flatten()).collect())
    }

    /// The pupil and their words in alphabetical order, for the class's teacher or that pupil.
    pub async fn words_of_pupil(
        &self,
        actor: &Actor,
        class: &Class,
        id: PlayerId,
    ) -> Result<(ClassPupil, Vec<Learnt>)> {
        let action = if actor.player == Some(id) { Action::Play } else { Action::Manage };
        self.authorize(actor, action, Resource::Class(&class.code)).await?;
        Ok((self.pupil_of(class, id).await?, self.words_learnt(id).await?))
    }

    /// How each pupil who has met the word stands with it.
    pub async fn pupils_of_word(&self, class: &OwnClass, word: &str) -> Result<Vec<Learnt>> {
        learning::of_class_and_word(&self.store, &class.code, word).await
    }

    /// The weakest first.
    pub async fn words_of_class(&self, class: &OwnClass) -> Result<Vec<ClassWord>> {
        let mut words = learning::words_of_class(&self.store, &class.code).await?;
        words.sort_by_cached_key(|word| (Reverse(word.missed), Reverse(word.met - word.known), word.word.clone()));
        Ok(words)
    }

    /// The class's weakest words, in the language of the very weakest.
    pub async fn words_to_revise(&self, class: &OwnClass, name: &str) -> Result<WordList> {
        let mut words = self.words_of_class(class).await?;
        words.retain(|word| word.known < word.met);
        let language = words.first().ok_or(EngineRefusal::NothingToRevise)?.language;
        let weakest = words.iter().filter(|word| word.language == language).take(WORDS_TO_REVISE);
        Ok(list_of(name, language, weakest.map(|word| (&word.word, &word.meaning, &word.answers))))
    }

    /// For each week up to this one, its Monday and how many words the pupils knew by its end, all added up.
    pub async fn known_by_week(&self, class: &OwnClass) -> Result<Vec<(Date, i64)>> {
        let gains = learning::weeks_of_class(&self.store, &class.code).await?;
        let Some(first) = gains.first().and_then(|gain| gain.week.parse::<Date>().ok()) else { return Ok(Vec::new()) };
        let known_by = |monday: Date| {
            let week = monday.to_string();
            (monday, gains.iter().filter(|gain| gain.week <= week).map(|gain| gain.gain).sum())
        };
        let mondays = first
            .saturating_sub(1.week())
            .series(1.week())
            .take_while(|&monday| monday <= self.today());
        let mut weeks: Vec<(Date, i64)> = mondays.map(known_by).collect();
        Ok(weeks.split_off(weeks.len().saturating_sub(MAX_WEEKS)))
    }
}
