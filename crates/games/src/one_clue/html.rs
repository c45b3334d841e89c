//! One Clue on a page.

use maud::{Markup, html};
use parlour_messages::say;

use super::table::Step;
use super::view::{Card, Reveal, View};
use super::wording;
use crate::screen::{Feedback, Said, Scene, Tone};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    html! {
        section #game .one-clue {
            div.play {
                @match (view.step, &view.last) {
                    _ if view.over => (ending(view, scene)),
                    (None, _) => (all_tables(view, scene)),
                    (Some(Step::Revealing), Some(last)) => {
                        (progress(view, scene))
                        (reveal(last, view, scene))
                        (scene.status(None, format!("{} {}", wording::outcome(last, scene), last.word)))
                        (next(view, scene, say!(scene, "recall-next")))
                    }
                    _ => (word_in_play(view, scene)),
                }
                @if !view.log.is_empty() { (log(view, scene)) }
            }
        }
    }
}

fn progress(view: &View, scene: &Scene) -> Markup {
    // The mark of a word that is being revealed would come before the reveal.
    let told = view.outcomes.len() - usize::from(view.step == Some(Step::Revealing));
    scene.pips(&view.outcomes[..told], view.of, wording::position(view, scene))
}

fn word_in_play(view: &View, scene: &Scene) -> Markup {
    let is_awaited = view.is_awaited(scene.seat);
    // A phone's keyboard leaves room for only the word above the box.
    let is_writing = view.to_give > 0 && !scene.is_passed_around;
    let secrets = html! { (secret_word(view, scene)) @if !is_writing { (cards(view, scene)) } };
    let key = format!("{}-{:?}-{}", view.number, view.step.unwrap_or_default(), scene.seat.unwrap_or_default());
    html! {
            (progress(view, scene))
            @match scene.seat.filter(|_| scene.is_passed_around) {
                // A new id closes it again for the next who takes the phone.
                Some(seat) if view.word.is_some() => details.cover id={ "cover-" (key) } {
                    summary.felt {
                        @if view.step == Some(Step::Giving) && is_awaited { b { (say!(scene, "one-clue-pass-to", name = scene.name_of(seat))) } }
                        span { (say!(scene, "one-clue-uncover", name = view.guesser.map(|seat| scene.name_of(seat)).unwrap_or_default())) }
                    }
                    (secrets)
                },
                Some(seat) if is_awaited => { p.turn.mine { (say!(scene, "one-clue-pass-to", name = scene.name_of(seat))) } (secrets) }
                _ => (secrets),
            }
            div.task data-cue=[is_awaited.then_some("turn")] data-cue-key=(key) {
                (scene.status(Some(Feedback(Tone::Plain, wording::task(view, scene))), scene.reader.locale.series(&view.clues)))
            }
            @match view.step {
                Some(Step::Giving) if is_awaited => (entry(scene, "clue", say!(scene, "one-clue-your-clue"), say!(scene, "one-clue-send"))),
                Some(Step::Guessing) if is_awaited => (entry(scene, "guess", say!(scene, "one-clue-your-guess"), say!(scene, "game-guess"))),
                Some(Step::Checking) => (next(view, scene, say!(scene, "one-clue-checked"))),
                _ => {}
            }
            @if is_writing { (cards(view, scene)) }
    @if let Some(last) = view.last.as_ref().filter(|_| view.step == Some(Step::Giving)) {
                p.hint { (wording::outcome(last, scene)) " " b lang=(view.language.tag()) dir="auto" { (last.word) } }
            }
        }
}

fn entry(scene: &Scene, verb: &str, label: String, submit: String) -> Markup {
    html! { (scene.entry(verb, label, submit)) div.actions { (scene.button("pass", say!(scene, "anagrams-pass"))) } }
}

fn next(view: &View, scene: &Scene, label: String) -> Markup {
    html! { @if view.is_awaited(scene.seat) { (scene.form("next", "go-on", html! { button.btn.primary { (label) } })) } }
}

fn secret_word(view: &View, scene: &Scene) -> Markup {
    html! {
        div.secret.felt id={ "word-" (view.number) } {
            @if let (Some(word), Some(meaning)) = (&view.word, &view.meaning) {
                (scene.answer(Said::new(word, view.language, &view.voice), None))
                (scene.clue(meaning))
            } @else if let Some(guesser) = view.guesser {
                p.guesser { (scene.name_tag(guesser)) }
                p.answer aria-hidden="true" { "?" }
            }
        }
    }
}

fn face(card: &Card, scene: &Scene) -> Markup {
    html! {
        @match &card.text {
            Some(text) => b.long[text.chars().count() > 11] dir="auto" { (text) },
            None => b aria-hidden="true" { @if card.struck { "✕" } @else { "✓" } },
        }
        @if card.names_its_giver() { small { (scene.name_tag(card.seat)) } }
        @if let Some(word) = &card.word { small { i dir="auto" { (word) } } }
        @if card.struck { span.sr { (say!(scene, "one-clue-struck")) } }
    }
}

fn toggle(number: usize, card: &Card, scene: &Scene) -> Markup {
    let verb = if card.struck { "restore" } else { "strike" };
    scene.form(verb, "single", html! { button name=(verb) value=(number) { (face(card, scene)) } })
}

/// While they check, each card is a giver's button.
fn cards(view: &View, scene: &Scene) -> Markup {
    let is_checking = view.step == Some(Step::Checking) && view.word.is_some();
    let unwritten = view.waiting_for.iter().filter(|_| view.step == Some(Step::Giving));
    html! {
        ul.clue-cards.turning[view.step == Some(Step::Guessing)] id={ "cards-" (view.number) "-" (view.step == Some(Step::Guessing)) } {
            @for (number, card) in (1..).zip(&view.cards) {
                li.clue-card.struck[card.struck].face-down[card.text.is_none()] {
                    @if is_checking {
                        (toggle(number, card, scene))
                    } @else {
                        (face(card, scene))
                    }
                }
            }
            @for &seat in unwritten { li.unwritten { b aria-hidden="true" { "…" } small { (scene.name_tag(seat)) } } }
        }
    }
}

/// The clues that stood turn over first, then the word, and last the clashes.
fn reveal(last: &Reveal, view: &View, scene: &Scene) -> Markup {
    let (mut struck, standing): (Vec<&Card>, Vec<&Card>) = last.cards.iter().partition(|card| card.struck);
    // A table has seen its own clues turn over already.
    let is_new = view.step.is_none();
    let tune = match (is_new, last.right) {
        (true, _) => "reveal",
        (false, true) => "intro",
        (false, false) => "bad",
    };
    struck.sort_by_key(|card| card.text.as_ref().map(|text| view.language.letters(text)));
    html! {
        div.story.from-the-start[is_new] id={ "story-" (last.key) } data-cue=(tune) data-cue-key=(last.key) {
            @if !standing.is_empty() { ul.clue-cards.turning[is_new] { @for card in standing { li.clue-card { (face(card, scene)) } } } }
            div.secret.felt.outcome.right[last.right] {
                p.guesser { (wording::outcome(last, scene)) }
                (scene.answer(Said::new(&last.word, view.language, &last.voice), None))
                (scene.clue(&last.meaning))
            }
            @if !struck.is_empty() {
                ul.clue-cards.turning.clashes aria-label=(say!(scene, "one-clue-struck")) {
                    @for card in struck { li.clue-card.struck { (face(card, scene)) } }
                }
            }
        }
    }
}

fn all_tables(view: &View, scene: &Scene) -> Markup {
    html! {
        p.run-progress {
            @if view.done > 0 { (wording::total(view, scene)) }
            progress value=(view.done) max=(view.of) aria-label=(say!(scene, "room-progress")) {}
        }
        @match &view.last {
            Some(last) => (reveal(last, view, scene)),
            None => div.secret.felt { p.guesser { (say!(scene, "one-clue-name")) } p.gist { (say!(scene, "one-clue-tagline")) } },
        }
    }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    let unplayed = html! {
        @if let Some(word) = &view.word { (scene.answer(Said::new(word, view.language, &view.voice), None)) }
    };
    scene.verdict_saying(wording::total(view, scene), view.won, unplayed)
}

/// Closed, since a teacher's own screen can be on the wall.
fn log(view: &View, scene: &Scene) -> Markup {
    html! {
        details #clue-log {
            summary { (say!(scene, "one-clue-log")) }
            ul.clue-cards { @for card in &view.log { li.clue-card.struck[card.struck] { (face(card, scene)) } } }
        }
    }
}
