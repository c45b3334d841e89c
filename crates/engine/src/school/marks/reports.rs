//! How a class did on each word of a lesson or a homework.

use jiff::tz::TimeZone;
use parlour_games::{ClassCode, HomeworkId, RoomCode};

use super::Marks;
use super::table::ReportTable;
use crate::error::Result;
use crate::model::{Action, Actor, AnswerFilter, GivenAnswer, Resource, Role};
use crate::tables::{answers, classes};

/// What a report is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A lesson, by its code.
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

/// How much of a report an actor may read.
pub(super) struct View {
    /// Those of its classes whose pupils she sees.
    pub(super) classes: Vec<ClassCode>,
    /// Whether it has other classes too.
    pub(super) is_partial: bool,
    /// Whether she may know who took no part. A colleague who covers a lesson meets only those who came.
    pub(super) sees_register: bool,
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
        ReportTable::read(self, subject, &self.view(actor, subject).await?).await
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
        let view = self.view(actor, subject).await?;
        let teacher = actor.player.filter(|_| view.is_partial);
        let offset = i64::from(page.saturating_sub(1)) * i64::from(size);
        let mut answers =
            answers::given_in(&self.store, subject.id(), filter, teacher, offset, i64::from(size) + 1).await?;
        let has_more = answers.len() > size.into();
        answers.truncate(size.into());
        let class = match view.classes.first() {
            Some(code) => classes::find(&self.store, code).await?,
            None => None,
        };
        Ok(AnswerPage { answers, has_more, zone: self.node.zone_of(class.as_ref()) })
    }

    /// Refuses an actor who may not read the report.
    pub(super) async fn view(&self, actor: &Actor, subject: Subject<'_>) -> Result<View> {
        match subject {
            Subject::Room(code) => {
                let role = self.access.authorize(actor, Action::Teach, subject.resource()).await?;
                let class = self.cache.peek(code).await?.room().kind().class().cloned();
                Ok(View { classes: Vec::from_iter(class), is_partial: false, sees_register: role != Role::Cover })
            }
            Subject::Homework(id) => {
                let (role, classes) = self.access.classes_in_view(actor, id).await?;
                Ok(View { classes, is_partial: role == Role::Cover, sees_register: true })
            }
        }
    }
}
