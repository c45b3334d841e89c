//! The sentences that a page and a terminal share.

use parlour_messages::say;

use super::view::{Lane, View};
use crate::screen::{Feedback, Scene, Tone, team_name};

pub(super) fn lane_name(lane: &Lane, scene: &Scene) -> String {
    let team = scene.say(&team_name(lane.team));
    match (lane.only_seat, lane.number) {
        (Some(seat), _) => scene.name_of(seat),
        (None, Some(number)) => format!("{team} {number}"),
        (None, None) => team,
    }
}

pub(super) fn place(lane: &Lane, view: &View, scene: &Scene) -> String {
    say!(scene, "relay-place", place = lane.place, of = view.length)
}

pub(super) fn feedback(view: &View, scene: &Scene) -> Option<Feedback> {
    let has_company = view.own_lane()?.seats.len() > 1;
    let Some(last) = &view.last else {
        return has_company.then(|| Feedback(Tone::Plain, say!(scene, "relay-who-has-it")));
    };
    Some(match (last.right, last.steps) {
        (true, 1) => Feedback(Tone::Good, say!(scene, "relay-right", word = &last.word)),
        (true, _) => Feedback(Tone::Good, say!(scene, "relay-right-twice", word = &last.word)),
        (false, _) if view.showing.is_some() => Feedback(Tone::Bad, say!(scene, "relay-wrong")),
        (false, _) => Feedback(Tone::Plain, say!(scene, "relay-comes-back", word = &last.word)),
    })
}

pub(super) fn verdict(view: &View, scene: &Scene) -> String {
    let winners = Vec::from_iter(view.lanes.iter().filter(|lane| lane.won));
    match winners[..] {
        [] => say!(scene, "verdict-watched"),
        // It has raced the clock.
        [_] if view.lanes.len() == 1 => say!(scene, "verdict-won"),
        [only] => say!(scene, "relay-won", name = lane_name(only, scene)),
        _ => say!(scene, "relay-tie"),
    }
}
