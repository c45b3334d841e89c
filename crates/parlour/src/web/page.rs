//! The frame around every page.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};
use parlour_games::{GameId, PlayerId};
use parlour_messages::{Locale, say};

use super::{assets, language, notice};
use crate::http::Site;

pub(crate) struct Page {
    /// The front page has none, and goes by the site's name.
    title: Option<String>,
    /// The whole `main` element.
    main: Markup,
    layout: Layout,
    status: StatusCode,
    /// What stands in the top bar in place of the site's links.
    bar: Option<Markup>,
    scripts: Vec<String>,
    /// The games whose stylesheets the page has.
    games: Vec<GameId>,
    /// Who is signed in, so that their other tabs can tell when that changes. `None` where it has not been looked up.
    visitor: Option<String>,
    /// A pupil is offered nothing that is for teachers or programmers.
    is_for_pupil: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    Plain,
    Narrow,
    Wide,
    Game,
    Projector,
    Whiteboard,
    Console,
}

impl Layout {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Narrow => "plain narrow",
            Self::Wide => "plain wide",
            Self::Game => "table",
            Self::Projector => "projector",
            Self::Whiteboard => "projector whiteboard",
            Self::Console => "console",
        }
    }

    fn has_footer(self) -> bool {
        matches!(self, Self::Plain | Self::Narrow | Self::Wide)
    }
}

impl Page {
    pub(crate) fn new(title: impl Into<String>, content: Markup) -> Self {
        Self::with_main(title, Layout::Plain, html! { main { (content) } })
    }

    pub(super) fn untitled(content: Markup) -> Self {
        Self { title: None, ..Self::new("", content) }
    }

    /// A page that brings its own `main` element.
    pub(super) fn with_main(title: impl Into<String>, layout: Layout, main: Markup) -> Self {
        let scripts = vec!["page.js".to_owned()];
        Self {
            title: Some(title.into()),
            main,
            layout,
            status: StatusCode::OK,
            bar: None,
            scripts,
            games: Vec::new(),
            visitor: None,
            is_for_pupil: false,
        }
    }

    pub(crate) fn narrow(self) -> Self {
        Self { layout: Layout::Narrow, ..self }
    }

    pub(super) fn wide(self) -> Self {
        Self { layout: Layout::Wide, ..self }
    }

    pub(crate) fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub(super) fn bar(self, bar: Markup) -> Self {
        Self { bar: Some(bar), ..self }
    }

    pub(super) fn shown_to(self, player: Option<PlayerId>) -> Self {
        Self { visitor: Some(player.map(|id| id.to_string()).unwrap_or_default()), ..self }
    }

    pub(super) fn for_pupil(self, is_for_pupil: bool) -> Self {
        Self { is_for_pupil, ..self }
    }

    pub(super) fn script(mut self, name: &str) -> Self {
        self.scripts.push(name.to_owned());
        self
    }

    pub(super) fn styles_of(self, games: &[GameId]) -> Self {
        Self { games: games.to_vec(), ..self }
    }

    pub(super) fn scripts_of(mut self, games: &[GameId]) -> Self {
        self.scripts.extend(games.iter().filter_map(|game| assets::script_name(game.about())));
        self
    }

    pub(super) fn render(self, site: &Site, locale: Locale, notice: Option<&str>) -> Response {
        let document = html! {
            (DOCTYPE)
            html.projected[matches!(self.layout, Layout::Projector | Layout::Whiteboard)] lang=(locale.tag())
                dir=(locale.direction()) {
                (self.head(site, locale))
                body class=(self.layout.class()) data-visitor=[&self.visitor] {
                    (self.header(site, locale))
                    (notice::area(locale, notice))
                    (self.main)
                    @if self.layout.has_footer() { (footer(site, locale, self.is_for_pupil)) }
                }
            }
        };
        (self.status, document).into_response()
    }

    fn head(&self, site: &Site, locale: Locale) -> Markup {
        let title = match &self.title {
            Some(page) => say!(locale, "site-page-title", page),
            None => say!(locale, "site-name"),
        };
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) }
                link rel="icon" href=(assets::url(site, "icon.svg"));
                link rel="stylesheet" href=(assets::url(site, "style.css"));
                @for game in &self.games {
                    link rel="stylesheet" href=(assets::url(site, &assets::style_name(game.about())));
                }
                script src=(assets::url(site, "boot.js")) data-modules=(self.scripts.join(" ")) {}
            }
        }
    }

    fn header(&self, site: &Site, locale: Locale) -> Markup {
        html! {
            header.bar {
                a.home href=(site.url("/")) aria-label=(say!(locale, "site-home")) {
                    img src=(assets::url(site, "icon.svg")) alt="" width="32" height="32";
                    @if self.bar.is_none() { span { (say!(locale, "site-name")) } }
                }
                @if let Some(bar) = &self.bar {
                    (bar)
                } @else {
                    nav aria-label=(say!(locale, "site-links")) {
                        @if !self.is_for_pupil { a href=(site.url("/teach")) { (say!(locale, "teach-title")) } }
                        a href=(site.url("/me")) { (say!(locale, "site-you")) }
                    }
                    (language::button(site, locale))
                }
            }
        }
    }
}

fn footer(site: &Site, locale: Locale, is_for_pupil: bool) -> Markup {
    html! {
        footer {
            @if !is_for_pupil {
                a href=(site.url("/console")) { (say!(locale, "console-title")) }
                a href=(site.url("/api/docs")) { (say!(locale, "site-api")) }
            }
            a href=(site.url("/about")) { (say!(locale, "about-title")) }
        }
    }
}
