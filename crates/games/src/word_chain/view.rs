//! What a player of Word Chain may know.

use parlour_messages::Message;
use parlour_words::{Language, tiles};
use serde::Serialize;
use utoipa::ToSchema;

use super::grid::Cell;
use super::rules::{Last, Progress, WordChain};
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = WordChainView)]
pub struct View {
    pub(super) grid: Vec<Vec<String>>,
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
    pub(super) left_out: Vec<LeftOutRow>,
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
    pub(super) start: Option<Cell>,
    /// For a word that was not found, once the round is over for everyone.
    #[schema(value_type = Option<Vec<Vec<i64>>>)]
    pub(super) path: Option<Vec<Cell>>,
}

/// A word of the player's own list that is not on the board.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = WordChainLeftOut)]
pub(super) struct LeftOutRow {
    #[schema(value_type = String)]
    pub(super) word: Message,
    #[schema(value_type = String)]
    pub(super) reason: Message,
}

impl ViewOf<WordChain> for View {
    fn new(game: &WordChain, viewer: Viewer) -> Self {
        let player = viewer.seat.and_then(|seat| game.participants.get(seat));
        let progress = game.progress(viewer.seat);
        let left_out = game.left_out.rows(game.board.size()).map(|(word, reason)| LeftOutRow { word, reason });
        Self {
            grid: game.board.rows.iter().map(|row| tiles(row).map(str::to_owned).collect()).collect(),
            language: game.board.language,
            category: game.category.clone(),
            words: (0..game.board.words.len()).map(|index| bank_word(game, progress, index)).collect(),
            score: player.map_or(0, |player| player.score),
            bonus: player.map_or(0, |player| player.bonus),
            last: player.and_then(|player| player.last.clone()),
            over: game.participants.is_over_for(viewer.seat),
            won: game.is_complete(viewer.seat),
            left_out: if viewer.host { left_out.collect() } else { Vec::new() },
        }
    }

    fn mentions(&self) -> Vec<Seat> {
        self.words.iter().filter_map(|word| word.finder).collect()
    }
}

fn bank_word(game: &WordChain, progress: &Progress, index: usize) -> BankWord {
    let planted = &game.board.words[index];
    let finder = progress.found.get(&index).copied();
    let found = finder.is_some();
    let is_round_over = game.participants.is_over();
    let clue = game.clue(index);
    let is_known = clue.is_none() || found || is_round_over;
    BankWord {
        word: is_known.then(|| planted.entry.word.clone()),
        letters: is_known.then(|| planted.letters.clone()),
        length: planted.path.len(),
        clue,
        found,
        finder: if game.shared { finder } else { None },
        start: if progress.hinted.contains(&index) {
            planted.path.first().copied()
        } else {
            None
        },
        path: (is_round_over && !found).then(|| planted.path.clone()),
    }
}

impl View {
    pub(super) fn found_count(&self) -> usize {
        self.words.iter().filter(|word| word.found).count()
    }

    /// The number that the board and the bank both show for a word's hint.
    pub(super) fn hint_number(&self, index: usize) -> usize {
        self.words[..=index].iter().filter(|word| word.start.is_some()).count()
    }

    /// The numbers of the hints that point at this cell, for words that are still to be found.
    pub(super) fn hints_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let hinted = self
            .words
            .iter()
            .enumerate()
            .filter(move |(_, word)| !word.found && word.start == Some(cell));
        hinted.map(|(index, _)| self.hint_number(index))
    }

    /// Whether a hint has shown that a word still to be found starts here.
    pub(super) fn is_hinted(&self, cell: Cell) -> bool {
        self.hints_at(cell).next().is_some()
    }
}
