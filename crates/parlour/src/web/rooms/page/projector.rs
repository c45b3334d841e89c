//! A room on a wall.

use maud::{Markup, html};
use parlour_games::{Phase, Snapshot, View};
use parlour_messages::{markup, say};

use super::seats::roster;
use super::{Audience, RoomPage, race};
use crate::web::qr::qr_code;
use crate::web::rooms::spaced;

/// How many lines fit, in type that reads from the back of a classroom.
const MAX_LANES_ON_STAGE: usize = 8;
const MAX_LANES_AT_SIDE: usize = 4;
const MAX_NAMES: usize = 40;

impl RoomPage {
    pub(super) fn projector(&self, room: &Snapshot) -> Markup {
        if let Some(interlude) = self.interlude(room) {
            return html! {
                (interlude)
                div.footnote { (self.controls_at_whiteboard(room)) (self.clock(room)) }
            };
        }
        if room.phase == Phase::Lobby {
            return self.projected_lobby(room);
        }
        let is_played_here = room.you.seat_on_screen().is_some();
        let has_marks_at_screen =
            room.holds_marks() && room.results.is_some() && room.you.host && room.has_local_seats();
        let has_board_to_show = is_played_here
            || has_marks_at_screen
            || room.view_hidden
            || room.view.as_ref().is_some_and(View::is_worth_watching);
        let is_race = (room.results.is_none() || room.holds_marks()) && !has_board_to_show;
        let answers = room.results.as_ref().map_or(&[][..], |results| &results.answers);
        html! {
            div #round .round.filled[!is_played_here && room.view.as_ref().is_some_and(View::fills_screen)] {
                div.stage {
                    @if is_race {
                        (self.race(room))
                    } @else if answers.is_empty() {
                        (self.board(room, false))
                    } @else {
                        (self.reveal(answers, room))
                    }
                }
                div.side.stack {
                    @if let Some(current) = &room.current_match { p.eyebrow { (self.round_number(current)) } }
                    (self.clock(room))
                    span.alarm {}
                    (self.beside_stage(room, is_race))
                    (self.controls_at_whiteboard(room))
                }
            }
        }
    }

    fn beside_stage(&self, room: &Snapshot, is_race: bool) -> Markup {
        let locale = self.locale;
        html! {
            @if room.holds_marks() && room.you.playing_as.is_none() {
                @if room.you.host { (self.way_to_marks(room)) } @else { (self.projected_invitation(room)) }
            } @else if let Some(results) = room.results.as_ref().filter(|_| !room.holds_marks()) {
                section #results .card {
                    h2 { (say!(locale, "results-heading")) }
                    (race::finish_line(locale, room, &results.leaders))
                }
            } @else if room.you.playing_as.is_some() {
                (self.seat_switcher(room))
            } @else {
                @if !is_race { section.card { (race::leaders(locale, room, MAX_LANES_AT_SIDE)) } }
                (race::latest_finds(locale, room))
                (self.projected_invitation(room))
            }
        }
    }

    /// For a round in which each player has a board of their own.
    fn race(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let about = room.game.about();
        html! {
            section #game .table-of-points.felt data-game=(about.id) {
                h2 { (self.game_name(room)) }
                p.gist { (locale.say(&(about.gist)(&room.options))) }
                @if !room.holds_marks() { (race::leaders(locale, room, MAX_LANES_ON_STAGE)) }
                @match room.view.as_ref().and_then(View::turn).and_then(|seat| room.seat(seat)) {
                    Some(seat) => p.double { (markup!(locale, "room-whose-turn", name = &seat.name)) },
                    None => p { (say!(locale, "room-finished-count", done = room.done_count, of = room.seat_count)) " " (self.childrens_time(room)) },
                }
            }
        }
    }

    fn controls_at_whiteboard(&self, room: &Snapshot) -> Markup {
        html! { @if room.you.host { (self.round_controls(room)) } }
    }

    fn projected_lobby(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let max_names = MAX_NAMES / room.teams.len().max(1);
        html! {
            div #marquee .marquee.full[room.seat_count > 12 || room.teams.len() > 4] {
                @if room.you.host { (self.menu_at_whiteboard(room)) } @else { (self.projected_invitation(room)) }
                div.card {
                    p.next { (markup!(locale, "room-next-up", game = self.game_name(room))) }
                    (roster(locale, room, max_names))
                }
            }
        }
    }

    fn menu_at_whiteboard(&self, room: &Snapshot) -> Markup {
        html! {
            div.stack {
                (self.starting_form(room, "match", "stack", self.ready_matches(room)))
                (self.start_button(room, "stack", &say!(self.locale, "host-start", game = self.game_name(room))))
                a.btn href=(self.url_for(Audience::Visitor, room)) { (say!(self.locale, "local-set-up")) }
            }
        }
    }

    fn projected_invitation(&self, room: &Snapshot) -> Markup {
        let front_page = self.front_page(room);
        let address = front_page.split_once("://").map_or(front_page, |(_, address)| address);
        html! {
            div.invitation {
                (qr_code(self.locale, &self.link))
                div {
                    p { (markup!(self.locale, "room-scan-or-go", address)) }
                    p.code { bdi dir="ltr" { (spaced(&room.code)) } }
                    @if room.settings.locked { p { (say!(self.locale, "room-refused-locked")) } }
                }
            }
        }
    }
}
