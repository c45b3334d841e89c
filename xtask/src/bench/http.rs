//! An HTTP client that does as little as it can, since it shares the machine with the server.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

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
        let identity = if token.is_empty() { String::new() } else { format!("authorization: Bearer {token}\r\n") };
        let message = format!(
            "{request} HTTP/1.1\r\nhost: bench\r\n{identity}content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        self.stream.write_all(message.as_bytes()).await?;
        self.buffer.clear();
        let start = loop {
            ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the server hung up on {request}");
            let Some(end) = self.buffer.windows(4).position(|window| window == b"\r\n\r\n") else { continue };
            let head = str::from_utf8(&self.buffer[..end])?;
            let length = head.lines().find_map(|line| {
                line.get(..16).filter(|name| name.eq_ignore_ascii_case("content-length: ")).and(line.get(16..))
            });
            let is_whole = match length {
                Some(length) => self.buffer.len() >= end + 4 + length.parse::<usize>()?,
                None => self.buffer.ends_with(b"0\r\n\r\n"),
            };
            if is_whole {
                break end + 4;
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

    /// A new room's code.
    pub(super) async fn room(&mut self, token: &str, room: Value) -> Result<String> {
        text(&self.post("/api/v1/rooms", token, room).await?["code"])
    }

    pub(super) async fn command(&mut self, token: &str, code: &str, command: Value) -> Result<Value> {
        self.post(&format!("/api/v1/rooms/{code}/commands"), token, command).await
    }
}

pub(super) fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().with_context(|| format!("{value} is not a string"))?.to_owned())
}
