//! The values of options.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Who plays in a room. `solo` is one player, in private. In a `party` the host plays too, and another player takes
/// over when they go. In a `class` the host does not play, and nobody takes over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Solo,
    Party,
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
    Text(Cow<'static, str>),
}

/// Settings by the name of their option.
pub type Options = BTreeMap<String, Setting>;

/// Options as a game's source writes them.
pub(crate) type SettingList = [(&'static str, Setting)];

pub(crate) fn to_options(settings: &SettingList) -> Options {
    settings.iter().map(|(name, setting)| (name.to_string(), setting.clone())).collect()
}

/// Whether `options` has every one of `settings`.
pub(super) fn has_all(options: &Options, settings: &SettingList) -> bool {
    settings.iter().all(|(name, setting)| options.get(*name) == Some(setting))
}

impl Setting {
    /// One of the values of a choice.
    pub(crate) const fn choice(value: &'static str) -> Self {
        Self::Text(Cow::Borrowed(value))
    }

    pub(crate) fn is_set(&self) -> bool {
        *self != Self::Off
    }

    pub(crate) fn as_count(&self) -> Option<usize> {
        if let Self::Number(number) = self {
            usize::try_from(*number).ok()
        } else {
            None
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// As a form's field holds it. [`Spec::read`](super::Spec::read) is the way back.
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
