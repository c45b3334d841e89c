//! How large a request's body may be.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{DefaultBodyLimit, Request};
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::routing::MethodRouter;

use parlour_engine::Addition;

use super::app::App;
use super::caller::Caller;
use super::failure::Result;
use super::heavy::heavy;
use super::places::Place;

pub(crate) const MAX_BODY_BYTES: usize = 64 << 10;
/// A list of 2 MB grows when it is encoded as a form or as JSON. The importer checks what is inside.
const MAX_UPLOAD_BYTES: usize = 8 << 20;

/// Of an Anki package or an export with its pictures, or of the photos in one form.
const MAX_BYTES_OF_FILES: usize = 64 << 20;

/// Lets a route take a register. Most are small, and must not wait their turn among the uploads.
pub(crate) fn allow_registers(route: MethodRouter<App>) -> MethodRouter<App> {
    let route: MethodRouter<App> = route.layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES));
    route.layer(from_fn(async |request: Request, next: Next| {
        if is_large(&request) {
            limit_uploads(request, next).await
        } else {
            Ok(next.run(request).await)
        }
    }))
}

pub(super) fn is_large(request: &Request) -> bool {
    request.body().size_hint().upper().is_none_or(|length| length > MAX_BODY_BYTES as u64)
}

/// Lets a route take a word list.
pub(crate) fn allow_uploads(route: MethodRouter<App>) -> MethodRouter<App> {
    let route: MethodRouter<App> = heavy(route.layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)));
    route.layer(from_fn(limit_uploads))
}

/// Lets a route take photos and recordings too, from those who may send any.
pub(crate) fn allow_files(route: MethodRouter<App>) -> MethodRouter<App> {
    let set_limit = async |request: Request, next: Next| {
        let (caller, mut request) = Caller::of(request).await?;
        DefaultBodyLimit::max(largest_body(&caller)).apply(&mut request);
        limit_uploads(request, next).await
    };
    heavy(route).layer(from_fn(set_limit))
}

/// What any route takes from this caller at most.
pub(super) fn largest_body(caller: &Caller) -> usize {
    if caller.account.check_may_make(Addition::File).is_ok() {
        MAX_BYTES_OF_FILES
    } else {
        MAX_UPLOAD_BYTES
    }
}

async fn limit_uploads(request: Request, next: Next) -> Result<Response> {
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    let (caller, mut request) = Caller::of(request).await?;
    let _place = take_a_place(&caller, &mut request)?;
    Ok(next.run(request).await)
}

/// A request has one place among the uploads, however many layers ask.
pub(super) fn take_a_place(caller: &Caller, request: &mut Request) -> Result<Arc<Place>> {
    let place = match request.extensions_mut().remove() {
        Some(place) => place,
        None => Arc::new(caller.app.limits.places.for_upload(&caller.account)?),
    };
    request.extensions_mut().insert(Arc::clone(&place));
    Ok(place)
}
