//! A whole word that is typed in a game of letters, where accents count only as the language's keys do.

use super::term::Term;
use crate::letters::{Accents, Language, is_apostrophe};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess<'a> {
    /// The text whose letters the game is to judge.
    Spelled(&'a str),
    /// An answer's letters without its apostrophe, as `well` is for `we'll`.
    LacksApostrophe,
}

impl Term {
    /// A right answer that has other letters, such as a reading or several forms, stands for the word on the tiles.
    pub fn read_guess<'a>(&'a self, typed: &'a str, language: Language) -> Guess<'a> {
        let letters = language.letters(typed);
        let has_letters_of = |answer: &&str| Language::same_word(&language.letters(answer), &letters);
        let same_letters = self.answers().find(has_letters_of);
        match (self.accepts(typed, language, Accents::Strict), same_letters) {
            (true, Some(answer)) => Guess::Spelled(answer),
            (true, None) => Guess::Spelled(&self.word),
            (false, Some(answer)) if answer.contains(is_apostrophe) && !typed.contains(is_apostrophe) => {
                Guess::LacksApostrophe
            }
            _ => Guess::Spelled(typed),
        }
    }
}
