//! The command line.

mod database;
mod join;
mod play;
mod serve;
mod simulate;
mod storage;
mod word_files;
mod words;

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

/// A self-hosted game parlour: Anagrams, Hangman, Word Chain, Monty Hall and Recall.
///
/// With no command, it serves them to browsers and API clients, and prints the address to open.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games to browsers and API clients (the default)
    Serve(serve::Serve),
    /// Play in this terminal, with no server and no file left behind
    Play(play::Play),
    /// Play in a room on any Parlour server, from this terminal
    Join(join::Join),
    /// Look up words, preview a word list, or import categories
    #[command(subcommand)]
    Words(words::Words),
    /// Play many games of Monty Hall with each strategy
    Simulate(simulate::Simulate),
    /// List or remove scores on the leaderboard
    #[command(subcommand)]
    Scores(database::Scores),
    /// Show what is stored, by kind and by largest owner
    Storage(storage::Storage),
    /// Remove anybody's list, homework, room or class, or a player
    Remove(storage::Remove),
    /// Copy an SQLite database to a new file, even while it is being served
    Backup(database::Backup),
    /// Copy an SQLite database, whole, into an empty PostgreSQL one
    Transfer(database::Transfer),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    async fn run(self) -> Result<()> {
        match self {
            Self::Serve(serve) => serve.run().await,
            Self::Play(play) => play.run().await,
            Self::Join(join) => join.run(),
            Self::Words(words) => words.run().await,
            Self::Simulate(simulate) => simulate.run(),
            Self::Scores(scores) => scores.run().await,
            Self::Storage(storage) => storage.run().await,
            Self::Remove(remove) => remove.run().await,
            Self::Backup(backup) => backup.run(),
            Self::Transfer(transfer) => transfer.run().await,
            Self::Completions { shell } => print_completions(shell),
        }
    }
}

pub(crate) fn run() -> Result<()> {
    load_env_file()?;
    let cli = Cli::parse();
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .on_thread_park(crate::memory::give_back)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(command.run());
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

/// The names of the variables in `.env` whose values have a `$` that is taken to begin another variable.
fn expanded_names(file: &str) -> impl Iterator<Item = &str> {
    let settings = file
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'))
        .filter_map(|line| line.split_once('='));
    let is_expanded = |value: &str| !value.trim_start().starts_with('\'') && value.replace("\\$", "").contains('$');
    settings.filter(move |(_, value)| is_expanded(value)).map(|(name, _)| name.trim())
}

fn load_env_file() -> Result<()> {
    for name in expanded_names(&std::fs::read_to_string(".env").unwrap_or_default()) {
        let advice = "If it is part of the value, as in a password, put the value in single quotes.";
        writeln!(std::io::stderr(), "parlour: in .env, the $ in {name} is read as the start of a variable. {advice}")
            .ok();
    }
    match dotenvy::from_path(".env") {
        // The parser's own message would print the line, which may hold a password.
        Err(dotenvy::Error::LineParse(..)) => anyhow::bail!("cannot read .env: a line is not NAME=VALUE"),
        Err(error) if !error.not_found() => Err(error).context("cannot read .env"),
        _ => Ok(()),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // Into memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "parlour", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// A bar on standard error, if that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}
