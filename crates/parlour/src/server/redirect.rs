//! What plain HTTP gets from a server that speaks HTTPS.

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use parlour_messages::message;

use crate::http::App;

pub(super) fn router(app: &App) -> Router {
    Router::new().fallback(answer).with_state(app.clone())
}

/// Until there is a certificate, this is the only way to tell a browser why not.
async fn answer(State(app): State<App>, request: Request) -> Response {
    if let Some(https) = app.https.as_ref().filter(|https| https.certificate().is_none()) {
        let reason = https.trouble().unwrap_or(message!("https-waiting"));
        return (StatusCode::SERVICE_UNAVAILABLE, format!("{reason}\n")).into_response();
    }
    let path = request
        .uri()
        .path_and_query()
        .map(|path| path.as_str())
        .filter(|path| path.starts_with('/'));
    Redirect::permanent(&(app.site.secure_origin(request.headers()) + path.unwrap_or("/"))).into_response()
}
