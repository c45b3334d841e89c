//! Lists of the people in a room.

use std::cmp::Reverse;

use maud::{Markup, html};
use parlour_games::{SeatView, Snapshot};
use parlour_messages::{Locale, say};

pub(super) fn own_name(room: &Snapshot) -> &str {
    let own = room.seats.iter().find(|seat| Some(seat.seat) == room.you.seat);
    own.map_or("", |seat| &seat.name)
}

fn name(locale: Locale, seat: &SeatView) -> Markup {
    html! {
        bdi { (seat.name) }
        @if seat.host { " " small { (say!(locale, "room-seat-host")) } }
        @if !seat.online { " " small { (say!(locale, "room-seat-away")) } }
    }
}

pub(super) fn roster(locale: Locale, room: &Snapshot) -> Markup {
    let not_shown = room.seat_count.saturating_sub(room.seats.len());
    html! {
        h2 { (say!(locale, "room-player-count", count = room.seat_count)) }
        @if room.seats.is_empty() { p.empty { (say!(locale, "room-nobody-yet")) } }
        ul.chips.roster.crowded[room.seats.len() > 24] {
            @for seat in &room.seats {
                li.away[!seat.online] id={ "seat-" (seat.seat) } {
                    (name(locale, seat))
                    @if room.round > 0 { " " b { (seat.total) } }
                }
            }
            @if not_shown > 0 { li { (say!(locale, "room-more-players", count = not_shown)) } }
        }
    }
}

pub(super) fn standings(locale: Locale, room: &Snapshot, max_seats: usize) -> Markup {
    html! {
        h2 {
            (say!(locale, "room-scores")) " "
            @if room.done_count > 0 {
                small { (say!(locale, "room-finished-count", done = room.done_count, of = room.seat_count)) }
            }
        }
        ol.standings {
            @for seat in room.seats.iter().take(max_seats) {
                li.mine[Some(seat.seat) == room.you.seat] { (standing(locale, seat)) }
            }
        }
    }
}

fn standing(locale: Locale, seat: &SeatView) -> Markup {
    html! {
        span {
            (name(locale, seat))
            @if seat.done { " " small { (say!(locale, "room-seat-finished")) } }
        }
        @if let Some(progress) = seat.progress {
            progress value=(progress) max="100" aria-label=(say!(locale, "room-progress")) {}
        }
        b { (seat.score) }
    }
}

pub(super) fn running_totals(locale: Locale, room: &Snapshot) -> Markup {
    let mut seats: Vec<&SeatView> = room.seats.iter().collect();
    seats.sort_by_key(|seat| Reverse(seat.total));
    html! {
        h3 { (say!(locale, "room-running-total")) }
        ul.chips.roster {
            @for seat in seats {
                li { bdi { (seat.name) } " " b { (seat.total) } }
            }
        }
    }
}
