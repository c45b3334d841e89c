//! What a list was read from. The preview carries it along, so that it can be read again in another way.

use axum::body::Bytes;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine as _};
use maud::{Markup, html};
use parlour_words::{Arrangement, Choices, Columns, Role, Separator};

use crate::http::Fields;

pub(super) const SEPARATORS: [(&str, Separator); 9] = [
    ("tab", Separator::Char('\t')),
    ("comma", Separator::Char(',')),
    ("semicolon", Separator::Char(';')),
    ("bar", Separator::Char('|')),
    ("prose", Separator::Prose),
    ("loose", Separator::Loose),
    ("space", Separator::Space),
    ("brackets", Separator::Brackets),
    ("nothing", Separator::Nothing),
];
pub(super) const ARRANGEMENTS: [(&str, Arrangement); 4] = [
    ("rows", Arrangement::OneInARow),
    ("side-by-side", Arrangement::PairsSideBySide),
    ("alternate", Arrangement::OnAlternateLines),
    ("words", Arrangement::WordsOnly),
];

/// Pasted text and an uploaded file are both read, in that order.
pub(super) fn files(fields: &Fields) -> Vec<Bytes> {
    let pasted = Some(fields.text("text")).filter(|text| !text.trim().is_empty());
    let carried = fields.text("source").split_whitespace().filter_map(|file| BASE64.decode(file).ok());
    let files = pasted.map(|text| text.as_bytes().to_vec()).into_iter().chain(carried).map(Bytes::from);
    files.chain(fields.file.clone()).take(2).collect()
}

pub(super) fn hidden_field(files: &[Bytes]) -> Markup {
    let encoded: Vec<String> = files.iter().map(|file| BASE64.encode(file)).collect();
    html! { input type="hidden" name="source" value=(encoded.join(" ")); }
}

fn find<T: Copy>(named: &[(&str, T)], wanted: &str) -> Option<T> {
    named.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

pub(super) fn choices(fields: &Fields) -> Choices {
    let own_separator = fields.text("own_separator").trim().chars().next().map(Separator::Char);
    let shapes = fields.text("shapes").split_whitespace().take(12);
    Choices {
        separator: own_separator.or_else(|| find(&SEPARATORS, fields.text("separator"))),
        arrangement: find(&ARRANGEMENTS, fields.text("arrangement")),
        columns: shapes.map(|shape| (shape.to_owned(), columns(fields, shape))).collect(),
    }
}

/// A shape has the letter of each column's guessed role.
fn columns(fields: &Fields, shape: &str) -> Columns {
    let is_ticked = |name: &str, column: usize| fields.get(&format!("{name}.{shape}.{column}")).is_some();
    let word: Option<usize> = fields.text(&format!("word.{shape}")).parse().ok();
    let role = |(column, guessed): (usize, char)| match () {
        _ if word == Some(column) => Role::Word,
        _ if is_ticked("meaning", column) => Role::Meaning,
        _ if is_ticked("note", column) => Role::Note,
        _ if guessed == Role::Answers.letter() => Role::Answers,
        _ => Role::Unused,
    };
    let mut roles: Vec<Role> = shape.chars().take(32).enumerate().map(role).collect();

    // Whoever picks the column of meanings for the words wants the two to change places.
    let took_the_meanings = word.is_some_and(|word| is_ticked("meaning", word)) && !roles.contains(&Role::Meaning);
    let former: Option<usize> = fields.text(&format!("former_word.{shape}")).parse().ok();
    if let Some(role) = former.and_then(|former| roles.get_mut(former)).filter(|role| **role == Role::Unused)
        && took_the_meanings
    {
        *role = Role::Meaning;
    }
    Columns { roles, has_heading: fields.get(&format!("heading.{shape}")).is_some() }
}

/// Equal for equal choices, to tell whether the author has changed any.
pub(super) fn summary(choices: &Choices) -> String {
    format!("{choices:?}")
}
