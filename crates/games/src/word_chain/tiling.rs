//! A board with no filler: each cell belongs to exactly one word.
//!
//! The words are laid end to end along one random path that visits every cell.

use parlour_words::{Language, Term, count_tiles};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, MAX_SIZE, Planted};
use super::grid::{Cell, Grid, Paths};
use crate::primitives::Random;

/// A layout fails when every word that is left would spell something rude. With some sets of words, most do.
const LAYOUTS_PER_SET: usize = 10;
const MAX_SETS: usize = 40;
const BENDS_PER_CELL: usize = 12;
/// Diagonal steps are harder to see, so they are rarer than the others.
const CHANCE_OF_DIAGONAL: f64 = 0.3;

/// Rows and columns.
type Shape = (usize, usize);

/// A word that could go on a board.
pub(super) struct Candidate {
    pub(super) entry: Term,
    pub(super) letters: String,
}

/// A board of at most `size` by `size`, from the earliest candidates that fill one exactly.
pub(super) fn tile(candidates: &[Candidate], size: usize, language: Language, random: &mut Random) -> Option<Board> {
    let mut candidates = Vec::from_iter(candidates);
    for _ in 0..MAX_SETS {
        let (chosen, shape) = choose(&candidates, size * size)?;
        if let Some(board) = (0..LAYOUTS_PER_SET).find_map(|_| lay_out(chosen.clone(), shape, language, random)) {
            return Some(board);
        }
        candidates.rotate_left(1);
    }
    None
}

fn lay_out(mut waiting: Vec<&Candidate>, shape: Shape, language: Language, random: &mut Random) -> Option<Board> {
    let (rows, columns) = shape;
    let tour = tour(rows, columns, random);
    let mut free_cells = &tour[..];
    let mut grid = Grid::new(rows.max(columns), Paths::Bent, language);
    let mut words = Vec::new();
    waiting.shuffle(random);
    while !waiting.is_empty() {
        // A word that would spell something rude here waits for a later place.
        let (index, path) = waiting
            .iter()
            .enumerate()
            .find_map(|(index, word)| Some((index, write_either_way(&mut grid, &word.letters, free_cells, random)?)))?;
        let Candidate { entry, letters } = waiting.remove(index);
        free_cells = &free_cells[path.len()..];
        words.push(Planted { entry: entry.clone(), letters: letters.clone(), path });
    }
    // Their order must say nothing but their lengths.
    words.shuffle(random);
    words.sort_by_key(|word| word.path.len());
    Some(Board { rows: grid.rows().into_iter().take(rows).collect(), language, words })
}

/// Writes `word` on the first of `cells`, forwards or backwards, and gives its path.
fn write_either_way<'a>(grid: &mut Grid<'a>, word: &'a str, cells: &[Cell], random: &mut Random) -> Option<Vec<Cell>> {
    let forwards = cells[..count_tiles(word)].to_vec();
    let backwards = forwards.iter().rev().copied().collect();
    let mut paths = [forwards, backwards];
    paths.shuffle(random);
    paths.into_iter().find(|path| grid.write_along(word, path))
}

/// The words, and the rows and columns that they fill.
fn choose<'a>(candidates: &[&'a Candidate], max_cells: usize) -> Option<(Vec<&'a Candidate>, Shape)> {
    // For each number of cells, the first set of words to fill it.
    let mut sets: Vec<Option<Vec<&Candidate>>> = vec![None; max_cells + 1];
    sets[0] = Some(Vec::new());
    for &candidate in candidates {
        let length = count_tiles(&candidate.letters);
        for cells in (length..=max_cells).rev() {
            if let (None, Some(rest)) = (&sets[cells], &sets[cells - length])
                && rest.iter().all(|word| word.letters != candidate.letters)
            {
                sets[cells] = Some([rest, &[candidate][..]].concat());
            }
        }
    }
    let shapes = (2..=max_cells).filter(|&cells| sets[cells].is_some()).filter_map(shape);
    let is_nearly_square = |(rows, columns): Shape| rows.abs_diff(columns) <= 2;
    let (rows, columns) = shapes.max_by_key(|&shape| (is_nearly_square(shape), shape.0 * shape.1))?;
    Some((sets[rows * columns].take()?, (rows, columns)))
}

/// The squarest rectangle of so many cells, lying on its side.
fn shape(cells: usize) -> Option<Shape> {
    let rows = (1..=cells.isqrt()).rfind(|rows| cells.is_multiple_of(*rows))?;
    (cells / rows <= MAX_SIZE).then_some((rows, cells / rows))
}

/// A random path through every cell, which never crosses itself.
///
/// It starts as a snake. Each bend joins its end to a neighbouring cell, and reverses the part between them.
fn tour(rows: usize, columns: usize, random: &mut Random) -> Vec<Cell> {
    let snake =
        |row: usize| (0..columns).map(move |step| [row, if row.is_multiple_of(2) { step } else { columns - 1 - step }]);
    let mut path: Vec<Cell> = (0..rows).flat_map(snake).map(|cell| cell.map(|number| number as u8)).collect();
    for _ in 0..path.len() * BENDS_PER_CELL {
        if random.random_bool(0.5) {
            path.reverse();
        }
        let end = path[0];
        let steps_away = if random.random_bool(CHANCE_OF_DIAGONAL) {
            [[1, 1], [1, 1]]
        } else {
            [[0, 1], [1, 0]]
        };
        let is_neighbour = |cell: Cell| steps_away.contains(&[cell[0].abs_diff(end[0]), cell[1].abs_diff(end[1])]);
        let joins: Vec<usize> = (2..path.len()).filter(|&index| is_neighbour(path[index])).collect();
        if let Some(&index) = joins.choose(random)
            && !would_cross(&path, end, path[index])
        {
            path[..index].reverse();
        }
    }
    path
}

fn would_cross(path: &[Cell], [row, column]: Cell, [other_row, other_column]: Cell) -> bool {
    let corners = [[row, other_column], [other_row, column]];
    path.windows(2).any(|step| corners.contains(&step[0]) && corners.contains(&step[1]))
}
