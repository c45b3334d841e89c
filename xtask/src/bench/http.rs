//! An HTTP client that does as little as it can, since it shares the machine with the server.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::figures::ms;

pub(super) struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
}

impl Connection {
    pub(super) async fn to(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, buffer: Vec::with_capacity(8192) })
    }

    /// The body of a successful answer. `request` is a method and a path.
    pub(super) async fn send(&mut self, request: &str, token: &str, body: &str) -> Result<&str> {
        let identity = identity(token);
        let length = body.len();
        let message = format!(
            "{request} HTTP/1.1\r\nhost: bench\r\n{identity}\
            content-type: application/json\r\ncontent-length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(message.as_bytes()).await?;
        self.buffer.clear();
        let start = loop {
            ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the server hung up on {request}");
            if let Some(start) = start_of_whole_body(&self.buffer)? {
                break start;
            }
        };
        let answer = str::from_utf8(&self.buffer)?;
        ensure!(answer.starts_with("HTTP/1.1 2"), "{request} was answered with {answer}");
        Ok(&answer[start..])
    }

    /// The JSON object in the answer, which may have come as one chunk.
    pub(super) async fn post(&mut self, path: &str, token: &str, body: Value) -> Result<Value> {
        let answer = self.send(&format!("POST {path}"), token, &body.to_string()).await?;
        let (start, end) = answer.find('{').zip(answer.rfind('}')).context("the answer is not JSON")?;
        Ok(serde_json::from_str(&answer[start..=end])?)
    }

    /// A new player's token.
    pub(super) async fn player(&mut self, number: usize) -> Result<String> {
        text(&self.post("/api/v1/players", "", json!({"name": format!("Player {number}")})).await?["token"])
    }

    /// The token of a pupil, as a class lists them.
    pub(super) async fn sign_in(&mut self, pupil: &Value) -> Result<String> {
        text(&self.post("/api/v1/players/sign-in", "", json!({"key": pupil["card"]})).await?["token"])
    }

    /// A new room's code.
    pub(super) async fn room(&mut self, token: &str, room: Value) -> Result<String> {
        text(&self.post("/api/v1/rooms", token, room).await?["code"])
    }

    pub(super) async fn command(&mut self, token: &str, code: &str, command: Value) -> Result<Value> {
        self.post(&format!("/api/v1/rooms/{code}/commands"), token, command).await
    }
}

pub(super) struct Fetched {
    pub(super) ms: f64,
    pub(super) kib: f64,
}

/// Reads a successful answer to its end without keeping it.
pub(super) async fn download(address: &str, request: &str, token: &str) -> Result<Fetched> {
    download_with(address, request, &identity(token)).await
}

async fn download_with(address: &str, request: &str, headers: &str) -> Result<Fetched> {
    let mut stream = Connection::to(address).await?.stream;
    let started = Instant::now();
    let body = if request.starts_with("POST") { "{}" } else { "" };
    let head = format!("{request} HTTP/1.1\r\nhost: bench\r\nconnection: close\r\n{headers}");
    stream
        .write_all(format!("{head}content-length: {}\r\n\r\n{body}", body.len()).as_bytes())
        .await?;
    let mut status = [0; 12];
    stream.read_exact(&mut status).await?;
    ensure!(status.starts_with(b"HTTP/1.1 2"), "{request} was answered with {}", String::from_utf8_lossy(&status));
    let bytes = tokio::io::copy(&mut stream, &mut tokio::io::sink()).await?;
    Ok(Fetched { ms: ms(started.elapsed()), kib: bytes as f64 / 1024.0 })
}

pub(super) async fn fetch(address: &str, path: &str, token: &str) -> Result<Fetched> {
    download(address, &format!("GET {path}"), token).await
}

/// Pages know a pupil by a cookie, whose name ends as that of a new visitor does.
pub(super) async fn fetch_as_pupil(address: &str, path: &str, token: &str) -> Result<Fetched> {
    let page = reqwest::Client::builder()
        .no_proxy()
        .build()?
        .get(format!("http://{address}/host"))
        .send()
        .await?;
    let cookie = page.headers().get("set-cookie").context("no cookie")?.to_str()?;
    let (name, _) = cookie.split_once('=').context("no name")?;
    let name = name.replace("parlour", "parlour_pupil");
    download_with(address, &format!("GET {path}"), &format!("cookie: {name}={token}\r\n")).await
}

fn identity(token: &str) -> String {
    if token.is_empty() {
        String::new()
    } else {
        format!("authorization: Bearer {token}\r\n")
    }
}

/// Where an answer's body starts, once all of it has arrived.
fn start_of_whole_body(answer: &[u8]) -> Result<Option<usize>> {
    let Some(end_of_head) = answer.windows(4).position(|window| window == b"\r\n\r\n") else { return Ok(None) };
    let start = end_of_head + 4;
    let mut headers = str::from_utf8(&answer[..end_of_head])?.lines().filter_map(|line| line.split_once(": "));
    let is_whole = match headers.find(|(name, _)| name.eq_ignore_ascii_case("content-length")) {
        Some((_, length)) => answer.len() >= start + length.parse::<usize>()?,
        None => answer.ends_with(b"0\r\n\r\n"),
    };
    Ok(is_whole.then_some(start))
}

pub(super) fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().with_context(|| format!("{value} is not a string"))?.to_owned())
}
