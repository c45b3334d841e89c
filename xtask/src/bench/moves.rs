//! Durable moves a second, over 64 connections and thousands of games.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use serde_json::json;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};
use super::http::Connection;
use super::process::Server;

pub(super) const CONNECTIONS: usize = 64;
const GAMES_PER_CONNECTION: usize = 32;
const LETTERS: &[u8] = b"etaoinsrhldcumfpgwybvkxjqz";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Express,
    Parlour,
}

pub(super) const SIDES: [(&str, Side); 2] = [("Express", Side::Express), ("Parlour", Side::Parlour)];

struct Game {
    request: String,
    token: String,
    letters_used: usize,
}

impl Game {
    async fn open(side: Side, connection: &mut Connection, number: usize) -> Result<Self> {
        if side == Side::Express {
            connection.send(&format!("POST /games/{number}"), "", "").await?;
            return Ok(Self { request: format!("POST /games/{number}/moves"), token: String::new(), letters_used: 0 });
        }
        let token = connection.player(number).await?;
        let code = connection.room(&token, json!({"game": "hangman"})).await?;
        Ok(Self { request: format!("POST /api/v1/rooms/{code}/commands"), token, letters_used: 0 })
    }

    /// Makes one move, and gives its milliseconds. Dealing the next game costs time, but counts as no move.
    async fn play(&mut self, side: Side, connection: &mut Connection) -> Result<f64> {
        let letter = char::from(LETTERS[self.letters_used % LETTERS.len()]);
        self.letters_used += 1;
        let body = match side {
            Side::Express => format!(r#"{{"letter":"{letter}"}}"#),
            Side::Parlour => format!(r#"{{"type":"play","action":{{"type":"guess","text":"{letter}"}}}}"#),
        };
        let started = Instant::now();
        let is_over = connection.send(&self.request, &self.token, &body).await?.contains(r#""phase":"results""#);
        let taken = ms(started.elapsed());
        if is_over {
            connection.send(&self.request, &self.token, r#"{"type":"restart"}"#).await?;
            self.letters_used = 0;
        }
        Ok(taken)
    }
}

/// One connection, which plays its games in turn.
struct Client {
    connection: Connection,
    games: Vec<Game>,
}

impl Client {
    async fn connect(side: Side, address: &str, index: usize) -> Result<Self> {
        let mut connection = Connection::to(address).await?;
        let mut games = Vec::new();
        for number in 0..GAMES_PER_CONNECTION {
            games.push(Game::open(side, &mut connection, index * GAMES_PER_CONNECTION + number).await?);
        }
        Ok(Self { connection, games })
    }

    async fn play_until(&mut self, side: Side, end: Instant) -> Result<Vec<f64>> {
        let mut times = Vec::new();
        while Instant::now() < end {
            let game = &mut self.games[times.len() % GAMES_PER_CONNECTION];
            times.push(game.play(side, &mut self.connection).await?);
        }
        Ok(times)
    }
}

/// Plays for a warm-up and then a timed stretch, kills the server, and gives the moves that it acknowledged.
pub(super) async fn load(run: &Run, side: Side, server: Server) -> Result<(Figures, i64)> {
    let connect = |index| Client::connect(side, &server.address, index);
    let mut clients = try_join_all((0..CONNECTIONS).map(connect)).await?;
    let warm_up = play_all(&mut clients, side, run.stretch / 2).await?;

    let started = Instant::now();
    let times = play_all(&mut clients, side, run.stretch).await?;
    let rate = times.len() as f64 / started.elapsed().as_secs_f64();
    let acknowledged = (warm_up.len() + times.len()) as i64;
    Ok((vec![("moves a second", rate), ("p99, ms", percentile(times, 99))], acknowledged))
}

/// Returns the milliseconds of every move.
async fn play_all(clients: &mut [Client], side: Side, duration: Duration) -> Result<Vec<f64>> {
    let end = Instant::now() + duration;
    let playing = clients.iter_mut().map(|client| client.play_until(side, end));
    Ok(try_join_all(playing).await?.concat())
}

pub(super) fn stored_in_sqlite(side: Side, file: &str) -> Result<i64> {
    let sum = match side {
        Side::Express => "SELECT sum(version) FROM games",
        Side::Parlour => "SELECT sum(snapshot ->> '$.members[0].moves') FROM rooms WHERE version > 1",
    };
    Ok(rusqlite::Connection::open(file)?.query_row(sum, [], |row| row.get(0))?)
}

pub(super) fn check(stored: i64, acknowledged: i64) -> Result<()> {
    ensure!(stored == acknowledged, "{acknowledged} moves were acknowledged, and {stored} are stored");
    Ok(())
}

pub(super) async fn on_sqlite(run: &Run) -> Result<()> {
    compare(run, "Durable moves, SQLite", &SIDES, async |side| {
        let (_folder, file) = run.scratch("moves.db")?;
        let server = if side == Side::Express {
            run.peer("express-sqlite.js", &file)
        } else {
            run.parlour(&file)
        }?;
        let (figures, acknowledged) = load(run, side, server).await?;
        check(stored_in_sqlite(side, &file)?, acknowledged)?;
        Ok(figures)
    })
    .await
}

async fn connect(url: &str) -> Result<tokio_postgres::Client> {
    let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await?;
    tokio::spawn(connection);
    Ok(client)
}

pub(super) async fn on_postgres(run: &Run) -> Result<()> {
    let cluster = std::env::var("PARLOUR_TEST_POSTGRES")?;
    let admin = connect(&format!("{cluster}/postgres")).await?;
    let url = format!("{cluster}/parlour_bench");
    compare(run, "Durable moves, PostgreSQL", &SIDES, async |side| {
        admin.batch_execute("DROP DATABASE IF EXISTS parlour_bench WITH (FORCE)").await?;
        admin.batch_execute("CREATE DATABASE parlour_bench").await?;
        let server = if side == Side::Express {
            run.peer("express-postgres.js", &url)
        } else {
            run.parlour(&url)
        }?;
        let (figures, acknowledged) = load(run, side, server).await?;
        let sum = match side {
            Side::Express => "SELECT sum(version)::bigint FROM games",
            Side::Parlour => "SELECT sum((snapshot::json #>> '{members,0,moves}')::int) FROM rooms",
        };
        let stored = connect(&url).await?.query_one(sum, &[]).await?.get(0);
        check(stored, acknowledged)?;
        Ok(figures)
    })
    .await
}
