//! The small words that stand before a noun or a verb in a vocabulary list.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::letters::Language;

/// Whether an answer needs its article, or the "to" of a verb.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Articles {
    #[default]
    Required,
    Optional,
}

/// One that ends in an apostrophe is written against its word.
const BY_LANGUAGE: [(&str, &str); 16] = [
    ("en", "the a an to"),
    ("fr", "le la les l' un une des du"),
    ("es", "el la los las un una unos unas"),
    ("de", "der die das ein eine"),
    ("it", "il lo la i gli le l' un uno una un'"),
    ("pt", "o a os as um uma"),
    ("nl", "de het een"),
    ("ca", "el la els les l' un una"),
    ("sv", "en ett att"),
    ("da", "en et at"),
    ("nb", "en ei et å"),
    ("no", "en ei et å"),
    ("el", "ο η το οι τα ένας μία ένα"),
    ("cy", "y yr"),
    ("ga", "an na"),
    ("hu", "a az"),
];

impl Language {
    fn articles(self) -> impl Iterator<Item = &'static str> {
        let own = BY_LANGUAGE.iter().filter(move |(tag, _)| *tag == self.tag());
        own.flat_map(|(_, articles)| articles.split(' '))
    }

    pub(crate) fn is_article(self, word: &str) -> bool {
        let word = word.trim().to_lowercase().replace('’', "'");
        self.articles().any(|article| article == word)
    }

    /// `text` without its article, if it has one.
    pub fn without_article(self, text: &str) -> Option<&str> {
        // The French partitive is two words.
        let is_partitive =
            self.tag() == "fr" && ["de la ", "de l'", "de l’"].iter().any(|start| text.starts_with(start));
        let text = if is_partitive { &text["de ".len()..] } else { text };
        let first = text.split_inclusive([' ', '\'', '’']).next()?;
        let rest = text[first.len()..].trim_start();
        (self.is_article(first) && rest.contains(char::is_alphabetic)).then_some(rest)
    }

    /// The languages that have articles.
    pub(crate) fn with_articles() -> impl Iterator<Item = Self> {
        BY_LANGUAGE.iter().filter_map(|(tag, _)| tag.parse().ok())
    }
}
