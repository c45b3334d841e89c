//! The API's reference, drawn from its OpenAPI document.

use axum::response::Response;
use maud::{Markup, html};
use serde_json::Value;

use super::page::Page;
use super::visit::Visit;

const TOPICS: [&str; 6] = ["Players", "Games", "Rooms", "Lists", "Homework", "Scores"];

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> + Clone {
    array.as_array().into_iter().flatten()
}

pub(super) async fn show(visit: Visit) -> Response {
    let document = crate::api::document(&visit.app);
    let operations = || {
        members(&document["paths"])
            .flat_map(|(path, methods)| members(methods).map(move |(method, operation)| (method, path, operation)))
    };
    let content = html! {
        article.prose.reference {
            h1 { "The JSON API" }
            p {
                "Every route is under " code { (visit.url("/api/v1")) } ". Make a player, send their token as "
                code { "Authorization: Bearer TOKEN" } ", open a room, and send it commands. " code { "GET /games" }
                " describes each game’s options. Every error is a " a href="#Problem" { "Problem" } "."
            }
            div.buttons {
                a.btn.primary href=(visit.url("/api/docs/index.html")) { "Try it in Swagger UI" }
                a.btn href=(visit.url("/api/v1/openapi.json")) { "OpenAPI document" }
                a.btn href=(visit.url("/monty-hall/client")) { "A first client" }
            }
            @for topic in TOPICS {
                h2 { (topic) }
                div {
                    @for (method, path, operation) in operations().filter(|(.., operation)| operation["tags"][0] == topic) {
                        details {
                            summary { code { (method.to_uppercase()) " " (path) } " " span { (prose(&operation["summary"])) } }
                            (exchange(operation))
                        }
                    }
                }
            }
            h2 { "Types" }
            @for (name, schema) in members(&document["components"]["schemas"]) {
                div { h3 id=(name) { (name) } p.hint { (prose(&schema["description"])) } (shape(schema)) }
            }
        }
    };
    visit.page(Page::new("The JSON API", content))
}

/// A description, whose backticks mark code.
fn prose(text: &Value) -> Markup {
    let parts = text.as_str().unwrap_or_default().split('`').enumerate();
    html! { @for (index, part) in parts { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}

fn exchange(operation: &Value) -> Markup {
    let body = |message: &Value| kind(&message["content"]["application/json"]["schema"]);
    html! {
        @if operation["description"].is_string() { p { (prose(&operation["description"])) } }
        dl.glossary {
            @for parameter in items(&operation["parameters"]).filter(|parameter| parameter["in"] == "query") {
                (entry(&format!("?{}", parameter["name"].as_str().unwrap_or_default()), &parameter["schema"], &parameter["description"]))
            }
            @if operation["requestBody"].is_object() { div { dt { "Send" } dd { (body(&operation["requestBody"])) } } }
            @for (status, response) in members(&operation["responses"]).filter(|(status, _)| status.as_str() < "300") {
                div { dt { (status) } dd { (prose(&response["description"])) ". " (body(response)) } }
            }
        }
    }
}

fn entry(name: &str, schema: &Value, description: &Value) -> Markup {
    html! { div { dt { code { (name) } } dd { (kind(schema)) @if description.is_string() { ". " (prose(description)) } } } }
}

/// A schema's fields, or those of each of its alternatives.
fn shape(schema: &Value) -> Markup {
    let parts = items(&schema["oneOf"]).chain(items(&schema["allOf"]));
    let mut fields: Vec<_> = members(&schema["properties"]).collect();
    fields.sort_by_key(|(name, _)| *name != "type");
    html! {
        @if !fields.is_empty() {
            dl.glossary { @for (name, field) in fields { (entry(name, field, &field["description"])) } }
        } @else if parts.clone().any(|part| part["properties"].is_object()) {
            @for part in parts { div.alternative { p.hint { (prose(&part["description"])) } (shape(part)) } }
        } @else {
            p { (kind(schema)) }
        }
    }
}

/// A schema in a few words.
fn kind(schema: &Value) -> Markup {
    let either = |choices: Vec<Markup>| html! { @for (index, choice) in choices.iter().enumerate() { @if index > 0 { " or " } (choice) } };
    let named = |name: &Value| match name.as_str().unwrap_or_default() {
        "array" => html! { "array of " (kind(&schema["items"])) },
        name => html! { (name) },
    };
    match (schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()), &schema["type"]) {
        (Some(name), _) => html! { a href={ "#" (name) } { (name) } },
        _ if schema["oneOf"].is_array() => either(items(&schema["oneOf"]).map(kind).collect()),
        _ if schema["enum"].is_array() => {
            either(items(&schema["enum"]).map(|value| html! { code { (value) } }).collect())
        }
        (_, Value::Array(names)) => either(names.iter().map(named).collect()),
        (_, name) => named(name),
    }
}
