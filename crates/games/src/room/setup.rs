//! Choosing a room's game, options and words, and starting a round with them.

use parlour_words::{WordList, chosen};

use super::input::Handled;
use super::members::Member;
use super::news::Happening;
use super::refusals::RoomRefusal;
use super::request::Serial;
use super::round::Round;
use super::{Phase, Room, SECRET_LENGTH};
use crate::context::{Context, Millis};
use crate::game::{Deal, Event, MoveContext};
use crate::ids::{PlayerId, Seat, random_id};
use crate::options::{self, CATEGORY, DAILY, LIST, Mode, Options, Setting};
use crate::refusal::Refusal;
use crate::registry::GameId;
use crate::words::{Deck, Practice, WordSource, Words};

/// A game with all its options, checked. The caller fetches the words that it names.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    pub game: GameId,
    pub options: Options,
    pub assignment: Option<String>,
    /// The code of the class whose lesson, homework or practice it is.
    #[doc(hidden)]
    pub class: Option<String>,
    #[doc(hidden)]
    pub practice: Option<Practice>,
    /// If the game or the words are new: the options that were asked for. The words may decide the others.
    asked_with_new_words: Option<Options>,
}

impl Plan {
    pub fn new(game: GameId, mode: Mode, options: &Options) -> Result<Self, Refusal> {
        let asked_with_new_words = Some(options.clone());
        let options = options::resolve(game.about().options, mode, &Options::new(), options)?;
        Ok(Self { game, options, assignment: None, class: None, practice: None, asked_with_new_words })
    }

    /// With the options that its words call for.
    pub(super) fn suited_to(mut self, words: &Words) -> Self {
        if let Some(asked) = self.asked_with_new_words.take() {
            let called_for = self.game.options_for_list(|| words.list().unwrap_or_else(|| chosen()));
            self.options.extend(called_for.into_iter().filter(|(name, _)| !asked.contains_key(name)));
        }
        self
    }

    /// The game's options for homework on a list, given by its id and its words, with the teacher's `changes`.
    #[doc(hidden)]
    pub fn for_homework(game: GameId, list: &str, words: &WordList, changes: Options) -> Result<Self, Refusal> {
        let mut options = game.about().homework_options();
        options.extend(game.options_for_list(|| words));
        options.extend(changes);
        options.insert(LIST.to_owned(), Setting::Text(list.to_owned().into()));
        let mut plan = Self::new(game, Mode::Solo, &options)?;
        // Each pupil hosts their own room, and the list's id would open the answers to them.
        plan.options.remove(LIST);
        Ok(plan)
    }

    #[doc(hidden)]
    pub fn word_source(&self) -> WordSource<'_> {
        if let Some(id) = &self.assignment {
            WordSource::Homework { id }
        } else if let Some(practice) = &self.practice {
            WordSource::Practice(practice)
        } else if let Some(id) = self.list() {
            WordSource::List { id }
        } else if let Some(id) = self.category() {
            WordSource::Category { id }
        } else if self.is_daily() {
            WordSource::Daily
        } else {
            WordSource::BuiltIn
        }
    }

    pub fn category(&self) -> Option<&str> {
        self.options.get(CATEGORY)?.as_text()
    }

    pub fn list(&self) -> Option<&str> {
        self.options.get(LIST)?.as_text()
    }

    pub fn is_daily(&self) -> bool {
        self.options.get(DAILY) == Some(&Setting::Flag(true))
    }
}

/// A command that the room has accepted, and that waits for its words.
pub struct Setup {
    pub plan: Plan,
    starts_round: bool,
    /// Whether the plan's list is the room's old one, and not one that the command named.
    inherits_list: bool,
    has_lost_list: bool,
    pub(super) receipt: Option<(PlayerId, Serial)>,
}

impl Setup {
    fn new(plan: Plan, starts_round: bool) -> Self {
        Self { plan, starts_round, inherits_list: false, has_lost_list: false, receipt: None }
    }

    /// For when the plan's list has been deleted. Says whether the room can do without it: a change of game or
    /// rules must go through, or the room could never get away from the list.
    pub fn drop_deleted_list(&mut self) -> bool {
        if self.inherits_list {
            self.plan.options.insert(LIST.to_owned(), Setting::Off);
            self.has_lost_list = true;
        }
        self.inherits_list
    }
}

impl Room {
    /// The plan with another game or some other options.
    pub(crate) fn changed_plan(&self, game: Option<GameId>, changes: Option<&Options>) -> Result<Plan, Refusal> {
        let no_changes = Options::new();
        let changes = changes.unwrap_or(&no_changes);
        if self.assignment.is_some() && (game.is_some() || !changes.is_empty()) {
            return Err(RoomRefusal::HomeworkIsFixed.into());
        }
        if self.practice.is_some() && (game.is_some() || changes.contains_key(LIST) || changes.contains_key(CATEGORY)) {
            return Err(RoomRefusal::PracticeIsFixed.into());
        }
        let game = game.unwrap_or(self.game);
        // Another game starts from its own defaults, on the same words.
        let current = if game == self.game { &self.options } else { &self.word_options };
        let options = options::resolve(game.about().options, self.mode, current, changes)?;
        let has_new_words = self.practice.is_some()
            || game != self.game
            || changes.contains_key(LIST)
            || changes.contains_key(CATEGORY);
        let asked_with_new_words = has_new_words.then(|| changes.clone());
        Ok(Plan {
            game,
            options,
            assignment: self.assignment.clone(),
            class: self.class.clone(),
            practice: self.practice.clone(),
            asked_with_new_words,
        })
    }

    pub(super) fn configure(&mut self, game: Option<GameId>, changes: Option<&Options>) -> Result<Handled, Refusal> {
        let plan = self.changed_plan(game, changes)?;
        let is_cosmetic = game.is_none() && changes.is_some_and(|changes| self.game.about().are_cosmetic(changes));
        if is_cosmetic && let Ok(round) = self.round_in_play() {
            round.state.restyle(&plan.options);
            self.options = plan.options.into();
            return Ok(Handled::Changed);
        }
        self.check_not_playing()?;
        let inherits_list = changes.is_none_or(|changes| !changes.contains_key(LIST));
        Ok(Handled::NeedsWords(Setup { inherits_list, ..Setup::new(plan, false) }))
    }

    pub(super) fn start(&self) -> Result<Handled, Refusal> {
        let plan = self.changed_plan(None, None)?;
        self.check_not_playing()?;
        Ok(Handled::NeedsWords(Setup::new(plan, true)))
    }

    /// `round` is the one that the sender saw, so that a second tap does not deal twice.
    pub(super) fn restart(&self, changes: Option<&Options>, round: Option<u32>) -> Result<Handled, Refusal> {
        let plan = self.changed_plan(None, changes)?;
        if round.is_some_and(|round| round != self.rounds) {
            return Ok(Handled::Unchanged);
        }
        let may_drop_round = self.mode == Mode::Solo && self.assignment.is_none() && self.practice.is_none();
        if !may_drop_round {
            self.check_not_playing()?;
        }
        Ok(Handled::NeedsWords(Setup::new(plan, true)))
    }

    /// Says whether the room was anywhere else.
    pub(super) fn return_to_lobby(&mut self) -> Result<bool, Refusal> {
        self.check_not_playing()?;
        Ok(self.round.take().is_some())
    }

    pub(super) fn check_not_playing(&self) -> Result<(), RoomRefusal> {
        if self.phase() == Phase::Playing {
            Err(RoomRefusal::RoundInProgress)
        } else {
            Ok(())
        }
    }

    /// Finishes a command that was answered with [`Handled::NeedsWords`].
    #[doc(hidden)]
    pub fn set_up(&mut self, setup: Setup, words: &Words, cx: &mut Context) -> Result<(), Refusal> {
        let plan = setup.plan.suited_to(words);
        if setup.starts_round {
            self.start_round(plan, words, cx)?;
        } else {
            self.adopt(plan, words);
            self.round = None;
        }
        if setup.has_lost_list {
            self.bulletin.announce(Happening::ListDeleted, None);
        }
        if let Some((player, serial)) = setup.receipt {
            self.receipts.add(player, serial);
        }
        Ok(())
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
    }

    pub(super) fn start_round(&mut self, plan: Plan, words: &Words, cx: &mut Context) -> Result<(), Refusal> {
        let seats = self.seats_to_deal(cx.now);
        if seats.is_empty() {
            return Err(RoomRefusal::NoPlayers.into());
        }
        let rounds_played = self.rounds_by_game.get(&plan.game).copied().unwrap_or(0);
        let list = plan.game.list_to_deal(words, cx.lexicon, cx.random);
        let deck = Deck { words, list, plan: &plan, seed: self.deck_seed, rounds_played, recent: &self.recent_words };
        let teams = self.teams_by_seat();
        let deal = Deal { mode: self.mode, seats: &seats, teams: &teams, rounds_played, deck };
        let state = plan.game.start(&plan.options, &deal, &mut MoveContext::new(0, cx.random, cx.lexicon))?;

        let id = random_id(SECRET_LENGTH, cx.random);
        let mut round = Round::new(id, state, deal.day(), cx.now);
        round.is_after_homework = deal.deck.is_finished_homework();
        self.round = Some(round);
        self.rounds += 1;
        self.rounds_by_game.insert(plan.game, rounds_played + 1);
        self.adopt(plan, words);
        for member in &mut self.members {
            member.moves_this_round = 0;
        }
        self.bulletin.clear();
        for seat in seats {
            self.note_daily_attempt(seat, cx);
            if self.member(seat).away_since.is_some() {
                self.tell_game(Event::Away(seat), cx);
            }
        }
        Ok(())
    }

    /// The others are dealt in when they come back.
    fn seats_to_deal(&self, now: Millis) -> Vec<Seat> {
        let is_absent = |member: &Member| {
            if self.is_lesson() {
                member.away_since.is_some()
            } else {
                member.is_long_away(now)
            }
        };
        self.seated().filter(|(_, member)| !is_absent(member)).map(|(seat, _)| seat).collect()
    }
}
