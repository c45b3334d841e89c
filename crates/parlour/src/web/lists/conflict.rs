//! When a list has been saved from another device while it was being edited here.

use std::collections::HashSet;

use maud::{Markup, html};
use parlour_messages::{Locale, say};

use super::draft::{Draft, Row};
use crate::http::Fields;

/// Brings the other device's changes into `own`, and says what they were. Where both changed a row, both are kept.
pub(super) fn merge(own: &mut Draft, other: Draft, fields: &Fields, locale: Locale) -> Markup {
    let started_from: HashSet<String> = own.rows.iter().map(|row| &row.original).chain(&own.dropped).cloned().collect();
    let in_other: HashSet<&str> = other.rows.iter().map(|row| row.original.as_str()).collect();
    let is_gone = |row: &Row| !row.is_edited() && !in_other.contains(row.original.as_str());
    let (gone, kept): (Vec<Row>, Vec<Row>) = std::mem::take(&mut own.rows).into_iter().partition(is_gone);
    own.rows = kept;

    let in_own: HashSet<String> = own.rows.iter().map(Row::fingerprint).collect();
    let is_new = |row: &&Row| !started_from.contains(&row.original) && !in_own.contains(&row.original);
    let new: Vec<&Row> = other.rows.iter().filter(is_new).collect();
    own.rows.extend(new.iter().copied().cloned());
    let deleted = gone.iter().filter(|row| new.iter().all(|new| new.entry.word != row.entry.word));

    let is_renamed = other.name != own.name && other.name != fields.text("original_name");
    if own.name == fields.text("original_name") {
        own.name.clone_from(&other.name);
    }
    html! {
        div.warnings role="alert" {
            h2 { (say!(locale, "list-conflict-heading")) }
            p { (say!(locale, "list-conflict")) }
            ul {
                @if is_renamed { li { (say!(locale, "list-conflict-name", name = &other.name)) } }
                @for row in &new {
                    li {
                        b { bdi { (row.entry.word) } }
                        @if !row.entry.clue.is_empty() { ": " bdi { (row.entry.clue) } }
                    }
                }
                @for row in deleted { li { (say!(locale, "list-conflict-deleted", word = &row.entry.word)) } }
            }
        }
    }
}
