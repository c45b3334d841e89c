//! A game's options as form fields, and back.

use maud::{Markup, html};
use parlour_games::{About, Kind, Occasion, Options, Setting, Spec};
use parlour_messages::{Locale, Message, say};
use parlour_words::Language;

use super::categories::own_language;
use super::widgets::{Choice, capitalised, checkbox, minutes_and_seconds, select};
use crate::http::Fields;

/// A menu offers every number of a range up to this long. A longer one is a time, and comes in steps.
const MAX_FULL_RANGE: i64 = 100;
/// So many seconds are shown as minutes too.
const MINUTES_FROM: i64 = 120;
const STEPS_OF_SECONDS: [i64; 16] = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600];

/// The categories and lists that a form can offer.
#[derive(Default)]
pub(super) struct WordMenus {
    pub(super) categories: Vec<Choice>,
    pub(super) lists: Vec<Choice>,
}

/// Draws the fields for a room's options.
pub(super) struct OptionFields<'a> {
    pub(super) locale: Locale,
    pub(super) current: &'a Options,
    pub(super) words: &'a WordMenus,
}

fn field_name(spec: &Spec) -> String {
    format!("option.{}", spec.name)
}

/// The field of the one menu that has both lists and categories.
const WORDS: &str = "words";

fn prefix_in_menu(spec: &Spec) -> String {
    format!("{}:", spec.name)
}

/// The options that a form changes. Those that it only repeats are left out: sent again, an old category would
/// clash with a new list.
pub(super) fn changes(about: &About, current: &Options, fields: &Fields) -> Options {
    let mut changes = Options::new();
    for spec in &about.options {
        let from_menu = fields.get(WORDS).filter(|_| spec.chooses_words());
        let from_menu = from_menu.map(|value| value.strip_prefix(&prefix_in_menu(spec)).unwrap_or_default());
        let Some(text) = from_menu.or(fields.get(&field_name(spec))) else { continue };
        let setting = spec.read(text);
        if current.get(spec.name) != Some(&setting) {
            changes.insert(spec.name.to_owned(), setting);
        }
    }
    let mut presets = about.presets(Occasion::Room).chain(about.presets(Occasion::Level));
    if let Some(preset) = presets.find(|preset| preset.id == fields.text("preset"))
        && !preset.matches(current)
    {
        changes.extend(preset.options());
    }
    changes
}

impl OptionFields<'_> {
    /// A field with its label and help.
    pub(super) fn full(&self, spec: &Spec) -> Markup {
        if matches!(spec.kind, Kind::Flag) {
            return checkbox(self.locale, &field_name(spec), &spec.message, *self.setting(spec) == Setting::Flag(true));
        }
        html! {
            label.field id=(field_name(spec)) {
                span { (self.locale.say(&spec.message)) }
                (self.select(spec))
                small { (self.attribute(spec, "help")) }
            }
        }
    }

    /// One menu for all the `specs` that choose words. The host's own lists come first.
    pub(super) fn words(&self, specs: &[&Spec]) -> Markup {
        let mut specs = specs.to_vec();
        specs.sort_by_key(|spec| !matches!(spec.kind, Kind::List));
        html! {
            label.field #words {
                span { (say!(self.locale, "option-words")) }
                select name=(WORDS) {
                    @if let Some(spec) = specs.last() { option value="" { (self.nothing_chosen(spec)) } }
                    @for spec in specs {
                        @let choices = &self.choices(spec)[1..];
                        @if !choices.is_empty() {
                            optgroup label=(self.attribute(spec, "group")) {
                                @for Choice { value, label } in choices {
                                    option value={ (prefix_in_menu(spec)) (value) } selected[self.setting(spec).as_text() == Some(value)] { (label) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    /// A field for a toolbar. Only a number needs its label on view.
    pub(super) fn compact(&self, spec: &Spec) -> Markup {
        let is_number = matches!(spec.kind, Kind::Number { .. });
        let may_shrink = !is_number && !spec.is_cosmetic && !matches!(spec.kind, Kind::Flag);
        html! {
            label.compact.shrinks[may_shrink] data-keeps-game[spec.is_cosmetic] {
                span.sr[!is_number] { (self.locale.say(&spec.message)) }
                (self.select(spec))
            }
        }
    }

    /// The options in words, for those who cannot change them. `words` names the list or the category.
    pub(super) fn summary(&self, about: &About, words: Option<Message>) -> Markup {
        html! {
            dl.summary {
                @for spec in about.options.iter().filter(|spec| spec.applies(self.current)) {
                    @if let Some(value) = self.describe(spec, words.as_ref()) {
                        div {
                            dt { (self.locale.say(&spec.message)) }
                            dd { (value) }
                        }
                    }
                }
            }
        }
    }

    fn describe(&self, spec: &Spec, words: Option<&Message>) -> Option<String> {
        let setting = self.setting(spec);
        match spec.kind {
            Kind::Flag => (*setting == Setting::Flag(true)).then(|| say!(self.locale, "option-on")),
            Kind::Category => {
                Some(words.map_or_else(|| self.nothing_chosen(spec), |words| capitalised(&self.locale.say(words))))
            }
            // The category's line names the list.
            Kind::List => None,
            _ => {
                let chosen = self.choices(spec).into_iter().find(|choice| choice.value == setting.to_string())?;
                Some(chosen.label)
            }
        }
    }

    fn setting(&self, spec: &Spec) -> &Setting {
        self.current.get(spec.name).unwrap_or(&Setting::Off)
    }

    fn attribute(&self, spec: &Spec, name: &'static str) -> String {
        self.locale.say(&spec.message.attribute(name))
    }

    /// With no category the words are English, which needs saying where they could be in the reader's language.
    fn nothing_chosen(&self, spec: &Spec) -> String {
        let name = spec.message.attribute("off");
        if matches!(spec.kind, Kind::Category) && own_language(self.locale).is_some() {
            say!(self.locale, "category-in-language", name, language = Language::ENGLISH.name_for(self.locale))
        } else {
            self.locale.say(&name)
        }
    }

    fn select(&self, spec: &Spec) -> Markup {
        select(&field_name(spec), self.choices(spec), &self.setting(spec).to_string())
    }

    fn choices(&self, spec: &Spec) -> Vec<Choice> {
        let current = self.setting(spec);
        let mut choices = Vec::new();
        if matches!(spec.kind, Kind::Number { may_be_off: true, .. } | Kind::Category | Kind::List) {
            choices.push(Choice::new("", self.nothing_chosen(spec)));
        }
        match spec.kind {
            Kind::Number { min, max, .. } => {
                let max = spec.cap(self.current).unwrap_or(max);
                let is_offered = |&number: &i64| {
                    max - min <= MAX_FULL_RANGE
                        || STEPS_OF_SECONDS.contains(&number)
                        || *current == Setting::Number(number)
                };
                let choice = |number| match number {
                    MINUTES_FROM.. if spec.name.ends_with("_seconds") => {
                        Choice::new(number, format!("{number} ({})", minutes_and_seconds(number)))
                    }
                    _ => Choice::number(number),
                };
                choices.extend((min..=max).filter(is_offered).map(choice));
            }
            Kind::Choice(values) => {
                choices.extend(values.iter().map(|&value| Choice::new(value, self.attribute(spec, value))));
            }
            Kind::Category => choices.extend(self.words.categories.iter().cloned()),
            Kind::List => {
                let own_lists = &self.words.lists;
                if let Some(id) = current.as_text()
                    && own_lists.iter().all(|list| list.value != id)
                {
                    choices.push(Choice::new(id, say!(self.locale, "option-shared-list")));
                }
                choices.extend(own_lists.iter().cloned());
            }
            // Only a toolbar has a menu for a flag.
            Kind::Flag => {
                choices.extend(["false", "true"].map(|value| Choice::new(value, self.attribute(spec, value))))
            }
        }
        choices
    }
}
