//! What a seat's guesses show of its knowledge.

use std::collections::BTreeSet;

use super::board::{Board, Outcome};
use super::rules::Hangman;
use crate::game::{Evidence, Mark};
use crate::ids::Seat;

pub(super) fn marks(game: &Hangman, seat: Seat) -> Vec<Mark> {
    let key = game.board_key(Some(seat));
    let mark = |term, evidence| Mark::new(term, game.language, evidence);
    let earlier = game.runs.evidence(key, seat).map(|(index, evidence)| mark(&game.words[index], evidence));
    let current = game.word(Some(seat)).filter(|_| game.runs.done(key) < game.words.len());
    let evidence = evidence(game, seat, game.participants.is_over_for(Some(seat)));
    earlier
        .chain(current.zip(evidence).map(|(term, evidence)| mark(term, evidence)))
        .collect()
}

/// For everybody who guessed on the seat's board.
pub(super) fn of_finished_word(game: &Hangman, seat: Seat) -> Vec<(Seat, Evidence)> {
    let guessers: BTreeSet<Seat> = game.board(Some(seat)).tries.iter().map(|tried| tried.seat).collect();
    guessers
        .into_iter()
        .filter_map(|seat| Some((seat, evidence(game, seat, true)?)))
        .collect()
}

fn evidence(game: &Hangman, seat: Seat, is_over: bool) -> Option<Evidence> {
    let term = game.word(Some(seat))?;
    let board = game.board(Some(seat));
    let has_tried = board.tries.iter().any(|tried| tried.seat == seat && tried.code != Outcome::Timeout);
    if !has_tried {
        return None;
    }
    if !board.solved {
        return is_over.then_some(Evidence::Missed);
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
