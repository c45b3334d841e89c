//! Word Chain on a page and on paper.

use maud::{Markup, html};
use parlour_words::{Lexicon, WordList};

use super::board::{Board, word_count};
use super::view::{BankWord, View, cell_name};
use crate::context::Random;
use crate::game::Worksheet;
use crate::refusal::Refusal;
use crate::screen::{Scene, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let can_play = scene.seat.is_some() && !view.over;
    let tally = format!("{} of {}", view.found(), view.words.len());
    html! {
        section #game .word-chain.over[view.over] data-language=(view.language.tag()) {
            @if view.over { (ending(view, scene, &tally)) }
            div.board-side {
                (board(view, can_play))
                div.readout {
                    (scene.status(view.feedback(), &format!("{tally} found.")))
                    p #spelling data-keep aria-live="polite" {}
                }
                @if can_play {
                    div.actions {
                        button.btn.needs-script type="button" data-clear { "Clear" }
                        (scene.button("hint", "Hint"))
                        (scene.form("quit", "single", html! { button.btn data-confirm="Give up, and see the rest?" { "Give up" } }))
                        (scene.more_actions)
                    }
                    div.no-script { (scene.entry("trace", "Cells, such as a1 b2 b3", "Trace")) }
                }
            }
            div.bank-side {
                h2 {
                    span.theme { (view.category.replace('_', " ")) }
                    @if scene.seat.is_some() { small { (tally) " · " b { (view.score) } " points" } }
                }
                ul.chips.bank.clues[view.words.iter().any(|word| word.clue.is_some())] lang=(view.language.tag()) tabindex="0" aria-label="Word bank" {
                    @for (index, word) in view.words.iter().enumerate() { (bank_word(view, index, word, scene)) }
                }
                @if !view.left_out.is_empty() {
                    details.left-out {
                        summary { "Words of your list that are not on this board" }
                        ul { @for left in &view.left_out { li { b { (left.word) } ": " (left.reason) } } }
                    }
                }
            }
        }
    }
}

fn bank_word(view: &View, index: usize, word: &BankWord, scene: &Scene) -> Markup {
    html! {
        li.got[word.found].missed[word.path.is_some()] data-index=(index) data-length=(word.length) data-letters=[&word.letters]
            tabindex=[word.path.as_ref().map(|_| 0)] {
            @match (&word.word, word.found) {
                (Some(spelled), true) => { s { (spelled) } span.sr { ", found" } }
                (Some(spelled), false) => (spelled),
                (None, _) => (view.label(word)),
            }
            @if let Some(finder) = word.finder { small { (scene.name_of_other(finder).as_deref().unwrap_or("You")) } }
            @if let Some(start) = word.start.filter(|_| !word.found) { small { "from " (cell_name(start)) } }
            @if let Some(path) = &word.path { span.sr { ", at " @for &cell in path { (cell_name(cell)) " " } } }
        }
    }
}

fn board(view: &View, can_play: bool) -> Markup {
    let size = view.grid.len();
    let last = view.last.as_ref().filter(|last| !last.cells.is_empty() && !view.over);
    let is_hinted = |cell| view.words.iter().any(|word| !word.found && word.start == Some(cell));
    html! {
        div.board.felt.dense[size > 9] data-playing[can_play] data-extends[last.is_some_and(|last| last.extends)] {
            svg.trails viewBox={ "0 0 " (size) " " (size) } aria-hidden="true" {
                @for (index, word) in view.words.iter().enumerate() {
                    @if let Some(path) = &word.path { g.trail.answer-path data-index=(index) data-colour=(index % 4) { (trail(path)) } }
                }
                @if let Some(last) = last { g.trail.just-found id={ "found-" (last.word.unwrap_or(0)) } { (trail(&last.cells)) } }
                g #selection .trail data-keep { polyline {} }
            }
            div.cells role="grid" aria-label="Letters" aria-multiselectable="true" lang=(view.language.tag()) {
                @for (row, letters) in (0..).zip(&view.grid) {
                    div role="row" {
                        @for (column, letter) in (0..).zip(letters) {
                            @let shown = view.language.uppercase(&letter.to_string());
                            div.hinted[is_hinted([row, column])] role="gridcell" data-cell=(cell_name([row, column])) data-letter=(letter) { span { (shown) } }
                        }
                    }
                }
            }
        }
    }
}

/// A line through the middles of the cells, with a dot where it starts.
fn trail(path: &[[u8; 2]]) -> Markup {
    html! {
        polyline points={ @for [row, column] in path { (column) ".5," (row) ".5 " } } {}
        @if let Some([row, column]) = path.first() { circle cx={ (column) ".5" } cy={ (row) ".5" } r=".4" {} }
    }
}

fn ending(view: &View, scene: &Scene, tally: &str) -> Markup {
    scene.verdict(
        scene.seat.map(|_| view.won),
        html! {
            @if scene.seat.is_some() {
                dl.figures {
                    (figure("Score", view.score))
                    (figure("Words", tally))
                    @if view.bonus > 0 { (figure("For speed", view.bonus)) }
                }
            }
            @if view.words.iter().any(|word| word.path.is_some()) {
                p.hint { "The other words are drawn on the board. Pick one in the bank to see it alone." }
            }
        },
    )
}

pub(super) fn worksheet(
    list: &WordList,
    _: &Lexicon,
    random: &mut Random,
    _: parlour_messages::Locale,
) -> Result<Worksheet, Refusal> {
    // A pencil cannot share cells as freely as a finger, so a sheet has room to spare.
    let letters: usize = list.letters().iter().map(|letters| letters.chars().count()).sum();
    let is_roomy = |&size: &usize| word_count(size) >= list.entries().len() && size * size * 3 >= letters * 4;
    let board = Board::generate(list, (7..15).find(is_roomy).unwrap_or(15), random)?;
    let (size, language) = (board.size(), list.language());
    let sheet = |with_answers: bool| {
        html! {
            p { "Find each word. Its letters touch one another in any direction, and its path can bend." }
            svg.paper-grid viewBox={ "-.1 -.1 " (size) ".2 " (size) ".2" } role="img" aria-label="The grid of letters" lang=(language.tag()) {
                rect width=(size) height=(size) rx=".2" {}
                @if with_answers { @for word in &board.words { g.trail { (trail(&word.path)) } } }
                @for (row, letters) in board.rows.iter().enumerate() {
                    @for (column, letter) in letters.chars().enumerate() {
                        text x={ (column) ".5" } y={ (row) ".7" } { (language.uppercase(&letter.to_string())) }
                    }
                }
                @if with_answers {
                    @for (index, word) in board.words.iter().enumerate() {
                        @let [row, column] = word.path[0];
                        @let earlier = board.words[..index].iter().filter(|other| other.path[0] == word.path[0]).count();
                        text.number x={ (column) ".06" } y=(f32::from(row) + 0.2 + 0.25 * earlier as f32) { (index + 1) }
                    }
                }
            }
            ol.paper-bank lang=(language.tag()) { @for word in &board.words { li { (word.entry.word) } } }
        }
    };
    let left_out = board.left_out(list).into_iter().map(|left| (left.word, left.reason)).collect();
    Ok(Worksheet { puzzle: sheet(false), key: sheet(true), left_out })
}
