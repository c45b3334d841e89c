//! `/healthz` and `/metrics`.

use std::fmt;

use axum::extract::{Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use parlour_engine::{Action, Resource};

use super::app::App;
use super::caller::Caller;
use super::failure::Result;
use super::metrics::write_gauge;

pub(crate) async fn health(State(app): State<App>) -> Result<&'static str> {
    app.engine.node.check_health().await?;
    Ok("ok\n")
}

pub(crate) async fn metrics(State(app): State<App>, request: Request) -> Result<impl IntoResponse> {
    if app.policy.is_on_internet {
        let (caller, _) = Caller::of(request).await?;
        app.engine.access.authorize(&caller.actor(), Action::Manage, Resource::Server).await?;
    }
    let mut text = String::new();
    write_metrics(&app, &mut text).ok();
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text))
}

fn write_metrics(app: &App, out: &mut String) -> fmt::Result {
    app.metrics.write(out)?;
    write_gauge(out, "parlour_live_connections", "Open websockets and long polls.", app.limits.places.open_feeds())?;
    write_gauge(out, "parlour_storage_bytes", "The size of what is stored.", app.engine.node.bytes_in_use())?;
    if let Some(limit) = app.engine.node.max_storage() {
        write_gauge(out, "parlour_storage_limit_bytes", "The operator's limit on that.", limit)?;
    }
    write_gauge(out, "parlour_rooms_in_memory", "Rooms that this node has cached.", app.engine.rooms.rooms_in_memory())
}
