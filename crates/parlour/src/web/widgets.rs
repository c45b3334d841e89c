//! Pieces that several pages use.

use maud::{Markup, PreEscaped, html};
use parlour_games::{About, Portrait, Snapshot};
use parlour_messages::{Locale, Message, say};
use parlour_words::MAX_NAME_LENGTH;

/// A word on letter tiles, for decoration.
pub(super) fn tiles(word: &str) -> Markup {
    html! {
        div.tiles aria-hidden="true" dir="auto" {
            @for letter in word.chars() { span.tile { (letter) } }
        }
    }
}

pub(super) fn art(about: &About) -> Markup {
    html! { div.art.felt data-game=(about.id) { (PreEscaped(about.art)) } }
}

pub(super) fn name_tag(portrait: Portrait, name: &str) -> Markup {
    html! { (portrait) bdi { (name) } }
}

pub(super) fn name_field(label: &str, value: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            input name="name" value=(value) required maxlength=(MAX_NAME_LENGTH)
                autocomplete="nickname" autocorrect="off" spellcheck="false";
        }
    }
}

/// For the name of a class, a course or a pupil.
pub(super) fn title_field(label: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name="name" value=(value) required maxlength="60" autocomplete="off"; } }
}

/// One line of a [`select`].
#[derive(Clone)]
pub(super) struct Choice {
    pub(super) value: String,
    pub(super) label: String,
}

impl Choice {
    pub(super) fn new(value: impl ToString, label: impl ToString) -> Self {
        Self { value: value.to_string(), label: label.to_string() }
    }

    pub(super) fn number(number: impl ToString + Copy) -> Self {
        Self::new(number, number)
    }
}

pub(super) fn select(name: &str, choices: impl IntoIterator<Item = Choice>, current: &str) -> Markup {
    html! {
        select name=(name) {
            @for choice in choices {
                option value=(choice.value) selected[choice.value == current] { (choice.label) }
            }
        }
    }
}

/// `message` is its label, with a `.help`. An unticked box sends nothing, so a hidden field before it says `false`.
pub(super) fn checkbox(locale: Locale, name: &str, message: &Message, is_on: bool) -> Markup {
    html! {
        label.check id=(name) {
            input type="hidden" name=(name) value="false";
            input type="checkbox" name=(name) value="true" checked[is_on];
            span {
                (locale.say(message))
                small { (locale.say(&message.attribute("help"))) }
            }
        }
    }
}

/// A box that sends `true` under `name` if it is ticked, and otherwise nothing. `label` is somebody's own words.
pub(super) fn tick(name: &str, label: &str, is_ticked: bool) -> Markup {
    html! { label.check { input type="checkbox" name=(name) value="true" checked[is_ticked]; span { bdi { (label) } } } }
}

/// The way up to the page of the thing that is called `name`.
pub(super) fn back_link(url: &str, name: &str) -> Markup {
    html! { a.back.off-paper href=(url) { bdi { (name) } } }
}

/// A link in a box, with a button that copies it.
pub(super) fn copyable(locale: Locale, id: &str, label: Message, link: &str) -> Markup {
    html! {
        div.copyable {
            label.field {
                span { (locale.say(&label)) }
                input id=(id) value=(link) dir="ltr" readonly;
            }
            button.btn.needs-script type="button" data-copy=(id) aria-label=(say!(locale, "site-copy-this", label)) {
                (say!(locale, "site-copy"))
            }
        }
    }
}

/// A dialog that an [`opener`] opens. Without scripts, it shows while it is the target of the address.
pub(super) fn dialog(locale: Locale, id: &str, title: &str, content: Markup) -> Markup {
    let close = say!(locale, "site-close");
    html! {
        div.backdrop id=(id) {
            div.dialog.card role="dialog" aria-modal="true" aria-label=(title) tabindex="-1" {
                h2 { (title) }
                (content)
                button.close.needs-script type="button" data-closes aria-label=(close) { "×" }
                a.close.no-script href="#_" aria-label=(close) { "×" }
            }
        }
    }
}

pub(super) fn opener(dialog_id: &str, class: &str, label: &str) -> Markup {
    html! {
        button class={ (class) " needs-script" } type="button" data-opens=(dialog_id) aria-haspopup="dialog" { (label) }
        a class={ (class) " no-script" } href={ "#" (dialog_id) } { (label) }
    }
}

pub(super) fn help_button(locale: Locale) -> Markup {
    opener("help", "btn small", &say!(locale, "site-help"))
}

pub(super) fn help_dialog(locale: Locale, room: &Snapshot) -> Markup {
    let title = say!(locale, "game-how-to-play", game = room.game.about().name.clone());
    let rules = html! {
        ul.rules {
            @for rule in room.game.how_to_play(&room.options) { li { (locale.say(&rule)) } }
        }
    };
    dialog(locale, "help", &title, rules)
}

pub(super) fn minutes_and_seconds(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}

/// `device` is what `sound.js` keeps the choice under: a `phone` in a room, its big `screen`, or somebody `alone`.
pub(super) fn sound_button(locale: Locale, device: &str) -> Markup {
    html! {
        small #sound-hint hidden { (say!(locale, "room-sound-needs-a-press")) }
        button #sound .btn.small.needs-script type="button" data-device=(device) aria-pressed="false"
            aria-label=(say!(locale, "room-sound")) title=(say!(locale, "room-sound")) {
            svg viewBox="0 0 24 24" aria-hidden="true" {
                path d="M3 9h4l5-4v14l-5-4H3z" {}
                path.on d="M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" {}
                path.off d="M16 9l6 6M22 9l-6 6" {}
            }
        }
    }
}

/// The page is sent the time left, and not the time of day, so that a phone's own clock cannot matter.
pub(super) fn clock(locale: Locale, millis_left: i64, is_calm: bool) -> Markup {
    let millis_left = millis_left.max(0);
    html! {
        span #clock .clock.calm[is_calm] role="timer" aria-label=(say!(locale, "room-time-left")) data-left=(millis_left) {
            (minutes_and_seconds((millis_left + 999) / 1000))
        }
    }
}

/// A mark that may end in a half, as it is written in any language.
pub(super) fn in_halves(mark: f64) -> String {
    match (mark as u32, mark.fract() > 0.0) {
        (0, true) => "½".to_owned(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}
