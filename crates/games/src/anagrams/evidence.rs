//! What a seat's guesses show of its knowledge. The letters are on view, so it is never recall.

use super::rules::Anagrams;
use crate::game::{Evidence, Mark};
use crate::ids::Seat;

pub(super) fn marks(game: &Anagrams, seat: Seat) -> Vec<Mark> {
    let rack = &game.rack;
    Vec::from_iter(evidence(game, seat).map(|evidence| Mark::new(&rack.target, rack.language, evidence)))
}

fn evidence(game: &Anagrams, seat: Seat) -> Option<Evidence> {
    let sheet = game.participants.get(seat)?;
    if sheet.won {
        // Another anagram wins the round, and says nothing about the word that was asked for.
        return game.other_winner(sheet).is_none().then_some(Evidence::Helped);
    }
    let has_tried = !sheet.found.is_empty() || sheet.invalid > 0;
    let has_failed = game.participants.has_finished(seat) || (has_tried && game.participants.is_over());
    has_failed.then_some(Evidence::Missed)
}
