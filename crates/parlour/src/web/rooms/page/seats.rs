//! Lists of the people in a room.

use std::cmp::Reverse;

use maud::{Markup, html};
use parlour_games::{Portrait, SeatView, Snapshot, team_name};
use parlour_messages::{Locale, say};

use crate::web::widgets::name_tag;

pub(super) fn own_name(room: &Snapshot) -> &str {
    room.you.seat.and_then(|seat| room.seat(seat)).map_or("", |seat| &seat.name)
}

/// The shape of the seat's team, with its name for a screen reader.
pub(super) fn team_badge(locale: Locale, seat: &SeatView) -> Markup {
    html! { @if let Some(team) = seat.team { (Portrait::Team(team)) span.sr { (locale.say(&team_name(team))) } } }
}

fn name(locale: Locale, seat: &SeatView) -> Markup {
    html! {
            (name_tag(seat.portrait, &seat.name))
            @if seat.host { " " small { (say!(locale, "room-seat-host")) } }
            @if seat.child { " " small { (say!(locale, "child-seat")) } }
    @if !seat.online { " " small { (say!(locale, "room-seat-away")) } }
        }
}

/// `max_names` is for each team, if there are teams.
pub(super) fn roster(locale: Locale, room: &Snapshot, max_names: usize) -> Markup {
    let chips = |team: Option<u8>, size: usize| {
        let seats: Vec<&SeatView> = room.seats.iter().filter(|seat| seat.team == team).take(max_names).collect();
        html! {
            ul.chips.roster {
                @if let Some(team) = team {
                    li.team { (name_tag(Portrait::Team(team), &locale.say(&team_name(team)))) }
                }
                @for seat in &seats {
                    li.away[!seat.online] id={ "seat-" (seat.seat) } data-cue="join" data-cue-key=(seat.seat) {
                        (name(locale, seat))
                    }
                }
                @if size > seats.len() {
                    li.others { (say!(locale, "room-more-players", count = size - seats.len())) }
                }
            }
        }
    };
    let chip_count = room.seats.len() + 2 * room.teams.len();
    html! {
        h2 { (say!(locale, "room-player-count", count = room.seat_count)) }
        @if room.seats.is_empty() { p.empty { (say!(locale, "room-nobody-yet")) } }
        div.rosters.crowded[chip_count > 12].packed[chip_count > 20].many-teams[room.teams.len() > 6] {
            @if room.teams.is_empty() { (chips(None, room.seat_count)) }
            @for team in &room.teams { (chips(Some(team.team), team.size)) }
        }
    }
}

pub(super) fn standings(locale: Locale, room: &Snapshot) -> Markup {
    html! {
        h2 {
            (say!(locale, "room-scores")) " "
            @if room.done_count > 0 {
                small { (say!(locale, "room-finished-count", done = room.done_count, of = room.seat_count)) }
            }
        }
        ol.standings {
            @for seat in room.scored_seats() { li.mine[Some(seat.seat) == room.you.seat] { (standing(locale, seat)) }
            }
        }
    }
}

fn standing(locale: Locale, seat: &SeatView) -> Markup {
    html! {
        span {
            (name(locale, seat))
            (team_badge(locale, seat))
            @if seat.done { " " small { (say!(locale, "room-seat-finished")) } }
        }
        @if let Some(progress) = seat.progress {
            progress value=(progress) max="100" aria-label=(say!(locale, "room-progress")) {}
        }
        b { (seat.score) }
    }
}

/// The room's own scoreboard, over all its rounds. A pupil is shown the leaders and their own points.
pub(super) fn own_board(locale: Locale, room: &Snapshot) -> Markup {
    let mut seats: Vec<&SeatView> = room.seats.iter().collect();
    seats.sort_by_key(|seat| Reverse(seat.points));

    let is_own = |seat: &SeatView| Some(seat.seat) == room.you.seat;
    seats.retain(|seat| seat.leads_room || room.you.host || is_own(seat));
    html! { h3 { (say!(locale, "room-own-board")) " " small { (say!(locale, "room-own-board-help")) } }
        ol #own-board .standings {
            @for seat in &seats {
                li.mine[is_own(seat)] { span { (name_tag(seat.portrait, &seat.name)) } b { (seat.points) } }
            }
        }
    }
}
