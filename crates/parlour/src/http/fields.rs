//! The fields of a form, wherever and however they were sent.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header;

use super::failure::{Failure, Result};

/// The query string, and over it the body. Of two fields with one name, the later wins.
#[derive(Default)]
pub(crate) struct Fields {
    texts: HashMap<String, String>,
    /// The name and contents of an uploaded file.
    pub(crate) file: Option<(String, Bytes)>,
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let mut fields = Self::default();
        fields.add(request.uri().query().unwrap_or_default().as_bytes());
        let is_multipart =
            request.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"));
        if !is_multipart {
            fields.add(
                &Bytes::from_request(request, state)
                    .await
                    .map_err(|fault| Failure::rejected(fault.status(), &fault.body_text()))?,
            );
            return Ok(fields);
        }
        let mut parts = Multipart::from_request(request, state)
            .await
            .map_err(|fault| Failure::rejected(fault.status(), &fault.body_text()))?;
        let broken =
            |fault: axum::extract::multipart::MultipartError| Failure::rejected(fault.status(), &fault.body_text());
        while let Some(part) = parts.next_field().await.map_err(broken)? {
            let (name, file) = (part.name().unwrap_or_default().to_owned(), part.file_name().map(str::to_owned));
            let bytes = part.bytes().await.map_err(broken)?;
            match file {
                // A browser sends a nameless file when none was chosen.
                Some(file) => fields.file = Some((file, bytes)).filter(|(file, _)| !file.is_empty()),
                None => drop(fields.texts.insert(name, String::from_utf8_lossy(&bytes).into_owned())),
            }
        }
        Ok(fields)
    }
}

impl Fields {
    fn add(&mut self, encoded: &[u8]) {
        self.texts.extend(serde_urlencoded::from_bytes::<Vec<(String, String)>>(encoded).unwrap_or_default());
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.texts.get(name).map(String::as_str)
    }

    /// Empty if it was not sent.
    pub(crate) fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// `None` if it was not sent, or was left empty.
    pub(crate) fn parse<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>> {
        let unreadable = |_| {
            parlour_games::Refusal::invalid("bad_field", format!("The value of “{name}” is not one that is allowed."))
                .into()
        };
        self.get(name)
            .map(str::trim)
            .filter(|text| !text.is_empty())
            .map(|text| text.parse().map_err(unreadable))
            .transpose()
    }
}
