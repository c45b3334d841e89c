//! A short message at the top of a page, about what the visitor just did.

use maud::{Markup, html};
use parlour_messages::{Locale, say};
use serde::Serialize;

/// A cookie holds 4 KB, and a character can take twelve bytes there.
const MAX_LENGTH: usize = 300;

#[derive(Serialize)]
pub(super) struct Notice {
    pub(super) text: String,
    /// The code of a refusal, or `None` for something that worked.
    pub(super) fault: Option<&'static str>,
}

impl Notice {
    /// For the cookie that carries it across a redirect.
    pub(super) fn encode(&self) -> String {
        let mark = if self.fault.is_some() { '!' } else { '+' };
        std::iter::once(mark).chain(self.text.chars().take(MAX_LENGTH)).collect()
    }
}

/// Where notices appear, with the one in `cookie`. Its attributes hold those that a script shows by itself.
pub(super) fn area(locale: Locale, cookie: Option<&str>) -> Markup {
    html! {
        div #notice role="alert"
            data-unreachable=(say!(locale, "notice-unreachable"))
            data-offline=(say!(locale, "notice-offline"))
            data-paused=(say!(locale, "notice-paused"))
            data-sending=(say!(locale, "notice-sending"))
            data-reconnecting=(say!(locale, "notice-reconnecting"))
            data-copied=(say!(locale, "notice-copied"))
            data-selected=(say!(locale, "notice-selected"))
            data-voiceless=(say!(locale, "notice-voiceless"))
        {
            @match cookie.and_then(|cookie| cookie.split_at_checked(1)) {
                Some(("+", text)) => p.done { (text) },
                Some(("!", text)) => p.fault { (text) },
                _ => {}
            }
        }
    }
}
