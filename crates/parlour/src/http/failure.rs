//! A request that did not succeed, with its status and its cause.

use axum::Json;
use axum::extract::multipart::{MultipartError, MultipartRejection};
use axum::extract::rejection::BytesRejection;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_engine::Error;
use parlour_games::{Blame, Refusal};
use parlour_messages::{Locale, Message, refusals};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// How much of the framework's own explanation is passed on.
const MAX_CAUSE_LENGTH: usize = 300;

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) status: StatusCode,
    pub(crate) code: &'static str,
    pub(crate) message: Message,
}

refusals! {
    /// Why the server refuses a request before the engine sees it, or cannot answer it.
    pub(crate) enum HttpRefusal into Failure {
        NotFound => (404, "not_found", "error-not-found"),
        MethodNotAllowed => (405, "method_not_allowed", "error-method-not-allowed"),
        TooLarge => (413, "too_large", "error-too-large"),
        /// `text` is the framework's own.
        BadRequest { text: String } => (400, "bad_request", "verbatim"),
        CrossSite => (403, "cross_site", "error-cross-site"),
        Timeout => (408, "timeout", "error-timeout"),

        NoToken => (401, "unauthorized", "error-no-token"),
        UnknownToken => (401, "unauthorized", "error-unknown-token"),
        PasswordRequired => (403, "password_required", "error-password-required"),
        InvitationRequired => (403, "invitation_required", "error-invitation-required"),
        NothingToRemove => (400, "bad_link", "operator-refused-link"),
        BadBody { cause: String } => (400, "bad_json", "error-bad-body"),
        BodyIsNoObject => (400, "bad_json", "error-body-is-no-object"),
        BadMessage { cause: String } => (400, "bad_json", "error-bad-message"),
        BadKey { limit: usize } => (400, "bad_key", "error-bad-key"),
        KeyOfAnotherToken => (409, "key_reused", "error-key-reused"),
        NotAWebsocket => (426, "not_a_websocket", "error-not-a-websocket"),
        BadField { name: String } => (400, "bad_field", "error-bad-field"),

        Unreadable => (400, "unreadable", "error-unreadable"),
        BadLanguage => (400, "bad_language", "import-bad-language"),
        UnknownLanguage => (400, "bad_language", "list-refused-unknown-language"),
        TooLargeForExcel => (409, "too_large_for_excel", "report-refused-too-large"),
        BadList { fault: Message } => (400, "bad_list", "list-refused-unusable"),
        BadRegister { fault: Message } => (400, "bad_register", "class-refused-register"),

        FileTooLarge { megabytes: usize } => (413, "too_large", "file-refused-too-large"),
        TooManyPixels { limit: usize } => (400, "bad_picture", "picture-refused-pixels"),
        PhonesFormat => (400, "bad_picture", "picture-refused-phones-format"),
        NoPicture => (400, "bad_picture", "picture-refused-unreadable"),
        SoundTooLong => (400, "bad_voice", "voice-refused-too-long"),
        NoSound => (400, "bad_voice", "voice-refused-unreadable"),

        PlayerTooFast => (429, "rate_limited", "error-player-too-fast"),
        AddressTooFast => (429, "rate_limited", "error-address-too-fast"),
        ClassicTooFast => (429, "rate_limited", "error-classic-too-fast"),
        TooManyNewPlayers => (429, "rate_limited", "error-too-many-new-players"),
        PlayerGuessesCodes => (429, "rate_limited", "error-player-guesses-codes"),
        AddressGuessesCodes => (429, "rate_limited", "error-address-guesses-codes"),
        AddressGuessesCards => (429, "rate_limited", "error-address-guesses-cards"),
        AddressGuessesPasswords => (429, "rate_limited", "error-address-guesses-passwords"),
        StoredTooMuch => (429, "rate_limited", "error-stored-too-much"),
        TooManyWrongPins => (429, "rate_limited", "class-refused-locked"),
        TooManyConnections { limit: usize } => (429, "too_many_connections", "error-too-many-connections"),

        Busy => (503, "busy", "error-busy"),
        StorageFull => (409, "storage_full", "error-storage-full"),
        DiskFull => (503, "disk_full", "error-disk-full"),
        DatabaseUnavailable => (503, "database_unavailable", "error-database-unavailable"),
    }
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
    #[schema(value_type = String)]
    detail: Message,
}

impl Failure {
    /// For the tables that `refusals!` makes.
    pub(crate) fn new(status: u16, code: &'static str, message: Message) -> Self {
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
        Self { status, code, message }
    }

    /// One of the framework's own rejections, in our words where we have some.
    pub(super) fn rejected(status: StatusCode, cause: &str) -> Self {
        match status {
            StatusCode::NOT_FOUND => HttpRefusal::NotFound.into(),
            StatusCode::METHOD_NOT_ALLOWED => HttpRefusal::MethodNotAllowed.into(),
            StatusCode::PAYLOAD_TOO_LARGE => HttpRefusal::TooLarge.into(),
            _ => {
                let text = parlour_words::tidy_start(cause, MAX_CAUSE_LENGTH);
                Self { status, ..HttpRefusal::BadRequest { text }.into() }
            }
        }
    }

    /// Whether the request itself was refused, so that sending it again would not help.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self.status.as_u16(), 400 | 403 | 404 | 409)
    }

    pub(crate) fn wants_password(&self) -> bool {
        self.code == "password_required"
    }

    /// Whether a pupil's card might mend it.
    pub(crate) fn wants_pupil(&self) -> bool {
        self.code == "not_in_class"
    }

    /// Whether a teacher's key might mend it.
    pub(crate) fn wants_teacher(&self) -> bool {
        ["not_yours", "not_host", "wrong_key", "not_operator", "invitation_required"].contains(&self.code)
    }

    pub(crate) fn is_unknown_room(&self) -> bool {
        self.code == "unknown_room"
    }

    pub(crate) fn problem(&self) -> Problem {
        Problem {
            r#type: "about:blank",
            title: self.status.canonical_reason().unwrap_or_default(),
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
        Self { status, code: refusal.code, message: *refusal.message }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let reason = match error {
            Error::Refused(refusal) => return refusal.into(),
            Error::Busy => return HttpRefusal::Busy.into(),
            Error::StorageFull => return HttpRefusal::StorageFull.into(),
            Error::OverBudget => return HttpRefusal::StoredTooMuch.into(),
            Error::PasswordRequired => return HttpRefusal::PasswordRequired.into(),
            Error::InvitationRequired => return HttpRefusal::InvitationRequired.into(),
            Error::Corrupt(_) => {
                tracing::error!(%error, "the database is damaged. Stop Parlour, and run `parlour restore`");
                return HttpRefusal::DatabaseUnavailable.into();
            }
            Error::DiskFull => HttpRefusal::DiskFull,
            _ => HttpRefusal::DatabaseUnavailable,
        };
        tracing::error!(%error, "the database failed");
        reason.into()
    }
}

macro_rules! from_rejections {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for Failure {
            fn from(rejection: $rejection) -> Self {
                Self::rejected(rejection.status(), &rejection.body_text())
            }
        }
    )*};
}
from_rejections!(BytesRejection, MultipartRejection, MultipartError);

/// The response also carries the failure, so that the guard can put it into another language, or make a page of it.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        self.into_response_in(Locale::ENGLISH)
    }
}

impl Failure {
    /// A problem document.
    pub(super) fn into_response_in(self, locale: Locale) -> Response {
        let content_type = [(header::CONTENT_TYPE, "application/problem+json")];
        let mut response = (self.status, content_type, Json(locale.worded(self.problem()))).into_response();
        let headers = response.headers_mut();
        if matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            headers.insert(header::RETRY_AFTER, 1.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(self);
        response
    }
}
