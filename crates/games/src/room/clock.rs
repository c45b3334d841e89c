//! A clock that can be paused, and that an outage of the server does not run down.

use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::primitives::Millis;

/// How long after an outage a deadline is still put down to it, since players take a moment to reconnect.
const RECONNECTING_TIME: Millis = 10_000;
const MAX_TIME_GIVEN_BACK: Millis = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Clock {
    /// When it read zero. A pause moves it on.
    origin: Millis,
    paused_at: Option<Millis>,
    /// When it was started or resumed, or somebody last moved.
    #[serde(default)]
    active_at: Millis,
}

impl Clock {
    pub(super) fn started(now: Millis) -> Self {
        Self { origin: now, paused_at: None, active_at: now }
    }

    pub(super) fn reading(&self, now: Millis) -> Millis {
        (self.paused_at.unwrap_or(now) - self.origin).max(0)
    }

    /// When it will have this reading, unless it is paused.
    pub(super) fn time_of(&self, reading: Millis) -> Option<Millis> {
        if self.is_paused() { None } else { Some(self.origin + reading) }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// Returns whether it was running.
    pub(super) fn pause(&mut self, now: Millis) -> bool {
        let was_running = !self.is_paused();
        self.paused_at.get_or_insert(now);
        was_running
    }

    /// Returns whether it was paused.
    pub(super) fn resume(&mut self, now: Millis) -> bool {
        let Some(paused_at) = self.paused_at.take() else { return false };
        self.origin += now - paused_at;
        self.active_at = now;
        true
    }

    pub(super) fn note_activity(&mut self, now: Millis) {
        self.active_at = now;
    }

    /// If `deadline` has passed only because the server could not be reached, gives back time and says so.
    pub(super) fn excuse_outage(&mut self, deadline: Millis, cx: &Context) -> bool {
        let was_cut_off = self.active_at < cx.serving_since && deadline < cx.serving_since + RECONNECTING_TIME;
        if was_cut_off {
            let time_left = (deadline - self.active_at).clamp(1, MAX_TIME_GIVEN_BACK);
            self.origin += cx.now + time_left - deadline;
            self.active_at = cx.now;
        }
        was_cut_off
    }

    pub(super) fn active_at(&self) -> Millis {
        self.active_at
    }
}
