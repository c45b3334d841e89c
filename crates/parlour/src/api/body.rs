//! Reading a JSON body, and saying what is wrong with it.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use parlour_games::Refusal;
use serde::de::DeserializeOwned;

use crate::http::{Failure, Result};

/// It is read whatever its Content-Type says: leaving that out is every beginner's first slip.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let bytes = Bytes::from_request(request, state)
            .await
            .map_err(|fault| Failure::rejected(fault.status(), &fault.body_text()))?;
        let unreadable = |cause: String| {
            let cause: String = parlour_words::tidy(&cause).chars().take(400).collect();
            Refusal::invalid("bad_json", format!("The body is not the JSON that this route takes: {cause}."))
        };
        // serde would read an array as an object's fields in order.
        if !bytes.trim_ascii_start().starts_with(b"{") {
            return Err(unreadable("it must be an object, in braces".to_owned()).into());
        }
        let mut json = serde_json::Deserializer::from_slice(&bytes);
        let body = serde_path_to_error::deserialize(&mut json).map_err(|error| unreadable(error.to_string()))?;
        json.end().map_err(|error| unreadable(error.to_string()))?;
        Ok(Self(body))
    }
}
