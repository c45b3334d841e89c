//! What only some games can do.

use maud::Markup;
use parlour_messages::{Locale, Message};
use parlour_words::{Lexicon, WordList};
use serde_json::Value;

use super::answer::Answer;
use super::daily::Daily;
use super::encounter::Asking;
use crate::ids::Seat;
use crate::options::Options;
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::screen::{Clue, Reader};
use crate::words::DeckWord;

/// A game names those that it has, and takes the rest from [`Self::NONE`].
pub(crate) struct Abilities<G> {
    /// What to deal from when no words were chosen, if not from the everyday words.
    pub(crate) built_in_words: Option<PickWords>,
    /// Why the game cannot use a word that has these letters, if it cannot.
    pub(crate) why_unusable: Option<fn(letters: &str) -> Option<Message>>,
    /// Whether the game is sure to deal this word of a homework, under these options.
    pub(crate) suits_homework: Option<fn(&DeckWord, &Options) -> bool>,
    /// The options that a list calls for.
    pub(crate) options_for_list: Option<fn(&WordList) -> Options>,
    /// Whether it may offer answers to choose from, for which it wants to know what was got wrong before.
    pub(crate) has_choices: Option<fn(&Options) -> bool>,
    pub(crate) asking: Option<Asking<G>>,
    /// The words to reveal at the end, unless the board itself shows them.
    pub(crate) answers: Option<fn(&G) -> Vec<Answer>>,
    pub(crate) daily: Option<Daily<G>>,
    /// Whether the round's options make a daily puzzle too easy to count for a streak.
    pub(crate) is_eased: Option<fn(&G) -> bool>,
    /// Takes on the options that are marked cosmetic, in the middle of a round.
    pub(crate) restyle: Option<fn(&mut G, &Options)>,
    /// How to play under these options, where they change the rules.
    pub(crate) how_to_play: Option<fn(&Options) -> Vec<Message>>,
    /// What to type in a terminal, if these options change that.
    pub(crate) how_to_type: Option<fn(&Options) -> Option<Message>>,
    /// A seat's row on the leaderboard, unless this round may not go there.
    pub(crate) ranking: Option<fn(&G, Seat) -> Option<Ranking>>,
    pub(crate) worksheet: Option<MakeWorksheet>,
    /// A test's questions, as one seat would be asked them.
    pub(crate) printed_test: Option<fn(&G, Seat) -> Vec<PrintedQuestion>>,
    /// What the names of its tallies start with.
    pub(crate) tally_prefix: Option<&'static str>,
    pub(crate) export: Option<fn(&G, Locale) -> Export>,
    /// Rewrites a stored state of format `from` as the next format has it.
    pub(crate) upgrade: Option<fn(state: &mut Value, from: i64)>,
}

type PickWords = for<'a> fn(&'a Lexicon, is_for_children: bool, &mut Random) -> &'a WordList;
type MakeWorksheet = fn(&WorksheetOrder, &mut Random) -> Result<Worksheet, Refusal>;

impl<G> Abilities<G> {
    pub(crate) const NONE: Self = Self {
        built_in_words: None,
        why_unusable: None,
        suits_homework: None,
        options_for_list: None,
        has_choices: None,
        asking: None,
        answers: None,
        daily: None,
        is_eased: None,
        restyle: None,
        how_to_play: None,
        how_to_type: None,
        ranking: None,
        worksheet: None,
        printed_test: None,
        tally_prefix: None,
        export: None,
        upgrade: None,
    };
}

/// A finished game as a row of the leaderboard.
#[derive(Clone, Debug)]
pub struct Ranking {
    pub score: i64,
    pub size: i64,
    pub category: String,
}

/// What a worksheet is made from.
pub struct WorksheetOrder<'a> {
    pub list: &'a WordList,
    pub lexicon: &'a Lexicon,
    pub reader: Reader<'a>,
    /// In place of the words, on a sheet that would list them.
    pub shows_meanings: bool,
}

/// A puzzle to print, and its answers.
pub struct Worksheet {
    pub puzzle: Markup,
    pub key: Markup,
    /// Whether the puzzle spells its words out, as the key does.
    pub spells_words: bool,
    /// Words of the list that are not on the sheet, each with the reason.
    pub left_out: Vec<(String, String)>,
}

/// A question of a test on paper.
pub struct PrintedQuestion {
    /// Empty for a word that is dictated.
    pub clue: Clue,
    /// Each with whether it is the right one.
    pub choices: Vec<(Clue, bool)>,
    pub answer: String,
}

/// A round's raw data, for a spreadsheet.
pub(crate) struct Export {
    pub(crate) headings: Vec<String>,
    /// The room puts the seat's name before the cells.
    pub(crate) rows: Vec<(Seat, Vec<String>)>,
}
