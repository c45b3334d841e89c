//! Matching a few meanings at a time with their words, against the clock.

use std::ops::Range;

use parlour_words::Judgement;
use rand::seq::SliceRandom;

use super::choices::{self, Choice};
use super::encounters::answered;
use super::refusals::RecallRefusal;
use super::rules::{Action, Recall};
use super::sheet::{Last, Outcome, Sheet};
use crate::game::MoveContext;
use crate::ids::Seat;
use crate::primitives::Millis;
use crate::refusal::{CommonRefusal, Refusal};
use crate::words::Direction;

const PAIRS_ON_BOARD: usize = 5;
/// Unless the round has a clock of its own.
pub(super) const SECONDS_FOR_A_PAIR: i64 = 6;
/// What a wrong pair takes off the clock, so that tapping at random runs out of time.
const PENALTY: Millis = 3000;

/// Each holds the indices of words.
pub(super) struct Board {
    pub(super) meanings: Vec<usize>,
    pub(super) words: Vec<usize>,
    /// The place among `meanings` of the one to match next.
    pub(super) selected: usize,
}

/// The boards are of one size, as near as may be, so that the last is no gift.
fn places_on_board(done: usize, count: usize) -> Option<Range<usize>> {
    let boards = count.div_ceil(PAIRS_ON_BOARD);
    (0..boards)
        .map(|board| board * count / boards..(board + 1) * count / boards)
        .find(|places| places.contains(&done))
}

impl Recall {
    /// `None` once every word is matched.
    pub(super) fn board(&self, seat: Seat, sheet: &Sheet) -> Option<Board> {
        let supply = self.supply(seat);
        let places = places_on_board(sheet.done(), supply.count)?;
        let meanings = Vec::from_iter(places.clone().map(|place| supply.word(place)));
        let mut words = meanings.clone();
        words.shuffle(&mut self.random_for(seat, places.start));
        let is_open = |&place: &usize| meanings.get(place).is_some_and(|&word| !sheet.is_done(word));
        let selected = [sheet.place].into_iter().chain(0..meanings.len()).find(is_open)?;
        Some(Board { meanings, words, selected })
    }

    pub(super) fn choices_on(&self, board: &Board) -> Vec<Choice> {
        board
            .words
            .iter()
            .filter_map(|&word| self.as_choice(&self.words[word], Direction::Word))
            .collect()
    }

    pub(super) fn match_pair(&mut self, seat: Seat, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let sheet = self.participants.get(seat).ok_or(CommonRefusal::YourGameIsOver)?;
        let board = self.board(seat, sheet).ok_or(CommonRefusal::YourGameIsOver)?;
        let open = |words: &[usize], index: usize| words.get(index).copied().filter(|&word| !sheet.is_done(word));
        let index = match action {
            Action::Choose { index, .. } => Some(index),
            Action::Answer { text, .. } => choices::named(&self.choices_on(&board), text.trim()),
            Action::Go { index } => {
                open(&board.meanings, index).ok_or(RecallRefusal::NoSuchQuestion)?;
                let sheet = self.participants.playing(seat)?;
                (sheet.place, sheet.last) = (index, None);
                return Ok(());
            }
            Action::Hint => return Err(RecallRefusal::TakesNoHint.into()),
            _ => None,
        };
        let chosen = index.and_then(|index| open(&board.words, index)).ok_or(RecallRefusal::NoSuchChoice)?;
        self.try_pair(seat, board.meanings[board.selected], chosen, cx)
    }

    fn try_pair(&mut self, seat: Seat, word: usize, chosen: usize, cx: &mut MoveContext) -> Result<(), Refusal> {
        // Of two words with one meaning, either may be taken first.
        let is_right = self.overlap(&self.words[word], &self.words[chosen]);
        let (word, judgement) = if is_right {
            (chosen, Judgement::Right)
        } else {
            (word, Judgement::Wrong(None))
        };
        let given = Some(self.words[chosen].word.as_str());
        cx.encounters
            .push((seat, answered(self, seat, self.question(seat, word), judgement, given)));

        let count = self.word_count(seat);
        let sheet = self.participants.playing(seat)?;
        if is_right {
            sheet.note_right_answer();
            sheet.finish_word(word);
            sheet.place = 0;
        } else {
            sheet.note_miss(word);
            sheet.deadline = sheet.deadline.map(|deadline| deadline - PENALTY);
        }
        sheet.last = Some(Last::new(if is_right { Outcome::Right } else { Outcome::Wrong }, word));
        if sheet.done() == count || sheet.deadline.is_some_and(|deadline| deadline <= cx.now) {
            self.participants.finish(seat, cx.now);
        }
        Ok(())
    }
}
