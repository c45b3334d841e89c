//! A request that did not succeed, with its status and its cause.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_engine::Error;
use parlour_games::{Blame, Refusal};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) status: StatusCode,
    pub(crate) code: &'static str,
    pub(crate) message: String,
}

/// An RFC 9457 problem document.
#[derive(Serialize, ToSchema)]
pub(crate) struct Problem {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// Stable, for programs.
    code: &'static str,
    /// A sentence for people.
    detail: String,
}

impl Failure {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }

    pub(crate) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", "There is nothing at this address.")
    }

    /// One of the framework's own rejections, in our words.
    pub(crate) fn rejected(status: StatusCode, cause: &str) -> Self {
        match status {
            StatusCode::NOT_FOUND => Self::not_found(),
            StatusCode::METHOD_NOT_ALLOWED => {
                Self::new(status, "method_not_allowed", "This address does not take that method.")
            }
            StatusCode::PAYLOAD_TOO_LARGE => {
                Self::new(status, "too_large", "The request is too large. The limit is 64 KB, or 2 MB for a word list.")
            }
            _ => Self::new(status, "bad_request", parlour_words::tidy(cause).chars().take(300).collect::<String>()),
        }
    }

    pub(crate) fn problem(&self) -> Problem {
        let title = self.status.canonical_reason().unwrap_or_default();
        Problem {
            r#type: "about:blank",
            title,
            status: self.status.as_u16(),
            code: self.code,
            detail: self.message.clone(),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.blame {
            Blame::Input => StatusCode::BAD_REQUEST,
            Blame::Permission => StatusCode::FORBIDDEN,
            Blame::Missing => StatusCode::NOT_FOUND,
            Blame::Rules => StatusCode::CONFLICT,
        };
        Self::new(status, refusal.code, refusal.message)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let (code, message) = match error {
            Error::Refused(refusal) => return refusal.into(),
            Error::Busy => {
                return Self::new(
                    StatusCode::SERVICE_UNAVAILABLE,
                    "busy",
                    "The server is too busy. Try again in a moment.",
                );
            }
            Error::DiskFull => {
                ("disk_full", "The server's disk is full, so that was not saved. Try again when there is room.")
            }
            _ => ("database_unavailable", "The server cannot read or save games just now. Try again in a moment."),
        };
        tracing::error!(%error, "the database failed");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message)
    }
}

/// A problem document. The guard rewrites it for a page or a classic client, from the copy that it carries.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response =
            (self.status, [(header::CONTENT_TYPE, "application/problem+json")], Json(self.problem())).into_response();
        match self.status {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                response.headers_mut().insert(header::RETRY_AFTER, 1.into())
            }
            StatusCode::UNAUTHORIZED => {
                response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))
            }
            _ => None,
        };
        response.extensions_mut().insert(self);
        response
    }
}
