//! Parlour: four games in a browser, in a terminal and over a JSON API.
//!
//! Every front end here only decodes, calls the engine and renders.

mod api;
mod classic;
mod cli;
mod console;
mod http;
mod server;
mod terminal;
#[cfg(test)]
mod tests;
mod web;

use std::io::Write;
use std::process::ExitCode;

/// A move makes many small allocations, and the system's allocator took a quarter of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has had enough, as `head` does.
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            writeln!(std::io::stderr(), "parlour: {}", parlour_words::tidy(&format!("{error:#}"))).ok();
            ExitCode::FAILURE
        }
    }
}
