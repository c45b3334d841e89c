//! What a seat's finds show of its knowledge. The letters are on view, so it is never recall.

use super::rules::WordChain;
use crate::game::{Evidence, Mark};
use crate::ids::Seat;

pub(super) fn marks(game: &WordChain, seat: Seat) -> Vec<Mark> {
    let Some(player) = game.participants.get(seat) else { return Vec::new() };
    let mark = |index: usize, evidence| Mark::new(&game.board.words[index].entry, game.board.language, evidence);
    // A word that stands in the bank is copied, and says nothing whether it is found or not.
    let is_asked = |index: usize| game.clue(index).is_some();

    let mut marks = Vec::new();
    for &index in &player.finds {
        marks.push(mark(index, if is_asked(index) { Evidence::Helped } else { Evidence::Solved }));
    }
    let has_given_up = !game.shared && game.participants.has_finished(seat);
    if has_given_up || (player.last.is_some() && game.participants.is_over()) {
        marks.extend(
            game.unfound(seat)
                .filter(|&index| is_asked(index))
                .map(|index| mark(index, Evidence::Missed)),
        );
    }
    marks
}
