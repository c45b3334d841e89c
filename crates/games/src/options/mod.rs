//! A game's options as data, from which the forms are drawn, the API is documented and both are checked.

mod preset;
mod resolve;
mod setting;
mod spec;

pub use preset::{Occasion, Preset};
pub(crate) use resolve::resolve;
pub use setting::{Mode, Options, Setting};
pub(crate) use setting::{SettingList, to_options};
pub(crate) use spec::{ALOUD, TYPING};
pub(crate) use spec::{
    CATEGORY, DAILY, DIRECTION, GAME_SECONDS, GENTLE, LIST, LOWER_CASE, NOT_DAILY, TEST, TURN_SECONDS, WORD_COUNT,
    choice_of, is_run,
};
pub use spec::{Kind, Spec, is_aloud, is_test};

pub(crate) fn is_daily(options: &Options) -> bool {
    options.get(DAILY) == Some(&Setting::Flag(true))
}
