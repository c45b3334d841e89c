//! The themes of the puzzles whose words are hidden.

use std::sync::LazyLock;

use crate::built_in::may_deal;

const FILES: [&str; 2] = [include_str!("../data/themes/everyday.tsv"), include_str!("../data/themes/pastimes.tsv")];

/// One line of a file, in this order.
pub struct Theme {
    /// A riddle.
    pub title: &'static str,
    /// Its answer.
    pub description: &'static str,
    /// The words that a board may hide.
    pub words: Vec<&'static str>,
    /// Others that a player might try for it.
    pub also_fitting: Vec<&'static str>,
}

/// In an order that keeps themes on one subject apart.
pub fn themes() -> &'static [Theme] {
    static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
        let mut themes: Vec<Theme> = FILES.iter().flat_map(|file| file.lines()).filter_map(read_line).collect();
        themes.sort_by_cached_key(|theme| Vec::from_iter(theme.title.chars().rev()));
        themes
    });
    &THEMES
}

fn read_line(line: &'static str) -> Option<Theme> {
    let [title, description, words, also_fitting] = Vec::from_iter(line.split('\t')).try_into().ok()?;
    Some(Theme {
        title,
        description,
        words: words.split(' ').filter(|word| may_deal(word)).collect(),
        also_fitting: also_fitting.split(' ').filter(|word| may_deal(word)).collect(),
    })
}
