//! Doing a keyed request once. A repeat gets the first answer, and waits for it if it is not there yet.
//!
//! A client sends its key as `Idempotency-Key`. A form that creates something has one in its address, as `once`.

use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::Request;
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use parlour_engine::{Claim, KeyedRequest, hash};

use super::caller::Caller;

use super::failure::{Failure, HttpRefusal, Result};
use super::guard::REQUEST_TIMEOUT;
use super::headers::{has_content_type, query_value};
use super::operator::SQLITE;
use super::seal;
use super::uploads::{is_large, largest_body, take_a_place};

pub(crate) const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");
const MAX_KEY_LENGTH: usize = 255;
const WAIT_FOR_FIRST: Duration = Duration::from_millis(100);

/// A key for one form.
pub(crate) fn form_key() -> String {
    format!("once={:016x}", rand::random::<u64>())
}

pub(crate) async fn do_once(request: Request, next: Next) -> Result<Response> {
    let has_key = request.headers().contains_key(IDEMPOTENCY_KEY) || query_value(request.uri(), "once").is_some();
    if request.method().is_safe() || !has_key {
        return Ok(next.run(request).await);
    }
    // Boxed, so that requests without a key do not carry its state.
    Box::pin(with_key(request, next)).await
}

async fn with_key(request: Request, next: Next) -> Result<Response> {
    let (mut caller, request) = Caller::of(request).await?;
    // Keys belong to a player. Strangers could choose the same one, and be given each other's answers.
    let Some(player) = caller.player else { return Ok(next.run(request).await) };
    let (mut parts, body) = read_whole(&caller, request).await?;
    let fingerprint = fingerprint(&parts, &body);
    let key = key(&parts, &fingerprint)?;
    let keyed = KeyedRequest { player, key, fingerprint, subject: subject(&parts) };
    caller.request = Some(keyed.name().into());
    parts.extensions.insert(caller.clone());
    loop {
        match caller.engine().node.claim_request(&caller.actor(), &keyed).await? {
            Claim::First => break,
            Claim::InProgress => tokio::time::sleep(WAIT_FOR_FIRST).await,
            Claim::Answered(answer) => {
                let answer = seal::open(&answer, caller.require_token()?).ok_or(HttpRefusal::KeyOfAnotherToken)?;
                return Ok(decode(&answer).ok_or(HttpRefusal::Unreadable)?);
            }
        }
    }

    // The answer is stored as text, so it must not be compressed.
    parts.headers.remove(header::ACCEPT_ENCODING);
    // In a task of its own, because a client that hangs up is just the one that will ask again.
    let task = tokio::spawn(carry_out(caller, keyed, Request::from_parts(parts, body.into()), next));
    task.await.map_err(|_| HttpRefusal::Busy)?
}

async fn carry_out(caller: Caller, keyed: KeyedRequest, request: Request, next: Next) -> Result<Response> {
    let outcome = tokio::time::timeout(REQUEST_TIMEOUT, next.run(request)).await;
    let (response, answer) = match outcome {
        Ok(response) if is_final(&response) => {
            let (head, body) = response.into_parts();
            let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
            let answer = seal::seal(encode(&head, &body), caller.require_token()?);
            (Ok(Response::from_parts(head, body.into())), answer)
        }
        Ok(response) => (Ok(response), None),
        Err(_) => (Err(HttpRefusal::Timeout.into()), None),
    };
    // The work is done even if this fails, and the client should hear so.
    caller.engine().node.settle_request(&caller.actor(), &keyed, answer.as_deref()).await.ok();
    response
}

/// A form that is changed and sent again is a new request, so its key includes what it holds.
fn key(parts: &Parts, fingerprint: &str) -> Result<String> {
    let Some(value) = parts.headers.get(IDEMPOTENCY_KEY) else {
        return Ok(format!("{} {fingerprint}", query_value(&parts.uri, "once").unwrap_or_default()));
    };
    match value.to_str() {
        Ok(key) if (1..=MAX_KEY_LENGTH).contains(&key.len()) => Ok(key.to_owned()),
        _ => Err(HttpRefusal::BadKey { limit: MAX_KEY_LENGTH }.into()),
    }
}

/// A large body is read as an upload is. Its route applies its own limit afterwards.
async fn read_whole(caller: &Caller, mut request: Request) -> Result<(Parts, Bytes)> {
    if is_large(&request) {
        take_a_place(caller, &mut request)?;
    }
    let (parts, body) = request.into_parts();
    Ok((parts, to_bytes(body, largest_body(caller)).await.map_err(|_| HttpRefusal::TooLarge)?))
}

fn fingerprint(parts: &Parts, body: &[u8]) -> String {
    let request = [format!("{} {}\n", parts.method, parts.uri).as_bytes(), body].concat();
    hash(&request)[..32].to_owned()
}

/// The id or code in the path, or for a request that makes such a thing, the name of its kind.
fn subject(parts: &Parts) -> String {
    let segments = parts.uri.path().split('/');
    let from_kind = segments.skip_while(|segment| !["rooms", "homework", "classes"].contains(segment));
    from_kind.take(2).last().unwrap_or_default().to_owned()
}

/// Whether a repeat should get this answer too. A whole page is only a step on the way, such as a list's preview,
/// and a backup is too large to keep.
fn is_final(response: &Response) -> bool {
    let is_for_now =
        |failure: &Failure| ["password_required", "invitation_required", "storage_full"].contains(&failure.code);
    let may_pass = response.status().is_server_error()
        || response.status() == StatusCode::TOO_MANY_REQUESTS
        || response.extensions().get().is_some_and(is_for_now);
    !may_pass && !["text/html", SQLITE].iter().any(|kind| has_content_type(response.headers(), kind))
}

/// The status, some headers, an empty line and the body.
fn encode(head: &axum::http::response::Parts, body: &Bytes) -> String {
    let mut text = format!("{}\n", head.status.as_u16());
    for (name, value) in &head.headers {
        let value = value.to_str().unwrap_or_default();
        if [header::SET_COOKIE, header::CONTENT_TYPE, header::LOCATION].contains(name) {
            text += &format!("{name}: {value}\n");
        }
    }
    format!("{text}\n{}", String::from_utf8_lossy(body))
}

fn decode(answer: &str) -> Option<Response> {
    let (head, body) = answer.split_once("\n\n")?;
    let mut lines = head.lines();
    let mut response = Response::new(Body::from(body.to_owned()));
    *response.status_mut() = lines.next()?.parse().ok()?;
    for (name, value) in lines.filter_map(|line| line.split_once(": ")) {
        response
            .headers_mut()
            .append(name.parse::<HeaderName>().ok()?, HeaderValue::from_str(value).ok()?);
    }
    Some(response)
}
