//! Parlour: games in a browser, in a terminal and over a JSON API.
//!
//! Every front end here only decodes, calls the engine and renders.

mod api;
mod classic;
mod cli;
mod console;
mod http;
mod https;
mod memory;
mod outgoing;
mod restore_command;
mod server;
mod terminal;
#[cfg(test)]
mod tests;
mod web;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    memory::free_pages_at_once();
    let Err(error) = cli::run() else { return ExitCode::SUCCESS };
    // The reader has closed the pipe, as `head` does once it has its lines.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let causes = parlour_words::tidy(&format!("{error:#}"));
    writeln!(io::stderr(), "parlour: {causes}").ok();
    cli::keep_window_open();
    ExitCode::FAILURE
}
