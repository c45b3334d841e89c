//! Choosing the words of a board, and reading a path across it.

use parlour_messages::{Message, message};
use parlour_words::{Language, Term, WordList, count_tiles, tiles};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid, Paths};
use super::refusals::WordChainRefusal;
use crate::options::{Options, Setting};
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::words::{Deck, DeckWord, words_of};

const ATTEMPTS: usize = 12;
/// A huge list is sampled, so that a board takes as long from any list.
pub(super) const MAX_CANDIDATES: usize = 300;
pub(super) const MAX_SIZE: usize = 15;
pub(super) const HIDDEN: &str = "hidden";
pub(super) const STRAIGHT: Setting = Setting::choice("straight");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) rows: Vec<String>,
    pub(super) language: Language,
    pub(super) words: Vec<Planted>,
}

/// A word on the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Planted {
    pub(super) entry: Term,
    pub(super) letters: String,
    /// Any other path that spells the word is as good.
    pub(super) path: Vec<Cell>,
}

pub(super) fn why_unusable(letters: &str) -> Option<Message> {
    (count_tiles(letters) < 2).then(|| message!("unusable-one-letter"))
}

fn fits(letters: &str, size: usize) -> bool {
    why_unusable(letters).is_none() && count_tiles(letters) <= size * size
}

/// A word that would fill most of the board may never go in, and homework with it could not be finished.
pub(super) fn suits_homework(deck_word: &DeckWord, options: &Options) -> bool {
    let size = options.get("size").and_then(Setting::as_count).unwrap_or(0);
    let is_in_one_line = options.get("paths") == Some(&STRAIGHT) || is_hidden(options);
    let max_length = if is_in_one_line { MAX_SIZE } else { size * size / 2 };
    count_tiles(deck_word.letters) <= max_length
}

pub(super) fn is_hidden(options: &Options) -> bool {
    options.get(HIDDEN) == Some(&Setting::Flag(true))
}

/// How many words a board holds.
pub(super) fn word_count(size: usize) -> usize {
    size * size / 5
}

impl Board {
    pub(super) fn deal(deck: &Deck, size: usize, paths: Paths, random: &mut Random) -> Result<Self, Refusal> {
        if paths == Paths::Straight {
            return Self::deal_straight(deck, size, random);
        }
        let mut deck_words =
            deck.draw_in_steps(MAX_CANDIDATES, word_count(size), |deck_word| fits(deck_word.letters, size));
        deck_words.truncate(MAX_CANDIDATES);
        Self::generate(deck.list(), &mut deck_words, size, Paths::Bent, random)
    }

    /// The board grows where a word is too long for it.
    fn deal_straight(deck: &Deck, size: usize, random: &mut Random) -> Result<Self, Refusal> {
        let count = word_count(size);
        let mut deck_words = deck.draw(count, |deck_word| (2..=MAX_SIZE).contains(&count_tiles(deck_word.letters)));
        deck_words.truncate(count);
        let size = deck_words.iter().map(|deck_word| count_tiles(deck_word.letters)).fold(size, usize::max);
        Self::generate(deck.list(), &mut deck_words, size, Paths::Straight, random)
    }

    /// A board outside any room, from any words of `list`.
    pub(super) fn from_list(list: &WordList, size: usize, random: &mut Random) -> Result<Self, Refusal> {
        let mut deck_words: Vec<DeckWord> = words_of(list).filter(|deck_word| fits(deck_word.letters, size)).collect();
        let (sample, _) = deck_words.partial_shuffle(random, MAX_CANDIDATES);
        Self::generate(list, sample, size, Paths::Bent, random)
    }

    /// A board of [`word_count`] of the words, or of as many as would go in.
    fn generate<'a>(
        list: &'a WordList,
        deck_words: &mut [DeckWord<'a>],
        size: usize,
        paths: Paths,
        random: &mut Random,
    ) -> Result<Self, Refusal> {
        let wanted = word_count(size).min(deck_words.len());
        let mut best: Option<Self> = None;
        for attempt in 0..ATTEMPTS {
            // Each attempt leans harder towards short words, which are likelier to make up the number.
            deck_words
                .sort_by_cached_key(|deck_word| count_tiles(deck_word.letters) * attempt + random.random_range(0..24));
            let mut grid = Grid::new(size, paths, list.language());
            let mut words = plant(&mut grid, deck_words, wanted, random);
            list.language().sort(&mut words, |word| &word.letters);
            if !fill(&mut grid, deck_words, list.alphabet(), random) {
                continue;
            }
            let board = Self { rows: grid.rows(), language: list.language(), words };
            if board.words.len() == wanted {
                best = Some(board);
                break;
            }
            if best.as_ref().is_none_or(|best| best.words.len() <= board.words.len()) {
                best = Some(board);
            }
        }
        Ok(best.filter(|board| !board.words.is_empty()).ok_or(WordChainRefusal::NoWords { size })?)
    }

    /// For a bank of clues, in which the alphabetical order of the hidden words would be a clue of its own.
    pub(super) fn sort_by_clue(&mut self) {
        Language::UNDETERMINED.sort(&mut self.words, |word| word.entry.clue.as_deref().unwrap_or_default());
    }

    /// Cells along the top, which is never the shorter side.
    pub(super) fn size(&self) -> usize {
        self.rows.first().map_or(0, |row| count_tiles(row))
    }

    /// The letters along `path`, if it is a legal one.
    pub(super) fn spell(&self, path: &[Cell]) -> Result<String, WordChainRefusal> {
        if path.is_empty() {
            return Err(WordChainRefusal::EmptyPath);
        }
        let mut letters = String::new();
        for (index, &cell) in path.iter().enumerate() {
            letters.push_str(self.letter_at(cell).ok_or(WordChainRefusal::OffTheBoard)?);
            let earlier = &path[..index];
            if earlier.contains(&cell) {
                return Err(WordChainRefusal::CellUsedTwice);
            }
            if earlier.last().is_some_and(|&previous| !touch(previous, cell)) {
                return Err(WordChainRefusal::GapInPath);
            }
        }
        Ok(letters)
    }

    fn letter_at(&self, [row, column]: Cell) -> Option<&str> {
        tiles(self.rows.get(usize::from(row))?).nth(column.into())
    }
}

fn touch([row, column]: Cell, [other_row, other_column]: Cell) -> bool {
    row.abs_diff(other_row) <= 1 && column.abs_diff(other_column) <= 1
}

/// Writes up to `wanted` of the words into the grid.
fn plant<'a>(grid: &mut Grid<'a>, deck_words: &[DeckWord<'a>], wanted: usize, random: &mut Random) -> Vec<Planted> {
    let has_spare_cards = deck_words.len() > wanted;
    let mut words: Vec<Planted> = Vec::with_capacity(wanted);
    let mut waiting = deck_words.to_vec();
    // At first a word may take little more than its share of the empty cells. What is left then goes to any word.
    for extra_cells in [2, grid.cell_count()] {
        let mut empty_cells = grid.empty_cells();
        for deck_word in std::mem::take(&mut waiting) {
            if words.len() == wanted || words.iter().any(|planted| planted.letters == deck_word.letters) {
                continue;
            }
            let share = empty_cells / (wanted - words.len());
            let allowance = if has_spare_cards { share + extra_cells } else { empty_cells };
            match grid.place(deck_word.letters, allowance, random) {
                Some(path) => {
                    words.push(Planted { entry: deck_word.term(), letters: deck_word.letters.to_owned(), path });
                    empty_cells = grid.empty_cells();
                }
                None => waiting.push(deck_word),
            }
        }
    }
    words
}

/// Fills the empty cells with letters as common as they are in the words. Returns whether every cell took one.
fn fill<'a>(grid: &mut Grid<'a>, deck_words: &[DeckWord<'a>], alphabet: &'a str, random: &mut Random) -> bool {
    let letters: Vec<&str> = deck_words.iter().flat_map(|deck_word| tiles(deck_word.letters)).collect();
    grid.fill(|| {
        // A few at random. If each would spell a blocked word, any letter at all.
        let likely: [Option<&str>; 6] = std::array::from_fn(|_| letters.choose(random).copied());
        likely.into_iter().flatten().chain(letters.iter().copied()).chain(tiles(alphabet))
    })
}
