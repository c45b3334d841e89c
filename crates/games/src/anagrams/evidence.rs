//! What a seat's guesses show of its knowledge. The letters are on view, so it is never recall.

use super::rules::Anagrams;
use crate::game::{Evidence, Mark};
use crate::ids::Seat;

pub(super) fn marks(game: &Anagrams, seat: Seat) -> Vec<Mark> {
    let key = game.board_key(Some(seat));
    let racks = game.racks();
    let mut evidence: Vec<(usize, Evidence)> = game.runs.evidence(key, seat).collect();
    let current = game.runs.done(key);
    if current < racks.len() {
        evidence.extend(on_current_word(game, seat, game.participants.is_over()).map(|found| (current, found)));
    }
    let mark = |(index, evidence): (usize, Evidence)| Mark::new(&racks[index].target, racks[index].language, evidence);
    evidence.into_iter().map(mark).collect()
}

/// For everybody who plays on the seat's board.
pub(super) fn of_finished_word(game: &Anagrams, seat: Seat) -> Vec<(Seat, Evidence)> {
    let seats = game.sheets(Some(seat)).into_iter().map(|(seat, _)| seat);
    seats.filter_map(|seat| Some((seat, on_current_word(game, seat, true)?))).collect()
}

fn on_current_word(game: &Anagrams, seat: Seat, is_over: bool) -> Option<Evidence> {
    let sheet = game.participants.get(seat)?;
    if game.solution(Some(seat)).is_some() {
        // Another anagram wins the round, and says nothing about the word that was asked for.
        return (sheet.won && game.other_solution(Some(seat)).is_none()).then_some(Evidence::Helped);
    }
    let has_tried = sheet.has_tried || (!game.is_run && (!sheet.found.is_empty() || sheet.invalid > 0));
    // On a shared board the word may still be found, after which it would say nothing of this seat.
    let has_given_up = !game.is_shared && game.participants.has_finished(seat);
    (has_given_up || (has_tried && is_over)).then_some(Evidence::Missed)
}
