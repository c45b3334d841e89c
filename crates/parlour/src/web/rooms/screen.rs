//! A room as one browser shows it. The same HTML is a page's first load and each of its live updates.

use maud::{Markup, html};
use parlour_games::{Phase, Removal, SeatView, Snapshot};

use super::{host, path, qr_code};
use crate::http::{Caller, Feed, Result};
use crate::web::options::{self, Choices};
use crate::web::page::{art, dialog, name_field, rules};
use crate::web::results::{duration, ranks};
use crate::web::visit::Visit;

/// How many leaders fit a projector in type that reads from the back.
const TOP_FEW: usize = 6;

pub(super) struct Screen {
    /// Nobody, for a projector, whoever's browser it is in.
    pub(super) caller: Caller,
    is_projector: bool,
    /// The room's page on this server, and the link to it for other devices.
    pub(super) url: String,
    pub(super) link: String,
    last_name: String,
}

impl Feed for Screen {
    const NEEDS_EMPTY_MESSAGES: bool = true;

    async fn render(&self, room: &Snapshot) -> Result<String> {
        Ok(self.main(room).await?.into_string())
    }
}

/// A code in two groups, which is easier to read out.
pub(super) fn spaced(code: &str) -> String {
    code.split_at_checked(3).map_or(code.to_owned(), |(first, second)| format!("{first} {second}"))
}

impl Screen {
    pub(super) async fn new(visit: &Visit, code: &str, is_projector: bool) -> Result<Self> {
        let caller = Caller { player: visit.player.filter(|_| !is_projector), ..Caller::clone(visit) };
        let last_name = if is_projector { String::new() } else { visit.last_name().await? };
        Ok(Self { caller, is_projector, url: visit.url(path(code)), link: visit.link_to_share(path(code)), last_name })
    }

    /// A form that sends the room one command, unless its buttons name their own.
    pub(super) fn form(&self, command: &str, class: &str, content: Markup) -> Markup {
        html! { form class=(class) method="post" action={ (self.url) "?command=" (command) } { (content) } }
    }

    pub(super) fn bar(&self) -> Markup {
        html! { button.btn.small type="button" popovertarget="help" { "Help" } }
    }

    pub(super) async fn main(&self, room: &Snapshot) -> Result<Markup> {
        let engine = &self.caller.engine();
        let choices = match self.caller.player.filter(|_| room.you.host && room.phase == Phase::Lobby) {
            Some(host) => Choices { categories: engine.categories().await?, lists: engine.lists_of(host).await? },
            None => Choices::default(),
        };
        let feed = format!("{}{}", self.url, if self.is_projector { "/screen" } else { "" });
        let is_inside = room.you.seat.is_some() || room.you.host;
        Ok(html! {
            main data-enhance data-version=(room.version) data-scene=(format!("{is_inside} {} {:?}", room.round, room.phase))
                data-live=[(is_inside || self.is_projector).then_some(feed)] {
                @match room.phase {
                    _ if self.is_projector => (self.projector(room)),
                    _ if !is_inside => (self.door(room)),
                    Phase::Lobby if room.you.host => (host::lobby(self, room, &choices)),
                    Phase::Lobby => (self.waiting_room(room)),
                    _ => (self.round(room)),
                }
                @if !self.is_projector { (dialog("help", &format!("How to play {}", room.game.about().name), rules(room.game.about()))) }
            }
        })
    }

    fn door(&self, room: &Snapshot) -> Markup {
        html! {
            div #door .card.welcome.narrow {
                (art(room.game.about()))
                h2 { "Join " (room.game.about().name) }
                @if let Some(why) = room.you.removed.and_then(Removal::explanation) { p.fault role="alert" { (why) } }
                @if room.you.removed == Some(Removal::Banned) {
                    a.btn href=(self.caller.app.site.url("/")) { "Back to the parlour" }
                } @else {
                    (self.form("join", "stack", html! {
                        @if room.settings.generated_names { p { "You will be given a nickname." } } @else { (name_field("Your nickname", &self.last_name)) }
                        button.btn.primary { "Join the room" }
                    }))
                }
            }
        }
    }

    fn waiting_room(&self, room: &Snapshot) -> Markup {
        let about = room.game.about();
        html! {
            div #waiting .narrow.stack {
                section.card.welcome {
                    (art(about))
                    h2 { "You’re in, " bdi { (own_name(room)) } "!" }
                    p role="status" { "Next up: " b { (about.name) } ". Waiting for the host to start." }
                    (options::summary(about, &room.options, room.words.as_deref()))
                }
                section.card { (roster(room)) }
                (self.leave_button())
            }
        }
    }

    pub(super) fn leave_button(&self) -> Markup {
        self.form("leave", "actions", html! { button.btn.small data-plain { "Leave the room" } })
    }

    fn game(&self, room: &Snapshot) -> Markup {
        let post_to = format!("{}/play", self.url);
        let mut scene = room.scene(&post_to);
        if room.phase == Phase::Playing {
            scene.next_steps = html! { p.hint { "Waiting for the others: " (room.done_count) " of " (room.seat_count) " have finished." } };
        }
        html! {
            @if room.view_hidden {
                div #paused .card.welcome role="status" { h2 { "Paused" } p { "The clock has stopped. The host will carry on soon." } }
            } @else if let Some(view) = &room.view {
                (view.html(&scene))
            }
        }
    }

    fn round(&self, room: &Snapshot) -> Markup {
        html! {
            div #round .round {
                div.strip {
                    span.who { @if room.you.seat.is_some() { bdi { (own_name(room)) } } @else { (room.game.about().name) } }
                    (clock(room))
                    @if room.you.host { (host::round_controls(self, room)) }
                }
                div.stage { (self.game(room)) }
                div.side.stack {
                    section.card {
                        @if let Some(results) = &room.results {
                            h2 { "Results" }
                            (ranks(&results.placings, room.you.seat))
                            (totals(room))
                            @if room.you.ranked {
                                (self.form("score", "actions", html! { button.btn.small name="name" value=(own_name(room)) { "Put my score on the scoreboard" } }))
                            }
                            p.hint {
                                a href=(self.caller.app.site.url(format!("/results/{}", results.id))) { "A page to share" }
                                @if !room.you.host { " · The host chooses what comes next." }
                            }
                        } @else {
                            (standings(room, usize::MAX))
                        }
                    }
                    @if room.you.host { (host::tools(self, room)) }
                    @if room.you.seat.is_some() { (self.leave_button()) }
                }
            }
        }
    }

    fn projector(&self, room: &Snapshot) -> Markup {
        let front_page = self.link.trim_end_matches(&path(&room.code));
        let address = front_page.split_once("://").map_or(front_page, |(_, address)| address);
        let invitation = html! {
            div.invitation {
                (qr_code(&self.link))
                div { p { "Scan, or go to " b { (address) } } p.code { (spaced(&room.code)) } }
            }
        };
        html! {
            @if room.phase == Phase::Lobby {
                div #marquee .marquee { (invitation) div.card { p.next { "Next up: " b { (room.game.about().name) } } (roster(room)) } }
            } @else {
                div #round .round {
                    div.stage { (self.game(room)) }
                    div.side.stack {
                        (clock(room))
                        section.card {
                            @if let Some(results) = &room.results {
                                h2 { "Results" }
                                (ranks(&results.placings[..results.placings.len().min(TOP_FEW - 1)], None))
                            } @else {
                                (standings(room, TOP_FEW))
                            }
                        }
                        (invitation)
                    }
                }
            }
        }
    }
}

fn own_name(room: &Snapshot) -> &str {
    room.seats.iter().find(|seat| Some(seat.seat) == room.you.seat).map_or("", |seat| &seat.name)
}

/// The time left goes to the page, and not the time of day, so that a phone's own clock cannot matter.
fn clock(room: &Snapshot) -> Markup {
    html! {
        @if let Some(left) = room.deadline.map(|deadline| (deadline - room.now).max(0)) {
            span #clock .clock role="timer" aria-label="Time left" data-left=(left) { (duration((left + 999) / 1000)) }
        }
    }
}

fn name(seat: &SeatView) -> Markup {
    html! { bdi { (seat.name) } @if seat.host { " " small { "host" } } @if !seat.online { " " small { "away" } } }
}

pub(super) fn roster(room: &Snapshot) -> Markup {
    html! {
        h2 { (room.seat_count) (if room.seat_count == 1 { " player" } else { " players" }) }
        @if room.seats.is_empty() { p.empty { "Nobody has joined yet." } }
        ul.chips.roster {
            @for seat in &room.seats {
                li.away[!seat.online] id={ "seat-" (seat.seat) } { (name(seat)) @if room.round > 0 { " " b { (seat.total) } } }
            }
            @if room.seat_count > room.seats.len() { li { "and " (room.seat_count - room.seats.len()) " more" } }
        }
    }
}

fn standings(room: &Snapshot, most: usize) -> Markup {
    html! {
        h2 { "Scores " @if room.done_count > 0 { small { (room.done_count) " of " (room.seat_count) " finished" } } }
        ol.standings {
            @for seat in room.seats.iter().take(most) {
                li.mine[Some(seat.seat) == room.you.seat] {
                    span { (name(seat)) @if seat.done { " " small { "finished" } } }
                    @if let Some(progress) = seat.progress { progress value=(progress) max="100" aria-label="Progress" {} }
                    b { (seat.score) }
                }
            }
        }
    }
}

fn totals(room: &Snapshot) -> Markup {
    let mut seats: Vec<&SeatView> = room.seats.iter().collect();
    seats.sort_by_key(|seat| std::cmp::Reverse(seat.total));
    html! {
        @if room.round > 1 {
            h3 { "Running total" }
            ul.chips.roster { @for seat in seats { li { bdi { (seat.name) } " " b { (seat.total) } } } }
        }
    }
}
