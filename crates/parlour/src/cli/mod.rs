//! The command line.

mod backups;
mod database;
mod desktop;
mod env_file;
mod home;
mod join;
mod key;
mod operator;
mod play;
mod serve;
mod simulate;
mod storage;
mod word_files;
mod words;

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
pub(crate) use desktop::keep_window_open;
use indicatif::{ProgressBar, ProgressStyle};

/// A self-hosted game parlour: Anagrams, Hangman, Word Chain, Monty Hall, Recall, One Clue and Relay.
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
    Serve(Box<serve::Serve>),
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
    /// Print the link that makes whoever opens it an operator
    Operator(operator::Operator),
    /// Show what is stored, by kind and by largest owner
    Storage(storage::Storage),
    /// Remove anybody's list, homework, room or class, or a player
    Remove(storage::Remove),
    /// Make a new key for the teacher of a class, who has lost hers
    Key(key::Key),
    /// Copy an SQLite database to a new file, even while it is being served
    Backup(backups::Backup),
    /// Put a backup in the place of an SQLite database, while no server is using it
    Restore(backups::Restore),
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
            Self::Key(key) => key.run().await,
            Self::Backup(backup) => backup.run(),
            Self::Restore(restore) => restore.run(),
            Self::Operator(operator) => operator.run().await,
            Self::Transfer(transfer) => transfer.run().await,
            Self::Completions { shell } => print_completions(shell),
        }
    }
}

pub(crate) fn run() -> Result<()> {
    env_file::load()?;
    // Left to itself, the parser exits at an error, and the window closes on it.
    let cli = if desktop::is_double_click() { Cli::try_parse()? } else { Cli::parse() };
    let command = cli.command.unwrap_or(Command::Serve(cli.serve.into()));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .on_thread_park(crate::memory::give_back)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(command.run());
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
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
