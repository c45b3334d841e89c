//! The controls that only the host of a room has.

use maud::{Markup, html};
use parlour_games::{MAX_SEATS, Phase, SeatView, Snapshot, Stage};
use parlour_messages::{markup, message, say};
use parlour_words::Language;
use parlour_words::MAX_NAME_LENGTH;

use super::{Audience, RoomPage};
use crate::web::widgets::checkbox;

impl RoomPage {
    pub(super) fn screen_links(&self, room: &Snapshot) -> Markup {
        html! {
            a.btn.small href=(self.url_for(Audience::Projector, room)) target="_blank" {
                (say!(self.locale, "host-projector"))
            }
            @if room.has_local_seats() {
                a.btn.small href=(self.url_for(Audience::Whiteboard, room)) { (say!(self.locale, "local-whiteboard")) }
            }
        }
    }

    pub(super) fn start_button(&self, room: &Snapshot, class: &str, label: &str) -> Markup {
        self.starting_form(room, "start", class, html! { button.btn.primary { (label) } })
    }

    fn command_button(&self, room: &Snapshot, command: &str, label: String) -> Markup {
        self.round_form(room, command, "single", html! { button.btn.small { (label) } })
    }

    fn careful_button(&self, room: &Snapshot, command: &str, label: String, question: String) -> Markup {
        self.round_form(room, command, "single", html! { button.btn.small data-confirm=(question) { (label) } })
    }

    pub(super) fn round_controls(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let button = |command: &str, label| self.command_button(room, command, label);
        let pause = if room.paused {
            button("resume", say!(locale, "host-resume"))
        } else {
            button("pause", say!(locale, "host-pause"))
        };
        html! {
            div.controls role="group" aria-label=(say!(locale, "host-controls")) {
                @match room.current_match.as_ref().map(|current| current.stage) {
                    _ if room.phase == Phase::Playing => {
                        (pause)
                        (self.skip_button(room))
                        (self.careful_button(room, "end", say!(locale, "host-end"), say!(locale, "host-end-question")))
                    }
                    None => {
                        (button("again", say!(locale, "host-change-game")))
                        (self.start_button(room, "single", &say!(locale, "game-play-again")))
                    }
                    Some(Stage::Podium) => {
                        (button("again", say!(locale, "match-something-else")))
                        (self.starting_form(room, "rematch", "single", html! {
                            button.btn.primary { (say!(locale, "game-play-again")) }
                        }))
                    }
                    Some(_) => {
                        (pause)
                        (button("hurry", say!(locale, "match-hurry")))
                        (self.end_match_button(room))
                    }
                }
            }
        }
    }

    fn skip_button(&self, room: &Snapshot) -> Markup {
        let Some(view) = &room.view else { return Markup::default() };
        match view.turn() {
            Some(seat) => self.command_button(room, &format!("skip&seat={seat}"), say!(self.locale, "host-skip")),
            None if view.waits_for_all() => self.command_button(room, "skip", say!(self.locale, "host-stop-waiting")),
            None => Markup::default(),
        }
    }

    fn end_match_button(&self, room: &Snapshot) -> Markup {
        if room.current_match.as_ref().is_none_or(|current| current.over) {
            return Markup::default();
        }
        self.careful_button(room, "end_match", say!(self.locale, "match-end"), say!(self.locale, "match-end-question"))
    }

    pub(super) fn host_tools(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        html! {
            div #tools .card.tools {
                (self.host_links(room))
                @if !is_in_lobby(room) { (self.team_tools(room)) (self.local_seat_tools(room)) (self.child_tools(room)) }
                details #players {
                    summary { (say!(locale, "host-players")) }
                    (self.form("rename", "stack", self.player_fields(room)))
                    @if !room.banned.is_empty() { (self.form("unban", "buttons", self.unban_buttons(room))) }
                }
                details #settings {
                    summary { (say!(locale, "host-settings")) }
                    (self.form("settings", "stack on-change", self.settings_fields(room)))
                }
                @if room.you.host_key.is_some() {
                    div { a.btn.small href={ (self.url) "/host" } { (say!(locale, "host-link")) } }
                }
            }
        }
    }

    fn host_links(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let has_round = room.phase != Phase::Lobby;
        let is_class = room.kind.is_lesson();
        html! {
            @if !is_in_lobby(room) || is_class || !room.kept_rounds.is_empty() {
                div.buttons {
                    @if !is_in_lobby(room) { (self.screen_links(room)) }
                    @if room.phase == Phase::Playing { (self.end_match_button(room)) }
                    @if is_class { a.btn.small href={ (self.url) "/report" } { (say!(locale, "host-class-report")) } }
                    @if room.kind.class().is_some() {
                        @let question = say!(locale, "class-end-lesson-question");
                        (self.form("end_lesson", "single", html! {
                            button.btn.small data-confirm=(question) { (say!(locale, "class-end-lesson")) }
                        }))
                    }
                    @if has_round && room.game.has_export() {
                        a.btn.small href={ (self.url) "/games.xlsx" } download { (say!(locale, "host-download-games")) }
                    }
                    @for &round in room.kept_rounds.iter().rev().filter(|&&round| !has_round || round != room.round) {
                        a.btn.small href={ (self.url) "/games.xlsx?round=" (round) } download {
                            (say!(locale, "host-download-round", round))
                        }
                    }
                }
            }
        }
    }

    /// `id` tells its lines from those of another such menu.
    pub(super) fn player_menu(&self, room: &Snapshot, id: &str, label: &str) -> Markup {
        let locale = self.locale;
        // In a fixed order, so that a change of leader does not move the choice.
        let mut seats: Vec<&SeatView> = room.seats.iter().collect();
        Language::UNDETERMINED.sort(&mut seats, |seat| &seat.name);
        html! {
            label.field {
                span { (label) }
                select name="seat" required {
                    option value="" { (say!(locale, "host-choose-player")) }
                    @for seat in seats {
                        option id={ (id) "-" (seat.seat) } value=(seat.seat) { (seat.name) }
                    }
                }
            }
        }
    }

    fn player_fields(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        html! {
            (self.player_menu(room, "pick", &say!(locale, "host-player")))
            label.field {
                span { (say!(locale, "host-new-name")) }
                input name="name" maxlength=(MAX_NAME_LENGTH) autocomplete="off";
            }
            div.buttons {
                button.btn.small { (say!(locale, "site-rename")) }
                button.btn.small name="command" value="kick" { (say!(locale, "host-remove")) }
                button.btn.small.danger name="command" value="ban" { (say!(locale, "host-ban")) }
            }
        }
    }

    fn unban_buttons(&self, room: &Snapshot) -> Markup {
        html! {
            @for seat in &room.banned {
                button.btn.small name="seat" value=(seat.seat) {
                    (markup!(self.locale, "host-unban", name = &seat.name))
                }
            }
        }
    }

    fn settings_fields(&self, room: &Snapshot) -> Markup {
        let settings = room.settings;
        let locale = self.locale;
        html! {
            (checkbox(locale, "locked", &message!("host-locked"), settings.locked))
            @if room.kind.class().is_none() {
                (checkbox(locale, "listed", &message!("host-listed"), settings.listed))
                (checkbox(locale, "generated_names", &message!("host-generated-names"), settings.generated_names))
            }
            label.field {
                span { (say!(locale, "host-max-players")) }
                input name="max_players" type="number" min="1" max=(MAX_SEATS) value=(settings.max_players);
            }
            button.btn.no-script { (say!(locale, "site-save")) }
        }
    }
}

fn is_in_lobby(room: &Snapshot) -> bool {
    room.phase == Phase::Lobby && room.current_match.is_none()
}
