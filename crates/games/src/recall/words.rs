//! Choosing the words of a round.

use parlour_words::{Term, WordList};

use super::refusals::RecallRefusal;
use super::rules::Prompt;
use crate::options::{Options, Setting, to_options};
use crate::words::{Deck, DeckWord, words_of};

/// A round holds its words, and is stored with every move. The next round goes on with the rest.
pub(super) const MAX_WORDS: usize = 500;
pub(super) const SHORT_ROUND: usize = 10;
const SPOKEN: Setting = Setting::choice("spoken");

pub(super) fn deal(deck: &Deck, count: Option<usize>, prompt: Prompt) -> Result<Vec<Term>, RecallRefusal> {
    // Somebody who has chosen no words does not mean to play a whole category.
    let count = count.unwrap_or(if deck.is_built_in() { SHORT_ROUND } else { MAX_WORDS });
    let deck_words = deck.draw(count, |deck_word| prompt == Prompt::Spoken || deck_word.has_clue());
    if deck_words.is_empty() {
        return Err(RecallRefusal::NoMeanings);
    }
    let term = |deck_word: &DeckWord| {
        if deck_word.has_clue() {
            deck.term_to_ask(deck_word)
        } else {
            deck.list().term_with_homophones(deck_word.index)
        }
    };
    Ok(deck_words.iter().take(count).map(term).collect())
}

pub(super) fn suits_homework(deck_word: &DeckWord, options: &Options) -> bool {
    options.get("prompt") == Some(&SPOKEN) || deck_word.has_clue()
}

/// A spelling list has no meanings to ask by.
pub(super) fn options_for_list(list: &WordList) -> Options {
    let has_meanings = words_of(list).any(|deck_word| deck_word.has_clue());
    to_options(&[("prompt", if has_meanings { Setting::choice("meaning") } else { SPOKEN })])
}

/// From the whole list, so that they say nothing about the word that is asked.
pub(super) fn special_letters(list: &WordList) -> Vec<String> {
    let words: String = words_of(list).map(|deck_word| deck_word.term().word).collect();
    list.language().special_letters(&words)
}
