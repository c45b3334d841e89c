//! The frame around every page, and pieces that several pages use.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use parlour_games::{About, GameId};
use parlour_words::MAX_NAME_LENGTH;

use super::assets;
use crate::http::{Failure, Site};

pub(crate) struct Page {
    title: String,
    /// The whole `main` element.
    main: Markup,
    kind: &'static str,
    status: StatusCode,
    /// What stands in the top bar beside the way home.
    bar: Option<Markup>,
    scripts: Vec<String>,
}

/// A message about what the visitor just did.
pub(super) enum Notice {
    Done(String),
    Fault(String),
}

impl Notice {
    pub(super) fn encode(&self) -> String {
        let (mark, message) = match self {
            Self::Done(message) => ('+', message),
            Self::Fault(message) => ('!', message),
        };
        // A cookie holds 4 KB, and a character can take twelve bytes there.
        std::iter::once(mark).chain(message.chars().take(300)).collect()
    }

    pub(super) fn decode(text: &str) -> Option<Self> {
        text.strip_prefix('+')
            .map(|message| Self::Done(message.into()))
            .or(text.strip_prefix('!').map(|message| Self::Fault(message.into())))
    }
}

impl Page {
    pub(crate) fn new(title: impl Into<String>, content: Markup) -> Self {
        Self::around(title, "plain", html! { main { (content) } })
    }

    /// A page that brings its own `main`. `kind` is its body's class.
    pub(super) fn around(title: impl Into<String>, kind: &'static str, main: Markup) -> Self {
        Self { title: title.into(), main, kind, status: StatusCode::OK, bar: None, scripts: vec!["page.js".to_owned()] }
    }

    pub(crate) fn narrow(self) -> Self {
        Self { kind: "plain narrow", ..self }
    }

    pub(crate) fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub(super) fn bar(self, bar: Markup) -> Self {
        Self { bar: Some(bar), ..self }
    }

    pub(super) fn script(mut self, name: &str) -> Self {
        self.scripts.push(name.to_owned());
        self
    }

    pub(super) fn playing(self, games: &[GameId]) -> Self {
        games
            .iter()
            .filter(|game| game.about().script.is_some())
            .fold(self, |page, game| page.script(&format!("{}.js", game.about().id)))
    }

    pub(super) fn render(self, site: &Site, notice: Option<Notice>) -> Response {
        let asset = |name: &str| site.url(assets::path(name));
        let document = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    title { (self.title) @if self.title != "Parlour" { " · Parlour" } }
                    link rel="icon" href=(asset("icon.svg"));
                    link rel="stylesheet" href=(asset("style.css"));
                    @for script in &self.scripts { script type="module" src=(asset(script)) {} }
                }
                body class=(self.kind) {
                    header.bar {
                        a.home href=(site.url("/")) aria-label="Parlour home" {
                            img src=(asset("icon.svg")) alt="" width="32" height="32";
                            @if self.bar.is_none() { span { "Parlour" } }
                        }
                        @match self.bar {
                            Some(bar) => (bar),
                            None => nav aria-label="Site" { a href=(site.url("/lists")) { "Word lists" } a href=(site.url("/me")) { "You" } },
                        }
                    }
                    div #notice role="alert" {
                        @match notice {
                            Some(Notice::Done(message)) => p.done { (message) },
                            Some(Notice::Fault(message)) => p.fault { (message) },
                            None => {}
                        }
                    }
                    (self.main)
                    @if self.kind.starts_with("plain") {
                        footer {
                            @for (path, name) in [("/console", "Console"), ("/api/docs", "API"), ("/about", "About")] {
                                a href=(site.url(path)) { (name) }
                            }
                        }
                    }
                }
            }
        };
        (self.status, document).into_response()
    }
}

pub(crate) fn failure_page(site: &Site, locale: parlour_messages::Locale, failure: &Failure) -> Response {
    let title = match failure.status {
        StatusCode::NOT_FOUND => "Nothing here",
        StatusCode::TOO_MANY_REQUESTS => "A little slower, please",
        StatusCode::SERVICE_UNAVAILABLE => "Back in a moment",
        _ => "That did not work",
    };
    let content = html! {
        div.card.welcome {
            (tiles("OOPS"))
            h1 { (title) }
            p #failure { (locale.say(&failure.message)) }
            a.btn.primary href=(site.url("/")) { "Back to the parlour" }
        }
    };
    Page::new(title, content).narrow().status(failure.status).render(site, None)
}

/// A word on letter tiles, for decoration.
pub(super) fn tiles(word: &str) -> Markup {
    html! { div.tiles aria-hidden="true" { @for letter in word.chars() { span.tile { (letter) } } } }
}

pub(super) fn art(about: &About) -> Markup {
    html! { div.art.felt data-game=(about.id) { (PreEscaped(about.art)) } }
}

pub(super) fn name_field(label: &str, value: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            input name="name" value=(value) required maxlength=(MAX_NAME_LENGTH) autocomplete="nickname" autocorrect="off" spellcheck="false";
        }
    }
}

/// A link in a box, with a button that copies it.
pub(super) fn copyable(id: &str, label: &str, link: &str) -> Markup {
    html! {
        div.copyable {
            label.field { span { (label) } input id=(id) value=(link) readonly; }
            button.btn.needs-script type="button" data-copy=(id) aria-label={ "Copy: " (label) } { "Copy" }
        }
    }
}

/// A dialog that a button with `popovertarget=ID` opens, with or without scripts.
pub(super) fn dialog(id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog.card id=(id) popover aria-label=(title) {
            button.close popovertarget=(id) popovertargetaction="hide" aria-label="Close" autofocus { "×" }
            h2 { (title) }
            (content)
        }
    }
}

pub(super) fn rules(about: &About) -> Markup {
    html! { ul.rules { @for rule in about.how_to_play { li { (rule) } } } }
}
