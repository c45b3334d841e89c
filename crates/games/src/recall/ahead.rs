//! The pictures and sounds of the next question, which a page fetches while this one is being answered.

use std::collections::BTreeSet;

use super::question::Response;
use super::queue::Step;
use super::rules::Recall;
use super::sheet::Sheet;
use crate::ids::Seat;
use crate::screen::Clue;
use crate::words::Direction;

impl Recall {
    /// Their paths, in an order that does not tell which of the next choices is right.
    pub(super) fn files_ahead(&self, seat: Seat, sheet: &Sheet) -> BTreeSet<String> {
        let Some((step, turn)) = self.next_step(seat, sheet) else { return BTreeSet::new() };
        let question = self.question(seat, step.word());
        let clues = match (question.response, question.direction) {
            (Response::Choose, Direction::Meaning) if step.is_question() => {
                self.choices(question, seat, turn).into_iter().map(|choice| choice.clue).collect()
            }
            (_, Direction::Meaning) if step.is_question() => Vec::new(),
            _ if self.is_dictated => Vec::new(),
            _ => vec![Clue::in_full(&self.words[step.word()])],
        };
        let sound = self.word_aloud(step.word()).and_then(|said| said.sound);
        clues.into_iter().filter_map(|clue| clue.picture).chain(sound).collect()
    }

    /// With the turn that will settle its choices.
    fn next_step(&self, seat: Seat, sheet: &Sheet) -> Option<(Step, usize)> {
        if self.test.is_some() {
            return self.order(seat).get(sheet.place + 1).map(|&word| (Step::Ask(word), word));
        }
        let turn = sheet.turns + usize::from(self.step(seat)?.is_question());
        Some((sheet.queue.following(self.supply(seat))?, turn))
    }
}
