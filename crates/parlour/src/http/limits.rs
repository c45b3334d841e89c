//! Rates, counted on each node. `docs/hosting.md` has the table.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlour_engine::Standing;
use parlour_games::PlayerId;

use super::failure::{HttpRefusal, Result};
use super::places::Places;

/// Full buckets are not swept out while there are fewer buckets than this.
const MIN_BUCKETS_TO_SWEEP: usize = 1024;
const MIB: f64 = 1024.0 * 1024.0;
/// In seconds.
const DAY: f64 = 86_400.0;

/// The guests, the pupils or the teachers at one address. Each have budgets of their own, so that a stranger on the
/// school's network cannot spend the school's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Crowd(pub(super) IpAddr, pub(super) Standing);

/// What is being spent, and by whom. Those of an address are sized for a school of 600.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Budget {
    Requests(PlayerId),
    AnonymousRequests(IpAddr),
    NewPlayers(IpAddr),
    ClassicRequests(IpAddr),
    WrongCodes(PlayerId),
    WrongCodesFrom(Crowd),
    WrongCards(Crowd),
    WrongPasswords(Crowd),
    /// These three are of what is added to the database.
    Bytes(PlayerId),
    BytesInAMinute(Crowd),
    BytesInADay(Crowd),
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
            Self::WrongCards(_) => (10.0, 1200.0, HttpRefusal::AddressGuessesCards),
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
    pub(crate) places: Places,
}

/// Token buckets, each kept as the time at which it will be full again. They are our own because wrong codes
/// need a look at a bucket that spends nothing, which rate-limiting crates do not offer.
#[derive(Default)]
struct Buckets {
    full_at: HashMap<Budget, Instant>,
    sweep_at_size: usize,
}

impl Limits {
    pub(crate) fn new(rate: Option<NonZeroU32>) -> Self {
        Self { rate, buckets: Mutex::default(), places: Places::new(rate.is_some()) }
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
