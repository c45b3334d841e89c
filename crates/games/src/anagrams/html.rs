//! Anagrams on a page.

use maud::{Markup, html};
use parlour_messages::say;

use super::view::View;
use super::wording;
use crate::screen::{Scene, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let is_seated = scene.seat.is_some();
    let feedback = if view.over { None } else { wording::feedback(view, scene) };
    html! {
        section #game .anagrams data-language=(view.language.tag()) {
            div.play {
                @if view.over { (ending(view, scene)) } @else { (puzzle(view, scene)) }
                (scene.status(feedback, &say!(scene, "anagrams-spoken-score", score = view.score)))
                @if is_seated && !view.over { (controls(scene)) }
            }
            @if is_seated { (found_words(view, scene)) }
        }
    }
}

fn puzzle(view: &View, scene: &Scene) -> Markup {
    let length = view.letters.chars().count();
    html! {
        @if scene.seat.is_some() {
            dl.figures {
                (figure(say!(scene, "game-score"), view.score))
                (figure(say!(scene, "anagrams-word-count"), view.found.len()))
            }
        }
        p.hint { (say!(scene, "anagrams-goal", length, bonus = view.bonus)) }
        @if let Some(clue) = &view.clue { p.clue { (clue) } }
        div.rack.felt.long[length > 8] role="group" aria-label=(say!(scene, "game-letters"))
            lang=(view.language.tag()) {
            @for letter in view.letters.chars() {
                @let shown = view.language.uppercase(&letter.to_string());
                @if scene.seat.is_some() {
                    button.tile type="button" data-letter=(letter) { (shown) }
                } @else {
                    span.tile { (shown) }
                }
            }
        }
    }
}

fn controls(scene: &Scene) -> Markup {
    html! {
        (scene.entry("guess", say!(scene, "anagrams-your-word"), say!(scene, "game-guess")))
        div.actions {
            button.btn.needs-script type="button" data-erase { (say!(scene, "anagrams-erase")) }
            (scene.button("shuffle", say!(scene, "anagrams-shuffle")))
            (scene.button("quit", say!(scene, "anagrams-quit")))
        }
    }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    let details = html! {
        @if let Some(target) = &view.target {
            p.answer lang=(view.language.tag()) { (target) }
            @if let Some(clue) = &view.clue { p.clue { (clue) } }
        } @else {
            p.hint { (say!(scene, "game-word-withheld")) }
        }
        @if scene.seat.is_some() {
            dl.figures {
                (figure(say!(scene, "anagrams-final-score"), view.score))
                (figure(say!(scene, "anagrams-valid-words"), view.found.len()))
                (figure(say!(scene, "anagrams-invalid-guesses"), view.invalid_count))
            }
        }
    };
    scene.verdict(scene.seat.map(|_| view.won), details)
}

fn found_words(view: &View, scene: &Scene) -> Markup {
    let groups = view.groups_by_length();
    if groups.is_empty() {
        return html! {};
    }
    html! {
        div.card.found {
            h2 { (say!(scene, "anagrams-your-words")) }
            @for (length, group) in groups {
                h3 {
                    (say!(scene, "game-letter-count", count = length))
                    @if group.remaining > 0 && view.over {
                        small { (say!(scene, "anagrams-familiar-missed", count = group.remaining)) }
                    } @else if group.remaining > 0 {
                        small { (say!(scene, "anagrams-familiar-to-find", count = group.remaining)) }
                    }
                }
                @if !group.found.is_empty() {
                    ul.chips aria-label=(say!(scene, "anagrams-found-words")) {
                        @for word in group.found { li.got { (word) } }
                    }
                }
                @if !group.missed.is_empty() {
                    ul.chips aria-label=(say!(scene, "anagrams-missed-words")) {
                        @for word in group.missed { li.missed { (word) } }
                    }
                }
            }
        }
    }
}
