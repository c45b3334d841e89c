//! Rates and caps, counted on each node. `docs/hosting.md` has the table.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::routing::MethodRouter;
use parking_lot::Mutex;
use parlour_engine::Error;
use parlour_games::PlayerId;
use tokio::sync::Semaphore;

use super::app::App;
use super::failure::{Failure, Result};

pub(crate) const MAX_BODY_BYTES: usize = 64 << 10;
/// A list of 2 MB grows when it is encoded as a form or as JSON. The importer checks what is inside.
const MAX_UPLOAD_BYTES: usize = 8 << 20;
const MAX_UPLOADS: usize = 32;
const MAX_FEEDS: usize = 20_000;
const MAX_FEEDS_PER_PLAYER: usize = 32;
const MAX_FEEDS_PER_ADDRESS: usize = 1_000;

/// What is being spent, and by whom. Those of an address are sized for a school of 600.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Budget {
    Requests(PlayerId),
    AnonymousRequests(IpAddr),
    NewPlayers(IpAddr),
    ClassicRequests(IpAddr),
    WrongCodes(PlayerId),
    WrongCodesFrom(IpAddr),
}

/// Token buckets, each kept as the time at which it will be full again. They are our own because wrong codes
/// need a look at a bucket that spends nothing, which rate-limiting crates do not offer.
pub(crate) struct Limits {
    rate: Option<NonZeroU32>,
    buckets: Mutex<Buckets>,
    /// Sockets and long polls that are open: in all, and by the budget of whoever holds them.
    feeds: Arc<Mutex<(usize, HashMap<Budget, usize>)>>,
    uploads: Semaphore,
}

#[derive(Default)]
struct Buckets {
    full_at: HashMap<Budget, Instant>,
    sweep_at_size: usize,
}

/// A place among the open feeds, given back when it is dropped.
pub(super) struct FeedPermit(Arc<Mutex<(usize, HashMap<Budget, usize>)>>, Budget);

/// One IPv6 customer has a whole /64.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

impl Budget {
    /// How many a second, how many at once, and what is said when they are spent.
    fn terms(self, rate: f64) -> (f64, f64, &'static str) {
        match self {
            Self::Requests(_) => (rate, rate * 4.0, "You are going too fast. Wait a moment, and try again."),
            Self::AnonymousRequests(_) => {
                (1000.0, 5000.0, "Too many requests are coming from your address. Wait a moment.")
            }
            Self::NewPlayers(_) => (10.0, 2000.0, "Too many new players have come from your address. Wait a moment."),
            Self::ClassicRequests(_) => (rate * 10.0, rate * 60.0, "too many requests"),
            Self::WrongCodes(_) => (0.5, 30.0, "That is too many wrong room codes. Wait a moment."),
            Self::WrongCodesFrom(_) => {
                (2.0, 1200.0, "Too many wrong room codes have come from your address. Wait a moment.")
            }
        }
    }
}

impl Limits {
    pub(crate) fn new(rate: Option<NonZeroU32>) -> Self {
        Self { rate, buckets: Mutex::default(), feeds: Arc::default(), uploads: Semaphore::new(MAX_UPLOADS) }
    }

    pub(crate) fn spend(&self, budget: Budget) -> Result<()> {
        self.draw(budget, true)
    }

    pub(super) fn check(&self, budget: Budget) -> Result<()> {
        self.draw(budget, false)
    }

    fn draw(&self, budget: Budget, spends: bool) -> Result<()> {
        let Some(rate) = self.rate else { return Ok(()) };
        let (a_second, at_once, message) = budget.terms(rate.get().into());
        let (now, mut buckets) = (Instant::now(), self.buckets.lock());
        let full_at =
            buckets.full_at.get(&budget).map_or(now, |&time| time.max(now)) + Duration::from_secs_f64(1.0 / a_second);
        if (full_at - now).as_secs_f64() > at_once / a_second {
            return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message));
        }
        if spends {
            buckets.full_at.insert(budget, full_at);
        }
        if buckets.full_at.len() > buckets.sweep_at_size {
            buckets.full_at.retain(|_, full_at| *full_at > now);
            buckets.sweep_at_size = (buckets.full_at.len() * 2).max(1024);
        }
        Ok(())
    }

    pub(super) fn open_feed(&self, holder: Budget) -> Result<FeedPermit> {
        let most = if matches!(holder, Budget::Requests(_)) { MAX_FEEDS_PER_PLAYER } else { MAX_FEEDS_PER_ADDRESS };
        let (total, held) = &mut *self.feeds.lock();
        if *total >= MAX_FEEDS {
            return Err(Error::Busy.into());
        }
        if self.rate.is_some() && held.get(&holder).is_some_and(|&held| held >= most) {
            let message = format!("You have {most} live connections open already. Close some.");
            return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, "too_many_connections", message));
        }
        *total += 1;
        *held.entry(holder).or_default() += 1;
        Ok(FeedPermit(self.feeds.clone(), holder))
    }

    pub(super) fn open_feeds(&self) -> usize {
        self.feeds.lock().0
    }
}

impl Drop for FeedPermit {
    fn drop(&mut self) {
        let (total, held) = &mut *self.0.lock();
        *total -= 1;
        if let Some(count) = held.remove(&self.1).filter(|&count| count > 1) {
            held.insert(self.1, count - 1);
        }
    }
}

/// Lets a route take a word list, and only so many at once that their bodies fit in memory.
pub(crate) fn uploads(app: &App, route: MethodRouter<App>) -> MethodRouter<App> {
    async fn admit(State(app): State<App>, request: Request, next: Next) -> Result<Response> {
        let _permit = (!request.method().is_safe())
            .then(|| app.limits.uploads.try_acquire())
            .transpose()
            .map_err(|_| Error::Busy)?;
        Ok(next.run(request).await)
    }
    let route: MethodRouter<App> = route.layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES));
    route.layer(from_fn_with_state(app.clone(), admit))
}
