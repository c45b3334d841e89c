//! Random moves and options for any game.

use std::sync::LazyLock;

use parlour_games::{Action, GameId, Kind, Random};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Map, Value, json};
use utoipa::{PartialSchema, ToSchema};

use super::WORDS;
use crate::table::Table;

const OTHER_TEXTS: [&str; 9] = ["o", "k", "a", "z", "x", "cheat", "", "ok", "<ü>"];

/// The schema that a `$ref` names, or else `schema` itself.
fn resolve(schema: &Value) -> &Value {
    static NAMED: LazyLock<Value> = LazyLock::new(|| {
        let mut schemas = Vec::new();
        Action::schemas(&mut schemas);
        schemas.into_iter().map(|(name, schema)| (name, json!(schema))).collect()
    });
    match schema["$ref"].as_str() {
        Some(path) => &NAMED[path.rsplit('/').next().unwrap()],
        None => schema,
    }
}

/// A schema for each kind of move that `game` has.
fn kinds_of_move(game: GameId) -> &'static [Value] {
    static ANY_ACTION: LazyLock<Value> = LazyLock::new(|| json!(Action::schema()));
    let index = GameId::ALL.iter().position(|&other| other == game).unwrap();
    resolve(&ANY_ACTION["oneOf"][index])["oneOf"].as_array().unwrap()
}

/// Every value inside `json`, and `json` itself.
fn parts(json: &Value) -> Vec<&Value> {
    let inside: Vec<&Value> = match json {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    };
    inside.into_iter().flat_map(parts).chain([json]).collect()
}

/// The type that a schema has when it is not null.
fn type_of(schema: &Value) -> &str {
    schema["type"].as_str().or(schema["type"][0].as_str()).unwrap()
}

fn fits(value: &Value, schema: &Value) -> bool {
    match (type_of(schema), value) {
        ("array", Value::Array(items)) => !items.is_empty() && items.iter().all(|item| fits(item, &schema["items"])),
        ("integer", Value::Number(_)) | ("string", Value::String(_)) => true,
        _ => false,
    }
}

fn random_value(schema: &Value, table: &Table, random: &mut Random) -> Value {
    let schema = resolve(schema);
    if let Some(choices) = schema["enum"].as_array() {
        return choices.choose(random).unwrap().clone();
    }
    match type_of(schema) {
        "boolean" => json!(random.random_bool(0.5)),
        "integer" => json!(random.random_range(-1..4)),
        "string" if random.random_bool(0.2) => json!(WORDS.choose(random)),
        "string" => json!(OTHER_TEXTS.choose(random)),
        // Chance would never make a winning path, so take something of the right shape from the secret state.
        "array" => {
            let state = table.secret();
            let fitting: Vec<&Value> = parts(&state).into_iter().filter(|part| fits(part, schema)).collect();
            fitting.choose(random).map_or(json!([]), |&part| part.clone())
        }
        other => panic!("teach this test to make a random {other}"),
    }
}

pub(super) fn random_move(table: &Table, random: &mut Random) -> Value {
    // A move with no fields, such as giving up, is made less often.
    let weight = |kind: &Value| if kind["properties"].as_object().unwrap().len() > 1 { 5 } else { 1 };
    let kind = kinds_of_move(table.room.game()).choose_weighted(random, weight).unwrap();
    let fields = kind["properties"].as_object().unwrap();
    fields.iter().map(|(name, schema)| (name, random_value(schema, table, random))).collect()
}

/// Every move of `game` that is made by typing `text`.
pub(super) fn ways_to_type(game: GameId, text: &str) -> Vec<Value> {
    let mut moves = Vec::new();
    for kind in kinds_of_move(game) {
        let name = &kind["properties"]["type"]["enum"][0];
        for (field, schema) in kind["properties"].as_object().unwrap() {
            if field != "type" && schema["type"] == "string" {
                moves.push(json!({"type": name, field: text}));
            }
        }
    }
    moves
}

/// The values worth trying for each option, each as a set of options of its own.
pub(super) fn option_changes(game: GameId) -> Vec<Value> {
    let mut changes = Vec::new();
    // The daily puzzle comes from the engine.
    for spec in game.about().options.iter().filter(|spec| spec.name != "daily") {
        let values = match spec.kind {
            Kind::Flag => vec![json!(true), json!(false)],
            Kind::Number { min, max, .. } => vec![json!(min), json!(min + 2), json!(max), json!(null)],
            Kind::Choice(choices) => choices.iter().map(|choice| json!(choice)).collect(),
            _ => Vec::new(),
        };
        for value in values {
            changes.push(Map::from_iter([(spec.name.to_owned(), value)]).into());
        }
    }
    changes
}
