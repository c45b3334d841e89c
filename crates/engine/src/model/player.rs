//! Players, and what they are to the school.

use parlour_games::PlayerId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Player {
    #[schema(value_type = i64)]
    pub id: PlayerId,
    /// Null for a browser that has not been asked for one.
    pub name: Option<String>,
}

/// What a player is to the school.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Guest,
    Pupil,
    /// Has been invited, has a class, a homework or a lesson with guests, or runs a colleague's.
    Teacher,
}

/// What a player has told a page that asks for a name and an email.
#[derive(Clone, Debug, Deserialize)]
pub struct Session {
    pub name: String,
    pub email: Option<String>,
}
