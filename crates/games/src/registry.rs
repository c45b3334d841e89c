//! The list of games, and the types that stand for any one of them. Nothing else outside a game's folder names it.

use std::sync::LazyLock;

use jiff::civil::Date;
use maud::Markup;
use parlour_messages::{Locale, Message, message};
use parlour_words::{Language, Lexicon, Term, WordList, chosen};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::game::{
    About, Answer, BoardKey, DailyOrder, DailyProgress, Deal, Encounter, Event, Export, Game, MoveContext,
    PrintedQuestion, Ranking, Rules, SeatScore, Summary, ViewOf, Viewer, Worksheet, WorksheetOrder,
};
use crate::ids::{Seat, Team};
use crate::json::{decode, encode};
use crate::options::Options;
use crate::primitives::{Millis, Random};
use crate::refusal::Refusal;
use crate::screen::{Line, Scene};
use crate::words::{DeckWord, Words, words_of};

/// Makes an enum with a variant for each game, and three macros that run the same code for whichever variant it is.
macro_rules! games {
    ($($module:ident :: $name:ident,)*) => {
        $(use crate::$module::$name;)*

        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum GameId { $($name,)* }

        /// What one viewer may know of a game. The snapshot's `game` says which kind it is.
        #[derive(Hash, Serialize, ToSchema)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "a snapshot has one, and a box would be one more allocation for each")]
        pub enum View { $($name(crate::$module::View),)* }

        /// A move in the room's game. Commands carry it as JSON, and this type describes it.
        #[derive(Serialize, ToSchema)]
        #[serde(untagged)]
        pub enum Action { $($name(crate::$module::Action),)* }

        /// A game in progress, with its secrets.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum State { $($name(Box<$name>),)* }

        impl GameId {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn start(self, options: &Options, deal: &Deal, cx: &mut MoveContext) -> Result<State, Refusal> {
                let options = encode(options);
                match self {$(
                    Self::$name => {
                        let options = decode(message!("unreadable-options"), &options)?;
                        Ok(State::$name(Box::new($name::start(options, deal, cx)?)))
                    }
                )*}
            }
        }

        impl State {
            pub(crate) fn view(&self, viewer: Viewer) -> View {
                match self { $(Self::$name(game) => View::$name(ViewOf::new(&**game, viewer)),)* }
            }
        }

        /// In the body, `G` is the game's type.
        macro_rules! for_game {
            ($id:expr, |$G:ident| $body:expr) => {
                match $id { $(GameId::$name => { type $G = $name; $body })* }
            };
        }

        macro_rules! for_state {
            ($state:expr, |$game:ident| $body:expr) => {
                match $state { $(State::$name($game) => $body,)* }
            };
            ($state:expr, |$game:ident: $G:ident| $body:expr) => {
                match $state { $(State::$name($game) => { type $G = $name; $body })* }
            };
        }

        macro_rules! for_view {
            ($any:expr, |$view:ident| $body:expr) => {
                match $any { $(View::$name($view) => $body,)* }
            };
            ($any:expr, |$view:ident: $G:ident| $body:expr) => {
                match $any { $(View::$name($view) => { type $G = $name; $body })* }
            };
        }
    };
}

games! {
    anagrams::Anagrams,
    hangman::Hangman,
    word_chain::WordChain,
    monty_hall::MontyHall,
    recall::Recall,
    one_clue::OneClue,
    relay::Relay,
}

impl GameId {
    /// The game in which due words are practised.
    pub const FOR_PRACTICE: Self = Self::Recall;

    /// Those that one person can play at once.
    pub fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|game| !game.about().needs_company)
    }

    pub fn about(self) -> &'static About {
        for_game!(self, |G| {
            static ABOUT: LazyLock<About> = LazyLock::new(G::about);
            &ABOUT
        })
    }

    pub fn is_ranked(self) -> bool {
        for_game!(self, |G| G::ABILITIES.ranking.is_some())
    }

    pub fn has_worksheets(self) -> bool {
        for_game!(self, |G| G::ABILITIES.worksheet.is_some())
    }

    /// Whether a round has raw data to download.
    pub fn has_export(self) -> bool {
        for_game!(self, |G| G::ABILITIES.export.is_some())
    }

    /// What the names of its tallies start with, if it keeps any.
    pub fn tally_prefix(self) -> Option<&'static str> {
        for_game!(self, |G| G::ABILITIES.tally_prefix)
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.about().id == id)
    }

    /// The action that a form or a typed line stands for, as JSON.
    pub fn parse(self, verb: &str, text: &str) -> Result<Value, Refusal> {
        for_game!(self, |G| Ok(encode(&(G::PRESENTATION.parse)(verb, text)?)))
    }

    pub(crate) fn depends_on_order(self, action: &Value) -> bool {
        for_game!(self, |G| Deserialize::deserialize(action).is_ok_and(|action| G::depends_on_order(&action)))
    }

    /// The rules in words, under these options.
    pub fn how_to_play(self, options: &Options) -> Vec<Message> {
        match for_game!(self, |G| G::ABILITIES.how_to_play) {
            Some(how_to_play) => how_to_play(options),
            None => self.about().how_to_play.clone(),
        }
    }

    /// What to type in a terminal, under these options.
    pub fn how_to_type(self, options: &Options) -> Message {
        let special = for_game!(self, |G| G::ABILITIES.how_to_type).and_then(|how_to_type| how_to_type(options));
        special.unwrap_or_else(|| self.about().how_to_type.clone())
    }

    /// Why the game cannot use a word that has these letters.
    pub fn why_unusable(self, letters: &str) -> Option<Message> {
        let why_unusable = for_game!(self, |G| G::ABILITIES.why_unusable)?;
        why_unusable(letters)
    }

    /// The words of `list` that a pupil must do in homework with these options, as they are written there.
    pub fn homework_words<'a>(self, list: &'a WordList, options: &Options) -> Vec<&'a str> {
        let deck_words = words_of(list).filter(|deck_word| self.suits_homework(deck_word, options));
        deck_words.map(|deck_word| deck_word.text()).collect()
    }

    /// [`Self::homework_words`] under the options that the list calls for.
    pub fn usable_words(self, list: &WordList) -> Vec<&str> {
        self.homework_words(list, &self.options_for_list(|| list))
    }

    pub(crate) fn suits_homework(self, deck_word: &DeckWord, options: &Options) -> bool {
        let suits = for_game!(self, |G| G::ABILITIES.suits_homework);
        self.why_unusable(deck_word.letters).is_none() && suits.is_none_or(|suits| suits(deck_word, options))
    }

    /// The options that `list` calls for, such as a voice for words that have no meanings.
    pub(crate) fn options_for_list<'a>(self, list: impl FnOnce() -> &'a WordList) -> Options {
        let options_for_list = for_game!(self, |G| G::ABILITIES.options_for_list);
        options_for_list.map(|options| options(list())).unwrap_or_default()
    }

    /// Whether some of its questions may have answers to choose from.
    pub fn has_choices(self, options: &Options) -> bool {
        for_game!(self, |G| G::ABILITIES.has_choices).is_some_and(|has_choices| has_choices(options))
    }

    /// The list in `words`, or else the game's own.
    pub(crate) fn list_to_deal<'a>(
        self,
        words: &'a Words,
        is_for_children: bool,
        lexicon: &'a Lexicon,
        random: &mut Random,
    ) -> &'a WordList {
        match (words, for_game!(self, |G| G::ABILITIES.built_in_words)) {
            (Words::BuiltIn, Some(pick_words)) => pick_words(lexicon, is_for_children, random),
            _ => words.list().unwrap_or(chosen()),
        }
    }

    /// The names of the steps by which a daily puzzle's players are counted, the best first.
    pub fn daily_grades(self) -> Vec<Message> {
        for_game!(self, |G| G::ABILITIES.daily.map(|daily| (daily.grades)())).unwrap_or_default()
    }

    pub(crate) fn make_daily(self, order: DailyOrder, random: &mut Random) -> Option<Value> {
        let make = for_game!(self, |G| G::ABILITIES.daily?.make);
        make(order, random)
    }

    /// A puzzle to print, if the game has such a thing.
    pub fn worksheet(self, order: &WorksheetOrder, random: &mut Random) -> Option<Result<Worksheet, Refusal>> {
        let make_worksheet = for_game!(self, |G| G::ABILITIES.worksheet)?;
        Some(make_worksheet(order, random))
    }

    pub(crate) fn upgrade(self, state: &mut Value, from: i64) {
        if let Some(upgrade) = for_game!(self, |G| G::ABILITIES.upgrade) {
            upgrade(state, from);
        }
    }
}

impl State {
    pub(crate) fn act(&mut self, who: Viewer, action: &Value, cx: &mut MoveContext) -> Result<(), Refusal> {
        for_state!(self, |game| game.act(who, decode(message!("unreadable-action"), action)?, cx))
    }

    pub(crate) fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        for_state!(self, |game| game.follow(event, cx))
    }

    pub(crate) fn is_over(&self) -> bool {
        for_state!(self, |game| game.is_over())
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        for_state!(self, |game| game.deadline())
    }

    pub(crate) fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        for_state!(self, |game| game.deadline_of(seat))
    }

    pub(crate) fn turn(&self) -> Option<Seat> {
        for_state!(self, |game| game.turn())
    }

    pub(crate) fn is_eased(&self) -> bool {
        for_state!(self, |game: G| G::ABILITIES.is_eased.is_some_and(|is_eased| is_eased(game)))
    }

    pub(crate) fn daily_progress(&self, seat: Seat) -> Option<DailyProgress> {
        for_state!(self, |game: G| Some((G::ABILITIES.daily?.progress)(game, seat)))
    }

    pub(crate) fn daily_share(&self, seat: Seat, day: Date) -> Option<Message> {
        for_state!(self, |game: G| Some((G::ABILITIES.daily?.share)(game, seat, day)))
    }

    pub(crate) fn restyle(&mut self, options: &Options) {
        for_state!(self, |game: G| {
            if let Some(restyle) = G::ABILITIES.restyle {
                restyle(game, options);
            }
        })
    }

    pub(crate) fn standing(&self, seat: Seat) -> Option<SeatScore> {
        for_state!(self, |game| game.standing(seat))
    }

    pub(crate) fn word_in_run(&self, seat: Seat) -> Option<usize> {
        for_state!(self, |game| game.word_in_run(seat))
    }

    pub(crate) fn turn_to_word(&mut self, seat: Seat, word: usize) -> bool {
        for_state!(self, |game| game.turn_to_word(seat, word))
    }

    pub(crate) fn waits_for(&self, seat: Seat) -> bool {
        for_state!(self, |game| game.waits_for(seat))
    }

    pub(crate) fn champion(&self) -> Option<Seat> {
        for_state!(self, |game| game.champion())
    }

    pub(crate) fn team_score(&self, team: Team) -> Option<i64> {
        for_state!(self, |game| game.team_score(team))
    }

    pub(crate) fn board_of(&self, seat: Seat) -> Option<BoardKey> {
        for_state!(self, |game| game.board_of(seat))
    }

    pub(crate) fn summary(&self, seat: Seat) -> Option<Summary> {
        for_state!(self, |game| game.summary(seat))
    }

    pub(crate) fn terms(&self) -> (Language, Vec<&Term>) {
        for_state!(self, |game: G| G::ABILITIES.asking.map(|asking| (asking.terms)(game)).unwrap_or_default())
    }

    pub(crate) fn on_view(&self, seat: Seat) -> Vec<Encounter> {
        for_state!(self, |game: G| G::ABILITIES.asking.map(|asking| (asking.on_view)(game, seat)).unwrap_or_default())
    }

    pub(crate) fn left_open(&self, seat: Seat) -> Vec<Encounter> {
        for_state!(self, |game: G| G::ABILITIES.asking.map(|asking| (asking.left_open)(game, seat)).unwrap_or_default())
    }

    /// Returns false if the game cannot take a correction in mid-round.
    pub(crate) fn correct(&mut self, term: &Term, lexicon: &Lexicon) -> bool {
        for_state!(self, |game: G| G::ABILITIES
            .asking
            .and_then(|asking| asking.correct)
            .map(|correct| correct(game, term, lexicon))
            .is_some())
    }

    pub(crate) fn answers(&self) -> Vec<Answer> {
        for_state!(self, |game: G| G::ABILITIES.answers.map(|answers| answers(game)).unwrap_or_default())
    }

    pub(crate) fn ranking(&self, seat: Seat) -> Option<Ranking> {
        for_state!(self, |game: G| G::ABILITIES.ranking.and_then(|ranking| ranking(game, seat)))
    }

    pub(crate) fn printed_test(&self, seat: Seat) -> Option<Vec<PrintedQuestion>> {
        for_state!(self, |game: G| G::ABILITIES.printed_test.map(|questions| questions(game, seat)))
    }

    pub(crate) fn export(&self, locale: Locale) -> Option<Export> {
        for_state!(self, |game: G| G::ABILITIES.export.map(|export| export(game, locale)))
    }
}

impl View {
    pub fn html(&self, scene: &Scene) -> Markup {
        for_view!(self, |view: G| (G::PRESENTATION.html)(view, scene))
    }

    pub fn text(&self, scene: &Scene) -> Vec<Line> {
        let mut lines = for_view!(self, |view: G| (G::PRESENTATION.text)(view, scene));
        lines.extend(scene.share().iter().flat_map(|share| share.lines()).map(Line::plain));
        lines
    }

    pub(crate) fn spelled(&self) -> (Language, Vec<&String>) {
        for_view!(self, |view| view.spelled())
    }

    pub fn spells_decoys(&self) -> bool {
        for_view!(self, |view| view.spells_decoys())
    }

    /// Whether it is somebody's turn, which the host could skip.
    pub fn has_turn(&self) -> bool {
        self.turn().is_some()
    }

    pub fn turn(&self) -> Option<Seat> {
        for_view!(self, |view| view.turn())
    }

    pub fn is_worth_watching(&self) -> bool {
        for_view!(self, |view| view.is_worth_watching())
    }

    pub fn fills_screen(&self) -> bool {
        for_view!(self, |view| view.fills_screen())
    }

    pub fn waits_for_all(&self) -> bool {
        for_view!(self, |view| view.waits_for_all())
    }

    pub(crate) fn stays_in_pause(&self) -> bool {
        for_view!(self, |view| view.stays_in_pause())
    }

    pub(crate) fn mentions(&self) -> Vec<Seat> {
        for_view!(self, |view| view.mentions())
    }
}
