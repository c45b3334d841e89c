//! Recall on a page.

mod card;
mod controls;
mod paper;

use maud::{Markup, html};
use parlour_messages::say;

use super::choices::Choice;
use super::sheet::Outcome;
use super::view::View;
use super::wording;
use crate::screen::{Said, Scene, figure};
use crate::words::Direction;

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    // A step up gets a tick that fades, since a line under the next card would seem to be about that one.
    let is_step_up = view.last == Some(Outcome::Right) && view.last_word.is_none();
    let feedback = if view.over || is_step_up { None } else { wording::feedback(view, scene) };
    let is_asking = view.has_word() && view.paper_to_look_over().is_none();
    html! {
        section #game .recall data-test[view.test.is_some()] {
            div.play {
                @if view.over {
                    (ending(view, scene))
                } @else if view.has_word() {
                    (progress(view, scene))
                    @if is_asking && view.pairs.is_none() { (card::card(view, scene)) }
                } @else {
                    div.flashcard.felt { p.clue { (say!(scene, "recall-watching", count = view.of)) } }
                }
                (scene.status(feedback, html! { @if is_step_up { (say!(scene, "recall-step-up")) " " } (spoken_state(view, scene)) }))
                @match &view.test {
                    Some(test) if is_asking => (paper::controls(view, test, scene)),
                    Some(test) if view.has_word() => (paper::whole(view, test, scene)),
                    Some(test) => (paper::dictation(view, test, scene)),
                    None if is_asking => (controls::controls(view, scene)),
                    None => {}
                }
            }
            @for path in &view.ahead { span hidden data-ahead=(scene.reader.url(path)) {} }
            @if let Some(tune) = tune(view) { span hidden data-cue=(tune) data-cue-key=(scene.next_move) {} }
        }
    }
}

fn tune(view: &View) -> Option<&'static str> {
    match view.last? {
        Outcome::Right if view.won => Some("intro"),
        Outcome::Right => Some("good"),
        Outcome::Wrong => Some("bad"),
        Outcome::Passed | Outcome::Synonym => None,
    }
}

/// The focus stays where it is, so a screen reader must be told of each new card.
fn spoken_state(view: &View, scene: &Scene) -> Markup {
    let own = view.language.tag();
    let meaning = |clue| scene.reader.spoken_meaning(clue, scene.clue_language);
    let (clue, choice): (_, &dyn Fn(_) -> Markup) = match view.direction {
        Direction::Word => (meaning(&view.clue), &|choice: &Choice| html! { span lang=(own) { (choice.text) } }),
        Direction::Meaning => {
            (html! { span lang=(own) { (view.clue.text.as_deref().unwrap_or_default()) } }, &|choice: &Choice| {
                meaning(&choice.clue)
            })
        }
    };
    html! {
        @if view.paper_to_look_over().is_some() {
            (say!(scene, "test-look-over"))
        } @else if view.response.is_some() {
            (wording::heading(view, scene)) " "
        }
        @if let Some(word) = &view.showing { span lang=(own) { (word) ". " } }
        @if let Some(sentence) = &view.sentence { span lang=(own) { (sentence) " " } }
        (clue)
        @for (number, details) in (1..).zip(&view.choice_details).filter(|_| view.pairs.is_none()) {
            ". " (number) ": " (choice(details))
        }
    }
}

fn progress(view: &View, scene: &Scene) -> Markup {
    html! {
        div.so-far {
            span { (wording::progress(view, scene)) }
            progress value=(view.progress) max="100" aria-hidden="true" {}
            // A new id makes it a new element, which pops.
            b.run id={ "run-" (view.run) } { (wording::run(view, scene).unwrap_or_default()) }
        }
    }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    if scene.seat.is_none() && view.test.is_none() {
        return scene.verdict(None, Markup::default());
    }
    let figures = html! {
        dl.figures {
            (figure(say!(scene, "recall-words"), wording::progress(view, scene)))
            @if view.best_run > 0 {
                (figure(say!(scene, "fact-best-run"), view.best_run))
                (figure(say!(scene, "game-score"), view.score))
            }
        }
    };
    html! {
        @if let Some(test) = &view.test {
            (scene.verdict_saying(wording::end_of_test(view, scene), view.won, paper::marks_at_screen(test, scene)))
        } @else if view.won {
            (scene.verdict(Some(true), figures))
        } @else {
            (scene.verdict_saying(say!(scene, "recall-stopped"), false, figures))
        }
        @if !view.to_practise.is_empty() {
            div.card.to-practise {
                h2 { (say!(scene, "recall-to-practise")) }
                dl.glossary {
                    @for pair in &view.to_practise {
                        div {
                            dt { bdi lang=(view.language.tag()) { (pair.word) } (scene.reader.hear(Said::new(&pair.word, view.language, &pair.voice))) }
                            dd { (scene.reader.clue(&pair.clue, scene.clue_language)) }
                        }
                    }
                }
            }
        }
    }
}
