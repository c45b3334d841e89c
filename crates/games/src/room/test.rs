//! A round that is a test. In a lesson it is a piece of set work, with a mark of its own.

use std::collections::BTreeMap;

use parlour_words::{Language, Lexicon, Term, WordList, chosen};
use rand::SeedableRng;

use super::context::Context;
use super::{Phase, Plan, Room};
use crate::game::{Deal, Event, MoveContext, PrintedQuestion};
use crate::ids::{HomeworkId, PlayerId, Seat};
use crate::options::{LIST, Mode, Options, is_test};
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::registry::GameId;
use crate::words::{Deck, Words};

/// What is kept of a test that is sat in a lesson.
pub struct LiveTest<'a> {
    pub id: &'a HomeworkId,
    /// Whoever opened the lesson.
    pub set_by: PlayerId,
    pub name: &'a str,
    pub options: Options,
    pub language: Language,
    pub terms: Vec<&'a Term>,
}

/// One version of a test on all of `list`. The same `seed` gives the same again. `None` unless it is a test.
pub fn printed_test(
    game: GameId,
    options: &Options,
    list: &WordList,
    seed: u64,
    version: Seat,
) -> Result<Option<Vec<PrintedQuestion>>, Refusal> {
    if !is_test(options) {
        return Ok(None);
    }
    let words = Words::List(list.clone().into());
    let deck = Deck {
        words: &words,
        list,
        category: None,
        suits_homework: &|_| true,
        is_for_children: false,
        seed,
        rounds_played: 0,
        recent: Vec::new(),
    };
    let deal = Deal { mode: Mode::Class, seats: &[], seatings: &BTreeMap::new(), rounds_played: 0, deck };
    let options = Plan::new(game, Mode::Class, options)?.options;
    let state =
        game.start(&options, &deal, &mut MoveContext::new(0, &mut Random::seed_from_u64(seed), &Lexicon::default()))?;
    Ok(state.printed_test(version))
}

impl Room {
    pub fn is_test(&self) -> bool {
        is_test(&self.options)
    }

    /// Whether the player has a test's paper that they have not handed in.
    pub fn is_sitting_test(&self, player: PlayerId) -> bool {
        self.is_test()
            && self
                .seat_of(player)
                .and_then(|seat| self.standing(seat))
                .is_some_and(|standing| !standing.done)
    }

    /// The id under which the round's answers are kept, if that is not its lesson's.
    pub fn live_test_id(&self) -> Option<&HomeworkId> {
        self.round.as_ref()?.test.as_ref()
    }

    pub fn live_test(&self) -> Option<LiveTest<'_>> {
        let id = self.live_test_id()?;
        let (language, terms) = self.round.as_ref()?.state.terms();
        let mut options = Options::clone(&self.options);
        options.remove(LIST);
        Some(LiveTest {
            id,
            set_by: *self.hosts.first()?,
            name: self.words_name.as_deref().unwrap_or(chosen().name()),
            options,
            language,
            terms,
        })
    }

    /// Returns whether that is news. A test that is on takes it at once.
    pub(super) fn allow_time(&mut self, player: PlayerId, extra_time: u8, cx: &mut Context) -> bool {
        let Some(seat) = self.seat_of(player).filter(|&seat| self.member(seat).extra_time != extra_time) else {
            return false;
        };
        self.member_mut(seat).extra_time = extra_time;
        if self.is_test() && self.phase() == Phase::Playing && self.standing(seat).is_some() {
            self.tell_game(Event::Joined(seat, self.seating(seat)), cx);
        }
        true
    }
}
