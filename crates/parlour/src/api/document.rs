//! What the OpenAPI document says of the whole API, and the third-party page on which to try it.

use std::io::Read;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::read::GzDecoder;
use parlour_games::{GameId, Kind, Mode, Spec};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, ResponseBuilder, Server};

use crate::http::{App, HttpRefusal, Problem, Result, Routes, Site};

/// What holds for every route, in paragraphs.
pub(crate) const INTRODUCTION: &str = "Make a player with `POST /players`, and send their token as \
    `Authorization: Bearer TOKEN`. Then open a room with `POST /rooms`, and play with `POST /rooms/{code}/commands`. \
    A page on any origin may call with a token.\n\n\
    A body is a JSON object, whatever its `Content-Type` says. Ignore fields that you do not know, since a release may \
    add some. Seats, doors, rows and columns count from 0.\n\n\
    A move that the rules refuse is a 409 and changes nothing. A wrong guess is no error: `view.last` says what \
    happened.\n\n\
    To make a retry safe, send any request that changes something with a token and an `Idempotency-Key` header of up \
    to 255 characters. For a day, repeating it gets the first answer, unless that was a 429 or a 5xx. The key on \
    another request, or with another of the player's tokens, gets 409 `key_reused`. If a node dies in the middle, a \
    repeat waits for up to 40 seconds, and then gets what the first one made.\n\n\
    A server with a password wants it in a `Parlour-Password` header for a new list, class, homework or live room. One \
    that takes an invitation answers `invitation_required` until you have accepted one.\n\n\
    Text for people is in English, unless the address has `?lang=` with a tag such as `es`.";

#[derive(utoipa::OpenApi)]
#[openapi(info(title = "Parlour", version = "1"), components(schemas(Problem)))]
struct Common;

pub(super) fn complete(paths: OpenApi, site: &Site) -> OpenApi {
    let mut document = <Common as utoipa::OpenApi>::openapi().merge_from(paths);
    let option_tables: String = GameId::ALL.iter().map(|&game| option_table(game)).collect();
    document.info.description = Some(format!("{INTRODUCTION}{option_tables}"));
    document.servers = Some(vec![Server::new(site.url("/api/v1"))]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);

    for path in document.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            let responses = &mut operation.responses.responses;
            responses.insert("4XX".to_owned(), problem("Refused, and nothing changed"));
            responses.insert("503".to_owned(), problem("Overloaded, or the database is down"));
        }
    }
    document
}

fn problem(description: &str) -> RefOr<utoipa::openapi::Response> {
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    ResponseBuilder::new()
        .description(description)
        .content("application/problem+json", content)
        .into()
}

/// A game's options, in Markdown.
fn option_table(game: GameId) -> String {
    let about = game.about();
    let mut table = format!("\n\n### Options of `{}`\n\n", about.id);
    table += "| Name | Values | Solo default | Meaning |\n|---|---|---|---|\n";
    for spec in &about.options {
        let default = serde_json::json!(spec.default(Mode::Solo));
        table += &format!("| `{}` | {} | {default} | {} |\n", spec.name, values(spec), spec.message.attribute("help"));
    }
    table
}

fn values(spec: &Spec) -> String {
    match spec.kind {
        Kind::Flag => "true, false".to_owned(),
        Kind::Number { min, max, may_be_off: false } => format!("{min} to {max}"),
        Kind::Number { min, max, .. } => format!("{min} to {max}, or null: {}", spec.message.attribute("off-inline")),
        Kind::Choice(values) => values.join(", "),
        Kind::Category | Kind::List => "an id, or null".to_owned(),
    }
}

pub(super) fn viewer() -> Routes {
    Routes::new().route("/api/docs/{file}", get(viewer_file))
}

async fn viewer_file(State(app): State<App>, Path(file): Path<String>) -> Result<Response> {
    // Swagger UI styles its elements inline. Its scripts are files, like ours.
    const POLICY: &str =
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
    let config = utoipa_swagger_ui::Config::new([app.site.url("/api/v1/openapi.json")])
        .use_base_layout()
        .validator_url("none");
    let file = utoipa_swagger_ui::serve(&file, Arc::new(config))
        .ok()
        .flatten()
        .ok_or(HttpRefusal::NotFound)?;
    let headers = [
        (header::CONTENT_TYPE, &*file.content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    // Most are embedded compressed, which saves 3 MB.
    let mut bytes = file.bytes.to_vec();
    if file.gzpipped {
        bytes.clear();
        GzDecoder::new(&file.bytes[..])
            .read_to_end(&mut bytes)
            .map_err(|_| HttpRefusal::Unreadable)?;
    }
    Ok((headers, bytes).into_response())
}
