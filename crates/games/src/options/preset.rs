//! Ready sets of options, each for one occasion.

use parlour_messages::Message;
use parlour_words::Accents;

use super::setting::{Options, Setting, SettingList, has_all, to_options};

/// When a preset is used. The API applies only `Homework` by itself, so that its defaults stay the options' own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    /// A room's host chooses among these.
    Room,
    /// A solo player picks one of these before each game.
    Level,
    /// A playlist is made of these. Each has a clock.
    MatchRound,
    /// A teacher who sets work chooses among these.
    Work,
    /// What a page starts a room, homework or practice with.
    Page,
    /// Playing alone on the game's own page.
    OwnPage,
    /// Playing alone on somebody's own list.
    OwnList,
    Daily,
    /// What makes homework test recall, unless the teacher says otherwise.
    Homework,
    YoungChildren,
    /// Practice judges accents as the class's own work has.
    Accents(Accents),
    Party,
    /// Players share one screen.
    OneScreen,
    /// The words are in a language that has no dictionary on this server.
    NoDictionary,
}

#[derive(Debug)]
pub struct Preset {
    pub(crate) occasion: Occasion,
    /// What a form sends to choose it. This and `message` are empty for one that no menu offers.
    pub id: &'static str,
    /// Its name, with a `.help`. A level also has a `.key`, to type in a terminal.
    pub message: Message,
    settings: Vec<(&'static str, Setting)>,
}

impl Preset {
    pub(crate) fn room(id: &'static str, message: Message, settings: &SettingList) -> Self {
        Self { occasion: Occasion::Room, id, message, settings: settings.to_vec() }
    }

    pub(crate) fn level(id: &'static str, message: Message, settings: &SettingList) -> Self {
        Self { occasion: Occasion::Level, ..Self::room(id, message, settings) }
    }

    pub(crate) fn round(id: &'static str, message: Message, settings: &SettingList) -> Self {
        Self { occasion: Occasion::MatchRound, ..Self::room(id, message, settings) }
    }

    pub(crate) fn work(id: &'static str, message: Message, settings: &SettingList) -> Self {
        Self { occasion: Occasion::Work, ..Self::room(id, message, settings) }
    }

    pub(crate) fn page(message: Message, settings: &SettingList) -> Self {
        Self { occasion: Occasion::Page, ..Self::room("", message, settings) }
    }

    /// One that applies whenever its occasion comes.
    pub(crate) fn on(occasion: Occasion, settings: &SettingList) -> Self {
        Self { occasion, ..Self::room("", Message::verbatim(""), settings) }
    }

    pub fn options(&self) -> Options {
        to_options(&self.settings)
    }

    pub fn matches(&self, options: &Options) -> bool {
        has_all(options, &self.settings)
    }
}
