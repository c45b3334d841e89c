//! What the rest of Parlour needs to know about a game.

use parlour_messages::Message;
use parlour_words::{Language, Lexicon};

use super::abilities::Abilities;
use super::party::PartyRules;
use super::puzzle::Variant;
use crate::options::{DAILY, GENTLE, LIST, LOWER_CASE, Mode, Options, Preset, Setting, SettingList, Spec, to_options};

const FOR_YOUNG_CHILDREN: [&str; 2] = [LOWER_CASE, GENTLE];

/// What the rest of Parlour needs to know about a game. Its text is in English.
#[derive(Debug)]
pub struct About {
    /// The name in addresses and the API.
    pub id: &'static str,
    pub name: &'static str,
    pub tagline: &'static str,
    pub how_to_play: &'static [&'static str],
    /// What to type in a terminal.
    pub how_to_type: &'static str,
    /// What a typed line means unless it starts with `/verb`.
    pub verb: &'static str,
    pub options: &'static [Spec],
    /// Ready sets of options for a room.
    pub presets: &'static [Preset],
    /// Difficulties, one of which a solo player picks before each game.
    pub levels: &'static [Preset],
    /// Whether it has a leaderboard.
    pub ranked: bool,
    /// Whether it makes worksheets.
    pub printable: bool,
    /// What the names of the game's tallies start with, if it keeps any.
    pub tallies: Option<&'static str>,
    /// An SVG picture.
    pub art: &'static str,
    pub style: &'static str,
    pub script: Option<&'static str>,
    /// The text above, for any language.
    pub text: AboutText,
    /// Whether a round has raw data to download.
    pub exports: bool,
    /// The modules that `script` imports, each with its file's name.
    pub modules: &'static [(&'static str, &'static str)],
    pub variant: Option<Variant>,
    homework: HomeworkRules,
    pub(crate) party: PartyRules,
    for_lists: &'static SettingList,
    for_its_page: &'static SettingList,
}

#[derive(Debug)]
pub struct AboutText {
    pub name: Message,
    pub tagline: Message,
    pub how_to_play: Vec<Message>,
    pub how_to_type: Message,
    /// What stands before the cursor in a terminal.
    pub prompt: Message,
}

/// What a game says of itself. The other fields of [`About`] follow from this and from its abilities.
pub(crate) struct Description {
    pub(crate) id: &'static str,
    pub(crate) text: AboutText,
    pub(crate) verb: &'static str,
    pub(crate) options: Vec<Spec>,
    pub(crate) presets: Vec<Preset>,
    pub(crate) levels: Vec<Preset>,
    pub(crate) homework: HomeworkRules,
    pub(crate) party: PartyRules,
    /// What suits playing alone on somebody's own list.
    pub(crate) for_lists: &'static SettingList,
    /// What its own page starts with, where the API's defaults would not do.
    pub(crate) for_its_page: &'static SettingList,
    pub(crate) art: &'static str,
    pub(crate) style: &'static str,
    pub(crate) script: Option<&'static str>,
    pub(crate) modules: &'static [(&'static str, &'static str)],
}

#[derive(Debug)]
pub(crate) struct HomeworkRules {
    /// What homework sets unless the teacher says otherwise, so that it tests recall and its report means something.
    pub(crate) usual: &'static SettingList,
    /// Every game's `gentle` and `lower_case` come with these.
    pub(crate) for_young_children: &'static SettingList,
    /// The other options that a teacher's form offers.
    pub(crate) open_to_choice: &'static [&'static str],
}

impl HomeworkRules {
    pub(crate) const NONE: Self = Self { usual: &[], for_young_children: &[], open_to_choice: &[] };
}

impl About {
    /// Called once for each game, so what it leaks is bounded.
    pub(crate) fn new<G>(game: Description, abilities: Abilities<G>) -> Self {
        let how_to_play: Vec<&str> = game.text.how_to_play.iter().map(Message::static_english).collect();
        Self {
            id: game.id,
            name: game.text.name.static_english(),
            tagline: game.text.tagline.static_english(),
            how_to_play: how_to_play.leak(),
            how_to_type: game.text.how_to_type.static_english(),
            verb: game.verb,
            options: game.options.leak(),
            presets: game.presets.leak(),
            levels: game.levels.leak(),
            ranked: abilities.ranking.is_some(),
            printable: abilities.worksheet.is_some(),
            tallies: abilities.tally_prefix,
            art: game.art,
            style: game.style,
            script: game.script,
            modules: game.modules,
            text: game.text,
            exports: abilities.export.is_some(),
            variant: abilities.variant,
            homework: game.homework,
            party: game.party,
            for_lists: game.for_lists,
            for_its_page: game.for_its_page,
        }
    }

    pub fn homework_options(&self) -> Options {
        to_options(self.homework.usual)
    }

    /// What changes in homework for young children.
    pub fn young_options(&self) -> Options {
        let mut options = to_options(self.homework.for_young_children);
        let common = FOR_YOUNG_CHILDREN.into_iter().filter(|name| self.option(name).is_some());
        options.extend(common.map(|name| (name.to_owned(), Setting::Flag(true))));
        options
    }

    /// The options that a teacher chooses for homework.
    pub fn homework_choices(&self) -> impl Iterator<Item = &'static Spec> {
        self.homework
            .open_to_choice
            .iter()
            .chain(&FOR_YOUNG_CHILDREN)
            .filter_map(|name| self.option(name))
    }

    pub fn page_options(&self) -> Options {
        to_options(self.for_its_page)
    }

    /// What a live room's page starts the game with.
    pub fn room_options(&self, mode: Mode, has_local_seats: bool) -> Options {
        let mut options = if mode == Mode::Party {
            to_options(self.party.for_parties)
        } else {
            Options::new()
        };
        if has_local_seats {
            options.extend(to_options(self.party.for_one_screen));
        }
        options
    }

    /// The kinds of round that it offers to a playlist.
    pub fn match_rounds(&self) -> &[Preset] {
        &self.party.rounds
    }

    /// The rule in one sentence, under these options.
    pub fn gist(&self, options: &Options) -> Message {
        (self.party.gist)(options)
    }

    /// The preset for playing alone on somebody's own list.
    pub fn list_options(&self) -> Options {
        to_options(self.for_lists)
    }

    /// What to change for words in `language`, where the player has left the choice to Parlour.
    pub fn options_for_language(&self, language: Language, lexicon: &Lexicon) -> Options {
        to_options(if lexicon.has_dictionary(language) {
            &[]
        } else {
            self.party.without_dictionary
        })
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

    pub fn option(&self, name: &str) -> Option<&'static Spec> {
        self.options.iter().find(|spec| spec.name == name)
    }
}
