//! An actor has a [`Role`] in a [`Resource`], and each [`Action`] takes a role.

use parlour_games::{ClassCode, HomeworkId, ListId, Millis, Refusal, RoomCode};
use serde::Deserialize;

use crate::refusals::EngineRefusal;

/// Each names one by its id or code.
#[derive(Clone, Copy)]
pub enum Resource<'a> {
    List(&'a ListId),
    Homework(&'a HomeworkId),
    Room(&'a RoomCode),
    Class(&'a ClassCode),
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
    /// Has a class's cover link, or has opened the lesson with it.
    Cover,
    /// Has the private link of a list, a homework or a class room.
    Colleague,
    /// Its maker, or the operator.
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
    /// Edit or delete it, and see its link.
    Change,
    /// Replace a link, and see or change a class's pupils and their marks.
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

    pub(crate) fn refusal(self, resource: Resource) -> Refusal {
        match (self, resource) {
            (Self::SignIn, _) => EngineRefusal::UnknownClass.into(),
            (Self::Play, _) => EngineRefusal::NotInClass.into(),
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

/// It gives a role to the first who accepts it, until that is taken back.
#[derive(Clone, Debug, Deserialize)]
pub struct Invitation {
    pub key: String,
    pub role: Role,
    /// Whom it is for. An operator's has none.
    pub name: String,
    pub expires_at: Millis,
}
