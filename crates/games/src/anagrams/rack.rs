//! The puzzle: a target word, its letters, and what can be made of them.

use parlour_messages::{Message, message};
use parlour_words::{Entry, Language, Lexicon, WordList, contains_blocked, familiar_within, fits_rack};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::refusals::AnagramsRefusal;
use crate::context::Random;
use crate::refusal::Refusal;
use crate::words::{Deck, cards_of};

const USUAL_LETTERS: usize = 7;
/// The catalogue's sentences spell out these two.
const MIN_LETTERS: usize = 3;
const MAX_LETTERS: usize = 24;
/// A longer rack holds too many short words to go looking for them all.
const MAX_LETTERS_TO_LIST: usize = 9;
const MAX_LISTED_WORDS: usize = 500;
const SHUFFLE_TRIES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rack {
    pub(super) target: Entry,
    pub(super) letters: String,
    pub(super) language: Language,
    /// The words of the list that fit the rack, the target among them, as they are spelled.
    listed: Vec<String>,
    /// The shorter words worth telling a player about.
    pub(super) familiar: Vec<String>,
}

pub(super) fn why_unusable(letters: &str) -> Option<Message> {
    let length = letters.chars().count();
    if length < MIN_LETTERS {
        Some(message!("anagrams-unusable-short"))
    } else if length > MAX_LETTERS {
        Some(message!("anagrams-unusable-long"))
    } else if letters.chars().all(|letter| letters.starts_with(letter)) {
        Some(message!("anagrams-unusable-one-order"))
    } else {
        None
    }
}

fn is_usual(letters: &str) -> bool {
    letters.chars().count() == USUAL_LETTERS
}

impl Rack {
    pub(super) fn deal(deck: &Deck, lexicon: &Lexicon) -> Result<Self, Refusal> {
        let list = deck.list();
        // A category is a theme for the usual game, while a teacher wants every word of a list.
        let usual_only = deck.is_category() && list.letters().iter().any(|letters| is_usual(letters));
        let cards = deck.cards(|letters| why_unusable(letters).is_none() && (!usual_only || is_usual(letters)));
        let target = cards.first().ok_or(AnagramsRefusal::NoWords)?.entry;
        // The built-in words are in the dictionary already.
        Ok(if deck.is_built_in() {
            Self::new(target, list.language(), lexicon)
        } else {
            Self::from_list(target, list, lexicon)
        })
    }

    fn new(target: &Entry, language: Language, lexicon: &Lexicon) -> Self {
        let letters = language.letters(&target.word);
        let mut familiar = Vec::new();
        if language == Language::ENGLISH && letters.len() <= MAX_LETTERS_TO_LIST {
            familiar = familiar_within(&letters);
            familiar.retain(|word| (MIN_LETTERS..letters.len()).contains(&word.len()) && lexicon.accepts(word));
        }
        Self { target: target.clone(), letters, language, listed: vec![target.word.clone()], familiar }
    }

    /// A rack on which the other words of `list` count too.
    pub(super) fn from_list(target: &Entry, list: &WordList, lexicon: &Lexicon) -> Self {
        let mut rack = Self::new(target, list.language(), lexicon);
        let others = cards_of(list).filter(|card| card.entry != target && fits_rack(card.letters, &rack.letters));
        rack.listed.extend(others.take(MAX_LISTED_WORDS - 1).map(|card| card.entry.word.clone()));
        rack
    }

    /// Whether `typed` uses only what is on the rack.
    pub(super) fn can_spell(&self, typed: &str) -> bool {
        let letters = self.language.letters(typed);
        let is_all_letters = |text: &str| self.language.glyphs(text).all(|glyph| glyph.letter.is_some());
        let listed = self.listed_word(&letters);
        if is_all_letters(typed) {
            listed.is_some() || fits_rack(&letters, &self.letters)
        } else {
            // A list's own word may be typed with its spaces and punctuation.
            listed.is_some_and(|word| !is_all_letters(word))
        }
    }

    /// The word that `letters` spell, as it should be shown, if it is one.
    pub(super) fn word(&self, letters: &str, lexicon: &Lexicon) -> Option<String> {
        if let Some(word) = self.listed_word(letters) {
            return Some(word.clone());
        }
        let is_in_dictionary = self.language == Language::ENGLISH && lexicon.accepts(letters);
        is_in_dictionary.then(|| letters.to_owned())
    }

    fn listed_word(&self, letters: &str) -> Option<&String> {
        self.listed.iter().find(|word| Language::same_word(&self.language.letters(word), letters))
    }

    /// The letters in an order that is not `current`, solves nothing and offends nobody, if there is one.
    pub(super) fn shuffle(&self, current: &str, lexicon: &Lexicon, random: &mut Random) -> Option<String> {
        let mut letters: Vec<char> = self.letters.chars().collect();
        for _ in 0..SHUFFLE_TRIES {
            letters.shuffle(random);
            let order = String::from_iter(&letters);
            if order != current && self.word(&order, lexicon).is_none() && !contains_blocked(&order) {
                return Some(order);
            }
        }
        None
    }

    pub(super) fn first_order(&self, lexicon: &Lexicon, random: &mut Random) -> String {
        self.shuffle("", lexicon, random).unwrap_or_else(|| {
            // Every order is a word, so any but the target will do.
            let mut letters: Vec<char> = self.letters.chars().collect();
            letters.rotate_left(1);
            String::from_iter(letters)
        })
    }
}
