//! A room before its round: joining it, waiting in it, and setting it up.

use std::collections::HashSet;

use maud::{Markup, html};
use parlour_engine::{Action, Resource};
use parlour_games::{GameId, Occasion, Phase, Portrait, Removal, Setting, Snapshot, Spec, team_name};
use parlour_messages::{markup, message, say};

use super::RoomPage;
use super::seats::{own_name, roster};
use crate::http::Result;
use crate::web::categories;
use crate::web::options::{OptionFields, WordMenus};
use crate::web::qr::qr_code;
use crate::web::rooms::spaced;
use crate::web::widgets::{Choice, art, copyable, name_field};

impl RoomPage {
    pub(super) fn join_form(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let fields = html! {
            @if let Some(name) = &room.you.played_as {
                p { (say!(locale, "room-refused-other-pupil", name)) }
                input type="hidden" name="name" value=(name);
            } @else if room.kind.class().is_some() {
                p { (say!(locale, "class-lesson-is-on")) }
            } @else if room.settings.generated_names {
                p { (say!(locale, "room-given-nickname")) }
            } @else {
                (name_field(&say!(locale, "room-your-nickname"), &self.last_name))
            }
            button.btn.primary { (say!(locale, "room-join")) }
        };
        html! {
            div #door .card.welcome.narrow {
                // In a lobby the game is not chosen yet, and a match has several.
                @if room.phase == Phase::Lobby || room.current_match.is_some() {
                    h2 { (say!(locale, "room-join-any-game")) }
                } @else {
                    (art(room.game.about()))
                    h2 { (say!(locale, "room-join-heading", game = self.game_name(room))) }
                }
                @if let Some(reason) = room.you.removed.and_then(Removal::message) {
                    p.fault role="alert" { (locale.say(&reason)) }
                }
                @if room.settings.locked { p.hint { (say!(locale, "room-refused-locked")) } }
                @if room.you.removed == Some(Removal::Banned) {
                    a.btn href=(self.caller.url("/")) { (say!(locale, "site-back-home")) }
                } @else {
                    (self.form("join", "stack", fields))
                }
            }
        }
    }

    pub(super) fn waiting_room(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let options = OptionFields { locale, current: &room.options, words: &WordMenus::default() };
        html! {
            div #waiting .narrow.stack {
                section.card.welcome {
                    (self.picture_button(room))
                    h2 { (markup!(locale, "room-you-are-in", name = own_name(room))) }
                    @if let Some(team) = room.you.seat.and_then(|seat| room.seat(seat)?.team) {
                        p.gist role="status" {
                            (Portrait::Team(team)) " " (markup!(locale, "room-your-team", team = team_name(team)))
                        }
                    }
                    p role="status" { (markup!(locale, "room-waiting-for-host", game = self.game_name(room))) }
                    @if room.is_daily() { p.gist { (say!(locale, "daily-in-lobby")) } }
                    (options.summary(room.game.about(), room.name_of_words()))
                }
                section.card { (roster(locale, room, usize::MAX)) }
                (self.leave_button(room))
            }
        }
    }

    fn picture_button(&self, room: &Snapshot) -> Markup {
        let Some(own) = room.you.seat.and_then(|seat| room.seat(seat)) else { return Markup::default() };
        let button =
            html! { button data-repeats { (own.portrait) small { (say!(self.locale, "room-swap-picture")) } } };
        self.form("picture", "own-picture", button)
    }

    pub(super) async fn hosts_lobby(&self, room: &Snapshot) -> Result<Markup> {
        let categories = categories::choices(&self.caller, &room.options).await?;
        let menus = WordMenus { categories, lists: self.lists_on_offer(room).await? };
        let fields = OptionFields { locale: self.locale, current: &room.options, words: &menus };
        let start = say!(self.locale, "host-start", game = self.game_name(room));
        Ok(html! {
            div #lobby .lobby {
                div.stack {
                    (self.invitation(room))
                    section.card {
                        (roster(self.locale, room, usize::MAX))
                        div.tools { (self.team_tools(room)) (self.local_seat_tools(room)) (self.child_tools(room)) }
                    }
                }
                section.card.stack.setup {
                    h2 { (say!(self.locale, "host-what-to-play")) }
                    (self.round_form(room, "configure", "stack on-change", self.word_menu(room, &fields)))
                    @if categories::is_foreign(&room.options) {
                        p.hint { (say!(self.locale, "categories-in-english")) }
                    }
                    h3 { (say!(self.locale, "match-menu-heading")) }
                    (self.match_menu(room))
                    h3 { (say!(self.locale, "host-one-game")) }
                    (self.round_form(room, "game", "game-picker", self.game_buttons(room)))
                    (self.round_form(room, "configure", "presets", self.preset_buttons(room)))
                    (self.round_form(room, "configure", "stack on-change", self.rules(room, &fields)))
                    (self.start_button(room, "stack", &start))
                }
                div.stack {
                    (self.host_tools(room))
                    (self.leave_button(room))
                }
            }
        })
    }

    /// The host's own lists, those that the class has had, and the one that is being played.
    async fn lists_on_offer(&self, room: &Snapshot) -> Result<Vec<Choice>> {
        let engine = self.caller.engine();
        let mut lists = engine.library.lists_at_hand(self.caller.require_player()?).await?;
        if let Some(class) = room.kind.class()
            && self.caller.may(Action::Teach, Resource::Class(class)).await?
        {
            lists.extend(engine.classes.lists_of_class(&self.caller.actor(), class).await?);
        }
        let mut choices = Vec::from_iter(lists.into_iter().map(|list| Choice::new(list.id, list.name)));
        let in_use = room.options.get("list").and_then(Setting::as_text).zip(room.name_of_words());
        choices.extend(in_use.map(|(id, name)| Choice::new(id, self.locale.data(&name))));
        let mut seen = HashSet::new();
        choices.retain(|choice| seen.insert(choice.value.clone()));
        Ok(choices)
    }

    fn invitation(&self, room: &Snapshot) -> Markup {
        html! {
            section.card.stack {
                div.invitation {
                    (qr_code(self.locale, &self.link))
                    div {
                        p { (say!(self.locale, "room-code")) }
                        p.code { bdi dir="ltr" { (spaced(&room.code)) } }
                        div.buttons { (self.screen_links(room)) }
                    }
                }
                (copyable(self.locale, "link", message!("room-link"), &self.link))
            }
        }
    }

    fn game_buttons(&self, room: &Snapshot) -> Markup {
        html! {
            @for &game in GameId::ALL {
                button name="game" value=(game.about().id) aria-pressed=(game == room.game) {
                    (art(game.about()))
                    span { (self.locale.say(&game.about().name)) }
                }
            }
        }
    }

    fn preset_buttons(&self, room: &Snapshot) -> Markup {
        html! {
            @for preset in room.game.about().presets(Occasion::Room) {
                button name="preset" value=(preset.id) aria-pressed=(preset.matches(&room.options)) {
                    b { (self.locale.say(&preset.message)) }
                    small { (self.locale.say(&preset.message.attribute("help"))) }
                }
            }
        }
    }

    fn word_menu(&self, room: &Snapshot, fields: &OptionFields) -> Markup {
        let specs: Vec<&Spec> = applicable(room).filter(|spec| spec.chooses_words()).collect();
        html! {
            @if !specs.is_empty() {
                (fields.words(&specs))
                button.btn.no-script { (say!(self.locale, "host-save-words")) }
            }
        }
    }

    fn rules(&self, room: &Snapshot, fields: &OptionFields) -> Markup {
        html! {
            details #all-rules {
                summary { (say!(self.locale, "host-all-rules")) }
                div.fields {
                    @for spec in applicable(room).filter(|spec| !spec.chooses_words()) { (fields.full(spec)) }
                }
            }
            button.btn.no-script { (say!(self.locale, "site-save")) }
        }
    }
}

fn applicable(room: &Snapshot) -> impl Iterator<Item = &'static Spec> {
    room.game.about().options.iter().filter(|spec| spec.applies(&room.options))
}
