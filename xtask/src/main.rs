//! Chores of the project: `cargo xtask --help`.

mod bench;
mod dictionary;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Run Parlour and its peers in turn, and print medians and ratios
    Bench(bench::Bench),
    /// Rebuild the accepted and familiar word lists from Debian's scowl package
    Dictionary {
        #[arg(long, default_value = "/usr/share/dict/scowl")]
        scowl: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Task::parse() {
        Task::Bench(bench) => bench.run(&root),
        Task::Dictionary { scowl } => dictionary::rebuild(&scowl, &root.join("crates/words/data")),
    }
}
