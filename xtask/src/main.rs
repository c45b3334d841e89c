//! Chores of the project: `cargo xtask --help`.

mod bench;
mod dictionary;
mod dist;
mod languages;
mod notices;
mod pictures;
mod soak;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Run Parlour and its peers in turn, and print medians and ratios
    Bench(bench::Bench),
    /// Cause faults while classes and matches are in play, and check that nothing is lost or doubled
    Soak(soak::Soak),
    /// Build the downloads in target/dist: archives, Debian packages and their checksums
    Dist(dist::Dist),
    /// Write the notices of the software that the binary embeds
    Notices {
        /// Fail if they are out of date, and write nothing
        #[arg(long)]
        check: bool,
    },
    /// Rebuild the accepted and familiar word lists from Debian's scowl package
    Dictionary {
        #[arg(long, default_value = "/usr/share/dict/scowl")]
        scowl: PathBuf,
    },
    /// Rebuild the names of languages from CLDR
    Languages,
    /// Rebuild the built-in pictures from npm's @iconify-json/fluent-emoji-flat and cldr-annotations-full
    Pictures {
        /// The node_modules that has both
        modules: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Task::parse() {
        Task::Bench(bench) => bench.run(&root),
        Task::Soak(soak) => soak.run(&root),
        Task::Dist(dist) => dist.run(&root),
        Task::Notices { check } => notices::write(&root, check),
        Task::Languages => languages::rebuild(&root.join("crates/words/data/language-names.tsv")),
        Task::Pictures { modules } => pictures::rebuild(&modules, &root.join("crates/words/data/pictures")),
        Task::Dictionary { scowl } => dictionary::rebuild(&scowl, &root.join("crates/words/data")),
    }
}
