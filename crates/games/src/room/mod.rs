//! A room: a pure state machine around a game. It goes from its lobby to a round, to results, and round again.

mod absence;
mod batch;
mod children;
mod clock;
mod command;
mod context;
mod daily;
mod downloads;
mod encounters;
mod finds;
mod hosts;
mod input;
mod joining;
mod kind;
mod leaders;
mod lesson;
mod local;
mod matches;
mod members;
mod moves;
mod news;
mod nicknames;
mod outcome;
mod overview;
mod plan;
mod ranking;
mod recent;
mod refusals;
mod request;
mod results;
mod round;
mod settings;
mod setup;
mod snapshot;
mod teams;
mod test;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parlour_messages::Locale;
use parlour_words::Language;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use batch::{Batch, Change};
pub use command::Command;
pub use context::{Context, Effect};
pub use downloads::KeptRound;
pub use finds::Find;
pub use kind::{RoomKind, Roster};
pub use matches::{Award, MatchRound, MatchStanding, MatchView, ReadyMatch, Stage, Upcoming};
pub use members::{LESSON_OVER_AFTER, Removal};
pub use moves::MAX_MOVES;
pub use news::{Happening, News};
pub use overview::Overview;
pub use plan::Plan;
use recent::RecentWords;
pub use request::{Request, Serial};
pub use results::{Leader, Placing, Results, TeamPlacing};
pub use settings::{MAX_SEATS, Settings};
pub use snapshot::{Snapshot, You};
pub use teams::{MAX_TEAMS, TeamView};
pub use test::{LiveTest, printed_test};

use crate::game::Event;
use crate::ids::{ListId, PlayerId, Seat, Team};
use crate::options::{LIST, Mode, Options};
use crate::primitives::Millis;
use crate::refusal::Refusal;
use crate::registry::GameId;
use crate::words::Words;
use input::Handled;
use matches::Match;
use members::Member;
use news::Bulletin;
use request::Receipts;
use round::Round;

/// Over 100 bits, for the id of results.
const SECRET_LENGTH: usize = 24;

/// Everything about a room, secrets included. It is stored as JSON, and shown only through a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    kind: RoomKind,
    game: GameId,
    /// Shared, because every move copies the room and every snapshot holds them.
    options: Arc<Options>,
    /// The name of the list or category. Players may know it, although a list's id is the host's secret.
    #[serde(rename = "words")]
    words_name: Option<String>,
    /// Where it can be told, so that a screen reader says a clue in the right voice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clue_language: Option<Language>,
    /// In a lesson that has not been ended: when somebody last did something.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson_active_at: Option<Millis>,
    settings: Settings,
    /// One player, or in a class those whom the engine has appointed.
    hosts: Vec<PlayerId>,
    /// Of those who have no seat.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hosts_away: BTreeSet<PlayerId>,
    /// By seat. Those who have gone keep their entry, so that they come back to the same seat.
    members: Vec<Member>,
    round: Option<Round>,
    /// How many rounds have been started.
    rounds: u32,
    #[serde(rename = "dealt")]
    rounds_by_game: BTreeMap<GameId, usize>,
    /// The category and list of the last word game, kept while a game without words is played.
    word_options: Options,
    /// Decides the order in which this room deals any list.
    #[serde(rename = "deck")]
    deck_seed: u64,
    #[serde(default, skip_serializing_if = "RecentWords::is_empty")]
    recent_words: RecentWords,
    #[serde(default, skip_serializing_if = "Receipts::is_empty")]
    receipts: Receipts,
    /// How many moves each host without a seat has made.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    host_moves: BTreeMap<PlayerId, u32>,
    #[serde(default, skip_serializing_if = "Bulletin::is_unused")]
    bulletin: Bulletin,
    /// The numbers of the finished rounds that can still be downloaded, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kept_rounds: Vec<u32>,
    /// The id of the latest round that ended without a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unplayed_round: Option<String>,
    /// 0 without teams.
    #[serde(default)]
    team_count: Team,
    /// The seat that last had the host's device.
    #[serde(default)]
    handed_to: Seat,
    /// A match stays after its end, for its podium, until the room plays something else.
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    current_match: Option<Match>,
    /// Whether the match has paused itself, because everybody had gone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    awaits_players: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Results,
}

impl Room {
    /// Opens a room with the words of [`Plan::word_source`]. A solo game starts at once.
    pub fn new(plan: Plan, host: PlayerId, host_name: &str, words: &Words, cx: &mut Context) -> Result<Self, Refusal> {
        let plan = plan.suited_to(words);
        let mut room = Self {
            kind: plan.kind.clone(),
            game: plan.game,
            options: Arc::default(),
            words_name: None,
            clue_language: None,
            lesson_active_at: None,
            settings: Settings::default(),
            hosts: vec![host],
            hosts_away: BTreeSet::new(),
            members: Vec::new(),
            round: None,
            rounds: 0,
            rounds_by_game: BTreeMap::new(),
            word_options: Options::new(),
            deck_seed: cx.random.random(),
            recent_words: RecentWords::default(),
            receipts: Receipts::default(),
            host_moves: BTreeMap::new(),
            bulletin: Bulletin::default(),
            kept_rounds: Vec::new(),
            unplayed_round: None,
            team_count: 0,
            handed_to: 0,
            current_match: None,
            awaits_players: false,
        };
        room.keep_lesson_on(cx.now);
        match room.kind.mode() {
            Mode::Solo => {
                room.members.push(Member::new(host, host_name.to_owned()));
                room.start_round(plan, words, cx)?;
            }
            Mode::Party => {
                room.adopt(plan, words);
                room.join(host, host_name, Locale::ENGLISH, cx)?;
            }
            Mode::Class => room.adopt(plan, words),
        }
        Ok(room)
    }

    /// For a room of an older format, which ranked its finished round and match anew at every look.
    pub fn freeze_results(&mut self) {
        self.freeze_outcome();
        self.freeze_podium();
    }

    pub fn kind(&self) -> &RoomKind {
        &self.kind
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// The id of the list that it plays.
    pub fn list(&self) -> Option<ListId> {
        self.options.get(LIST)?.as_text().map(ListId::from)
    }

    /// How many rounds have been started.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn phase(&self) -> Phase {
        match &self.round {
            None => Phase::Lobby,
            Some(round) if round.state.is_over() => Phase::Results,
            Some(_) => Phase::Playing,
        }
    }

    /// When the room must next be sent [`Command::Tick`].
    pub fn wake_at(&self) -> Option<Millis> {
        [self.deadline(), self.break_ends(), self.succession_time()].into_iter().flatten().min()
    }

    /// Acts on a deadline that has passed, and returns whether there was one.
    fn settle(&mut self, cx: &mut Context) -> bool {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= cx.now);
        if is_due && !self.round.as_mut().is_some_and(|round| round.excuse_outage(cx)) {
            self.tell_game(Event::Deadline, cx);
        }
        let has_break_moved = self.settle_break(cx);
        let has_new_host = self.replace_absent_host(cx.now);
        is_due || has_break_moved || has_new_host
    }

    fn deadline(&self) -> Option<Millis> {
        self.round.as_ref()?.deadline()
    }
}
