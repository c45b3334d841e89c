//! From a host's order to a match, every round of which is known to be playable.

use std::collections::{BTreeMap, VecDeque};

use parlour_messages::message;
use parlour_words::categories;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ready::ReadyMatch;
use super::{Match, Stage};
use crate::ids::random_id;
use crate::options::{self, CATEGORY, GAME_SECONDS, Options, Setting, TURN_SECONDS, to_options};
use crate::refusal::Refusal;
use crate::registry::GameId;
use crate::room::clock::Clock;
use crate::room::context::Context;
use crate::room::refusals::RoomRefusal;
use crate::room::setup::{Purpose, Setup};
use crate::room::{Handled, Plan, Room, SECRET_LENGTH};
use crate::words::Words;

const MAX_ROUNDS: usize = 20;
const USUAL_BREAK_SECONDS: u16 = 20;
const MAX_BREAK_SECONDS: u16 = 600;
/// For a round whose options say nothing of a clock. A game takes whichever applies to it.
const USUAL_CLOCKS: [(&str, Setting); 2] = [(GAME_SECONDS, Setting::Number(120)), (TURN_SECONDS, Setting::Number(30))];

/// One round of a playlist, as a host asks for it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct MatchRound {
    pub game: GameId,
    /// The others are the game's defaults, on the room's list or category, with 120 seconds for the round or 30 for a
    /// turn.
    #[schema(value_type = Option<std::collections::BTreeMap<String, Setting>>)]
    pub options: Option<Options>,
}

impl MatchRound {
    pub fn new(game: GameId, options: Options) -> Self {
        Self { game, options: Some(options) }
    }
}

/// A round of a match, with all its options checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leg {
    pub(super) game: GameId,
    pub(super) options: Options,
}

pub(in crate::room) struct MatchOrder<'a> {
    pub(in crate::room) rounds: &'a [MatchRound],
    pub(in crate::room) ready: Option<ReadyMatch>,
    pub(in crate::room) break_seconds: Option<u16>,
    pub(in crate::room) has_clocks: bool,
    pub(in crate::room) has_intro: bool,
}

/// A match whose rounds are being tried on their words, one by one.
pub(in crate::room) struct Proposal {
    playable: Vec<Leg>,
    untried: VecDeque<Plan>,
    /// Whether a round that does not suit the words or the players is left out, and not refused.
    is_flexible: bool,
    break_seconds: u16,
    has_intro: bool,
}

fn in_round(number: usize, refusal: Refusal) -> Refusal {
    Refusal::new(refusal.blame, refusal.code, message!("match-refused-round", number, reason = *refusal.message))
}

impl Room {
    pub(in crate::room) fn propose_match(&self, order: MatchOrder) -> Result<Handled, Refusal> {
        let mut rounds = match order.ready {
            Some(ready) if order.rounds.is_empty() => ready.rounds(self.has_local_seats()),
            None if (1..=MAX_ROUNDS).contains(&order.rounds.len()) => order.rounds.to_vec(),
            _ => return Err(RoomRefusal::BadPlaylist { limit: MAX_ROUNDS }.into()),
        };
        if order.ready == Some(ReadyMatch::Lesson) && self.word_options.is_empty() {
            self.give_one_category(&mut rounds);
        }
        let break_seconds = order.break_seconds.unwrap_or(USUAL_BREAK_SECONDS);
        if break_seconds > MAX_BREAK_SECONDS {
            return Err(RoomRefusal::BadBreak { limit: MAX_BREAK_SECONDS }.into());
        }
        let mut untried = VecDeque::new();
        for (number, round) in (1..).zip(rounds) {
            untried.push_back(self.plan_round(round, order.has_clocks).map_err(|refusal| in_round(number, refusal))?);
        }
        let is_flexible = order.ready.is_some();
        self.propose(Proposal { playable: Vec::new(), untried, is_flexible, break_seconds, has_intro: order.has_intro })
    }

    /// A lesson's rounds build on each other, so they need the same words.
    fn give_one_category(&self, rounds: &mut [MatchRound]) {
        let index = (usize::from(self.deck_seed as u16) + self.rounds as usize) % categories().len();
        let category = categories().keys().nth(index).map_or(Setting::Off, |id| Setting::Text(id.clone().into()));
        for round in rounds {
            round.options.get_or_insert_default().insert(CATEGORY.to_owned(), category.clone());
        }
    }

    pub(in crate::room) fn propose_rematch(&self) -> Result<Handled, Refusal> {
        let last = self.current_match.as_ref().ok_or(RoomRefusal::NoMatch)?;
        let untried = last.playlist.iter().map(|leg| self.plan_of(leg)).collect();
        let break_seconds = last.break_seconds;
        self.propose(Proposal { playable: Vec::new(), untried, is_flexible: true, break_seconds, has_intro: true })
    }

    fn propose(&self, mut proposal: Proposal) -> Result<Handled, Refusal> {
        self.check_between_games()?;
        let plan = proposal.untried.pop_front().ok_or(RoomRefusal::NoMatch)?;
        Ok(Handled::NeedsWords(Setup::new(plan, Purpose::Try(proposal.into()))))
    }

    fn plan_round(&self, round: MatchRound, has_clocks: bool) -> Result<Plan, Refusal> {
        let asked = round.options.unwrap_or_default();
        let mut inherited = self.word_options.clone();
        inherited.extend(to_options(&USUAL_CLOCKS));
        let mut options = options::resolve(&round.game.about().options, self.kind.mode(), &inherited, &asked)?;
        if !has_clocks {
            for (name, _) in USUAL_CLOCKS {
                options.entry(name.to_owned()).and_modify(|seconds| *seconds = Setting::Off);
            }
        }
        Ok(self.plan_with(round.game, options, Some(asked)))
    }

    pub(super) fn plan_of(&self, leg: &Leg) -> Plan {
        self.plan_with(leg.game, leg.options.clone(), None)
    }

    /// Deals `plan` and throws the round away. Gives the next round to try, or else starts the match.
    pub(in crate::room) fn try_round(
        &mut self,
        mut proposal: Proposal,
        mut plan: Plan,
        words: &Words,
        cx: &mut Context,
    ) -> Result<Option<Setup>, Refusal> {
        if proposal.is_flexible
            && let Some(list) = words.list()
        {
            plan.options.extend(plan.game.about().options_for_language(list.language(), cx.lexicon));
        }
        let is_last_chance = proposal.playable.is_empty() && proposal.untried.is_empty();
        match self.deal_round(&plan, words, cx) {
            Ok(_) => proposal.playable.push(Leg { game: plan.game, options: plan.options }),
            Err(refusal) if is_last_chance || self.seats_to_deal(cx.now).is_empty() => return Err(refusal),
            Err(_) if proposal.is_flexible => {}
            Err(refusal) => return Err(in_round(proposal.playable.len() + 1, refusal)),
        }
        if let Some(next) = proposal.untried.pop_front() {
            return Ok(Some(Setup::new(next, Purpose::Try(proposal.into()))));
        }

        self.round = None;
        self.current_match = Some(Match {
            id: random_id(SECRET_LENGTH, cx.random),
            playlist: proposal.playable,
            break_seconds: proposal.break_seconds,
            dealt: 0,
            stage: Stage::Intro,
            clock: Clock::started(cx.now),
            is_over: false,
            seats: BTreeMap::new(),
            teams: BTreeMap::new(),
            podium: None,
        });
        if !proposal.has_intro {
            self.hurry(cx.now)?;
        }
        Ok(None)
    }
}
