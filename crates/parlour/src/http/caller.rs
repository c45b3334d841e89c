//! Who is calling.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;
use parlour_engine::{Action, Actor, Bearer, Engine, Player, Players, Resource, Standing};
use parlour_games::PlayerId;
use parlour_messages::{Locale, Message};

use parlour_words::WordList;

use super::account::Account;
use super::app::App;
use super::cookies::{PLAYER_COOKIE, PUPIL_COOKIE};
use super::failure::{Failure, HttpRefusal, Result};
use super::guard::Interface;
use super::headers::{bearer_token, socket_token};
use super::limits::Budget;
use super::robots::Agent;
use super::site::Peer;

/// Extracting it spends one request of the caller's rate.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) app: App,
    pub(crate) player: Option<PlayerId>,
    pub(crate) address: IpAddr,
    pub(crate) locale: Locale,
    pub(crate) account: Account,
    /// How the player was known.
    pub(crate) own: Option<SignedIn>,
    /// The class's pupil who is signed in on the browser.
    pub(crate) pupil: Option<SignedIn>,
    /// Names a request that came with an idempotency key.
    pub(super) request: Option<Arc<str>>,
    /// Whether they are to see a room as a big screen shows it.
    pub(crate) is_wall: bool,
    reads_json: bool,
}

#[derive(Clone)]
pub(crate) struct SignedIn {
    pub(crate) bearer: Bearer,
    pub(crate) token: Arc<str>,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        // A layer may have done this already, and the rate is to be spent once.
        if let Some(caller) = parts.extensions.remove() {
            return Ok(caller);
        }
        let mut caller = Self::anonymous(parts, app);
        let api_token = bearer_token(&parts.headers).or_else(|| socket_token(&parts.headers, &parts.uri));
        if let Some(token) = api_token {
            caller.use_token(token).await?;
        }
        // On a page, the header may be that of a proxy which has signed its visitor in.
        let is_page = parts.extensions.get() == Some(&Interface::Pages);
        let takes_cookie = caller.player.is_none() && (api_token.is_none() || is_page);
        if takes_cookie && let Some(token) = app.cookie(&parts.headers, PLAYER_COOKIE) {
            caller.use_token(&token).await?;
            if caller.player.is_none() && Players::is_promised(&token) && Agent::of(parts) != Agent::Robot {
                // If that is refused, the visitor can still read, and is told why once they need a player.
                Box::pin(caller.redeem(&token)).await.ok();
            }
        }
        if takes_cookie && let Some(token) = app.cookie(&parts.headers, PUPIL_COOKIE) {
            Box::pin(caller.use_pupils_token(&token)).await?;
        }
        app.limits.spend(caller.account.rate())?;
        // A stale cookie is no error: its browser simply becomes a new player.
        if caller.player.is_none() && !takes_cookie {
            return Err(HttpRefusal::UnknownToken.into());
        }
        Ok(caller)
    }
}

/// A layer for routes that show or play a list's words.
pub(crate) async fn closed_during_tests(request: Request, next: Next) -> Result<Response> {
    let (caller, request) = Caller::of(request).await?;
    caller.check_may_read_words().await?;
    Ok(next.run(request).await)
}

impl Caller {
    /// For a layer. The request goes on with its caller, whose rate is then not spent again.
    pub(super) async fn of(request: Request) -> Result<(Self, Request)> {
        let (mut parts, body) = request.into_parts();
        let app: App = parts.extensions.get().cloned().ok_or(HttpRefusal::Busy)?;
        let caller = Self::from_request_parts(&mut parts, &app).await?;
        parts.extensions.insert(caller.clone());
        Ok((caller, Request::from_parts(parts, body)))
    }

    /// The caller, without a look at their token or cookie.
    pub(crate) fn anonymous(parts: &Parts, app: &App) -> Self {
        let account = Account::new(app, Peer::of(&parts.extensions), &parts.headers);
        let locale = parts.extensions.get().copied().unwrap_or_default();
        Self {
            app: app.clone(),
            player: None,
            address: account.address,
            own: None,
            pupil: None,
            request: None,
            is_wall: false,
            reads_json: parts.extensions.get() != Some(&Interface::Pages),
            account,
            locale,
        }
    }

    async fn use_token(&mut self, token: &str) -> Result<()> {
        if let Some(bearer) = self.engine().players.authenticate(token).await? {
            self.become_player(bearer, token);
        }
        Ok(())
    }

    /// On a teacher's browser the pupil takes her place, so that none of her pages opens for them.
    async fn use_pupils_token(&mut self, token: &str) -> Result<()> {
        let bearer = self.engine().players.authenticate(token).await?;
        let Some(bearer) = bearer.filter(|bearer| bearer.standing == Standing::Pupil) else { return Ok(()) };
        if self.is_teacher() {
            self.become_player(bearer, token);
        }
        self.account.belong_to(bearer);
        self.pupil = Some(SignedIn { bearer, token: token.into() });
        Ok(())
    }

    pub(crate) fn is_teacher(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.bearer.standing == Standing::Teacher)
    }

    /// For a connection that outlasts the request that opened it.
    pub(super) async fn check_still_signed_in(&self) -> Result<()> {
        for SignedIn { bearer, token } in self.own.iter().chain(&self.pupil) {
            if self
                .engine()
                .players
                .authenticate(token)
                .await?
                .is_none_or(|now| now.player != bearer.player)
            {
                return Err(HttpRefusal::UnknownToken.into());
            }
        }
        Ok(())
    }

    async fn redeem(&mut self, token: &str) -> Result<()> {
        self.app.limits.spend(Budget::NewPlayers(self.address))?;
        if let Some(bearer) = self.engine().players.redeem_token(&self.actor(), token).await? {
            self.become_player(bearer, token);
        }
        Ok(())
    }

    pub(crate) fn become_player(&mut self, bearer: Bearer, token: &str) {
        self.player = Some(bearer.player);
        self.own = Some(SignedIn { bearer, token: token.into() });
        self.account.belong_to(bearer);
    }

    /// The token by which the player was known.
    pub(crate) fn require_token(&self) -> Result<&str> {
        Ok(&self.own.as_ref().ok_or(HttpRefusal::NoToken)?.token)
    }

    /// The class's pupil who has the browser or the token.
    pub(super) fn pupil_who_looks(&self) -> Option<PlayerId> {
        let mut signed_in = self.pupil.iter().chain(&self.own).map(|who| who.bearer);
        signed_in.find(|bearer| bearer.standing == Standing::Pupil).map(|bearer| bearer.player)
    }

    /// The caller, for the engine.
    pub(crate) fn actor(&self) -> Actor {
        let mut actor = Actor::new(self.player)
            .with_pupil(self.pupil_who_looks())
            .reading_json(self.reads_json)
            .with_quota(Arc::new(self.account.clone()));
        if let Some(name) = &self.request {
            actor = actor.in_request(name.clone());
        }
        if self.is_wall { actor.on_wall() } else { actor }
    }

    /// Refuses a pupil who has a test in hand.
    pub(crate) async fn check_may_read_words(&self) -> Result<()> {
        Ok(self.engine().coursework.check_may_read_words(&self.actor()).await?)
    }

    /// For an answer that spells the list's words out.
    pub(crate) async fn note_shown(&self, list: &WordList) {
        let words = Vec::from_iter(list.entries().iter().map(|entry| (list.language(), entry.word.as_str())));
        self.engine().players.note_shown(&self.actor(), &words).await;
    }

    /// [`Self::actor`], for a route that needs a player.
    pub(crate) fn known_actor(&self) -> Result<Actor> {
        self.require_player()?;
        Ok(self.actor())
    }

    /// For a page that shows a control only to those who can use it.
    pub(crate) async fn may(&self, action: Action, resource: Resource<'_>) -> Result<bool> {
        Ok(self.engine().access.may(&self.actor(), action, resource).await?)
    }

    pub(crate) fn engine(&self) -> &Engine {
        &self.app.engine
    }

    /// The link to one of the server's own paths.
    pub(crate) fn url(&self, path: impl std::fmt::Display) -> String {
        self.app.site.url(path)
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.locale.say(message)
    }

    pub(crate) fn require_player(&self) -> Result<PlayerId> {
        Ok(self.player.ok_or(HttpRefusal::NoToken)?)
    }

    pub(crate) async fn create_player(&self, name: Option<&str>) -> Result<(Player, String)> {
        self.app.limits.spend(Budget::NewPlayers(self.address))?;
        Ok(self.engine().players.create_player(&self.actor(), name).await?)
    }
}
