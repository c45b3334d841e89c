//! A list as a form with a row for each word, and back.

use axum::response::Response;
use maud::{Markup, html};
use parlour_messages::{Locale, markup, say};
use parlour_words::{Entry, ImportLimits, Warning, WordList, is_blocked, tidy};

use super::paste::language_field;
use super::word_games;
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::visit::Visit;

/// Rows to add words in.
const EMPTY_ROWS: usize = 3;

pub(super) struct Preview<'a> {
    pub(super) list: &'a WordList,
    pub(super) warnings: &'a [Warning],
    /// `None` for a list that has not been saved yet.
    pub(super) editing: Option<Editing>,
}

pub(super) struct Editing {
    pub(super) path: String,
    /// Of the stored list that the form started from.
    pub(super) revision: String,
    /// What stood in the way of saving, if anything.
    pub(super) conflict: Option<Markup>,
}

/// Whether the fields come from this form.
pub(super) fn was_sent(fields: &Fields) -> bool {
    fields.get("word.0").is_some()
}

/// The list in the form's rows, read by the same importer as any other.
pub(super) async fn read(visit: &Visit, fields: &Fields) -> Result<(WordList, Vec<Warning>)> {
    let swaps = fields.text("command") == "swap";
    let mut rows = Vec::new();
    for row in 0..=ImportLimits::UPLOAD.entries + EMPTY_ROWS {
        let word = fields.text(&format!("word.{row}")).trim();
        let clue = fields.text(&format!("clue.{row}")).trim();
        if word.is_empty() && clue.is_empty() {
            continue;
        }
        // A word with no clue stays a word when the columns swap.
        let cells = if swaps && !clue.is_empty() { [clue, word] } else { [word, clue] };
        rows.push(serde_json::json!(cells).to_string());
    }
    // JSON with a row on each line, so that a warning's line is its row.
    let json = format!("[{}]", rows.join(",\n"));
    let (list, warnings) = visit.import(json.into(), fields.get("language")).await?;
    Ok((list.named(fields.text("name")), warnings))
}

impl Preview<'_> {
    pub(super) fn show(&self, visit: Visit) -> Response {
        let locale = visit.locale;
        let title = say!(locale, "list-check-title");
        let post_to = match &self.editing {
            Some(editing) => visit.url(&editing.path),
            None => visit.url(format!("/lists?{}", form_key())),
        };
        let content = html! {
            h1 { (title) }
            form.card.stack method="post" action=(post_to) {
                @if let Some(editing) = &self.editing {
                    input type="hidden" name="revision" value=(editing.revision);
                    @if let Some(conflict) = &editing.conflict { (conflict) }
                }
                div.fields {
                    label.field {
                        span { (say!(locale, "list-name")) }
                        input name="name" value=(self.list.name()) required maxlength="60";
                    }
                    (language_field(locale, self.list.language().tag()))
                }
                @if !self.warnings.is_empty() { (warnings(locale, self.warnings)) }
                (self.buttons(locale))
                p.hint { (say!(locale, "list-check-help")) }
                (self.rows(locale))
                @if self.editing.is_some() { (delete_button(locale)) }
            }
        };
        visit.page(Page::new(title, content))
    }

    fn buttons(&self, locale: Locale) -> Markup {
        let count = self.list.entries().len();
        html! {
            div.buttons {
                button.btn.primary name="command" value="save" { (say!(locale, "list-save", count)) }
                button.btn name="command" value="swap" { (say!(locale, "list-swap")) }
                button.btn name="command" value="check" { (say!(locale, "list-check-again")) }
            }
        }
    }

    fn rows(&self, locale: Locale) -> Markup {
        let blank = Entry { word: String::new(), clue: None };
        let entries = self.list.entries().iter().chain([&blank; EMPTY_ROWS]);
        html! {
            ol.entries {
                @for (row, entry) in entries.enumerate() {
                    li {
                        input name={ "word." (row) } value=(entry.word)
                            aria-label=(say!(locale, "list-word-number", number = row + 1))
                            placeholder=(say!(locale, "list-word")) lang=(self.list.language().tag()) maxlength="60";
                        input name={ "clue." (row) } value=[&entry.clue]
                            aria-label=(say!(locale, "list-meaning-number", number = row + 1))
                            placeholder=(say!(locale, "list-meaning")) maxlength="300";
                        small {
                            @if let Some(letters) = self.list.letters().get(row) { (suitability(locale, letters)) }
                        }
                    }
                }
            }
        }
    }
}

fn warnings(locale: Locale, warnings: &[Warning]) -> Markup {
    html! {
        div.warnings role="status" {
            h2 { (say!(locale, "list-warnings")) }
            ul {
                @for warning in warnings {
                    @let text = tidy(&locale.say(&warning.text));
                    li { (markup!(locale, "list-warning", line = warning.line, text)) }
                }
            }
        }
    }
}

fn delete_button(locale: Locale) -> Markup {
    let question = say!(locale, "list-delete-question");
    html! {
        div.buttons {
            button.btn.danger name="command" value="delete" formnovalidate data-confirm=(question) {
                (say!(locale, "list-delete"))
            }
        }
    }
}

/// Which games can use a word, and why the others cannot.
fn suitability(locale: Locale, letters: &str) -> Markup {
    let mut suited = Vec::new();
    let mut unsuited = Vec::new();
    for game in word_games() {
        let name = locale.say(&game.about().text.name);
        match game.why_unusable(letters) {
            Some(reason) => unsuited.push((name, reason)),
            None => suited.push(name),
        }
    }
    let suited = suited
        .into_iter()
        .reduce(|first, second| say!(locale, "list-game-and-game", first, second));
    html! {
        @if unsuited.is_empty() {
            (say!(locale, "list-suits-all"))
        } @else if let Some(games) = suited {
            (say!(locale, "list-suits", games))
        }
        @for (game, reason) in unsuited { " " b { (say!(locale, "list-does-not-suit", game, reason)) } }
        @if is_blocked(letters) { " " b { (say!(locale, "list-may-be-rude")) } }
    }
}
