//! The stage on a page.

use maud::{Markup, PreEscaped, html};
use parlour_messages::{message, say};

use super::view::View;
use super::wording::{self, Scoreboard};
use super::{lesson, studio};
use crate::screen::Scene;

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let has_doors = view.show.is_none() && scene.seat.is_some();
    html! {
        section #game .monty-hall.has-doors[has_doors].simulated[view.simulation.is_some()] {
            (PreEscaped(include_str!("sprites.svg")))
            @match &view.show {
                Some(show) => (studio::html(show, view, scene)),
                None => (own_games(view, scene)),
            }
        }
    }
}

fn own_games(view: &View, scene: &Scene) -> Markup {
    let has_stage = scene.seat.is_some() && (scene.solo || !view.round_over);
    html! {
        @if view.round_over && !scene.solo { (scene.verdict(None, html! {})) }
        @if scene.host && !scene.solo && !view.round_over { (lesson::controls(view, scene)) }
        @if view.must_vote { (lesson::ballot(view, scene)) } @else if has_stage { (stage(view, scene)) }
        (lesson::findings(view, scene))
    }
}

fn stage(view: &View, scene: &Scene) -> Markup {
    let class = if view.doors > 6 { "doors felt many" } else { "doors felt" };
    let doors = html! { @for index in 0..view.doors { (door(index, view, scene)) } };
    html! {
        div.play {
            (scene.form("pick", class, doors))
            (scene.status(Some(wording::narration(view, scene)), ""))
            @if scene.solo && view.is_void() {
                (scene.verdict_saying(say!(scene, "monty-hall-void"), false, html! {}))
            } @else if scene.solo && view.over {
                (scene.verdict(Some(view.won == Some(true)), html! {}))
            } @else if view.over {
                p.hint { (say!(scene, "monty-hall-next-game")) }
            }
        }
        div.scoreboards {
            @for board in wording::scoreboards(view, scene) { (scoreboard(&board, scene)) }
        }
    }
}

/// What a door is to the player.
#[derive(Clone, Copy)]
enum DoorRole {
    FinalPick,
    ToStickWith,
    ToSwitchTo,
}

fn role(door: u8, view: &View) -> Option<DoorRole> {
    if view.final_pick == Some(door) {
        Some(DoorRole::FinalPick)
    } else if view.prize_door.is_some() {
        None
    } else if view.first_pick == Some(door) {
        Some(DoorRole::ToStickWith)
    } else if view.first_pick.is_some() && !view.opened.contains(&door) {
        Some(DoorRole::ToSwitchTo)
    } else {
        None
    }
}

fn door(index: u8, view: &View, scene: &Scene) -> Markup {
    let is_finished = view.prize_door.is_some();
    let is_open = is_finished || view.opened.contains(&index);
    let is_prize = view.prize_door == Some(index);
    let is_idle = view.is_stopped || (is_open && !is_finished);
    let role = role(index, view);
    let is_chosen = matches!(role, Some(DoorRole::FinalPick | DoorRole::ToStickWith));

    let caption = role.map(|role| match role {
        DoorRole::FinalPick => say!(scene, "monty-hall-caption-yours"),
        DoorRole::ToStickWith => say!(scene, "monty-hall-stick"),
        DoorRole::ToSwitchTo => say!(scene, "monty-hall-switch"),
    });
    let is_live = role.is_some() || is_prize;
    let is_disabled = view.is_stopped;
    door_button(
        Door { index, verb: "pick", is_open, is_prize, is_chosen, is_live, is_idle, is_disabled, caption },
        scene,
    )
}

pub(super) struct Door {
    pub(super) index: u8,
    pub(super) verb: &'static str,
    pub(super) is_open: bool,
    pub(super) is_prize: bool,
    pub(super) is_chosen: bool,
    /// Whether it stands out among many.
    pub(super) is_live: bool,
    /// Whether it can take the focus, and yet do nothing.
    pub(super) is_idle: bool,
    pub(super) is_disabled: bool,
    pub(super) caption: Option<String>,
}

pub(super) fn door_button(door: Door, scene: &Scene) -> Markup {
    let Door { index, verb, is_open, is_prize, is_chosen, is_live, is_idle, is_disabled, caption } = door;
    let number = index + 1;
    let door = match (is_open, is_prize) {
        (false, _) => message!("monty-hall-door-shut", number),
        (true, true) => message!("monty-hall-door-with-prize", number),
        (true, false) => message!("monty-hall-door-with-goat", number),
    };
    let label = match &caption {
        Some(caption) => say!(scene, "monty-hall-door-with-caption", door, caption),
        None => scene.say(&door),
    };
    html! {
        button.door.open[is_open].chosen[is_chosen].live[is_live] name=(verb) value=(number)
            aria-disabled=[is_idle.then_some("true")] disabled[is_disabled] aria-label=(label) {
            span.frame {
                @if is_open {
                    svg.behind aria-hidden="true" { use href=(if is_prize { "#prize" } else { "#goat" }) {} }
                }
                span.leaf { span.number { (number) } }
            }
            " "
            span.caption { (caption.unwrap_or_default()) }
        }
    }
}

fn scoreboard(board: &Scoreboard, scene: &Scene) -> Markup {
    let spoiled = board.counts.spoiled;
    html! {
        div.card {
            table {
                caption { (board.title) }
                thead {
                    tr {
                        td {}
                        th scope="col" { (say!(scene, "monty-hall-won")) }
                        th scope="col" { (say!(scene, "monty-hall-lost")) }
                        th scope="col" { (say!(scene, "monty-hall-rate")) }
                    }
                }
                tbody {
                    @for (strategy, record) in board.rows(scene) {
                        tr {
                            th scope="row" { (strategy) }
                            td { (record.wins) }
                            td { (record.losses()) }
                            td { (wording::win_rate(record, scene.reader.locale)) }
                        }
                    }
                }
            }
            @if spoiled > 0 { p.hint { (say!(scene, "monty-hall-spoiled-count", count = spoiled)) } }
        }
    }
}
