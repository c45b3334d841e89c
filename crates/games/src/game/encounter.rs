//! What happened between a player and a word. A game reports the facts, and the engine derives every mark from them.

use parlour_words::{Accents, Judgement, Language, Lexicon, Slip, Term, tidy};
use serde::{Deserialize, Serialize};

use crate::ids::Seat;
use crate::words::Direction;

pub const MAX_GIVEN_LENGTH: usize = 100;

/// One try at a word, or one sight of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    pub term: Term,
    pub language: Language,
    pub verdict: Verdict,
    pub question: Question,
    pub direction: Direction,
    /// What kept a typed answer from being right, if it nearly was.
    pub slip: Option<Slip>,
    /// Whether the player had taken a hint, or had tried wrong letters.
    pub had_help: bool,
    /// What they typed, if anything.
    pub given: Option<String>,
    /// How a typed answer was judged, where that can be told.
    pub accents: Option<Accents>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right,
    /// A wrong answer, after which the player may try again.
    Wrong,
    /// A wrong answer or giving up, after which the word is shown.
    Missed,
    /// The game took another word in its place, and then showed it.
    OtherWord,
    /// The round ended while the word was on the player's own board.
    Unanswered,
    /// The player saw the word without being asked for it.
    Shown,
}

/// What the player had to go on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The word's meaning or its sound alone.
    Recall,
    /// Its letters, to arrange or to find.
    Build,
    /// A few answers to choose from.
    Choose,
    /// The word itself.
    Copy,
    /// Any of these, as a step on the way to the question that counts.
    Rung,
}

/// How a game that asks for words takes part in marks.
pub(crate) struct Asking<G> {
    /// All the words of the round.
    pub(crate) terms: fn(&G) -> (Language, Vec<&Term>),
    /// The words that a seat can read as soon as it is dealt in.
    pub(crate) on_view: fn(&G, Seat) -> Vec<Encounter>,
    /// What the end of the round makes of the words that a seat has not dealt with.
    pub(crate) left_open: fn(&G, Seat) -> Vec<Encounter>,
    /// Takes a corrected entry in mid-round. Without it, the round is dealt again.
    pub(crate) correct: Option<fn(&mut G, &Term, &Lexicon)>,
}

impl Encounter {
    pub fn new(term: &Term, language: Language, question: Question, verdict: Verdict) -> Self {
        Self {
            term: term.clone(),
            language,
            verdict,
            question,
            direction: Direction::Word,
            slip: None,
            had_help: false,
            given: None,
            accents: None,
        }
    }

    pub(crate) fn giving(self, typed: Option<&str>) -> Self {
        // A game of letters plays é as e, so it forgives accents without being asked to.
        let is_exact = |typed| self.term.judge(typed, self.language, Accents::Strict) == Judgement::Right;
        let was_forgiven = self.verdict == Verdict::Right && self.accents.is_none() && !typed.is_none_or(is_exact);
        Self {
            given: typed.map(|typed| tidy(typed).chars().take(MAX_GIVEN_LENGTH).collect()),
            accents: if was_forgiven { Some(Accents::Lenient) } else { self.accents },
            ..self
        }
    }
}

impl Verdict {
    /// For a word that is left unsolved. On a shared board it may have been somebody else's to solve.
    pub(crate) fn of_unsolved(has_failed: bool, is_shared: bool) -> Self {
        match (has_failed, is_shared) {
            (true, _) => Self::Missed,
            (false, true) => Self::Shown,
            (false, false) => Self::Unanswered,
        }
    }
}
