//! Lists, courses and categories, without their words.

use parlour_games::{ClassCode, CourseId, ListId, Millis};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that a player has saved, for a list of such things.
#[derive(Clone, Debug, Deserialize)]
pub struct Heading {
    pub id: ListId,
    pub name: String,
    pub changed_at: Millis,
}

#[derive(Clone, Debug, Deserialize)]
pub struct CourseHeading {
    pub id: CourseId,
    pub name: String,
    pub unit_count: usize,
}

/// The unit of a course that a class has got to.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Place {
    pub class: ClassCode,
    pub list: ListId,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Category {
    pub id: String,
    pub name: String,
}
