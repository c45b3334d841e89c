//! `parlour words`.

use std::io::{BufRead, BufWriter, Write, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use parlour_games::GameId;
use parlour_words::{Language, Lexicon, WordList, tidy};
use serde::Serialize;
use serde_json::{Value, json};

use super::database::Database;
use super::word_files::{Replacements, print_warnings, read};

#[derive(Subcommand)]
pub(super) enum Words {
    /// Say whether each word is accepted as a guess: WORD, a tab, and yes or no
    Check {
        /// Without any, one a line from standard input
        words: Vec<String>,
        #[command(flatten)]
        replacements: Replacements,
    },
    /// Show how a file of words is read, and what is doubtful in it
    Preview {
        #[command(flatten)]
        source: Source,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Add or update categories from a file, such as {"category_name": ["word", ...]}, even while serving
    Import {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        database: Database,
    },
}

#[derive(Args)]
pub(super) struct Source {
    /// Text, CSV, JSON, .xlsx or .ods
    file: PathBuf,
    /// The language of the words, which decides which letters are distinct
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: Language,
}

impl Words {
    pub(super) async fn run(self) -> Result<()> {
        match self {
            Self::Check { words, replacements } => check(&words, &replacements.lexicon()?),
            Self::Preview { source, json: true } => preview_as_json(&source),
            Self::Preview { source, json: false } => preview(&source),
            Self::Import { source, database } => import(&source, &database).await,
        }
    }
}

fn check(words: &[String], lexicon: &Lexicon) -> Result<()> {
    if !words.is_empty() {
        return words.iter().try_for_each(|word| check_one(word, lexicon));
    }
    for line in stdin().lock().split(b'\n') {
        check_one(&String::from_utf8_lossy(&line?), lexicon)?;
    }
    Ok(())
}

fn check_one(typed: &str, lexicon: &Lexicon) -> Result<()> {
    let word = tidy(typed);
    if word.is_empty() {
        return Ok(());
    }
    let has_only_letters = Language::ENGLISH.glyphs(&word).all(|glyph| glyph.letter.is_some());
    let is_accepted = has_only_letters && lexicon.accepts(&Language::ENGLISH.letters(&word));
    Ok(writeln!(stdout(), "{word}\t{}", if is_accepted { "yes" } else { "no" })?)
}

fn preview(source: &Source) -> Result<()> {
    let import = read(&source.file, source.language)?;
    let mut out = BufWriter::new(stdout().lock());
    for list in &import.lists {
        print_list(&mut out, list)?;
    }
    out.flush()?;
    print_warnings(&source.file, &import.warnings)
}

fn print_list(out: &mut impl Write, list: &WordList) -> Result<()> {
    writeln!(out, "{} (words: {})", list.name(), list.entries().len())?;
    for (entry, letters) in list.entries().iter().zip(list.letters()) {
        write!(out, "  {}", entry.word)?;
        if let Some(clue) = &entry.clue {
            write!(out, "\t{clue}")?;
        }
        for game in GameId::ALL {
            if let Some(reason) = game.why_unusable(letters) {
                write!(out, "  [not for {}: {reason}]", game.about().name)?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn preview_as_json(source: &Source) -> Result<()> {
    #[derive(Serialize)]
    struct Preview<'a> {
        lists: &'a [WordList],
        warnings: Value,
    }
    let import = read(&source.file, source.language)?;
    let preview = Preview { lists: &import.lists, warnings: json!(import.warnings) };
    Ok(writeln!(stdout(), "{}", serde_json::to_string(&preview)?)?)
}

async fn import(source: &Source, database: &Database) -> Result<()> {
    let import = read(&source.file, source.language)?;
    print_warnings(&source.file, &import.warnings)?;
    let engine = database.open(database.config()).await?;
    engine.import_categories(&import.lists).await.context("cannot store the categories")?;
    for list in &import.lists {
        writeln!(stdout(), "Imported {} (words: {}).", list.name(), list.entries().len())?;
    }
    Ok(())
}
