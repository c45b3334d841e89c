//! Who is calling, and their way into rooms, which limits how many codes they can guess.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlour_engine::{Engine, Player};
use parlour_games::{PlayerId, Request, Snapshot};
use parlour_messages::{Locale, Message};

use super::app::App;
use super::failure::{Failure, HttpRefusal, Result};
use super::headers::{PLAYER_COOKIE, bearer_token, cookie, locale, socket_token};
use super::limits::{Budget, subscriber};
use super::site::Peer;

/// Extracting it spends one request of the caller's rate.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) app: App,
    pub(crate) player: Option<PlayerId>,
    pub(crate) address: IpAddr,
    pub(crate) locale: Locale,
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
        let token = api_token.map(str::to_owned).or_else(|| cookie(&parts.headers, PLAYER_COOKIE));
        if let Some(token) = token {
            caller.player = app.engine.authenticate(&token).await?;
        }
        app.limits.spend(caller.budget())?;
        // A stale cookie is no error: its browser simply becomes a new player.
        if api_token.is_some() && caller.player.is_none() {
            return Err(HttpRefusal::UnknownToken.into());
        }
        Ok(caller)
    }
}

impl Caller {
    /// The caller, without a look at their token or cookie.
    pub(crate) fn anonymous(parts: &Parts, app: &App) -> Self {
        let peer = parts.extensions.get().copied().unwrap_or(Peer([0, 0, 0, 0].into()));
        Self {
            app: app.clone(),
            player: None,
            address: subscriber(app.site.address(peer, &parts.headers)),
            locale: locale(&parts.headers),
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
        Ok(self.engine().create_player(name).await?)
    }
}

/// Every call that names a room's code goes through [`Caller::in_room`].
impl Caller {
    pub(crate) async fn snapshot(&self, code: &str) -> Result<Snapshot> {
        self.in_room(code, self.engine().snapshot(self.player, code)).await
    }

    pub(crate) async fn submit(&self, code: &str, request: Request) -> Result<Snapshot> {
        self.in_room(code, self.engine().request(self.require_player()?, code, request)).await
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
        self.engine().snapshot(self.player, code).await.is_ok_and(|room| room.you.is_inside())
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
