//! Doing a keyed request once. A repeat gets the first answer, and waits for it if it is not there yet.
//!
//! A client sends its key as `Idempotency-Key`. A form that creates something has one in its address, as `once`.

use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use parlour_engine::{Claim, KeyedRequest};
use sha2::{Digest, Sha256};

use super::app::App;
use super::caller::Caller;
use super::cookies::NOTICE_COOKIE;
use super::failure::{Failure, HttpRefusal, Result};
use super::guard::REQUEST_TIMEOUT;
use super::headers::{has_content_type, header_text, query_value};
use super::uploads::MAX_BODY_BYTES;

pub(crate) const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");
const MAX_KEY_LENGTH: usize = 255;
const WAIT_FOR_FIRST: Duration = Duration::from_millis(100);

/// A key for one form.
pub(crate) fn form_key() -> String {
    format!("once={:016x}", rand::random::<u64>())
}

pub(crate) async fn do_once(State(app): State<App>, request: Request, next: Next) -> Result<Response> {
    let has_key = request.headers().contains_key(IDEMPOTENCY_KEY) || query_value(request.uri(), "once").is_some();
    if request.method() != Method::POST || !has_key {
        return Ok(next.run(request).await);
    }
    // Boxed, so that requests without a key do not carry its state.
    Box::pin(with_key(app, request, next)).await
}

async fn with_key(app: App, request: Request, next: Next) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    let mut caller = Caller::from_request_parts(&mut parts, &app).await?;
    parts.extensions.insert(caller.clone());
    // Keys belong to a player. Strangers could choose the same one, and be given each other's answers.
    let Some(player) = caller.player else { return Ok(next.run(Request::from_parts(parts, body)).await) };

    let (fingerprint, body) = fingerprint(&parts, body).await?;
    let key = key(&parts, &fingerprint)?;
    let keyed = KeyedRequest { player, key, fingerprint, subject: subject(&parts) };
    caller.request = Some(keyed.name().into());
    parts.extensions.insert(caller.clone());
    loop {
        match app.engine.claim_request(&caller.actor(), &keyed).await? {
            Claim::First => break,
            Claim::InProgress => tokio::time::sleep(WAIT_FOR_FIRST).await,
            Claim::Answered(answer) => return Ok(decode(&answer).ok_or(HttpRefusal::Unreadable)?),
        }
    }

    // The answer is stored as text, so it must not be compressed.
    parts.headers.remove(header::ACCEPT_ENCODING);
    // In a task of its own, because a client that hangs up is just the one that will ask again.
    let task = tokio::spawn(carry_out(caller, keyed, Request::from_parts(parts, body), next));
    task.await.map_err(|_| HttpRefusal::Busy)?
}

async fn carry_out(caller: Caller, keyed: KeyedRequest, request: Request, next: Next) -> Result<Response> {
    let outcome = tokio::time::timeout(REQUEST_TIMEOUT, next.run(request)).await;
    let (response, answer) = match outcome {
        Ok(response) if is_final(&response) => {
            let (head, body) = response.into_parts();
            let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
            let answer = encode(&head, &body);
            (Ok(Response::from_parts(head, body.into())), Some(answer))
        }
        Ok(response) => (Ok(response), None),
        Err(_) => (Err(HttpRefusal::Timeout.into()), None),
    };
    // The work is done even if this fails, and the client should hear so.
    caller.engine().settle_request(&caller.actor(), &keyed, answer.as_deref()).await.ok();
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

/// A hash of the address and the body. An upload is not read here, ahead of its own limits, so its length stands in.
async fn fingerprint(parts: &Parts, body: Body) -> Result<(String, Body)> {
    let mut hash = Sha256::new().chain_update(parts.uri.to_string());
    let length = header_text(&parts.headers, "content-length").and_then(|length| length.parse::<usize>().ok());
    let body = match length {
        Some(length) if length <= MAX_BODY_BYTES => {
            let bytes = to_bytes(body, length).await.map_err(|_| HttpRefusal::Unreadable)?;
            hash.update(&bytes);
            bytes.into()
        }
        _ => {
            hash.update(length.unwrap_or(0).to_le_bytes());
            body
        }
    };
    Ok((hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect(), body))
}

fn subject(parts: &Parts) -> String {
    let mut segments = parts
        .uri
        .path()
        .split('/')
        .skip_while(|segment| !["rooms", "homework", "classes"].contains(segment));
    segments.nth(1).unwrap_or_default().to_owned()
}

/// Whether a repeat should get this answer too. A whole page is only a step on the way, such as a list's preview.
fn is_final(response: &Response) -> bool {
    let is_for_now = |failure: &Failure| ["password_required", "storage_full"].contains(&failure.code);
    let may_pass = response.status().is_server_error()
        || response.status() == StatusCode::TOO_MANY_REQUESTS
        || response.extensions().get().is_some_and(is_for_now);
    !may_pass && !has_content_type(response.headers(), "text/html")
}

/// The status, some headers, an empty line and the body. No cookie but the notice is kept, since others are tokens.
fn encode(head: &axum::http::response::Parts, body: &Bytes) -> String {
    let mut text = format!("{}\n", head.status.as_u16());
    for (name, value) in &head.headers {
        let value = value.to_str().unwrap_or_default();
        let is_notice = name == header::SET_COOKIE && value.starts_with(NOTICE_COOKIE);
        if is_notice || name == header::CONTENT_TYPE || name == header::LOCATION {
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
