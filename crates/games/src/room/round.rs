//! One round of a game in a room: its clock, its moves and its end.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Phase, Plan, Room, SECRET_LENGTH};
use crate::context::{Context, Effect, Millis};
use crate::game::{Event, Export, MoveContext, Ranking, Viewer};
use crate::ids::{PlayerId, Seat, random_id};
use crate::refusal::Refusal;
use crate::registry::State;
use crate::words::{Deal, Material};

/// The most moves that a seat can make in a round.
pub const MAX_MOVES: u32 = 5000;
/// Somebody who has been away for longer is dealt in only when they come back, so that last week's
/// players do not hold up this week's game.
const LONG_AWAY: Millis = 5 * 60_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    /// Names the results, so it is a secret until there are some.
    pub(super) id: String,
    pub(super) state: State,
    /// The date, if the puzzle is the daily one.
    pub(super) day: Option<String>,
    /// When the round's own clock read zero. A pause moves it on.
    origin: Millis,
    pub(super) paused_at: Option<Millis>,
    was_paused: bool,
}

impl Round {
    pub(super) fn deadline(&self) -> Option<Millis> {
        Some(self.origin + self.state.deadline()?).filter(|_| self.paused_at.is_none())
    }

    pub(super) fn pause(&mut self, now: Millis) -> bool {
        let was_running = self.paused_at.is_none();
        self.paused_at.get_or_insert(now);
        self.was_paused = true;
        was_running
    }

    pub(super) fn resume(&mut self, now: Millis) -> bool {
        self.paused_at.take().inspect(|paused_at| self.origin += now - paused_at).is_some()
    }
}

fn not_playing(phase: Phase) -> Refusal {
    match phase {
        Phase::Results => Refusal::rule("game_over", "The game is over."),
        _ => Refusal::rule("not_started", "The game has not started."),
    }
}

impl Room {
    pub(super) fn start(&mut self, plan: Plan, material: &Material, cx: &mut Context) -> Result<(), Refusal> {
        let here = self.seated().filter(|(_, member)| member.away_since.is_none_or(|since| cx.now - since < LONG_AWAY));
        let seats: Vec<Seat> = here.map(|(seat, _)| seat).collect();
        if seats.is_empty() {
            return Err(Refusal::rule("no_players", "Nobody is here to play yet."));
        }
        let deal = Deal {
            mode: self.mode,
            seats: &seats,
            material,
            round: self.dealt.get(&plan.game).copied().unwrap_or(0),
            deck: self.deck,
        };
        let mut move_cx = MoveContext { now: 0, random: cx.random, lexicon: cx.lexicon, tallies: Vec::new() };
        let state = plan.game.start(&plan.options, &deal, &mut move_cx)?;
        let (id, day) = (random_id(SECRET_LENGTH, cx.random), deal.day());
        self.round = Some(Round { id, state, day, origin: cx.now, paused_at: None, was_paused: false });
        self.rounds += 1;
        *self.dealt.entry(plan.game).or_default() += 1;
        self.adopt(plan, material);
        self.members.iter_mut().for_each(|member| member.moves_this_round = 0);
        seats.into_iter().for_each(|seat| self.note_daily_attempt(seat, cx));
        Ok(())
    }

    /// Gives a seat its place in the round that is being played, if there is one.
    pub(super) fn deal_in(&mut self, seat: Seat, cx: &mut Context) {
        if self.phase() == Phase::Playing {
            self.tell(Event::Joined(seat), cx);
            self.note_daily_attempt(seat, cx);
        }
    }

    fn note_daily_attempt(&self, seat: Seat, cx: &mut Context) {
        if let Some(Round { id, day: Some(day), .. }) = &self.round {
            let player = self.members[usize::from(seat)].player;
            cx.effects.push(Effect::DailyAttempt { player, day: day.clone(), round: id.clone() });
        }
    }

    pub(super) fn running(&mut self) -> Result<&mut Round, Refusal> {
        let phase = self.phase();
        self.round.as_mut().filter(|_| phase == Phase::Playing).ok_or_else(|| not_playing(phase))
    }

    /// Passes on an event that matters only while a round is being played.
    pub(super) fn tell(&mut self, event: Event, cx: &mut Context) {
        self.advance(cx, |state, cx| state.follow(event, cx)).ok();
    }

    /// The one way in which a running game changes.
    pub(super) fn advance(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut State, &mut MoveContext) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let round = self.running()?;
        let now = (round.paused_at.unwrap_or(cx.now) - round.origin).max(0);
        let mut move_cx = MoveContext { now, random: cx.random, lexicon: cx.lexicon, tallies: Vec::new() };
        change(&mut round.state, &mut move_cx)?;
        let tally =
            |(seat, name): (Seat, String)| Effect::Tally { player: self.members[usize::from(seat)].player, name };
        cx.effects.extend(move_cx.tallies.into_iter().map(tally));
        if let Some(round) = self.round.as_mut().filter(|round| round.state.is_over()) {
            round.paused_at = None;
            for (seat, member) in (0..).zip(&mut self.members) {
                member.total += round.state.standing(seat).map_or(0, |standing| standing.score);
            }
            cx.effects.push(Effect::Finished);
        }
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        player: PlayerId,
        action: &Value,
        number: Option<u32>,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        let who = Viewer { seat: self.seat_of(player), host: self.is_host(player) };
        if !who.host {
            who.seated()?;
        }
        if let Some(member) = who.seat.map(|seat| &self.members[usize::from(seat)]) {
            let next = member.moves.saturating_add(1);
            match number.unwrap_or(next) {
                used if used < next => return Ok(false),
                ahead if ahead > next => {
                    return Err(Refusal::rule("move_too_high", format!("Your next move is number {next}.")));
                }
                _ if member.moves_this_round >= MAX_MOVES => {
                    return Err(Refusal::rule("too_many_moves", format!("A game has at most {MAX_MOVES} moves.")));
                }
                _ => {}
            }
        }
        if self.running()?.paused_at.is_some() {
            return Err(Refusal::rule("paused", "The host has paused the game."));
        }
        self.advance(cx, |state, cx| state.act(who, action, cx))?;
        if let Some(member) = who.seat.map(|seat| &mut self.members[usize::from(seat)]) {
            member.moves += 1;
            member.moves_this_round += 1;
        }
        Ok(true)
    }

    pub(super) fn retire(&mut self, player: PlayerId, cx: &mut Context) -> Result<bool, Refusal> {
        let (seat, ..) = self.ranking(player)?;
        let is_playing = self.phase() == Phase::Playing;
        self.tell(Event::Retired(seat), cx);
        Ok(is_playing)
    }

    /// The player's seat, the id and daily date of the round, and their row for the leaderboard.
    pub fn ranking(&self, player: PlayerId) -> Result<(Seat, &str, Option<&str>, Ranking), Refusal> {
        let seat = self.seat_of(player).ok_or_else(Refusal::not_seated)?;
        let round = self.round.as_ref().ok_or_else(|| not_playing(Phase::Lobby))?;
        if round.was_paused {
            return Err(Refusal::rule("not_ranked", "A round that was paused does not go on the leaderboard."));
        }
        let ranking = round.state.ranking(seat).ok_or_else(|| {
            Refusal::rule("not_ranked", "This game has no leaderboard, and nor has any game on your own list.")
        })?;
        Ok((seat, &round.id, round.day.as_deref(), ranking))
    }

    /// The round's raw data as a table, headings first, if its game keeps any.
    pub fn export(&self) -> Option<Vec<Vec<String>>> {
        let Export { headings, rows: records } = self.round.as_ref()?.state.export()?;
        let headings = ["player".to_owned()].into_iter().chain(headings).collect();
        let row =
            |(seat, cells): (Seat, Vec<String>)| [vec![self.members[usize::from(seat)].name.clone()], cells].concat();
        Some(std::iter::once(headings).chain(records.into_iter().map(row)).collect())
    }
}
