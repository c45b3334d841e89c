//! Choosing the words, and reading a guess against one.

use parlour_messages::{Message, message};
use parlour_words::{Entry, Language, Lexicon, contains_blocked, is_blocked, tidy};

use crate::game::Deal;
use crate::refusal::Refusal;

/// Always the command, so never a word.
pub(super) const CHEAT: &str = "cheat";

pub(super) fn objection(letters: &str) -> Option<Message> {
    match letters {
        CHEAT => Some(message!("hangman-unusable-cheat")),
        _ if letters.chars().nth(1).is_none() => Some(message!("unusable-one-letter")),
        _ => None,
    }
}

/// Up to `count` words. Seats take them from far apart in the room's order, so that a word seen on a
/// neighbour's screen is not one's own in the next round.
pub(super) fn deal(deal: &Deal, length: Option<usize>, count: usize) -> Result<Vec<Entry>, Refusal> {
    const STRIDE: usize = 7919;
    let suits =
        |letters: &str| objection(letters).is_none() && length.is_none_or(|length| letters.chars().count() == length);
    let pool = deal.deck.cards(suits);
    if pool.is_empty() {
        let wanted = length.map_or("that Hangman can use".to_owned(), |length| format!("of {length} letters"));
        return Err(Refusal::rule("no_words", format!("There is no word {wanted} in this list.")));
    }
    Ok((0..count.min(pool.len())).map(|seat| pool[seat * STRIDE % pool.len()].entry.clone()).collect())
}

/// The word that a setter typed.
pub(super) fn set(typed: &str, length: Option<usize>, language: Language, lexicon: &Lexicon) -> Result<Entry, Refusal> {
    let word = language.lowercase(&tidy(typed));
    let letters = language.letters(&word);
    let is_rude = word
        .split([' ', '-'])
        .map(|part| language.letters(part))
        .any(|part| contains_blocked(&part) && !lexicon.accepts(&part))
        || is_blocked(&letters);
    if word.chars().count() > 30 || objection(&letters).is_some() {
        Err(Refusal::rule("bad_word", "Set a word of 2 to 30 letters, other than “cheat”."))
    } else if let Some(length) = length.filter(|&length| length != letters.chars().count()) {
        Err(Refusal::rule("wrong_length", format!("Set a word of {length} letters.")))
    } else if is_rude {
        Err(Refusal::rule("not_a_word", "That is not in the word list. Set another word."))
    } else {
        Ok(Entry { word, clue: None })
    }
}

/// The letters of a guess, which may have the word's own spaces and punctuation but no others.
pub(super) fn letters_of_guess(typed: &str, word: &str, language: Language) -> Result<String, Refusal> {
    let typed = tidy(typed);
    if typed.is_empty() {
        return Err(Refusal::rule("empty_guess", "You typed nothing. Guess a letter."));
    }
    let marks = |text: &str| -> Vec<String> {
        let marks = language.glyphs(text).filter(|glyph| glyph.letter.is_none());
        marks
            .map(|glyph| glyph.shown.replace(['’', '‘', 'ʼ', '`', '´'], "'").replace(['-', '‐', '‑', '–'], " "))
            .collect()
    };
    let (letters, allowed) = (language.letters(&typed), marks(word));
    if letters.is_empty() || marks(&typed).iter().any(|mark| !allowed.contains(mark)) {
        return Err(Refusal::rule("not_letters", "Use letters only, with no digits or punctuation."));
    }
    Ok(letters)
}
