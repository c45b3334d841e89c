//! A solo game, or a room in which everyone plays many and the host runs a lesson.

use std::collections::BTreeMap;

use parlour_messages::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::counts::{Counts, Curves, tally_name};
use super::doors::{Doors, Ending, Host};
use super::simulation::Simulation;
use crate::context::Millis;
use crate::game::{Deal, Event, Export, MoveContext, Participants, Rules, Standing, Summary, Viewer};
use crate::ids::Seat;
use crate::json::{decode, encode};
use crate::options::Mode;
use crate::refusal::Refusal;

/// With each strategy. It takes under a millisecond, so the room's other moves do not wait.
const SIMULATED_GAMES: u64 = 10_000;
/// Every game is kept for the download, in the room's row.
const MAX_GAMES: usize = 20_000;

#[derive(Deserialize)]
pub(crate) struct Options {
    doors: u8,
    host: Host,
    vote_first: bool,
    game_seconds: Option<i64>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = MontyHallAction)]
#[non_exhaustive]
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MontyHall {
    pub(super) doors: u8,
    pub(super) host: Host,
    pub(super) solo: bool,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Hand>,
    /// Seat, first pick, door left shut, final pick and prize: tuples, since there can be thousands.
    played: Vec<(Seat, u8, u8, Option<u8>, u8)>,
    pub(super) pooled: Curves,
    pub(super) polls: BTreeMap<Poll, Ballot>,
    pub(super) open_poll: Option<Poll>,
    pub(super) simulation: Option<Simulation>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hand {
    /// The game in progress, or the one just finished.
    pub(super) game: Option<Doors>,
    pub(super) counts: Counts,
}

impl MontyHall {
    fn pick(&mut self, seat: Seat, door: i64, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hand = self.participants.playing(seat)?;
        let no_door = || Refusal::rule("no_such_door", format!("There is no such door. There are {}.", self.doors));
        let door = u8::try_from(door).ok().filter(|&door| door < self.doors).ok_or_else(no_door)?;
        let game = match hand.game.filter(|game| game.ending().is_none()) {
            Some(game) if game.is_shut(door) => Doors { last: Some(door), ..game },
            Some(_) => return Err(Refusal::rule("door_opened", "That door is open already. Pick one that is shut.")),
            None if self.played.len() >= MAX_GAMES => {
                return Err(Refusal::rule(
                    "too_many_games",
                    format!("A round holds {MAX_GAMES} games. Ask the host to reset it."),
                ));
            }
            None => Doors::after_pick(self.doors, self.host, door, cx.random),
        };
        hand.game = Some(game);
        if let Some(ending) = game.ending() {
            hand.counts.add(ending);
            self.pooled.add(ending);
            self.played.push((seat, game.first, game.other, game.last, game.prize));
            cx.tallies.push((seat, tally_name(self.doors, self.host, ending)));
            if self.solo {
                self.participants.finish(seat, cx.now);
            }
        }
        Ok(())
    }

    fn open_ballot(&mut self) -> Result<&mut Ballot, Refusal> {
        self.open_poll
            .and_then(|poll| self.polls.get_mut(&poll))
            .ok_or_else(|| Refusal::rule("no_poll", "No vote is open."))
    }

    fn ask(&mut self, poll: Poll) {
        self.polls.insert(poll, Ballot::default());
        self.open_poll = Some(poll);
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
            participants: Participants::new(deal.seats),
            played: Vec::new(),
            pooled: Curves::default(),
            polls: BTreeMap::new(),
            open_poll: None,
            simulation: None,
        };
        game.participants.start_clock(options.game_seconds, cx.now);
        if options.vote_first && !game.solo {
            game.ask(Poll::Before);
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        match action {
            Action::Pick { door } => self.pick(who.seated()?, door, cx)?,
            Action::Vote { choice } => {
                let seat = who.seated()?;
                self.open_ballot()?.votes.insert(seat, choice);
            }
            _ if !who.host => return Err(Refusal::not_host()),
            _ if self.solo => {
                return Err(Refusal::rule("solo_game", "That is for live rooms, and this is a solo game."));
            }
            Action::Ask { poll } => self.ask(poll),
            Action::Show => {
                self.open_ballot()?;
                for ballot in self.polls.values_mut() {
                    let count = |choice| ballot.votes.values().filter(|&&vote| vote == choice).count();
                    ballot.shown = Some([Choice::Stick, Choice::Switch, Choice::NoDifference].map(count));
                }
                self.open_poll = None;
            }
            Action::Reset => {
                self.participants.records_mut().for_each(|hand| *hand = Hand::default());
                (self.played, self.pooled) = Default::default();
            }
            Action::Simulate if self.simulation.is_some() => self.simulation = None,
            Action::Simulate => {
                self.simulation.insert(Simulation::new(self.doors, self.host)?).play(SIMULATED_GAMES, cx.random)
            }
        }
        Ok(())
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.follow(event, cx.now)
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.participants.deadline()
    }

    fn standing(&self, seat: Seat) -> Option<Standing> {
        Some(Standing {
            score: self.participants.get(seat)?.counts.wins() as i64,
            progress: None,
            done: self.participants.is_over(),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let counts = self.participants.get(seat)?.counts;
        let mut summary = self.participants.summary(seat, counts.wins() * 2 > counts.games());
        summary.add_fact(message!("fact-games"), counts.games());
        summary.add_fact(message!("fact-switched"), counts.switch.games);
        if counts.games() >= 5 {
            summary.add_badge_if(counts.stick.games == 0, message!("badge-always-switches"));
            summary.add_badge_if(counts.switch.games == 0, message!("badge-never-budges"));
            summary.add_badge_if(counts.wins() * 4 <= counts.games(), message!("badge-friend-of-the-goats"));
        }
        Some(summary)
    }
}

impl MontyHall {
    /// People count doors from 1.
    pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
        let word = encode(&text.trim().to_lowercase().replace(' ', "_"));
        match verb {
            "pick" => match text.trim().parse::<i64>() {
                Ok(number) => Ok(Action::Pick { door: number.saturating_sub(1) }),
                Err(_) => Err(Refusal::invalid("bad_action", "Type the number of a door.")),
            },
            "vote" => Ok(Action::Vote { choice: decode(message!("unreadable-vote"), &word)? }),
            "ask" => Ok(Action::Ask { poll: decode(message!("unreadable-poll"), &word)? }),
            "show" => Ok(Action::Show),
            "reset" => Ok(Action::Reset),
            "simulate" => Ok(Action::Simulate),
            _ => Err(crate::refusal::unknown_verb(verb)),
        }
    }

    pub(super) fn export(&self, _: parlour_messages::Locale) -> Export {
        let row = |&(seat, first, other, last, prize): &(Seat, u8, u8, Option<u8>, u8)| {
            let (strategy, result) = match (Doors { prize, first, other, last }).ending() {
                Some(Ending::Chosen { switched, won }) => {
                    (if switched { "switch" } else { "stick" }, if won { "won" } else { "lost" })
                }
                _ => ("", "prize shown"),
            };
            let doors =
                [Some(first), last, Some(prize)].map(|door| door.map_or(String::new(), |door| (door + 1).to_string()));
            (
                seat,
                [self.doors.to_string()].into_iter().chain(doors).chain([strategy, result].map(String::from)).collect(),
            )
        };
        let headings = ["doors", "first pick", "final pick", "prize door", "strategy", "result"];
        Export { headings: headings.map(String::from).into(), rows: self.played.iter().map(row).collect() }
    }
}
