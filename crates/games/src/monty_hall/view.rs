//! What a player of Monty Hall may know.

use serde::Serialize;
use utoipa::ToSchema;

use super::counts::{Counts, Curves};
use super::doors::{Doors, Ending, Host};
use super::rules::{Choice, MontyHall, Poll};
use super::simulation::Simulation;
use crate::game::{ViewOf, Viewer};
use crate::screen::{Feedback, Scene, Tone};

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = MontyHallView)]
pub struct View {
    pub(super) doors: u8,
    pub(super) host: Host,
    pub first_pick: Option<u8>,
    pub opened: Vec<u8>,
    /// Whether the viewer's game is over. In a room, their next pick begins another.
    pub over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub final_pick: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize_door: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    pub(super) round_over: bool,
    /// The viewer's games in this round.
    pub(super) mine: Counts,
    /// Everyone's games in this round.
    pub(super) room: Counts,
    /// How the room's counts grew, for the host and the projector.
    pub(super) curves: Option<Curves>,
    pub(super) polls: Vec<PollView>,
    pub(super) simulation: Option<Simulation>,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = MontyHallPollView)]
pub(super) struct PollView {
    pub(super) poll: Poll,
    pub(super) open: bool,
    pub(super) cast: usize,
    pub(super) mine: Option<Choice>,
    /// For stick, switch and no difference, once the host has shown them.
    pub(super) votes: Option<[usize; 3]>,
}

impl ViewOf<MontyHall> for View {
    fn new(game: &MontyHall, viewer: Viewer) -> Self {
        let hand = viewer.seat.and_then(|seat| game.participants.get(seat));
        let doors = hand.and_then(|hand| hand.game);
        let finished = doors.filter(|doors| doors.ending().is_some());
        let sees_charts = !game.solo && (viewer.host || viewer.seat.is_none() || game.participants.is_over());
        let polls = game.polls.iter().map(|(&poll, ballot)| PollView {
            poll,
            open: game.open_poll == Some(poll) && !game.participants.is_over(),
            cast: ballot.votes.len(),
            mine: viewer.seat.and_then(|seat| ballot.votes.get(&seat)).copied(),
            votes: ballot.shown,
        });
        Self {
            doors: game.doors,
            host: game.host,
            first_pick: doors.map(|doors| doors.first),
            opened: (0..game.doors).filter(|&door| doors.is_some_and(|doors| !doors.is_shut(door))).collect(),
            over: finished.is_some() || game.participants.is_over(),
            final_pick: finished.and_then(|doors| doors.last),
            prize_door: finished.map(|doors| doors.prize),
            won: finished
                .as_ref()
                .and_then(Doors::ending)
                .map(|ending| matches!(ending, Ending::Chosen { won: true, .. })),
            round_over: game.participants.is_over(),
            mine: hand.map(|hand| hand.counts).unwrap_or_default(),
            room: game.pooled.counts,
            curves: sees_charts.then(|| game.pooled.clone()),
            polls: polls.collect(),
            simulation: game.simulation.as_ref().filter(|_| sees_charts).cloned(),
        }
    }
}

impl View {
    /// The door that the player can switch to.
    pub(super) fn other(&self) -> Option<u8> {
        let first = self.first_pick?;
        (0..self.doors).find(|door| *door != first && !self.opened.contains(door))
    }

    pub(super) fn open_poll(&self) -> Option<&PollView> {
        self.polls.iter().find(|poll| poll.open)
    }

    pub(super) fn narration(&self) -> Feedback {
        let number = |door: Option<u8>| door.map_or(0, |door| door + 1);
        let (first, other, prize) = (number(self.first_pick), number(self.other()), number(self.prize_door));
        let did = if self.final_pick == self.first_pick { "stuck" } else { "switched" };
        match (self.first_pick, self.won, self.final_pick) {
            (_, None, _) if self.round_over => Feedback(Tone::Plain, "The round is over.".to_owned()),
            (None, ..) => Feedback(Tone::Plain, "Pick a door.".to_owned()),
            (_, None, _) => {
                let opened = match self.opened[..] {
                    [door] => format!("door {}: a goat", door + 1),
                    _ => format!("{} doors: all goats", self.opened.len()),
                };
                Feedback(
                    Tone::Plain,
                    format!("The host opens {opened}. Stick with door {first}, or switch to door {other}?"),
                )
            }
            (_, _, None) => Feedback(
                Tone::Accent,
                format!("The host showed the prize, behind door {prize}. That game is counted apart."),
            ),
            (_, Some(true), _) => {
                Feedback(Tone::Good, format!("You {did} and won! The prize was behind door {prize}."))
            }
            (_, Some(false), _) => {
                Feedback(Tone::Bad, format!("You {did} and got a goat. The prize was behind door {prize}."))
            }
        }
    }

    /// The viewer's counts and everyone's: on the server when playing alone, and in the room otherwise.
    pub(super) fn scoreboards(&self, scene: &Scene) -> [(&'static str, Counts); 2] {
        match scene.tallies.filter(|_| scene.solo) {
            Some(tallies) => [("You", &tallies.mine), ("Everyone", &tallies.everyone)]
                .map(|(who, tallies)| (who, Counts::from_tallies(tallies, self.doors, self.host))),
            None => [("You", self.mine), ("This room", self.room)],
        }
    }
}
