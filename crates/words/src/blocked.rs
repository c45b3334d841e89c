//! Words that are never chosen, shown, hinted or traceable.

use std::sync::{LazyLock, OnceLock};

use crate::house_rules::HouseRules;
use crate::letters::{Language, base_letter};
use crate::word_sets::BLOCKED;

/// The blocked words of a language other than English.
struct ForeignList {
    tag: &'static str,
    /// By their plain letters, a to z.
    words: &'static str,
    paths: OnceLock<BlockedPaths>,
}

macro_rules! foreign_lists {
    ($($tag:literal),*) => {[$(ForeignList {
        tag: $tag,
        words: include_str!(concat!("../data/languages/", $tag, "/blocked.txt")),
        paths: OnceLock::new(),
    }),*]};
}

static FOREIGN_LISTS: [ForeignList; 5] = foreign_lists!("de", "es", "fr", "it", "pt");

/// Whether `letters`, in lower case, are a blocked word.
pub fn is_blocked(letters: &str) -> bool {
    let rules = HouseRules::get();
    (BLOCKED.contains(letters) && !rules.allows(letters)) || rules.blocks(letters)
}

/// Whether a blocked word can be read anywhere in `letters`, accents aside.
pub fn contains_blocked(letters: &str) -> bool {
    Language::ENGLISH.hides_blocked(letters)
}

/// Whether `letters` are on the list of any language but English.
pub(crate) fn is_blocked_abroad(letters: &str) -> bool {
    FOREIGN_LISTS.iter().any(|list| list.blocks(letters))
}

impl ForeignList {
    fn of(language: Language) -> Option<&'static Self> {
        FOREIGN_LISTS.iter().find(|list| list.tag == language.tag())
    }

    fn blocks(&self, plain_letters: &str) -> bool {
        self.words.lines().any(|word| word == plain_letters) && !HouseRules::get().allows(plain_letters)
    }
}

impl Language {
    /// Whether `letters` are a word on this language's own list, or the operator's. What is rude in English can be harmless in another.
    pub fn blocks(self, letters: &str) -> bool {
        let is_listed = match ForeignList::of(self) {
            Some(list) => list.blocks(&Self::ENGLISH.letters(letters)),
            None => self == Self::ENGLISH && is_blocked(letters),
        };
        is_listed || HouseRules::get().blocks(letters)
    }

    /// Whether a word that is blocked in English or in this language can be read anywhere in `letters`.
    pub fn hides_blocked(self, letters: &str) -> bool {
        let letters: Vec<u8> = letters.chars().map(BlockedPaths::symbol).collect();
        !BlockedPaths::of(self).within(&letters).is_empty()
    }
}

/// The letters a to z are symbols 0 to 25.
const OTHER_LETTER: u8 = 26;
const TURN: u8 = 27;

#[derive(Clone, Default)]
struct Node {
    next: [u16; 28],
    word: Option<u16>,
}

/// The blocked words, arranged to be read outwards from any of their letters (a GADDAG).
///
/// From [`Self::START`], step through a letter and those before it in the word, then [`Self::turn`], then
/// step through those after it. A grid can so be checked through the one cell that was just written.
pub struct BlockedPaths(Vec<Node>);

impl BlockedPaths {
    pub const START: u16 = 0;

    /// For English.
    pub fn get() -> &'static Self {
        static PATHS: LazyLock<BlockedPaths> = LazyLock::new(|| BlockedPaths::with(""));
        &PATHS
    }

    /// The English words, which children everywhere know, and the language's own.
    pub fn of(language: Language) -> &'static Self {
        match ForeignList::of(language) {
            Some(list) => list.paths.get_or_init(|| Self::with(list.words)),
            None => Self::get(),
        }
    }

    fn with(more_words: &str) -> Self {
        let mut paths = Self(vec![Node::default()]);
        let rules = HouseRules::get();
        let mut operators = Vec::from_iter(rules.blocked.iter().map(String::as_str));
        // If they do not all fit, the long ones are the least likely to turn up by chance.
        operators.sort_by_key(|word| word.len());
        let built_in = include_str!("../data/blocked.txt").lines().chain(more_words.lines());
        for (id, word) in (0..=u16::MAX).zip(built_in.filter(|word| !rules.allows(word)).chain(operators)) {
            let word: Vec<u8> = word.chars().map(Self::symbol).collect();
            let may_overflow = paths.0.len() + word.len() * (word.len() + 1) > usize::from(u16::MAX);
            if may_overflow || word.contains(&OTHER_LETTER) {
                continue;
            }
            for split in 1..=word.len() {
                let (before, after) = word.split_at(split);
                paths.insert(before.iter().rev().chain(&[TURN]).chain(after), id);
            }
        }
        paths
    }

    fn insert<'a>(&mut self, symbols: impl Iterator<Item = &'a u8>, word: u16) {
        let mut node = 0;
        for &symbol in symbols {
            let symbol = usize::from(symbol);
            if self.0[node].next[symbol] == 0 {
                let new_node = u16::try_from(self.0.len()).expect("only words that fit are inserted");
                self.0[node].next[symbol] = new_node;
                self.0.push(Node::default());
            }
            node = usize::from(self.0[node].next[symbol]);
        }
        self.0[node].word = Some(word);
    }

    /// The symbol to step by for a lower-case letter. An accent does not hide a word.
    pub fn symbol(letter: char) -> u8 {
        let plain = match letter {
            'a'..='z' => letter,
            'ı' => 'i',
            _ => base_letter(letter),
        };
        if plain.is_ascii_lowercase() { plain as u8 - b'a' } else { OTHER_LETTER }
    }

    #[inline]
    pub fn step(&self, node: u16, symbol: u8) -> Option<u16> {
        Some(self.0[usize::from(node)].next[usize::from(symbol)]).filter(|&next| next != 0)
    }

    /// Stops reading backwards, if a blocked word starts here.
    #[inline]
    pub fn turn(&self, node: u16) -> Option<u16> {
        self.step(node, TURN)
    }

    /// The id of the blocked word that is complete at `node`.
    #[inline]
    pub fn word(&self, node: u16) -> Option<u16> {
        self.0[usize::from(node)].word
    }

    /// The ids of the blocked words that stand in `symbols`, read forwards.
    pub fn within(&self, symbols: &[u8]) -> Vec<u16> {
        let mut words = Vec::new();
        for (start, &first) in symbols.iter().enumerate() {
            let mut node = self.step(Self::START, first).and_then(|node| self.turn(node));
            for &symbol in &symbols[start + 1..] {
                let Some(next) = node.and_then(|node| self.step(node, symbol)) else { break };
                words.extend(self.word(next));
                node = Some(next);
            }
        }
        words
    }
}
