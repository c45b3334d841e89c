//! The API's reference, drawn from its OpenAPI document. Like that document, it is in English for every reader.

use axum::response::Response;
use maud::{Markup, html};
use parlour_messages::say;
use serde_json::Value;

use super::page::Page;
use super::visit::Visit;

const TOPICS: [&str; 9] =
    ["Players", "Games", "Rooms", "Lists", "Courses", "Homework", "Classes", "Scores", "Operator"];

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> + Clone {
    array.as_array().into_iter().flatten()
}

pub(super) async fn show(visit: Visit) -> Response {
    let document = crate::api::document(&visit.app);
    let content = html! {
        article.prose.reference lang="en" {
            (introduction(&visit))
            @for topic in TOPICS {
                h2 { (topic) }
                div { (routes(&document["paths"], topic)) }
            }
            h2 { "Types" }
            @for (name, schema) in members(&document["components"]["schemas"]) {
                div {
                    h3 id=(name) { (name) }
                    p.hint { (prose(&schema["description"])) }
                    (fields(schema))
                }
            }
        }
    };
    let title = say!(visit, "reference-title");
    visit.page(Page::new(title, content))
}

fn introduction(visit: &Visit) -> Markup {
    html! {
        h1 { "The JSON API" }
        p {
            "Every route is under " code { (visit.url("/api/v1")) } ". " code { "GET /games" }
            " describes each game’s options. Every error is a " a href="#Problem" { "Problem" } "."
        }
        @for paragraph in crate::api::INTRODUCTION.split("\n\n") { p { (prose(&paragraph.into())) } }
        div.buttons {
            a.btn.primary href=(visit.url("/api/docs/index.html")) { "Try it in Swagger UI" }
            a.btn href=(visit.url("/api/v1/openapi.json")) { "OpenAPI document" }
            a.btn href=(visit.url("/monty-hall/client")) { "A first client, on the classic API" }
        }
    }
}

fn routes(paths: &Value, topic: &str) -> Markup {
    html! {
        @for (path, methods) in members(paths) {
            @for (method, operation) in members(methods).filter(|(_, operation)| operation["tags"][0] == topic) {
                details {
                    summary {
                        code { (method.to_uppercase()) " " (path) } " "
                        span { (prose(&operation["summary"])) }
                    }
                    (request_and_answers(operation))
                }
            }
        }
    }
}

/// A description, whose backticks mark code.
fn prose(text: &Value) -> Markup {
    let parts = text.as_str().unwrap_or_default().split('`');
    html! {
        @for (index, part) in parts.enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn request_and_answers(operation: &Value) -> Markup {
    let body = |message: &Value| type_of(&message["content"]["application/json"]["schema"]);
    let query = items(&operation["parameters"]).filter(|parameter| parameter["in"] == "query");
    let successes = members(&operation["responses"]).filter(|(status, _)| status.starts_with(['1', '2']));
    html! {
        @for paragraph in operation["description"].as_str().into_iter().flat_map(|text| text.split("\n\n")) {
            p { (prose(&paragraph.into())) }
        }
        dl.glossary {
            @for parameter in query {
                @let name = format!("?{}", parameter["name"].as_str().unwrap_or_default());
                (entry(&name, &parameter["schema"], &parameter["description"]))
            }
            @if operation["requestBody"].is_object() {
                div {
                    dt { "Send" }
                    dd { (body(&operation["requestBody"])) }
                }
            }
            @for (status, response) in successes {
                div {
                    dt { (status) }
                    dd { (prose(&response["description"])) ". " (body(response)) }
                }
            }
        }
    }
}

fn entry(name: &str, schema: &Value, description: &Value) -> Markup {
    html! {
        div {
            dt { code { (name) } }
            dd {
                (type_of(schema))
                @if description.is_string() { ". " (prose(description)) }
            }
        }
    }
}

/// That of an optional reference stands on one of its alternatives.
fn description_of(property: &Value) -> &Value {
    let mut descriptions = items(&property["oneOf"]).map(|alternative| &alternative["description"]);
    descriptions.find(|text| text.is_string()).unwrap_or(&property["description"])
}

/// A schema's fields, or those of each of its alternatives.
fn fields(schema: &Value) -> Markup {
    let alternatives = items(&schema["oneOf"]).chain(items(&schema["allOf"]));
    let mut properties: Vec<_> = members(&schema["properties"]).collect();
    // The tag that tells alternatives apart comes first.
    properties.sort_by_key(|(name, _)| *name != "type");
    html! {
        @if !properties.is_empty() {
            dl.glossary {
                @for (name, property) in properties { (entry(name, property, description_of(property))) }
            }
        } @else if alternatives.clone().any(|alternative| alternative["properties"].is_object()) {
            @for alternative in alternatives {
                div.alternative {
                    p.hint { (prose(&alternative["description"])) }
                    (fields(alternative))
                }
            }
        } @else {
            p { (type_of(schema)) }
        }
    }
}

/// A schema in a few words.
fn type_of(schema: &Value) -> Markup {
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        return html! { a href={ "#" (name) } { (name) } };
    }
    if let Some(alternatives) = schema["oneOf"].as_array() {
        return either(alternatives.iter().map(type_of));
    }
    if let Some(values) = schema["enum"].as_array() {
        return either(values.iter().map(|value| html! { code { (value) } }));
    }
    let describe = |name: &Value| match name.as_str().unwrap_or_default() {
        "array" => html! { "array of " (type_of(&schema["items"])) },
        name => html! { (name) },
    };
    match &schema["type"] {
        Value::Array(names) => either(names.iter().map(describe)),
        name => describe(name),
    }
}

fn either(choices: impl Iterator<Item = Markup>) -> Markup {
    html! {
        @for (index, choice) in choices.enumerate() {
            @if index > 0 { " or " }
            (choice)
        }
    }
}
