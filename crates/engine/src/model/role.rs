//! An actor has a [`Role`] in a [`Resource`], and each [`Action`] takes a role.

use parlour_games::{ClassCode, CourseId, HomeworkId, ListId, Millis, Refusal, RoomCode};
use serde::Deserialize;

use crate::refusals::EngineRefusal;

/// Each names one by its id or code.
#[derive(Clone, Copy)]
pub enum Resource<'a> {
    List(&'a ListId),
    Homework(&'a HomeworkId),
    Room(&'a RoomCode),
    Class(&'a ClassCode),
    Course(&'a CourseId),
    Score(i64),
    /// Its owners are its operators, and its colleagues the teachers whom they have invited.
    Server,
}

/// Each role may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Stranger,
    /// Has a class's link.
    Visitor,
    /// A pupil of the class, or anybody where there is no class.
    Player,
    /// Has a class's cover link, or has opened the lesson with it. In a homework, teaches some of its classes.
    Cover,
    /// Has been invited to a class or a course, or has the private link of a list, a homework or a lesson of guests.
    Colleague,
    /// Its maker, or the operator. In a class's homework, teaches all of its classes.
    Owner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Try a pupil's PIN.
    SignIn,
    /// See a room and take a seat in it, do homework, or open a class's page.
    Play,
    /// Open or run a lesson or a room, and read the marks of a room or a homework.
    Teach,
    /// Edit it, and see its link. In a class, see and change its pupils and their marks.
    Change,
    /// Say who else may change it, and delete or archive a class or a course.
    Manage,
}

impl Action {
    pub(crate) fn least_role(self) -> Role {
        match self {
            Self::SignIn => Role::Visitor,
            Self::Play => Role::Player,
            Self::Teach => Role::Cover,
            Self::Change => Role::Colleague,
            Self::Manage => Role::Owner,
        }
    }

    pub(crate) fn refusal(self, resource: Resource, role: Role) -> Refusal {
        match (self, resource) {
            (Self::SignIn, _) => EngineRefusal::UnknownClass.into(),
            (Self::Play, _) => EngineRefusal::NotInClass.into(),
            (_, Resource::Class(_) | Resource::Course(_)) if role == Role::Colleague => {
                EngineRefusal::NotClassOwner.into()
            }
            (_, Resource::Homework(_)) if role == Role::Cover => EngineRefusal::HomeworkIsShared.into(),
            (_, Resource::Course(_)) => EngineRefusal::NotYourCourse.into(),
            (_, Resource::List(_)) => EngineRefusal::WrongEditKey.into(),
            (_, Resource::Homework(_)) => EngineRefusal::WrongReportKey.into(),
            (_, Resource::Room(_)) => Refusal::not_host(),
            (_, Resource::Class(_)) => EngineRefusal::NotYourClass.into(),
            (_, Resource::Server) => EngineRefusal::NotOperator.into(),
            (_, Resource::Score(_)) => EngineRefusal::NotYourScore.into(),
        }
    }
}

/// Its key gives a role.
#[derive(Clone, Debug, Deserialize)]
pub struct Link {
    pub key: String,
    pub expires_at: Option<Millis>,
}

/// What somebody can be invited to.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum Shared {
    Server,
    Class(ClassCode),
    Course(CourseId),
}

impl Shared {
    pub fn resource(&self) -> Resource<'_> {
        match self {
            Self::Server => Resource::Server,
            Self::Class(code) => Resource::Class(code),
            Self::Course(id) => Resource::Course(id),
        }
    }
}

/// From a resource as it is stored.
impl From<String> for Shared {
    fn from(stored: String) -> Self {
        match stored.split_once(':') {
            Some(("class", code)) => Self::Class(code.into()),
            Some((_, id)) => Self::Course(id.into()),
            None => Self::Server,
        }
    }
}

/// It gives a role to the first who accepts it, until that is taken back.
#[derive(Clone, Debug, Deserialize)]
pub struct Invitation {
    pub key: String,
    pub to: Shared,
    pub role: Role,
    /// Whom it is for. It may be empty.
    pub name: String,
    pub expires_at: Millis,
}
