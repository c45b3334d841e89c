//! What the picker's form sends: the files, which it carries along, and how they are to be read.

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
const MAX_SHAPES: usize = 12;
const MAX_COLUMNS: usize = 32;

/// The text that was `pasted` into that field and an uploaded file are both read, in that order.
pub(in crate::web) fn files(fields: &Fields, pasted: &str) -> Vec<Bytes> {
    let pasted = Some(fields.text(pasted)).filter(|text| !text.trim().is_empty());
    let carried = fields.text("source").split_whitespace().filter_map(|file| BASE64.decode(file).ok());
    let files = pasted.map(|text| text.as_bytes().to_vec()).into_iter().chain(carried).map(Bytes::from);
    files.chain(fields.files.iter().map(|(_, bytes)| bytes.clone())).take(2).collect()
}

pub(super) fn hidden_field(files: &[Bytes]) -> Markup {
    let encoded: Vec<String> = files.iter().map(|file| BASE64.encode(file)).collect();
    html! { input type="hidden" name="source" value=(encoded.join(" ")); }
}

fn find<T: Copy>(named: &[(&str, T)], wanted: &str) -> Option<T> {
    named.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

pub(in crate::web) fn choices(fields: &Fields) -> Choices {
    let own_separator = fields.text("own_separator").trim().chars().next().map(Separator::Char);
    let shapes = fields.text("shapes").split_whitespace().take(MAX_SHAPES);
    Choices {
        separator: own_separator.or_else(|| find(&SEPARATORS, fields.text("separator"))),
        arrangement: find(&ARRANGEMENTS, fields.text("arrangement")),
        columns: shapes.map(|shape| (shape.to_owned(), columns(fields, shape))).collect(),
    }
}

fn role(letter: &str) -> Role {
    let mut roles = Role::OF_LISTS.into_iter().chain(Role::OF_REGISTERS);
    roles.find(|role| letter.starts_with(role.letter())).unwrap_or(Role::Unused)
}

fn columns(fields: &Fields, shape: &str) -> Columns {
    let shown = Vec::from_iter(fields.text(&format!("shown.{shape}")).matches(|_| true).take(MAX_COLUMNS).map(role));
    let chosen = Vec::from_iter((0..shown.len()).map(|column| role(fields.text(&format!("role.{shape}.{column}")))));
    Columns { roles: settle(&shown, &chosen), has_heading: fields.get(&format!("heading.{shape}")).is_some() }
}

/// One change is enough: a column that takes another's role gives that one its own. Meanings and notes can be several.
fn settle(shown: &[Role], chosen: &[Role]) -> Vec<Role> {
    let mut roles = chosen.to_vec();
    let (changed, unchanged): (Vec<usize>, Vec<usize>) =
        (0..shown.len()).partition(|&column| shown[column] != chosen[column]);
    for (old, new) in changed.into_iter().map(|column| (shown[column], chosen[column])) {
        let can_be_shared = matches!(new, Role::Meaning | Role::Translation | Role::Note | Role::Answers)
            && (old != Role::Word || chosen.contains(&old));
        for &other in &unchanged {
            if roles[other] == new && new != Role::Unused && !can_be_shared {
                roles[other] = if roles.contains(&old) { Role::Unused } else { old };
            } else if new.is_full_name() && !roles[other].is_full_name() {
                roles[other] = Role::Unused;
            }
        }
    }
    roles
}

/// Equal for equal choices.
pub(super) fn summary(choices: &Choices) -> String {
    format!("{choices:?}")
}

pub(in crate::web) fn has_new_choices(fields: &Fields) -> bool {
    summary(&choices(fields)) != fields.text("read_as")
}

#[test]
fn one_change_moves_or_swaps_a_role() {
    for (shown, chosen, settled) in [
        ("wm-", "ww-", "mw-"),
        ("wm-", "mm-", "mw-"),
        ("wm-", "wmw", "-mw"),
        ("wm-", "wmm", "wmm"),
        ("wm-", "mmw", "mmw"),
        ("fs", "ss", "sf"),
        ("fs-", "fsp", "--p"),
    ] {
        let [shown, chosen, settled] =
            [shown, chosen, settled].map(|roles| Vec::from_iter(roles.matches(|_| true).map(role)));
        assert_eq!(settle(&shown, &chosen), settled);
    }
}
