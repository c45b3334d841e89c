//! `/healthz` and `/metrics`.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;

use super::app::App;
use super::failure::Result;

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
        self.by_status[usize::from(status / 100).clamp(1, 5) - 1].fetch_add(1, Relaxed);
        self.by_duration[BUCKETS.partition_point(|&bound| bound < elapsed.as_secs_f64())].fetch_add(1, Relaxed);
        self.microseconds.fetch_add(elapsed.as_micros() as u64, Relaxed);
    }
}

pub(crate) async fn health(State(app): State<App>) -> Result<&'static str> {
    app.engine.check_health().await?;
    Ok("ok\n")
}

/// In Prometheus's text format.
pub(crate) async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let mut text = String::new();
    let mut family = |name: &str, kind: &str, help: &str, samples: Vec<(String, f64)>| {
        writeln!(text, "# HELP parlour_{name} {help}\n# TYPE parlour_{name} {kind}").ok();
        samples.iter().try_for_each(|(suffix, value)| writeln!(text, "parlour_{name}{suffix} {value}")).ok();
    };
    let read = |counter: &AtomicU64| counter.load(Relaxed) as f64;
    let by_status =
        (1..).zip(&app.metrics.by_status).map(|(class, count)| (format!("{{status=\"{class}xx\"}}"), read(count)));
    family("http_requests_total", "counter", "Requests answered.", by_status.collect());
    let (mut total, mut durations) = (0.0, Vec::new());
    for (bound, count) in BUCKETS.iter().zip(&app.metrics.by_duration) {
        total += read(count);
        durations.push((format!("_bucket{{le=\"{}\"}}", bound.to_string().replace("inf", "+Inf")), total));
    }
    durations.extend([("_sum".to_owned(), read(&app.metrics.microseconds) / 1e6), ("_count".to_owned(), total)]);
    family("http_request_duration_seconds", "histogram", "Time to answer, long polls included.", durations);
    family(
        "live_connections",
        "gauge",
        "Open websockets and long polls.",
        vec![(String::new(), app.limits.open_feeds() as f64)],
    );
    family(
        "rooms_in_memory",
        "gauge",
        "Rooms that this node has cached.",
        vec![(String::new(), app.engine.rooms_in_memory() as f64)],
    );
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
