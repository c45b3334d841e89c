//! The description of one option.

use std::ops::RangeInclusive;

use parlour_messages::{Message, message};

use super::setting::{Mode, Options, Setting, SettingList, has_all};

const MAX_RUN_LENGTH: i64 = 50;

/// The options that choose a round's words.
pub(crate) const CATEGORY: &str = "category";
pub(crate) const LIST: &str = "list";
pub(crate) const DAILY: &str = "daily";

/// The options that a scene follows.
pub(crate) const LOWER_CASE: &str = "lower_case";
pub(crate) const GENTLE: &str = "gentle";
pub(crate) const ALOUD: &str = "aloud";

/// The options that put a clock on a round, and on a turn.
pub(crate) const GAME_SECONDS: &str = "game_seconds";
pub(crate) const TURN_SECONDS: &str = "turn_seconds";
pub(crate) const WORD_COUNT: &str = "word_count";
pub(crate) const DIRECTION: &str = "direction";
pub(crate) const TEST: &str = "test";
pub(crate) const TYPING: &str = "typing";

/// Whether a round is one attempt, with no feedback.
pub fn is_test(options: &Options) -> bool {
    options.get(TEST) == Some(&Setting::Flag(true))
}

/// Whether clues and instructions speak by themselves.
pub fn is_aloud(options: &Options) -> bool {
    options.get(ALOUD) == Some(&Setting::Flag(true))
}

pub(crate) fn is_run(options: &Options) -> bool {
    options.get(WORD_COUNT).and_then(Setting::as_count) > Some(1)
}

/// The value of an option that is a choice.
pub(crate) fn choice_of<'a>(options: &'a Options, name: &str) -> &'a str {
    options.get(name).and_then(Setting::as_text).unwrap_or_default()
}

pub(crate) const NOT_DAILY: &SettingList = &[(DAILY, Setting::Flag(false))];

/// One option of a game.
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,

    pub kind: Kind,
    /// The option applies only while these others have these values.
    pub needs: &'static [(&'static str, Setting)],
    /// Whether a solo player's toolbar offers it.
    pub in_toolbar: bool,
    /// Its label. Its attributes are `.help`, `.off` for what null means, and one for each value of a choice.
    pub message: Message,
    /// Whether it changes only the looks, and so can be changed during a round.
    pub is_cosmetic: bool,
    /// By [`Mode`].
    defaults: [Setting; 3],
    /// Whether it is a flag that choosing a list turns on.
    pub(super) comes_with_list: bool,
    /// What changes with it when it leaves its default, unless that is asked for too.
    pub(super) brings: &'static SettingList,
    /// A flag, and the highest that this number can be while that is on.
    cap: Option<(&'static str, i64)>,
}

/// The values that an option takes.
#[derive(Debug)]
pub enum Kind {
    Flag,
    Number {
        min: i64,
        max: i64,
        may_be_off: bool,
    },
    Choice(&'static [&'static str]),
    /// A category's id, or null.
    Category,
    /// A list's id, or null.
    List,
}

impl Spec {
    pub fn default(&self, mode: Mode) -> &Setting {
        &self.defaults[mode as usize]
    }

    pub fn applies(&self, options: &Options) -> bool {
        has_all(options, self.needs)
    }

    /// The highest value that these options leave it, if they lower that.
    pub fn cap(&self, options: &Options) -> Option<i64> {
        let (_, highest) = self.cap.filter(|(flag, _)| options.get(*flag) == Some(&Setting::Flag(true)))?;
        Some(highest)
    }

    pub fn chooses_words(&self) -> bool {
        matches!(self.kind, Kind::Category | Kind::List)
    }

    /// The setting that a form's field stands for. It is checked when it is used.
    pub fn read(&self, field: &str) -> Setting {
        let as_text = || Setting::Text(field.to_owned().into());
        match (&self.kind, field.trim()) {
            (_, "") => Setting::Off,
            (Kind::Flag, flag) => flag.parse().map_or_else(|_| as_text(), Setting::Flag),
            (Kind::Number { .. }, number) => number.parse().map_or_else(|_| as_text(), Setting::Number),
            _ => as_text(),
        }
    }
}

/// How a game describes an option.
impl Spec {
    fn new(name: &'static str, message: Message, kind: Kind, default: Setting) -> Self {
        Self {
            name,

            kind,
            needs: &[],
            in_toolbar: false,
            message,
            defaults: [default.clone(), default.clone(), default],
            is_cosmetic: false,
            comes_with_list: false,
            brings: &[],
            cap: None,
        }
    }

    pub(crate) fn flag(name: &'static str, message: Message, default: bool) -> Self {
        Self::new(name, message, Kind::Flag, Setting::Flag(default))
    }

    pub(crate) fn number(name: &'static str, message: Message, range: RangeInclusive<i64>, default: i64) -> Self {
        let (min, max) = range.into_inner();
        Self::new(name, message, Kind::Number { min, max, may_be_off: false }, Setting::Number(default))
    }

    /// A number that can also be null.
    pub(crate) fn optional_number(
        name: &'static str,
        message: Message,
        range: RangeInclusive<i64>,
        default: Option<i64>,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self::new(
            name,
            message,
            Kind::Number { min, max, may_be_off: true },
            default.map_or(Setting::Off, Setting::Number),
        )
    }

    /// The first value is the default.
    pub(crate) fn choice(name: &'static str, message: Message, values: &'static [&'static str]) -> Self {
        Self::new(name, message, Kind::Choice(values), Setting::choice(values[0]))
    }

    pub(crate) fn default_in(mut self, modes: &[Mode], setting: Setting) -> Self {
        for &mode in modes {
            self.defaults[mode as usize] = setting.clone();
        }
        self
    }

    pub(crate) fn needs(self, needs: &'static SettingList) -> Self {
        Self { needs, ..self }
    }

    pub(crate) fn capped_with(self, flag: &'static str, highest: i64) -> Self {
        Self { cap: Some((flag, highest)), ..self }
    }

    pub(crate) fn in_toolbar(self) -> Self {
        Self { in_toolbar: true, ..self }
    }

    pub(crate) fn cosmetic(self) -> Self {
        Self { is_cosmetic: true, ..self }
    }

    pub(crate) fn brings(self, brings: &'static SettingList) -> Self {
        Self { brings, ..self }
    }

    pub(crate) fn comes_with_list(self) -> Self {
        Self { comes_with_list: true, ..self }
    }
}

/// The options that several games have.
impl Spec {
    /// For a game that deals any word unless a category is chosen.
    pub(crate) fn category() -> Self {
        Self::category_with(message!("option-category"))
    }

    /// For a game that picks a category unless one is chosen.
    pub(crate) fn category_or_random() -> Self {
        Self::category_with(message!("option-category-or-random"))
    }

    fn category_with(message: Message) -> Self {
        Self::new(CATEGORY, message, Kind::Category, Setting::Off).in_toolbar()
    }

    pub(crate) fn list() -> Self {
        Self::new(LIST, message!("option-list"), Kind::List, Setting::Off)
    }

    pub(crate) fn daily() -> Self {
        Self::flag(DAILY, message!("option-daily"), false)
    }

    pub(crate) fn lower_case() -> Self {
        Self::flag(LOWER_CASE, message!("option-lower-case"), false).cosmetic()
    }

    pub(crate) fn gentle() -> Self {
        Self::flag(GENTLE, message!("option-gentle"), false).cosmetic()
    }

    pub(crate) fn aloud() -> Self {
        Self::flag(ALOUD, message!("option-aloud"), false).cosmetic()
    }

    pub(crate) fn run_length() -> Self {
        Self::number(WORD_COUNT, message!("option-word-count"), 1..=MAX_RUN_LENGTH, 1)
    }

    pub(crate) fn game_seconds() -> Self {
        Self::optional_number(GAME_SECONDS, message!("option-game-seconds"), 10..=3600, None)
    }
}
