//! Who is calling, and their way into rooms, which limits how many codes they can guess.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlour_engine::{Action, Actor, Engine, Error, Player, Resource};
use parlour_games::{PlayerId, Request, Snapshot};
use parlour_messages::{Locale, Message};

use super::account::Account;
use super::app::App;
use super::cookies::PLAYER_COOKIE;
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
    pub(crate) account: Arc<Account>,
    /// The one by which the player was known.
    pub(super) token: Option<Arc<str>>,
    /// Names a request that came with an idempotency key.
    pub(super) request: Option<Arc<str>>,
    /// Whether they are to see a room as a big screen shows it.
    pub(crate) is_wall: bool,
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
            if caller.player.is_none() && Engine::is_promised(&token) && Agent::of(parts) != Agent::Robot {
                // If that is refused, the visitor can still read, and is told why once they need a player.
                Box::pin(caller.redeem(&token)).await.ok();
            }
        }
        app.limits.spend(caller.budget())?;
        // A stale cookie is no error: its browser simply becomes a new player.
        if caller.player.is_none() && !takes_cookie {
            return Err(HttpRefusal::UnknownToken.into());
        }
        Ok(caller)
    }
}

impl Caller {
    /// The caller, without a look at their token or cookie.
    pub(crate) fn anonymous(parts: &Parts, app: &App) -> Self {
        let account = Account::new(app, Peer::of(&parts.extensions), &parts.headers);
        let locale = parts.extensions.get().copied().unwrap_or_default();
        Self {
            app: app.clone(),
            player: None,
            address: account.address,
            token: None,
            request: None,
            is_wall: false,
            account,
            locale,
        }
    }

    async fn use_token(&mut self, token: &str) -> Result<()> {
        if let Some(player) = self.engine().authenticate(token).await? {
            self.become_player(player, token);
        }
        Ok(())
    }

    async fn redeem(&mut self, token: &str) -> Result<()> {
        self.app.limits.spend(Budget::NewPlayers(self.address))?;
        if let Some(player) = self.engine().redeem_token(&self.actor(), token).await? {
            self.become_player(player, token);
        }
        Ok(())
    }

    pub(crate) fn become_player(&mut self, player: PlayerId, token: &str) {
        self.player = Some(player);
        self.token = Some(token.into());
        self.account.player.set(player).ok();
    }

    /// The caller, for the engine.
    pub(crate) fn actor(&self) -> Actor {
        let mut actor = Actor::new(self.player).with_quota(self.account.clone());
        if let Some(name) = &self.request {
            actor = actor.in_request(name.clone());
        }
        if self.is_wall { actor.on_wall() } else { actor }
    }

    /// The same, for a route that needs a player.
    pub(crate) fn known_actor(&self) -> Result<Actor> {
        self.require_player()?;
        Ok(self.actor())
    }

    /// For a page that shows a control only to those who can use it.
    pub(crate) async fn may(&self, action: Action, resource: Resource<'_>) -> Result<bool> {
        match self.engine().authorize(&self.actor(), action, resource).await {
            Ok(_) => Ok(true),
            Err(Error::Refused(_)) => Ok(false),
            Err(error) => Err(error.into()),
        }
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

    pub(super) fn budget(&self) -> Budget {
        self.player.map_or(Budget::AnonymousRequests(self.address), Budget::Requests)
    }

    pub(crate) fn require_player(&self) -> Result<PlayerId> {
        Ok(self.player.ok_or(HttpRefusal::NoToken)?)
    }

    pub(crate) async fn create_player(&self, name: Option<&str>) -> Result<(Player, String)> {
        self.app.limits.spend(Budget::NewPlayers(self.address))?;
        Ok(self.engine().create_player(&self.actor(), name).await?)
    }
}

/// Every call that names a room's code goes through [`Caller::in_room`].
impl Caller {
    pub(crate) async fn snapshot(&self, code: &str) -> Result<Snapshot> {
        self.in_room(code, self.engine().snapshot(&self.actor(), code)).await
    }

    pub(crate) async fn submit(&self, code: &str, request: Request) -> Result<Snapshot> {
        let request = Request { locale: self.locale, ..request };
        self.in_room(code, self.engine().request(&self.known_actor()?, code, request)).await
    }

    /// Makes `call`, and counts a wrong code against the caller. Once their budget for wrong codes is spent, a right
    /// guess gets the same answer as a wrong one. Those who are in the room already are never held up.
    pub(crate) async fn in_room<T>(
        &self,
        code: &str,
        call: impl Future<Output = parlour_engine::Result<T>>,
    ) -> Result<T> {
        if let Err(too_many) = self.may_guess()
            && !Box::pin(self.is_inside(code)).await
        {
            return Err(too_many);
        }
        let outcome = call.await.map_err(Failure::from);
        if outcome.as_ref().is_err_and(Failure::is_unknown_room) {
            self.count_wrong_code();
        }
        outcome
    }

    async fn is_inside(&self, code: &str) -> bool {
        self.engine().snapshot(&self.actor(), code).await.is_ok_and(|room| room.you.is_inside())
    }

    pub(crate) fn count_wrong_code(&self) {
        for budget in self.wrong_code_budgets() {
            self.app.limits.spend(budget).ok();
        }
    }

    fn may_guess(&self) -> Result<()> {
        self.wrong_code_budgets().try_for_each(|budget| self.app.limits.check(budget))
    }

    fn wrong_code_budgets(&self) -> impl Iterator<Item = Budget> {
        let own = self.player.map(Budget::WrongCodes);
        own.into_iter().chain([Budget::WrongCodesFrom(self.address)])
    }
}
