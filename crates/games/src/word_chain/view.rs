//! What a player of Word Chain may know.

use parlour_messages::Message;
use parlour_words::{Language, tiles};
use serde::Serialize;
use utoipa::ToSchema;

use super::grid::Cell;
use super::progress::{Last, Progress};
use super::riddle::BONUS_WORDS_PER_HINT;
use super::rules::WordChain;
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;
use crate::screen::{Clue, voice_of};

/// The view of `word-chain`.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = WordChainView)]
pub struct View {
    /// Row by row. A cell can be several characters, as in Hindi.
    pub(super) grid: Vec<Vec<String>>,
    #[schema(value_type = String)]
    pub(super) language: Language,
    pub(super) category: String,
    /// With `hidden`: all that is told of the words but their lengths.
    pub(super) theme: Option<String>,
    /// What a built-in theme means, after the first hint or at the end.
    pub(super) explanation: Option<String>,
    /// The bank: the words to find.
    pub(super) words: Vec<BankWord>,
    /// With `hidden`: the real words that were found outside the bank.
    pub(super) bonus_words: Vec<String>,
    /// How many more of those the next hint takes.
    pub(super) bonus_words_needed: usize,
    pub(super) score: i64,
    /// The part of the score that was for speed.
    pub(super) bonus: i64,
    pub(super) last: Option<Last>,
    pub(super) over: bool,
    pub(super) won: bool,
    /// For the host: the words of their own list that are not on the board.
    pub(super) left_out: Vec<LeftOutRow>,
}

/// A word to find. Each of its cells is `[row, column]`, from 0.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = WordChainWord)]
pub(super) struct BankWord {
    /// As it is spelled. With `hidden` or `clues`, null until it is found.
    pub(super) word: Option<String>,
    /// As it is traced. With `hidden` or `clues`, null until it is found.
    pub(super) letters: Option<String>,
    pub(super) length: usize,
    #[serde(flatten)]
    pub(super) clue: Clue,
    /// With `word`: the path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
    pub(super) found: bool,
    /// On a shared board.
    pub(super) finder: Option<Seat>,
    /// After a hint: its first cell.
    #[schema(value_type = Option<Vec<i64>>)]
    pub(super) start: Option<Cell>,
    /// With `hidden`, after a second hint: its cells, row by row.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<Vec<i64>>)]
    pub(super) outline: Vec<Cell>,
    /// Its path, once the round has ended with every word found. With `hidden`, as soon as it is found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<Vec<i64>>)]
    pub(super) trail: Vec<Cell>,
    /// The cells of a word that was not found, once the round is over for everyone.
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
        let has_board = game.participants.board_of(viewer.seat, game.shared).is_some();
        let of_all = (!has_board && game.participants.is_over()).then(|| game.progress_of_all());
        let progress = of_all.as_ref().unwrap_or(game.progress(viewer.seat));
        let names_finders = viewer.seat.map_or(has_board, |seat| game.participants.has_company(seat, game.shared));
        let left_out = game.left_out.rows(game.board.size()).map(|(word, reason)| LeftOutRow { word, reason });
        let riddle = game.riddle.as_ref();
        let is_explained = !progress.hinted.is_empty() || game.is_complete(viewer.seat) || game.participants.is_over();
        let earns_hints = riddle.is_some_and(|riddle| !riddle.has_free_hints);
        Self {
            theme: riddle.map(|riddle| riddle.title.clone()),
            explanation: riddle.filter(|_| is_explained).and_then(|riddle| riddle.description.clone()),
            // An operator's dictionary has rude words in it, which must not reach a wall.
            bonus_words: if player.is_some() { progress.bonus_words.clone() } else { Vec::new() },
            bonus_words_needed: if earns_hints {
                BONUS_WORDS_PER_HINT.saturating_sub(progress.unspent_bonus_words())
            } else {
                0
            },
            grid: game.board.rows.iter().map(|row| tiles(row).map(str::to_owned).collect()).collect(),
            language: game.board.language,
            category: game.category.clone(),
            words: (0..game.board.words.len())
                .map(|index| bank_word(game, progress, index, names_finders, viewer.seat))
                .collect(),
            score: player.map_or(0, |player| player.score),
            bonus: player.map_or(0, |player| player.bonus),
            last: player.and_then(|player| player.last.clone()),
            over: game.participants.is_over_for(viewer.seat),
            won: game.is_complete(viewer.seat),
            left_out: if viewer.host { left_out.collect() } else { Vec::new() },
        }
    }

    fn spelled(&self) -> (Language, Vec<&String>) {
        (self.language, self.words.iter().flat_map(|word| &word.word).chain(&self.bonus_words).collect())
    }

    fn mentions(&self) -> Vec<Seat> {
        self.words.iter().filter_map(|word| word.finder).collect()
    }
}

fn bank_word(game: &WordChain, progress: &Progress, index: usize, names_finders: bool, seat: Option<Seat>) -> BankWord {
    let planted = &game.board.words[index];
    let finder = progress.found.get(&index).copied();
    let found = finder.is_some();
    let is_round_over = game.participants.is_over();
    let clue = if game.clues {
        Clue::to_ask(&planted.entry, game.board.language)
    } else {
        Clue::default()
    };
    let is_hidden = game.riddle.is_some();
    let is_solved = is_round_over && progress.found.len() == game.board.words.len();
    let is_known = (clue.is_empty() && !is_hidden) || found || is_round_over;
    let mut outline = if progress.outlined.contains(&index) && !found {
        planted.path.clone()
    } else {
        Vec::new()
    };
    outline.sort_unstable();
    BankWord {
        word: is_known.then(|| planted.entry.word.clone()),
        letters: is_known.then(|| planted.letters.clone()),
        length: planted.path.len(),
        clue: clue.pictured_if(game.participants.is_child(seat), &planted.entry),
        voice: voice_of(&planted.entry).filter(|_| is_known),
        found,
        finder: finder.filter(|_| names_finders),
        start: if progress.hinted.contains(&index) {
            planted.path.first().copied()
        } else {
            None
        },
        outline,
        trail: if found && (is_hidden || is_solved) {
            planted.path.clone()
        } else {
            Vec::new()
        },
        path: (is_round_over && !found).then(|| planted.path.clone()),
    }
}

impl View {
    pub(super) fn found_count(&self) -> usize {
        self.words.iter().filter(|word| word.found).count()
    }

    pub(super) fn columns(&self) -> usize {
        self.grid.first().map_or(0, Vec::len)
    }

    /// Whether the cell belongs to a hidden word that has been found.
    pub(super) fn is_spent(&self, cell: Cell) -> bool {
        self.theme.is_some() && self.words.iter().any(|word| word.trail.contains(&cell))
    }

    pub(super) fn is_outlined(&self, cell: Cell) -> bool {
        self.words.iter().any(|word| word.outline.contains(&cell))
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
