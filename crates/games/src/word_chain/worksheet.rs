//! Word Chain on paper.

use std::ops::Range;

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::{count_tiles, direction_of, tiles};

use super::board::{Board, MAX_SIZE, Planted, word_count};
use super::drawing::trail;
use super::left_out::LeftOut;
use crate::game::{Worksheet, WorksheetOrder};
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::screen::Clue;

const MIN_SIZE: usize = 7;
/// More paths than this on one grid cannot be told apart, so a longer key has several small grids.
const MAX_PATHS_PER_GRID: usize = 8;

pub(super) fn make(order: &WorksheetOrder, random: &mut Random) -> Result<Worksheet, Refusal> {
    let WorksheetOrder { list, reader, .. } = *order;
    let mut board = Board::from_list(list, size_for(list.letters()), random)?;
    if order.shows_meanings {
        board.sort_by_clue();
    }
    let left_out = LeftOut::of(&board, list, false);
    let left_out = left_out
        .rows(board.size())
        .map(|(word, reason)| (reader.locale.say(&word), reader.locale.say(&reason)));
    Ok(Worksheet {
        puzzle: puzzle(&board, order),
        key: key(&board, order),
        spells_words: !order.shows_meanings,
        left_out: left_out.collect(),
    })
}

/// Pencil lines that share cells are hard to read, so the letters take at most three quarters of the grid.
fn size_for(words: &[String]) -> usize {
    let letters: usize = words.iter().map(|letters| count_tiles(letters)).sum();
    let is_roomy = |&size: &usize| word_count(size) >= words.len() && size * size * 3 >= letters * 4;
    (MIN_SIZE..MAX_SIZE).find(is_roomy).unwrap_or(MAX_SIZE)
}

fn puzzle(board: &Board, order: &WorksheetOrder) -> Markup {
    let clue = |word: &Planted| {
        Some(Clue::to_ask(&word.entry, board.language)).filter(|clue| order.shows_meanings && !clue.is_empty())
    };
    let has_clues = board.words.iter().any(|word| clue(word).is_some());
    let direction = if has_clues { "auto" } else { direction_of(&board.rows[0]) };
    html! {
        p { (say!(order.reader.locale, "word-chain-sheet-task")) }
        div.smaller-grid[has_clues && board.words.len() > 16] { (grid(board, 0..0, order)) }
        ol.paper-bank.meanings[has_clues] dir=(direction) {
            @for word in &board.words {
                @match clue(word) {
                    Some(clue) => li { "(" (word.path.len()) ") " (order.reader.clue(&clue, None)) },
                    None => li lang=(board.language.tag()) { (word.entry.word) },
                }
            }
        }
    }
}

fn key(board: &Board, order: &WorksheetOrder) -> Markup {
    let count = board.words.len();
    let per_grid = count.div_ceil(count.div_ceil(MAX_PATHS_PER_GRID));
    html! {
        div.paper-key.several[per_grid < count] data-grids=(count.div_ceil(per_grid)) {
            @for first in (0..count).step_by(per_grid) {
                @let words = first..count.min(first + per_grid);
                div {
                    (grid(board, words.clone(), order))
                    ol.paper-bank start=(first + 1) lang=(board.language.tag()) dir=(direction_of(&board.rows[0])) {
                        @for word in &board.words[words] { li { (word.entry.text()) } }
                    }
                }
            }
        }
    }
}

/// The letters, with the paths of the words at these places in the bank.
fn grid(board: &Board, drawn: Range<usize>, order: &WorksheetOrder) -> Markup {
    let size = board.size();
    let language = board.language;
    html! {
        svg.paper-grid viewBox={ "-.1 -.1 " (size) ".2 " (size) ".2" } role="img"
            aria-label=(say!(order.reader.locale, "word-chain-sheet-grid")) lang=(language.tag()) {
            rect width=(size) height=(size) rx=".2" {}
            @for word in &board.words[drawn.clone()] { g.trail { (trail(&word.path)) } }
            @for (row, letters) in board.rows.iter().enumerate() {
                @for (column, letter) in tiles(letters).enumerate() {
                    text x={ (column) ".5" } y={ (row) ".7" } { (language.uppercase(letter)) }
                }
            }
            (start_numbers(board, drawn))
        }
    }
}

/// Each word's number, in the cell where it starts. Those that start in one cell stand one under another.
fn start_numbers(board: &Board, drawn: Range<usize>) -> Markup {
    html! {
        @for index in drawn.clone() {
            @let [row, column] = board.words[index].path[0];
            @let above = board.words[drawn.start..index].iter().filter(|other| other.path[0] == [row, column]).count();
            text.number x=(column) y=(f32::from(row) + 0.25 + 0.35 * above as f32) { (index + 1) }
        }
    }
}
