//! What a seat's guesses say of its word.

use super::board::{Board, Outcome, Try};
use super::rules::Hangman;
use crate::game::{Asking, Encounter, Question, Verdict};
use crate::ids::Seat;

pub(super) const ASKING: Asking<Hangman> = Asking {
    terms: |game| (game.language, game.words.iter().collect()),
    on_view: |_, _| Vec::new(),
    left_open,
    correct: None,
};

/// For the try that the seat has just made. `typed` is its text, if it was a whole word.
pub(super) fn of_try(game: &Hangman, seat: Seat, typed: Option<&str>) -> Vec<(Seat, Encounter)> {
    let board = game.board(Some(seat));
    if !game.is_word_over(seat) {
        let is_wrong_word = typed.is_some() && board.tries.last().is_some_and(Try::is_mistake);
        let wrong = is_wrong_word.then(|| encounter(game, seat, Verdict::Wrong)).flatten();
        return Vec::from_iter(wrong.map(|wrong| (seat, wrong.giving(typed))));
    }
    let of_seat = |other: Seat| {
        let verdict = match board.solved {
            true if other == seat => Verdict::Right,
            true => Verdict::Shown,
            false => unsolved(game, other),
        };
        Some((other, encounter(game, other, verdict)?.giving(typed.filter(|_| other == seat))))
    };
    game.participants
        .on_board_of(seat, game.is_shared())
        .into_iter()
        .filter_map(of_seat)
        .collect()
}

fn left_open(game: &Hangman, seat: Seat) -> Vec<Encounter> {
    Vec::from_iter(encounter(game, seat, unsolved(game, seat)).filter(|_| !game.is_word_over(seat)))
}

fn own_mistakes(board: &Board, seat: Seat) -> impl Iterator<Item = &Try> {
    board.tries.iter().filter(move |tried| tried.seat == seat && tried.is_mistake())
}

fn unsolved(game: &Hangman, seat: Seat) -> Verdict {
    Verdict::of_unsolved(own_mistakes(game.board(Some(seat)), seat).next().is_some(), game.is_shared())
}

fn encounter(game: &Hangman, seat: Seat, verdict: Verdict) -> Option<Encounter> {
    let term = game.word(Some(seat))?;
    let board = game.board(Some(seat));
    let had_help = own_mistakes(board, seat).any(|tried| tried.letter().is_some());
    let had_meaning = game.options.clue && term.has_clue(game.language);
    let had_letters = board.tries.iter().any(|tried| tried.letter().is_some() && tried.code != Outcome::Synonym);
    let had_others_letters = board.tries.iter().any(|tried| tried.seat != seat && tried.code == Outcome::Hit);
    let question = match (had_others_letters, had_meaning) {
        // Finishing what others have spelled shows nothing.
        (true, _) if verdict == Verdict::Right => Question::Copy,
        // Spelling a word out without a slip is neither recall nor a failure to recall.
        (_, true) if had_help || !had_letters => Question::Recall,
        _ => Question::Build,
    };
    Some(Encounter { had_help, ..Encounter::new(term, game.language, question, verdict) })
}
