//! When a list has been saved from another device while it was being edited here.

use maud::{Markup, html};
use parlour_messages::{Locale, say};
use parlour_words::{Entry, WordList};

/// The editor's own list, and after it the words that only the other version has.
pub(super) fn merge(own: &WordList, other: &WordList) -> WordList {
    let is_new = |entry: &&Entry| own.entries().iter().all(|own| own.word != entry.word);
    let entries = own.entries().iter().chain(other.entries().iter().filter(is_new));
    WordList::new(own.name(), own.language(), entries.cloned().collect())
}

/// Says what happened, and how the other version differs.
pub(super) fn explain(locale: Locale, own: &WordList, other: &WordList) -> Markup {
    let differing = other.entries().iter().filter(|entry| !own.entries().contains(entry));
    html! {
        div.warnings role="alert" {
            h2 { (say!(locale, "list-conflict-heading")) }
            p { (say!(locale, "list-conflict")) }
            ul {
                @if own.name() != other.name() { li { (say!(locale, "list-conflict-name", name = other.name())) } }
                @for entry in differing {
                    li {
                        b { (entry.word) }
                        @if let Some(clue) = &entry.clue { ": " (clue) }
                    }
                }
            }
        }
    }
}
