//! Lists and categories, without their words.

use parlour_games::{ListId, Millis};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that a player has saved, for a list of such things.
#[derive(Clone, Debug, Deserialize)]
pub struct Heading {
    pub id: ListId,
    pub name: String,
    pub changed_at: Millis,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Category {
    pub id: String,
    pub name: String,
}
