//! The operator's commands on a database.

use std::io::{ErrorKind, Write, stderr, stdout};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use parlour_engine::{Actor, Config, Engine, Error, Score, ScoreFilter};
use parlour_games::{GameId, Puzzle};

use super::home;
use crate::restore_command;

#[derive(Args)]
pub(super) struct Database {
    /// An SQLite file, or a postgres:// address [default: parlour.db]
    #[arg(long = "database", env = "PARLOUR_DATABASE", value_name = "FILE|URL", hide_env_values = true)]
    given: Option<String>,
    #[arg(skip)]
    found: OnceLock<String>,
}

impl Database {
    pub(super) fn address(&self) -> &str {
        let find = || {
            let file = home::for_command();
            if file.is_absolute() {
                writeln!(stderr(), "Using the database {}", file.display()).ok();
            }
            file.display().to_string()
        };
        self.given.as_ref().unwrap_or_else(|| self.found.get_or_init(find))
    }

    /// A server looks for no other's database.
    pub(super) fn settle_for_server(&mut self) -> Result<()> {
        if self.given.is_none() {
            self.given = Some(home::for_server().context("cannot make a folder for the data")?.display().to_string());
        }
        Ok(())
    }

    pub(super) fn check_is_within_reach(&self) -> Result<()> {
        let is_shut = std::fs::exists(self.address()).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
        ensure!(!is_shut, "the database {} is another user's. Put sudo before the command", self.name());
        Ok(())
    }

    fn is_url(&self) -> bool {
        self.address().contains("://") || parlour_engine::is_postgres(self.address())
    }

    /// What to call it in a message. A URL is not repeated, since it may hold a password.
    pub(super) fn name(&self) -> &str {
        if self.is_url() { "at that address" } else { self.address() }
    }

    pub(super) fn config(&self) -> Config {
        Config::new(self.address())
    }

    pub(super) async fn open(&self, config: Config) -> Result<Engine> {
        let restore = restore_command::of(parlour_engine::database_file(self.address()), config.backups.as_deref());
        let opened = Engine::open(config).await.map_err(|error| match error {
            Error::Corrupt(cause) => anyhow!("{cause}. To put a backup in its place, run: {restore}"),
            other => other.into(),
        });
        opened.with_context(|| format!("cannot use the database {}", self.name()))
    }

    pub(super) async fn open_existing(&self) -> Result<Engine> {
        self.check_is_within_reach()?;
        ensure!(self.is_url() || std::fs::exists(self.address())?, "there is no database {}", self.name());
        self.open(self.config()).await
    }
}

#[derive(Args)]
pub(super) struct Transfer {
    /// The postgres:// address of an empty database
    url: String,
    #[command(flatten)]
    database: Database,
}

impl Transfer {
    pub(super) async fn run(self) -> Result<()> {
        let bar = super::progress_bar(0);
        let progress = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        let rows = parlour_engine::transfer(self.database.address(), &self.url, progress).await;
        bar.finish_and_clear();
        let rows = rows.with_context(|| format!("cannot transfer the database {}", self.database.name()))?;
        Ok(writeln!(stdout(), "Copied {rows} rows.")?)
    }
}

#[derive(Subcommand)]
pub(super) enum Scores {
    /// Print a page of 100 scores, best first: id, score, size, category, date and name
    List {
        #[arg(long, default_value_t = 1)]
        page: u32,
        #[command(flatten)]
        database: Database,
    },
    /// Remove a score
    Remove {
        /// As `parlour scores list` or the API gives it
        id: i64,
        #[command(flatten)]
        database: Database,
    },
}

impl Scores {
    pub(super) async fn run(self) -> Result<()> {
        match self {
            Self::List { page, database } => print_scores(&database.open_existing().await?, page).await,
            Self::Remove { id, database } => {
                database.open_existing().await?.records.delete_score(&Actor::operator(), id).await?;
                Ok(writeln!(stdout(), "Removed score {id}.")?)
            }
        }
    }
}

async fn print_scores(engine: &Engine, page: u32) -> Result<()> {
    let games = GameId::ALL.iter().copied().filter(|game| game.is_ranked());
    for puzzle in games.flat_map(|game| [Some(Puzzle::usual(game)), Puzzle::variant_of(game)]).flatten() {
        let mut filter = ScoreFilter::new(puzzle.game);
        filter.hidden = Some(puzzle.variant().is_some());
        filter.page = Some(page);
        filter.limit = Some(100);
        for Score { id, score, size, category, date, name, .. } in
            engine.records.leaderboard(None, &filter).await?.scores
        {
            writeln!(stdout(), "{id}\t{score}\t{size}\t{category}\t{date}\t{name}")?;
        }
    }
    Ok(())
}
