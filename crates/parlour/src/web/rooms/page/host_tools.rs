//! The controls that only the host of a room has.

use maud::{Markup, html};
use parlour_games::{MAX_SEATS, Mode, Phase, SeatView, Snapshot, View};
use parlour_messages::{markup, message, say};
use parlour_words::Language;
use parlour_words::MAX_NAME_LENGTH;

use super::RoomPage;
use crate::web::widgets::{checkbox, copyable};

impl RoomPage {
    pub(super) fn projector_link(&self) -> Markup {
        html! {
            a.btn.small href={ (self.url) "/screen" } target="_blank" { (say!(self.locale, "host-projector")) }
        }
    }

    pub(super) fn start_button(&self, room: &Snapshot, class: &str, label: &str) -> Markup {
        self.round_form(room, "start", class, html! { button.btn.primary { (label) } })
    }

    pub(super) fn round_controls(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let button = |command: &str, label: String| {
            self.round_form(room, command, "single", html! { button.btn.small { (label) } })
        };
        html! {
            div.controls role="group" aria-label=(say!(locale, "host-controls")) {
                @if room.phase == Phase::Results {
                    (button("again", say!(locale, "host-change-game")))
                    (self.start_button(room, "single", &say!(locale, "game-play-again")))
                } @else {
                    @if room.paused {
                        (button("resume", say!(locale, "host-resume")))
                    } @else {
                        (button("pause", say!(locale, "host-pause")))
                    }
                    @if let Some(seat) = room.view.as_ref().and_then(View::turn) {
                        (button(&format!("skip&seat={seat}"), say!(locale, "host-skip")))
                    }
                    (self.round_form(room, "end", "single", html! {
                        button.btn.small data-confirm=(say!(locale, "host-end-question")) { (say!(locale, "host-end")) }
                    }))
                }
            }
        }
    }

    pub(super) fn host_tools(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        html! {
            div #tools .card.tools {
                (self.host_links(room))
                details #players {
                    summary { (say!(locale, "host-players")) }
                    (self.form("rename", "stack", self.player_fields(room)))
                    @if !room.banned.is_empty() { (self.form("unban", "buttons", self.unban_buttons(room))) }
                }
                details #settings {
                    summary { (say!(locale, "host-settings")) }
                    (self.form("settings", "stack on-change", self.settings_fields(room)))
                }
                @if let Some(key) = &room.you.host_key {
                    @let link = format!("{}/host/{key}", self.link);
                    details #host-link {
                        summary { (say!(locale, "host-link-heading")) }
                        p.hint { (say!(locale, "host-link-warning")) }
                        (copyable(locale, "private-link", message!("host-link"), &link))
                    }
                }
            }
        }
    }

    fn host_links(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let has_round = room.phase != Phase::Lobby;
        let is_class = room.mode == Mode::Class;
        html! {
            @if has_round || is_class || !room.kept_rounds.is_empty() {
                div.buttons {
                    @if has_round { (self.projector_link()) }
                    @if is_class { a.btn.small href={ (self.url) "/report" } { (say!(locale, "host-class-report")) } }
                    @if has_round && room.game.about().exports {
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

    fn player_fields(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        // In a fixed order, so that a change of leader does not move the choice.
        let mut seats: Vec<&SeatView> = room.seats.iter().collect();
        Language::UNDETERMINED.sort(&mut seats, |seat| &seat.name);
        html! {
            label.field {
                span { (say!(locale, "host-player")) }
                select name="seat" required {
                    option value="" { (say!(locale, "host-choose-player")) }
                    @for seat in seats {
                        option id={ "pick-" (seat.seat) } value=(seat.seat) { (seat.name) }
                    }
                }
            }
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
            @if room.class.is_none() {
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
