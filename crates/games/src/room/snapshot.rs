//! A room as one viewer may see it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use jiff::civil::Date;
use maud::Markup;
use parlour_messages::{Locale, Message};
use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::Phase;
use super::finds::Find;
use super::kind::RoomKind;
use super::matches::MatchView;
use super::members::Removal;
use super::news::News;
use super::results::Results;
use super::settings::Settings;
use super::teams::TeamView;
use crate::game::BoardKey;
use crate::ids::{HomeworkId, RoomCode, Seat};
use crate::options::{CATEGORY, GENTLE, LOWER_CASE, Mode, Options, Setting, is_aloud, is_daily, is_test};
use crate::primitives::Millis;
use crate::registry::{GameId, View};
use crate::screen::{Reader, Scene, SeatView, TERMINAL_COLUMNS};
use crate::words::category_name;

/// All that one viewer may know of a room.
#[derive(Serialize, ToSchema)]
pub struct Snapshot {
    #[schema(value_type = String)]
    pub code: RoomCode,
    /// Grows with every change to the room.
    pub version: i64,
    /// The server's time, in milliseconds since 1970. Count down from this, not from the device's clock.
    pub now: Millis,
    pub game: GameId,
    pub mode: Mode,
    pub phase: Phase,
    /// `list` is null for all but the host.
    #[schema(value_type = std::collections::BTreeMap<String, Setting>)]
    pub options: Arc<Options>,
    /// The name of the list or category.
    pub words: Option<String>,
    /// The id of the homework that this game belongs to, or of the test that a lesson's round with the option `test`
    /// has made.
    #[schema(value_type = Option<String>)]
    pub homework: Option<HomeworkId>,
    pub settings: Settings,
    /// How many rounds have been started.
    pub round: u32,
    /// Whether the round, or a match's break, is paused.
    pub paused: bool,
    /// Whether to cover the view, so that nobody gains thinking time from a pause.
    pub view_hidden: bool,
    /// When the turn or the round runs out, in milliseconds since 1970.
    pub deadline: Option<Millis>,
    pub seat_count: usize,
    /// How many seats have finished the round.
    pub done_count: usize,
    /// All of them for the host. Others get the first 50, or in play the 8 leaders, and always their own.
    /// In a class they get only its leaders, except in the lobby.
    pub seats: Vec<SeatView>,
    /// For the round that is on. Empty unless the host has dealt teams.
    pub teams: Vec<TeamView>,
    /// The seats that are banned, for the host alone.
    pub banned: Vec<SeatView>,
    pub you: You,
    /// Null in the lobby. A daily puzzle is shown only to those who play it, and to the host of a class.
    pub view: Option<View>,
    /// The first 50 and the viewer's own, once the round is over.
    pub results: Option<Results>,
    /// Null unless a match is on, or its podium is showing.
    #[serde(rename = "match")]
    pub current_match: Option<MatchView>,
    /// For somebody who has no seat: the last three words that were found in the round, the latest first.
    pub finds: Vec<Find>,
    /// The latest thing to announce, such as a skipped turn or a new host.
    pub news: Option<News>,
    /// Once the viewer has finished a daily puzzle: a result to copy that spoils nothing.
    #[schema(value_type = Option<String>)]
    pub share: Option<Message>,
    /// Whether it is a lesson that has ended, which nobody can join or move in.
    pub lesson_over: bool,
    #[serde(skip)]
    pub kind: RoomKind,
    #[serde(skip)]
    pub clue_language: Option<Language>,
    /// The date, if the round is a daily puzzle.
    #[serde(skip)]
    pub day: Option<Date>,
    /// Whether it is played too late to count for that day.
    #[serde(skip)]
    pub is_past_day: bool,
    /// For the host: the numbers of the finished rounds that can be downloaded.
    #[serde(skip)]
    pub kept_rounds: Vec<u32>,
}

/// The viewer.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct You {
    /// From 0. Null for someone who only watches.
    pub seat: Option<Seat>,
    /// For a host who has local seats, during a round: the seat whose `view` this is. After the round it is null, and
    /// `view` is a watcher's.
    pub playing_as: Option<Seat>,
    #[serde(skip)]
    pub(super) shares_device: bool,
    /// Whether the round's daily puzzle has yet to be shown to them.
    #[serde(skip)]
    pub(super) is_covered: bool,
    pub host: bool,
    /// Accepted moves, over all rounds. It never resets.
    pub moves: u32,
    /// For `play` to carry. In a run, it is how many words the board is done with. In Recall it is the view's `done`,
    /// and in a test `test.index`. In One Clue and Relay it changes with the word or the question.
    pub word: Option<usize>,
    /// Names the board in `view`.
    #[serde(skip)]
    pub(super) board: Option<BoardKey>,
    /// Whether any move is in this round.
    #[serde(skip)]
    pub has_moved: bool,
    /// The name under which the viewer played in a class before leaving it. Their results go by that seat.
    #[serde(skip)]
    pub played_as: Option<String>,
    /// Whether the viewer's game in this round may go on the leaderboard, by `POST /scores`. Never in a class.
    pub ranked: bool,
    /// What happened while the viewer was away, as sentences. They go with the viewer's next move.
    #[schema(value_type = Vec<String>)]
    pub missed: Vec<Message>,
    /// Why the viewer lost their seat, if they had one: `left`, `kicked` or `banned`.
    pub removed: Option<Removal>,
    /// For the host of a lesson with guests: the key that `claim` takes.
    pub host_key: Option<String>,
}

impl Snapshot {
    /// The words that a screen spells out when it draws this.
    pub fn spelled(&self) -> Vec<(Language, &str)> {
        let (language, in_view) = self.view.as_ref().map(View::spelled).unwrap_or_default();
        let revealed = self.results.iter().flat_map(|results| &results.answers);
        let in_view = in_view.into_iter().map(|word| (language, word.as_str()));
        in_view.chain(revealed.map(|answer| (answer.language, answer.word.as_str()))).collect()
    }

    /// Equal for two snapshots of a room that differ only in `version` and `now`.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.game, self.phase, &self.options, &self.words, self.settings, self.round, self.paused).hash(&mut hasher);
        (self.deadline, self.seat_count, self.done_count, &self.seats, &self.banned, &self.you).hash(&mut hasher);
        (&self.view, &self.results, &self.news, &self.teams, &self.finds, &self.current_match).hash(&mut hasher);
        self.lesson_over.hash(&mut hasher);
        hasher.finish()
    }

    /// The view, unless it is to be covered.
    pub fn visible_view(&self) -> Option<&View> {
        if self.view_hidden { None } else { self.view.as_ref() }
    }

    pub fn is_daily(&self) -> bool {
        is_daily(&self.options)
    }

    /// Whether the round is a test whose marks are the teacher's to give out, so that it has no scores to show.
    pub fn holds_marks(&self) -> bool {
        is_test(&self.options) && self.homework.is_some()
    }

    /// Whether the round is a daily puzzle in which the viewer has no part.
    pub fn is_view_withheld(&self) -> bool {
        self.phase != Phase::Lobby && self.view.is_none()
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatView> {
        self.seats.iter().find(|view| view.seat == seat)
    }

    /// The seats whose score in the round the viewer is told.
    pub fn scored_seats(&self) -> impl Iterator<Item = &SeatView> {
        self.seats
            .iter()
            .filter(|seat| seat.leads_round || self.you.host || Some(seat.seat) == self.you.seat)
    }

    /// The teams whose score the viewer is told.
    pub fn scored_teams(&self) -> impl Iterator<Item = &TeamView> {
        let own = self.you.seat.and_then(|seat| self.seat(seat)?.team);
        self.teams.iter().filter(move |team| self.you.host || team.is_told_to(own))
    }

    /// Only a host is sure to be told of them.
    pub fn has_local_seats(&self) -> bool {
        self.seats.iter().any(|seat| seat.local)
    }

    /// What to call the list or the category.
    pub fn name_of_words(&self) -> Option<Message> {
        let name = self.words.as_deref()?;
        let category = self.options.get(CATEGORY).and_then(Setting::as_text);
        Some(category.map_or_else(|| Message::verbatim(name), |id| category_name(id, name)))
    }

    /// Whether a new game would throw away something that the viewer has done.
    pub fn has_work_in_progress(&self) -> bool {
        self.phase == Phase::Playing && self.you.has_moved
    }

    /// The query by which a form says which game it was drawn for. A live room's code is in the form's path.
    pub fn stamp(&self) -> String {
        match (self.mode, self.you.seat) {
            (Mode::Solo, _) => format!("room={}&round={}", self.code, self.round),
            // Another pupil may sign in on the device while this page is still open.
            (_, Some(seat)) if self.kind.class().is_some() => format!("round={}&as={seat}", self.round),
            _ => format!("round={}", self.round),
        }
    }

    /// [`Self::stamp`], with the word and the local seat that a move is for.
    fn move_stamp(&self) -> String {
        let word = self.you.word.map(|word| format!("&word={word}"));
        let seat = self.you.playing_as.map(|seat| format!("&for={seat}"));
        [Some(self.stamp()), word, seat].into_iter().flatten().collect()
    }

    /// Changes with the board or the word on the screen. What was half typed for one is not meant for the next.
    pub fn puzzle_stamp(&self) -> String {
        format!("board={}&word={}&{}", self.you.board.unwrap_or(0), self.you.word.unwrap_or(0), self.stamp())
    }

    /// The surroundings in which to show the view, with forms that post to `post_to`.
    pub fn scene<'a>(&'a self, post_to: &'a str) -> Scene<'a> {
        Scene {
            post_to,
            tallies: None,
            next_steps: Markup::default(),
            more_actions: Markup::default(),
            is_repeat: false,
            reader: Reader::of(Locale::ENGLISH),
            columns: TERMINAL_COLUMNS,
            is_second_attempt: false,
            share: self.share.as_ref(),
            clue_language: self.clue_language,
            stamp: self.move_stamp(),
            seat: self.you.seat_on_screen(),
            is_passed_around: self.you.playing_as.is_some(),
            host: self.you.host,
            solo: !self.kind.is_live(),
            is_ranked: self.you.ranked,
            is_lower_case: self.options.get(LOWER_CASE) == Some(&Setting::Flag(true)),
            is_homework: self.homework.is_some(),
            is_gentle: self.options.get(GENTLE) == Some(&Setting::Flag(true)),
            is_aloud: is_aloud(&self.options) && self.you.seat_on_screen().is_some(),
            instruction: (self.phase == Phase::Playing && !self.you.has_moved)
                .then(|| (self.game.about().gist)(&self.options)),
            next_move: self.you.moves.saturating_add(1),
            seats: &self.seats,
        }
    }
}

impl SeatView {
    /// Without the figures in which it does not lead.
    pub(super) fn for_classmate(self) -> Self {
        let view = if self.leads_round {
            self
        } else {
            Self { score: 0, progress: None, done: false, ..self }
        };
        if view.leads_room { view } else { Self { total: 0, points: 0, ..view } }
    }
}

impl You {
    pub fn seat_on_screen(&self) -> Option<Seat> {
        if self.shares_device { self.playing_as } else { self.seat }
    }

    /// Whether the viewer plays or hosts, and does not only watch.
    pub fn is_inside(&self) -> bool {
        self.seat.is_some() || self.host
    }
}
