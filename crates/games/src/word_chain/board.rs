//! Choosing the words of a board, and accounting for those left out.

use parlour_messages::{Message, message};
use parlour_words::{Entry, Language, WordList};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::grid::Grid;
use crate::context::Random;
use crate::refusal::Refusal;

const ATTEMPTS: usize = 12;
/// A huge list is sampled, so that a board takes as long from any list.
const MAX_CANDIDATES: usize = 300;
const MAX_NAMED_LEFT_OUT: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) rows: Vec<String>,
    pub(super) language: Language,
    pub(super) words: Vec<Planted>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Planted {
    pub(super) entry: Entry,
    pub(super) letters: String,
    /// Rows and columns. Any other path that spells the word is as good.
    pub(super) path: Vec<[u8; 2]>,
}

/// A word of the player's own list that is not on the board.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = WordChainLeftOut)]
pub(super) struct LeftOut {
    pub(super) word: String,
    pub(super) reason: String,
}

pub(super) fn objection(letters: &str) -> Option<Message> {
    letters.chars().nth(1).is_none().then(|| message!("unusable-one-letter"))
}

pub(super) fn word_count(size: usize) -> usize {
    size * size / 5
}

impl Board {
    /// A board of [`word_count`] words, or of as many as would go in.
    pub(super) fn generate(list: &WordList, size: usize, random: &mut Random) -> Result<Self, Refusal> {
        let fits = |&index: &usize| {
            objection(&list.letters()[index]).is_none() && list.letters()[index].chars().count() <= size * size
        };
        let mut pool: Vec<usize> = (0..list.entries().len()).filter(fits).collect();
        let pool = pool.partial_shuffle(random, MAX_CANDIDATES).0;
        let wanted = word_count(size).min(pool.len());
        let mut best: Option<Self> = None;
        for attempt in 0..ATTEMPTS {
            // Each attempt leans harder towards short words, which are likelier to make up the number.
            pool.sort_by_cached_key(|&index| list.letters()[index].len() * attempt + random.random_range(0..24));
            let board = Self::attempt(list, pool, size, wanted, random);
            best = best.into_iter().chain(board).max_by_key(|board| board.words.len());
            if best.as_ref().is_some_and(|board| board.words.len() == wanted) {
                break;
            }
        }
        let no_words = || Refusal::rule("no_words", format!("No word of this list fits a board of {size} by {size}."));
        best.filter(|board| !board.words.is_empty()).ok_or_else(no_words)
    }

    fn attempt(list: &WordList, pool: &[usize], size: usize, wanted: usize, random: &mut Random) -> Option<Self> {
        let (mut grid, mut words) = (Grid::new(size), Vec::<Planted>::with_capacity(wanted));
        let mut waiting = pool.to_vec();
        // At first a word may take little more than its share of the room. What is left then goes to any word.
        for slack in [2, size * size] {
            let mut free = grid.free_cells();
            waiting.retain(|&index| {
                let letters = &list.letters()[index];
                let is_twin = |planted: &Planted| planted.letters == *letters;
                if words.len() == wanted || words.iter().any(is_twin) {
                    return false;
                }
                let has_choice = pool.len() > wanted;
                let allowance = if has_choice { free / (wanted - words.len()) + slack } else { free };
                let Some(path) = grid.place(letters, allowance, random) else { return true };
                words.push(Planted { entry: list.entries()[index].clone(), letters: letters.clone(), path });
                free = grid.free_cells();
                false
            });
        }
        let common: Vec<char> = pool.iter().flat_map(|&index| list.letters()[index].chars()).collect();
        let is_full = grid.fill(|| {
            let likely: [Option<char>; 6] = std::array::from_fn(|_| common.choose(random).copied());
            likely.into_iter().flatten().chain(common.iter().copied()).chain(list.alphabet().chars())
        });
        words.sort_by(|a, b| a.letters.cmp(&b.letters));
        is_full.then(|| Self { rows: grid.rows(), language: list.language(), words })
    }

    pub(super) fn size(&self) -> usize {
        self.rows.len()
    }

    /// The words of `list` that are not on the board, those that never could be first.
    pub(super) fn left_out(&self, list: &WordList) -> Vec<LeftOut> {
        let size = self.size();
        let unplaced = list
            .entries()
            .iter()
            .zip(list.letters())
            .filter(|(entry, _)| self.words.iter().all(|planted| planted.entry != **entry));
        let mut reasons: Vec<(u8, &Entry)> = unplaced
            .map(|(entry, letters)| match letters.chars().count() {
                ..2 => (0, entry),
                length if length > size * size => (1, entry),
                _ if self.words.iter().any(|planted| planted.letters == *letters) => (2, entry),
                _ if self.words.len() < word_count(size) => (3, entry),
                _ => (4, entry),
            })
            .collect();
        reasons.sort_by_key(|reason| reason.0);
        let texts = [
            "it has only one letter".to_owned(),
            format!("it has more letters than the {} cells", size * size),
            "another word has the same letters".to_owned(),
            "there was no room for it".to_owned(),
            format!("a board of this size holds {} words", word_count(size)),
        ];
        let named = reasons.iter().take(MAX_NAMED_LEFT_OUT);
        let mut left_out: Vec<LeftOut> = named
            .map(|&(kind, entry)| LeftOut { word: entry.word.clone(), reason: texts[usize::from(kind)].clone() })
            .collect();
        if let Some(&(kind, _)) = reasons.get(MAX_NAMED_LEFT_OUT) {
            left_out.push(LeftOut {
                word: format!("{} more", reasons.len() - MAX_NAMED_LEFT_OUT),
                reason: texts[usize::from(kind)].clone(),
            });
        }
        left_out
    }

    /// The letters along `cells`, if that is a legal path.
    pub(super) fn spell(&self, cells: &[[u8; 2]]) -> Result<String, Refusal> {
        let illegal = |why: &str| Refusal::rule("illegal_path", why);
        let mut letters = String::new();
        for (index, &[row, column]) in cells.iter().enumerate() {
            let letter = self.rows.get(usize::from(row)).and_then(|row| row.chars().nth(column.into()));
            letters.push(letter.ok_or_else(|| illegal("The path leaves the board."))?);
            if cells[..index].contains(&[row, column]) {
                return Err(illegal("A word cannot use a cell twice."));
            }
            if cells[..index].last().is_some_and(|before| before[0].abs_diff(row) > 1 || before[1].abs_diff(column) > 1)
            {
                return Err(illegal("Each letter must touch the one before."));
            }
        }
        if letters.is_empty() { Err(illegal("Pick some letters first.")) } else { Ok(letters) }
    }
}
