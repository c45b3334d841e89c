//! Relay in a terminal.

use parlour_messages::say;

use super::view::{Lane, View};
use super::wording;
use crate::screen::{Line, Scene, Tone};

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    if view.gathering {
        return gathering(view, scene);
    }
    let mut lines = scene.feedback_lines(wording::feedback(view, scene).filter(|_| !view.over));
    lines.extend(view.lanes.iter().map(|lane| lane_line(lane, view, scene)));
    if view.over {
        lines.push(Line::new(Tone::Strong, wording::verdict(view, scene)));
    }
    for pair in &view.to_practise {
        let meaning = scene.reader.clue_as_text(&pair.clue).unwrap_or_default();
        lines.push(Line::plain(format!("  {}  ", pair.word)).and(Tone::Faint, meaning));
    }
    lines.extend(scene.clue_line(&view.clue));
    lines.extend(view.spoken.iter().map(|_| Line::new(Tone::Faint, say!(scene, "relay-terminal-listen"))));
    lines.extend(view.resting.then(|| Line::new(Tone::Faint, say!(scene, "one-clue-terminal-go-on"))));
    let choices = (1..).zip(&view.choices);
    lines
        .extend(choices.map(|(number, word)| Line::new(Tone::Accent, format!("  {number}  ")).and(Tone::Strong, word)));
    lines
}

fn gathering(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = vec![Line::new(Tone::Strong, say!(scene, "relay-gather"))];
    for lane in view.lanes.iter().filter(|lane| !lane.seats.is_empty()) {
        lines.push(
            Line::new(Tone::Accent, wording::lane_name(lane, scene) + "  ")
                .and(Tone::Plain, scene.names_of(&lane.seats)),
        );
    }
    if view.ready {
        lines.push(Line::new(Tone::Faint, say!(scene, "relay-waiting")));
    } else if view.own_lane().is_some() {
        lines.push(Line::new(Tone::Faint, say!(scene, "one-clue-terminal-go-on")));
    }
    lines
}

fn lane_line(lane: &Lane, view: &View, scene: &Scene) -> Line {
    let course = format!("{}●{}|  ", "━".repeat(lane.place), "·".repeat(view.length - lane.place));
    let name = format!("{}: {}", wording::lane_name(lane, scene), wording::place(lane, view, scene));
    Line::new(if lane.mine { Tone::Accent } else { Tone::Faint }, course).and(Tone::Plain, name)
}
