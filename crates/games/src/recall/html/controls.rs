//! What a question is answered with. All but the box lies under one thumb.

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::direction_of;

use crate::recall::choices::Choice;
use crate::recall::question::Response;
use crate::recall::view::{Pairs, Showing, View};
use crate::screen::{Said, Scene};
use crate::words::Direction;

pub(super) fn controls(view: &View, scene: &Scene) -> Markup {
    let next = || main_button(scene, say!(scene, "recall-next"));
    let pass = || scene.button("pass", say!(scene, "recall-pass"));
    let (response, others) = match (view.showing_as, view.response, &view.pairs) {
        (_, _, Some(pairs)) => (board(view, pairs, scene), Markup::default()),
        (Some(Showing::Met), ..) => (next(), scene.button("know", say!(scene, "recall-know"))),
        (Some(Showing::AfterChoosing), ..) => (next(), Markup::default()),
        (Some(Showing::TurnedOver), ..) => (next(), scene.button("pass", say!(scene, "recall-again"))),
        (_, Some(Response::Flip), _) => (main_button(scene, say!(scene, "recall-turn-over")), Markup::default()),
        (_, Some(Response::Choose), _) => (choices(view, scene), pass()),
        (_, Some(Response::Build), _) => (html! { (entry(view, scene)) (letters(view, scene)) }, pass()),
        _ => return typing(view, scene),
    };
    html! { (response) div.actions { (others) (stop(scene)) } }
}

fn main_button(scene: &Scene, label: String) -> Markup {
    scene.form("next", "go-on", html! { button.btn.primary.onward { (label) } })
}

fn stop(scene: &Scene) -> Markup {
    scene.careful_button("quit", say!(scene, "recall-quit"), say!(scene, "recall-quit-question"))
}

/// The same box serves a question and its correction, so that a phone's keyboard stays up.
fn typing(view: &View, scene: &Scene) -> Markup {
    let is_showing = view.showing.is_some();
    let has_no_hint = is_showing || !view.tiles.is_empty() || view.direction == Direction::Meaning;
    html! {
        (entry(view, scene))
        div.actions {
            (scene.form("hint", "single", html! { button.btn disabled[has_no_hint] { (say!(scene, "recall-hint")) } }))
            (scene.form("pass", "single", html! { button.btn disabled[is_showing] { (say!(scene, "recall-pass")) } }))
            (stop(scene))
        }
        (letters(view, scene))
    }
}

pub(super) fn entry(view: &View, scene: &Scene) -> Markup {
    let is_built = view.response == Some(Response::Build);
    let (label, language) = match view.direction {
        _ if view.showing.is_some() => (say!(scene, "recall-copy-or-go-on"), Some(view.language.tag())),
        _ if is_built => (say!(scene, "recall-tap-letters"), Some(view.language.tag())),
        Direction::Word => (say!(scene, "recall-your-answer"), Some(view.language.tag())),
        Direction::Meaning => (say!(scene, "recall-your-meaning"), scene.clue_language()),
    };
    let is_judged = view.showing.is_none() && view.test.is_none();
    let submit = if is_judged { say!(scene, "recall-check") } else { say!(scene, "recall-next") };
    let given = view.test.as_ref().and_then(|paper| paper.given.as_ref());
    let verb = if view.test.is_some() { "write" } else { "answer" };
    let content = html! {
        input #answer name=(verb) data-drafts[view.test.is_some()] type="text" dir="auto" lang=[language] aria-label=(label) placeholder=(label)
            value=[given] inputmode=[is_built.then_some("none")] maxlength="200" autocomplete="off" autocorrect="off"
            autocapitalize="none" spellcheck="false" enterkeyhint="send";
        button.btn.primary.onward[is_built] data-repeats { (submit) }
    };
    scene.form(verb, "entry", content)
}

pub(super) fn choices(view: &View, scene: &Scene) -> Markup {
    let given = view.test.as_ref().and_then(|paper| paper.given.as_ref());
    let content = html! {
        @for (number, choice) in (1..).zip(&view.choice_details) {
            (option(number, choice, given == Some(&choice.text), false, view, scene))
        }
    };
    scene.form("choose", if view.has_pictures_to_choose() { "choices pictures" } else { "choices" }, content)
}

/// A word has a button that says it, unless the question is which word was heard.
fn option(number: usize, choice: &Choice, is_given: bool, is_matched: bool, view: &View, scene: &Scene) -> Markup {
    let is_word = view.direction == Direction::Word;
    html! {
        div.option {
            button.choice name="choose" value=(number) aria-keyshortcuts=(number) aria-current=[is_given.then_some("true")]
                disabled[is_matched] {
                kbd aria-hidden="true" { (number) }
                @if is_word {
                    bdi lang=(view.language.tag()) { (choice.text) }
                } @else {
                    (scene.reader.clue(&choice.clue, scene.clue_language))
                }
            }
            @if is_word && view.spoken.is_empty() { (scene.reader.hear(Said::new(&choice.text, view.language, &choice.voice))) }
        }
    }
}

/// A tile that is matched keeps its place, so that the others stay still.
fn board(view: &View, pairs: &Pairs, scene: &Scene) -> Markup {
    let meanings = html! {
        @for (index, meaning) in pairs.meanings.iter().enumerate() {
            button.choice name="go" value=(index + 1) disabled[meaning.is_none()] data-repeats
                aria-pressed=(index == pairs.selected) {
                @if let Some(meaning) = meaning { (scene.reader.clue(meaning, scene.clue_language)) } @else { "✓" }
            }
        }
    };
    let words = html! {
        @for ((number, word), &is_matched) in (1..).zip(&view.choice_details).zip(&pairs.is_matched) {
            (option(number, word, false, is_matched, view, scene))
        }
    };
    html! { div.pairs { (scene.form("go", "choices", meanings)) (scene.form("choose", "choices", words)) } }
}

pub(super) fn letters(view: &View, scene: &Scene) -> Markup {
    html! {
        @if !view.tiles.is_empty() {
            (tiles(view, scene))
        } @else if !view.special_letters.is_empty() {
            (special_letters(view, scene))
        }
    }
}

fn tiles(view: &View, scene: &Scene) -> Markup {
    html! {
        div.scrambled role="group" aria-label=(say!(scene, "game-letters")) lang=(view.language.tag()) {
            @for letter in &view.tiles { button.tile type="button" data-letter=(letter) data-repeats { (letter) } }
        }
    }
}

fn special_letters(view: &View, scene: &Scene) -> Markup {
    html! {
        div.special.needs-script role="group" aria-label=(say!(scene, "recall-special-letters"))
            lang=(view.language.tag()) dir=(direction_of(&view.special_letters.concat())) {
            @for letter in &view.special_letters { button type="button" data-letter=(letter) data-repeats { (letter) } }
        }
    }
}
