//! Anagrams on paper.

use maud::html;
use parlour_messages::say;
use parlour_words::direction_of;
use rand::seq::SliceRandom;

use super::rack::{Rack, split_into_words, why_unusable};
use super::refusals::AnagramsRefusal;
use crate::game::{Worksheet, WorksheetOrder};
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::screen::Clue;
use crate::words::{DeckWord, words_of};

const WORDS_PER_SHEET: usize = 20;

pub(super) fn make(order: &WorksheetOrder, random: &mut Random) -> Result<Worksheet, Refusal> {
    let WorksheetOrder { list, lexicon, reader, .. } = *order;
    let language = list.language();
    let mut cards: Vec<DeckWord> = words_of(list).collect();
    cards.shuffle(random);
    let mut rows = Vec::new();
    let mut left_out = Vec::new();
    for card in cards {
        if let Some(reason) = why_unusable(card.letters) {
            left_out.push((card.text().to_owned(), reader.locale.say(&reason)));
        } else if rows.len() == WORDS_PER_SHEET {
            left_out
                .push((card.text().to_owned(), say!(reader.locale, "anagrams-sheet-is-full", limit = WORDS_PER_SHEET)));
        } else {
            let rack = Rack::from_list(card.term(), list, lexicon);
            rows.push((rack.first_order(lexicon, random), rack));
        }
    }
    if rows.is_empty() {
        return Err(AnagramsRefusal::NoWordsToPrint.into());
    }

    let sheet = |with_answers: bool| {
        html! {
            p { (say!(reader.locale, "anagrams-sheet-task")) }
            table.scrambles lang=(language.tag()) dir=(direction_of(list.alphabet())) {
                @for (number, (scrambled, rack)) in (1..).zip(&rows) {
                    tr {
                        th scope="row" { (number) }
                        td.letters {
                            @for word in split_into_words(scrambled, &rack.word_lengths) {
                                span.part { @for tile in word { span { (language.uppercase(tile)) } } } " "
                            }
                        }
                        td.meaning { (reader.clue(&Clue::to_ask(&rack.target, language), None)) }
                        td.blank { @if with_answers { (rack.target.text()) } }
                    }
                }
            }
        }
    };
    Ok(Worksheet { puzzle: sheet(false), key: sheet(true), spells_words: false, left_out })
}
