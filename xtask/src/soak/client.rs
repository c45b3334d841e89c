//! Players who do what a good client does: ask again, at any node, until they get an answer.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::time::sleep;

/// Shorter than a long freeze, so that a request is sent to one node while another still holds it.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(2);
const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(25);
const MAX_TIME_FOR_ONE_REQUEST: Duration = Duration::from_secs(180);

/// What the players and the maker of faults share.
pub(super) struct World {
    http: reqwest::Client,
    nodes: RefCell<Vec<String>>,
    requests: Cell<usize>,
    retries: Cell<u64>,
    moves: Cell<u64>,
    is_over: Cell<bool>,
}

pub(super) struct Player<'a> {
    world: &'a World,
    token: String,
}

/// A player in one room, who numbers their moves.
pub(super) struct Seat<'a> {
    pub(super) player: &'a Player<'a>,
    code: String,
    pub(super) moves: u64,
}

impl World {
    pub(super) fn new(nodes: Vec<String>) -> Result<Self> {
        let http = reqwest::Client::builder().no_proxy().timeout(ANSWER_TIMEOUT).build()?;
        Ok(Self {
            http,
            nodes: nodes.into(),
            requests: 0.into(),
            retries: 0.into(),
            moves: 0.into(),
            is_over: false.into(),
        })
    }

    pub(super) fn move_to(&self, nodes: Vec<String>) {
        self.nodes.replace(nodes);
    }

    pub(super) fn stop(&self) {
        self.is_over.set(true);
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over.get()
    }

    pub(super) fn moves(&self) -> u64 {
        self.moves.get()
    }

    pub(super) fn retries(&self) -> u64 {
        self.retries.get()
    }

    pub(super) async fn wait_for_moves(&self, count: u64, patience: Duration) -> Result<()> {
        let (wanted, started) = (self.moves() + count, Instant::now());
        while self.moves() < wanted {
            ensure!(started.elapsed() < patience, "play did not resume");
            sleep(Duration::from_millis(5)).await;
        }
        Ok(())
    }

    pub(super) fn stranger(&self) -> Player<'_> {
        Player { world: self, token: String::new() }
    }

    pub(super) fn with_token(&self, answer: &Value) -> Result<Player<'_>> {
        Ok(Player { world: self, token: text(&answer["token"])? })
    }

    pub(super) async fn players(&self, count: usize) -> Result<Vec<Player<'_>>> {
        let mut players = Vec::new();
        for number in 0..count {
            let answer = self.stranger().create("/players", json!({"name": format!("Player {number}")})).await?;
            players.push(self.with_token(&answer)?);
        }
        Ok(players)
    }
}

pub(super) fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().with_context(|| format!("{value} is not a string"))?.to_owned())
}

impl<'a> Player<'a> {
    /// One try, at the next node. `None` if no whole answer came, or it was a 503.
    pub(super) async fn try_once(
        &self,
        method: Method,
        path: &str,
        body: &[u8],
        key: Option<u64>,
    ) -> Option<(StatusCode, Vec<u8>)> {
        let world = self.world;
        let turn = world.requests.replace(world.requests.get() + 1);
        let node = world.nodes.borrow()[turn % world.nodes.borrow().len()].clone();
        let mut request = world.http.request(method, format!("{node}{path}")).body(body.to_vec());
        if !self.token.is_empty() {
            request = request.bearer_auth(&self.token);
        }
        if let Some(key) = key {
            request = request.header("idempotency-key", key);
        }
        let response = request.send().await.ok().filter(|response| response.status() != 503)?;
        Some((response.status(), response.bytes().await.ok()?.into()))
    }

    /// Tries until there is an answer.
    pub(super) async fn insist(
        &self,
        method: Method,
        path: &str,
        body: &[u8],
        key: Option<u64>,
    ) -> Result<(StatusCode, Vec<u8>)> {
        let started = Instant::now();
        while started.elapsed() < MAX_TIME_FOR_ONE_REQUEST {
            if let Some((status, answer)) = self.try_once(method.clone(), path, body, key).await {
                ensure!(!status.is_server_error(), "{path} was answered with {}", String::from_utf8_lossy(&answer));
                return Ok((status, answer));
            }
            self.world.retries.set(self.world.retries() + 1);
            sleep(PAUSE_BEFORE_RETRY).await;
        }
        bail!("{path} was never answered")
    }

    /// The body of the answer, or of a refusal as the error.
    async fn ask(&self, method: Method, path: &str, body: &Value, key: Option<u64>) -> Result<Result<Value, Value>> {
        let (status, answer) = self.insist(method, path, body.to_string().as_bytes(), key).await?;
        let answer = if status == StatusCode::NO_CONTENT {
            Value::Null
        } else {
            serde_json::from_slice(&answer)?
        };
        Ok(if status.is_success() { Ok(answer) } else { Err(answer) })
    }

    async fn demand(&self, method: Method, path: &str, body: &Value, key: Option<u64>) -> Result<Value> {
        self.ask(method, path, body, key)
            .await?
            .or_else(|problem| bail!("{path} {body} was refused: {problem}"))
    }

    pub(super) async fn fetch(&self, path: &str) -> Result<Value> {
        self.demand(Method::GET, path, &Value::Null, None).await
    }

    pub(super) async fn get(&self, route: &str) -> Result<Value> {
        self.fetch(&format!("api/v1{route}")).await
    }

    /// With a key, so that it happens once.
    pub(super) async fn create(&self, route: &str, body: Value) -> Result<Value> {
        self.demand(Method::POST, &format!("api/v1{route}"), &body, Some(rand::random())).await
    }

    /// For a request that may be refused, because another has done its work.
    pub(super) async fn attempt(&self, method: Method, route: &str, body: &Value) -> Result<()> {
        self.ask(method, &format!("api/v1{route}"), body, None).await.map(drop)
    }

    pub(super) async fn command(&self, code: &str, command: Value) -> Result<Result<Value, Value>> {
        self.ask(Method::POST, &format!("api/v1/rooms/{code}/commands"), &command, None).await
    }

    pub(super) fn seat(&'a self, code: &str) -> Seat<'a> {
        Seat { player: self, code: code.to_owned(), moves: 0 }
    }

    pub(super) async fn join(&'a self, code: &str) -> Result<Seat<'a>> {
        self.command(code, json!({"type": "join"}))
            .await?
            .or_else(|problem| bail!("cannot join: {problem}"))?;
        Ok(self.seat(code))
    }
}

impl Seat<'_> {
    /// The room after the move, unless the rules refuse it. A move that was lost or doubled shows in the count.
    pub(super) async fn play(&mut self, action: Value) -> Result<Option<Value>> {
        let command = json!({"type": "play", "action": action, "move": self.moves + 1});
        let room = match self.player.command(&self.code, command).await? {
            Ok(room) => room,
            Err(problem) if problem["code"] == "move_too_high" => bail!("a move was lost: {problem}"),
            Err(problem) if problem["status"] == 409 => return Ok(None),
            Err(problem) => bail!("a move was refused: {problem}"),
        };
        self.moves += 1;
        self.player.world.moves.set(self.player.world.moves() + 1);
        ensure!(room["you"]["moves"] == self.moves, "move {} was counted as {}", self.moves, room["you"]["moves"]);
        Ok(Some(room))
    }

    pub(super) async fn check(&self) -> Result<Value> {
        let room = self.player.get(&format!("/rooms/{}", self.code)).await?;
        ensure!(room["you"]["moves"] == self.moves, "{} moves are stored, of {}", room["you"]["moves"], self.moves);
        Ok(room)
    }
}
