//! A room before its round: joining it, waiting in it, and setting it up.

use maud::{Markup, html};
use parlour_games::{GameId, Kind, Removal, Setting, Snapshot, Spec};
use parlour_messages::{markup, message, say};

use super::RoomPage;
use super::seats::{own_name, roster};
use crate::http::Result;
use crate::web::options::{OptionFields, WordMenus};
use crate::web::qr::qr_code;
use crate::web::rooms::spaced;
use crate::web::widgets::{art, copyable, name_field};

impl RoomPage {
    pub(super) fn join_form(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let fields = html! {
            @if let Some(name) = &room.you.played_as {
                p { (say!(locale, "room-refused-other-pupil", name)) }
                input type="hidden" name="name" value=(name);
            } @else if room.class.is_some() {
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
                (art(room.game.about()))
                h2 { (say!(locale, "room-join-heading", game = self.game_name(room))) }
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
                    (art(room.game.about()))
                    h2 { (markup!(locale, "room-you-are-in", name = own_name(room))) }
                    p role="status" { (markup!(locale, "room-waiting-for-host", game = self.game_name(room))) }
                    (options.summary(room.game.about(), room.words.as_deref()))
                }
                section.card { (roster(locale, room)) }
                (self.leave_button(room))
            }
        }
    }

    pub(super) async fn hosts_lobby(&self, room: &Snapshot) -> Result<Markup> {
        let engine = self.caller.engine();
        let categories = engine.categories().await?;
        let lists = engine.lists_of(self.caller.require_player()?).await?;
        let options = self.options(room, &WordMenus { categories, lists });
        let start = say!(self.locale, "host-start", game = self.game_name(room));
        Ok(html! {
            div #lobby .lobby {
                div.stack {
                    (self.invitation(room))
                    section.card { (roster(self.locale, room)) }
                }
                section.card.stack.setup {
                    h2 { (say!(self.locale, "host-what-to-play")) }
                    (self.round_form(room, "game", "game-picker", self.game_buttons(room)))
                    (self.round_form(room, "configure", "presets", self.preset_buttons(room)))
                    (self.round_form(room, "configure", "stack on-change", options))
                    (self.start_button(room, "stack", &start))
                }
                div.stack {
                    (self.host_tools(room))
                    (self.leave_button(room))
                }
            }
        })
    }

    fn invitation(&self, room: &Snapshot) -> Markup {
        html! {
            section.card.stack {
                div.invitation {
                    (qr_code(self.locale, &self.link_to_join(room)))
                    div {
                        @if room.class.is_some() { p { (say!(self.locale, "class-scan-to-join")) } } @else {
                            p { (say!(self.locale, "room-code")) }
                            p.code { (spaced(&room.code)) }
                        }
                        (self.projector_link())
                    }
                }
                (copyable(self.locale, "link", message!("room-link"), &self.link_to_join(room)))
            }
        }
    }

    fn game_buttons(&self, room: &Snapshot) -> Markup {
        html! {
            @for &game in GameId::ALL {
                button name="game" value=(game.about().id) aria-pressed=(game == room.game) {
                    (art(game.about()))
                    span { (self.locale.say(&game.about().text.name)) }
                }
            }
        }
    }

    fn preset_buttons(&self, room: &Snapshot) -> Markup {
        html! {
            @for preset in room.game.about().presets {
                button name="preset" value=(preset.id) aria-pressed=(preset.matches(&room.options)) {
                    b { (self.locale.say(&preset.message)) }
                    small { (self.locale.say(&preset.message.attribute("help"))) }
                }
            }
        }
    }

    fn options(&self, room: &Snapshot, words: &WordMenus) -> Markup {
        // A menu of lists with nothing in it would only puzzle a new host.
        let is_empty_menu = |spec: &Spec| {
            matches!(spec.kind, Kind::List)
                && words.lists.is_empty()
                && room.options.get(spec.name).and_then(Setting::as_text).is_none()
        };
        let specs = room.game.about().options.iter();
        let shown = specs.filter(|spec| spec.applies(&room.options) && !is_empty_menu(spec));
        let (of_words, of_rules): (Vec<&Spec>, Vec<&Spec>) = shown.partition(|spec| spec.chooses_words());
        let fields = OptionFields { locale: self.locale, current: &room.options, words };
        html! {
            div.fields {
                @for spec in of_words { (fields.full(spec)) }
            }
            details #all-rules {
                summary { (say!(self.locale, "host-all-rules")) }
                div.fields {
                    @for spec in of_rules { (fields.full(spec)) }
                }
            }
            button.btn.no-script { (say!(self.locale, "site-save")) }
        }
    }
}
