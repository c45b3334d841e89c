//! When a list has been saved from another device while it was being edited here.

use std::collections::HashSet;

use maud::{Markup, html};
use parlour_messages::{Locale, say};
use parlour_words::Articles;

use super::draft::{Draft, Row};
use crate::http::Fields;

/// What a list has beside its rows. A form carries those that it started from, to tell who has changed which.
pub(super) struct Settings {
    name: String,
    language: String,
    has_optional_articles: bool,
}

impl Settings {
    pub(super) fn of(draft: &Draft) -> Self {
        let has_optional_articles = draft.articles == Articles::Optional;
        Self { name: draft.name.clone(), language: draft.language.tag().to_owned(), has_optional_articles }
    }

    pub(super) fn from_fields(fields: &Fields) -> Self {
        Self {
            name: fields.text("original_name").to_owned(),
            language: fields.text("original_language").to_owned(),
            has_optional_articles: fields.text("original_articles") == "true",
        }
    }

    pub(super) fn hidden_fields(&self) -> Markup {
        html! {
            input type="hidden" name="original_name" value=(self.name);
            input type="hidden" name="original_language" value=(self.language);
            input type="hidden" name="original_articles" value=(self.has_optional_articles);
        }
    }
}

/// Takes each setting that only the other device has changed, and says what that device chose.
fn merge_settings(own: &mut Draft, other: &Draft, original: &Settings, locale: Locale) -> Vec<String> {
    let (ours, theirs) = (Settings::of(own), Settings::of(other));
    let mut changes = Vec::new();
    if ![&original.name, &ours.name].contains(&&theirs.name) {
        changes.push(say!(locale, "list-conflict-name", name = &theirs.name));
    }
    if ![&original.language, &ours.language].contains(&&theirs.language) {
        changes.push(say!(locale, "list-conflict-language", language = other.language.name_for(locale)));
    }
    if ours.name == original.name {
        own.name = theirs.name;
    }
    if ours.language == original.language {
        own.language = other.language;
    }
    if ours.has_optional_articles == original.has_optional_articles && own.articles != other.articles {
        own.articles = other.articles;
        changes.push(say!(locale, "list-conflict-articles"));
    }
    changes
}

/// Brings the other device's changes into `own`, and says what they were. Where both changed a row, both are kept.
pub(super) fn merge(own: &mut Draft, other: Draft, original: &Settings, locale: Locale) -> Markup {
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

    let changed_settings = merge_settings(own, &other, original, locale);
    html! {
        div.warnings role="alert" {
            h2 { (say!(locale, "list-conflict-heading")) }
            p { (say!(locale, "list-conflict")) }
            ul {
                @for change in changed_settings { li { (change) } }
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
