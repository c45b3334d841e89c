//! What the OpenAPI document says of the whole API, and the third-party page on which to try it.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use parlour_games::{GameId, Kind, Mode};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder, Server};

use crate::http::{App, Failure, Problem, Result, Site};

const INTRODUCTION: &str = "Make a player with `POST /players`, press Authorize and paste the token. Then open a room \
    with `POST /rooms`, and play with `POST /rooms/{code}/commands`.\n\nA move that the rules refuse is a 409 and \
    changes nothing. A wrong guess is no error: `view.last.code` says what happened.";

#[derive(utoipa::OpenApi)]
#[openapi(info(title = "Parlour", version = "1"), components(schemas(Problem)))]
struct Common;

pub(super) fn complete(paths: OpenApi, site: &Site) -> OpenApi {
    let mut document = <Common as utoipa::OpenApi>::openapi().merge_from(paths);
    document.info.description =
        Some(INTRODUCTION.to_owned() + &GameId::ALL.iter().map(|&game| options(game)).collect::<String>());
    document.servers = Some(vec![Server::new(site.url("/api/v1"))]);
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let problem = |when: &str| {
        ResponseBuilder::new()
            .description(when)
            .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
            .build()
    };
    for path in document.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("4XX".to_owned(), problem("Refused, and nothing changed").into());
            operation
                .responses
                .responses
                .insert("503".to_owned(), problem("Overloaded, or the database is down").into());
        }
    }
    document
}

/// A game's options as a Markdown table.
fn options(game: GameId) -> String {
    let rows = game.about().options.iter().map(|spec| {
        let values = match &spec.kind {
            Kind::Flag => "true, false".to_owned(),
            Kind::Number { min, max, off } => format!(
                "{min} to {max}{}",
                off.map(|off| format!(", or null: {}", off.to_lowercase())).unwrap_or_default()
            ),
            Kind::Choice(choices) => choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", "),
            _ => "an id, or null".to_owned(),
        };
        format!("| `{}` | {values} | {} | {} |\n", spec.name, serde_json::json!(spec.default(Mode::Solo)), spec.help)
    });
    format!(
        "\n\n### Options of `{}`\n\n| Name | Values | Solo default | Meaning |\n|---|---|---|---|\n{}",
        game.about().id,
        rows.collect::<String>()
    )
}

pub(super) fn viewer() -> Router<App> {
    Router::new().route("/api/docs/{file}", get(viewer_file))
}

async fn viewer_file(State(app): State<App>, Path(file): Path<String>) -> Result<Response> {
    // Swagger UI styles its elements inline. Its scripts are files, like ours.
    const POLICY: &str =
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
    let config =
        utoipa_swagger_ui::Config::new([app.site.url("/api/v1/openapi.json")]).use_base_layout().validator_url("none");
    let file = utoipa_swagger_ui::serve(&file, Arc::new(config)).ok().flatten().ok_or_else(Failure::not_found)?;
    let headers = [
        (header::CONTENT_TYPE, &*file.content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    Ok((headers, file.bytes).into_response())
}
