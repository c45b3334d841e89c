//! A room on a wall.

use maud::{Markup, html};
use parlour_games::{Phase, Snapshot};
use parlour_messages::{markup, say};

use super::RoomPage;
use super::seats::{roster, standings};
use crate::web::qr::qr_code;
use crate::web::results::ranks;
use crate::web::rooms::spaced;

/// How many lines fit, in type that reads from the back of a classroom.
const MAX_STANDINGS: usize = 6;
const MAX_PLACINGS: usize = 5;

impl RoomPage {
    pub(super) fn projector(&self, room: &Snapshot) -> Markup {
        if room.phase == Phase::Lobby {
            return self.projected_lobby(room);
        }
        html! {
            div #round .round data-playing=(room.game.about().id) {
                div.stage { (self.board(room, false)) }
                div.side.stack {
                    (self.clock(room))
                    section.card { (self.leaders(room)) }
                    @if room.results.is_none() { (self.projected_invitation(room)) }
                }
            }
        }
    }

    fn projected_lobby(&self, room: &Snapshot) -> Markup {
        html! {
            div #marquee .marquee {
                (self.projected_invitation(room))
                div.card {
                    p.next { (markup!(self.locale, "room-next-up", game = self.game_name(room))) }
                    (roster(self.locale, room))
                }
            }
        }
    }

    fn leaders(&self, room: &Snapshot) -> Markup {
        let Some(results) = &room.results else { return standings(self.locale, room, MAX_STANDINGS) };
        let count = results.placings.len().min(MAX_PLACINGS);
        html! {
            h2 { (say!(self.locale, "results-heading")) }
            (ranks(self.locale, &results.placings[..count], None))
        }
    }

    fn projected_invitation(&self, room: &Snapshot) -> Markup {
        let front_page = self.front_page(room);
        let address = front_page.split_once("://").map_or(front_page, |(_, address)| address);
        html! {
            div.invitation {
                (qr_code(self.locale, &self.link_to_join(room)))
                div {
                    @if room.class.is_some() {
                        p { (say!(self.locale, "class-scan-to-join")) }
                        p.address { (self.link_to_join(room)) }
                    } @else {
                        p { (markup!(self.locale, "room-scan-or-go", address)) }
                        p.code { (spaced(&room.code)) }
                    }
                    @if room.settings.locked { p { (say!(self.locale, "room-refused-locked")) } }
                }
            }
        }
    }
}
