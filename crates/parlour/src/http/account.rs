//! Who answers for what one request stores: the budgets of its player and address, and the operator's policy.

use std::net::IpAddr;

use axum::http::HeaderMap;
use parlour_engine::{Addition, Bearer, Error, Quota, Standing, hash};
use parlour_games::PlayerId;

use super::app::App;
use super::cookies::PASSWORD_COOKIE;
use super::failure::Result;
use super::limits::{Budget, Crowd, subscriber};
use super::site::Peer;

pub(crate) const PASSWORD_HEADER: &str = "parlour-password";
/// New things are refused while less than this share of a budget is left, so that games in progress can go on.
const RESERVE_FOR_STEPS: f64 = 0.125;

#[derive(Clone)]
pub(crate) struct Account {
    app: App,
    pub(super) address: IpAddr,
    pub(super) player: Option<PlayerId>,
    pub(super) standing: Standing,
    is_invited: bool,
    /// What the request offers as its proof of the password.
    proof: Option<String>,
}

impl App {
    /// What a cookie holds in place of the password.
    pub(crate) fn proof_of(&self, password: &[u8]) -> String {
        hash(&[self.engine.node.identity().as_bytes(), password].concat())
    }
}

impl Account {
    pub(crate) fn new(app: &App, peer: Peer, headers: &HeaderMap) -> Self {
        let proof = app.policy.password.as_ref().and_then(|_| match headers.get(PASSWORD_HEADER) {
            Some(password) => Some(app.proof_of(password.as_bytes())),
            None => app.cookie(headers, PASSWORD_COOKIE),
        });
        let address = subscriber(app.site.address(peer, headers));
        Self { app: app.clone(), address, player: None, standing: Standing::Guest, is_invited: false, proof }
    }

    pub(crate) fn belong_to(&mut self, bearer: Bearer) {
        self.player = Some(bearer.player);
        self.standing = bearer.standing;
        self.is_invited = bearer.is_invited;
    }

    /// The people who share the limits of an address with the caller.
    pub(super) fn crowd(&self) -> Crowd {
        Crowd(self.address, self.standing)
    }

    /// The budget of the caller's requests.
    pub(super) fn rate(&self) -> Budget {
        self.player.map_or(Budget::AnonymousRequests(self.address), Budget::Requests)
    }

    /// Whether the operator's policy lets the caller make such a thing.
    pub(crate) fn check_may_make(&self, addition: Addition) -> parlour_engine::Result<()> {
        let policy = &self.app.policy;
        let knows_password = || self.is_right(self.proof.as_deref()).unwrap_or(false);
        match addition {
            _ if self.is_invited => Ok(()),
            Addition::File if policy.is_on_internet => Err(Error::InvitationRequired),
            Addition::Room | Addition::Published | Addition::File if !knows_password() => Err(Error::PasswordRequired),
            Addition::Published | Addition::File if policy.needs_invitation && policy.password.is_none() => {
                Err(Error::InvitationRequired)
            }
            _ => Ok(()),
        }
    }

    /// Whether it proves the password, if there is one. An address that has guessed too often is not told.
    pub(crate) fn is_right(&self, proof: Option<&str>) -> Result<bool> {
        let Some(password) = &self.app.policy.password else { return Ok(true) };
        let Some(proof) = proof else { return Ok(false) };
        self.app.limits.check(Budget::WrongPasswords(self.crowd()))?;
        // Hashed again, so that the time of the comparison tells nothing.
        let is_right = hash(proof) == hash(&self.app.proof_of(password.as_bytes()));
        if !is_right {
            self.app.limits.spend(Budget::WrongPasswords(self.crowd())).ok();
        }
        Ok(is_right)
    }

    fn shared_budgets(&self) -> [Budget; 2] {
        [Budget::BytesInAMinute(self.crowd()), Budget::BytesInADay(self.crowd())]
    }
}

impl Quota for Account {
    fn admit(&self, addition: Addition) -> parlour_engine::Result<()> {
        self.check_may_make(addition)?;
        let limits = &self.app.limits;
        let own_left = self.player.map_or(1.0, |player| limits.share_left(Budget::Bytes(player)));
        // The more of their own budget somebody has spent, the more of the shared ones they must leave to others.
        let (reserve, for_others) = if addition == Addition::Step {
            (0.0, 0.0)
        } else {
            (RESERVE_FOR_STEPS, (1.0 - own_left) / 2.0)
        };
        let is_low = |budget| limits.share_left(budget) <= reserve + for_others;
        if own_left <= reserve || self.shared_budgets().into_iter().any(is_low) {
            return Err(Error::OverBudget);
        }
        Ok(())
    }

    fn charge(&self, bytes: u64) {
        if bytes > 0 {
            let budgets = self.player.map(Budget::Bytes).into_iter().chain(self.shared_budgets());
            budgets.for_each(|budget| self.app.limits.overdraw(budget, bytes));
        }
    }
}
