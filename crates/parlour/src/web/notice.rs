//! A short message at the top of a page, about what the visitor just did.

use maud::{Markup, html};
use parlour_messages::{Locale, say};

/// A cookie holds 4 KB, and a character can take twelve bytes there.
const MAX_LENGTH: usize = 300;

pub(super) enum Notice {
    Done(String),
    Fault(String),
}

impl Notice {
    /// For the cookie that carries it across a redirect.
    pub(super) fn encode(&self) -> String {
        let (mark, text) = match self {
            Self::Done(text) => ('+', text),
            Self::Fault(text) => ('!', text),
        };
        std::iter::once(mark).chain(text.chars().take(MAX_LENGTH)).collect()
    }

    pub(super) fn decode(cookie: &str) -> Option<Self> {
        match cookie.split_at_checked(1)? {
            ("+", text) => Some(Self::Done(text.to_owned())),
            ("!", text) => Some(Self::Fault(text.to_owned())),
            _ => None,
        }
    }
}

/// Where notices appear. Its attributes hold those that a script shows without the server's help.
pub(super) fn area(locale: Locale, notice: Option<Notice>) -> Markup {
    html! {
        div #notice role="alert"
            data-unreachable=(say!(locale, "notice-unreachable"))
            data-offline=(say!(locale, "notice-offline"))
            data-reconnecting=(say!(locale, "notice-reconnecting"))
            data-copied=(say!(locale, "notice-copied"))
            data-selected=(say!(locale, "notice-selected"))
        {
            @match notice {
                Some(Notice::Done(text)) => p.done { (text) },
                Some(Notice::Fault(text)) => p.fault { (text) },
                None => {}
            }
        }
    }
}
