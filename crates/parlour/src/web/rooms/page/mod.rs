//! A room as one browser shows it. The same HTML is a page's first load and each of its live updates.

mod host_tools;
mod interludes;
mod lobby;
mod match_menu;
mod projector;
mod race;
mod round;
mod seats;
mod teams;

pub(super) use match_menu::PLAYLIST_LENGTH;

use maud::{Markup, html};
use parlour_games::{Phase, Reader, RoomCode, Snapshot};
use parlour_messages::{Locale, say};
use parlour_words::Language;

use super::path;
use crate::http::{Caller, Feed, Result};
use crate::web::profile;
use crate::web::visit::Visit;
use crate::web::widgets::help_dialog;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    /// Whoever the browser belongs to: a player, the host, or somebody who has yet to join.
    Visitor,
    Projector,
    /// A big screen that the host plays on, for the local seats.
    Whiteboard,
}

impl Audience {
    pub(super) fn path(self, code: &RoomCode) -> String {
        match self {
            Self::Visitor => path(code),
            Self::Projector => format!("{}/screen", path(code)),
            Self::Whiteboard => format!("{}/board", path(code)),
        }
    }
}

pub(super) struct RoomPage {
    pub(super) caller: Caller,
    audience: Audience,
    locale: Locale,
    /// See [`Reader::own_language`].
    own_language: Option<Language>,
    /// The room's page on this server.
    url: String,
    /// This audience's page, to which its forms post.
    own_url: String,
    /// The room's page, for other devices.
    link: String,
    /// To fill in the form for joining.
    last_name: String,
}

impl Feed for RoomPage {
    const NEEDS_EMPTY_MESSAGES: bool = true;

    async fn render(&self, room: &Snapshot) -> Result<String> {
        Ok(self.main(room).await?.into_string())
    }
}

impl RoomPage {
    pub(super) async fn new(visit: &Visit, code: &RoomCode, audience: Audience) -> Result<Self> {
        let mut caller = Caller::clone(visit);
        let mut last_name = String::new();
        match audience {
            Audience::Visitor => last_name = visit.last_name().await?,
            Audience::Projector => caller.is_wall = true,
            Audience::Whiteboard => {}
        }

        let url = visit.url(path(code));
        let own_url = visit.url(audience.path(code));
        let link = visit.link_to_share(path(code));
        let own_language = caller.own_language().await?.filter(|_| audience == Audience::Visitor);
        Ok(Self { caller, audience, locale: visit.locale, own_language, url, own_url, link, last_name })
    }

    pub(super) async fn main(&self, room: &Snapshot) -> Result<Markup> {
        let is_inside = room.you.is_inside();
        let stage = room.current_match.as_ref().map(|current| current.stage);
        let content = match room.phase {
            _ if room.lesson_over => self.lesson_is_over(room),
            _ if self.audience != Audience::Visitor => self.projector(room),
            _ if !is_inside => self.join_form(room),
            _ if stage.is_some() => self.round(room).await?,
            Phase::Lobby if room.you.host => self.hosts_lobby(room).await?,
            Phase::Lobby => self.waiting_room(room),
            _ => self.round(room).await?,
        };
        let feed = &self.own_url;
        // The script scrolls to the top whenever this changes.
        let scene = format!("{is_inside} {} {:?} {stage:?} {}", room.round, room.phase, room.lesson_over);
        Ok(html! {
            main lang=(self.locale.tag()) data-enhance data-version=(room.version) data-scene=(scene) data-live=(feed)
                data-game-id=(room.puzzle_stamp()) data-paused[room.paused] {
                @if let Some(news) = &room.news {
                    p #news .no-script data-number=(news.number) { (self.locale.say(&news.message(room.you.seat))) }
                }
                p.no-script.caption { a href=(feed) { (say!(self.locale, "room-refresh")) } }
                @if !room.you.missed.is_empty() && self.audience == Audience::Visitor {
                    p #missed .caption role="status" { @for message in &room.you.missed { (self.locale.say(message)) " " } }
                }
                (content)
                @if self.audience == Audience::Visitor { (help_dialog(self.locale, room)) }
            }
        })
    }

    fn reader(&self) -> Reader<'_> {
        self.caller.reader_in(self.own_language)
    }

    fn lesson_is_over(&self, room: &Snapshot) -> Markup {
        html! {
            section.card.welcome {
                h2 { (say!(self.locale, "class-lesson-over")) }
                @if room.you.host {
                    a.btn.primary href={ (self.url) "/report" } { (say!(self.locale, "host-class-report")) }
                } @else if self.audience == Audience::Visitor {
                    a.btn.primary href=(self.caller.url(profile::PATH)) { (say!(self.locale, "class-your-page")) }
                }
            }
        }
    }

    fn front_page(&self, room: &Snapshot) -> &str {
        self.link.trim_end_matches(&path(&room.code))
    }

    /// A form that sends the room one command, unless its buttons name their own.
    fn form(&self, command: &str, class: &str, content: Markup) -> Markup {
        html! {
            form class=(class) method="post" action={ (self.own_url) "?command=" (command) } { (content) }
        }
    }

    /// A form for a command that must not land on a later round.
    fn round_form(&self, room: &Snapshot, command: &str, class: &str, content: Markup) -> Markup {
        self.form(&format!("{command}&{}", room.stamp()), class, content)
    }

    /// A form for a command that starts play. A class that has no devices goes to the whiteboard with it.
    fn starting_form(&self, room: &Snapshot, command: &str, class: &str, content: Markup) -> Markup {
        if self.audience != Audience::Visitor || !room.kind.is_lesson() || !room.has_local_seats() {
            return self.round_form(room, command, class, content);
        }
        let action = format!("{}?command={command}&{}", self.url_for(Audience::Whiteboard, room), room.stamp());
        html! { form class=(class) method="post" action=(action) data-plain { (content) } }
    }

    fn url_for(&self, audience: Audience, room: &Snapshot) -> String {
        self.caller.url(audience.path(&room.code))
    }

    fn leave_button(&self, room: &Snapshot) -> Markup {
        let button = html! { button.btn.small data-plain { (say!(self.locale, "room-leave")) } };
        html! { @if room.you.seat.is_some() { (self.form("leave", "actions", button)) } }
    }

    fn game_name(&self, room: &Snapshot) -> String {
        self.locale.say(&room.game.about().name)
    }
}
