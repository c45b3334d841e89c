//! A room: a pure state machine around a game. Lobby, playing, results, lobby.

mod command;
mod hosts;
mod members;
mod nicknames;
mod ranking;
mod refusals;
mod results;
mod round;
mod settings;
mod snapshot;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use command::{Command, Input};
pub use members::Removal;
pub use results::{Placing, Results};
pub use round::MAX_MOVES;
pub use settings::{MAX_SEATS, Settings};
pub use snapshot::{Overview, SeatView, Snapshot, You};

use crate::context::{Context, Millis};
use crate::game::{Event, MoveContext};
use crate::ids::{PlayerId, Seat, random_id};
use crate::options::{self, Mode, Options, Setting};
use crate::refusal::{CommonRefusal, Refusal};
use crate::registry::GameId;
use crate::words::{Deal, Material};
use members::Member;
use refusals::RoomRefusal;
use round::Round;

/// Over 100 bits, for a host key and for the id of results.
const SECRET_LENGTH: usize = 24;
const LONG_AWAY: Millis = 5 * 60_000;

/// Everything about a room, secrets included. It is stored as JSON, and shown only through a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    mode: Mode,
    game: GameId,
    /// Shared, because every move copies the room and every snapshot holds them.
    options: Arc<Options>,
    /// The name of the list or category, which players may know although its id is the host's secret.
    words: Option<String>,
    /// Homework takes its game, options and words from an assignment.
    assignment: Option<String>,
    settings: Settings,
    /// One player, or in a class each device on which the host link was opened.
    hosts: Vec<PlayerId>,
    host_key: Option<String>,
    /// By seat. Those who have gone keep their entry, so that they come back to the same seat.
    members: Vec<Member>,
    round: Option<Round>,
    rounds: u32,
    /// How many of those were of each game.
    dealt: BTreeMap<GameId, usize>,
    /// The category and list of the last word game, kept while a game without words is played.
    word_options: Options,
    deck: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Results,
}

/// A game with all its options, checked. The caller fetches the [`Material`] that it names.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    pub game: GameId,
    pub options: Options,
    pub assignment: Option<String>,
}

impl Plan {
    pub fn new(game: GameId, mode: Mode, options: &Options) -> Result<Self, Refusal> {
        let options = options::resolve(game.about().options, mode, &Options::new(), options)?;
        Ok(Self { game, options, assignment: None })
    }

    pub fn category(&self) -> Option<&str> {
        self.options.get("category")?.as_text()
    }

    pub fn list(&self) -> Option<&str> {
        self.options.get("list")?.as_text()
    }

    pub fn is_daily(&self) -> bool {
        self.options.get("daily") == Some(&Setting::Flag(true))
    }
}

impl Room {
    /// Opens a room. A solo game starts at once; `name` is not needed for one, nor for a class.
    pub fn open(
        mode: Mode,
        plan: Plan,
        host: PlayerId,
        name: &str,
        material: &Material,
        cx: &mut Context,
    ) -> Result<Self, Refusal> {
        let mut room = Self {
            mode,
            game: plan.game,
            options: Arc::default(),
            words: None,
            assignment: plan.assignment.clone(),
            settings: Settings::default(),
            hosts: vec![host],
            host_key: (mode == Mode::Class).then(|| random_id(SECRET_LENGTH, cx.random)),
            members: Vec::new(),
            round: None,
            rounds: 0,
            dealt: BTreeMap::new(),
            word_options: Options::new(),
            deck: cx.random.random(),
        };
        match mode {
            Mode::Solo => {
                room.members.push(Member::new(host, name.to_owned()));
                room.start(plan, material, cx)?;
            }
            Mode::Party => {
                room.adopt(plan, material);
                room.join(host, name, cx)?;
            }
            Mode::Class => room.adopt(plan, material),
        }
        Ok(room)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn assignment(&self) -> Option<&str> {
        self.assignment.as_deref()
    }

    pub fn phase(&self) -> Phase {
        match &self.round {
            None => Phase::Lobby,
            Some(round) if round.state.is_over() => Phase::Results,
            Some(_) => Phase::Playing,
        }
    }

    /// When the room must next be sent [`Input::Tick`].
    pub fn wake_at(&self) -> Option<Millis> {
        [self.round.as_ref().and_then(Round::deadline), self.succession_time()].into_iter().flatten().min()
    }

    /// Acts on a deadline that has passed, and says whether there was one. Call it before each input, so that
    /// a late move finds the turn already over.
    pub fn settle(&mut self, cx: &mut Context) -> bool {
        let is_due = self.round.as_ref().and_then(Round::deadline).is_some_and(|deadline| deadline <= cx.now);
        if is_due {
            self.tell_game(Event::Deadline, cx);
        }
        self.replace_absent_host(cx.now) || is_due
    }

    /// What `input` would set up or start, if anything, so that the caller can fetch its words.
    pub fn plan(&self, input: &Input) -> Result<Option<Plan>, Refusal> {
        let Input::Command(player, command) = input else { return Ok(None) };
        let (game, changes) = match command {
            Command::Configure { game, options } => (*game, options.as_ref()),
            Command::Restart { options, .. } => (None, options.as_ref()),
            Command::Start => (None, None),
            _ => return Ok(None),
        };
        if !self.is_host(*player) {
            return Err(Refusal::not_host());
        }
        if self.assignment.is_some() && (game.is_some() || changes.is_some_and(|changes| !changes.is_empty())) {
            return Err(RoomRefusal::HomeworkIsFixed.into());
        }
        let game = game.unwrap_or(self.game);
        // Another game starts from its own defaults, on the same words.
        let base = if game == self.game { &self.options } else { &self.word_options };
        let options = options::resolve(game.about().options, self.mode, base, changes.unwrap_or(&Options::new()))?;
        Ok(Some(Plan { game, options, assignment: self.assignment.clone() }))
    }

    /// Takes one input, and says whether it changed anything. A refusal changes nothing.
    pub fn apply(&mut self, input: &Input, material: &Material, cx: &mut Context) -> Result<bool, Refusal> {
        let changed = match input {
            Input::Command(player, command) => match self.plan(input)? {
                Some(plan) => self.set_up(command, plan, material, cx)?,
                None => self.obey(*player, command, cx)?,
            },
            Input::Away(players) => self.mark_away(players),
            Input::Back(player) => self.mark_back(*player, cx),
            Input::Retire(player) => self.retire(*player, cx)?,
            Input::Forget(player) => self.forget(*player, cx),
            Input::Tick => false,
        };
        Ok(self.replace_absent_host(cx.now) || changed)
    }

    fn set_up(
        &mut self,
        command: &Command,
        plan: Plan,
        material: &Material,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        let may_drop_round = self.mode == Mode::Solo && self.assignment.is_none();
        match (command, self.phase()) {
            (Command::Restart { round: Some(round), .. }, _) if *round != self.rounds => return Ok(false),
            (Command::Restart { .. }, Phase::Playing) if may_drop_round => self.start(plan, material, cx)?,
            (_, Phase::Playing) => {
                return Err(RoomRefusal::RoundInProgress.into());
            }
            (Command::Configure { .. }, _) => {
                self.adopt(plan, material);
                self.round = None;
            }
            _ => self.start(plan, material, cx)?,
        }
        Ok(true)
    }

    pub(super) fn start(&mut self, plan: Plan, material: &Material, cx: &mut Context) -> Result<(), Refusal> {
        let here = self.seated().filter(|(_, member)| member.away_since.is_none_or(|since| cx.now - since < LONG_AWAY));
        let seats: Vec<Seat> = here.map(|(seat, _)| seat).collect();
        if seats.is_empty() {
            return Err(RoomRefusal::NoPlayers.into());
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
        self.round = Some(Round::new(id, state, day, cx.now));
        self.rounds += 1;
        *self.dealt.entry(plan.game).or_default() += 1;
        self.adopt(plan, material);
        self.members.iter_mut().for_each(|member| member.moves_this_round = 0);
        seats.into_iter().for_each(|seat| self.note_daily_attempt(seat, cx));
        Ok(())
    }

    fn adopt(&mut self, plan: Plan, material: &Material) {
        if plan.game.about().option("list").is_some() {
            let chosen = [("category", plan.category()), ("list", plan.list())].into_iter();
            self.word_options =
                chosen.filter_map(|(name, id)| Some((name.to_owned(), Setting::Text(id?.to_owned().into())))).collect();
        }
        (self.game, self.options) = (plan.game, plan.options.into());
        self.words = material.words().map(|list| list.name().to_owned());
    }

    fn obey(&mut self, player: PlayerId, command: &Command, cx: &mut Context) -> Result<bool, Refusal> {
        match command {
            Command::Play { action, number } => return self.play(player, action, *number, cx),
            Command::Join { name } => return self.join(player, name.as_deref().unwrap_or_default(), cx),
            Command::Claim { key } => return self.claim(player, key, cx),
            Command::Again | Command::End if self.is_host(player) => {}
            _ if self.mode == Mode::Solo => {
                return Err(CommonRefusal::NotForSoloGames.into());
            }
            Command::Leave => return Ok(self.leave(player, cx)),
            _ if !self.is_host(player) => return Err(Refusal::not_host()),
            _ => {}
        }
        match command {
            Command::Again if self.phase() == Phase::Playing => {
                return Err(RoomRefusal::RoundInProgress.into());
            }
            Command::Again => return Ok(self.round.take().is_some()),
            Command::Pause => return Ok(self.round_in_play()?.pause(cx.now)),
            Command::Resume => return Ok(self.round_in_play()?.resume(cx.now)),
            Command::Skip => return self.send_event(Event::Skipped, cx),
            Command::End => return self.send_event(Event::Ended, cx),
            Command::Kick { seat, ban } => return self.kick(*seat, ban.unwrap_or(false), cx),
            Command::Unban { seat } => return self.unban(*seat),
            Command::Rename { seat, name } => return self.rename(*seat, name),
            Command::Settings { max_players, locked, listed, generated_names } => {
                let Settings { max_players: most, locked: lock, listed: list, generated_names: generate } =
                    self.settings;
                self.settings = Settings {
                    max_players: max_players.unwrap_or(most),
                    locked: locked.unwrap_or(lock),
                    listed: listed.unwrap_or(list),
                    generated_names: generated_names.unwrap_or(generate),
                }
                .checked()?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
