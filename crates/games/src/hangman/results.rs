//! How each seat and team has done.

use parlour_messages::message;

use super::board::{Outcome, Try};
use super::rules::Hangman;
use crate::game::{Answer, SeatScore, Summary, percent};
use crate::ids::{Seat, Team};

pub(super) fn standing(game: &Hangman, seat: Seat) -> Option<SeatScore> {
    let word = game.solution(seat);
    let length = word.chars().count();
    let shown = length - game.board(Some(seat)).hidden(&word).count();
    let progress = if game.options.is_run() {
        let words_done = game.runs.done(game.board_key(Some(seat)));
        percent(words_done * length + shown, game.words.len() * length)
    } else {
        percent(shown, length)
    };
    Some(SeatScore {
        score: score(game, seat)?,
        progress: Some(progress),
        done: game.participants.is_over_for(Some(seat)),
    })
}

pub(super) fn score(game: &Hangman, seat: Seat) -> Option<i64> {
    let own = *game.participants.get(seat)?;
    Some(if game.setter == Some(seat) { setters_score(game) } else { own })
}

/// The score of a setter whose word was guessed counts for their team only if they are all of it.
pub(super) fn team_score(game: &Hangman, team: Team) -> Option<i64> {
    let members = || game.participants.side(Some(team));
    match game.setter {
        _ if !game.is_shared() || !game.participants.has_teams() => None,
        Some(setter) if members().all(|(seat, _)| seat == setter) => Some(setters_score(game)),
        _ => Some(members().map(|(_, score)| score).sum()),
    }
}

/// Whether the setter's word has beaten every board. `None` until the round is over, and if nobody guessed.
pub(super) fn has_stumped(game: &Hangman) -> Option<bool> {
    let is_decided = game.setter.is_some() && game.participants.is_over() && !game.boards.is_empty();
    is_decided.then(|| game.boards.values().all(|board| !board.solved))
}

/// One more than all the others together for a word that stumps them, and otherwise their mean.
fn setters_score(game: &Hangman) -> i64 {
    let scores = Vec::from_iter(game.participants.records().map(|(_, &score)| score));
    let total: i64 = scores.iter().sum();
    let guessers = (scores.len() as i64 - 1).max(1);
    match has_stumped(game) {
        Some(true) => total + 1,
        Some(false) => total / guessers,
        None => 0,
    }
}

pub(super) fn summary(game: &Hangman, seat: Seat) -> Summary {
    let board = game.board(Some(seat));
    let is_setter = game.setter == Some(seat);
    let won = if is_setter { has_stumped(game) == Some(true) } else { board.solved };
    let mut summary = game.participants.summary(seat, won);
    let Some(entry) = game.word(Some(seat)) else { return summary };
    if is_setter {
        summary.add_badge_if(won, message!("badge-stumped-them-all"));
        summary.badges.push(message!("badge-set-the-word"));
        return summary;
    }

    let own_tries: Vec<&Try> = board.tries.iter().filter(|tried| tried.seat == seat).collect();
    // On a shared board, the word says nothing about somebody who had no hand in how it went.
    let had_a_hand = if board.solved {
        board.solvers().contains(&seat)
    } else {
        !own_tries.is_empty()
    };
    if had_a_hand || !game.participants.has_company(seat, game.is_shared()) {
        summary.add_word(entry.text(), board.solved);
    }
    let lives_used = own_tries.iter().filter(|tried| tried.costs_a_life()).count();
    summary.add_fact(message!("fact-lives-used"), lives_used);

    let was_close = board.misses > 0 && board.lives_left(game.options.lives).is_some_and(|left| left <= 1);
    let guessed_it_whole = own_tries.iter().any(|tried| tried.code == Outcome::Hit && tried.letter().is_none());
    let cheated = own_tries.iter().any(|tried| tried.code == Outcome::Cheat);
    summary.add_badge_if(board.solved && board.misses == 0, message!("badge-not-a-scratch"));
    summary.add_badge_if(board.solved && was_close, message!("badge-by-a-whisker"));
    summary.add_badge_if(guessed_it_whole, message!("badge-leap-of-faith"));
    summary.add_badge_if(cheated, message!("badge-a-little-help"));
    summary
}

pub(super) fn run_summary(game: &Hangman, seat: Seat) -> Summary {
    let words = game.words.iter().map(|term| term.text());
    game.runs.summary(&game.participants, seat, game.is_shared(), words)
}

pub(super) fn answers(game: &Hangman) -> Vec<Answer> {
    game.words.iter().map(|term| Answer::new(term, game.language)).collect()
}
