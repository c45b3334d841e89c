//! What a player of Word Chain may know.

use parlour_words::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::LeftOut;
use super::rules::WordChain;
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;
use crate::screen::{Feedback, Tone};

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = WordChainView)]
pub struct View {
    #[schema(value_type = Vec<Vec<String>>)]
    pub(super) grid: Vec<Vec<char>>,
    #[schema(value_type = String)]
    pub(super) language: Language,
    pub(super) category: String,
    pub(super) words: Vec<BankWord>,
    pub(super) score: i64,
    /// The part of the score that was for speed.
    pub(super) bonus: i64,
    pub(super) last: Option<Last>,
    pub(super) over: bool,
    pub(super) won: bool,
    /// For the host: the words of their own list that are not on the board.
    pub(super) left_out: Vec<LeftOut>,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = WordChainWord)]
pub(super) struct BankWord {
    /// As it is spelled. With clues in the bank, null until it is found.
    pub(super) word: Option<String>,
    /// As it is traced. With clues in the bank, null until it is found.
    pub(super) letters: Option<String>,
    pub(super) length: usize,
    pub(super) clue: Option<String>,
    pub(super) found: bool,
    /// On a shared board.
    pub(super) finder: Option<Seat>,
    /// After a hint.
    #[schema(value_type = Option<Vec<i64>>)]
    pub(super) start: Option<[u8; 2]>,
    /// For a word that was not found, once the round is over for everyone.
    #[schema(value_type = Option<Vec<Vec<i64>>>)]
    pub(super) path: Option<Vec<[u8; 2]>>,
}

/// What the viewer's last move did.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = WordChainLast)]
pub(super) struct Last {
    #[schema(inline)]
    pub(super) code: Outcome,
    /// An index in the bank.
    pub(super) word: Option<usize>,
    pub(super) points: i64,
    #[schema(value_type = Vec<Vec<i64>>)]
    pub(super) cells: Vec<[u8; 2]>,
    /// Whether the word just found is the start of another that is not.
    pub(super) extends: bool,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Found,
    NotInBank,
    Hint,
}

/// The name that a player types for a cell.
pub(super) fn cell_name([row, column]: [u8; 2]) -> String {
    format!("{}{}", char::from(b'a' + column), row + 1)
}

impl ViewOf<WordChain> for View {
    fn new(game: &WordChain, viewer: Viewer) -> Self {
        let (player, progress) = (viewer.seat.and_then(|seat| game.participants.get(seat)), game.progress(viewer.seat));
        let words = game.board.words.iter().enumerate().map(|(index, planted)| {
            let finder = progress.found.get(&index).copied();
            let clue = game.clues.then(|| planted.entry.clue_to_show()).flatten();
            let is_known = clue.is_none() || finder.is_some() || game.participants.is_over();
            BankWord {
                word: is_known.then(|| planted.entry.word.clone()),
                letters: is_known.then(|| planted.letters.clone()),
                length: planted.path.len(),
                clue,
                found: finder.is_some(),
                finder: finder.filter(|_| game.shared),
                start: planted.path.first().copied().filter(|_| progress.hinted.contains(&index)),
                path: (finder.is_none() && game.participants.is_over()).then(|| planted.path.clone()),
            }
        });
        Self {
            grid: game.board.rows.iter().map(|row| row.chars().collect()).collect(),
            language: game.board.language,
            category: game.category.clone(),
            words: words.collect(),
            score: player.map_or(0, |player| player.score),
            bonus: player.map_or(0, |player| player.bonus),
            last: player.and_then(|player| player.last.clone()),
            over: game.participants.is_over_for(viewer.seat),
            won: game.is_complete(viewer.seat),
            left_out: if viewer.host { game.left_out.clone() } else { Vec::new() },
        }
    }

    fn mentions(&self) -> Vec<Seat> {
        self.words.iter().filter_map(|word| word.finder).collect()
    }
}

impl View {
    pub(super) fn found(&self) -> usize {
        self.words.iter().filter(|word| word.found).count()
    }

    /// The word, or while that is hidden its clue.
    pub(super) fn label(&self, word: &BankWord) -> String {
        match &word.word {
            Some(word) => self.language.uppercase(word),
            None => format!("{} ({})", word.clue.as_deref().unwrap_or_default(), word.length),
        }
    }

    pub(super) fn feedback(&self) -> Option<Feedback> {
        let last = self.last.as_ref().filter(|_| !self.over)?;
        let Some(word) = last.word.and_then(|index| self.words.get(index)) else {
            return Some(Feedback(Tone::Plain, "That is not a word in the bank.".to_owned()));
        };
        Some(match (last.code, word.start) {
            (Outcome::Hint, Some(start)) => {
                Feedback(Tone::Accent, format!("{} starts at {}.", self.label(word), cell_name(start)))
            }
            _ => Feedback(Tone::Good, format!("{} scores {}.", self.label(word), last.points)),
        })
    }
}
