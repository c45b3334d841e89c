//! Styled lines, which a terminal shows with ANSI codes and the console page with HTML.

use std::fmt;

/// What a piece of text is, which the front end turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    let row = |[left, between, right]: [&str; 3], cell: fn(char) -> String| {
        let tiles = |word: &str| {
            let cells: Vec<String> = word.chars().map(cell).collect();
            format!("{left}{}{right}", cells.join(between))
        };
        let words: Vec<String> = words.split(' ').map(tiles).collect();
        Line::new(tone, words.join(" "))
    };
    let edge = |_| "───".to_owned();
    vec![row(["┌", "┬", "┐"], edge), row(["│", "│", "│"], |letter| format!(" {letter} ")), row(["└", "┴", "┘"], edge)]
}
