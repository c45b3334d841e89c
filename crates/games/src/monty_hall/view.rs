//! What a player of Monty Hall may know.

use serde::Serialize;
use utoipa::ToSchema;

use super::counts::{Counts, Curves};
use super::doors::{Ending, Host};
use super::rules::{Choice, EarlierVotes, MontyHall, Poll};
use super::show::Step;
use super::show_view::ShowView;
use super::simulation::Simulation;
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;

/// The view of `monty-hall`. Doors count from 0. It has no `last`.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = MontyHallView)]
pub struct View {
    /// How many there are.
    pub(super) doors: u8,
    pub(super) host: Host,
    /// Null until it is made. In a game show it is the room's.
    pub first_pick: Option<u8>,
    /// The doors that the host opened after the first pick.
    pub opened: Vec<u8>,
    /// Whether the viewer's game is over. In a room, their next pick begins another.
    pub over: bool,
    /// Left out until the prize is shown, and if the viewer made none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub final_pick: Option<u8>,
    /// Left out until the viewer's game has ended, or a game show has revealed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize_door: Option<u8>,
    /// Left out until the viewer's game has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    /// Whether the round is over for everyone.
    pub(super) round_over: bool,
    /// Whether the viewer can pick no more. Children play on after the others.
    #[serde(skip)]
    pub(super) is_stopped: bool,
    /// The viewer's games in this round.
    pub(super) mine: Counts,
    /// Everyone's games in this round.
    pub(super) room: Counts,
    /// How the room's counts grew, for the host and the projector.
    pub(super) curves: Option<Curves>,
    /// Those that have been opened in this round.
    pub(super) polls: Vec<PollView>,
    /// Votes that had been shown when their poll was taken again, the oldest first.
    pub(super) earlier_votes: Vec<EarlierVotes>,
    /// Whether to ask for the viewer's vote before showing them the doors.
    pub(super) must_vote: bool,
    pub(super) simulation: Option<Simulation>,
    /// With `show_games`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) show: Option<ShowView>,
    #[serde(skip)]
    has_seat: bool,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = MontyHallPollView)]
pub(super) struct PollView {
    pub(super) poll: Poll,
    pub(super) open: bool,
    pub(super) cast: usize,
    pub(super) mine: Option<Choice>,
    /// For stick, switch and no difference, once the host has shown them or the round is over.
    pub(super) votes: Option<[usize; 3]>,
}

impl ViewOf<MontyHall> for View {
    fn new(game: &MontyHall, viewer: Viewer) -> Self {
        let round_over = game.participants.is_over();
        let player = viewer.seat.and_then(|seat| game.participants.get(seat));
        let is_stopped = round_over || (player.is_some() && game.participants.is_over_for(viewer.seat));
        let doors = match &game.show {
            Some(show) => show.doors_of(viewer.seat),
            None => player.and_then(|player| player.game),
        };
        let ending = doors.and_then(|doors| doors.ending());
        // The prize's door stays secret until the viewer's game has ended.
        let is_revealed = game.show.as_ref().is_some_and(|show| show.step == Step::Revealed);
        let finished = doors.filter(|_| ending.is_some() || is_revealed);
        let is_open = |door: &u8| doors.is_some_and(|doors| !doors.is_shut(*door));
        let sees_charts = !game.solo && game.show.is_none() && (viewer.host || viewer.seat.is_none() || round_over);
        let polls = polls(game, viewer);

        Self {
            doors: game.doors,
            host: game.host,
            first_pick: doors.map(|doors| doors.first),
            opened: (0..game.doors).filter(is_open).collect(),
            over: ending.is_some() || is_stopped,
            is_stopped,
            final_pick: finished.and_then(|doors| doors.last),
            prize_door: finished.map(|doors| doors.prize),
            won: ending.map(|ending| matches!(ending, Ending::Chosen { won: true, .. })),
            round_over,
            mine: player.map(|player| player.counts).unwrap_or_default(),
            room: game.pooled.counts,
            curves: sees_charts.then(|| game.pooled.clone()),
            must_vote: player.is_some() && polls.iter().any(|poll| poll.open && poll.mine.is_none()),
            polls,
            earlier_votes: game.earlier_votes.clone(),
            simulation: if sees_charts { game.simulation.clone() } else { None },
            show: game.show.as_ref().map(|show| show.view(viewer.seat)),
            has_seat: viewer.seat.is_some(),
        }
    }

    fn mentions(&self) -> Vec<Seat> {
        let crowds = self.show.iter().flat_map(|show| &show.crowds);
        crowds.flat_map(|crowd| crowd.seats.iter().copied()).collect()
    }

    /// A lesson is about the class's combined results.
    fn fills_screen(&self) -> bool {
        self.show.is_none()
    }

    fn waits_for_all(&self) -> bool {
        self.show.as_ref().is_some_and(|show| show.step != Step::Revealed)
    }

    /// A teacher pauses in order to talk about the chart.
    fn stays_in_pause(&self) -> bool {
        !self.has_seat
    }
}

fn polls(game: &MontyHall, viewer: Viewer) -> Vec<PollView> {
    let views = game.polls.iter().map(|(&poll, ballot)| PollView {
        poll,
        open: game.open_poll == Some(poll) && !game.participants.is_over(),
        cast: ballot.votes.len(),
        mine: viewer.seat.and_then(|seat| ballot.votes.get(&seat)).copied(),
        votes: if game.participants.is_over() { Some(ballot.count()) } else { ballot.shown },
    });
    views.collect()
}

impl View {
    /// The door that the player can switch to.
    pub(super) fn other_door(&self) -> Option<u8> {
        let first = self.first_pick?;
        (0..self.doors).find(|door| *door != first && !self.opened.contains(door))
    }

    /// Whether a blind host showed the prize, so that the viewer never got to choose.
    pub(super) fn is_void(&self) -> bool {
        self.prize_door.is_some() && self.final_pick.is_none()
    }

    /// Whether the first vote is open, which the room's rates would answer.
    pub(super) fn is_predicting(&self) -> bool {
        self.open_poll().is_some_and(|poll| poll.poll == Poll::Before)
    }

    /// A class that has made a prediction finds the answer by playing, so the theory waits for its second vote.
    pub(super) fn shows_theory(&self) -> bool {
        let is_shown = |which| self.polls.iter().find(|poll| poll.poll == which).map(|poll| poll.votes.is_some());
        self.round_over || is_shown(Poll::Before).is_none() || is_shown(Poll::After) == Some(true)
    }

    pub(super) fn open_poll(&self) -> Option<&PollView> {
        self.polls.iter().find(|poll| poll.open)
    }
}
