//! A grid being written, which takes no letter that would complete a blocked word along any path.

use parlour_words::{BlockedPaths, Language, direction_of, tiles};
use rand::seq::SliceRandom;
use serde::Deserialize;

use crate::primitives::Random;

/// A row and a column, from 0.
pub(super) type Cell = [u8; 2];

/// In this file, cells are numbered row by row inside a border of empty ones, so that a neighbour is always a
/// fixed step away.
const STRIDE: usize = 17;
const CELLS: usize = STRIDE * STRIDE;
const STEPS: [isize; 8] = [-18, -17, -16, -1, 1, 16, 17, 18];
const DOWN: isize = STRIDE as isize;
const EMPTY: &str = "";
/// How many cells one word may try before it is given up, which keeps generation bounded.
const TRIES_PER_WORD: u32 = 400;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Paths {
    Bent,
    /// Across, as the script is read, or down.
    Straight,
}

pub(super) struct Grid<'a> {
    size: usize,
    paths: Paths,
    /// The cells inside the border.
    inside: Vec<usize>,
    letters: [&'a str; CELLS],
    /// The letters as [`BlockedPaths`] reads them.
    symbols: [Option<u8>; CELLS],
    blocked: &'static BlockedPaths,
    /// Blocked words that are allowed, because a word of the bank has them inside it.
    excused: Vec<u16>,
}

/// One word on its way into the grid.
struct Placement<'a, 'b> {
    letters: &'b [&'a str],
    path: Vec<usize>,
    /// The one way in which a straight word goes.
    step: Option<isize>,
    tries: u32,
    /// How many more empty cells it may take.
    allowance: usize,
    random: &'b mut Random,
}

fn neighbours(cell: usize) -> [usize; 8] {
    STEPS.map(|step| cell.wrapping_add_signed(step))
}

fn symbol(tile: &str) -> u8 {
    BlockedPaths::symbol(tile.chars().next().unwrap_or_default())
}

fn row_and_column(cell: usize) -> Cell {
    [(cell / STRIDE - 1) as u8, (cell % STRIDE - 1) as u8]
}

impl<'a> Grid<'a> {
    pub(super) fn new(size: usize, paths: Paths, language: Language) -> Self {
        let inside = (1..=size).flat_map(|row| (1..=size).map(move |column| row * STRIDE + column)).collect();
        Self {
            size,
            paths,
            inside,
            letters: [EMPTY; CELLS],
            symbols: [None; CELLS],
            blocked: BlockedPaths::of(language),
            excused: Vec::new(),
        }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.inside.len()
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.inside.iter().filter(|&&cell| self.letters[cell] == EMPTY).count()
    }

    pub(super) fn rows(&self) -> Vec<String> {
        (1..=self.size)
            .map(|row| self.letters[row * STRIDE + 1..][..self.size].concat())
            .collect()
    }

    /// Writes `word` along some path that takes at most `allowance` empty cells, and gives the path as rows
    /// and columns. A word that does not go in leaves the grid as it was.
    pub(super) fn place(&mut self, word: &'a str, allowance: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let letters: Vec<&str> = tiles(word).collect();
        let excused_before = self.excused.len();
        self.excuse_blocked_words_in(&letters);

        let starts = self.starts(word, letters[0], random);
        let mut placement =
            Placement { letters: &letters, path: Vec::new(), step: None, tries: TRIES_PER_WORD, allowance, random };
        for (start, step) in starts {
            if step.is_some() {
                // A straight word has one path from each start, so it needs no limit.
                placement.tries = TRIES_PER_WORD;
            }
            placement.step = step;
            if self.extend(&mut placement, start) {
                return Some(placement.path.into_iter().map(row_and_column).collect());
            }
        }
        self.excused.truncate(excused_before);
        None
    }

    /// Writes `word` on these empty cells, and returns whether it could. If not, the grid is as it was.
    pub(super) fn write_along(&mut self, word: &'a str, path: &[Cell]) -> bool {
        let letters: Vec<&str> = tiles(word).collect();
        let excused_before = self.excused.len();
        self.excuse_blocked_words_in(&letters);
        let number = |&[row, column]: &Cell| (usize::from(row) + 1) * STRIDE + usize::from(column) + 1;
        let is_written = path.iter().map(number).zip(letters).all(|(cell, letter)| self.write(cell, letter));
        if !is_written {
            path.iter().map(number).for_each(|cell| self.erase(cell));
            self.excused.truncate(excused_before);
        }
        is_written
    }

    /// Cells to start from, each with the step of a straight word.
    fn starts(&self, word: &str, first_letter: &str, random: &mut Random) -> Vec<(usize, Option<isize>)> {
        if self.paths == Paths::Straight {
            let across = if direction_of(word) == "rtl" { -1 } else { 1 };
            let mut starts: Vec<_> = self
                .inside
                .iter()
                .flat_map(|&cell| [across, DOWN].map(|step| (cell, Some(step))))
                .collect();
            starts.retain(|&(cell, _)| [first_letter, EMPTY].contains(&self.letters[cell]));
            starts.shuffle(random);
            return starts;
        }
        // A cell that holds the first letter already costs no room, so those are tried first.
        let mut shared = self.cells_holding(first_letter);
        let mut empty = self.cells_holding(EMPTY);
        let cells = [shared.partial_shuffle(random, 12).0, empty.partial_shuffle(random, 24).0].concat();
        cells.into_iter().map(|cell| (cell, None)).collect()
    }

    /// In both directions, since a word can be traced from either end.
    fn excuse_blocked_words_in(&mut self, letters: &[&str]) {
        let mut symbols: Vec<u8> = letters.iter().copied().map(symbol).collect();
        self.excused.extend(self.blocked.within(&symbols));
        symbols.reverse();
        self.excused.extend(self.blocked.within(&symbols));
    }

    fn cells_holding(&self, letter: &str) -> Vec<usize> {
        self.inside.iter().copied().filter(|&cell| self.letters[cell] == letter).collect()
    }

    /// Puts the next letter in `cell` and the rest after it, or undoes what it did.
    fn extend(&mut self, placement: &mut Placement<'a, '_>, cell: usize) -> bool {
        let is_new = self.letters[cell] == EMPTY;
        if placement.tries == 0 || (is_new && placement.allowance == 0) {
            return false;
        }
        placement.tries -= 1;
        if is_new && !self.write(cell, placement.letters[placement.path.len()]) {
            return false;
        }
        placement.path.push(cell);
        placement.allowance -= usize::from(is_new);
        let Some(&letter) = placement.letters.get(placement.path.len()) else { return true };
        let mut around = neighbours(cell);
        around.shuffle(placement.random);
        // A cell that holds the letter already costs no room, so it comes first.
        for wanted in [letter, EMPTY] {
            for next in around {
                if self.letters[next] == wanted
                    && self.is_inside(next)
                    && placement.step.is_none_or(|step| next == cell.wrapping_add_signed(step))
                    && !placement.path.contains(&next)
                    && self.extend(placement, next)
                {
                    return true;
                }
            }
        }
        placement.path.pop();
        placement.allowance += usize::from(is_new);
        if is_new {
            self.erase(cell);
        }
        false
    }

    fn is_inside(&self, cell: usize) -> bool {
        (1..=self.size).contains(&(cell / STRIDE)) && (1..=self.size).contains(&(cell % STRIDE))
    }

    /// Gives each empty cell the first of its `candidates` that is safe there, and returns whether all got one.
    pub(super) fn fill<Letters: Iterator<Item = &'a str>>(&mut self, mut candidates: impl FnMut() -> Letters) -> bool {
        for cell in self.cells_holding(EMPTY) {
            if !candidates().any(|letter| self.write(cell, letter)) {
                return false;
            }
        }
        true
    }

    /// Writes the letter unless it would complete a blocked word. Returns whether it did.
    fn write(&mut self, cell: usize, letter: &'a str) -> bool {
        let symbol = symbol(letter);
        // The cell stays out of `symbols` during the search, as every cell on the path does, so none is used twice.
        let is_rude = self
            .blocked
            .step(BlockedPaths::START, symbol)
            .is_some_and(|node| self.spells_blocked(node, cell, Some(cell)));
        if !is_rude {
            self.letters[cell] = letter;
            self.symbols[cell] = Some(symbol);
        }
        !is_rude
    }

    fn erase(&mut self, cell: usize) {
        self.letters[cell] = EMPTY;
        self.symbols[cell] = None;
    }

    /// Whether the path that has reached `cell` can become a blocked word.
    ///
    /// The new letter can be anywhere in such a word. So the search first runs backwards from it to the word's start,
    /// with the new cell as `pivot`, and then forwards from the pivot to the word's end.
    fn spells_blocked(&mut self, node: u16, cell: usize, pivot: Option<usize>) -> bool {
        if self.blocked.word(node).is_some_and(|word| !self.excused.contains(&word)) {
            return true;
        }
        if let Some((pivot, turned)) = pivot.zip(self.blocked.turn(node))
            && self.spells_blocked(turned, pivot, None)
        {
            return true;
        }
        neighbours(cell).into_iter().any(|next| {
            let Some(onward) = self.symbols[next].and_then(|symbol| self.blocked.step(node, symbol)) else {
                return false;
            };
            let symbol = self.symbols[next].take();
            let is_found = self.spells_blocked(onward, next, pivot);
            self.symbols[next] = symbol;
            is_found
        })
    }
}
