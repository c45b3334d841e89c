//! How many feeds and uploads may be open at once. A feed is a websocket or a long poll.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_engine::Standing;

use super::account::Account;
use super::failure::{HttpRefusal, Result};
use super::limits::Budget;

/// What is being counted. A caller is known by the budget of their requests.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Count {
    Feeds,
    FeedsOf(Standing),
    FeedsOfCaller(Budget),
    /// Together these are as many bodies as fit in memory.
    UploadsOf(Standing),
    UploadsOfCaller(Budget),
}

impl Count {
    fn limit(self) -> usize {
        match self {
            Self::Feeds => 20_000,
            Self::FeedsOf(_) => 15_000,
            Self::FeedsOfCaller(Budget::Requests(_)) => 32,
            Self::FeedsOfCaller(_) => 1_000,
            Self::UploadsOf(Standing::Guest) => 16,
            Self::UploadsOf(Standing::Pupil) => 4,
            Self::UploadsOf(Standing::Teacher) => 12,
            Self::UploadsOfCaller(_) => 4,
        }
    }

    fn is_of_caller(self) -> bool {
        matches!(self, Self::FeedsOfCaller(_) | Self::UploadsOfCaller(_))
    }

    fn refusal(self) -> HttpRefusal {
        match self {
            Self::FeedsOfCaller(_) => HttpRefusal::TooManyConnections { limit: self.limit() },
            _ => HttpRefusal::Busy,
        }
    }
}

type Counts = Arc<Mutex<HashMap<Count, usize>>>;

pub(crate) struct Places {
    counts: Counts,
    limits_each_caller: bool,
}

/// A place is given back when it is dropped.
pub(super) struct Place {
    counts: Counts,
    counted_in: Vec<Count>,
}

impl Places {
    pub(super) fn new(limits_each_caller: bool) -> Self {
        Self { counts: Counts::default(), limits_each_caller }
    }

    pub(super) fn for_feed(&self, account: &Account) -> Result<Place> {
        self.take(vec![Count::Feeds, Count::FeedsOf(account.standing), Count::FeedsOfCaller(account.rate())])
    }

    pub(super) fn for_upload(&self, account: &Account) -> Result<Place> {
        self.take(vec![Count::UploadsOf(account.standing), Count::UploadsOfCaller(account.rate())])
    }

    fn take(&self, mut counted_in: Vec<Count>) -> Result<Place> {
        counted_in.retain(|count| self.limits_each_caller || !count.is_of_caller());
        let mut counts = self.counts.lock();
        if let Some(full) = counted_in
            .iter()
            .find(|count| counts.get(count).is_some_and(|&held| held >= count.limit()))
        {
            return Err(full.refusal().into());
        }
        for &count in &counted_in {
            *counts.entry(count).or_default() += 1;
        }
        Ok(Place { counts: self.counts.clone(), counted_in })
    }

    pub(crate) fn open_feeds(&self) -> usize {
        self.counts.lock().get(&Count::Feeds).copied().unwrap_or(0)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        for count in &self.counted_in {
            if let Some(held @ 2..) = counts.remove(count) {
                counts.insert(*count, held - 1);
            }
        }
    }
}
