//! Styled lines, which a terminal shows with ANSI codes and the console page with HTML.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// What a piece of text is, which the front end turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
    /// From 0, calm, to 8, alarming.
    Heat(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub tone: Tone,
    pub text: String,
}

/// One line of output. It holds no control characters, whatever went in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<Span>);

impl Line {
    pub fn new(tone: Tone, text: impl AsRef<str>) -> Self {
        Self::default().and(tone, text)
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::new(Tone::Plain, text)
    }

    pub fn and(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        self.0.push(Span { tone, text: text.as_ref().replace(char::is_control, " ") });
        self
    }

    pub(crate) fn then(mut self, rest: Self) -> Self {
        self.0.extend(rest.0);
        self
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

/// The words as rows of tiles, four columns to a letter.
///
/// ```
/// use parlour_games::{Tone, banner};
///
/// assert_eq!(banner("Hi", Tone::Plain)[1].to_string(), "│ H │ i │");
/// ```
pub fn banner(words: &str, tone: Tone) -> Vec<Line> {
    // Arabic letters join, and a terminal that reorders them would take the tiles apart.
    if parlour_words::direction_of(words) == "rtl" {
        return vec![Line::new(tone, words)];
    }
    let tiles = |word| parlour_words::tiles(word).map(str::to_owned).collect();
    tile_rows(&words.split(' ').map(tiles).collect::<Vec<_>>(), tone)
}

/// The index of the item whose number was typed. People count from 1.
pub(crate) fn index_typed(number: &str) -> Option<usize> {
    parlour_words::plain_keys(number.trim()).parse::<usize>().ok()?.checked_sub(1)
}

/// The spaces that fill `text` out to so many columns. `format!` counts characters, of which a Chinese one takes two.
pub(crate) fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

pub(crate) fn centred(text: &str, columns: usize) -> String {
    let spaces = padding(text, columns);
    let (before, after) = spaces.split_at(spaces.len() / 2);
    format!("{before}{text}{after}")
}

/// Three lines that draw the tiles of each word. A tile is as wide as its letter.
pub(crate) fn tile_rows(words: &[Vec<String>], tone: Tone) -> Vec<Line> {
    let row = |[left, between, right]: [&str; 3], cell: fn(&String) -> String| {
        let draw = |word: &Vec<String>| {
            let cells: Vec<String> = word.iter().map(cell).collect();
            format!("{left}{}{right}", cells.join(between))
        };
        Line::new(tone, words.iter().map(draw).collect::<Vec<_>>().join(" "))
    };
    let edge = |tile: &String| "─".repeat(tile.width() + 2);
    vec![row(["┌", "┬", "┐"], edge), row(["│", "│", "│"], |tile| format!(" {tile} ")), row(["└", "┴", "┘"], edge)]
}
