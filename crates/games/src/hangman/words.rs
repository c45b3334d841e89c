//! Choosing the words, and reading a guess against one.

use parlour_messages::{Message, message};
use parlour_words::{Entry, Language, Lexicon, chosen, contains_blocked, is_blocked, tidy};
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::options::{Boards, Options};
use super::refusals::HangmanRefusal;
use crate::context::Random;
use crate::game::Deal;
use crate::json::encode;
use crate::options::Mode;
use crate::refusal::Refusal;

/// Always the command, so never a word.
pub(super) const CHEAT: &str = "cheat";
/// Words dealt beyond the seats at the start, for those who join late.
const SPARE_WORDS: usize = 8;
/// Seats take words from this far apart in the deck, so that a word seen on a neighbour's screen is not one's
/// own in the next round. It is prime, so the steps rarely meet.
const STEP_BETWEEN_SEATS: usize = 7919;
const MAX_SET_WORD_LENGTH: usize = 30;

pub(super) fn why_unusable(letters: &str) -> Option<Message> {
    if letters == CHEAT {
        Some(message!("hangman-unusable-cheat"))
    } else if letters.chars().count() < 2 {
        Some(message!("unusable-one-letter"))
    } else {
        None
    }
}

/// A word of middling length.
pub(super) fn daily(random: &mut Random) -> Option<Value> {
    let fair: Vec<&Entry> = chosen().entries().iter().filter(|entry| (6..=10).contains(&entry.word.len())).collect();
    fair.choose(random).map(encode)
}

/// The words of a round: one for all, one for each seat, or none until a setter has set it.
pub(super) fn deal(options: &Options, deal: &Deal) -> Result<Vec<Entry>, Refusal> {
    let count = match (options.boards, deal.daily::<Entry>()?) {
        (Boards::Setter, Some(_)) => return Err(HangmanRefusal::DailyWithSetter.into()),
        (Boards::Setter, None) if deal.seats.len() < 2 => return Err(HangmanRefusal::SetterIsAlone.into()),
        (Boards::Setter, None) => return Ok(Vec::new()),
        (_, Some(daily_word)) => return Ok(vec![daily_word]),
        (Boards::OwnWord, None) if deal.mode != Mode::Solo => {
            let last_seat = deal.seats.last().copied().unwrap_or(0);
            usize::from(last_seat) + 1 + SPARE_WORDS
        }
        (_, None) => 1,
    };

    let is_right_length = |letters: &str| options.word_length.is_none_or(|length| letters.chars().count() == length);
    let cards = deal.deck.cards(|letters| why_unusable(letters).is_none() && is_right_length(letters));
    if cards.is_empty() {
        return Err(match options.word_length {
            Some(length) => HangmanRefusal::NoWordsOfLength { length }.into(),
            None => HangmanRefusal::NoWords.into(),
        });
    }
    let word_for = |seat: usize| cards[seat * STEP_BETWEEN_SEATS % cards.len()].entry.clone();
    let mut words: Vec<Entry> = (0..count.min(cards.len())).map(word_for).collect();
    if options.clue && deal.deck.is_category() && deal.deck.list().language() == Language::ENGLISH {
        words.iter_mut().filter(|entry| entry.clue.is_none()).for_each(borrow_clue);
    }
    Ok(words)
}

/// A category's words have no clues of their own, but many are among the built-in words.
fn borrow_clue(entry: &mut Entry) {
    let built_in = chosen().entries().iter().find(|built_in| built_in.word == entry.word);
    entry.clue = built_in.and_then(|built_in| built_in.clue.clone());
}

/// The word that a setter typed, if it can be played.
pub(super) fn read_set_word(
    typed: &str,
    length: Option<usize>,
    language: Language,
    lexicon: &Lexicon,
) -> Result<Entry, HangmanRefusal> {
    let word = language.lowercase(&tidy(typed));
    let letters = language.letters(&word);
    if word.chars().count() > MAX_SET_WORD_LENGTH || why_unusable(&letters).is_some() {
        return Err(HangmanRefusal::UnusableWord { limit: MAX_SET_WORD_LENGTH });
    }
    if let Some(wanted) = length
        && wanted != letters.chars().count()
    {
        return Err(HangmanRefusal::WrongLengthToSet { wanted });
    }
    let mut parts = word.split([' ', '-']).map(|part| language.letters(part));
    if is_blocked(&letters) || parts.any(|part| contains_blocked(&part) && !lexicon.accepts(&part)) {
        return Err(HangmanRefusal::RudeWord);
    }
    Ok(Entry { word, clue: None })
}

/// The letters of a guess, which may have the word's own spaces and punctuation but no others.
pub(super) fn letters_of_guess(typed: &str, word: &str, language: Language) -> Result<String, HangmanRefusal> {
    let typed = tidy(typed);
    if typed.is_empty() {
        return Err(HangmanRefusal::EmptyGuess);
    }
    let letters = language.letters(&typed);
    let allowed = punctuation(word, language);
    if letters.is_empty() || punctuation(&typed, language).iter().any(|mark| !allowed.contains(mark)) {
        return Err(HangmanRefusal::NotLetters);
    }
    Ok(letters)
}

/// All that is not a letter. Every apostrophe counts as the same, and a hyphen as a space.
fn punctuation(text: &str, language: Language) -> Vec<String> {
    let plain = |mark: &str| mark.replace(['’', '‘', 'ʼ', '`', '´'], "'").replace(['-', '‐', '‑', '–'], " ");
    language
        .glyphs(text)
        .filter(|glyph| glyph.letter.is_none())
        .map(|glyph| plain(glyph.shown))
        .collect()
}
