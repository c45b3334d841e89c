//! Rates and caps, counted on each node. `docs/hosting.md` has the table.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlour_games::PlayerId;

use super::failure::{HttpRefusal, Result};

/// A feed is a websocket or a long poll.
const MAX_FEEDS: usize = 20_000;
const MAX_FEEDS_PER_PLAYER: usize = 32;
const MAX_FEEDS_PER_ADDRESS: usize = 1_000;
/// Full buckets are not swept out while there are fewer buckets than this.
const MIN_BUCKETS_TO_SWEEP: usize = 1024;
const MIB: f64 = 1024.0 * 1024.0;
/// In seconds.
const DAY: f64 = 86_400.0;

/// What is being spent, and by whom. Those of an address are sized for a school of 600.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Budget {
    Requests(PlayerId),
    AnonymousRequests(IpAddr),
    NewPlayers(IpAddr),
    ClassicRequests(IpAddr),
    WrongCodes(PlayerId),
    WrongCodesFrom(IpAddr),
    WrongPasswords(IpAddr),
    /// These three are of what is added to the database.
    Bytes(PlayerId),
    BytesInAMinute(IpAddr),
    BytesInADay(IpAddr),
}

struct Allowance {
    per_second: f64,
    at_once: f64,
    when_spent: HttpRefusal,
}

impl Budget {
    /// `rate` is the operator's `--rate-limit`.
    fn allowance(self, rate: f64) -> Allowance {
        let (per_second, at_once, when_spent) = match self {
            Self::Requests(_) => (rate, rate * 4.0, HttpRefusal::PlayerTooFast),
            Self::AnonymousRequests(_) => (1000.0, 5000.0, HttpRefusal::AddressTooFast),
            Self::NewPlayers(_) => (10.0, 2000.0, HttpRefusal::TooManyNewPlayers),
            Self::ClassicRequests(_) => (rate * 10.0, rate * 60.0, HttpRefusal::ClassicTooFast),
            Self::WrongCodes(_) => (0.5, 30.0, HttpRefusal::PlayerGuessesCodes),
            Self::WrongCodesFrom(_) => (2.0, 1200.0, HttpRefusal::AddressGuessesCodes),
            Self::WrongPasswords(_) => (0.1, 60.0, HttpRefusal::AddressGuessesPasswords),
            Self::Bytes(_) => (200.0 * MIB / DAY, 24.0 * MIB, HttpRefusal::StoredTooMuch),
            Self::BytesInAMinute(_) => (20.0 * MIB / 60.0, 40.0 * MIB, HttpRefusal::StoredTooMuch),
            Self::BytesInADay(_) => (400.0 * MIB / DAY, 400.0 * MIB, HttpRefusal::StoredTooMuch),
        };
        Allowance { per_second, at_once, when_spent }
    }
}

/// The address that a limit counts against. One IPv6 customer has a whole /64.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

pub(crate) struct Limits {
    /// `None` lifts every limit on a player or an address.
    rate: Option<NonZeroU32>,
    buckets: Mutex<Buckets>,
    feeds: Arc<Mutex<OpenFeeds>>,
}

/// Token buckets, each kept as the time at which it will be full again. They are our own because wrong codes
/// need a look at a bucket that spends nothing, which rate-limiting crates do not offer.
#[derive(Default)]
struct Buckets {
    full_at: HashMap<Budget, Instant>,
    sweep_at_size: usize,
}

#[derive(Default)]
struct OpenFeeds {
    total: usize,
    by_holder: HashMap<Budget, usize>,
}

/// A place among the open feeds, given back when it is dropped.
pub(super) struct FeedPermit {
    feeds: Arc<Mutex<OpenFeeds>>,
    holder: Budget,
}

impl Limits {
    pub(crate) fn new(rate: Option<NonZeroU32>) -> Self {
        Self { rate, buckets: Mutex::default(), feeds: Arc::default() }
    }

    pub(crate) fn spend(&self, budget: Budget) -> Result<()> {
        let Some(rate) = self.rate else { return Ok(()) };
        let now = Instant::now();
        let mut buckets = self.buckets.lock();
        let full_at = buckets.after_spending(budget, rate, now)?;
        buckets.full_at.insert(budget, full_at);
        buckets.sweep(now);
        Ok(())
    }

    /// Fails as [`Self::spend`] would, but spends nothing.
    pub(super) fn check(&self, budget: Budget) -> Result<()> {
        let Some(rate) = self.rate else { return Ok(()) };
        self.buckets.lock().after_spending(budget, rate, Instant::now())?;
        Ok(())
    }

    /// For a cost that is known only afterwards. It is taken even if the bucket holds less.
    pub(super) fn overdraw(&self, budget: Budget, amount: u64) {
        let Some(rate) = self.rate else { return };
        let now = Instant::now();
        let to_refill = Duration::from_secs_f64(amount as f64 / budget.allowance(rate.get().into()).per_second);
        let mut buckets = self.buckets.lock();
        let full_at = buckets.full_at(budget, now) + to_refill;
        buckets.full_at.insert(budget, full_at);
        buckets.sweep(now);
    }

    /// 1 for a full bucket, and 0 or less for an empty one.
    pub(super) fn share_left(&self, budget: Budget) -> f64 {
        let Some(rate) = self.rate else { return 1.0 };
        let now = Instant::now();
        let Allowance { per_second, at_once, .. } = budget.allowance(rate.get().into());
        1.0 - (self.buckets.lock().full_at(budget, now) - now).as_secs_f64() * per_second / at_once
    }

    pub(super) fn open_feed(&self, holder: Budget) -> Result<FeedPermit> {
        let limit = match holder {
            Budget::Requests(_) => MAX_FEEDS_PER_PLAYER,
            _ => MAX_FEEDS_PER_ADDRESS,
        };
        let mut feeds = self.feeds.lock();
        if feeds.total >= MAX_FEEDS {
            return Err(HttpRefusal::Busy.into());
        }
        let held = feeds.by_holder.entry(holder).or_default();
        if self.rate.is_some() && *held >= limit {
            return Err(HttpRefusal::TooManyConnections { limit }.into());
        }
        *held += 1;
        feeds.total += 1;
        Ok(FeedPermit { feeds: self.feeds.clone(), holder })
    }

    pub(crate) fn open_feeds(&self) -> usize {
        self.feeds.lock().total
    }
}

impl Buckets {
    fn full_at(&self, budget: Budget, now: Instant) -> Instant {
        self.full_at.get(&budget).map_or(now, |&time| time.max(now))
    }

    /// When the bucket would be full again after one more token is taken. It fails if there is none to take.
    fn after_spending(&self, budget: Budget, rate: NonZeroU32, now: Instant) -> Result<Instant> {
        let Allowance { per_second, at_once, when_spent } = budget.allowance(rate.get().into());
        let full_at = self.full_at(budget, now) + Duration::from_secs_f64(1.0 / per_second);
        if (full_at - now).as_secs_f64() > at_once / per_second {
            return Err(when_spent.into());
        }
        Ok(full_at)
    }

    /// Forgets full buckets whenever their number has doubled.
    fn sweep(&mut self, now: Instant) {
        if self.full_at.len() > self.sweep_at_size {
            self.full_at.retain(|_, full_at| *full_at > now);
            self.sweep_at_size = (self.full_at.len() * 2).max(MIN_BUCKETS_TO_SWEEP);
        }
    }
}

impl Drop for FeedPermit {
    fn drop(&mut self) {
        let mut feeds = self.feeds.lock();
        feeds.total -= 1;
        let held = feeds.by_holder.remove(&self.holder).unwrap_or_default();
        if held > 1 {
            feeds.by_holder.insert(self.holder, held - 1);
        }
    }
}
