//! Choosing the words of a round.

use std::collections::{BTreeMap, BTreeSet};

use parlour_words::{Term, WordList};
use rand::seq::IteratorRandom;

use super::choices::Decoys;
use super::options::{self as recall, Ask, Directions};
use super::refusals::RecallRefusal;
use crate::options::{DIRECTION, Options, Setting, choice_of, to_options};
use crate::primitives::Random;
use crate::words::{Deck, DeckWord, Direction, MAX_WORDS_IN_ROUND, words_of};

pub(super) const SHORT_ROUND: usize = 10;
/// A round with fewer words than this is given others of its list, to draw wrong choices from.
const ENOUGH_FOR_CHOICES: usize = 30;
const SPOKEN: Setting = Setting::choice("spoken");

/// The words of a round.
pub(super) struct Hand {
    pub(super) words: Vec<Term>,
    /// Those that are asked for their meaning.
    pub(super) reversed: BTreeSet<usize>,
    /// How many of the first the player has given before.
    pub(super) familiar: usize,
    pub(super) decoys: Decoys,
}

pub(super) fn deal(deck: &Deck, options: &recall::Options, random: &mut Random) -> Result<Hand, RecallRefusal> {
    // Somebody who has chosen no words does not mean to play a whole category.
    let count = options
        .word_count
        .unwrap_or(if deck.is_built_in() { SHORT_ROUND } else { MAX_WORDS_IN_ROUND });
    let suits = |deck_word: &DeckWord| !options.needs_meanings() || deck_word.has_clue() || deck.is_practice();
    let mut dealt = deck.draw(count, suits);
    dealt.truncate(count);
    if dealt.is_empty() {
        return Err(RecallRefusal::NoMeanings);
    }

    let direction = |deck_word: &DeckWord| direction_of(deck_word, deck, options);
    let is_familiar = |deck_word: &DeckWord| {
        let key = (deck_word.text().to_owned(), direction(deck_word));
        options.ask() == Ask::Ladder && deck.words.past().is_some_and(|past| past.familiar.contains(&key))
    };
    // Familiar words are asked before any choices have shown them.
    dealt.sort_by_cached_key(|deck_word| !is_familiar(deck_word));
    let words = Vec::from_iter(dealt.iter().map(|deck_word| term(deck_word, deck)));
    let has_choices = matches!(options.ask(), Ask::Choose | Ask::Ladder);
    Ok(Hand {
        reversed: (0..dealt.len()).filter(|&word| direction(&dealt[word]) == Direction::Meaning).collect(),
        familiar: dealt.iter().take_while(|deck_word| is_familiar(deck_word)).count(),
        decoys: if has_choices { decoys(deck, &dealt, random) } else { Decoys::default() },
        words,
    })
}

fn term(deck_word: &DeckWord, deck: &Deck) -> Term {
    if deck_word.has_clue() {
        deck.term_to_ask(deck_word)
    } else {
        deck.list().term_with_homophones(deck_word.index)
    }
}

/// A picture can be chosen or thought of, and not typed.
fn has_meaning_to_give(deck_word: &DeckWord, deck: &Deck, options: &recall::Options) -> bool {
    let is_typed = options.ask() == Ask::Type || (options.ask() == Ask::Ladder && options.typing);
    if is_typed {
        deck_word.term().clue_to_show(deck.list().language()).is_some()
    } else {
        deck_word.has_clue()
    }
}

fn direction_of(deck_word: &DeckWord, deck: &Deck, options: &recall::Options) -> Direction {
    // A homework's word keeps its direction until the homework is finished.
    let is_settled = deck.homework().is_some() && !deck.is_finished_homework();
    let turn = if is_settled { 0 } else { deck.rounds_played };
    let is_reversed = match options.direction {
        _ if options.ask() == Ask::Pairs => false,
        _ if !has_meaning_to_give(deck_word, deck, options) => false,
        Directions::Word => false,
        Directions::Meaning => true,
        Directions::Both => (deck_word.index + turn) % 2 == 1,
    };
    if is_reversed { Direction::Meaning } else { Direction::Word }
}

fn decoys(deck: &Deck, dealt: &[DeckWord], random: &mut Random) -> Decoys {
    let list = deck.list();
    let mut pool = Vec::from_iter(dealt.iter().map(|deck_word| deck_word.index));
    let mut confused = BTreeMap::new();
    for (word, given) in deck.words.past().iter().flat_map(|past| &past.confusions) {
        let Some(word) = dealt.iter().position(|deck_word| deck_word.text() == word) else { continue };
        let Some(other) = entry_named(list, given).filter(|_| !confused.contains_key(&word)) else { continue };
        if !pool.contains(&other) {
            pool.push(other);
        }
        confused.extend(pool.iter().position(|&index| index == other).map(|place| (word, place)));
    }
    let rest = (0..list.entries().len()).filter(|index| !pool.contains(index));
    pool.extend(rest.sample(random, ENOUGH_FOR_CHOICES.saturating_sub(pool.len())));
    Decoys { others: pool[dealt.len()..].iter().map(|&index| list.term(index)).collect(), confused }
}

/// The index of the entry whose word or meaning was given.
fn entry_named(list: &WordList, given: &str) -> Option<usize> {
    let letters = list.language().letters(given);
    let by_word = list.letters().iter().position(|other| *other == letters);
    by_word.or_else(|| list.entries().iter().position(|entry| entry.clue.as_deref() == Some(given)))
}

/// Cards and pairs judge nothing, so they cannot finish a homework.
pub(super) fn suits_homework(deck_word: &DeckWord, options: &Options) -> bool {
    let is_heard = options.get("prompt") == Some(&SPOKEN) && choice_of(options, DIRECTION) != "meaning";
    !["cards", "pairs"].contains(&choice_of(options, "ask")) && (is_heard || deck_word.has_clue())
}

pub(super) fn has_choices(options: &Options) -> bool {
    ["choose", "ladder"].contains(&choice_of(options, "ask"))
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
