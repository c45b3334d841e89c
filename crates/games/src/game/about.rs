//! What a game says of itself.

use std::ops::RangeInclusive;

use parlour_messages::Message;
use parlour_words::{Language, Lexicon};

use crate::options::{
    ALOUD, DAILY, GAME_SECONDS, GENTLE, LIST, LOWER_CASE, Mode, Occasion, Options, Preset, Setting, Spec, WORD_COUNT,
};

/// Every game that has these options turns them on for the occasion.
const COMMON_FLAGS: [(Occasion, &str); 4] = [
    (Occasion::YoungChildren, ALOUD),
    (Occasion::YoungChildren, LOWER_CASE),
    (Occasion::YoungChildren, GENTLE),
    (Occasion::Daily, DAILY),
];

#[derive(Debug)]
pub struct About {
    /// The name in addresses and the API.
    pub id: &'static str,
    pub name: Message,
    pub tagline: Message,
    pub how_to_play: Vec<Message>,
    /// The rule in one sentence, under these options.
    pub gist: fn(&Options) -> Message,
    /// What to type in a terminal.
    pub how_to_type: Message,
    /// What stands before the cursor there.
    pub prompt: Message,
    /// What a typed line means unless it starts with `/verb`.
    pub verb: &'static str,
    /// Whether it takes two players or more, and so cannot be played alone or set as homework.
    pub needs_company: bool,
    pub options: Vec<Spec>,
    pub(crate) presets: Vec<Preset>,
    /// The options that a teacher's form for homework offers, beside the looks.
    pub(crate) homework_choices: &'static [&'static str],
    pub variant: Option<Variant>,
    /// An SVG picture.
    pub art: &'static str,
    /// The colour of its table, if that is not the usual green.
    pub felt: Option<&'static str>,
    /// Only a page that shows the game gets this.
    pub style: &'static str,
    pub script: Option<&'static str>,
    /// The modules that `script` imports, each with its file's name.
    pub modules: &'static [(&'static str, &'static str)],
}

impl About {
    pub fn presets(&self, occasion: Occasion) -> impl Iterator<Item = &Preset> {
        self.presets.iter().filter(move |preset| preset.occasion == occasion)
    }

    /// What to change from the defaults on these occasions. A later one has the last word.
    pub fn options_for(&self, occasions: impl IntoIterator<Item = Occasion>) -> Options {
        let mut options = Options::new();
        for occasion in occasions {
            let flags = COMMON_FLAGS
                .into_iter()
                .filter(|&(on, name)| on == occasion && self.option(name).is_some());
            options.extend(flags.map(|(_, name)| (name.to_owned(), Setting::Flag(true))));
            options.extend(self.presets(occasion).flat_map(Preset::options));
        }
        options
    }

    /// What a live room's page starts the game with.
    pub fn room_options(&self, mode: Mode, has_local_seats: bool) -> Options {
        let party = (mode == Mode::Party).then_some(Occasion::Party);
        let one_screen = has_local_seats.then_some(Occasion::OneScreen);
        self.options_for([Occasion::Page].into_iter().chain(party).chain(one_screen))
    }

    pub fn options_for_language(&self, language: Language, lexicon: &Lexicon) -> Options {
        self.options_for((!lexicon.has_dictionary(language)).then_some(Occasion::NoDictionary))
    }

    pub fn homework_choices(&self) -> impl Iterator<Item = &Spec> {
        self.homework_choices
            .iter()
            .chain(&[LOWER_CASE, GENTLE, ALOUD])
            .filter_map(|name| self.option(name))
    }

    /// What the form asks beside those, for a test.
    pub fn test_choices(&self) -> impl Iterator<Item = &Spec> {
        [WORD_COUNT, GAME_SECONDS].into_iter().filter_map(|name| self.option(name))
    }

    /// Whether the game can be played on somebody's own list.
    pub fn takes_lists(&self) -> bool {
        self.option(LIST).is_some()
    }

    pub fn has_daily(&self) -> bool {
        self.option(DAILY).is_some()
    }

    /// Whether these changes would leave a round as it is, but for its looks.
    pub fn are_cosmetic(&self, changes: &Options) -> bool {
        !changes.is_empty() && changes.keys().all(|name| self.option(name).is_some_and(|spec| spec.is_cosmetic))
    }

    pub fn option(&self, name: &str) -> Option<&Spec> {
        self.options.iter().find(|spec| spec.name == name)
    }
}

/// A way of playing that is so unlike the usual one that their scores cannot be compared.
#[derive(Debug)]
pub struct Variant {
    /// The flag that turns it on.
    pub option: &'static str,
    /// Of its boards.
    pub sizes: RangeInclusive<u8>,
    pub daily_size: u8,
}
