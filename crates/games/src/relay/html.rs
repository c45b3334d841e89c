//! Relay on a page.

use maud::{Markup, html};
use parlour_messages::say;

use super::view::{Lane, View};
use super::wording;
use crate::screen::{Portrait, Said, Scene};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    html! {
        section #game .relay {
            div.play {
                @if view.gathering {
                    (gathering(view, scene))
                } @else {
                    @if view.over { (ending(view, scene)) }
                    (track(view, scene))
                    @if !view.over && view.own_lane().is_some() { (question(view, scene)) }
                }
            }
        }
    }
}

fn members(lane: &Lane, scene: &Scene) -> Markup {
    html! { ul.members { @for &seat in &lane.seats { li { (scene.name_tag(seat)) } } } }
}

fn gathering(view: &View, scene: &Scene) -> Markup {
    let own = view.own_lane();
    html! {
        h2 { (say!(scene, "relay-gather")) }
        ul.crews {
            @for lane in view.lanes.iter().filter(|lane| lane.mine || own.is_none()) {
                li.felt data-hue=(lane.team) {
                    h3 {
                        (Portrait::Team(lane.team)) bdi { (wording::lane_name(lane, scene)) }
                        @if lane.ready_count == lane.seats.len() { " ✓" }
                    }
                    (members(lane, scene))
                }
            }
        }
        @if own.is_some() { p.gist { (say!(scene, "relay-tagline")) } }
        @if view.ready {
            p.hint role="status" { (say!(scene, "relay-waiting")) }
        } @else if own.is_some() {
            (scene.form("ready", "go-on", html! { button.btn.primary { (say!(scene, "relay-ready")) } }))
        }
        @if scene.host { div.actions { (scene.button("shuffle", say!(scene, "team-shuffle"))) } }
    }
}

/// The runner stands between the steps behind and those ahead. A step grows as it is taken, which moves the runner.
fn track(view: &View, scene: &Scene) -> Markup {
    html! {
        ol.track.felt.many[view.lanes.len() > 5] {
            @for lane in &view.lanes {
                li.lane.own[lane.mine].stopped[lane.stopped] id={ "track-" (lane.team) "-" (lane.number.unwrap_or(0)) } data-hue=(lane.team)
                    data-cue=[(scene.seat.is_none() && lane.place > 0).then_some("find")] data-cue-key={ (lane.team) "-" (lane.place) } {
                    bdi.name { (wording::lane_name(lane, scene)) }
                    span.course aria-hidden="true" {
                        @for step in 0..view.length { i.run-already data-grown[step < lane.place] {} }
                        span.mover { (Portrait::Team(lane.team)) @if lane.boosted { small dir="ltr" { "×2" } } }
                        @for step in 0..view.length { i.to-run data-grown[step >= lane.place] {} }
                    }
                    b aria-hidden="true" { (lane.place) }
                    span.sr { (wording::place(lane, view, scene)) }
                }
            }
        }
    }
}

fn question(view: &View, scene: &Scene) -> Markup {
    let choices = html! {
        @for ((number, word), voice) in (1..).zip(&view.choices).zip(&view.voices) {
            div.option {
                button.choice name="choose" value=(number) aria-keyshortcuts=(number) {
                    kbd aria-hidden="true" { (number) }
                    bdi lang=(view.language.tag()) { (word) }
                }
                @if view.spoken.is_none() { (scene.reader.hear(Said::new(word, view.language, voice))) }
            }
        }
    };
    html! {
            @if let Some(seat) = scene.seat.filter(|_| scene.is_passed_around) { p.turn.mine { (scene.name_tag(seat)) } }
            div.question.felt.missed[view.showing.is_some()] id={ "question-" (view.number) } {
                (scene.clue(&view.clue))
                @if let Some(word) = &view.showing { p.shown lang=(view.language.tag()) dir="auto" { (word) } }
                @if let Some(chosen) = view.last.as_ref().and_then(|last| last.chosen.as_ref()) { s lang=(view.language.tag()) dir="auto" { (chosen) } }
    @if let Some(sound) = &view.spoken {
                    button.btn.again.needs-script type="button" data-hear data-aloud=(view.number) data-repeats {
                        (say!(scene, "recall-hear-again"))
                        (scene.reader.spoken(sound, view.language, Markup::default()))
                    }
                }
            }
        (scene.status(wording::feedback(view, scene), scene.reader.spoken_meaning(&view.clue, scene.clue_language)))
            (scene.form("choose", "choices", choices))
            @if view.resting {
                (scene.form("ready", "go-on", html! { button.btn.primary { (say!(scene, "relay-back")) } }))
            } @else if view.showing.is_none() && view.own_lane().is_some_and(|lane| lane.seats.len() > 1) {
                div.actions.later id={ "stuck-" (view.number) } { (scene.button("pass", say!(scene, "relay-nobody-has-it"))) }
            }
        }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    let details = html! {
        @if let [only] = Vec::from_iter(view.lanes.iter().filter(|lane| lane.won && lane.only_seat.is_none()))[..] { (members(only, scene)) }
        @if !view.to_practise.is_empty() {
            ul.chips aria-label=(say!(scene, "recall-to-practise")) {
                @for pair in &view.to_practise {
                    li {
                        b { (scene.reader.word(Said::new(&pair.word, view.language, &pair.voice))) } " "
                        (scene.reader.clue(&pair.clue, scene.clue_language))
                    }
                }
            }
        }
    };
    let is_cheerful = view.won || (view.own_lane().is_none() && view.lanes.iter().any(|lane| lane.won));
    scene.verdict_saying(wording::verdict(view, scene), is_cheerful, details)
}
