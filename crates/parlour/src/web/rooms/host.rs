//! What only the host of a room sees.

use maud::{Markup, html};
use parlour_games::{GameId, Kind, MAX_SEATS, Mode, Phase, Setting, Snapshot, Spec, View};
use parlour_words::MAX_NAME_LENGTH;

use super::qr_code;
use super::screen::{Screen, roster, spaced};
use crate::web::options::{self, Choices, checkbox};
use crate::web::page::{art, copyable};

pub(super) fn lobby(screen: &Screen, room: &Snapshot, choices: &Choices) -> Markup {
    html! {
        div #lobby .lobby {
            div.stack {
                section.card.stack {
                    div.invitation { (qr_code(&screen.link)) div { p { "Room code" } p.code { (spaced(&room.code)) } (projector_link(screen)) } }
                    (copyable("link", "Link to join", &screen.link))
                }
                section.card { (roster(room)) }
            }
            section.card.stack.setup { (rules(screen, room, choices)) }
            div.stack { (tools(screen, room)) @if room.you.seat.is_some() { (screen.leave_button()) } }
        }
    }
}

fn projector_link(screen: &Screen) -> Markup {
    html! { a.btn.small href={ (screen.url) "/screen" } target="_blank" { "Projector view" } }
}

fn start_button(screen: &Screen, room: &Snapshot, class: &str, label: &str) -> Markup {
    screen.form(
        "start",
        class,
        html! { input type="hidden" name="round" value=(room.round); button.btn.primary { (label) } },
    )
}

fn rules(screen: &Screen, room: &Snapshot, choices: &Choices) -> Markup {
    let about = room.game.about();
    let is_about_words = |spec: &&Spec| matches!(spec.kind, Kind::Category(_) | Kind::List);
    let has_list = !choices.lists.is_empty() || room.options.get("list").is_some_and(|list| *list != Setting::Off);
    let specs = || {
        about
            .options
            .iter()
            .filter(|spec| spec.applies(&room.options) && (has_list || !matches!(spec.kind, Kind::List)))
    };
    let save = html! { button.btn.no-script { "Save" } };
    html! {
        h2 { "What shall we play?" }
        (screen.form("game", "game-picker", html! {
            @for game in GameId::ALL {
                button name="game" value=(game.about().id) aria-pressed=(*game == room.game) { (art(game.about())) span { (game.about().name) } }
            }
        }))
        (screen.form("configure", "presets", html! {
            @for preset in about.presets {
                button name="preset" value=(preset.name) aria-pressed=(preset.matches(&room.options)) { b { (preset.name) } small { (preset.help) } }
            }
        }))
        (screen.form("configure", "stack on-change", html! {
            div.fields { @for spec in specs().filter(is_about_words) { (options::field(spec, &room.options, choices)) } }
            details #all-rules {
                summary { "All the rules" }
                div.fields { @for spec in specs().filter(|spec| !is_about_words(spec)) { (options::field(spec, &room.options, choices)) } }
            }
            (save)
        }))
        (start_button(screen, room, "stack", &format!("Start {}", about.name)))
    }
}

pub(super) fn round_controls(screen: &Screen, room: &Snapshot) -> Markup {
    let button = |command: &str, label: &str| screen.form(command, "single", html! { button.btn.small { (label) } });
    let has_turns = room.view.as_ref().is_some_and(View::has_turn);
    html! {
        div.controls role="group" aria-label="Host" {
            @if room.phase == Phase::Results {
                (button("again", "Change game or rules"))
                (start_button(screen, room, "single", "Play again"))
            } @else {
                @if room.paused { (button("resume", "Resume")) } @else { (button("pause", "Pause")) }
                @if has_turns { (button("skip", "Skip turn")) }
                (screen.form("end", "single", html! { button.btn.small data-confirm="End this round for everyone?" { "End round" } }))
            }
        }
    }
}

pub(super) fn tools(screen: &Screen, room: &Snapshot) -> Markup {
    let settings = room.settings;
    html! {
        div #tools .card.tools {
            @if room.mode == Mode::Class || room.phase != Phase::Lobby {
                div.buttons {
                    @if room.phase != Phase::Lobby { (projector_link(screen)) }
                    @if room.mode == Mode::Class { a.btn.small href={ (screen.url) "/report" } { "Class report" } }
                    @if room.phase != Phase::Lobby && room.game.about().tallies.is_some() {
                        a.btn.small href={ (screen.url) "/games.csv" } download { "Download every game" }
                    }
                }
            }
            details #players { summary { "Rename or remove a player" } (players(screen, room)) }
            details #settings {
                summary { "Room settings" }
                (screen.form("settings", "stack on-change", html! {
                    (checkbox("locked", "Lock the room", "Nobody new can join.", settings.locked))
                    (checkbox("listed", "List the room", "“Join a random game” can lead strangers here.", settings.listed))
                    (checkbox("generated_names", "Give out nicknames", "New players get one, such as Brave Otter, and type nothing.", settings.generated_names))
                    label.field { span { "Most players" } input name="max_players" type="number" min="1" max=(MAX_SEATS) value=(settings.max_players); }
                    button.btn.no-script { "Save" }
                }))
            }
            @if let Some(key) = &room.you.host_key {
                details #host-link {
                    summary { "Your private host link" }
                    p.hint { "It makes any device a host of this room. Keep it off the projector." }
                    (copyable("private-link", "Host link", &format!("{}/host/{key}", screen.link)))
                }
            }
        }
    }
}

fn players(screen: &Screen, room: &Snapshot) -> Markup {
    // In a fixed order, so that a change of leader does not move the choice.
    let mut seats: Vec<_> = room.seats.iter().collect();
    seats.sort_by_cached_key(|seat| seat.name.to_lowercase());
    html! {
        (screen.form("rename", "stack", html! {
            label.field {
                span { "Player" }
                select name="seat" required { option value="" { "Choose…" } @for seat in seats { option id={ "pick-" (seat.seat) } value=(seat.seat) { (seat.name) } } }
            }
            label.field { span { "New name" } input name="name" maxlength=(MAX_NAME_LENGTH) autocomplete="off"; }
            div.buttons {
                button.btn.small { "Rename" }
                button.btn.small name="command" value="kick" { "Remove" }
                button.btn.small.danger name="command" value="ban" { "Ban" }
            }
        }))
        @if !room.banned.is_empty() {
            (screen.form("unban", "buttons", html! {
                @for seat in &room.banned { button.btn.small name="seat" value=(seat.seat) { "Unban " bdi { (seat.name) } } }
            }))
        }
    }
}
