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
        score: *game.participants.get(seat)?,
        progress: Some(progress),
        done: game.participants.is_over_for(Some(seat)),
    })
}

pub(super) fn team_score(game: &Hangman, team: Team) -> Option<i64> {
    let members = || game.participants.side(Some(team));
    match game.setter {
        _ if !game.is_shared() => None,
        Some(setter) if members().all(|(seat, _)| seat == setter) => setters_score(game),
        _ => Some(members().map(|(_, score)| score).sum()),
    }
}

/// A setter scores nothing. They are placed first if nobody solved their word, and otherwise in the middle.
pub(super) fn setters_score(game: &Hangman) -> Option<i64> {
    if game.boards.is_empty() {
        return None;
    }
    let scores = Vec::from_iter(game.participants.records().map(|(_, &score)| score));
    let total: i64 = scores.iter().sum();
    let guessers = (scores.len() as i64 - 1).max(1);
    let is_solved = game.boards.values().any(|board| board.solved);
    Some(if is_solved { total / guessers } else { total + 1 })
}

pub(super) fn summary(game: &Hangman, seat: Seat) -> Summary {
    let board = game.board(Some(seat));
    let is_setter = game.setter == Some(seat);
    let mut summary = game.participants.summary(seat, board.solved && !is_setter);
    let Some(entry) = game.word(Some(seat)) else { return summary };
    if is_setter {
        summary.badges.push(message!("badge-set-the-word"));
        summary.add_badge_if(!board.solved && board.misses > 0, message!("badge-stumped-them-all"));
        return summary;
    }

    let own_tries: Vec<&Try> = board.tries.iter().filter(|tried| tried.seat == seat).collect();
    // On a shared board, the word says nothing about somebody who never guessed.
    if !game.is_shared() || !own_tries.is_empty() {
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
