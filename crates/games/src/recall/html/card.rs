//! The card that asks a question, or shows a word.

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::{Stretch, direction_of};

use crate::recall::sheet::Outcome;
use crate::recall::view::{Showing, View};
use crate::recall::wording;
use crate::screen::{Said, Scene};
use crate::words::Direction;

pub(super) fn card(view: &View, scene: &Scene) -> Markup {
    let is_after = |outcome| view.last == Some(outcome);
    html! {
        // A new id makes it a new element, which slides in.
        div.flashcard.felt id={ "card-" (scene.next_move) } .showing[view.showing.is_some()]
            .rises[is_after(Outcome::Right)] .shakes[is_after(Outcome::Wrong)]
            .turns[view.showing_as == Some(Showing::TurnedOver)] .is-hinted[!view.pattern.is_empty()]
            .above-pictures[view.has_pictures_to_choose()] {
            @let heading = wording::heading(view, scene);
            small { (heading) }
            (scene.announce(&heading))
            (shown_word(view, scene))
            @if let Some(sentence) = &view.sentence { p.sentence lang=(view.language.tag()) dir="auto" { (sentence) } }
            @match (&view.clue.text, view.direction) {
                (Some(word), Direction::Meaning) => p.shown lang=(view.language.tag()) dir="auto" { (word) (hear(word, view, scene)) },
                _ => (scene.clue(&view.clue)),
            }
            (wrong_answer(view, scene))
            @if !view.spoken.is_empty() { (dictation(view, scene)) }
            @if !view.pattern.is_empty() { (pattern(view, scene)) }
        }
    }
}

/// One that has no letters to correct: a choice, or a meaning.
fn wrong_answer(view: &View, scene: &Scene) -> Markup {
    let given = view.last_word.as_ref().filter(|_| view.last == Some(Outcome::Wrong));
    let shown = match &view.last_choice {
        Some(clue) => Some(scene.reader.clue(clue, scene.clue_language)),
        None => given.map(|given| html! { bdi { (given) } }),
    };
    html! { @if let Some(shown) = shown { p.typed { (say!(scene, "recall-you-gave")) " " mark { (shown) } } } }
}

/// A word that is dictated has a button already.
fn hear(word: &str, view: &View, scene: &Scene) -> Markup {
    html! { @if view.spoken.is_empty() { (scene.hear(Said::new(word, view.language, &view.voice))) } }
}

fn shown_word(view: &View, scene: &Scene) -> Markup {
    let Some(word) = &view.showing else { return Markup::default() };
    let language = view.language.tag();
    let corrected = view.correction.iter().flat_map(|correction| &correction.answer);
    let corrected: String = corrected.map(|stretch| stretch.text.as_str()).collect();
    let footnote = view.footnote.as_ref().filter(|&footnote| *footnote != corrected);
    html! {
        p.shown lang=(language) dir="auto" {
            @match &view.correction {
                Some(correction) => (marked(&correction.answer)),
                None => (word),
            }
            (hear(word, view, scene))
        }
        @if let Some(correction) = &view.correction {
            p.typed { (say!(scene, "recall-you-wrote")) " " bdi lang=(language) { (marked(&correction.typed)) } }
        }
        @if let Some(footnote) = footnote { p.typed dir="auto" { (footnote) } }
    }
}

fn marked(stretches: &[Stretch]) -> Markup {
    html! {
        @for Stretch { text, differs } in stretches {
            @if *differs { mark { (text) } } @else { (text) }
        }
    }
}

fn dictation(view: &View, scene: &Scene) -> Markup {
    // It is said again on another kind of card, and not after a hint or a draft.
    let key = format!("{:?} {:?}", view.response, view.direction);
    html! {
        button.btn.again.needs-script type="button" data-hear data-aloud=(key) data-repeats {
            (say!(scene, "recall-hear-again"))
            @for part in &view.spoken { (scene.reader.spoken(part, view.language, Markup::default())) }
        }
        p #no-voice .no-voice role="status" data-keep {
            (say!(scene, "recall-no-voice", language = view.language.name_for(scene.reader.locale)))
        }
    }
}

fn pattern(view: &View, scene: &Scene) -> Markup {
    let blank = say!(scene, "hangman-spoken-blank");
    let spoken: Vec<&str> = view.pattern.iter().map(|shown| shown.as_deref().unwrap_or(&blank)).collect();
    let letters: String = view.pattern.iter().flatten().map(String::as_str).collect();
    html! {
        p.pattern role="img" aria-label=(spoken.join(", ")) lang=(view.language.tag()) dir=(direction_of(&letters)) {
            @for position in &view.pattern {
                span.blank[position.is_none()] { (position.as_deref().unwrap_or_default()) }
            }
        }
    }
}
