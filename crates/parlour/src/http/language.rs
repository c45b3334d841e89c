//! Which language a request is answered in.

use axum::extract::Request;
use parlour_messages::Locale;

use super::app::App;
use super::cookies::LANGUAGE_COOKIE;
use super::guard::Interface;
use super::headers::{header_text, query_value};

/// The one that `?lang=` names, if Parlour has it.
pub(super) fn asked_for(request: &Request) -> Option<Locale> {
    Locale::find(query_value(request.uri(), "lang")?)
}

/// A program gets English unless it asks, since a browser sends its languages with a script's requests too.
pub(super) fn locale(app: &App, request: &Request, interface: Interface) -> Locale {
    let headers = request.headers();
    match interface {
        Interface::ClassicApi => Locale::ENGLISH,
        Interface::Api => asked_for(request).unwrap_or_default(),
        Interface::Pages => asked_for(request)
            .or_else(|| Locale::find(&app.cookie(headers, LANGUAGE_COOKIE)?))
            .unwrap_or_else(|| Locale::choose(header_text(headers, "accept-language").unwrap_or_default())),
    }
}
