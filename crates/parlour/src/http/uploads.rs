//! How large a request's body may be.

use axum::extract::{DefaultBodyLimit, Request};
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::routing::MethodRouter;
use tokio::sync::Semaphore;

use super::app::App;
use super::failure::{HttpRefusal, Result};
use super::heavy::heavy;

pub(crate) const MAX_BODY_BYTES: usize = 64 << 10;
/// A list of 2 MB grows when it is encoded as a form or as JSON. The importer checks what is inside.
const MAX_UPLOAD_BYTES: usize = 8 << 20;

/// Only so many uploads are read at once, so that their bodies fit in memory.
static UPLOADS: Semaphore = Semaphore::const_new(32);

/// Lets a route take a word list.
pub(crate) fn allow_uploads(route: MethodRouter<App>) -> MethodRouter<App> {
    let route: MethodRouter<App> = heavy(route.layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)));
    route.layer(from_fn(take_a_place))
}

async fn take_a_place(request: Request, next: Next) -> Result<Response> {
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    let _permit = UPLOADS.try_acquire().map_err(|_| HttpRefusal::Busy)?;
    Ok(next.run(request).await)
}
