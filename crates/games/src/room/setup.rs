//! Choosing a room's game, options and words, and starting a round with them.

use parlour_words::{Language, WordList};

use super::context::{Context, Effect};
use super::input::Handled;
use super::matches::Proposal;
use super::members::Member;
use super::news::Happening;
use super::refusals::RoomRefusal;
use super::request::Serial;
use super::round::Round;
use super::{Phase, Plan, Room, SECRET_LENGTH};
use crate::game::{Deal, MoveContext};
use crate::ids::{HomeworkId, PlayerId, Seat, random_id};
use crate::options::{CATEGORY, LIST, Options, Setting, is_test};
use crate::primitives::Millis;
use crate::refusal::Refusal;
use crate::registry::GameId;
use crate::words::{Deck, Words};

/// A command that the room has accepted, and that waits for its words.
pub(super) struct Setup {
    pub(super) plan: Plan,
    purpose: Purpose,
    /// Whether the plan's list is the room's old one, and not one that the command named.
    inherits_list: bool,
    has_lost_list: bool,
    receipt: Option<(PlayerId, Serial)>,
}

/// What is to be done with the words.
pub(super) enum Purpose {
    Configure,
    Start,
    /// To deal the round that is on again, from corrected words.
    DealAgain,
    /// To start a match's next round.
    GoOn,
    /// To see whether one round of a match could be dealt.
    Try(Box<Proposal>),
}

impl Setup {
    pub(super) fn new(plan: Plan, purpose: Purpose) -> Self {
        let inherits_list = matches!(purpose, Purpose::GoOn);
        Self { plan, purpose, inherits_list, has_lost_list: false, receipt: None }
    }

    pub(super) fn with_receipt(self, receipt: Option<(PlayerId, Serial)>) -> Self {
        Self { receipt, ..self }
    }

    /// For when the plan's list has been deleted. Returns whether the room can do without it: a change of game or
    /// rules must go through, or the room could never get away from the list.
    pub(super) fn drop_deleted_list(&mut self) -> bool {
        let can_do_without = std::mem::take(&mut self.inherits_list);
        if can_do_without {
            self.plan.options.insert(LIST.to_owned(), Setting::Off);
            self.has_lost_list = true;
        }
        can_do_without
    }
}

impl Room {
    pub(super) fn configure(&mut self, game: Option<GameId>, changes: Option<&Options>) -> Result<Handled, Refusal> {
        let plan = self.changed_plan(game, changes)?;
        let is_cosmetic = game.is_none() && changes.is_some_and(|changes| self.game.about().are_cosmetic(changes));
        if is_cosmetic && let Ok(round) = self.round_in_play() {
            round.state.restyle(&plan.options);
            self.options = plan.options.into();
            return Ok(Handled::Changed);
        }
        self.check_between_games()?;
        let inherits_list = changes.is_none_or(|changes| !changes.contains_key(LIST));
        Ok(Handled::NeedsWords(Setup { inherits_list, ..Setup::new(plan, Purpose::Configure) }))
    }

    pub(super) fn start(&self) -> Result<Handled, Refusal> {
        let plan = self.changed_plan(None, None)?;
        self.check_not_playing()?;
        let in_match = self.next_round().filter(|_| self.is_in_match());
        Ok(Handled::NeedsWords(in_match.unwrap_or(Setup::new(plan, Purpose::Start))))
    }

    /// `round` is the one that the sender saw, so that a second tap does not deal twice.
    pub(super) fn restart(&self, changes: Option<&Options>, round: Option<u32>) -> Result<Handled, Refusal> {
        let plan = self.changed_plan(None, changes)?;
        if round.is_some_and(|round| round != self.rounds) {
            return Ok(Handled::Unchanged);
        }
        if self.is_in_match() && changes.is_none_or(Options::is_empty) {
            return self.start();
        }
        let may_drop_round = !self.kind.is_live() && !self.kind.has_set_words();
        if !may_drop_round {
            self.check_between_games()?;
        }
        Ok(Handled::NeedsWords(Setup::new(plan, Purpose::Start)))
    }

    /// Returns whether the room was anywhere else.
    pub(super) fn return_to_lobby(&mut self) -> Result<bool, Refusal> {
        self.check_between_games()?;
        self.current_match = None;
        Ok(self.round.take().is_some())
    }

    /// Refuses during a round, and during a match.
    pub(super) fn check_between_games(&self) -> Result<(), RoomRefusal> {
        self.check_not_playing()?;
        if self.is_in_match() { Err(RoomRefusal::MatchInProgress) } else { Ok(()) }
    }

    pub(super) fn check_not_playing(&self) -> Result<(), RoomRefusal> {
        if self.phase() == Phase::Playing {
            Err(RoomRefusal::RoundInProgress)
        } else {
            Ok(())
        }
    }

    /// Goes on with a command that was answered with [`Handled::NeedsWords`]. A match needs words once for each round.
    pub(super) fn set_up(&mut self, setup: Setup, words: &Words, cx: &mut Context) -> Result<Handled, Refusal> {
        let plan = setup.plan.suited_to(words);
        self.keep_lesson_on(cx.now);
        match setup.purpose {
            Purpose::Configure => {
                self.adopt(plan, words);
                self.round = None;
                self.current_match = None;
            }
            Purpose::Start => {
                self.start_round(plan, words, cx)?;
                self.current_match = None;
            }
            Purpose::DealAgain => {
                // From the same place in the deck, so that the player stays on their word.
                self.rounds_by_game
                    .entry(plan.game)
                    .and_modify(|rounds| *rounds = rounds.saturating_sub(1));

                self.start_round(plan, words, cx)?;
            }
            Purpose::GoOn => {
                self.start_round(plan, words, cx)?;
                self.note_round_dealt(cx.now)?;
            }
            Purpose::Try(proposal) => {
                if let Some(next) = self.try_round(*proposal, plan, words, cx)? {
                    return Ok(Handled::NeedsWords(Setup { receipt: setup.receipt, ..next }));
                }
            }
        }
        if setup.has_lost_list {
            self.bulletin.announce(Happening::ListDeleted, None);
        }
        if let Some((player, serial)) = setup.receipt {
            self.receipts.add(player, serial);
        }
        Ok(Handled::Changed)
    }

    /// Makes the plan the room's own.
    pub(super) fn adopt(&mut self, plan: Plan, words: &Words) {
        if plan.game.about().option(LIST).is_some() {
            self.word_options = plan.options.clone();
            self.word_options
                .retain(|name, setting| [CATEGORY, LIST].contains(&name.as_str()) && setting.is_set());
        }
        self.game = plan.game;
        self.options = plan.options.into();
        self.words_name = words.list().map(WordList::name).map(str::to_owned);
        self.clue_language = words.list().map_or(Some(Language::ENGLISH), WordList::clue_language);
    }

    pub(super) fn deal_round(&self, plan: &Plan, words: &Words, cx: &mut Context) -> Result<Round, Refusal> {
        let seats = self.seats_for(plan, cx.now);
        if seats.is_empty() {
            return Err(RoomRefusal::NoPlayers.into());
        }
        if seats.len() == 1 && plan.game.about().needs_company {
            return Err(RoomRefusal::NeedsCompany.into());
        }
        let rounds_played = self.rounds_by_game.get(&plan.game).copied().unwrap_or(0);
        let is_for_children = !plan.is_daily() && seats.iter().any(|&seat| self.member(seat).is_child);
        let list = plan.game.list_to_deal(words, is_for_children, cx.lexicon, cx.random);
        let deck = Deck {
            words,
            list,
            category: plan.category(),
            suits_homework: &|word| plan.game.suits_homework(word, &plan.options),
            is_for_children,
            seed: self.deck_seed,
            rounds_played,
            recent: self.recent_words.for_deck_of(plan.game),
        };
        let seatings = seats.iter().map(|&seat| (seat, self.seating(seat))).collect();
        let deal = Deal { mode: self.kind.mode(), seats: &seats, seatings: &seatings, rounds_played, deck };
        let state = plan.game.start(&plan.options, &deal, &mut MoveContext::new(0, cx.random, cx.lexicon))?;

        let id = random_id(SECRET_LENGTH, cx.random);
        let mut round = Round::new(id, state, deal.day(), cx.now);
        round.is_past_day = plan.past_day.is_some();
        round.is_after_homework = deal.deck.is_finished_homework();
        if is_test(&plan.options) && self.kind.is_lesson() {
            round.test = Some(HomeworkId(random_id(SECRET_LENGTH, cx.random)));
        }
        Ok(round)
    }

    pub(super) fn start_round(&mut self, plan: Plan, words: &Words, cx: &mut Context) -> Result<(), Refusal> {
        self.round = Some(self.deal_round(&plan, words, cx)?);
        let mut seats = self.seats_for(&plan, cx.now);
        self.rounds += 1;
        *self.rounds_by_game.entry(plan.game).or_default() += 1;
        self.adopt(plan, words);
        for member in &mut self.members {
            member.moves_this_round = 0;
        }
        self.bulletin.clear();
        cx.effects.extend(self.live_test_id().map(|_| Effect::TestBegun));
        if self.kind.is_lesson() {
            self.hosts.clone().into_iter().for_each(|host| self.deal_daily(host, cx));
        }
        for &seat in &seats {
            self.deal_daily(self.member(seat).player, cx);
            self.note_words_on_view(seat, cx);
        }
        seats.retain(|&seat| self.member(seat).away_since.is_some());
        self.tell_game_of_absence(seats, cx);
        Ok(())
    }

    /// Somebody who is away has no part in a daily puzzle, which they can still play alone.
    fn seats_for(&self, plan: &Plan, now: Millis) -> Vec<Seat> {
        let mut seats = self.seats_to_deal(now);
        seats.retain(|&seat| !plan.is_daily() || self.member(seat).away_since.is_none());
        seats
    }

    /// The others are dealt in when they come back.
    pub(super) fn seats_to_deal(&self, now: Millis) -> Vec<Seat> {
        let is_absent = |member: &Member| {
            if self.kind.is_closed_lesson() {
                member.away_since.is_some()
            } else {
                member.is_long_away(now)
            }
        };
        self.seated().filter(|(_, member)| !is_absent(member)).map(|(seat, _)| seat).collect()
    }
}
