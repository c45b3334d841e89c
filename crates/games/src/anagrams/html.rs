//! Anagrams on a page.

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::{count_tiles, direction_of};

use super::daily::Rank;
use super::view::View;
use super::wording;
use crate::screen::{Said, Scene, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let is_seated = scene.seat.is_some();
    let has_words = is_seated && view.run.is_none() && !view.groups_by_length().is_empty();
    let feedback = if view.over { None } else { wording::feedback(view, scene) };
    html! {
        section #game .anagrams.has-words[has_words] data-language=(view.language.tag())
            data-ways-to-type=(view.language.ways_to_type(&view.letters)) {
            div.play {
                @if view.over { (ending(view, scene)) } @else { (puzzle(view, scene)) }
                (scene.status(feedback, say!(scene, "anagrams-spoken-score", score = view.score)))
                @if is_seated && !view.over { (controls(view, scene)) }
            }
            @if has_words { (found_words(view, scene)) }
        }
    }
}

fn puzzle(view: &View, scene: &Scene) -> Markup {
    let length = count_tiles(&view.letters);
    // A gap between two words takes about a tile's room.
    let width = length + view.tiles.len() - 1;
    html! {
        @if let Some(run) = &view.run {
            (run.progress(scene))
        } @else if let (Some(rank), Some(_)) = (&view.rank, scene.seat) {
            (ladder(rank, view, scene))
        } @else if scene.seat.is_some() {
            dl.figures {
                (figure(say!(scene, "game-score"), view.score))
                (figure(say!(scene, "anagrams-word-count"), view.found.len()))
            }
        }
        p.hint { (wording::goal(view, scene)) }
        (scene.announce(&wording::goal(view, scene)))
        (scene.clue(&view.clue))
        div.rack.felt.eight[width == 8].long[width > 8] role="group" aria-label=(say!(scene, "game-letters"))
            lang=(view.language.tag()) dir=(direction_of(&view.letters)) {
            @for word in &view.tiles {
                span.part {
                    @for letter in word {
                        @let shown = scene.cased(letter, view.language);
                        @if scene.seat.is_some() {
                            button.tile type="button" data-letter=(letter) data-repeats { (shown) }
                        } @else {
                            span.tile { (shown) }
                        }
                    }
                }
            }
        }
    }
}

fn ladder(rank: &Rank, view: &View, scene: &Scene) -> Markup {
    html! {
        div.ladder {
            b id={ "rank-" (rank.level) } { (scene.say(&rank.name)) }
            ol aria-hidden="true" { @for level in 0..rank.ladder.len() { li.reached[level <= rank.level] {} } }
            small { (wording::way_up(rank, view, scene)) }
        }
    }
}

fn controls(view: &View, scene: &Scene) -> Markup {
    html! {
        (scene.entry("guess", say!(scene, "anagrams-your-word"), say!(scene, "game-guess")))
        div.actions {
            button.btn.needs-script type="button" data-erase data-repeats { (say!(scene, "anagrams-erase")) }
            (scene.button("shuffle", say!(scene, "anagrams-shuffle")))
            @if view.run.is_some() {
                (scene.button("pass", say!(scene, "anagrams-pass")))
            } @else if view.won || view.rank.is_some() {
                (scene.careful_button("quit", say!(scene, "anagrams-finish"), say!(scene, "anagrams-finish-question")))
            } @else {
                (scene.careful_button("quit", say!(scene, "anagrams-quit"), say!(scene, "anagrams-quit-question")))
            }
        }
    }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    if let Some(run) = &view.run {
        return run.ending(view.score, view.language, scene);
    }
    let details = html! {
        @if let Some(target) = &view.target {
            @let other = view.other_solution.as_ref().map(|word| Said::new(word, view.language, &None));
            (scene.answer(other.unwrap_or(Said::new(target, view.language, &view.voice)), view.footnote.as_ref()))
            @if view.other_solution.is_some() { p.hint { (say!(scene, "anagrams-also", word = target)) } }
            (scene.clue(&view.clue))
            @if let Some(reason) = wording::why_it_comes_back(view, scene) { p { (reason) } }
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
    match &view.rank {
        Some(rank) if scene.seat.is_some() => {
            scene.verdict_saying(say!(scene, "anagrams-final-rank", rank = rank.name.clone()), view.won, details)
        }
        _ => scene.verdict(scene.seat.map(|_| view.won), details),
    }
}

fn found_words(view: &View, scene: &Scene) -> Markup {
    let said = |word| scene.reader.word(Said::new(word, view.language, &None));
    html! {
        div.card.found {
            h2 { (say!(scene, "anagrams-your-words")) }
            @for (length, group) in view.groups_by_length() {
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
                        @for word in group.found { li.got { (said(word)) } }
                    }
                }
                @if !group.missed.is_empty() {
                    ul.chips aria-label=(say!(scene, "anagrams-missed-words")) {
                        @for word in group.missed { li.missed { (said(word)) } }
                    }
                }
            }
        }
    }
}
