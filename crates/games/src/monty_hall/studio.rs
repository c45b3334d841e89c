//! The game show on a page and in a terminal.

use maud::{Markup, html};
use parlour_messages::say;

use super::html::{Door, door_button};
use super::show::{POINTS_FOR_HUNCH, POINTS_FOR_PRIZE, Step};
use super::show_view::{Crowd, ShowView};
use super::view::View;
use crate::screen::{Feedback, Line, Scene, Tone};

pub(super) fn html(show: &ShowView, view: &View, scene: &Scene) -> Markup {
    let doors = html! { @for index in 0..view.doors { (door(index, show, view, scene)) } };
    html! {
        div.play.studio data-cue=[(show.step == Step::Revealed).then_some("reveal")] data-cue-key=(show.game) {
            p.run-progress { (say!(scene, "monty-hall-show-position", game = show.game, of = show.of)) }
            @if scene.seat.is_some() { (scene.form(verb(show), "doors felt", doors)) } @else {
                div.doors.felt { (doors) }
            }
            div.crowds {
                @for (number, crowd) in (1_u8..).zip(&show.crowds) {
                    ul.chips aria-label=(say!(scene, "monty-hall-door-shut", number)) {
                        @for &seat in &crowd.seats { li id={ "at-" (number) "-" (seat) } { (scene.name_tag(seat)) } }
                        @if let Some(more) = others(crowd, scene) { li { (more) } }
                    }
                }
            }
            (scene.status(Some(narration(show, view, scene)), ""))
        }
    }
}

/// A first pick that arrives late must not count as the final one.
fn verb(show: &ShowView) -> &'static str {
    if show.step == Step::Picking { "hunch" } else { "pick" }
}

fn door(index: u8, show: &ShowView, view: &View, scene: &Scene) -> Markup {
    let is_open = view.prize_door.is_some() || view.opened.contains(&index);
    let caption = match view.first_pick {
        _ if view.opened.contains(&index) => None,
        Some(first) if first == index => Some(say!(scene, "monty-hall-stick")),
        Some(_) => Some(say!(scene, "monty-hall-switch")),
        None => None,
    };
    let is_prize = view.prize_door == Some(index);
    let door = Door {
        index,
        verb: verb(show),
        is_open,
        is_prize,
        is_chosen: show.mine == Some(index) || (is_prize && scene.seat.is_none()),
        is_live: true,
        is_idle: is_open,
        is_disabled: view.round_over || scene.seat.is_none(),
        caption,
    };
    door_button(door, scene)
}

fn others(crowd: &Crowd, scene: &Scene) -> Option<String> {
    let count = crowd.count - crowd.seats.len();
    (count > 0).then(|| say!(scene, "room-more-players", count))
}

fn narration(show: &ShowView, view: &View, scene: &Scene) -> Feedback {
    if let Some(prize) = view.prize_door {
        return outcome(prize, show, scene);
    }
    let text = match (view.first_pick, view.other_door(), view.opened.first()) {
        _ if view.round_over => say!(scene, "monty-hall-round-over"),
        (Some(first), Some(other), Some(opened)) => {
            say!(scene, "monty-hall-show-offer", first = first + 1, opened = opened + 1, other = other + 1)
        }
        _ => say!(scene, "monty-hall-show-pick"),
    };
    Feedback(Tone::Plain, text)
}

fn outcome(door: u8, show: &ShowView, scene: &Scene) -> Feedback {
    let prize = door + 1;
    match (show.mine == Some(door), show.hunch == Some(door)) {
        _ if scene.seat.is_none() || scene.is_passed_around => {
            Feedback(Tone::Accent, say!(scene, "monty-hall-show-prize", prize))
        }
        (true, true) => {
            Feedback(Tone::Good, say!(scene, "monty-hall-show-both", points = POINTS_FOR_PRIZE + POINTS_FOR_HUNCH))
        }
        (true, false) => Feedback(Tone::Good, say!(scene, "monty-hall-show-won", points = POINTS_FOR_PRIZE)),
        (false, true) => Feedback(Tone::Accent, say!(scene, "monty-hall-show-hunch", points = POINTS_FOR_HUNCH)),
        (false, false) => Feedback(Tone::Bad, say!(scene, "monty-hall-show-goat", prize)),
    }
}

/// Who stands where, and what happens next.
pub(super) fn lines(show: &ShowView, view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines =
        vec![Line::new(Tone::Faint, say!(scene, "monty-hall-show-position", game = show.game, of = show.of))];
    for (number, crowd) in (1_u8..).zip(&show.crowds).filter(|(_, crowd)| crowd.count > 0) {
        let names = crowd.seats.iter().map(|&seat| scene.name_of(seat)).chain(others(crowd, scene));
        lines.push(Line::plain(say!(
            scene,
            "monty-hall-terminal-crowd",
            number,
            names = scene.reader.locale.series(&Vec::from_iter(names))
        )));
    }
    let Feedback(tone, text) = narration(show, view, scene);
    lines.push(Line::new(tone, text));
    lines
}
