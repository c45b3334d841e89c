//! `parlour words`, and reading the operator's word files.

use std::fs::File;
use std::io::{BufRead, BufWriter, Read, Write, stderr, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use parlour_games::GameId;
use parlour_words::{Import, ImportLimits, ImportOptions, Language, Lexicon, WordList, tidy};
use serde_json::json;

use super::database::Database;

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

#[derive(Args)]
pub(super) struct Replacements {
    /// Deal Anagrams racks from this word list in place of the built-in targets
    #[arg(long, env = "PARLOUR_TARGETS", value_name = "FILE")]
    targets: Option<PathBuf>,
    /// Accept the words of this list as guesses, in place of the built-in dictionary
    #[arg(long, env = "PARLOUR_DICTIONARY", value_name = "FILE")]
    dictionary: Option<PathBuf>,
}

impl Replacements {
    pub(super) fn lexicon(&self) -> Result<Lexicon> {
        let mut lexicon = Lexicon::default();
        if let Some(file) = &self.dictionary {
            lexicon = lexicon.with_dictionary(&read_as_one(file, Language::ENGLISH)?);
        }
        if let Some(file) = &self.targets {
            lexicon = lexicon.with_targets(&read_as_one(file, Language::ENGLISH)?);
            let targets = lexicon.targets();
            let is_playable = targets
                .entries()
                .iter()
                .zip(targets.letters())
                .any(|(entry, letters)| GameId::Anagrams.objection(entry, letters).is_none());
            ensure!(is_playable, "cannot use {}: none of its words can be a target", file.display());
        }
        Ok(lexicon)
    }
}

/// The lists in a file. One without a name of its own takes the file's.
fn read(file: &Path, language: Language) -> Result<Import> {
    let limits = ImportLimits::OPERATOR;
    let mut bytes = Vec::new();
    let contents = File::open(file).and_then(|opened| opened.take(limits.bytes as u64 + 1).read_to_end(&mut bytes));
    contents.with_context(|| format!("cannot read {}", file.display()))?;
    let mut import = parlour_words::import(&bytes, ImportOptions::new(language, limits))
        .with_context(|| format!("cannot use {}", file.display()))?;
    let stem = tidy(&file.file_stem().unwrap_or_default().to_string_lossy().replace('_', " "));
    import.lists =
        import.lists.into_iter().map(|list| if list.name().is_empty() { list.named(&stem) } else { list }).collect();
    Ok(import)
}

fn warn(file: &Path, import: &Import, most: usize) -> Result<()> {
    for warning in import.warnings.iter().take(most) {
        writeln!(stderr(), "{}:{}: {}", file.display(), warning.line, warning.message)?;
    }
    if import.warnings.len() > most {
        writeln!(stderr(), "There are more warnings: see `parlour words preview {}`.", file.display())?;
    }
    Ok(())
}

pub(super) fn read_as_one(file: &Path, language: Language) -> Result<WordList> {
    let import = read(file, language)?;
    warn(file, &import, 5)?;
    Ok(WordList::joined(import.lists))
}

impl Words {
    pub(super) async fn run(self) -> Result<()> {
        match self {
            Self::Check { words, replacements } => check(&words, &replacements.lexicon()?),
            Self::Preview { source, json } => preview(&source, json),
            Self::Import { source, database } => {
                let import = read(&source.file, source.language)?;
                warn(&source.file, &import, usize::MAX)?;
                let engine = database.open(database.config()).await?;
                engine.import_categories(&import.lists).await.context("cannot store the categories")?;
                import.lists.iter().try_for_each(|list| {
                    Ok(writeln!(stdout(), "Imported {} (words: {}).", list.name(), list.entries().len())?)
                })
            }
        }
    }
}

fn check(words: &[String], lexicon: &Lexicon) -> Result<()> {
    let answer = |typed: &str| {
        let (word, english) = (tidy(typed), Language::ENGLISH);
        let is_word =
            english.glyphs(&word).all(|glyph| glyph.letter.is_some()) && lexicon.accepts(&english.letters(&word));
        if word.is_empty() { Ok(()) } else { writeln!(stdout(), "{word}\t{}", if is_word { "yes" } else { "no" }) }
    };
    if words.is_empty() {
        return Ok(stdin().lock().split(b'\n').try_for_each(|line| answer(&String::from_utf8_lossy(&line?)))?);
    }
    Ok(words.iter().try_for_each(|word| answer(word))?)
}

fn preview(source: &Source, as_json: bool) -> Result<()> {
    let import = read(&source.file, source.language)?;
    let mut out = BufWriter::new(stdout().lock());
    if as_json {
        #[derive(serde::Serialize)]
        struct Preview<'a> {
            lists: &'a [WordList],
            warnings: serde_json::Value,
        }
        let preview = serde_json::to_string(&Preview { lists: &import.lists, warnings: json!(import.warnings) })?;
        writeln!(out, "{preview}")?;
        return Ok(out.flush()?);
    }
    for list in &import.lists {
        writeln!(out, "{} (words: {})", list.name(), list.entries().len())?;
        for (entry, letters) in list.entries().iter().zip(list.letters()) {
            let objections = GameId::ALL.iter().filter_map(|game| {
                Some(format!("  [not for {}: {}]", game.about().name, game.objection(entry, letters)?))
            });
            let clue = entry.clue.as_ref().map(|clue| format!("\t{clue}")).unwrap_or_default();
            writeln!(out, "  {}{clue}{}", entry.word, objections.collect::<String>())?;
        }
    }
    out.flush()?;
    warn(&source.file, &import, usize::MAX)
}
