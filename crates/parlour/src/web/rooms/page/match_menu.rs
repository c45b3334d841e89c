//! Where a host picks a match, or builds one.

use maud::{Markup, html};
use parlour_games::{GameId, Mode, Occasion, ReadyMatch, Setting, Snapshot};
use parlour_messages::{message, say};

use super::RoomPage;
use crate::web::widgets::{Choice, checkbox, select};

pub(in crate::web::rooms) const PLAYLIST_LENGTH: usize = 8;

impl RoomPage {
    pub(super) fn match_menu(&self, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let fields = html! {
            (self.ready_matches(room))
            (checkbox(locale, "clocks", &message!("match-clocks"), true))
            details #playlist {
                summary { (say!(locale, "match-build")) }
                div.fields {
                    @for number in 1..=PLAYLIST_LENGTH {
                        label.field {
                            span { (say!(locale, "match-round-number", number)) }
                            (select(&format!("round-{number}"), self.kinds_of_round(), ""))
                        }
                    }
                    button.btn.primary { (say!(locale, "match-play-playlist")) }
                }
            }
        };
        self.starting_form(room, "match", "stack", fields)
    }

    pub(super) fn ready_matches(&self, room: &Snapshot) -> Markup {
        let has_list = room.options.get("list").and_then(Setting::as_text).is_some();
        let offered: &[ReadyMatch] = match room.mode {
            Mode::Class => &[ReadyMatch::Lesson, ReadyMatch::Quick],
            _ if has_list => ReadyMatch::ALL,
            _ => &[ReadyMatch::Quick, ReadyMatch::Family],
        };
        html! {
            div.ready-matches {
                @for ready in offered {
                    button.felt name="ready" value=(ready.id()) {
                        b { (self.locale.say(&ready.message())) }
                        span { (self.locale.say(&ready.message().attribute("help"))) }
                    }
                }
            }
        }
    }

    fn kinds_of_round(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::new("", say!(self.locale, "match-no-round"))];
        for about in GameId::ALL.iter().map(|game| game.about()) {
            for kind in about.presets(Occasion::MatchRound) {
                choices.push(Choice::new(format!("{}/{}", about.id, kind.id), self.locale.say(&kind.message)));
            }
        }
        choices
    }
}
