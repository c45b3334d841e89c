//! Anagrams on paper.

use maud::html;
use parlour_messages::{Locale, say};
use parlour_words::{Lexicon, WordList};
use rand::seq::SliceRandom;

use super::rack::{Rack, why_unusable};
use super::refusals::AnagramsRefusal;
use crate::context::Random;
use crate::game::Worksheet;
use crate::refusal::Refusal;
use crate::words::{Card, cards_of};

const WORDS_PER_SHEET: usize = 20;

pub(super) fn make(
    list: &WordList,
    lexicon: &Lexicon,
    random: &mut Random,
    locale: Locale,
) -> Result<Worksheet, Refusal> {
    let mut cards: Vec<Card> = cards_of(list).collect();
    cards.shuffle(random);
    let mut rows = Vec::new();
    let mut left_out = Vec::new();
    for Card { entry, letters } in cards {
        if let Some(reason) = why_unusable(letters) {
            left_out.push((entry.word.clone(), locale.say(&reason)));
        } else if rows.len() == WORDS_PER_SHEET {
            left_out.push((entry.word.clone(), say!(locale, "anagrams-sheet-is-full", limit = WORDS_PER_SHEET)));
        } else {
            let scrambled = Rack::from_list(entry, list, lexicon).first_order(lexicon, random);
            rows.push((scrambled, entry));
        }
    }
    if rows.is_empty() {
        return Err(AnagramsRefusal::NoWordsToPrint.into());
    }

    let sheet = |with_answers: bool| {
        html! {
            p { (say!(locale, "anagrams-sheet-task")) }
            table.scrambles lang=(list.language().tag()) {
                @for (number, (scrambled, entry)) in (1..).zip(&rows) {
                    tr {
                        th scope="row" { (number) }
                        td.letters { (list.language().uppercase(scrambled)) }
                        td.meaning { span { (entry.clue_to_show().unwrap_or_default()) } }
                        td.blank { @if with_answers { (entry.word) } }
                    }
                }
            }
        }
    };
    Ok(Worksheet { puzzle: sheet(false), key: sheet(true), left_out })
}
