//! Who answers for what one request stores: the budgets of its player and address, and the operator's password.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use axum::http::HeaderMap;
use parlour_engine::{Addition, Error, Quota};
use parlour_games::PlayerId;
use sha2::{Digest, Sha256};

use super::app::App;
use super::cookies::PASSWORD_COOKIE;
use super::failure::Result;
use super::limits::{Budget, subscriber};
use super::site::Peer;

pub(crate) const PASSWORD_HEADER: &str = "parlour-password";
/// New things are refused while less than this share of a budget is left, so that games in progress can go on.
const RESERVE_FOR_STEPS: f64 = 0.125;

pub(crate) struct Account {
    app: App,
    pub(super) address: IpAddr,
    /// Once the caller has been identified.
    pub(super) player: OnceLock<PlayerId>,
    /// What the request offers as its proof of the password.
    proof: Option<String>,
}

impl App {
    /// What a cookie holds in place of the password.
    pub(crate) fn proof_of(&self, password: &[u8]) -> String {
        let hash = Sha256::new().chain_update(self.engine.identity()).chain_update(password).finalize();
        hash.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl Account {
    pub(crate) fn new(app: &App, peer: Peer, headers: &HeaderMap) -> Arc<Self> {
        let proof = app.password.as_ref().and_then(|_| match headers.get(PASSWORD_HEADER) {
            Some(password) => Some(app.proof_of(password.as_bytes())),
            None => app.cookie(headers, PASSWORD_COOKIE),
        });
        let address = subscriber(app.site.address(peer, headers));
        Arc::new(Self { app: app.clone(), address, player: OnceLock::new(), proof })
    }

    pub(crate) fn may_publish(&self) -> bool {
        self.is_right(self.proof.as_deref()).unwrap_or(false)
    }

    /// Whether it proves the password, if there is one. An address that has guessed too often is not told.
    pub(crate) fn is_right(&self, proof: Option<&str>) -> Result<bool> {
        let Some(password) = &self.app.password else { return Ok(true) };
        let Some(proof) = proof else { return Ok(false) };
        self.app.limits.check(Budget::WrongPasswords(self.address))?;
        // Hashed again, so that the time of the comparison tells nothing.
        let is_right = Sha256::digest(proof) == Sha256::digest(self.app.proof_of(password.as_bytes()));
        if !is_right {
            self.app.limits.spend(Budget::WrongPasswords(self.address)).ok();
        }
        Ok(is_right)
    }

    fn budgets(&self) -> impl Iterator<Item = Budget> {
        let of_address = [Budget::BytesInAMinute(self.address), Budget::BytesInADay(self.address)];
        self.player.get().copied().map(Budget::Bytes).into_iter().chain(of_address)
    }
}

impl Quota for Account {
    fn admit(&self, addition: Addition) -> parlour_engine::Result<()> {
        if addition == Addition::Published && !self.may_publish() {
            return Err(Error::PasswordRequired);
        }
        let reserve = if addition == Addition::Step { 0.0 } else { RESERVE_FOR_STEPS };
        if self.budgets().any(|budget| self.app.limits.share_left(budget) <= reserve) {
            return Err(Error::OverBudget);
        }
        Ok(())
    }

    fn charge(&self, bytes: u64) {
        if bytes > 0 {
            self.budgets().for_each(|budget| self.app.limits.overdraw(budget, bytes));
        }
    }
}
