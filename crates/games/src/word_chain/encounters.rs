//! What a seat's finds say of its words. The letters are on view, so it is never recall.

use super::rules::WordChain;
use crate::game::{Asking, Encounter, Question, Verdict};
use crate::ids::Seat;

pub(super) const ASKING: Asking<WordChain> = Asking {
    terms: |game| (game.board.language, game.board.words.iter().map(|word| &word.entry).collect()),
    on_view,
    left_open,
    correct: None,
};

pub(super) fn encounter(game: &WordChain, seat: Seat, index: usize, verdict: Verdict) -> Encounter {
    let question = if game.has_clue(index) { Question::Build } else { Question::Copy };
    let had_help = game.progress(Some(seat)).hinted.contains(&index);
    Encounter { had_help, ..Encounter::new(&game.board.words[index].entry, game.board.language, question, verdict) }
}

/// The bank's words, where it does not hide them behind their meanings.
fn on_view(game: &WordChain, seat: Seat) -> Vec<Encounter> {
    let in_bank = (0..game.board.words.len()).filter(|&index| game.riddle.is_none() && !game.has_clue(index));
    in_bank.map(|index| encounter(game, seat, index, Verdict::Shown)).collect()
}

/// On a shared board the others play on, so nothing is known until the end.
pub(super) fn of_quitting(game: &WordChain, seat: Seat) -> Vec<Encounter> {
    if game.shared { Vec::new() } else { not_found_by(game, seat, true) }
}

fn left_open(game: &WordChain, seat: Seat) -> Vec<Encounter> {
    let has_quit = !game.shared && game.participants.has_finished(seat);
    if has_quit { Vec::new() } else { not_found_by(game, seat, false) }
}

/// A word that stands in the bank cannot be missed, and nor can one that the clock left no time for.
fn not_found_by(game: &WordChain, seat: Seat, has_given_up: bool) -> Vec<Encounter> {
    let progress = game.progress(Some(seat));
    let of_word = |index: usize| {
        let has_tried = has_given_up || (!game.shared && progress.hinted.contains(&index));
        encounter(game, seat, index, Verdict::of_unsolved(has_tried && game.has_clue(index), game.shared))
    };
    (0..game.board.words.len())
        .filter(|index| progress.found.get(index) != Some(&seat))
        .map(of_word)
        .collect()
}
