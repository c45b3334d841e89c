//! What the cells of one column are like.

use std::collections::HashSet;

use crate::import::markup::without_marker;
use crate::import::table::Row;
use crate::letters::{Language, Script, is_unspaced, main_script};
use crate::list::{is_grammar, looks_phonetic, take_notes};
use crate::word_sets::{ACCEPTED, FAMILIAR};

/// A column is judged by this many rows, from all over the table.
pub(super) const SAMPLE_ROWS: usize = 200;

/// And by this much of each cell.
const SAMPLE_BYTES: usize = 400;

/// Shares run from 0 to 1.
pub(super) struct Profile {
    /// A cell for each row of the sample, without its marker.
    pub(super) cells: Vec<String>,
    /// The cells that have letters, without their notes.
    pub(super) texts: Vec<String>,
    /// The share of rows that have anything in it.
    pub(super) fullness: f32,
    /// The share of cells that do not begin with the same two words as another.
    pub(super) variety: f32,
    /// The usual number of words in a cell.
    pub(super) length: f32,
    pub(super) english: f32,
    pub(super) script: Option<Script>,
}

pub(in crate::import) fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f32 {
    items.iter().filter(|item| test(item)).count() as f32 / items.len().max(1) as f32
}

/// How much of the cells' text is English words. A rare word counts for less, since many are other languages' too.
pub(in crate::import) fn english_share<'a>(cells: impl Iterator<Item = &'a str>) -> f32 {
    let weight = |word: &str| match word.to_lowercase().as_str() {
        word if FAMILIAR.contains(word) || ["a", "i", "s", "t", "sb", "sth"].contains(&word) => 1.0,
        word if ACCEPTED.contains(word) => 0.6,
        _ => 0.0,
    };
    let mean = |values: Vec<f32>| values.iter().sum::<f32>() / values.len().max(1) as f32;
    let of_cell = |cell: &str| {
        mean(
            cell.replace(['(', ')'], "")
                .split(|c: char| !c.is_alphabetic())
                .filter(|word| !word.is_empty())
                .take(12)
                .map(weight)
                .collect(),
        )
    };
    mean(cells.map(of_cell).collect())
}

fn length(text: &str) -> f32 {
    // Several short meanings are no long definition.
    let first = text.split([';', '/']).next().unwrap_or_default();
    match main_script(first) {
        Some(Script::Han) => first.chars().count() as f32 / 3.0,
        Some(script) if is_unspaced(script) => first.chars().count() as f32 / 6.0,
        _ => first.split(' ').filter(|word| word.contains(char::is_alphabetic)).count() as f32,
    }
}

impl Profile {
    pub(super) fn of_column(rows: &[Row], column: usize) -> Self {
        Self::of(rows.iter().step_by(rows.len().div_ceil(SAMPLE_ROWS).max(1)).map(|row| row.cell(column)))
    }

    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let start = |cell: &str| without_marker(&cell[..cell.floor_char_boundary(SAMPLE_BYTES)]).to_owned();
        let cells: Vec<String> = cells.take(SAMPLE_ROWS).map(start).collect();
        // Word pastes its hollow bullets as the letter o.
        let with_letters = cells.iter().filter(|cell| *cell != "o" && cell.contains(char::is_alphabetic));
        let texts: Vec<String> = with_letters.map(|cell| take_notes(cell).0).collect();
        let scripts: Vec<Option<Script>> = texts.iter().map(|text| main_script(text)).collect();
        let beginnings: HashSet<Vec<&str>> = texts.iter().map(|text| text.split(' ').take(2).collect()).collect();
        let count = texts.len().max(1) as f32;
        // One long phrase does not make a column of definitions.
        let mut lengths = Vec::from_iter(texts.iter().map(|text| length(text)));
        lengths.sort_by(f32::total_cmp);
        lengths.truncate(lengths.len() - usize::from(lengths.len() > 3));
        Self {
            fullness: share(&cells, |cell| !cell.is_empty()),
            variety: beginnings.len() as f32 / count,
            length: lengths.iter().sum::<f32>() / lengths.len().max(1) as f32,
            english: english_share(texts.iter().map(|text| text.split(" (").next().unwrap_or(text))),
            script: scripts
                .iter()
                .copied()
                .max_by_key(|script| scripts.iter().filter(|other| *other == script).count())
                .flatten(),
            cells,
            texts,
        }
    }

    pub(super) fn is_text(&self) -> bool {
        self.texts.len() * 3 > self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub(super) fn is_phonetic(&self) -> bool {
        self.script == Some(Script::Latin) && share(&self.texts, |text| looks_phonetic(text)) > 0.3
    }

    /// Whether it holds labels for the words, such as ids, file names, parts of speech or articles.
    pub(super) fn is_labels(&self) -> bool {
        let is_code = |text: &str| {
            let is_numbered = |word: &str| {
                word.len() > 4
                    && word.contains(|c: char| c.is_ascii_alphabetic())
                    && word.contains(|c: char| c.is_ascii_digit())
            };
            text.split(' ').any(|word| {
                // A run of underscores is a sentence's gap.
                let is_joined = word.contains('_') && !word.contains("__") && word.contains(char::is_alphabetic);
                is_numbered(word) || is_joined || word.contains('@') || word.contains("::") || word.contains("://")
            })
        };
        let is_article = |text: &str| Language::with_articles().any(|language| language.is_article(text));
        share(&self.texts, |text| is_code(text) || (self.texts.len() > 2 && (is_grammar(text) || is_article(text))))
            > 0.7
    }

    /// Whether it holds the articles of one language, and not always the same one.
    pub(super) fn is_articles(&self) -> bool {
        self.texts.iter().any(|text| *text != self.texts[0])
            && Language::with_articles().any(|language| share(&self.texts, |text| language.is_article(text)) > 0.7)
    }

    /// The share of rows in which this column has the start of the other's word, as an example or a plural does.
    pub(super) fn echoes(&self, words: &Self) -> f32 {
        let pairs: Vec<(&String, &String)> = self.cells.iter().zip(&words.cells).collect();
        // Irregular forms keep little but their first letter.
        let same_initial = share(&pairs, |(cell, word)| cell.chars().next() == word.chars().next());
        let same_stem = share(&pairs, |(cell, word)| {
            let longest = word.split([' ', ',', '/']).max_by_key(|part| part.len()).unwrap_or_default();
            let stem = Language::ENGLISH.letters(&longest.chars().take(4).collect::<String>());
            stem.len() > 2 && Language::ENGLISH.letters(cell).contains(&stem)
        });
        same_stem.max(if same_initial > 0.8 { same_initial } else { 0.0 })
    }
}
