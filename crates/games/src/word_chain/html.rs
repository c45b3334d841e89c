//! Word Chain on a page.

use maud::{Markup, html};
use parlour_messages::{markup, say};
use parlour_words::needs_input_method;

use super::drawing::board;
use super::view::{BankWord, View};
use super::wording::{self, cell_name};
use crate::screen::{Said, Scene, figure};
use crate::words::{OWN_LIST, THEMES, category_with_id};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let can_play = scene.seat.is_some() && !view.over;
    let spoken = say!(scene, "word-chain-spoken-state", found = view.found_count(), total = view.words.len());
    let letters = view.grid.concat().concat();
    html! {
        section #game .word-chain.riddle[view.theme.is_some()].over[view.over] data-language=(view.language.tag())
            data-ways-to-type=(view.language.ways_to_type(&letters)) {
            @if view.over { (ending(view, scene)) }
            div.board-side {
                @if let Some(theme) = wording::theme(view, scene) {
                    div.riddle-title lang=[(view.category == THEMES).then_some("en")] {
                        h2.theme dir="auto" { (theme) }
                        p dir="auto" { (view.explanation.as_deref().unwrap_or_default()) }
                    }
                }
                (board(view, scene, can_play))
                div.readout {
                    (scene.status(wording::feedback(view, scene, wording::Pointer::Ring), &spoken))
                    p #spelling lang=(view.language.tag()) dir="auto" data-keep aria-live="polite" {}
                }
                @if can_play { (controls(view, scene)) }
                @if can_play && view.theme.is_none() && needs_input_method(&letters) { (word_box(view, scene)) }
            }
            div.bank-side {
                (bank(view, scene))
                @if !view.bonus_words.is_empty() {
                    p.bonus-words {
                        (say!(scene, "word-chain-bonus-words", words = scene.reader.locale.series(&view.bonus_words)))
                    }
                }
                @if !view.left_out.is_empty() { (left_out(view, scene)) }
            }
        }
    }
}

fn controls(view: &View, scene: &Scene) -> Markup {
    html! {
        div.actions {
            button.btn.needs-script type="button" data-clear data-repeats { (say!(scene, "word-chain-clear")) }
            @if view.theme.is_some() {
                button.btn.primary.needs-script type="button" data-enter { (say!(scene, "word-chain-enter")) }
            }
            (scene.button("hint", wording::hint_button(view, scene)))
            (scene.careful_button("quit", say!(scene, "word-chain-quit"), say!(scene, "word-chain-quit-question")))
            @if view.theme.is_none() { (scene.more_actions) }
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
    let theme = match view.theme {
        Some(_) => say!(scene, "word-chain-hidden-words"),
        None if view.category == OWN_LIST => say!(scene, "word-chain-words"),
        None => scene.say(&category_with_id(&view.category)),
    };
    let has_clues = view.words.iter().any(|word| !word.clue.is_empty());
    html! {
        h2 {
            span.theme { (theme) }
            @if scene.seat.is_some() {
                small {
                    (found_so_far(view, scene)) " · " (markup!(scene.reader.locale, "word-chain-points", score = view.score))
                }
            }
        }
        (scene.instruction())
        ul.chips.bank.clues[has_clues].crowded[view.words.len() > 20] tabindex="0"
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
    let said = |spelled| scene.reader.word(Said::new(spelled, view.language, &word.voice));
    html! {
        li.got[word.found].missed[is_missed] dir="auto" data-index=(index) data-length=(word.length)
            data-letters=[&word.letters] data-found[word.found] tabindex=[is_missed.then_some(0)] {
            @match (&word.word, word.found) {
                (Some(spelled), true) => {
                    s { (said(spelled)) } span.sr { (say!(scene, "word-chain-spoken-found")) }
                }
                (Some(spelled), false) => {
                    @if let Some(path) = &word.clue.picture { (scene.reader.picture(path)) " " }
                    (said(spelled))
                }
                (None, _) if word.clue.is_empty() => {
                    span.blanks aria-hidden="true" { @for _ in 0..word.length { i {} } }
                    span aria-hidden="true" { (word.length) }
                    span.sr { (wording::label(word, view, scene)) }
                }
                (None, _) => span { (scene.reader.clue(&word.clue, scene.clue_language)) " (" (word.length) ")" },
            }
            @if let Some(finder) = word.finder {
                small { (scene.name_of_other(finder).unwrap_or_else(|| say!(scene, "word-chain-found-by-you"))) }
            }
            @if !word.outline.is_empty() {
                span.sr { (say!(scene, "word-chain-spoken-path", cells = wording::path_name(&word.outline))) }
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
