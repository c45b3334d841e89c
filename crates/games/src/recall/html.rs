//! Recall on a page.

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::{Stretch, direction_of};

use super::view::View;
use super::wording;
use crate::screen::{Scene, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let feedback = if view.over { None } else { wording::feedback(view, scene) };
    html! {
        section #game .recall data-language=(view.language.tag()) {
            div.play {
                @if view.over {
                    (ending(view, scene))
                } @else if view.has_word() {
                    (progress(view, scene))
                    (card(view, scene))
                } @else {
                    div.flashcard.felt { p.clue { (say!(scene, "recall-watching", count = view.of)) } }
                }
                (scene.status(feedback, spoken_state(view, scene)))
                @if view.has_word() { (controls(view, scene)) }
            }
        }
    }
}

/// The focus stays in the box, so a screen reader must be told of each new card.
fn spoken_state(view: &View, scene: &Scene) -> Markup {
    html! {
        @if let Some(word) = &view.showing { span lang=(view.language.tag()) { (word) ". " } }
        @if let Some(clue) = &view.clue { span lang=[scene.clue_language()] { (clue) } }
    }
}

fn progress(view: &View, scene: &Scene) -> Markup {
    html! {
        div.so-far {
            span { (wording::progress(view, scene)) }
            progress value=(view.done) max=(view.of) aria-hidden="true" {}
            // A new id makes it a new element, which pops.
            b.run id={ "run-" (view.run) } { (wording::run(view, scene).unwrap_or_default()) }
        }
    }
}

fn card(view: &View, scene: &Scene) -> Markup {
    html! {
        div.flashcard.felt.showing[view.showing.is_some()] {
            small { (wording::heading(view, scene)) }
            (shown_word(view, scene))
            @if let Some(meaning) = &view.clue { (scene.clue(meaning)) }
            @if let Some(word) = &view.speak { (voice(word, view, scene)) }
            @if !view.pattern.is_empty() { (pattern(view, scene)) }
        }
    }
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

fn voice(word: &str, view: &View, scene: &Scene) -> Markup {
    html! {
        button.btn.needs-script type="button" data-speak=(word) data-repeats { (say!(scene, "recall-hear-again")) }
        p #no-voice .no-voice role="status" data-keep {
            (say!(scene, "recall-no-voice", language = view.language.name_for(scene.locale)))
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

/// The same box serves every step, so that a phone's keyboard stays up.
fn controls(view: &View, scene: &Scene) -> Markup {
    let is_showing = view.showing.is_some();
    let (label, submit) = if is_showing {
        (say!(scene, "recall-copy-or-go-on"), say!(scene, "recall-next"))
    } else {
        (say!(scene, "recall-your-answer"), say!(scene, "recall-check"))
    };
    let entry = html! {
        input #answer name="answer" type="text" dir="auto" lang=(view.language.tag()) aria-label=(label)
            placeholder=(label) maxlength="200" autocomplete="off" autocorrect="off" autocapitalize="none"
            spellcheck="false" enterkeyhint="send";
        button.btn.primary data-repeats { (submit) }
    };
    let hint = html! { button.btn disabled[is_showing || !view.tiles.is_empty()] { (say!(scene, "recall-hint")) } };
    let pass = html! { button.btn disabled[is_showing] { (say!(scene, "recall-pass")) } };
    html! {
        (scene.form("answer", "entry", entry))
        div.actions {
            (scene.form("hint", "single", hint))
            (scene.form("pass", "single", pass))
            (scene.careful_button("quit", say!(scene, "recall-quit"), say!(scene, "recall-quit-question")))
        }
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

fn ending(view: &View, scene: &Scene) -> Markup {
    if scene.seat.is_none() {
        return scene.verdict(None, Markup::default());
    }
    let figures = html! {
        dl.figures {
            (figure(say!(scene, "recall-words"), wording::progress(view, scene)))
            (figure(say!(scene, "fact-best-run"), view.best_run))
            (figure(say!(scene, "game-score"), view.score))
        }
    };
    html! {
        @if view.won { (scene.verdict(Some(true), figures)) } @else {
            (scene.verdict_saying(say!(scene, "recall-stopped"), false, figures))
        }
        @if !view.to_practise.is_empty() {
            div.card.to-practise {
                h2 { (say!(scene, "recall-to-practise")) }
                dl.glossary {
                    @for pair in &view.to_practise {
                        div {
                            dt { bdi lang=(view.language.tag()) { (pair.word) } }
                            dd { bdi lang=[scene.clue_language()] { (pair.meaning.as_deref().unwrap_or_default()) } }
                        }
                    }
                }
            }
        }
    }
}
