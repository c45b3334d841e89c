//! How each table goes from one step to the next. `moves.rs` has what a player can do in one.

use parlour_messages::message;
use parlour_words::{Language, Term};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::refusals::OneClueRefusal;
use super::table::{Step, Table, Turn, seat_everybody};
use crate::game::{Deal, Event, MoveContext, Participants, Rules, SeatScore, Summary, Viewer, percent};
use crate::ids::Seat;
use crate::options::Mode;
use crate::primitives::Millis;
use crate::refusal::Refusal;

/// At a table of so few, everybody guesses twice, and with `second_clue` gives two clues.
pub(super) const SMALL_TABLE: usize = 3;
const MAX_WORDS_BY_DEFAULT: usize = 8;
/// A latecomer who would make a table larger watches until the next round.
const MAX_WITH_LATECOMERS: usize = 10;
/// For words that are given up because their guesser has gone.
const SPARE_WORDS: usize = 2;
const TIME_TO_CHECK: Millis = 15_000;
const TIME_TO_REVEAL: Millis = 10_000;
/// Once only one of three givers or more is left.
const TIME_FOR_THE_LAST: Millis = 20_000;

#[derive(Deserialize)]
pub(crate) struct Options {
    word_count: Option<usize>,
    turn_seconds: Option<i64>,
    pauses: bool,
    second_clue: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = OneClueAction)]
pub enum Action {
    Clue {
        text: String,
    },
    Guess {
        text: String,
    },
    /// A guess from the guesser, and a clue from anybody else.
    Say {
        text: String,
    },
    /// Gives no clue, or no guess.
    Pass,
    /// While the givers check: hides one of `cards` from the guesser.
    Strike {
        index: usize,
    },
    Restore {
        index: usize,
    },
    /// Has checked the clues, or seen the reveal. The table goes on when most have.
    Next,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct OneClue {
    pub(super) language: Language,
    pub(super) clue_language: Language,
    pub(super) words: Vec<Term>,
    /// How many have been dealt, to all tables.
    dealt: usize,
    /// How many each table plays.
    pub(super) word_count: usize,
    pub(super) tables: Vec<Table>,
    /// Each seat's record is the index of its table.
    pub(super) participants: Participants<usize>,
    pub(super) featured: Option<Featured>,
    turn_time: Option<Millis>,
    pauses: bool,
    pub(super) second_clue: bool,
    pub(super) is_class: bool,
}

/// The word that a big screen tells the story of, where there are several tables.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Featured {
    pub(super) table: usize,
    pub(super) turn: usize,
    since: Millis,
}

impl OneClue {
    pub(super) fn table_of(&self, seat: Seat) -> Option<&Table> {
        Some(&self.tables[*self.participants.get(seat)?])
    }

    fn present<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = Seat> + 'a {
        table.seats.iter().copied().filter(|&seat| self.participants.is_present(seat))
    }

    /// Those who are here, and have something to do.
    pub(super) fn awaited(&self, table: &Table) -> Vec<Seat> {
        self.present(table)
            .filter(|seat| table.has_part(*seat) && !table.ready.contains(seat))
            .collect()
    }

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

    fn deal_word(&mut self, index: usize, now: Millis) {
        let has_more = self.tables[index].finished_turns().count() < self.word_count;
        let Some(word) = has_more.then(|| self.take_word(index)).flatten() else { return self.close(index, now) };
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
    pub(super) fn wind_clock(&mut self, index: usize, now: Millis) {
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
    fn go_on(&mut self, index: usize, now: Millis) {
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

    /// The smallest that is still playing, of their own team if it has one.
    fn table_for_latecomer(&self, team: Option<u8>) -> Option<usize> {
        let has_room =
            |(_, table): &(usize, &Table)| table.step != Step::Over && table.seats.len() < MAX_WITH_LATECOMERS;
        let fit = |(_, table): &(usize, &Table)| {
            (self.participants.team_of(table.seats[0]) != team, self.present(table).count())
        };
        Some(self.tables.iter().enumerate().filter(has_room).min_by_key(fit)?.0)
    }

    fn stop_waiting(&mut self, now: Millis) {
        if let Some(seat) = self.turn() {
            let index = self.participants.get(seat).copied().unwrap_or_default();
            return self.mark_ready(index, seat, now);
        }
        (0..self.tables.len()).for_each(|index| self.go_on(index, now));
    }

    /// One look serves all who share a screen.
    pub(super) fn mark_ready(&mut self, index: usize, seat: Seat, now: Millis) {
        let mut seats = vec![seat];
        if self.participants.is_at_screen(seat) {
            let table = &self.tables[index];
            if table.step != Step::Giving {
                seats = self.awaited(table);
                seats.retain(|&other| self.participants.is_at_screen(other));
            }
            self.tables[index].ready.extend(&seats);
            self.wind_clock(index, now);
        }
        self.tables[index].ready.extend(seats);
    }
}

impl Rules for OneClue {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let seating = seat_everybody(deal, cx.random);
        let largest = seating.iter().map(Vec::len).max().unwrap_or_default();
        let one_each = if largest <= SMALL_TABLE {
            2 * largest
        } else {
            largest.min(MAX_WORDS_BY_DEFAULT)
        };
        let word_count = options.word_count.unwrap_or(one_each);
        let wanted = word_count * seating.len() + SPARE_WORDS;
        let words = Vec::from_iter(deal.deck.draw(wanted, |_| true).iter().take(wanted).map(|word| word.term()));
        if words.is_empty() {
            return Err(OneClueRefusal::NoWords.into());
        }
        let list = deal.deck.list();
        let mut game = Self {
            language: list.language(),
            clue_language: list.clue_language().unwrap_or(Language::ENGLISH),
            dealt: 0,
            word_count: word_count.min(words.len()),
            words,
            tables: Vec::new(),
            participants: Participants::new(deal),
            featured: None,
            turn_time: options.turn_seconds.map(|seconds| seconds * 1000),
            pauses: options.pauses,
            second_clue: options.second_clue,
            is_class: deal.mode == Mode::Class,
        };
        for (index, seats) in seating.into_iter().enumerate() {
            for &seat in &seats {
                *game.participants.playing(seat)? = index;
            }
            game.tables.push(Table { seats, ..Table::default() });
            game.deal_word(index, cx.now);
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        let index = *self.participants.playing(seat)?;
        self.take_move(index, seat, action, cx.now)?;
        self.settle(index, cx.now);
        Ok(())
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        match event {
            Event::Joined(seat, seating) if self.participants.get(seat).is_none() => {
                let Some(index) = self.table_for_latecomer(seating.team) else { return Ok(()) };
                self.participants.follow(event, cx.now)?;
                *self.participants.playing(seat)? = index;
                self.tables[index].seats.push(seat);
            }
            Event::Deadline => {
                for index in 0..self.tables.len() {
                    if self.tables[index].step_ends.is_some_and(|end| end <= cx.now) {
                        self.go_on(index, cx.now);
                    }
                }
            }
            Event::Skipped => self.stop_waiting(cx.now),
            _ => self.participants.follow(event, cx.now)?,
        }
        (0..self.tables.len()).for_each(|index| self.settle(index, cx.now));
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.tables.iter().filter_map(|table| table.step_ends).min().filter(|_| !self.is_over())
    }

    /// Several tables have no clock in common.
    fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        let only = self.tables.first().filter(|_| self.tables.len() == 1);
        seat.and_then(|seat| self.table_of(seat)).or(only)?.step_ends.filter(|_| !self.is_over())
    }

    /// Whom the host's screen is to be passed to.
    fn turn(&self) -> Option<Seat> {
        let mut awaited = self.tables.iter().flat_map(|table| self.awaited(table));
        awaited.find(|&seat| self.participants.is_at_screen(seat))
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.table_of(seat).is_some_and(|table| self.awaited(table).contains(&seat))
    }

    fn word_in_run(&self, seat: Seat) -> Option<usize> {
        Some(self.table_of(seat)?.seen.len() - 1)
    }

    /// A point for each word that they guessed, or that a clue of theirs helped with.
    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let table = self.table_of(seat)?;
        let had_a_hand = |turn: &&Turn| turn.guesser == seat || turn.has_standing_clue_of(seat);
        Some(SeatScore {
            score: table.won_turns().filter(had_a_hand).count() as i64,
            progress: Some(percent(table.finished_turns().count(), self.word_count)),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let table = self.table_of(seat)?;
        let mut summary = self.participants.summary(seat, table.won_turns().count() * 2 > self.word_count);
        for turn in &table.turns {
            summary.add_word(self.words[turn.word].text(), turn.is_right == Some(true));
        }
        let guessed = table.won_turns().filter(|turn| turn.guesser == seat).count();
        let own = Vec::from_iter(table.finished_turns().flat_map(|turn| turn.cards_of(seat)));
        summary.add_fact(message!("one-clue-fact-guessed"), guessed);
        summary.add_fact(
            message!("one-clue-fact-helped"),
            table.won_turns().filter(|turn| turn.has_standing_clue_of(seat)).count(),
        );
        summary.add_badge_if(own.len() >= 3 && own.iter().all(|card| !card.is_struck), message!("badge-original"));
        Some(summary)
    }
}
