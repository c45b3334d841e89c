//! A room during its round, and with its results.

use maud::{Markup, html};
use parlour_games::{Phase, Results, Snapshot};
use parlour_messages::say;

use super::RoomPage;
use super::seats::{own_name, running_totals, standings};
use crate::web::results::ranks;
use crate::web::widgets::minutes_and_seconds;

impl RoomPage {
    pub(super) fn round(&self, room: &Snapshot) -> Markup {
        html! {
            div #round .round {
                div.strip {
                    span.who {
                        @if room.you.seat.is_some() { bdi { (own_name(room)) } } @else { (self.game_name(room)) }
                    }
                    (self.clock(room))
                    @if room.you.host { (self.round_controls(room)) }
                }
                div.stage { (self.board(room)) }
                div.side.stack {
                    section.card {
                        @match &room.results {
                            Some(results) => (self.results(room, results)),
                            None => (standings(self.locale, room, usize::MAX)),
                        }
                    }
                    @if room.you.host { (self.host_tools(room)) }
                    (self.leave_button(room))
                }
            }
        }
    }

    pub(super) fn board(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        if room.view_hidden {
            return html! {
                div #paused .card.welcome role="status" {
                    h2 { (say!(locale, "room-paused-heading")) }
                    p { (say!(locale, "room-paused")) }
                }
            };
        }
        let Some(view) = &room.view else { return Markup::default() };
        let post_to = format!("{}/play", self.url);
        let mut scene = room.scene(&post_to);
        scene.locale = locale;
        if room.phase == Phase::Playing {
            let waiting = say!(locale, "room-waiting-for-others", done = room.done_count, of = room.seat_count);
            scene.next_steps = html! { p.hint { (waiting) } };
        }
        view.html(&scene)
    }

    /// The page is sent the time left, and not the time of day, so that a phone's own clock cannot matter.
    pub(super) fn clock(&self, room: &Snapshot) -> Markup {
        let Some(deadline) = room.deadline else { return Markup::default() };
        let millis_left = (deadline - room.now).max(0);
        let seconds_left = (millis_left + 999) / 1000;
        html! {
            span #clock .clock role="timer" aria-label=(say!(self.locale, "room-time-left")) data-left=(millis_left) {
                (minutes_and_seconds(seconds_left))
            }
        }
    }

    fn results(&self, room: &Snapshot, results: &Results) -> Markup {
        let locale = self.locale;
        html! {
            h2 { (say!(locale, "results-heading")) }
            (ranks(locale, &results.placings, room.you.seat))
            @if room.round > 1 { (running_totals(locale, room)) }
            @if room.you.ranked {
                (self.form("score", "actions", html! {
                    button.btn.small name="name" value=(own_name(room)) { (say!(locale, "room-submit-score")) }
                }))
            }
            p.hint {
                a href=(self.caller.url(format!("/results/{}", results.id))) { (say!(locale, "room-results-link")) }
                @if !room.you.host { " · " (say!(locale, "room-host-chooses")) }
            }
        }
    }
}
