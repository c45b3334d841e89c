//! Finding one list among many.

use maud::{Markup, html};
use parlour_messages::say;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::http::Fields;
use crate::web::visit::Visit;

/// The rest are a press away.
const MAX_ROWS_OPEN: usize = 8;
/// No name is longer.
const MAX_SEARCH_LENGTH: usize = 100;

/// What has been typed in a page's search box.
#[derive(Default)]
pub(in crate::web) struct Search {
    typed: String,
    words: Vec<String>,
}

fn plain(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

impl Search {
    pub(in crate::web) fn of(fields: &Fields) -> Self {
        let typed: String = fields.text("q").chars().take(MAX_SEARCH_LENGTH).collect();
        Self { words: plain(&typed).split_whitespace().map(str::to_owned).collect(), typed }
    }

    pub(in crate::web) fn is_on(&self) -> bool {
        !self.words.is_empty()
    }

    /// Whether `name` has every word that was typed, in any order. Capitals and accents do not count.
    pub(in crate::web) fn finds(&self, name: &str) -> bool {
        let name = if self.is_on() { plain(name) } else { return true };
        self.words.iter().all(|word| name.contains(word))
    }

    /// `has_found` is whether the page shows anything for it.
    pub(in crate::web) fn form(&self, visit: &Visit, has_found: bool) -> Markup {
        let label = say!(visit, "teach-search");
        html! {
            form.copyable role="search" {
                input name="q" type="search" value=(self.typed) aria-label=(label) placeholder=(label) maxlength=(MAX_SEARCH_LENGTH);
                button.btn { (say!(visit, "teach-search-button")) }
            }
            @if self.is_on() && !has_found { p.empty role="status" { (say!(visit, "teach-nothing-found", text = &self.typed)) } }
        }
    }
}

/// The first few, and the rest behind a fold. All that a search has found are on view.
pub(in crate::web) fn rows(visit: &Visit, search: &Search, rows: &[Markup]) -> Markup {
    let (first, rest) = rows.split_at(if search.is_on() { rows.len() } else { rows.len().min(MAX_ROWS_OPEN) });
    let list = |rows: &[Markup]| html! { ul.rows { @for row in rows { li { (row) } } } };
    html! {
        (list(first))
        @if !rest.is_empty() { details { summary { (say!(visit, "teach-older", count = rest.len())) } (list(rest)) } }
    }
}
