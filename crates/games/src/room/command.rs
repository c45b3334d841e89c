//! What can be asked of a room.

use parlour_words::Term;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::matches::{MatchRound, ReadyMatch};
use crate::ids::{HomeworkId, PlayerId, Seat, Team};
use crate::options::{Options, Setting};
use crate::primitives::Millis;
use crate::registry::{Action, GameId};

/// What a player asks of a room. All but `join`, `leave`, `claim`, `play` and `swap_picture` are for the host.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    /// Take a seat, under the player's own name unless another is given. A class's pupil always has their own. A guest
    /// who has played in a lesson comes back under the same name, or gets 409 `name_taken`.
    Join {
        name: Option<String>,
    },
    /// Give up your seat.
    Leave,
    /// Become a host of a lesson with guests, if you have no seat. `key` is a host's `you.host_key`.
    Claim {
        key: String,
    },
    /// Make a move, as a player or as the host of a class. A wrong guess is a move like any other, and the view's
    /// `last` says what happened. A move that the rules refuse gets 409 and changes nothing.
    Play {
        #[schema(value_type = Action)]
        action: Value,
        /// `you.moves` plus one. A number that has been used changes nothing and gets the current snapshot, so a retry
        /// is safe. A player's that is too high gets 409 `move_too_high`.
        #[serde(rename = "move")]
        #[schema(maximum = 2147483647)]
        number: Option<u32>,
    },
    /// Change the game or some of its options, between rounds. Hangman's `picture` can change at any time.
    Configure {
        game: Option<GameId>,
        #[schema(value_type = Option<std::collections::BTreeMap<String, Setting>>)]
        options: Option<Options>,
    },
    /// Start a round, or cut a match's break short.
    Start,
    /// Go from the results back to the lobby.
    Again,
    /// Start the next round at once, with some options changed. A solo game in progress is dropped, unless it is
    /// homework or practice.
    Restart {
        #[schema(value_type = Option<std::collections::BTreeMap<String, Setting>>)]
        options: Option<Options>,
        /// The snapshot's `round`. If the room has moved on since, nothing changes.
        #[schema(maximum = 2147483647)]
        round: Option<u32>,
    },
    /// Stop play and its clock, or a match's break, until `resume`.
    Pause,
    Resume,
    /// Pass the turn on, at no cost to anyone. With `seat`, only if it is still that seat's.
    Skip,
    /// End the round. A match goes on.
    End,
    /// Remove a player.
    Kick {
        #[schema(value_type = u16, maximum = 999)]
        seat: Seat,
        /// True keeps them from joining again.
        ban: Option<bool>,
    },
    /// Let one of the snapshot's `banned` join again.
    Unban {
        #[schema(value_type = u16, maximum = 999)]
        seat: Seat,
    },
    /// Rename a player. In homework the pupil is the host, and has seat 0.
    Rename {
        #[schema(value_type = u16, maximum = 999)]
        seat: Seat,
        name: String,
    },
    /// Change who may come in. Each field is as in the snapshot's `settings`, and one that is left out stays.
    Settings {
        #[schema(minimum = 1, maximum = 300)]
        max_players: Option<u16>,
        locked: Option<bool>,
        listed: Option<bool>,
        generated_names: Option<bool>,
    },
    /// Start a match, whose rounds follow each other by themselves. Give either `rounds` or `ready`. Every round is
    /// tried first. A refusal says which of `rounds` failed, and a ready match leaves out any that does not suit.
    /// During a match, `configure`, `again` and `teams` get 409 `match_in_progress`, or `round_in_progress` in a round.
    Match {
        #[serde(default)]
        #[schema(max_items = 20)]
        rounds: Vec<MatchRound>,
        ready: Option<ReadyMatch>,
        /// From the end of one round to the start of the next. The default is 20.
        #[schema(maximum = 600)]
        break_seconds: Option<u16>,
        /// False takes the clock off every round. The default is true.
        clocks: Option<bool>,
        /// True shows the first round's rule before dealing it, as a break does for the others. By default it is dealt
        /// at once.
        introduce: Option<bool>,
    },
    /// Play the last match's playlist again.
    Rematch,
    /// Go on to the next stage of a match's break.
    Hurry,
    /// End the match and any round that is on, and go to the podium.
    EndMatch,
    /// End a class's lesson, with its round and its match.
    EndLesson,
    /// Deal the seats at random into two to eight teams, which are numbered from 0. A `count` of 0 ends the teams.
    Teams {
        #[schema(value_type = u8, maximum = 8)]
        count: Team,
    },
    /// Move a seat to another team, between rounds.
    SetTeam {
        #[schema(value_type = u16, maximum = 999)]
        seat: Seat,
        #[schema(value_type = u8, maximum = 7)]
        team: Team,
    },
    /// Mark a seat as a child's, or take that back. It is for a party, between rounds.
    SetChild {
        #[schema(value_type = u16, maximum = 999)]
        seat: Seat,
        child: bool,
    },
    /// Add a local seat, which has no device. The host's `play` may name it as `seat`.
    AddSeat {
        name: String,
    },
    /// Take the next picture, for your own seat.
    SwapPicture,
    /// Show the host this local seat's view, while the game waits for it. `you.playing_as` says whose it is.
    HandTo {
        #[schema(value_type = u16, maximum = 999)]
        seat: Seat,
    },

    // No client can send the rest. A front end or the engine makes them.
    /// A move as a form or a terminal sent it, for the room's game to read.
    #[serde(skip)]
    PlayTyped {
        verb: String,
        text: String,
        /// `you.moves` plus one, on the screen that it was made on.
        number: Option<u32>,
    },
    /// Join a lesson, as the pupil who has this name in its class.
    #[serde(skip)]
    JoinAsPupil {
        name: String,
        extra_time: u8,
    },
    /// Stop here, to put the score on the leaderboard.
    #[serde(skip)]
    Retire,
    /// These players have not been seen since these times.
    #[serde(skip)]
    Away(Vec<(PlayerId, Millis)>),
    #[serde(skip)]
    Back(PlayerId),
    /// The player has been deleted, or taken out of the room's report.
    #[serde(skip)]
    Forget(PlayerId),
    /// A class's pupil has been given this name.
    #[serde(skip)]
    RenamePupil {
        player: PlayerId,
        name: String,
    },
    /// A class's pupil has been given so much more time in tests, in per cent.
    #[serde(skip)]
    AllowTime {
        player: PlayerId,
        extra_time: u8,
    },
    /// The player has been let in as a host of a class.
    #[serde(skip)]
    Appoint(PlayerId),
    /// What let them in has ended.
    #[serde(skip)]
    Dismiss(PlayerId),
    /// These entries of a homework, a test or a practice have been corrected.
    #[serde(skip)]
    Correct(Vec<Term>),
    /// The test that the lesson sits under this id is being deleted.
    #[serde(skip)]
    DropTest(HomeworkId),
    /// Nothing but the time, for a deadline.
    #[serde(skip)]
    Tick,
}

impl Command {
    /// Whether it is a move in a game, which takes no name out of a room.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::PlayTyped { .. })
    }

    pub fn starts_a_round(&self) -> bool {
        matches!(self, Self::Start | Self::Restart { .. } | Self::Match { .. } | Self::Rematch)
    }
}
