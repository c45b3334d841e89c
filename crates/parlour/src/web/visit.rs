//! A browser's request for a page: its cookies, and the ways to answer it.

use std::fmt::Display;
use std::ops::Deref;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use parlour_games::PlayerId;

use super::page::{Notice, Page};
use crate::http::{self, App, Caller, Failure, PLAYER_COOKIE, Peer, Result};

/// Carries a message across a redirect.
const NOTICE_COOKIE: &str = "parlour_notice";

pub(crate) struct Visit {
    caller: Caller,
    headers: HeaderMap,
    peer: Peer,
    new_cookies: Vec<Cookie<'static>>,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let peer = parts.extensions.get().copied().unwrap_or(Peer(caller.address));
        Ok(Self { caller, headers: parts.headers.clone(), peer, new_cookies: Vec::new() })
    }
}

impl Deref for Visit {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.caller
    }
}

impl Visit {
    /// A link that works on other people's devices.
    pub(super) fn link_to_share(&self, path: impl Display) -> String {
        self.app.site.origin_to_share(self.peer, &self.headers) + &self.url(path)
    }

    /// The visitor's player, made now if this is their first game.
    pub(crate) async fn identify(&mut self) -> Result<PlayerId> {
        if let Some(player) = self.player {
            return Ok(player);
        }
        let (player, token) = self.create_player(None).await?;
        self.set_cookie(PLAYER_COOKIE, token);
        Ok(*self.caller.player.insert(player.id))
    }

    /// The name that the visitor last played under, to fill in a form.
    pub(super) async fn last_name(&self) -> Result<String> {
        let Some(player) = self.player else { return Ok(String::new()) };
        Ok(self.engine().player(player).await?.name.unwrap_or_default())
    }

    pub(crate) fn cookie(&self, name: &str) -> Option<String> {
        http::cookie(&self.headers, name)
    }

    pub(crate) fn set_cookie(&mut self, name: &'static str, value: String) {
        self.add_cookie(name, value, Duration::days(400));
    }

    pub(crate) fn clear_cookie(&mut self, name: &'static str) {
        self.add_cookie(name, String::new(), Duration::ZERO);
    }

    fn add_cookie(&mut self, name: &'static str, value: String, age: Duration) {
        let path = Some(self.app.site.base()).filter(|base| !base.is_empty()).unwrap_or("/").to_owned();
        let cookie = Cookie::build((name, value)).path(path).max_age(age).http_only(true).same_site(SameSite::Lax);
        self.new_cookies.push(cookie.secure(self.app.site.is_https(self.peer, &self.headers)).build());
    }

    /// Renews the player's cookie, which browsers keep for 400 days at most.
    pub(super) fn stay_known(&mut self) {
        if let Some(token) = self.cookie(PLAYER_COOKIE).filter(|_| self.player.is_some()) {
            self.set_cookie(PLAYER_COOKIE, token);
        }
    }

    /// Shows a message on the next page.
    pub(super) fn tell(&mut self, notice: Notice) {
        self.add_cookie(NOTICE_COOKIE, notice.encode(), Duration::minutes(1));
    }

    /// Shows a refusal on the next page, so that the visitor stays where they were. Other failures pass on.
    pub(super) fn explain<T>(&mut self, outcome: Result<T>) -> Result<Option<T>> {
        match outcome {
            Err(failure) if failure.is_refusal() => {
                self.tell(Notice::Fault(self.say(&failure.message)));
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    pub(crate) fn redirect(self, path: impl Display) -> Response {
        let response = Redirect::to(&self.url(path)).into_response();
        self.finish(response)
    }

    pub(crate) fn page(mut self, page: Page) -> Response {
        let notice = self.cookie(NOTICE_COOKIE).and_then(|text| Notice::decode(&text));
        if notice.is_some() {
            self.clear_cookie(NOTICE_COOKIE);
        }
        let response = page.render(&self.app.site, notice);
        self.finish(response)
    }

    fn finish(self, mut response: Response) -> Response {
        for cookie in self.new_cookies.iter().filter_map(|cookie| cookie.encoded().to_string().parse().ok()) {
            response.headers_mut().append(header::SET_COOKIE, cookie);
        }
        response
    }
}
