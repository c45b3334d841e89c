//! A browser's request for a page: its cookies, and the ways to answer it.

use std::fmt::Display;
use std::ops::Deref;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use cookie::Cookie;
use cookie::time::Duration;
use parlour_engine::{Bearer, ClassPupil, Engine, Standing, Stay};
use parlour_games::{Millis, PlayerId};
use parlour_messages::Message;

use super::dates::in_figures;
use super::notice::Notice;
use super::page::Page;
use super::refusals::PageRefusal;
use crate::http::{
    Agent, App, Caller, Failure, MAX_COOKIE_AGE, NOTICE_COOKIE, PLAYER_COOKIE, Peer, Result, header_text, set_cookie,
};

/// The script sends this header with a form. It is then told the outcome directly, and not by a redirect and a
/// cookie, which another tab could take.
const SCRIPT_HEADER: &str = "parlour-script";

pub(crate) struct Visit {
    caller: Caller,
    headers: HeaderMap,
    peer: Peer,
    pub(super) agent: Agent,
    /// With the query, and without the base path.
    pub(super) uri: Uri,
    new_cookies: Vec<Cookie<'static>>,
    notice: Option<Notice>,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        Ok(Self {
            caller,
            headers: parts.headers.clone(),
            peer: Peer::of(&parts.extensions),
            agent: Agent::of(parts),
            uri: parts.uri.clone(),
            new_cookies: Vec::new(),
            notice: None,
        })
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

    /// The date of a time, as the visitor writes it.
    pub(super) fn date_of(&self, time: Millis) -> String {
        self.date(&self.engine().date_of(time))
    }

    pub(super) fn date(&self, date: &str) -> String {
        in_figures(self.locale, date)
    }

    /// The path and query of the page that linked to this one, if that is one of ours. It has the base path.
    pub(super) fn came_from(&self) -> Option<Uri> {
        let referrer: Uri = header_text(&self.headers, "referer")?.parse().ok()?;
        let path = referrer.path_and_query()?;
        let is_ours = path.as_str().starts_with(&self.url("/")) && !path.as_str()[1..].starts_with(['/', '\\']);
        is_ours.then(|| path.clone().into())
    }

    /// The visitor's player, made now if this is their first game.
    pub(crate) async fn identify(&mut self) -> Result<PlayerId> {
        if let Some(player) = self.player {
            return Ok(player);
        }
        let (player, token) = self.create_player(None).await?;
        self.caller
            .become_player(Bearer { player: player.id, standing: Standing::Guest, expires_at: None }, &token);
        self.set_cookie(PLAYER_COOKIE, token);
        Ok(player.id)
    }

    /// Makes sure that all the requests that follow are one player's, and stores nothing. A page with a form needs
    /// that: a form's key belongs to a player, and a lost answer to it must not lose them what it made.
    pub(super) fn expect_return(&mut self) {
        let has_promise = self.cookie(PLAYER_COOKIE).is_some_and(|token| Engine::is_promised(&token));
        if self.player.is_none() && !has_promise && self.agent != Agent::Robot {
            self.set_cookie(PLAYER_COOKIE, Engine::promise_token());
        }
    }

    /// Goes on as another player, whom the engine has said that this one's device may play as.
    pub(super) fn act_as(&mut self, pupil: PlayerId) {
        self.caller.player = Some(pupil);
    }

    /// The class's pupil who is signed in on this device, if one is.
    pub(super) async fn pupil(&self) -> Result<Option<ClassPupil>> {
        let Some(pupil) = &self.caller.pupil else { return Ok(None) };
        Ok(self.engine().pupil(pupil.bearer.player).await?)
    }

    /// For a page that is a teacher's, or that would make the visitor one.
    pub(super) fn check_no_pupil_is_signed_in(&self) -> Result<()> {
        if self.caller.pupil.is_some() {
            Err(PageRefusal::PupilIsSignedIn.into())
        } else {
            Ok(())
        }
    }

    /// A sign-in that is to end soon also ends when the browser is closed.
    pub(super) fn keep_token(&mut self, name: &'static str, token: String, stay: Stay) {
        self.add_cookie(name, token, (stay == Stay::SignedIn).then_some(MAX_COOKIE_AGE));
    }

    /// Ends the token in the cookie `name`, if there is one.
    pub(super) async fn end_token(&mut self, name: &'static str) -> Result<()> {
        if let Some(token) = self.cookie(name) {
            self.engine().end_token(&token).await?;
            self.clear_cookie(name);
        }
        Ok(())
    }

    /// Goes on as the signed-in pupil, and gives them, if the room is a lesson of their class.
    pub(super) async fn enter_room(&mut self, code: &str) -> Result<Option<ClassPupil>> {
        let Some(pupil) = self.pupil().await? else { return Ok(None) };
        if !self.engine().is_lesson_for(code, &pupil, self.player).await {
            return Ok(None);
        }
        self.act_as(pupil.id);
        Ok(Some(pupil))
    }

    /// The name that the visitor last played under, to fill in a form.
    pub(super) async fn last_name(&self) -> Result<String> {
        let Some(player) = self.player else { return Ok(String::new()) };
        Ok(self.engine().player(player).await?.name.unwrap_or_default())
    }

    pub(crate) fn cookie(&self, name: &str) -> Option<String> {
        self.app.cookie(&self.headers, name)
    }

    pub(crate) fn set_cookie(&mut self, name: &'static str, value: String) {
        self.add_cookie(name, value, Some(MAX_COOKIE_AGE));
    }

    pub(crate) fn clear_cookie(&mut self, name: &'static str) {
        self.add_cookie(name, String::new(), Some(Duration::ZERO));
    }

    fn add_cookie(&mut self, name: &'static str, value: String, age: Option<Duration>) {
        let cookie = self.app.new_cookie(name, value, age, self.app.site.is_https(self.peer, &self.headers));
        self.new_cookies.retain(|earlier| earlier.name() != cookie.name());
        self.new_cookies.push(cookie);
    }

    /// Sets the player's cookie again, so that it does not run out while they keep coming.
    fn renew_cookie(&mut self) {
        if let Some(token) = self.cookie(PLAYER_COOKIE)
            && self
                .own
                .as_ref()
                .is_some_and(|own| *own.token == token && own.bearer.expires_at.is_none())
            && self.new_cookies.iter().all(|cookie| cookie.name() != self.app.cookie_name(PLAYER_COOKIE))
        {
            self.set_cookie(PLAYER_COOKIE, token);
        }
    }

    /// Says on the next page that something worked.
    pub(super) fn report_done(&mut self, message: &Message) {
        self.notice = Some(Notice { text: self.say(message), fault: None });
    }

    /// Says on the next page that something did not work.
    pub(super) fn report_fault(&mut self, code: &'static str, message: &Message) {
        self.notice = Some(Notice { text: self.say(message), fault: Some(code) });
    }

    pub(super) fn has_fault(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.fault.is_some())
    }

    /// Turns a refusal into a notice and `None`, so that the visitor stays where they were. Other failures pass on.
    pub(super) fn report_refusal<T>(
        &mut self,
        outcome: std::result::Result<T, impl Into<Failure>>,
    ) -> Result<Option<T>> {
        match outcome.map_err(Into::into) {
            Ok(value) => Ok(Some(value)),
            Err(failure) if failure.is_refusal() && !failure.wants_password() => {
                self.report_fault(failure.code, &failure.message);
                Ok(None)
            }
            Err(failure) => Err(failure),
        }
    }

    pub(crate) fn redirect(mut self, path: impl Display) -> Response {
        let location = self.url(path);
        if self.headers.contains_key(SCRIPT_HEADER) {
            let outcome = Json(serde_json::json!({ "location": location, "notice": self.notice }));
            return self.finish(outcome.into_response());
        }
        if let Some(notice) = self.notice.take() {
            self.add_cookie(NOTICE_COOKIE, notice.encode(), Some(Duration::minutes(1)));
        }
        self.finish(Redirect::to(&location).into_response())
    }

    pub(crate) fn page(mut self, page: Page) -> Response {
        self.renew_cookie();
        let notice = self.cookie(NOTICE_COOKIE);
        if notice.is_some() {
            self.clear_cookie(NOTICE_COOKIE);
        }
        let signed_in = self.caller.pupil.as_ref().or(self.own.as_ref()).map(|who| who.bearer.player);
        let response = page.shown_to(signed_in).render(&self.app.site, self.locale, notice.as_deref());
        self.finish(response)
    }

    fn finish(self, mut response: Response) -> Response {
        for cookie in &self.new_cookies {
            set_cookie(response.headers_mut(), cookie);
        }
        response
    }
}
