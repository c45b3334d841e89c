//! `parlour words`.

use std::io::{BufRead, BufWriter, Write, stderr, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use parlour_games::GameId;
use parlour_words::{Language, Layout, Lexicon, Role, WordList, language_of, tidy};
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
        /// Their language, for a dictionary that is given with a tag
        #[arg(long, value_name = "TAG", default_value = "en")]
        language: Language,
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
    /// Text, CSV, Markdown, JSON, KVTML, .xlsx, .ods or .apkg
    file: PathBuf,
    /// The language of the words, which decides which letters are distinct and which column is read [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
}

impl Words {
    pub(super) async fn run(self) -> Result<()> {
        match self {
            Self::Check { words, language, replacements } => check(&words, language, &replacements.lexicon()?),
            Self::Preview { source, json: true } => preview_as_json(&source),
            Self::Preview { source, json: false } => preview(&source),
            Self::Import { source, database } => import(&source, &database).await,
        }
    }
}

fn check(words: &[String], language: Language, lexicon: &Lexicon) -> Result<()> {
    if !words.is_empty() {
        return words.iter().try_for_each(|word| check_one(word, language, lexicon));
    }
    for line in stdin().lock().split(b'\n') {
        check_one(&String::from_utf8_lossy(&line?), language, lexicon)?;
    }
    Ok(())
}

fn check_one(typed: &str, language: Language, lexicon: &Lexicon) -> Result<()> {
    let word = tidy(typed);
    if word.is_empty() {
        return Ok(());
    }
    let has_only_letters = language.glyphs(&word).all(|glyph| glyph.letter.is_some());
    let is_accepted = has_only_letters && lexicon.spelling(language, &language.letters(&word)).is_some();
    Ok(writeln!(stdout(), "{word}\t{}", if is_accepted { "yes" } else { "no" })?)
}

fn preview(source: &Source) -> Result<()> {
    let import = read(&source.file, source.language)?;
    let mut out = BufWriter::new(stdout().lock());
    for list in &import.lists {
        print_list(&mut out, list)?;
    }
    out.flush()?;
    for layout in &import.reading.layouts {
        writeln!(stderr(), "{}: {}", source.file.display(), describe(layout))?;
    }
    let likely = language_of(import.lists[0].entries().iter().map(|entry| entry.word.as_str()));
    if let Some(language) = likely.filter(|&likely| source.language.is_none() && likely != Language::ENGLISH) {
        let (name, tag) = (language.name(), language.tag());
        writeln!(stderr(), "{}: the words look like {name}. If they are, add --language {tag}", source.file.display())?;
    }
    print_warnings(&source.file, &import.reading.warnings)
}

/// Which columns were read, as in: words from column 2 (welsh), meanings from column 1 (english).
fn describe(layout: &Layout) -> String {
    let name = |column: usize| match layout.sample[0][column].as_str() {
        heading if layout.columns.has_heading && !heading.is_empty() => format!("column {} ({heading})", column + 1),
        _ => format!("column {}", column + 1),
    };
    let roles = [
        (Role::Word, "words"),
        (Role::Meaning, "meanings"),
        (Role::Note, "notes"),
        (Role::Answers, "answers"),
        (Role::Article, "articles"),
        (Role::Unit, "units"),
    ];
    let parts = roles
        .iter()
        .flat_map(|&(role, what)| layout.columns.with(role).map(move |column| (what, column)));
    parts
        .map(|(what, column)| format!("{what} from {}", name(column)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn print_list(out: &mut impl Write, list: &WordList) -> Result<()> {
    writeln!(out, "{} (words: {})", list.name(), list.entries().len())?;
    for (index, (entry, letters)) in list.entries().iter().zip(list.letters()).enumerate() {
        write!(out, "  {}", entry.word)?;
        if let Some(clue) = &entry.clue {
            write!(out, "\t{clue}")?;
        }
        let answers = list.answers(index);
        if answers != [entry.word.as_str()] {
            write!(out, "  [answers: {}]", answers.join("; "))?;
        }
        if let Some(note) = list.details(index).note {
            write!(out, "  [note: {note}]")?;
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
        columns: Vec<String>,
    }
    let import = read(&source.file, source.language)?;
    let preview = Preview {
        lists: &import.lists,
        warnings: json!(import.reading.warnings),
        columns: import.reading.layouts.iter().map(describe).collect(),
    };
    Ok(writeln!(stdout(), "{}", serde_json::to_string(&preview)?)?)
}

async fn import(source: &Source, database: &Database) -> Result<()> {
    let import = read(&source.file, source.language)?;
    print_warnings(&source.file, &import.reading.warnings)?;
    let engine = database.open(database.config()).await?;
    engine
        .library
        .import_categories(&import.lists)
        .await
        .context("cannot store the categories")?;
    for list in &import.lists {
        writeln!(stdout(), "Imported {} (words: {}).", list.name(), list.entries().len())?;
    }
    Ok(())
}
