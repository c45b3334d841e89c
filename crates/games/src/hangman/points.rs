//! What a guess earns.

use super::board::Board;
use super::options::Options;
use crate::game::POINTS_PER_WORD;

const POINTS_PER_POSITION: i64 = 2;
const POINTS_PER_LIFE: i64 = 4;
/// In a run, this much of a word's points is for its letters, and the rest for the lives that are left.
const POINTS_FOR_LETTERS: i64 = 60;

/// For a hit that has just revealed some positions of `word`.
pub(super) fn for_positions(revealed: usize, board: &Board, word: &str, options: &Options) -> i64 {
    if !options.is_run() {
        return revealed as i64 * POINTS_PER_POSITION;
    }
    let length = word.chars().count();
    let shown = length - board.hidden(word).count();
    // As a difference, so that the shares add up to the whole.
    let share = |positions: usize| POINTS_FOR_LETTERS * positions as i64 / length as i64;
    share(shown) - share(shown - revealed)
}

pub(super) fn for_solving(board: &Board, options: &Options) -> i64 {
    let left = i64::from(board.lives_left(options.lives).unwrap_or(0));
    let for_all_lives = POINTS_PER_WORD - POINTS_FOR_LETTERS;
    match options.lives {
        _ if !options.is_run() => left * POINTS_PER_LIFE,
        Some(lives) => for_all_lives * left / i64::from(lives),
        None => for_all_lives,
    }
}
