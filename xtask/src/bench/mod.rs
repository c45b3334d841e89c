//! Parlour beside its peers, and against itself as things grow. It needs Linux, for `/proc`.

mod answers;
mod boards;
mod busy;
mod bystander;
mod department;
mod figures;
mod growth;
mod http;
mod mixed;
mod move_cost;
mod moves;
mod process;
mod reports;
mod rooms;
mod school;
mod sockets;
mod startup;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub(crate) struct Bench {
    /// Which to run. Without any, all of them: about 40 minutes
    only: Vec<Work>,
    /// How often each contender runs, in turn. Medians are printed
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=20))]
    rounds: u8,
    /// How long each timed stretch lasts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=60))]
    seconds: u64,
    /// Measure this binary, such as an earlier release, in place of building one
    #[arg(long)]
    binary: Option<PathBuf>,
    /// How long the mixed play lasts
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=120))]
    mixed_minutes: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Work {
    Sqlite,
    Postgres,
    Answers,
    Sockets,
    Boards,
    Startup,
    Stored,
    Move,
    Seats,
    School,
    Waves,
    Busy,
    Lists,
    Reports,
    Department,
    Mixed,
}

/// What every benchmark needs.
struct Run {
    root: PathBuf,
    binary: PathBuf,
    rounds: u8,
    /// How long each timed part lasts.
    stretch: Duration,
}

pub(crate) fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

impl Bench {
    pub(crate) fn run(self, root: &Path) -> Result<()> {
        let works = if self.only.is_empty() { Work::value_variants() } else { &self.only };
        if works.contains(&Work::Postgres) && std::env::var("PARLOUR_TEST_POSTGRES").is_err() {
            // Start again, with a throwaway cluster.
            return succeed(Command::new(root.join(".ci/with-postgres")).args(std::env::args()));
        }
        rlimit::increase_nofile_limit(65_536)?;
        install_peers(&root.join("bench"))?;
        let binary = match &self.binary {
            Some(binary) => binary.canonicalize()?,
            None => build(root)?,
        };
        let stretch = Duration::from_secs(self.seconds);
        let run = Run { root: root.to_owned(), binary, rounds: self.rounds, stretch };
        // One thread, so that the load takes at most one core from the server.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        works.iter().try_for_each(|&work| runtime.block_on(self.measure(&run, work)))
    }

    async fn measure(&self, run: &Run, work: Work) -> Result<()> {
        match work {
            Work::Sqlite => moves::on_sqlite(run).await,
            Work::Postgres => moves::on_postgres(run).await,
            Work::Sockets => sockets::against_colyseus(run).await,
            Work::Boards => boards::against_word_search(run).await,
            Work::Startup => startup::against_express(run).await,
            Work::Stored => growth::stored(run).await,
            Work::Seats => sockets::by_room_size(run).await,
            Work::Move => move_cost::by_seats(run).await,
            Work::Answers => answers::against_solo_moves(run).await,
            Work::School => school::in_third_year(run).await,
            Work::Waves => sockets::after_waves(run).await,
            Work::Busy => busy::against_quiet(run).await,
            Work::Lists => growth::lists(run).await,
            Work::Reports => reports::by_size(run).await,
            Work::Department => department::pages(run).await,
            Work::Mixed => mixed::mixed_play(run, self.mixed_minutes).await,
        }
    }
}

pub(crate) fn build(root: &Path) -> Result<PathBuf> {
    succeed(Command::new(env!("CARGO")).args(["build", "--release", "--quiet"]).current_dir(root))?;
    Ok(root.join("target/release/parlour").canonicalize()?)
}

fn install_peers(folder: &Path) -> Result<()> {
    if !folder.join("node_modules").exists() {
        succeed(Command::new("npm").arg("ci").current_dir(folder))?;
    }
    if !folder.join(".venv").exists() {
        succeed(Command::new("python3").args(["-m", "venv", ".venv"]).current_dir(folder))?;
        let pip = folder.join(".venv/bin/pip");
        succeed(Command::new(pip).args(["install", "-qr", "requirements.txt"]).current_dir(folder))?;
    }
    Ok(())
}
