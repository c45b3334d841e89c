//! Counting requests, for Prometheus.

use std::fmt::{self, Display, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The upper bounds of the histogram, in seconds.
const BUCKETS: [f64; 8] = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 30.0, f64::INFINITY];

#[derive(Default)]
pub(super) struct Metrics {
    /// From 1xx to 5xx.
    by_status: [AtomicU64; 5],
    by_duration: [AtomicU64; BUCKETS.len()],
    microseconds: AtomicU64,
}

impl Metrics {
    pub(super) fn count(&self, status: u16, elapsed: Duration) {
        let class = usize::from(status / 100).clamp(1, 5);
        let bucket = BUCKETS.partition_point(|&bound| bound < elapsed.as_secs_f64());
        self.by_status[class - 1].fetch_add(1, Relaxed);
        self.by_duration[bucket].fetch_add(1, Relaxed);
        self.microseconds.fetch_add(elapsed.as_micros() as u64, Relaxed);
    }

    /// In Prometheus's text format.
    pub(super) fn write(&self, out: &mut String) -> fmt::Result {
        let name = "parlour_http_requests_total";
        write_heading(out, name, "counter", "Requests answered.")?;
        for (class, count) in (1..).zip(&self.by_status) {
            writeln!(out, "{name}{{status=\"{class}xx\"}} {}", count.load(Relaxed))?;
        }

        let name = "parlour_http_request_duration_seconds";
        write_heading(out, name, "histogram", "Time to answer, long polls included.")?;
        let mut total = 0;
        for (bound, count) in BUCKETS.iter().zip(&self.by_duration) {
            total += count.load(Relaxed);
            let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".to_owned() };
            writeln!(out, "{name}_bucket{{le=\"{bound}\"}} {total}")?;
        }
        writeln!(out, "{name}_sum {}", self.microseconds.load(Relaxed) as f64 / 1e6)?;
        writeln!(out, "{name}_count {total}")
    }
}

pub(super) fn write_gauge(out: &mut String, name: &str, help: &str, value: impl Display) -> fmt::Result {
    write_heading(out, name, "gauge", help)?;
    writeln!(out, "{name} {value}")
}

fn write_heading(out: &mut String, name: &str, kind: &str, help: &str) -> fmt::Result {
    writeln!(out, "# HELP {name} {help}")?;
    writeln!(out, "# TYPE {name} {kind}")
}
