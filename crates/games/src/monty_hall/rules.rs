//! A solo game, or a room in which everyone plays many and the host runs a lesson.

use std::collections::BTreeMap;

use parlour_messages::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::counts::{Counts, Curves, tally_name};
use super::doors::{Doors, Host};
use super::refusals::MontyHallRefusal;
use super::show::{POINTS_FOR_HUNCH, POINTS_FOR_PRIZE, Show, Step};
use super::simulation::Simulation;
use crate::game::{Deal, Event, MoveContext, Participants, Rules, SeatScore, Summary, Viewer};
use crate::ids::Seat;
use crate::options::Mode;
use crate::primitives::{Millis, Random};
use crate::refusal::{CommonRefusal, Refusal};

/// With each strategy. It takes under a millisecond, so the room's other moves do not wait.
const SIMULATED_GAMES: u64 = 10_000;
/// Every game is kept for the download, in the room's row.
const MAX_GAMES: usize = 20_000;
const MAX_EARLIER_VOTES: usize = 10;

#[derive(Deserialize)]
pub(crate) struct Options {
    doors: u8,
    host: Host,
    vote_first: bool,
    show_games: Option<usize>,
    game_seconds: Option<i64>,
}

/// A move in `monty-hall`. Those for the host are not for a solo game.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = MontyHallAction)]
pub enum Action {
    /// The first pick, then the final one. Doors count from 0. In a room, a further pick begins a new game.
    Pick { door: i64 },
    /// An answer to the open poll.
    Vote { choice: Choice },
    /// For the host: open a poll, afresh.
    Ask { poll: Poll },
    /// For the host: close the open poll and show the votes.
    Show,
    /// For the host: forget the room's games.
    Reset,
    /// For the host: run the simulator, or put its chart away.
    Simulate,
    /// In a game show: a `pick` that gets 409 `stale_move` unless it is still the first.
    Hunch { door: i64 },
}

/// Which is better?
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MontyHallChoice)]
pub enum Choice {
    Stick,
    Switch,
    NoDifference,
}

/// A vote before playing, or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MontyHallPoll)]
pub enum Poll {
    Before,
    After,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Ballot {
    pub(super) votes: BTreeMap<Seat, Choice>,
    /// For each choice, once the host has shown them.
    pub(super) shown: Option<[usize; 3]>,
}

impl Ballot {
    pub(super) fn count(&self) -> [usize; 3] {
        let count = |choice| self.votes.values().filter(|&&vote| vote == choice).count();
        [Choice::Stick, Choice::Switch, Choice::NoDifference].map(count)
    }
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = MontyHallEarlierVotes)]
pub(super) struct EarlierVotes {
    pub(super) poll: Poll,
    /// For stick, switch and no difference.
    pub(super) votes: [usize; 3],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MontyHall {
    pub(super) doors: u8,
    pub(super) host: Host,
    pub(super) solo: bool,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Player>,
    played: Vec<Played>,
    /// Everybody's games together.
    pub(super) pooled: Curves,
    pub(super) polls: BTreeMap<Poll, Ballot>,
    /// Votes that had been shown when their poll was taken again, the oldest first.
    #[serde(default)]
    pub(super) earlier_votes: Vec<EarlierVotes>,
    pub(super) open_poll: Option<Poll>,
    pub(super) simulation: Option<Simulation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) show: Option<Show>,
}

/// A finished game: its seat, first pick, door left shut, final pick and prize. It is stored without names for its
/// fields, because a round can have thousands.
type Played = (Seat, u8, u8, Option<u8>, u8);

/// One seat's games.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Player {
    /// The game in progress, or the one just finished.
    pub(super) game: Option<Doors>,
    pub(super) counts: Counts,
    /// In a game show, how often the first pick was right.
    #[serde(default)]
    right_hunches: i64,
}

impl MontyHall {
    pub(super) fn games_played(&self) -> impl Iterator<Item = (Seat, Doors)> {
        self.played
            .iter()
            .map(|&(seat, first, other, last, prize)| (seat, Doors { prize, first, other, last }))
    }

    fn pick(&mut self, seat: Seat, door: i64, cx: &mut MoveContext) -> Result<(), Refusal> {
        let player = self.participants.playing(seat)?;
        let door = u8::try_from(door).unwrap_or(u8::MAX);
        if door >= self.doors {
            return Err(MontyHallRefusal::NoSuchDoor { doors: self.doors }.into());
        }
        if let Some(show) = &mut self.show {
            return Ok(show.pick(seat, door)?);
        }
        let game_in_progress = player.game.filter(|game| game.ending().is_none());
        let game = match game_in_progress {
            Some(game) if game.is_shut(door) => Doors { last: Some(door), ..game },
            Some(_) => return Err(MontyHallRefusal::DoorIsOpen.into()),
            None if self.played.len() >= MAX_GAMES => {
                return Err(MontyHallRefusal::TooManyGames { limit: MAX_GAMES }.into());
            }
            None => Doors::after_pick(self.doors, self.host, door, cx.random),
        };
        self.record(seat, game, cx)
    }

    fn record(&mut self, seat: Seat, game: Doors, cx: &mut MoveContext) -> Result<(), Refusal> {
        let player = self.participants.playing(seat)?;
        player.game = Some(game);
        if let Some(ending) = game.ending() {
            player.counts.add(ending);
            self.pooled.add(ending);
            self.played.push((seat, game.first, game.other, game.last, game.prize));
            cx.tallies.push((seat, tally_name(self.doors, self.host, ending)));
            if self.solo {
                self.participants.finish(seat, cx.now);
            }
        }
        Ok(())
    }

    fn hunch(&mut self, seat: Seat, door: i64, cx: &mut MoveContext) -> Result<(), Refusal> {
        if self.show.as_ref().is_none_or(|show| show.step != Step::Picking) {
            return Err(MontyHallRefusal::TooLateForHunch.into());
        }
        self.pick(seat, door, cx)
    }

    /// Moves the show on, if somebody has picked and nobody who is here has yet to.
    fn go_on_if_all_have_picked(&mut self, cx: &mut MoveContext) {
        if let Some(show) = &self.show
            && !self.is_over()
            && show.step != Step::Revealed
            && !show.picks().is_empty()
            && !self.participants.present().any(|seat| show.waits_for(seat))
        {
            self.go_on(cx);
        }
    }

    fn go_on(&mut self, cx: &mut MoveContext) {
        let Some(mut show) = self.show.take() else { return };
        show.go_on(cx.now, cx.random);
        if let (Step::Revealed, Some(doors)) = (show.step, show.doors) {
            // Those who have left since they picked get nothing.
            for (&seat, &door) in &show.choices {
                self.record(seat, Doors { last: Some(door), ..doors }, cx).ok();
            }
            for (&seat, _) in show.hunches.iter().filter(|&(_, &door)| door == doors.prize) {
                self.participants.playing(seat).map(|player| player.right_hunches += 1).ok();
            }
            if show.number == show.games {
                self.participants.end(cx.now);
            }
        }
        self.show = Some(show);
    }

    fn vote(&mut self, seat: Seat, choice: Choice) -> Result<(), Refusal> {
        let ballot = self
            .open_poll
            .and_then(|poll| self.polls.get_mut(&poll))
            .ok_or(MontyHallRefusal::NoPoll)?;
        ballot.votes.insert(seat, choice);
        Ok(())
    }

    /// The game, if `who` may run its lesson. A game show has none.
    fn for_host(&mut self, who: Viewer) -> Result<&mut Self, Refusal> {
        if !who.host {
            return Err(CommonRefusal::NotHost.into());
        }
        if self.solo {
            return Err(CommonRefusal::NotForSoloGames.into());
        }
        if self.show.is_some() {
            return Err(MontyHallRefusal::NoPoll.into());
        }
        Ok(self)
    }

    fn ask(&mut self, poll: Poll) {
        if let Some(Ballot { shown: Some(votes), .. }) = self.polls.insert(poll, Ballot::default()) {
            self.earlier_votes.push(EarlierVotes { poll, votes });
        }
        if self.earlier_votes.len() > MAX_EARLIER_VOTES {
            self.earlier_votes.remove(0);
        }
        self.open_poll = Some(poll);
    }

    fn show_votes(&mut self) -> Result<(), Refusal> {
        self.open_poll.take().ok_or(MontyHallRefusal::NoPoll)?;
        for ballot in self.polls.values_mut() {
            ballot.shown = Some(ballot.count());
        }
        Ok(())
    }

    fn forget_games(&mut self) {
        for player in self.participants.records_mut() {
            *player = Player::default();
        }
        self.played.clear();
        self.pooled = Curves::default();
    }

    fn toggle_simulation(&mut self, random: &mut Random) -> Result<(), Refusal> {
        if self.simulation.take().is_none() {
            let mut simulation = Simulation::new(self.doors, self.host)?;
            simulation.play(SIMULATED_GAMES, random);
            self.simulation = Some(simulation);
        }
        Ok(())
    }
}

impl Rules for MontyHall {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let mut game = Self {
            doors: options.doors,
            host: options.host,
            solo: deal.mode == Mode::Solo,
            participants: Participants::new(deal),
            played: Vec::new(),
            pooled: Curves::default(),
            polls: BTreeMap::new(),
            earlier_votes: Vec::new(),
            open_poll: None,
            simulation: None,
            show: None,
        };
        if let Some(games) = options.show_games.filter(|_| !game.solo) {
            game.show = Some(Show::new(games, options.game_seconds, cx.now));
            return Ok(game);
        }
        game.participants.start_clock(options.game_seconds, cx.now);
        if options.vote_first && !game.solo {
            game.ask(Poll::Before);
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        match action {
            Action::Pick { door } => self.pick(who.seated()?, door, cx)?,
            Action::Hunch { door } => self.hunch(who.seated()?, door, cx)?,
            Action::Vote { choice } => self.vote(who.seated()?, choice)?,
            Action::Ask { poll } => self.for_host(who)?.ask(poll),
            Action::Show => self.for_host(who)?.show_votes()?,
            Action::Reset => self.for_host(who)?.forget_games(),
            Action::Simulate => self.for_host(who)?.toggle_simulation(cx.random)?,
        }
        self.go_on_if_all_have_picked(cx);
        Ok(())
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        match event {
            Event::Deadline | Event::Skipped if self.show.is_some() => self.go_on(cx),
            _ => self.participants.follow(event, cx.now)?,
        }
        self.go_on_if_all_have_picked(cx);
        Ok(())
    }

    /// The same door is a first pick, a final one or the start of the next game, and the host's buttons toggle.
    fn depends_on_order(action: &Action) -> bool {
        !matches!(action, Action::Vote { .. })
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        match &self.show {
            Some(show) if !self.is_over() => show.step_ends,
            _ => self.participants.deadline(),
        }
    }

    fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        if self.show.is_some() {
            self.deadline()
        } else {
            self.participants.deadline_of(seat)
        }
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.participants.is_playing(seat) && self.show.as_ref().is_none_or(|show| show.waits_for(seat))
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let player = self.participants.get(seat)?;
        let wins = player.counts.wins() as i64;
        let score = if self.show.is_some() {
            wins * POINTS_FOR_PRIZE + player.right_hunches * POINTS_FOR_HUNCH
        } else {
            wins
        };
        Some(SeatScore { score, progress: None, done: self.participants.is_over_for(Some(seat)) })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let counts = self.participants.get(seat)?.counts;
        // A game in which the host showed the prize was neither won nor lost.
        if self.solo && counts.spoiled > 0 {
            return None;
        }
        let mut summary = self.participants.summary(seat, counts.wins() * 2 > counts.games());
        summary.add_fact(message!("fact-games"), counts.games());
        summary.add_fact(message!("fact-switched"), counts.switch.games);
        let games_to_show_a_habit = if self.show.is_some() { 3 } else { 5 };
        if counts.games() >= games_to_show_a_habit {
            summary.add_badge_if(counts.stick.games == 0, message!("badge-always-switches"));
            summary.add_badge_if(counts.switch.games == 0, message!("badge-never-budges"));
            summary.add_badge_if(counts.wins() * 4 <= counts.games(), message!("badge-friend-of-the-goats"));
        }
        Some(summary)
    }
}
