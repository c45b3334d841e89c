//! The story of a round for those who watch: who is ahead, and who has just found a word.

use std::cmp::Reverse;

use maud::{Markup, html};
use parlour_games::{Leader, Portrait, Snapshot, TeamView, team_name};
use parlour_messages::{Locale, markup, say};

use crate::web::widgets::name_tag;

const MAX_FINISHERS: usize = 6;

/// A player or a team.
pub(super) struct Lane {
    id: String,
    portrait: Portrait,
    name: String,
    score: i64,
    progress: Option<u8>,
    is_done: bool,
}

/// Best first.
pub(super) fn team_lanes<'a>(locale: Locale, teams: impl Iterator<Item = &'a TeamView>) -> Vec<Lane> {
    let lanes = teams.filter(|view| view.size > 0).map(|view| Lane {
        id: format!("team-{}", view.team),
        portrait: Portrait::Team(view.team),
        name: locale.say(&team_name(view.team)),
        score: view.score,
        progress: view.progress,
        is_done: false,
    });
    let mut lanes: Vec<Lane> = lanes.collect();
    lanes.sort_by_key(|lane| Reverse(lane.score));
    lanes
}

fn seat_lanes(room: &Snapshot) -> Vec<Lane> {
    let lanes = room.seats.iter().filter(|seat| seat.leads_round).map(|seat| Lane {
        id: format!("lane-{}", seat.seat),
        portrait: seat.portrait,
        name: seat.name.clone(),
        score: seat.score,
        progress: seat.progress,
        is_done: seat.done,
    });
    lanes.collect()
}

/// For a wall with nobody to name. A class may have scored well, and be too close for leaders.
pub(super) fn no_leaders(locale: Locale, room: &Snapshot) -> String {
    if room.kind.is_lesson() {
        say!(locale, "match-well-played")
    } else {
        say!(locale, "match-nobody-ahead")
    }
}

/// The leading teams, or else the leading players.
pub(super) fn leaders(locale: Locale, room: &Snapshot, max: usize) -> Markup {
    let mut all = if room.teams.is_empty() {
        seat_lanes(room)
    } else {
        team_lanes(locale, room.teams.iter().filter(|team| team.is_leading))
    };
    all.truncate(max);
    html! {
        @if all.is_empty() { p.waiting { (say!(locale, "room-who-scores-first")) } }
        (lanes(locale, &all))
    }
}

/// The top of a finished round's ranking.
pub(super) fn finish_line(locale: Locale, room: &Snapshot, leaders: &[Leader]) -> Markup {
    let best = leaders.first().map_or(1, |leader| leader.score.max(1));
    html! {
        @if leaders.is_empty() { p.waiting { (no_leaders(locale, room)) } }
        ol.lanes {
            @for leader in leaders.iter().take(MAX_FINISHERS) {
                li data-hue=(leader.portrait.colour()) {
                    span.place { (leader.rank) }
                    span.runner { (name_tag(leader.portrait, &locale.say(&leader.name))) }
                    progress value=(leader.score) max=(best) aria-hidden="true" {}
                    b { (leader.score) }
                }
            }
        }
        (others_tied(locale, leaders.iter().map(|leader| leader.rank), MAX_FINISHERS))
    }
}

/// Counts those who share the last place shown, and for whom there was no line.
pub(super) fn others_tied(locale: Locale, ranks: impl Iterator<Item = usize>, shown: usize) -> Markup {
    let mut ranks = ranks.skip(shown - 1);
    let last = ranks.next();
    let count = ranks.filter(|&rank| Some(rank) == last).count();
    html! {
        @if count > 0 { p.tied { (say!(locale, "room-more-players", count)) } }
    }
}

pub(super) fn lanes(locale: Locale, lanes: &[Lane]) -> Markup {
    let best = lanes.first().map_or(1, |leader| leader.score.max(1));
    html! {
        ol.lanes {
            @for lane in lanes {
                li id=(lane.id) data-hue=(lane.portrait.colour()) {
                    span.runner { (name_tag(lane.portrait, &lane.name)) }
                    @let percent = lane.progress.map_or(lane.score * 100 / best, i64::from);
                    progress value=(percent) max="100" aria-hidden="true" {}
                    span.tick.done[lane.is_done] {
                        @if lane.is_done { span.sr { (say!(locale, "room-seat-finished")) } }
                    }
                    b { (lane.score) }
                }
            }
        }
    }
}

pub(super) fn latest_finds(locale: Locale, room: &Snapshot) -> Markup {
    html! {
        ul.finds {
            @for find in &room.finds {
                @if let Some(seat) = room.seat(find.seat) {
                    li id={ "find-" (find.number) } data-cue="find" data-cue-key={ (room.round) "-" (find.number) } {
                        (seat.portrait)
                        span { (markup!(locale, "room-found-a-word", name = &seat.name, letters = find.letters)) }
                    }
                }
            }
        }
    }
}
