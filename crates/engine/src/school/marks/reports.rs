//! How a class did on each word of a lesson or a homework.

use jiff::tz::TimeZone;
use parlour_games::{ClassCode, HomeworkId, RoomCode};

use super::Marks;
use super::table::ReportTable;
use crate::error::Result;
use crate::model::{Action, Actor, AnswerFilter, GivenAnswer, Resource};
use crate::tables::{answers, class_homework, classes};

/// What a report is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A class room or a lesson, by its code.
    Room(&'a RoomCode),
    Homework(&'a HomeworkId),
}

impl<'a> Subject<'a> {
    /// What its rows have in their `report` column.
    pub(crate) fn id(self) -> &'a str {
        match self {
            Self::Room(code) => code,
            Self::Homework(id) => id,
        }
    }

    pub fn resource(self) -> Resource<'a> {
        match self {
            Self::Room(code) => Resource::Room(code),
            Self::Homework(id) => Resource::Homework(id),
        }
    }
}

/// One page of a report's answers, the earliest first.
pub struct AnswerPage {
    pub answers: Vec<GivenAnswer>,
    pub has_more: bool,
    /// The class's zone, in which to show the times.
    pub zone: TimeZone,
}

impl Marks {
    pub async fn report(&self, actor: &Actor, subject: Subject<'_>) -> Result<ReportTable> {
        self.access.authorize(actor, Action::Teach, subject.resource()).await?;
        ReportTable::read(self, subject).await
    }

    /// `page` is from 1.
    pub async fn answers(
        &self,
        actor: &Actor,
        subject: Subject<'_>,
        filter: &AnswerFilter,
        page: u32,
        size: u16,
    ) -> Result<AnswerPage> {
        self.access.authorize(actor, Action::Teach, subject.resource()).await?;
        let offset = i64::from(page.saturating_sub(1)) * i64::from(size);
        let mut answers = answers::given_in(&self.store, subject.id(), filter, offset, i64::from(size) + 1).await?;
        let has_more = answers.len() > size.into();
        answers.truncate(size.into());
        let class = match self.classes_in(subject).await?.first() {
            Some(code) => classes::find(&self.store, code).await?,
            None => None,
        };
        Ok(AnswerPage { answers, has_more, zone: self.node.zone_of(class.as_ref()) })
    }

    /// The codes of the classes whose lesson or homework it is.
    pub(super) async fn classes_in(&self, subject: Subject<'_>) -> Result<Vec<ClassCode>> {
        match subject {
            Subject::Room(code) => Ok(Vec::from_iter(self.cache.peek(code).await?.room().kind().class().cloned())),
            Subject::Homework(id) => class_homework::classes_of(&self.store, id).await,
        }
    }
}
