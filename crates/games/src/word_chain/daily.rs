//! The two boards of the day: one with an open bank, and one with hidden words. They have nothing in common.

use jiff::civil::Date;
use parlour_messages::{Message, message};
use serde_json::Value;

use super::board::Board;
use super::riddle::{Riddle, USUAL_SIZE};
use super::rules::WordChain;
use crate::dates::date_in_full;
use crate::game::{Daily, DailyOrder, DailyProgress};
use crate::ids::Seat;
use crate::json::encode;
use crate::primitives::Random;
use crate::words::random_category;

const OPEN_SIZE: usize = 8;
/// A finished board's grade is its number of hints, up to this. The next is for one that was not finished.
const MANY_HINTS: usize = 3;

pub(super) const DAILY: Daily<WordChain> = Daily { make, grades, progress, share };

/// A riddle, or else a category's id, and then a board.
fn make(order: DailyOrder, random: &mut Random) -> Option<Value> {
    if order.is_variant {
        return Some(encode(&Riddle::on_theme(order.day_number, USUAL_SIZE, random)?));
    }
    let list = random_category(random);
    let board = Board::from_list(list, OPEN_SIZE, random).ok()?;
    Some(encode(&(list.id(), board)))
}

fn grades() -> Vec<Message> {
    let mut grades: Vec<Message> = (0..MANY_HINTS).map(|count| message!("word-chain-grade-hints", count)).collect();
    grades.push(message!("word-chain-grade-more-hints", least = MANY_HINTS));
    grades.push(message!("daily-grade-unsolved"));
    grades
}

fn progress(game: &WordChain, seat: Seat) -> DailyProgress {
    let is_solved = game.is_complete(Some(seat));
    let grade = if is_solved {
        Some(game.progress(Some(seat)).hints_taken().min(MANY_HINTS))
    } else {
        game.participants.is_over_for(Some(seat)).then_some(MANY_HINTS + 1)
    };
    DailyProgress { is_solved, grade }
}

fn share(game: &WordChain, seat: Seat, day: Date) -> Message {
    let progress = game.progress(Some(seat));
    let mark = |index: usize| match (progress.found.contains_key(&index), progress.hinted.contains(&index)) {
        (true, false) => '🟢',
        (true, true) => '💡',
        (false, _) => '⚪',
    };
    let total = game.board.words.len();
    let marks: String = (0..total).map(mark).collect();
    let bonus_words = progress.bonus_words.len();
    message!("word-chain-share", day = date_in_full(day), marks, found = progress.found.len(), total, bonus_words)
}
