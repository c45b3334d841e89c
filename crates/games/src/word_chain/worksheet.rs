//! Word Chain on paper.

use maud::{Markup, html};
use parlour_messages::{Locale, say};
use parlour_words::{Lexicon, WordList};

use super::board::{Board, word_count};
use super::html::trail;
use super::left_out::LeftOut;
use crate::context::Random;
use crate::game::Worksheet;
use crate::refusal::Refusal;

const MIN_SIZE: usize = 7;
const MAX_SIZE: usize = 15;

pub(super) fn make(list: &WordList, _: &Lexicon, random: &mut Random, locale: Locale) -> Result<Worksheet, Refusal> {
    let board = Board::from_list(list, size_for(list), random)?;
    let left_out = LeftOut::of(&board, list);
    let left_out = left_out.rows(board.size()).map(|(word, reason)| (locale.say(&word), locale.say(&reason)));
    Ok(Worksheet {
        puzzle: sheet(&board, false, locale),
        key: sheet(&board, true, locale),
        left_out: left_out.collect(),
    })
}

/// Pencil lines that share cells are hard to read, so the letters take at most three quarters of the grid.
fn size_for(list: &WordList) -> usize {
    let letters: usize = list.letters().iter().map(|letters| letters.chars().count()).sum();
    let is_roomy = |&size: &usize| word_count(size) >= list.entries().len() && size * size * 3 >= letters * 4;
    (MIN_SIZE..MAX_SIZE).find(is_roomy).unwrap_or(MAX_SIZE)
}

fn sheet(board: &Board, with_answers: bool, locale: Locale) -> Markup {
    let size = board.size();
    let language = board.language;
    html! {
        p { (say!(locale, "word-chain-sheet-task")) }
        svg.paper-grid viewBox={ "-.1 -.1 " (size) ".2 " (size) ".2" } role="img"
            aria-label=(say!(locale, "word-chain-sheet-grid")) lang=(language.tag()) {
            rect width=(size) height=(size) rx=".2" {}
            @if with_answers {
                @for word in &board.words { g.trail { (trail(&word.path)) } }
            }
            @for (row, letters) in board.rows.iter().enumerate() {
                @for (column, letter) in letters.chars().enumerate() {
                    text x={ (column) ".5" } y={ (row) ".7" } { (language.uppercase(&letter.to_string())) }
                }
            }
            @if with_answers { (start_numbers(board)) }
        }
        ol.paper-bank lang=(language.tag()) {
            @for word in &board.words { li { (word.entry.word) } }
        }
    }
}

/// Each word's number, in the cell where it starts. Those that start in one cell stand one under another.
fn start_numbers(board: &Board) -> Markup {
    html! {
        @for (index, word) in board.words.iter().enumerate() {
            @let [row, column] = word.path[0];
            @let above = board.words[..index].iter().filter(|other| other.path[0] == word.path[0]).count();
            text.number x={ (column) ".06" } y=(f32::from(row) + 0.2 + 0.25 * above as f32) { (index + 1) }
        }
    }
}
