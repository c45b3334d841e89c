//! What a game offers to a match, and to a room's pages.

use parlour_messages::Message;

use crate::options::{Options, Preset, SettingList};

#[derive(Debug)]
pub(crate) struct PartyRules {
    /// The kinds of round that a playlist can hold. Each has a clock.
    pub(crate) rounds: Vec<Preset>,
    /// The rule in one sentence, under these options.
    pub(crate) gist: fn(&Options) -> Message,
    /// What a party's page starts with, where the API's defaults would not do.
    pub(crate) for_parties: &'static SettingList,
    /// What suits players who share one screen.
    pub(crate) for_one_screen: &'static SettingList,
    /// What suits a language that has no dictionary on this server.
    pub(crate) without_dictionary: &'static SettingList,
}
