//! How a table goes from one step to the next, and from word to word.

use super::rules::{Featured, OneClue};
use super::table::{Step, Table, Turn};
use crate::game::Rules;
use crate::ids::Seat;
use crate::primitives::Millis;

const TIME_TO_CHECK: Millis = 15_000;
const TIME_TO_REVEAL: Millis = 10_000;
/// Once only one of three givers or more is left.
const TIME_FOR_THE_LAST: Millis = 20_000;

impl OneClue {
    fn has_screen(&self, table: &Table) -> bool {
        table.seats.iter().any(|&seat| self.participants.is_at_screen(seat))
    }

    /// Takes one that this table has not seen, and if it can, one that no other screen has.
    fn take_word(&mut self, index: usize) -> Option<usize> {
        let in_play = self
            .tables
            .iter()
            .filter(|table| table.step != Step::Over)
            .filter_map(|table| table.turns.last());
        let on_wall = self.featured.map(|featured| &self.tables[featured.table].turns[featured.turn]);
        let on_show = Vec::from_iter(in_play.chain(on_wall).map(|turn| turn.word));
        let all = (0..self.words.len()).map(|step| (self.dealt + step) % self.words.len());
        let word = all
            .filter(|word| !self.tables[index].seen.contains(word))
            .min_by_key(|word| on_show.contains(word))?;
        self.dealt = word + 1;
        Some(word)
    }

    /// The next round the table who is here.
    fn next_guesser(&self, table: &Table) -> Seat {
        let last = table
            .turns
            .last()
            .and_then(|turn| table.seats.iter().position(|&seat| seat == turn.guesser));
        let mut in_order = table
            .seats
            .iter()
            .copied()
            .cycle()
            .skip(last.map_or(0, |last| last + 1))
            .take(table.seats.len());
        in_order.find(|&seat| self.participants.is_present(seat)).unwrap_or(table.seats[0])
    }

    pub(super) fn deal_word(&mut self, index: usize, now: Millis) {
        let has_more = self.tables[index].finished_turns().count() < self.word_count;
        let Some(word) = has_more.then(|| self.take_word(index)).flatten() else { return self.close(index, now) };
        // A short list may leave no other word than the one on the wall.
        self.featured
            .take_if(|featured| self.tables[featured.table].turns[featured.turn].word == word);
        let guesser = self.next_guesser(&self.tables[index]);
        let table = &mut self.tables[index];
        table.turns.retain(|turn| turn.is_right.is_some());
        table.turns.push(Turn { word, guesser, cards: Vec::new(), guess: None, is_right: None });
        table.seen.push(word);
        self.begin(index, Step::Giving, now);
    }

    fn close(&mut self, index: usize, now: Millis) {
        self.begin(index, Step::Over, now);
        for seat in self.tables[index].seats.clone() {
            self.participants.finish(seat, now);
        }
    }

    fn begin(&mut self, index: usize, step: Step, now: Millis) {
        self.tables[index].step = step;
        self.tables[index].ready.clear();
        self.wind_clock(index, now);
    }

    /// Where a phone is passed around, each who takes it has the whole time.
    fn wind_clock(&mut self, index: usize, now: Millis) {
        let table = &self.tables[index];
        let usual = match table.step {
            Step::Over => None,
            Step::Checking if !self.has_screen(table) => Some(TIME_TO_CHECK),
            Step::Revealing if !self.has_screen(table) => Some(TIME_TO_REVEAL),
            _ => self.turn_time,
        };
        let child = self.awaited(table).into_iter().find(|&seat| self.participants.is_child(Some(seat)));
        let child = child.filter(|_| table.step != Step::Revealing);
        self.tables[index].step_ends = usual.map(|time| now + self.participants.time_for(child, time));
    }

    fn strike_clashes(&mut self, index: usize) {
        let languages = [self.language, self.clue_language];
        let cards = &mut self.tables[index].turn_mut().cards;
        let texts = Vec::from_iter(cards.iter().map(|card| card.text.clone()));
        for card in cards {
            let is_same = |text: &&String| languages.iter().any(|language| language.are_one_word(text, &card.text));
            card.is_struck = texts.iter().filter(is_same).count() > 1;
        }
    }

    pub(super) fn end_turn(&mut self, index: usize, is_right: bool, now: Millis) {
        self.tables[index].turn_mut().is_right = Some(is_right);
        if is_right {
            self.feature(index, now);
        }
        if self.pauses {
            self.begin(index, Step::Revealing, now)
        } else {
            self.deal_word(index, now)
        }
    }

    /// The wall finishes one story before the next, and tells none that would give another table's word away.
    fn feature(&mut self, index: usize, now: Millis) {
        let word = self.tables[index].turn().word;
        let is_secret = self
            .tables
            .iter()
            .map(Table::turn)
            .any(|turn| turn.word == word && turn.is_right.is_none());
        if !is_secret && self.featured.is_none_or(|featured| now >= featured.since + TIME_TO_REVEAL) {
            self.featured = Some(Featured { table: index, turn: self.tables[index].turns.len() - 1, since: now });
        }
    }

    /// Ends the step, whoever is still thinking.
    pub(super) fn go_on(&mut self, index: usize, now: Millis) {
        let table = &self.tables[index];
        let clue_count = table.turn().cards.len();
        match table.step {
            Step::Over => {}
            _ if self.present(table).count() < 2 => self.close(index, now),
            Step::Giving if clue_count == 0 => self.end_turn(index, false, now),
            Step::Giving => {
                let has_one_giver = table.turn().cards_of(table.turn().cards[0].seat).count() == clue_count;
                self.strike_clashes(index);
                self.begin(index, if self.pauses && !has_one_giver { Step::Checking } else { Step::Guessing }, now);
            }
            Step::Checking => self.begin(index, Step::Guessing, now),
            Step::Guessing => self.end_turn(index, false, now),
            Step::Revealing => self.deal_word(index, now),
        }
    }

    /// Goes on for as long as nobody who is here is waited for. Somebody who is left alone waits for the clock.
    pub(super) fn settle(&mut self, index: usize, now: Millis) {
        loop {
            let table = &self.tables[index];
            let (turn, awaited) = (table.turn(), self.awaited(table));
            let is_enough = match table.step {
                Step::Checking | Step::Revealing => awaited.len() < table.ready.len().max(1),
                _ => awaited.is_empty(),
            };
            if table.step == Step::Over || self.is_over() {
                return;
            } else if table.seats.iter().filter(|&&seat| self.participants.is_playing(seat)).count() < 2 {
                return self.close(index, now);
            } else if self.present(table).count() < 2 {
                return;
            } else if turn.cards.is_empty() && table.step == Step::Giving && !self.participants.is_present(turn.guesser)
            {
                self.deal_word(index, now);
            } else if is_enough {
                self.go_on(index, now);
            } else {
                return self.hurry_the_last(index, &awaited, now);
            }
        }
    }

    fn hurry_the_last(&mut self, index: usize, awaited: &[Seat], now: Millis) {
        let table = &self.tables[index];
        if let &[last] = awaited
            && table.step == Step::Giving
            && table.ready.len() >= 2
            && !self.participants.is_at_screen(last)
        {
            let soon = now + self.participants.time_for(Some(last), TIME_FOR_THE_LAST);
            self.tables[index].step_ends = table.step_ends.map(|end| end.min(soon));
        }
    }

    pub(super) fn stop_waiting(&mut self, now: Millis) {
        if let Some(seat) = self.turn() {
            let index = self.participants.get(seat).copied().unwrap_or_default();
            return self.mark_ready(index, seat, now);
        }
        (0..self.tables.len()).for_each(|index| self.go_on(index, now));
    }

    /// One look serves all who share a screen.
    pub(super) fn mark_ready(&mut self, index: usize, seat: Seat, now: Millis) {
        let is_at_screen = self.participants.is_at_screen(seat);
        let mut seats = vec![seat];
        if is_at_screen && self.tables[index].step != Step::Giving {
            seats = self.awaited(&self.tables[index]);
            seats.retain(|&other| self.participants.is_at_screen(other));
        }
        self.tables[index].ready.extend(seats);
        if is_at_screen {
            self.wind_clock(index, now);
        }
    }
}
