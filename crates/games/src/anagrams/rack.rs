//! The puzzle: a target word, its letters, and what can be made of them.

use parlour_messages::{Message, message};
use parlour_words::{Language, Lexicon, Term, WordList, count_tiles, fits_rack, tiles};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::refusals::AnagramsRefusal;
use super::sheet::Outcome;
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::words::{Deck, words_of};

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
    pub(super) target: Term,
    pub(super) letters: String,
    pub(super) language: Language,
    /// How many tiles each word of a phrase has. Empty for a single word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) word_lengths: Vec<usize>,
    /// The words of the list that fit the rack, the target among them, as they are spelled.
    listed: Vec<String>,
    /// The letters of the shorter words that are worth looking for.
    pub(super) familiar: Vec<String>,
}

pub(super) fn why_unusable(letters: &str) -> Option<Message> {
    let length = count_tiles(letters);
    if length < MIN_LETTERS {
        Some(message!("anagrams-unusable-short"))
    } else if length > MAX_LETTERS {
        Some(message!("anagrams-unusable-long"))
    } else if tiles(letters).all(|tile| Some(tile) == tiles(letters).next()) {
        Some(message!("anagrams-unusable-one-order"))
    } else {
        None
    }
}

fn is_usual(letters: &str) -> bool {
    count_tiles(letters) == USUAL_LETTERS
}

impl Rack {
    /// At least one rack, and `count` if the deck has so many.
    pub(super) fn deal(deck: &Deck, count: usize, lexicon: &Lexicon) -> Result<Vec<Self>, Refusal> {
        let list = deck.list();
        // A category is a theme for the usual game, while a teacher wants every word of a list.
        let usual_only = count == 1 && deck.is_category() && list.letters().iter().any(|letters| is_usual(letters));
        let deck_words = deck.draw(count, |deck_word| {
            why_unusable(deck_word.letters).is_none() && (!usual_only || is_usual(deck_word.letters))
        });
        if deck_words.is_empty() {
            return Err(AnagramsRefusal::NoWords.into());
        }
        let rack = |target| {
            // The built-in words are in the dictionary already.
            if deck.is_built_in() {
                Self::new(target, list.language(), lexicon)
            } else {
                Self::from_list(target, list, lexicon)
            }
        };
        Ok(deck_words.iter().take(count).map(|deck_word| rack(deck.term_to_ask(deck_word))).collect())
    }

    pub(super) fn new(target: Term, language: Language, lexicon: &Lexicon) -> Self {
        let letters = language.letters(&target.word);
        let length = count_tiles(&letters);
        let mut familiar = Vec::new();
        if length <= MAX_LETTERS_TO_LIST {
            familiar = lexicon.words_within(language, &letters);
            familiar.retain(|word| (MIN_LETTERS..length).contains(&count_tiles(word)));
            familiar.truncate(MAX_LISTED_WORDS);
        }
        let lengths = target.word.split(' ').map(|word| count_tiles(&language.letters(word)));
        let mut word_lengths: Vec<usize> = lengths.filter(|&length| length > 0).collect();
        if word_lengths.len() == 1 {
            word_lengths.clear();
        }
        Self { listed: vec![target.word.clone()], target, letters, language, word_lengths, familiar }
    }

    /// A rack on which the other words of `list` count too.
    pub(super) fn from_list(target: Term, list: &WordList, lexicon: &Lexicon) -> Self {
        let mut rack = Self::new(target, list.language(), lexicon);
        let others = words_of(list)
            .filter(|deck_word| deck_word.text() != rack.target.text() && fits_rack(deck_word.letters, &rack.letters));
        let others: Vec<String> = others.take(MAX_LISTED_WORDS - 1).map(|deck_word| deck_word.term().word).collect();
        rack.listed.extend(others);
        rack
    }

    /// The form of the target that `letters` spell, if they spell one. It need not be the one on the rack.
    pub(super) fn answer(&self, letters: &str) -> Option<&str> {
        self.target
            .answers()
            .find(|answer| Language::same_word(&self.language.letters(answer), letters))
    }

    /// Whether it has no shorter words to hunt for, as in a language that has no dictionary.
    pub(super) fn is_all_or_nothing(&self) -> bool {
        self.language != Language::ENGLISH && self.familiar.is_empty()
    }

    /// Whether a word that was found uses the whole rack.
    pub(super) fn is_solved_by(&self, word: &str) -> bool {
        let letters = self.language.letters(word);
        count_tiles(&letters) == count_tiles(&self.letters) || self.answer(&letters).is_some()
    }

    /// The word that was typed, as it should be shown, or why it is none.
    pub(super) fn judge(&self, typed: &str, lexicon: &Lexicon) -> Result<String, Outcome> {
        let letters = self.language.letters(typed);
        if let Some(answer) = self.answer(&letters).filter(|&answer| answer != self.target.word) {
            return Ok(answer.to_owned());
        }
        let word = if self.can_spell(typed) {
            self.word(&letters, lexicon).ok_or(Outcome::NotAWord)
        } else {
            Err(Outcome::BadLetters)
        };
        let is_synonym = self.target.synonym(&letters, self.language).is_some();
        word.map_err(|fault| if is_synonym { Outcome::Synonym } else { fault })
    }

    /// Whether `typed` uses only what is on the rack.
    fn can_spell(&self, typed: &str) -> bool {
        let letters = self.language.letters(typed);
        let is_all_letters = |text: &str| self.language.glyphs(text).all(|glyph| glyph.letter.is_some());
        let listed = self.listed_word(&letters);
        if is_all_letters(typed) {
            listed.is_some() || fits_rack(&letters, &self.letters)
        } else {
            // A list's own word may be typed with its spaces, punctuation and digits.
            let has_digits_of = |word: &str| typed.chars().all(|c| !c.is_numeric() || word.contains(c));
            listed.is_some_and(|word| !is_all_letters(word) && has_digits_of(word))
        }
    }

    /// The word that `letters` spell, as it should be shown, if it is one.
    fn word(&self, letters: &str, lexicon: &Lexicon) -> Option<String> {
        if let Some(word) = self.listed_word(letters) {
            return Some(word.clone());
        }
        lexicon.spelling(self.language, letters)
    }

    fn listed_word(&self, letters: &str) -> Option<&String> {
        self.listed.iter().find(|word| Language::same_word(&self.language.letters(word), letters))
    }

    /// The letters in an order that is not `current`, solves nothing and offends nobody, if there is one.
    pub(super) fn shuffle(&self, current: &str, lexicon: &Lexicon, random: &mut Random) -> Option<String> {
        let words = split_into_words(&self.letters, &self.word_lengths);
        for _ in 0..SHUFFLE_TRIES {
            let order: String = words.iter().flat_map(|word| scrambled(word, random)).collect();
            let is_solved = self.word(&order, lexicon).is_some() || self.answer(&order).is_some();
            if order != current && !is_solved && !self.language.hides_blocked(&order) {
                return Some(order);
            }
        }
        None
    }

    pub(super) fn first_order(&self, lexicon: &Lexicon, random: &mut Random) -> String {
        self.shuffle("", lexicon, random).unwrap_or_else(|| {
            // Every order is a word, so any but the target will do.
            let mut words = split_into_words(&self.letters, &self.word_lengths);
            words.iter_mut().for_each(|word| word.rotate_left(1));
            words.concat().concat()
        })
    }
}

/// In any order but their own, if they have another. A phrase is given away by one word that is left as it was.
fn scrambled<'a>(word: &[&'a str], random: &mut Random) -> Vec<&'a str> {
    let mut order = word.to_vec();
    order.shuffle(random);
    if order == word {
        order.rotate_left(1);
    }
    order
}

/// The tiles of each word of a rack.
pub(super) fn split_into_words<'a>(letters: &'a str, word_lengths: &[usize]) -> Vec<Vec<&'a str>> {
    let mut tiles = tiles(letters);
    if word_lengths.is_empty() {
        return vec![tiles.collect()];
    }
    word_lengths.iter().map(|&length| tiles.by_ref().take(length).collect()).collect()
}
