//! Word Chain on a page.

use maud::{Markup, html};
use parlour_messages::{markup, say};
use parlour_words::needs_input_method;

use super::grid::Cell;
use super::rules::OWN_LIST;
use super::view::{BankWord, View};
use super::wording::{self, cell_name};
use crate::screen::{Scene, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let can_play = scene.seat.is_some() && !view.over;
    let spoken = say!(scene, "word-chain-spoken-state", found = view.found_count(), total = view.words.len());
    let letters = view.grid.concat().concat();
    html! {
        section #game .word-chain.over[view.over] data-language=(view.language.tag())
            data-ways-to-type=(view.language.ways_to_type(&letters)) {
            @if view.over { (ending(view, scene)) }
            div.board-side {
                (board(view, scene, can_play))
                div.readout {
                    (scene.status(wording::feedback(view, scene, wording::Pointer::Ring), &spoken))
                    p #spelling dir="auto" data-keep aria-live="polite" {}
                }
                @if can_play { (controls(scene)) }
                @if can_play && needs_input_method(&letters) { (word_box(view, scene)) }
            }
            div.bank-side {
                (bank(view, scene))
                @if !view.left_out.is_empty() { (left_out(view, scene)) }
            }
        }
    }
}

fn controls(scene: &Scene) -> Markup {
    html! {
        div.actions {
            button.btn.needs-script type="button" data-clear data-repeats { (say!(scene, "word-chain-clear")) }
            (scene.button("hint", say!(scene, "word-chain-hint")))
            (scene.careful_button("quit", say!(scene, "word-chain-quit"), say!(scene, "word-chain-quit-question")))
            (scene.more_actions)
        }
        div.no-script { (scene.entry("trace", say!(scene, "word-chain-cells"), say!(scene, "word-chain-trace"))) }
    }
}

/// For letters that an input method composes, which never arrive as single keys.
fn word_box(view: &View, scene: &Scene) -> Markup {
    let label = say!(scene, "word-chain-type-a-word");
    html! {
        div.entry.needs-script {
            input #typed-word type="text" lang=(view.language.tag()) aria-label=(label) placeholder=(label)
                autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="send";
        }
    }
}

fn bank(view: &View, scene: &Scene) -> Markup {
    let theme = match view.category.as_str() {
        OWN_LIST => say!(scene, "word-chain-own-list"),
        category => category.replace('_', " "),
    };
    let has_clues = view.words.iter().any(|word| word.clue.is_some());
    html! {
        h2 {
            span.theme { (theme) }
            @if scene.seat.is_some() {
                small {
                    (found_so_far(view, scene)) " · " (markup!(scene.locale, "word-chain-points", score = view.score))
                }
            }
        }
        ul.chips.bank.clues[has_clues].crowded[view.words.len() > 20] lang=(view.language.tag()) tabindex="0"
            aria-label=(say!(scene, "word-chain-bank")) {
            @for (index, word) in view.words.iter().enumerate() { (bank_word(index, word, view, scene)) }
        }
    }
}

fn found_so_far(view: &View, scene: &Scene) -> String {
    say!(scene, "word-chain-found-so-far", found = view.found_count(), total = view.words.len())
}

fn bank_word(index: usize, word: &BankWord, view: &View, scene: &Scene) -> Markup {
    let is_missed = word.path.is_some();
    html! {
        li.got[word.found].missed[is_missed] dir="auto" data-index=(index) data-length=(word.length)
            data-letters=[&word.letters] data-found[word.found] tabindex=[is_missed.then_some(0)] {
            @match (&word.word, word.found) {
                (Some(spelled), true) => { s { (spelled) } span.sr { (say!(scene, "word-chain-spoken-found")) } }
                (Some(spelled), false) => (spelled),
                (None, _) => (wording::label(word, view, scene)),
            }
            @if let Some(finder) = word.finder {
                small { (scene.name_of_other(finder).unwrap_or_else(|| say!(scene, "word-chain-found-by-you"))) }
            }
            @if let (Some(start), false) = (word.start, word.found) {
                small { (say!(scene, "word-chain-starts-at", number = view.hint_number(index))) }
                span.sr { (say!(scene, "word-chain-spoken-path", cells = cell_name(start))) }
            }
            @if let Some(path) = &word.path {
                span.sr { (say!(scene, "word-chain-spoken-path", cells = wording::path_name(path))) " " }
            }
        }
    }
}

fn left_out(view: &View, scene: &Scene) -> Markup {
    html! {
        details.left-out {
            summary { (say!(scene, "word-chain-left-out")) }
            ul {
                @for row in &view.left_out { li { b { (scene.say(&row.word)) } ": " (scene.say(&row.reason)) } }
            }
        }
    }
}

fn board(view: &View, scene: &Scene, can_play: bool) -> Markup {
    let size = view.grid.len();
    let just_found = view.last.as_ref().filter(|last| !last.cells.is_empty() && !view.over);
    let extends = just_found.is_some_and(|last| last.extends);
    html! {
        div.board.felt.dense[size > 9] data-size=(size) data-playing[can_play] data-extends[extends] {
            svg.trails viewBox={ "0 0 " (size) " " (size) } aria-hidden="true" {
                @for (index, word) in view.words.iter().enumerate() {
                    @if let Some(path) = &word.path {
                        g.trail.answer-path data-index=(index) data-colour=(index % 4) { (trail(path)) }
                    }
                }
                @if let Some(last) = just_found {
                    g.trail.just-found id={ "found-" (last.word.unwrap_or(0)) } { (trail(&last.cells)) }
                }
                g #selection .trail data-keep { polyline {} }
            }
            div.cells role="grid" aria-label=(say!(scene, "game-letters")) aria-multiselectable="true"
                lang=(view.language.tag()) {
                @for (row, letters) in (0..).zip(&view.grid) {
                    div role="row" {
                        @for (column, letter) in (0..).zip(letters) { (cell([row, column], letter, view, scene)) }
                    }
                }
            }
        }
    }
}

fn cell(cell: Cell, letter: &str, view: &View, scene: &Scene) -> Markup {
    let hints: Vec<String> = view.hints_at(cell).map(|number| number.to_string()).collect();
    let ring = (!hints.is_empty()).then(|| hints.join(","));
    html! {
        div.hinted[ring.is_some()] role="gridcell" data-cell=(cell_name(cell)) data-letter=(letter) data-ring=[ring] {
            span data-name=(cell_name(cell)) { (scene.cased(letter, view.language)) }
        }
    }
}

/// A line through the middles of the cells, with a dot where it starts.
pub(super) fn trail(path: &[Cell]) -> Markup {
    html! {
        polyline points={ @for [row, column] in path { (column) ".5," (row) ".5 " } } {}
        @if let Some([row, column]) = path.first() { circle cx={ (column) ".5" } cy={ (row) ".5" } r=".4" {} }
    }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    let details = html! {
        @if scene.seat.is_some() {
            dl.figures {
                (figure(say!(scene, "game-score"), view.score))
                (figure(say!(scene, "word-chain-words"), found_so_far(view, scene)))
                @if view.bonus > 0 { (figure(say!(scene, "word-chain-speed-bonus"), view.bonus)) }
            }
        }
        @if view.words.iter().any(|word| word.path.is_some()) {
            p.hint { (say!(scene, "word-chain-answers-drawn")) }
        }
    };
    scene.verdict(scene.seat.map(|_| view.won), details)
}
