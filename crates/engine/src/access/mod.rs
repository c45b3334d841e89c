//! Who may do what: an [`Actor`] has a [`Role`] in a [`Resource`], and each [`Action`] takes a role.

mod actor;
mod links;
mod roles;

pub use actor::Actor;
pub use links::Link;
use parlour_games::Refusal;
use serde::Deserialize;

use crate::engine::Engine;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::store::Param;

/// Each names one by its id or code.
#[derive(Clone, Copy)]
pub enum Resource<'a> {
    List(&'a str),
    Homework(&'a str),
    Room(&'a str),
    Class(&'a str),
    Score(i64),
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
    fn least_role(self) -> Role {
        match self {
            Self::SignIn => Role::Visitor,
            Self::Play => Role::Player,
            Self::Teach => Role::Cover,
            Self::Change => Role::Colleague,
            Self::Manage => Role::Owner,
        }
    }

    fn refusal(self, resource: Resource) -> Refusal {
        match (self, resource) {
            (Self::SignIn, _) => EngineRefusal::UnknownClass.into(),
            (Self::Play, _) => EngineRefusal::NotInClass.into(),
            (_, Resource::List(_)) => EngineRefusal::WrongEditKey.into(),
            (_, Resource::Homework(_)) => EngineRefusal::WrongReportKey.into(),
            (_, Resource::Room(_)) => Refusal::not_host(),
            (_, Resource::Class(_)) => EngineRefusal::NotYourClass.into(),
            (_, Resource::Score(_)) => EngineRefusal::NotYourScore.into(),
        }
    }
}

impl Engine {
    /// The one check of permission. Returns the actor's role, or the refusal that suits the resource.
    pub async fn authorize(&self, actor: &Actor, action: Action, resource: Resource<'_>) -> Result<Role> {
        let role = self.role(actor, resource).await?;
        if role < action.least_role() {
            return Err(action.refusal(resource).into());
        }
        Ok(role)
    }
}

/// As links and grants store it.
impl From<Resource<'_>> for Param {
    fn from(resource: Resource) -> Self {
        match resource {
            Resource::List(id) => format!("list:{id}"),
            Resource::Homework(id) => format!("homework:{id}"),
            Resource::Room(code) => format!("room:{code}"),
            Resource::Class(code) => format!("class:{code}"),
            Resource::Score(id) => format!("score:{id}"),
        }
        .into()
    }
}

impl From<Role> for Param {
    fn from(role: Role) -> Self {
        match role {
            Role::Stranger => "stranger",
            Role::Visitor => "visitor",
            Role::Player => "player",
            Role::Cover => "cover",
            Role::Colleague => "colleague",
            Role::Owner => "owner",
        }
        .into()
    }
}
