//! The word of the day.

use jiff::civil::Date;
use parlour_messages::{Message, message};
use parlour_words::{Entry, chosen};
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::board::{Board, Outcome, Try};
use super::rules::Hangman;
use crate::dates::date_in_full;
use crate::game::{Daily, DailyOrder, DailyProgress};
use crate::ids::Seat;
use crate::json::encode;
use crate::primitives::Random;

/// Each grade of a solved word, by the most misses that it allows. One more is for a word that was not solved.
const MISSES_BY_GRADE: [usize; 4] = [0, 2, 4, usize::MAX];

pub(super) const DAILY: Daily<Hangman> =
    Daily { make, grades, progress, share: |game, seat, day| share(game.board(Some(seat)), day) };

/// A word of middling length.
fn make(_: DailyOrder, random: &mut Random) -> Option<Value> {
    let fair: Vec<&Entry> = chosen().entries().iter().filter(|entry| (6..=10).contains(&entry.word.len())).collect();
    fair.choose(random).map(encode)
}

fn grades() -> Vec<Message> {
    vec![
        message!("hangman-grade-no-misses"),
        message!("hangman-grade-misses", least = 1, most = 2),
        message!("hangman-grade-misses", least = 3, most = 4),
        message!("hangman-grade-more-misses", least = 5),
        message!("daily-grade-unsolved"),
    ]
}

fn progress(game: &Hangman, seat: Seat) -> DailyProgress {
    let board = game.board(Some(seat));
    let grade = if board.solved {
        MISSES_BY_GRADE.iter().position(|&most| board.misses as usize <= most)
    } else {
        game.participants.is_over_for(Some(seat)).then_some(MISSES_BY_GRADE.len())
    };
    DailyProgress { is_solved: board.solved, grade }
}

pub(super) fn share(board: &Board, day: Date) -> Message {
    let mark = |tried: &Try| match tried.code {
        Outcome::Hit => '✅',
        Outcome::Cheat | Outcome::Synonym | Outcome::Misfit => '👀',
        Outcome::Miss | Outcome::Timeout => '❌',
    };
    let marks: String = board.tries.iter().map(mark).collect();
    if board.solved {
        message!("hangman-share-solved", day = date_in_full(day), marks, misses = board.misses)
    } else {
        message!("hangman-share-unsolved", day = date_in_full(day), marks)
    }
}
