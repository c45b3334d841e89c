//! A room during its round, and with its results.

use maud::{Markup, html};
use parlour_games::{Phase, Results, Snapshot};
use parlour_messages::say;

use super::RoomPage;
use super::seats::{own_name, running_totals, standings};
use crate::http::Result;
use crate::web::results::ranks;
use crate::web::scores::submit_query;
use crate::web::widgets::minutes_and_seconds;

impl RoomPage {
    pub(super) async fn round(&self, room: &Snapshot) -> Result<Markup> {
        let is_second_attempt = self.is_second_attempt(room).await?;
        Ok(html! {
            div #round .round {
                div.strip {
                    span.who {
                        @if room.you.seat.is_some() { bdi { (own_name(room)) } } @else { (self.game_name(room)) }
                    }
                    (self.clock(room))
                    @if room.you.host { (self.round_controls(room)) }
                }
                div.stage {
                    @if is_second_attempt { div.caption { (say!(self.locale, "solo-second-attempt")) } }
                    (self.board(room, is_second_attempt))
                }
                div.side.stack {
                    section.card {
                        @match &room.results {
                            Some(results) => (self.results(room, results, is_second_attempt)),
                            None => (standings(self.locale, room, usize::MAX)),
                        }
                    }
                    @if room.you.host { (self.host_tools(room)) }
                    (self.leave_button(room))
                }
            }
        })
    }

    /// Asked only once a daily round is over, since it takes a read and a round has many updates.
    async fn is_second_attempt(&self, room: &Snapshot) -> Result<bool> {
        let is_finished_daily = room.results.as_ref().is_some_and(|results| results.day.is_some());
        match self.caller.player {
            Some(player) if is_finished_daily => Ok(self.caller.engine().is_second_attempt(player, &room.code).await?),
            _ => Ok(false),
        }
    }

    pub(super) fn board(&self, room: &Snapshot, is_second_attempt: bool) -> Markup {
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
        scene.is_second_attempt = is_second_attempt;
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

    fn results(&self, room: &Snapshot, results: &Results, is_second_attempt: bool) -> Markup {
        let locale = self.locale;
        html! {
            h2 { (say!(locale, "results-heading")) }
            (ranks(locale, &results.placings, room.you.seat))
            @if room.round > 1 { (running_totals(locale, room)) }
            @if room.you.ranked && !is_second_attempt {
                form.actions method="post" action={ (self.url) "?" (submit_query(room)) } {
                    button.btn.small name="name" value=(own_name(room)) { (say!(locale, "room-submit-score")) }
                }
            }
            p.hint {
                // A lesson's results have real names, and are not for sharing.
                @if room.class.is_none() {
                    a href=(self.caller.url(format!("/results/{}", results.id))) { (say!(locale, "room-results-link")) }
                    @if !room.you.host { " · " }
                }
                @if !room.you.host { (say!(locale, "room-host-chooses")) }
            }
        }
    }
}
