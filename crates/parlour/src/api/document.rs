//! What the OpenAPI document says of the whole API.

use parlour_games::{GameId, Kind, Mode, Spec};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, ResponseBuilder, Server};

use crate::http::{Problem, Site};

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
