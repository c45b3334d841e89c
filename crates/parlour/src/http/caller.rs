//! Who is calling, and their way into rooms.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use cookie::Cookie;
use parlour_engine::{Player, Watcher};
use parlour_games::{Command, PlayerId, Snapshot};

use super::app::App;
use super::failure::{Failure, Result};
use super::limits::{Budget, subscriber};
use super::site::Peer;

pub(crate) const PLAYER_COOKIE: &str = "parlour";

/// Extracting it spends one request of the caller's rate.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) app: App,
    pub(crate) player: Option<PlayerId>,
    pub(crate) address: IpAddr,
}

pub(crate) fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines
        .flat_map(Cookie::split_parse_encoded)
        .flatten()
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().to_owned())
}

pub(super) fn query_token(uri: &Uri) -> Option<&str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix("token="))
}

fn unauthorized(message: &str) -> Failure {
    Failure::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
}

impl FromRequestParts<App> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let mut caller = Self::anonymous(parts, app);
        // Other schemes belong to a proxy that asks for a password.
        let authorization =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer =
            authorization.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim());
        let presented = bearer
            .or_else(|| query_token(&parts.uri).filter(|_| parts.headers.contains_key(header::SEC_WEBSOCKET_KEY)));
        if let Some(token) = presented.map(str::to_owned).or_else(|| cookie(&parts.headers, PLAYER_COOKIE)) {
            caller.player = app.engine.authenticate(&token).await?;
        }
        app.limits.spend(caller.budget())?;
        if presented.is_some() && caller.player.is_none() {
            return Err(unauthorized("This server does not know that token. Get a new one from POST /api/v1/players."));
        }
        Ok(caller)
    }
}

impl Caller {
    /// The caller, without a look at their token or cookie.
    pub(crate) fn anonymous(parts: &Parts, app: &App) -> Self {
        let peer = parts.extensions.get::<Peer>().copied().unwrap_or(Peer([0, 0, 0, 0].into()));
        Self { app: app.clone(), player: None, address: subscriber(app.site.address(peer, &parts.headers)) }
    }

    pub(super) fn budget(&self) -> Budget {
        self.player.map_or(Budget::AnonymousRequests(self.address), Budget::Requests)
    }

    pub(crate) fn known(&self) -> Result<PlayerId> {
        self.player
            .ok_or_else(|| unauthorized("Send Authorization: Bearer TOKEN, with a token from POST /api/v1/players."))
    }

    pub(crate) async fn create_player(&self, name: Option<&str>) -> Result<(Player, String)> {
        self.app.limits.spend(Budget::NewPlayers(self.address))?;
        Ok(self.app.engine.create_player(name).await?)
    }

    pub(crate) async fn snapshot(&self, code: &str) -> Result<Snapshot> {
        self.stop_guessing(self.app.engine.snapshot(self.player, code).await)
    }

    pub(crate) async fn submit(&self, code: &str, command: Command) -> Result<Snapshot> {
        let player = self.known()?;
        if matches!(command, Command::Join { .. }) && self.may_guess().is_err() {
            self.snapshot(code).await?;
        }
        self.stop_guessing(self.app.engine.submit(player, code, command).await)
    }

    pub(super) async fn watch(&self, code: &str) -> Result<Watcher> {
        self.snapshot(code).await?;
        Ok(self.app.engine.watch(self.player, code).await?)
    }

    fn wrong_code_budgets(&self) -> impl Iterator<Item = Budget> {
        self.player.map(Budget::WrongCodes).into_iter().chain([Budget::WrongCodesFrom(self.address)])
    }

    fn may_guess(&self) -> Result<()> {
        self.wrong_code_budgets().try_for_each(|budget| self.app.limits.check(budget))
    }

    /// Once the budget for wrong codes is spent, a right guess gets the same answer as a wrong one.
    /// Those who are in the room already are never held up.
    fn stop_guessing(&self, outcome: parlour_engine::Result<Snapshot>) -> Result<Snapshot> {
        match &outcome {
            Ok(snapshot) if snapshot.you.seat.is_none() && !snapshot.you.host => self.may_guess()?,
            Err(error) if error.code() == Some("unknown_room") => {
                self.wrong_code_budgets().try_for_each(|budget| self.app.limits.spend(budget))?
            }
            Err(error) if matches!(error.code(), Some("not_seated" | "not_host" | "wrong_key")) => self.may_guess()?,
            _ => {}
        }
        Ok(outcome?)
    }
}
