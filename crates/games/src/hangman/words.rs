//! Choosing the words, and reading a guess against one.

use parlour_messages::{Message, message};
use parlour_words::{Guess, Language, Lexicon, Term, contains_blocked, is_apostrophe, is_blocked, keys_of, tidy};

use super::options::{Boards, Options};
use super::refusals::HangmanRefusal;
use crate::game::Deal;
use crate::options::{Mode, Setting};
use crate::refusal::Refusal;
use crate::words::DeckWord;

/// Always the command, so never a word.
pub(super) const CHEAT: &str = "cheat";
/// Words dealt beyond the seats at the start, for those who join late.
const SPARE_WORDS: usize = 8;
/// Seats take words from this far apart in the deck, so that a word seen on a neighbour's screen is not one's
/// own in the next round. It is prime, so the steps rarely meet.
const STEP_BETWEEN_SEATS: usize = 7919;
const MAX_SET_WORD_LENGTH: usize = 30;

/// A round's words, and each one's keys if they have no alphabet in common.
#[derive(Default)]
pub(super) struct Dealt {
    pub(super) words: Vec<Term>,
    pub(super) own_keys: Vec<String>,
}

/// How many positions there are to guess.
pub(super) fn length(letters: &str) -> usize {
    if letters.is_ascii() {
        letters.len()
    } else {
        keys_of(letters).chars().count()
    }
}

pub(super) fn why_unusable(letters: &str) -> Option<Message> {
    if letters == CHEAT {
        Some(message!("hangman-unusable-cheat"))
    } else if length(letters) < 2 {
        Some(message!("unusable-one-letter"))
    } else {
        None
    }
}

fn has_length(deck_word: &DeckWord, wanted: Option<usize>) -> bool {
    wanted.is_none_or(|wanted| length(deck_word.letters) == wanted)
}

pub(super) fn suits_homework(deck_word: &DeckWord, options: &crate::options::Options) -> bool {
    has_length(deck_word, options.get("word_length").and_then(Setting::as_count))
}

/// The words of a round: one for all, a run for all, one for each seat, or none until a setter has set it.
pub(super) fn deal(options: &Options, deal: &Deal) -> Result<Dealt, Refusal> {
    let count = match (options.boards, deal.daily::<Term>()?) {
        (Boards::Setter, Some(_)) => return Err(HangmanRefusal::DailyWithSetter.into()),
        (Boards::Setter, None) if deal.seats.len() < 2 => return Err(HangmanRefusal::SetterIsAlone.into()),
        (Boards::Setter, None) => {
            let own_keys = deal.deck.list().own_keys(0).into_iter().collect();
            return Ok(Dealt { words: Vec::new(), own_keys });
        }
        (_, Some(daily_word)) => return Ok(Dealt { words: vec![daily_word], own_keys: Vec::new() }),
        (Boards::OwnWord, None) if deal.mode != Mode::Solo => {
            let last_seat = deal.seats.last().copied().unwrap_or(0);
            usize::from(last_seat) + 1 + SPARE_WORDS
        }
        (_, None) => options.word_count,
    };

    let suits =
        |deck_word: &DeckWord| why_unusable(deck_word.letters).is_none() && has_length(deck_word, options.word_length);
    let deck_words = if count == options.word_count {
        deal.deck.draw_only(count, suits)
    } else {
        deal.deck.draw_for_seats(deal.seats.len(), suits)
    };
    if deck_words.is_empty() {
        return Err(match options.word_length {
            Some(length) => HangmanRefusal::NoWordsOfLength { length }.into(),
            None => HangmanRefusal::NoWords.into(),
        });
    }
    let step = if options.is_run() { 1 } else { STEP_BETWEEN_SEATS };
    let dealt = (0..count.min(deck_words.len())).map(|place| &deck_words[place * step % deck_words.len()]);
    let words: Vec<Term> = dealt.clone().map(|deck_word| deal.deck.term_to_ask(deck_word)).collect();
    Ok(Dealt { words, own_keys: dealt.map_while(|deck_word| deal.deck.list().own_keys(deck_word.index)).collect() })
}

/// The word that a setter typed, if it can be played.
pub(super) fn read_set_word(
    typed: &str,
    wanted: Option<usize>,
    language: Language,
    lexicon: &Lexicon,
) -> Result<Term, HangmanRefusal> {
    let word = language.lowercase(&tidy(typed));
    let letters = language.letters(&word);
    if word.chars().count() > MAX_SET_WORD_LENGTH || why_unusable(&letters).is_some() {
        return Err(HangmanRefusal::UnusableWord { limit: MAX_SET_WORD_LENGTH });
    }
    if let Some(wanted) = wanted
        && wanted != length(&letters)
    {
        return Err(HangmanRefusal::WrongLengthToSet { wanted });
    }
    let mut parts = word.split([' ', '-']).map(|part| language.letters(part));
    // What is rude in English can be a word, or be inside one, in another language.
    let is_rude = |letters: &str| is_blocked(letters) || language.blocks(letters);
    let looks_rude = |part: &str| is_rude(part) || (language == Language::ENGLISH && contains_blocked(part));
    let is_unknown = |letters: &str| lexicon.spelling(language, letters).is_none();
    if (is_rude(&letters) && is_unknown(&letters)) || parts.any(|part| looks_rude(&part) && is_unknown(&part)) {
        return Err(HangmanRefusal::RudeWord);
    }
    Ok(Term::new(word))
}

/// The letters of a guess, which may have the spaces and punctuation of an answer but no others.
pub(super) fn letters_of_guess(typed: &str, term: &Term, language: Language) -> Result<String, HangmanRefusal> {
    let typed = tidy(typed);
    if typed.is_empty() {
        return Err(HangmanRefusal::EmptyGuess);
    }
    let is_one_key = length(&language.letters(&typed)) == 1;
    let typed = match term.read_guess(&typed, language) {
        _ if is_one_key => &typed,
        Guess::Spelled(text) => text,
        Guess::LacksApostrophe => return Err(HangmanRefusal::NoApostrophe),
    };
    let letters = language.letters(typed);
    let answers = term.answers().chain(term.synonyms().iter().map(String::as_str));
    let allowed: Vec<String> = answers.flat_map(|answer| punctuation(answer, language)).collect();
    if letters.is_empty() || punctuation(typed, language).iter().any(|mark| !allowed.contains(mark)) {
        return Err(HangmanRefusal::NotLetters);
    }
    Ok(letters)
}

/// All that is not a letter. Every apostrophe counts as the same, and a hyphen as a space.
fn punctuation(text: &str, language: Language) -> Vec<String> {
    let plain = |mark: &str| mark.replace(is_apostrophe, "'").replace(['-', '‐', '‑', '–'], " ");
    language
        .glyphs(text)
        .filter(|glyph| glyph.letter.is_none())
        .map(|glyph| plain(glyph.shown))
        .collect()
}
