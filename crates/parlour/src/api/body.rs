//! Reading a JSON body, and saying what is wrong with it.

use std::fmt::Display;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::http::{Failure, HttpRefusal, Result};

/// The JSON reader's message can quote the body, so it is cut short.
const MAX_CAUSE_LENGTH: usize = 400;

/// A JSON body, read whatever its Content-Type says: leaving that out is every beginner's first slip.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let bytes = Bytes::from_request(request, state).await?;
        // serde would read an array as an object's fields in order.
        if !bytes.trim_ascii_start().starts_with(b"{") {
            return Err(HttpRefusal::BodyIsNoObject.into());
        }
        let mut json = serde_json::Deserializer::from_slice(&bytes);
        let body = serde_path_to_error::deserialize(&mut json).map_err(unreadable)?;
        json.end().map_err(unreadable)?;
        Ok(Self(body))
    }
}

fn unreadable(error: impl Display) -> HttpRefusal {
    let cause = parlour_words::tidy_start(&error.to_string(), MAX_CAUSE_LENGTH);
    HttpRefusal::BadBody { cause }
}

/// For `#[serde(default, deserialize_with)]`, where a null clears a field and a field that is left out stays.
pub(super) fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> std::result::Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}
