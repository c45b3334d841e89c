//! A game's options as form fields, and back.

use maud::{Markup, html};
use parlour_engine::{Category, Heading};
use parlour_games::{About, Kind, Options, Setting, Spec};

use crate::http::Fields;

/// What the fields for words can offer.
#[derive(Default)]
pub(super) struct Choices {
    pub(super) categories: Vec<Category>,
    pub(super) lists: Vec<Heading>,
}

fn field_name(spec: &Spec) -> String {
    format!("option.{}", spec.name)
}

/// The options that a form changes. Those that it only repeats are left out, so that they can follow the others.
pub(super) fn changes(about: &About, current: &Options, fields: &Fields) -> Options {
    let sent =
        about.options.iter().filter_map(|spec| Some((spec.name.to_owned(), spec.read(fields.get(&field_name(spec))?))));
    let mut changes: Options = sent.filter(|(name, setting)| current.get(name) != Some(setting)).collect();
    if let Some(preset) = about.presets.iter().chain(about.levels).find(|preset| preset.name == fields.text("preset")) {
        changes.extend(preset.options());
    }
    changes
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The values to pick from, each with its label. Seconds come in useful steps.
fn menu(spec: &Spec, current: &Setting, choices: &Choices) -> Vec<(String, String)> {
    let none = |label: &str| (String::new(), label.to_owned());
    match &spec.kind {
        Kind::Number { min, max, off } => {
            let steps = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600];
            let is_offered =
                |number: &i64| max - min <= 100 || steps.contains(number) || *current == Setting::Number(*number);
            off.map(none)
                .into_iter()
                .chain((*min..=*max).filter(is_offered).map(|number| (number.to_string(), number.to_string())))
                .collect()
        }
        Kind::Choice(values) => values.iter().map(|&(value, label)| (value.to_owned(), label.to_owned())).collect(),
        Kind::Category(otherwise) => [none(otherwise)]
            .into_iter()
            .chain(choices.categories.iter().map(|one| (one.id.clone(), capitalised(&one.name))))
            .collect(),
        Kind::List => {
            let borrowed = current.as_text().filter(|id| choices.lists.iter().all(|list| list.id != *id));
            let own = choices.lists.iter().map(|list| (list.id.clone(), list.name.clone()));
            [none("None")]
                .into_iter()
                .chain(borrowed.map(|id| (id.to_owned(), "A shared list".to_owned())))
                .chain(own)
                .collect()
        }
        _ => Vec::new(),
    }
}

fn select(spec: &Spec, options: &Options, choices: &Choices) -> Markup {
    let current = options.get(spec.name).unwrap_or(&Setting::Off);
    html! {
        select name=(field_name(spec)) {
            @for (value, label) in menu(spec, current, choices) { option value=(value) selected[value == current.to_string()] { (label) } }
        }
    }
}

/// A field with its label and help.
pub(super) fn field(spec: &Spec, options: &Options, choices: &Choices) -> Markup {
    html! {
        @if matches!(spec.kind, Kind::Flag) {
            (checkbox(&field_name(spec), spec.label, spec.help, options.get(spec.name) == Some(&Setting::Flag(true))))
        } @else {
            label.field id=(field_name(spec)) { span { (spec.label) } (select(spec, options, choices)) small { (spec.help) } }
        }
    }
}

/// A field for a toolbar.
pub(super) fn compact(spec: &Spec, options: &Options, choices: &Choices) -> Markup {
    html! { label.compact { span.sr[!matches!(spec.kind, Kind::Number { .. })] { (spec.label) } (select(spec, options, choices)) } }
}

/// An unticked box sends nothing, so a hidden field before it says `false`.
pub(super) fn checkbox(name: &str, label: &str, help: &str, is_on: bool) -> Markup {
    html! {
        label.check id=(name) {
            input type="hidden" name=(name) value="false";
            input type="checkbox" name=(name) value="true" checked[is_on];
            span { (label) small { (help) } }
        }
    }
}

/// The options in words, for those who cannot change them.
pub(super) fn summary(about: &About, options: &Options, words: Option<&str>) -> Markup {
    let describe = |spec: &Spec| match (&spec.kind, options.get(spec.name)?) {
        (Kind::Flag, setting) => (*setting == Setting::Flag(true)).then(|| "Yes".to_owned()),
        (Kind::Category(otherwise), _) => Some(capitalised(words.unwrap_or(otherwise))),
        (Kind::List, _) => None,
        (_, setting) => menu(spec, setting, &Choices::default())
            .into_iter()
            .find(|(value, _)| *value == setting.to_string())
            .map(|item| item.1),
    };
    html! {
        dl.summary {
            @for spec in about.options.iter().filter(|spec| spec.applies(options)) {
                @if let Some(value) = describe(spec) { div { dt { (spec.label) } dd { (value) } } }
            }
        }
    }
}
