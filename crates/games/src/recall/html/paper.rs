//! A test on a page.

use maud::{Markup, html};
use parlour_messages::say;

use super::controls::{choices, entry, letters};
use crate::recall::paper::MarkAtScreen;
use crate::recall::view::{Paper, View, Written};
use crate::screen::{Said, Scene, figure};

/// `index` is from 0.
fn go_to(scene: &Scene, index: Option<usize>, label: String) -> Markup {
    let button =
        html! { button.btn name="go" value=[index.map(|index| index + 1)] disabled[index.is_none()] { (label) } };
    scene.form("go", "single", button)
}

pub(super) fn controls(view: &View, paper: &Paper, scene: &Scene) -> Markup {
    html! {
        @if view.choices.is_empty() { (entry(view, scene)) } @else { (choices(view, scene)) }
        div.actions {
            (go_to(scene, paper.index.checked_sub(1), say!(scene, "test-back")))
            (scene.button("pass", say!(scene, "test-skip")))
            (go_to(scene, Some(view.of), say!(scene, "test-all-questions")))
        }
        (letters(view, scene))
    }
}

pub(super) fn whole(view: &View, paper: &Paper, scene: &Scene) -> Markup {
    let questions = html! {
        @for (number, Written { clue, given, chosen }) in (1..).zip(&paper.questions) {
            button.choice name="go" value=(number) .blank[given.is_none()] {
                small { (number) ". " (scene.reader.clue(clue, None)) } " "
                @match (chosen, given) {
                    (Some(chosen), _) => span { (scene.reader.clue(chosen, scene.clue_language)) },
                    (None, Some(given)) => bdi { (given) },
                    (None, None) => i { (say!(scene, "test-no-answer")) },
                }
            }
        }
    };
    let question = match view.of - view.done {
        0 => say!(scene, "test-hand-in-complete"),
        count => say!(scene, "test-hand-in-question", count),
    };
    html! {
        h2 { (say!(scene, "test-look-over")) }
        (scene.form("go", "choices whole-paper", questions))
        (scene.form("quit", "go-on", html! { button.btn.primary data-confirm=(question) { (say!(scene, "test-hand-in")) } }))
    }
}

/// It is closed at first, since her screen may be on the wall.
pub(super) fn dictation(view: &View, paper: &Paper, scene: &Scene) -> Markup {
    html! {
        @if !paper.dictation.is_empty() {
            details.card.dictation {
                summary { (say!(scene, "test-dictation")) }
                ol lang=(view.language.tag()) {
                    @for word in &paper.dictation {
                        li { bdi { (word) } (scene.reader.hear(Said::new(word, view.language, &None))) }
                    }
                }
            }
        }
    }
}

pub(super) fn marks_at_screen(paper: &Paper, scene: &Scene) -> Markup {
    let mark =
        |own: &MarkAtScreen| figure(scene.name_of(own.seat), say!(scene, "test-mark", mark = own.right, of = own.of));
    html! { @if !paper.at_screen.is_empty() { dl.figures { @for own in &paper.at_screen { (mark(own)) } } p.hint { (say!(scene, "test-marks-at-screen")) } } }
}
