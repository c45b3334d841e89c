//! The built-in words for which a picture is exactly right. The labels are model-written.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::picture::Picture;

/// Each section, English word and emoji of `pictured.tsv`.
pub(crate) fn labelled() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("../../data/pictures/pictured.tsv").split("# ").flat_map(|section| {
        let (id, rows) = section.split_once('\n').unwrap_or_default();
        rows.lines()
            .filter_map(move |row| row.split_once('\t').map(|(word, emoji)| (id, word, emoji)))
    })
}

/// For a built-in word, by its English.
pub(crate) fn picture_in_category(category: &str, english: &str) -> Option<Picture> {
    static PICTURED: LazyLock<HashMap<(&str, &str), &str>> =
        LazyLock::new(|| labelled().map(|(category, word, emoji)| ((category, word), emoji)).collect());
    PICTURED.get(&(category, english)).map(|emoji| Picture::of_emoji(emoji))
}
