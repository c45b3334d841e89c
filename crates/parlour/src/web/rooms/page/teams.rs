//! The host's controls for teams, for children's seats, and for seats that have no device.

use maud::{Markup, html};
use parlour_games::{MAX_TEAMS, Phase, Portrait, Snapshot, View, team_name};
use parlour_messages::say;
use parlour_words::MAX_NAME_LENGTH;

use super::{Audience, RoomPage};
use crate::web::widgets::{Choice, name_tag, select};

impl RoomPage {
    pub(super) fn team_tools(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let may_deal = room.current_match.as_ref().is_none_or(|current| current.over);
        let has_teams = !room.teams.is_empty();
        html! {
            @if room.phase != Phase::Playing && (may_deal || has_teams) {
                details #teams {
                    summary { (say!(locale, "team-heading")) }
                    @if may_deal { (self.dealing_forms(room)) }
                    @if has_teams { (self.form("set_team", "stack", self.moving_fields(room))) }
                }
            }
        }
    }

    fn dealing_forms(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let count = room.teams.len();
        let choices = [Choice::new(0, say!(locale, "team-none"))]
            .into_iter()
            .chain((2..=MAX_TEAMS).map(Choice::number));
        let menu = html! {
            label.field { span { (say!(locale, "team-count")) } (select("teams", choices, &count.to_string())) }
            button.btn.no-script { (say!(locale, "site-save")) }
        };
        let shuffle = html! { button.btn.small name="teams" value=(count) { (say!(locale, "team-shuffle")) } };
        html! {
            (self.form("teams", "stack on-change", menu))
            @if count > 0 { (self.form("teams", "buttons", shuffle)) }
        }
    }

    fn moving_fields(&self, room: &Snapshot) -> Markup {
        html! {
            (self.player_menu(room, "move", &say!(self.locale, "team-move")))
            div.buttons {
                @for team in room.teams.iter().map(|view| view.team) {
                    button.btn.small name="team" value=(team) {
                        (name_tag(Portrait::Team(team), &self.locale.say(&team_name(team))))
                    }
                }
            }
        }
    }

    pub(super) fn child_tools(&self, room: &Snapshot) -> Markup {
        let mut seats = Vec::from_iter(&room.seats);
        seats.sort_by_key(|seat| seat.seat);
        // The field's name says what the seat is to become, so that a repeated press changes nothing.
        let field = |is_child| if is_child { "seat" } else { "child" };
        let buttons = html! {
            @for seat in seats {
                button.btn.small id={ "child-" (seat.seat) } name=(field(seat.child)) value=(seat.seat)
                    aria-pressed=(seat.child) {
                    (name_tag(seat.portrait, &seat.name))
                }
            }
        };
        html! {
            @if room.kind.is_party() && room.phase != Phase::Playing {
                details #children {
                    summary { (say!(self.locale, "child-heading")) }
                    p.hint { (say!(self.locale, "child-help")) }
                    (self.form("set_child", "switcher", buttons))
                }
            }
        }
    }

    pub(super) fn local_seat_tools(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let label = say!(locale, "local-name");
        let fields = html! {
            input name="name" aria-label=(label) placeholder=(label) required maxlength=(MAX_NAME_LENGTH)
                autocomplete="off";
            button.btn { (say!(locale, "local-add")) }
        };
        html! {
            details #local-seats open[room.seat_count == 0] {
                summary { (say!(locale, "local-heading")) }
                p.hint { (say!(locale, "local-help")) }
                (self.form("add_seat", "entry", fields))
            }
        }
    }

    /// Whose go it is on a device that several seats share. In a game with turns, it follows those.
    pub(super) fn seat_switcher(&self, room: &Snapshot) -> Markup {
        if room.you.playing_as.is_none() || room.phase != Phase::Playing {
            return Markup::default();
        }
        let has_turns = room.view.as_ref().is_some_and(View::has_turn);
        let mut seats: Vec<_> =
            room.seats.iter().filter(|seat| seat.local || Some(seat.seat) == room.you.seat).collect();
        if has_turns && self.audience == Audience::Visitor {
            return Markup::default();
        }

        seats.sort_by_key(|seat| seat.seat);
        let buttons = html! {
            @if !has_turns { p.hint { (say!(self.locale, "local-whose-go")) } }
            @for seat in seats {
                @let is_current = room.you.playing_as == Some(seat.seat);
                button.btn name="seat" value=(seat.seat) aria-pressed=(is_current) disabled[has_turns || seat.done] {
                    (name_tag(seat.portrait, &seat.name)) " " @if seat.leads_round { b { (seat.score) } }
                }
            }
        };
        self.round_form(room, "hand_to", "switcher", buttons)
    }
}
