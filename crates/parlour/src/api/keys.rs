//! The key of a list's, a homework's or a guests' lesson's private link.

use axum::Json;
use axum::http::StatusCode;
use parlour_engine::{Actor, Resource, Role};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::{Caller, Result};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Key {
    /// The list's `edit_key`, or the homework's `report_key`. Its maker needs only a token. So do the editors of a
    /// course that has the list, and the teachers of a class that has the homework.
    key: Option<String>,
}

impl Key {
    pub(super) fn in_hands_of(&self, caller: &Caller) -> Actor {
        caller.actor().with_key(self.key.as_deref())
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewKey {
    pub(super) key: String,
}

pub(super) async fn replace(caller: &Caller, resource: Resource<'_>) -> Result<(StatusCode, Json<NewKey>)> {
    let link = caller
        .engine()
        .links
        .replace_link(&caller.known_actor()?, resource, Role::Colleague)
        .await?;
    Ok((StatusCode::CREATED, Json(NewKey { key: link.key })))
}
