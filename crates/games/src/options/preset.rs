//! Ready sets of options.

use parlour_messages::Message;

use super::setting::{Options, Setting, SettingList, has_all, to_options};

/// A named set of options.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub help: &'static str,
    /// What a form sends to choose it.
    pub id: &'static str,
    /// Its name, with a `.help`. A difficulty also has a `.key`, to type in a terminal.
    pub message: Message,
    settings: Vec<(&'static str, Setting)>,
}

impl Preset {
    pub(crate) fn new(id: &'static str, message: Message, settings: &SettingList) -> Self {
        Self {
            name: message.static_english(),
            help: message.attribute("help").static_english(),
            id,
            message,
            settings: settings.to_vec(),
        }
    }

    pub fn options(&self) -> Options {
        to_options(&self.settings)
    }

    pub fn matches(&self, options: &Options) -> bool {
        has_all(options, &self.settings)
    }
}
