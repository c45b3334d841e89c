//! What a seat's guesses show of its knowledge.

use parlour_words::Term;

use super::board::{Board, Outcome};
use super::rules::Hangman;
use crate::game::{Evidence, Mark};
use crate::ids::Seat;

pub(super) fn marks(game: &Hangman, seat: Seat) -> Vec<Mark> {
    let Some(term) = game.word(Some(seat)) else { return Vec::new() };
    Vec::from_iter(evidence(game, term, seat).map(|evidence| Mark::new(term, game.language, evidence)))
}

fn evidence(game: &Hangman, term: &Term, seat: Seat) -> Option<Evidence> {
    let board = game.board(Some(seat));
    let has_tried = board.tries.iter().any(|tried| tried.seat == seat && tried.code != Outcome::Timeout);
    if !has_tried {
        return None;
    }
    if !board.solved {
        return game.participants.is_over_for(Some(seat)).then_some(Evidence::Missed);
    }
    // On a shared board, somebody else may have finished it.
    if board.tries.last()?.seat != seat {
        return None;
    }
    let had_meaning = game.options.clue && term.clue_to_show(game.language).is_some();
    Some(if had_meaning && was_first_try(board, seat) {
        Evidence::Recalled
    } else {
        Evidence::Helped
    })
}

/// Whether the seat solved the board with no letter played by anybody, and no wrong word of its own.
fn was_first_try(board: &Board, seat: Seat) -> bool {
    board
        .tries
        .iter()
        .all(|tried| tried.letter().is_none() && !(tried.seat == seat && tried.code == Outcome::Miss))
}
