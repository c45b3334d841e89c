//! Options described as data, which draws the form, documents the API and validates both.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::refusal::{Refusal, quote};

/// The options that choose a round's words.
pub(crate) const CATEGORY: &str = "category";
pub(crate) const LIST: &str = "list";
pub(crate) const DAILY: &str = "daily";

/// Who plays in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// One player, in private.
    #[default]
    Solo,
    /// The host plays too, and another player takes over when they go.
    Party,
    /// The host does not play, and nobody takes over.
    Class,
}

/// The value of an option.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "an option is null, true, false, a whole number or a string")]
pub enum Setting {
    Off,
    Flag(bool),
    Number(i64),
    #[schema(value_type = String)]
    Text(std::borrow::Cow<'static, str>),
}

/// Settings by the name of their option.
pub type Options = BTreeMap<String, Setting>;

/// One option of a game.
#[derive(Debug)]
#[non_exhaustive]
pub struct Spec {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    /// For solo, party and class.
    defaults: [Setting; 3],
    /// The option applies only while these others have these values.
    pub needs: &'static [(&'static str, Setting)],
    /// Whether a solo player's toolbar offers it.
    pub in_toolbar: bool,
    /// A flag that choosing a list turns on.
    comes_with_list: bool,
}

/// The values that an option takes.
#[derive(Debug)]
#[non_exhaustive]
pub enum Kind {
    Flag,
    /// `off` is what null means, where it is allowed.
    Number {
        min: i64,
        max: i64,
        off: Option<&'static str>,
    },
    /// Values, each with its label.
    Choice(&'static [(&'static str, &'static str)]),
    /// A category's id, or null for what the label says.
    Category(&'static str),
    /// A list's id, or null.
    List,
}

/// A named set of options.
#[derive(Debug)]
#[non_exhaustive]
pub struct Preset {
    pub name: &'static str,
    pub help: &'static str,
    pub(crate) settings: &'static [(&'static str, Setting)],
}

impl Preset {
    pub fn options(&self) -> Options {
        self.settings.iter().map(|(name, setting)| ((*name).to_owned(), setting.clone())).collect()
    }

    pub fn matches(&self, options: &Options) -> bool {
        self.settings.iter().all(|(name, setting)| options.get(*name) == Some(setting))
    }
}

impl Setting {
    pub(crate) const fn word(text: &'static str) -> Self {
        Self::Text(std::borrow::Cow::Borrowed(text))
    }

    pub(crate) fn is_set(&self) -> bool {
        *self != Self::Off
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// As a form's field holds it. [`Spec::read`] is the way back.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Off => Ok(()),
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

pub(crate) const NOT_DAILY: &[(&str, Setting)] = &[("daily", Setting::Flag(false))];

impl Spec {
    pub(crate) const fn new(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        kind: Kind,
        defaults: [Setting; 3],
    ) -> Self {
        Self { name, label, help, kind, defaults, needs: &[], in_toolbar: false, comes_with_list: false }
    }

    pub(crate) const fn flag(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        [solo, party, class]: [bool; 3],
    ) -> Self {
        Self::new(name, label, help, Kind::Flag, [Setting::Flag(solo), Setting::Flag(party), Setting::Flag(class)])
    }

    pub(crate) const fn number(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        kind: Kind,
        default: i64,
    ) -> Self {
        Self::new(
            name,
            label,
            help,
            kind,
            [Setting::Number(default), Setting::Number(default), Setting::Number(default)],
        )
    }

    /// The first choice is the default.
    pub(crate) const fn choice(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        choices: &'static [(&'static str, &'static str)],
    ) -> Self {
        let first = choices[0].0;
        Self::new(
            name,
            label,
            help,
            Kind::Choice(choices),
            [Setting::word(first), Setting::word(first), Setting::word(first)],
        )
    }

    /// An option that is null unless it is set.
    pub(crate) const fn optional(name: &'static str, label: &'static str, help: &'static str, kind: Kind) -> Self {
        Self::new(name, label, help, kind, [Setting::Off, Setting::Off, Setting::Off])
    }

    pub(crate) const fn category(otherwise: &'static str) -> Self {
        Self::optional("category", "Category", "The theme of the words.", Kind::Category(otherwise)).in_toolbar()
    }

    pub(crate) const fn list() -> Self {
        Self::optional("list", "Your own list", "A saved word list, in place of a category.", Kind::List)
    }

    pub(crate) const fn daily() -> Self {
        Self::flag("daily", "Today's puzzle", "The same one for everyone on this server today.", [false; 3])
    }

    pub(crate) const fn game_seconds() -> Self {
        let kind = Kind::Number { min: 10, max: 3600, off: Some("No clock") };
        Self::optional("game_seconds", "Seconds for the round", "The round ends when they run out.", kind)
    }

    pub(crate) const fn needs(mut self, needs: &'static [(&'static str, Setting)]) -> Self {
        self.needs = needs;
        self
    }

    pub(crate) const fn in_toolbar(mut self) -> Self {
        self.in_toolbar = true;
        self
    }

    pub(crate) const fn comes_with_list(mut self) -> Self {
        self.comes_with_list = true;
        self
    }

    pub fn default(&self, mode: Mode) -> &Setting {
        &self.defaults[mode as usize]
    }

    pub fn applies(&self, options: &Options) -> bool {
        self.needs.iter().all(|(name, setting)| options.get(*name) == Some(setting))
    }

    /// The setting that a form's field stands for. It is checked when it is used.
    pub fn read(&self, field: &str) -> Setting {
        let text = || Setting::Text(field.to_owned().into());
        match (&self.kind, field.trim()) {
            (_, "") => Setting::Off,
            (Kind::Flag, flag) => flag.parse().map_or_else(|_| text(), Setting::Flag),
            (Kind::Number { .. }, number) => number.parse().map_or_else(|_| text(), Setting::Number),
            _ => text(),
        }
    }

    fn check(&self, setting: &Setting) -> Result<(), Refusal> {
        let allowed = match (&self.kind, setting) {
            (Kind::Flag, Setting::Flag(_)) | (Kind::Number { off: Some(_), .. }, Setting::Off) => return Ok(()),
            (Kind::Number { min, max, .. }, Setting::Number(number)) if (min..=max).contains(&number) => return Ok(()),
            (Kind::Choice(choices), Setting::Text(text)) if choices.iter().any(|choice| choice.0 == text) => {
                return Ok(());
            }
            (Kind::Category(_) | Kind::List, Setting::Off | Setting::Text(_)) => return Ok(()),
            (Kind::Flag, _) => "true or false".to_owned(),
            (Kind::Number { min, max, off: None }, _) => format!("a whole number from {min} to {max}"),
            (Kind::Number { min, max, off: Some(off) }, _) => {
                format!("a whole number from {min} to {max}, or nothing for “{}”", off.to_lowercase())
            }
            (Kind::Choice(choices), _) => {
                format!("one of {}", choices.iter().map(|c| c.0).collect::<Vec<_>>().join(", "))
            }
            (Kind::Category(_) | Kind::List, _) => "an id".to_owned(),
        };
        Err(Refusal::invalid("bad_option", format!("The option {} must be {allowed}.", self.name)))
    }
}

/// Every option of a game: as in `changes`, else as in `base`, else its default.
///
/// One that no longer applies goes back to its default, unless `changes` asks for it, which is refused.
pub(crate) fn resolve(specs: &[Spec], mode: Mode, base: &Options, changes: &Options) -> Result<Options, Refusal> {
    if let Some(name) = changes.keys().find(|name| specs.iter().all(|spec| spec.name != *name)) {
        let known = specs.iter().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
        let message = format!("There is no option “{}”. This game has: {known}.", quote(name));
        return Err(Refusal::invalid("unknown_option", message));
    }
    let is_set = |name: &str| changes.get(name).is_some_and(|setting| *setting != Setting::Off);
    if is_set("category") && is_set("list") {
        return Err(Refusal::invalid("bad_option", "Choose a category or a list, not both."));
    }
    let mut options = Options::new();
    for spec in specs {
        let is_replaced = matches!(spec.kind, Kind::Category(_) | Kind::List) && (is_set("category") || is_set("list"));
        let inherited = base.get(spec.name).filter(|_| !is_replaced);
        let has_new_list =
            is_set("list") || (inherited.is_none() && base.get("list").is_some_and(|list| *list != Setting::Off));
        let implied = (spec.comes_with_list && has_new_list).then_some(&Setting::Flag(true));
        let setting = changes.get(spec.name).or(implied).or(inherited).unwrap_or(spec.default(mode));
        spec.check(setting)?;
        options.insert(spec.name.to_owned(), setting.clone());
    }
    for spec in specs {
        if spec.applies(&options) {
            continue;
        }
        if changes.get(spec.name).is_some_and(|setting| setting != spec.default(mode)) {
            let needs: Vec<String> = spec.needs.iter().map(|(name, setting)| format!("{name} is {setting}")).collect();
            let message = format!("The option {} applies only when {}.", spec.name, needs.join(" and "));
            return Err(Refusal::invalid("bad_option", message));
        }
        options.insert(spec.name.to_owned(), spec.default(mode).clone());
    }
    Ok(options)
}
