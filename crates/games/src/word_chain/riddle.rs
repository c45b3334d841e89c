//! The puzzle whose words are hidden: its theme, its board, and what a word outside the bank is worth.

use parlour_words::{Language, Lexicon, Term, Theme, count_tiles, fits_rack, themes};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::board::{self, Board, MAX_CANDIDATES};
use super::refusals::WordChainRefusal;
use super::tiling::{Candidate, tile};
use crate::game::Variant;
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::words::{Deck, DeckWord};

pub(super) const USUAL_SIZE: usize = 6;
/// A theme has too few words for a larger one.
pub(super) const MAX_HIDDEN_SIZE: usize = 8;
pub(super) const VARIANT: Variant =
    Variant { option: board::HIDDEN, sizes: 5..=MAX_HIDDEN_SIZE as u8, daily_size: USUAL_SIZE as u8 };
pub(super) const MIN_BONUS_LENGTH: usize = 4;
pub(super) const BONUS_WORDS_PER_HINT: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Riddle {
    pub(super) title: String,
    /// What the title means. A list's name needs none.
    pub(super) description: Option<String>,
    /// The letters of words that fit the theme, and could be on the board although they are not in the bank.
    also_fitting: Vec<String>,
    /// Without a dictionary there are no bonus words to earn them with.
    pub(super) has_free_hints: bool,
}

impl Riddle {
    pub(super) fn deal(
        deck: &Deck,
        size: usize,
        lexicon: &Lexicon,
        random: &mut Random,
    ) -> Result<(Self, Board), Refusal> {
        let size = size.min(MAX_HIDDEN_SIZE);
        let dealt = if deck.is_built_in() {
            Self::on_theme(deck.position(), size, random)
        } else {
            Self::on_list(deck, size, lexicon, random)
        };
        Ok(dealt.ok_or(WordChainRefusal::NoWords { size })?)
    }

    /// Successive numbers go through all the themes before any comes back.
    pub(super) fn on_theme(number: usize, size: usize, random: &mut Random) -> Option<(Self, Board)> {
        let Theme { title, description, words, also_fitting } = &themes()[number % themes().len()];
        let candidate = |word: &&str| Candidate { entry: Term::new(word.to_string()), letters: word.to_string() };
        let mut candidates: Vec<Candidate> = words.iter().map(candidate).collect();
        candidates.shuffle(random);
        let board = tile(&candidates, size, Language::ENGLISH, random)?;
        let riddle = Self {
            title: title.to_string(),
            description: Some(description.to_string()),
            also_fitting: could_be_on(&board, words.iter().chain(also_fitting).copied()),
            has_free_hints: false,
        };
        Some((riddle, board))
    }

    fn on_list(deck: &Deck, size: usize, lexicon: &Lexicon, random: &mut Random) -> Option<(Self, Board)> {
        let list = deck.list();
        // A teacher wants every word of a list, while a short one or a phrase in a category is too easy to miss.
        let min_length = if deck.is_own_list() { 2 } else { MIN_BONUS_LENGTH };
        let is_phrase = |text: &str| list.language().without_article(text).unwrap_or(text).contains(' ');
        let is_fair = |deck_word: &DeckWord| deck.is_own_list() || !is_phrase(deck_word.text());
        let suits = |deck_word: &DeckWord| {
            (min_length..=board::MAX_SIZE).contains(&count_tiles(deck_word.letters)) && is_fair(deck_word)
        };
        let mut deck_words = deck.draw(size * size / MIN_BONUS_LENGTH, suits);
        deck_words.truncate(MAX_CANDIDATES);
        let candidate =
            |deck_word: &DeckWord| Candidate { entry: deck_word.term(), letters: deck_word.letters.to_owned() };
        let board = tile(&Vec::from_iter(deck_words.iter().map(candidate)), size, list.language(), random)?;
        let riddle = Self {
            title: list.name().to_owned(),
            description: None,
            also_fitting: could_be_on(&board, list.letters().iter().map(String::as_str)),
            has_free_hints: !lexicon.has_dictionary(list.language()),
        };
        Some((riddle, board))
    }

    /// An English plural fits if its singular does.
    pub(super) fn fits_theme(&self, letters: &str) -> bool {
        let singular = letters.strip_suffix('s');
        self.also_fitting.iter().any(|word| word == letters || Some(word.as_str()) == singular)
    }

    /// How a word outside the bank is spelled, if it counts as a bonus word.
    pub(super) fn bonus_word(&self, letters: &str, language: Language, lexicon: &Lexicon) -> Option<String> {
        let word = lexicon.spelling(language, letters).filter(|_| count_tiles(letters) >= MIN_BONUS_LENGTH);
        word.or_else(|| self.also_fitting.iter().find(|word| *word == letters).cloned())
    }
}

fn could_be_on<'a>(board: &Board, words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let letters = board.rows.concat();
    words
        .filter(|word| fits_rack(word, &letters))
        .take(MAX_CANDIDATES)
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    /// A large board has the most paths along which to spell something rude.
    #[test]
    fn every_theme_gives_a_board_of_the_largest_size() {
        let mut random = Random::seed_from_u64(1);
        for (number, theme) in themes().iter().enumerate() {
            assert!(Riddle::on_theme(number, MAX_HIDDEN_SIZE, &mut random).is_some(), "{}", theme.title);
        }
    }
}
