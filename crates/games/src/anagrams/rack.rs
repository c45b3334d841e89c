//! The puzzle: a target word, its letters, and what can be made of them.

use parlour_messages::{Message, message};
use parlour_words::{Entry, Language, Lexicon, WordList, contains_blocked, familiar_within, fits_rack};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::context::Random;
use crate::game::Deal;
use crate::refusal::Refusal;

const USUAL_LETTERS: usize = 7;
const MAX_LETTERS: usize = 24;
/// A longer rack holds too many short words to go looking for them all.
const MAX_LETTERS_TO_LIST: usize = 9;
const SHUFFLE_TRIES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rack {
    pub(super) target: Entry,
    pub(super) letters: String,
    pub(super) language: Language,
    /// The words of the list that fit the rack, the target among them, as they are spelled.
    pub(super) listed: Vec<String>,
    /// The shorter words worth telling a player about.
    pub(super) familiar: Vec<String>,
}

pub(super) fn objection(letters: &str) -> Option<Message> {
    match letters.chars().count() {
        0..3 => Some(message!("anagrams-unusable-short")),
        length if length > MAX_LETTERS => Some(message!("anagrams-unusable-long")),
        _ if letters.chars().all(|letter| letters.starts_with(letter)) => Some(message!("anagrams-unusable-one-order")),
        _ => None,
    }
}

impl Rack {
    pub(super) fn deal(deal: &Deal, lexicon: &Lexicon) -> Result<Self, Refusal> {
        let list = deal.deck.list();
        // A category is a theme for the usual game, while a teacher wants every word of a list.
        let usual_only = deal.deck.is_category() && list.letters().iter().any(|letters| is_usual(letters));
        let pool = deal.deck.cards(|letters| objection(letters).is_none() && (!usual_only || is_usual(letters)));
        let no_words = || Refusal::rule("no_words", "Anagrams needs a word of 3 to 24 letters, and the list has none.");
        Ok(Self::new(pool.first().ok_or_else(no_words)?.entry, list, !deal.deck.is_built_in(), lexicon))
    }

    pub(super) fn new(target: &Entry, list: &WordList, with_other_entries: bool, lexicon: &Lexicon) -> Self {
        let language = list.language();
        let letters = language.letters(&target.word);
        let others = list.entries().iter().zip(list.letters()).filter(|_| with_other_entries);
        let others =
            others.filter(|(entry, inner)| *entry != target && fits_rack(inner, &letters)).map(|(entry, _)| entry);
        let listed = std::iter::once(target).chain(others).take(500).map(|entry| entry.word.clone()).collect();
        let mut familiar = Vec::new();
        if language == Language::ENGLISH && letters.len() <= MAX_LETTERS_TO_LIST {
            familiar = familiar_within(&letters);
            familiar.retain(|word| (3..letters.len()).contains(&word.len()) && lexicon.accepts(word));
        }
        Self { target: target.clone(), letters, language, listed, familiar }
    }

    /// The word that `letters` spell, as it should be shown, if it is one.
    pub(super) fn word(&self, letters: &str, lexicon: &Lexicon) -> Option<String> {
        let in_dictionary =
            || (self.language == Language::ENGLISH && lexicon.accepts(letters)).then(|| letters.to_owned());
        self.listed_word(letters).cloned().or_else(in_dictionary)
    }

    pub(super) fn listed_word(&self, letters: &str) -> Option<&String> {
        self.listed.iter().find(|word| Language::same_word(&self.language.letters(word), letters))
    }

    /// The letters in an order that is not `current`, solves nothing and offends nobody, if there is one.
    pub(super) fn shuffle(&self, current: &str, lexicon: &Lexicon, random: &mut Random) -> Option<String> {
        let mut letters: Vec<char> = self.letters.chars().collect();
        let orders = std::iter::repeat_with(|| {
            letters.shuffle(random);
            String::from_iter(&letters)
        });
        orders
            .take(SHUFFLE_TRIES)
            .find(|order| order != current && self.word(order, lexicon).is_none() && !contains_blocked(order))
    }

    pub(super) fn first_order(&self, lexicon: &Lexicon, random: &mut Random) -> String {
        let rotated = || self.letters.chars().skip(1).chain(self.letters.chars().take(1)).collect();
        self.shuffle("", lexicon, random).unwrap_or_else(rotated)
    }
}

fn is_usual(letters: &str) -> bool {
    letters.chars().count() == USUAL_LETTERS
}
