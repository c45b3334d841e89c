//! A round of One Clue. `steps.rs` takes each table from one step to the next, and `moves.rs` has the moves in one.

use parlour_messages::message;
use parlour_words::{Language, Term};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::refusals::OneClueRefusal;
use super::table::{Step, Table, Turn, seat_everybody};
use crate::game::{Deal, Event, MoveContext, Participants, Rules, SeatScore, Summary, Viewer, percent};
use crate::ids::{Seat, Team};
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

#[derive(Deserialize)]
pub(crate) struct Options {
    word_count: Option<usize>,
    turn_seconds: Option<i64>,
    pauses: bool,
    second_clue: bool,
}

/// A move in `one-clue`. `guess` is for the guesser, while `step` is `guessing`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = OneClueAction)]
pub enum Action {
    /// One word, from anybody but the guesser, while `step` is `giving`.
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
    /// With the option `pauses`, while the givers check: hides one of `cards` from the guesser.
    Strike {
        index: usize,
    },
    /// Takes a `strike` back.
    Restore {
        index: usize,
    },
    /// With the option `pauses`: has checked the clues, or seen the reveal. The table goes on when most have.
    Next,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct OneClue {
    pub(super) language: Language,
    pub(super) clue_language: Language,
    pub(super) words: Vec<Term>,
    /// How many have been dealt, to all tables.
    pub(super) dealt: usize,
    /// How many each table plays.
    pub(super) word_count: usize,
    pub(super) tables: Vec<Table>,
    /// Each seat's record is the index of its table.
    pub(super) participants: Participants<usize>,
    pub(super) featured: Option<Featured>,
    pub(super) turn_time: Option<Millis>,
    pub(super) pauses: bool,
    pub(super) second_clue: bool,
    pub(super) is_class: bool,
}

/// The word that a big screen tells the story of, where there are several tables.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Featured {
    pub(super) table: usize,
    pub(super) turn: usize,
    pub(super) since: Millis,
}

impl OneClue {
    pub(super) fn table_of(&self, seat: Seat) -> Option<&Table> {
        Some(&self.tables[*self.participants.get(seat)?])
    }

    pub(super) fn present<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = Seat> + 'a {
        table.seats.iter().copied().filter(|&seat| self.participants.is_present(seat))
    }

    /// Those who are here, and have something to do.
    pub(super) fn awaited(&self, table: &Table) -> Vec<Seat> {
        self.present(table)
            .filter(|seat| table.has_part(*seat) && !table.ready.contains(seat))
            .collect()
    }

    /// The smallest that is still playing, of their own team if it has one.
    fn table_for_latecomer(&self, team: Option<Team>) -> Option<usize> {
        let has_room =
            |(_, table): &(usize, &Table)| table.step != Step::Over && table.seats.len() < MAX_WITH_LATECOMERS;
        let fit = |(_, table): &(usize, &Table)| {
            (self.participants.team_of(table.seats[0]) != team, self.present(table).count())
        };
        Some(self.tables.iter().enumerate().filter(has_room).min_by_key(fit)?.0)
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
        self.take_move(index, seat, action, cx)?;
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
        for turn in table.finished_turns() {
            summary.add_word(self.words[turn.word].text(), turn.is_right == Some(true));
        }
        let guessed = table.won_turns().filter(|turn| turn.guesser == seat).count();
        let own = Vec::from_iter(table.finished_turns().flat_map(|turn| turn.cards_of(seat)));
        summary.add_fact(message!("fact-words-guessed"), guessed);
        summary.add_fact(
            message!("fact-clues-that-helped"),
            table.won_turns().filter(|turn| turn.has_standing_clue_of(seat)).count(),
        );
        summary.add_badge_if(own.len() >= 3 && own.iter().all(|card| !card.is_struck), message!("badge-original"));
        Some(summary)
    }
}
