//! A grid being written, which takes no letter that would complete a blocked word along any path.

use parlour_words::BlockedPaths;
use rand::seq::SliceRandom;

use crate::context::Random;

/// Cells are numbered row by row inside a border of empty ones, so a neighbour is always a fixed step away.
const STRIDE: usize = 17;
const CELLS: usize = STRIDE * STRIDE;
const STEPS: [isize; 8] = [-18, -17, -16, -1, 1, 16, 17, 18];
const EMPTY: char = ' ';
/// How many cells one word may try before it is given up, which keeps generation bounded.
const TRIES_PER_WORD: u32 = 400;

pub(super) struct Grid {
    size: usize,
    /// The cells inside the border, in the order last shuffled.
    inside: Vec<usize>,
    letters: [char; CELLS],
    symbols: [Option<u8>; CELLS],
    blocked: &'static BlockedPaths,
    /// Blocked words that stand inside words of the bank, and so cannot be helped.
    excused: Vec<u16>,
}

/// One word on its way into the grid.
struct Placing<'a> {
    letters: &'a [char],
    path: Vec<usize>,
    tries: u32,
    /// How many more empty cells it may take.
    allowance: usize,
    random: &'a mut Random,
}

fn neighbours(cell: usize) -> [usize; 8] {
    STEPS.map(|step| cell.wrapping_add_signed(step))
}

impl Grid {
    pub(super) fn new(size: usize) -> Self {
        let inside = (1..=size).flat_map(|row| (1..=size).map(move |column| row * STRIDE + column)).collect();
        Self {
            size,
            inside,
            letters: [EMPTY; CELLS],
            symbols: [None; CELLS],
            blocked: BlockedPaths::get(),
            excused: Vec::new(),
        }
    }

    pub(super) fn free_cells(&self) -> usize {
        self.inside.iter().filter(|&&cell| self.letters[cell] == EMPTY).count()
    }

    pub(super) fn rows(&self) -> Vec<String> {
        (1..=self.size).map(|row| self.letters[row * STRIDE + 1..][..self.size].iter().collect()).collect()
    }

    /// Writes `word` along some path that takes at most `allowance` empty cells, and gives the path as rows
    /// and columns. A word that does not go in leaves the grid as it was.
    pub(super) fn place(&mut self, word: &str, allowance: usize, random: &mut Random) -> Option<Vec<[u8; 2]>> {
        let letters: Vec<char> = word.chars().collect();
        let mut symbols: Vec<u8> = letters.iter().map(|&letter| BlockedPaths::symbol(letter)).collect();
        let excused_before = self.excused.len();
        self.excused.extend(self.blocked.within(&symbols));
        symbols.reverse();
        self.excused.extend(self.blocked.within(&symbols));

        let holding =
            |letter: char| self.inside.iter().copied().filter(|&cell| self.letters[cell] == letter).collect::<Vec<_>>();
        let (mut shared, mut empty) = (holding(letters[0]), holding(EMPTY));
        let starts = [shared.partial_shuffle(random, 12).0, empty.partial_shuffle(random, 24).0].concat();
        let mut placing = Placing { letters: &letters, path: Vec::new(), tries: TRIES_PER_WORD, allowance, random };
        if starts.into_iter().any(|start| self.extend(&mut placing, start)) {
            return Some(
                placing.path.iter().map(|cell| [(cell / STRIDE - 1) as u8, (cell % STRIDE - 1) as u8]).collect(),
            );
        }
        self.excused.truncate(excused_before);
        None
    }

    /// Puts the next letter in `cell` and the rest after it, or undoes what it did.
    fn extend(&mut self, placing: &mut Placing, cell: usize) -> bool {
        let is_new = self.letters[cell] == EMPTY;
        if placing.tries == 0 || (is_new && placing.allowance == 0) {
            return false;
        }
        placing.tries -= 1;
        if is_new && !self.write(cell, placing.letters[placing.path.len()]) {
            return false;
        }
        placing.path.push(cell);
        placing.allowance -= usize::from(is_new);
        let Some(&letter) = placing.letters.get(placing.path.len()) else { return true };
        let mut around = neighbours(cell);
        around.shuffle(placing.random);
        // A cell that holds the letter already costs no room, so it comes first.
        for wanted in [letter, EMPTY] {
            for next in around {
                if self.letters[next] == wanted
                    && self.is_inside(next)
                    && !placing.path.contains(&next)
                    && self.extend(placing, next)
                {
                    return true;
                }
            }
        }
        placing.path.pop();
        placing.allowance += usize::from(is_new);
        if is_new {
            self.erase(cell);
        }
        false
    }

    fn is_inside(&self, cell: usize) -> bool {
        (1..=self.size).contains(&(cell / STRIDE)) && (1..=self.size).contains(&(cell % STRIDE))
    }

    /// Gives each empty cell the first of its `candidates` that is safe there, and says whether all got one.
    pub(super) fn fill<Letters: Iterator<Item = char>>(&mut self, mut candidates: impl FnMut() -> Letters) -> bool {
        self.inside
            .clone()
            .into_iter()
            .all(|cell| self.letters[cell] != EMPTY || candidates().any(|letter| self.write(cell, letter)))
    }

    fn write(&mut self, cell: usize, letter: char) -> bool {
        let symbol = BlockedPaths::symbol(letter);
        // The cell stays out of `symbols` during the search, as every cell on the path does, so none is used twice.
        let is_rude = self
            .blocked
            .step(BlockedPaths::START, symbol)
            .is_some_and(|node| self.spells_blocked(node, cell, Some(cell)));
        if !is_rude {
            (self.letters[cell], self.symbols[cell]) = (letter, Some(symbol));
        }
        !is_rude
    }

    fn erase(&mut self, cell: usize) {
        (self.letters[cell], self.symbols[cell]) = (EMPTY, None);
    }

    /// Whether the path that has reached `cell` can become a blocked word. While it runs back towards the start
    /// of the word, `pivot` is the new cell, from which it will then run forwards.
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
