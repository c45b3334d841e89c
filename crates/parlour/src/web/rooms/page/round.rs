//! A room during its round, and with its results.

use maud::{Markup, html};
use parlour_games::{Phase, Results, Snapshot, Stage};
use parlour_messages::say;

use super::seats::{own_board, own_name, standings, team_badge};
use super::{RoomPage, race};
use crate::http::Result;
use crate::web::homework;
use crate::web::results::{ranks, team_ranks};
use crate::web::scores::submit_query;
use crate::web::widgets::{clock, name_tag};

impl RoomPage {
    pub(super) async fn round(&self, room: &Snapshot) -> Result<Markup> {
        let is_second_attempt = self.is_second_attempt(room).await?;
        let score = match self.caller.note_of_score(room).await? {
            Some(note) => html! { p { (note) } },
            None => self.score_form(room, is_second_attempt),
        };
        Ok(html! {
            div #round .round {
                (self.strip(room))
                @match self.interlude(room) {
                    Some(interlude) => {
                        div.stage { (interlude) }
                        div.side.stack { (self.tools(room)) }
                    }
                    None => {
                        div.stage {
                            @if is_second_attempt { div.caption { (say!(self.locale, "daily-second-attempt")) } }
                            (self.seat_switcher(room))
                            (self.board(room, is_second_attempt))
                        }
                        div.side.stack {
                            @if room.holds_marks() { (self.invigilation(room)) } @else { (self.scores(room, &score)) }
                            (self.tools(room))
                        }
                    }
                }
            }
        })
    }

    fn strip(&self, room: &Snapshot) -> Markup {
        let own = room.you.seat_on_screen().and_then(|seat| room.seat(seat));
        let in_round = room
            .current_match
            .as_ref()
            .filter(|current| matches!(current.stage, Stage::Play | Stage::Reveal));
        html! {
            div.strip {
                span.who {
                    @match own {
                        Some(seat) => { (name_tag(seat.portrait, &seat.name)) (team_badge(self.locale, seat)) }
                        None => (self.game_name(room)),
                    }
                }
                @if let Some(current) = in_round { small { (self.round_number(current)) } }
                (self.clock(room))
                @if room.you.host { (self.round_controls(room)) }
            }
        }
    }

    /// `score` is the way to the scoreboard.
    fn scores(&self, room: &Snapshot, score: &Markup) -> Markup {
        let locale = self.locale;
        // A game of one word shows that word itself.
        let answers = room.results.as_ref().map(|results| &results.answers).filter(|answers| answers.len() > 1);
        html! {
            @if let Some(answers) = answers { (self.reveal(answers, room)) }
            @if !room.teams.is_empty() && room.results.is_none() {
                section.card { (race::lanes(locale, &race::team_lanes(locale, room.scored_teams()))) }
            }
            section.card {
                @match &room.results {
                    Some(results) => (self.results(room, results, score)),
                    None => (standings(locale, room)),
                }
            }
        }
    }

    /// For the teacher during a test: how far each pupil has got, and the way to its marks.
    fn invigilation(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        html! {
            @if room.you.host {
                section.card.stack {
                    h2 { (say!(locale, "room-finished-count", done = room.done_count, of = room.seat_count)) }
                    ol.standings {
                        @for seat in &room.seats {
                            li {
                                span { (name_tag(seat.portrait, &seat.name)) @if seat.done { " " small { (say!(locale, "room-seat-finished")) } } }
                                progress value=(seat.progress.unwrap_or(0)) max="100" aria-label=(say!(locale, "room-progress")) {}
                            }
                        }
                    }
                    (self.way_to_marks(room))
                }
            }
        }
    }

    pub(super) fn way_to_marks(&self, room: &Snapshot) -> Markup {
        html! {
            @if let Some(id) = &room.homework {
                a.btn.primary href=(self.caller.url(homework::teachers_path(id))) { (say!(self.locale, "test-open-marks")) }
            }
        }
    }

    fn tools(&self, room: &Snapshot) -> Markup {
        html! {
            @if room.you.host { (self.host_tools(room)) }
            (self.leave_button(room))
        }
    }

    /// Asked only once a daily round is over, since it takes a read and a round has many updates.
    async fn is_second_attempt(&self, room: &Snapshot) -> Result<bool> {
        let is_finished_daily = room.results.as_ref().is_some_and(|results| results.day.is_some());
        match self.caller.player {
            Some(_) if is_finished_daily => {
                Ok(self.caller.engine().records.is_second_attempt(&self.caller.actor(), &room.code).await?)
            }
            _ => Ok(false),
        }
    }

    pub(super) fn board(&self, room: &Snapshot, is_second_attempt: bool) -> Markup {
        let locale = self.locale;
        if room.view_hidden {
            return html! {
                div #paused .card.welcome role="status" {
                    h2 { (say!(locale, "room-paused-heading")) }
                    p {
                        @if room.you.host { (say!(locale, "room-paused-by-you")) } @else {
                            (say!(locale, "room-paused"))
                        }
                    }
                }
            };
        }
        let Some(view) = &room.view else {
            return html! { @if room.is_view_withheld() { p.card.welcome { (say!(locale, "daily-withheld")) } } };
        };
        let post_to = format!("{}/play", self.own_url);
        let mut scene = room.scene(&post_to);
        scene.reader = self.reader();
        scene.is_second_attempt = is_second_attempt;
        if room.phase == Phase::Playing {
            let waiting = say!(locale, "room-waiting-for-others", done = room.done_count, of = room.seat_count);
            scene.next_steps = html! { p.hint { (waiting) " " (self.childrens_time(room)) } };
        } else if let Some(test) = room.homework.as_ref().filter(|_| room.you.seat.is_some()) {
            scene.next_steps =
                html! { a.btn href=(self.caller.url(homework::path(test))) { (say!(locale, "test-your-mark")) } };
        }
        view.html(&scene)
    }

    /// Says why the clock has begun again.
    pub(super) fn childrens_time(&self, room: &Snapshot) -> Markup {
        let is_childs_turn = room.done_count > 0 && room.seats.iter().any(|seat| seat.child && !seat.done);
        html! { @if is_childs_turn && room.deadline.is_some() { (say!(self.locale, "child-more-time")) } }
    }

    pub(super) fn clock(&self, room: &Snapshot) -> Markup {
        let end_of_break = room.current_match.as_ref().and_then(|current| current.stage_ends);
        let Some(deadline) = room.deadline.or(end_of_break) else {
            let is_break_paused = room.paused && room.phase != Phase::Playing;
            return html! {
                @if is_break_paused { span.clock role="status" { (say!(self.locale, "room-paused-heading")) } }
            };
        };
        clock(self.locale, deadline - room.now, end_of_break.is_some())
    }

    fn results(&self, room: &Snapshot, results: &Results, score: &Markup) -> Markup {
        let locale = self.locale;
        html! {
            h2 { (say!(locale, "results-heading")) }
            (team_ranks(locale, &results.teams))
            (ranks(locale, &results.placings, room.you.seat))
            @if room.current_match.is_none() { (self.after_single_round(room, results, score)) }
        }
    }

    fn score_form(&self, room: &Snapshot, is_second_attempt: bool) -> Markup {
        html! {
            @if room.you.ranked && !is_second_attempt && room.results.is_some() {
                form.actions method="post" action={ (self.url) "?" (submit_query(room)) } {
                    button.btn.small name="name" value=(own_name(room)) { (say!(self.locale, "room-submit-score")) }
                }
            }
        }
    }

    fn after_single_round(&self, room: &Snapshot, results: &Results, score: &Markup) -> Markup {
        let locale = self.locale;
        html! {
            @if room.round > 1 { (own_board(locale, room)) }
            (score)
            p.hint {
                // A class's results are not for sharing.
                @if !room.kind.is_lesson() {
                    a href=(self.caller.url(format!("/results/{}", results.id))) { (say!(locale, "room-results-link")) }
                    @if !room.you.host { " · " }
                }
                @if !room.you.host { (say!(locale, "room-host-chooses")) }
            }
        }
    }
}
