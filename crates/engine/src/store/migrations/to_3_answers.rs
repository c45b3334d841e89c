//! From format 2 to format 3: ids for entries, and marks for the results of format 1.

use std::collections::HashMap;

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;
use serde_json::Value;

use crate::ids;
use crate::store::rows::Rows;
use crate::store::{Sql, sql};

/// Each list, and then each homework's copy of one.
pub(super) const LISTS: &str = "SELECT 'list' AS kind, id, owner, words FROM lists
    UNION ALL SELECT 'frozen', hash, owner, words FROM frozen_lists
    UNION ALL SELECT 'own', id, owner, words FROM assignments WHERE list_hash IS NULL";

#[derive(Deserialize)]
struct ListRow {
    kind: String,
    id: String,
    owner: PlayerId,
    words: String,
}

/// A list whose entries have their ids.
struct Original {
    id: String,
    name: Value,
    ids: HashMap<String, i64>,
}

fn entries(list: &mut Value) -> impl Iterator<Item = (String, &mut Value)> {
    let entries = list.get_mut("entries").and_then(Value::as_array_mut).into_iter().flatten();
    entries.filter_map(|entry| Some((entry["word"].as_str()?.to_owned(), entry)))
}

/// Homework did not say which list it was set on. It is the owner's of that name, or with most of its words.
fn original_of<'a>(copy: &mut Value, originals: &'a [Original]) -> Option<&'a Original> {
    let words = Vec::from_iter(entries(copy).map(|(word, _)| word));
    let shared = |original: &Original| words.iter().filter(|&word| original.ids.contains_key(word)).count();
    let best = originals
        .iter()
        .max_by_key(|original| (original.name == copy["name"], shared(original)))?;
    Some(best).filter(|best| shared(best) * 2 >= words.len())
}

pub(super) fn give_entries_ids(rows: Rows, _: Millis) -> Vec<Sql> {
    let mut rows: Vec<ListRow> = rows.read();
    rows.sort_by_key(|row| row.kind != "list");
    let mut originals: HashMap<PlayerId, Vec<Original>> = HashMap::new();
    let mut statements = Vec::new();
    for ListRow { kind, id, owner, words } in rows {
        // A damaged list stays as it is.
        let Ok(mut list) = serde_json::from_str::<Value>(&words) else { continue };
        let owners_lists = originals.entry(owner).or_default();
        let original = (kind != "list").then(|| original_of(&mut list, owners_lists)).flatten();
        let copy = if kind == "list" { "" } else { &id };
        let language = list["language"].as_str().unwrap_or("en").to_owned();
        let mut ids = HashMap::new();
        for (word, entry) in entries(&mut list) {
            let entry_id = original.and_then(|original| original.ids.get(&word).copied()).unwrap_or_else(ids::number);
            entry["id"] = entry_id.into();
            let text = "INSERT INTO old_entries (owner, word, copy, id, language, meaning)
                VALUES ($owner, $word, $copy, $entry_id, $language, $meaning)";
            statements.push(sql!(
                text,
                owner,
                word = &word,
                copy,
                entry_id,
                language = &language,
                meaning = entry["clue"].as_str()
            ));
            ids.insert(word, entry_id);
        }

        let save = match kind.as_str() {
            "list" => "UPDATE lists SET words = $words WHERE id = $id",
            "frozen" => "UPDATE frozen_lists SET words = $words WHERE owner = $owner AND hash = $id",
            _ => "UPDATE assignments SET words = $words WHERE id = $id",
        };
        statements.push(sql!(save, id = &id, owner, words = list.to_string()));
        if let Some(original) = original {
            let text = "INSERT INTO homework_lists (homework, list)
                SELECT id, CAST($list AS TEXT) FROM assignments WHERE owner = $owner AND coalesce(list_hash, id) = $copy";
            statements.push(sql!(text, list = &original.id, owner, copy));
        }
        if kind == "list" {
            owners_lists.push(Original { id, name: list["name"].clone(), ids });
        }
    }
    statements
}

pub(super) const UNMARKED_PLACINGS: &str = "SELECT report, player, finished_at, renamed, placing_json FROM placings
    WHERE marked = 0 AND report IS NOT NULL ORDER BY finished_at";

#[derive(Deserialize)]
struct PlacingRow {
    report: String,
    player: PlayerId,
    finished_at: Millis,
    renamed: Option<String>,
    placing_json: String,
}

#[derive(Deserialize)]
struct Placing {
    name: String,
    words: Vec<Record>,
}

#[derive(Deserialize)]
struct Record {
    word: String,
    solved: bool,
}

/// Format 1 made its reports from placings, which knew only solved and missed. They join format 2's counters here.
pub(super) fn mark_placings(rows: Rows, _: Millis) -> Vec<Sql> {
    let mut statements = Vec::new();
    for PlacingRow { report, player, finished_at, renamed, placing_json } in rows.read() {
        let Ok(Placing { name, words }) = serde_json::from_str(&placing_json) else { continue };
        let text = "INSERT INTO report_pupils (report, player, name, device, chosen_at, moved_at)
            VALUES ($report, $player, $name, $player, $finished_at, $finished_at)
            ON CONFLICT (report, player) DO UPDATE SET moved_at = excluded.moved_at, name = excluded.name
            WHERE coalesce(report_pupils.moved_at, 0) <= excluded.moved_at";
        statements.push(sql!(text, report = &report, player, name = renamed.unwrap_or(name), finished_at));
        for Record { word, solved } in words {
            let (column, state) = if solved { ("solved", "marks.state") } else { ("missed", "'missed'") };
            let text = format!(
                "INSERT INTO marks (report, word, player, {column}, state) VALUES ($report, $word, $player, 1, '{column}')
                ON CONFLICT (report, word, player) DO UPDATE SET {column} = marks.{column} + 1, state = {state}"
            );
            statements.push(sql!(text, report = &report, word, player));
        }
    }
    statements
}
