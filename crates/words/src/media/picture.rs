//! An entry's picture.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::file::FileId;
use super::{MEDIA_PATH, drawings};

/// Three emoji still make one picture.
const MAX_EMOJI_IN_CLUE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Picture {
    Photo(FileId),
    /// One of the built-in set, by its emoji.
    Drawing(String),
}

impl Picture {
    /// The drawing of an emoji, whatever its skin tone. The set need not have it.
    pub fn of_emoji(emoji: &str) -> Self {
        let is_modifier = |point: char| matches!(point, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
        Self::Drawing(emoji.replace(is_modifier, ""))
    }

    /// Reads what [`fmt::Display`] writes: the name of a photo, or an emoji that the set has.
    pub fn find(text: &str) -> Option<Self> {
        match text.parse::<FileId>() {
            Ok(file) => file.is_photo().then_some(Self::Photo(file)),
            Err(_) => Some(Self::of_emoji(text)).filter(|drawing| drawings::has(&drawing.name())),
        }
    }

    /// The drawings of a meaning that is nothing but a few emoji.
    pub fn all_in(meaning: &str) -> Option<Vec<Self>> {
        // Most meanings end here, so that the set is not unpacked for them.
        if meaning.contains(char::is_alphabetic) || meaning.is_ascii() {
            return None;
        }
        let emoji = Vec::from_iter(meaning.graphemes(true).filter(|part| *part != " ").take(MAX_EMOJI_IN_CLUE + 1));
        let is_few = emoji.len() <= MAX_EMOJI_IN_CLUE;
        emoji.into_iter().map(|emoji| Self::find(emoji).filter(|_| is_few)).collect()
    }

    pub fn file(&self) -> Option<&FileId> {
        if let Self::Photo(file) = self { Some(file) } else { None }
    }

    pub fn emoji(&self) -> Option<&str> {
        if let Self::Drawing(emoji) = self { Some(emoji) } else { None }
    }

    /// A drawing goes by a checksum, since an emoji's own number would lead to its name.
    pub fn name(&self) -> String {
        match self {
            Self::Photo(file) => file.to_string(),
            Self::Drawing(emoji) => drawings::name_of(emoji),
        }
    }

    pub fn path(&self) -> String {
        format!("{MEDIA_PATH}/{}", self.name())
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Photo(file) => file.fmt(f),
            Self::Drawing(emoji) => emoji.fmt(f),
        }
    }
}
