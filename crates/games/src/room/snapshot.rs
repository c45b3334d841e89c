//! A room as one viewer may see it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use maud::Markup;
use parlour_messages::Locale;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Phase, Removal, Results, Room, Settings};
use crate::context::Millis;
use crate::game::Viewer;
use crate::ids::{PlayerId, Seat};
use crate::options::{Mode, Options, Setting};
use crate::registry::{GameId, View};
use crate::screen::Scene;

/// How many other seats a player is sent, so that an update costs the same in a room of any size.
const LEADERS_IN_PLAY: usize = 8;
const SEATS_AT_REST: usize = 50;

/// All that one viewer may know of a room.
#[derive(Serialize, ToSchema)]
#[non_exhaustive]
pub struct Snapshot {
    pub code: String,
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
    /// The id of the homework that this game belongs to.
    pub homework: Option<String>,
    pub settings: Settings,
    /// How many rounds have been started.
    pub round: u32,
    pub paused: bool,
    /// When the turn or the round runs out.
    pub deadline: Option<Millis>,
    pub seat_count: usize,
    /// How many seats have finished the round.
    pub done_count: usize,
    /// All of them for the host. Others get the first 50, or in play the 8 leaders, and always their own.
    pub seats: Vec<SeatView>,
    /// For the host alone.
    pub banned: Vec<SeatView>,
    pub you: You,
    /// Null in the lobby.
    pub view: Option<View>,
    /// The first 50 and the viewer's own, once the round is over.
    pub results: Option<Results>,
}

/// What everyone may know of a seat.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
#[non_exhaustive]
pub struct SeatView {
    pub seat: Seat,
    pub name: String,
    pub host: bool,
    pub online: bool,
    /// In this round.
    pub score: i64,
    /// In all finished rounds.
    pub total: i64,
    /// In percent, where the game has such a thing.
    pub progress: Option<u8>,
    pub done: bool,
}

/// The viewer.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
#[non_exhaustive]
pub struct You {
    /// Null for someone who only watches.
    pub seat: Option<Seat>,
    pub host: bool,
    /// Accepted moves, over all rounds.
    pub moves: u32,
    /// Why the viewer lost their seat, if they had one.
    pub removed: Option<Removal>,
    /// For the host of a class: the key that `claim` takes.
    pub host_key: Option<String>,
}

/// One version of a room, with what all its viewers share worked out once.
#[derive(Debug)]
pub struct Overview {
    room: Room,
    version: i64,
    shared: OnceLock<Shared>,
}

#[derive(Debug)]
struct Shared {
    seats_by_player: HashMap<PlayerId, Seat>,
    /// Those who are seated: in order of arrival in the lobby, and of score in a round.
    order: Vec<Seat>,
    done_count: usize,
    results: Option<Results>,
}

impl Overview {
    pub fn new(room: Room, version: i64) -> Self {
        Self { room, version, shared: OnceLock::new() }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn version(&self) -> i64 {
        self.version
    }

    fn shared(&self) -> &Shared {
        self.shared.get_or_init(|| {
            let standing =
                |seat| self.room.round.as_ref().and_then(|round| round.state.standing(seat)).unwrap_or_default();
            let mut standings: Vec<_> = self.room.seated().map(|(seat, _)| (seat, standing(seat))).collect();
            standings.sort_by_key(|(_, standing)| Reverse(standing.score));
            Shared {
                seats_by_player: self.room.members.iter().map(|member| member.player).zip(0..).collect(),
                order: standings.iter().map(|(seat, _)| *seat).collect(),
                done_count: standings.iter().filter(|(_, standing)| standing.done).count(),
                results: self.room.results(),
            }
        })
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let member = &self.room.members[usize::from(seat)];
        let standing = self.room.round.as_ref().and_then(|round| round.state.standing(seat)).unwrap_or_default();
        SeatView {
            seat,
            name: member.name.clone(),
            host: self.room.is_host(member.player),
            online: member.away_since.is_none() && member.gone.is_none(),
            score: standing.score,
            total: member.total,
            progress: standing.progress,
            done: standing.done,
        }
    }

    /// Everybody who is seated.
    pub fn roster(&self) -> Vec<SeatView> {
        self.shared().order.iter().map(|&seat| self.seat_view(seat)).collect()
    }

    /// The room as `player` sees it, or as a projector does.
    pub fn snapshot(&self, code: &str, player: Option<PlayerId>, now: Millis) -> Snapshot {
        let (room, shared, phase) = (&self.room, self.shared(), self.room.phase());
        let known = player.and_then(|player| shared.seats_by_player.get(&player).copied());
        let member = known.map(|seat| &room.members[usize::from(seat)]);
        let removed = member.and_then(|member| member.gone);
        let (seat, host) = (known.filter(|_| removed.is_none()), player.is_some_and(|player| room.is_host(player)));
        let view = room.round.as_ref().map(|round| round.state.view(Viewer { seat, host }));

        let limit = match phase {
            _ if host => usize::MAX,
            Phase::Playing if seat.is_some() => LEADERS_IN_PLAY,
            _ => SEATS_AT_REST,
        };
        let mut seats: Vec<Seat> = shared.order.iter().copied().take(limit).collect();
        for wanted in seat.into_iter().chain(view.iter().flat_map(View::mentions)) {
            if !seats.contains(&wanted) && room.members[usize::from(wanted)].gone.is_none() {
                seats.push(wanted);
            }
        }
        let members = (0..).zip(if host { &room.members[..] } else { &[] });
        let banned = members.filter(|(_, member)| member.gone == Some(Removal::Banned));
        let results = shared.results.as_ref().map(|results| {
            let shown = results
                .placings
                .iter()
                .enumerate()
                .filter(|(index, placing)| *index < limit || Some(placing.seat) == seat);
            Results {
                id: results.id.clone(),
                day: results.day.clone(),
                placings: shown.map(|(_, placing)| placing.clone()).collect(),
            }
        });
        let mut options = room.options.clone();
        if !host && options.get("list").is_some_and(|list| *list != Setting::Off) {
            Arc::make_mut(&mut options).insert("list".to_owned(), Setting::Off);
        }
        Snapshot {
            code: code.to_owned(),
            version: self.version,
            now,
            game: room.game,
            mode: room.mode,
            phase,
            options,
            words: room.words_name.clone(),
            homework: room.assignment.clone(),
            settings: room.settings,
            round: room.rounds,
            paused: room.round.as_ref().is_some_and(|round| round.is_paused()),
            deadline: room.round.as_ref().and_then(|round| round.deadline()),
            seat_count: shared.order.len(),
            done_count: shared.done_count,
            seats: seats.into_iter().map(|seat| self.seat_view(seat)).collect(),
            banned: banned.map(|(seat, _)| self.seat_view(seat)).collect(),
            you: You {
                seat,
                host,
                moves: member.map_or(0, |member| member.moves),
                removed,
                host_key: room.host_key.as_ref().filter(|_| host).cloned(),
            },
            view,
            results,
        }
    }
}

impl Snapshot {
    /// Equal for two snapshots of a room that differ only in `version` and `now`.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.game, self.phase, &self.options, &self.words, self.settings, self.round, self.paused).hash(&mut hasher);
        (self.deadline, self.seat_count, self.done_count, &self.seats, &self.banned, &self.you).hash(&mut hasher);
        (&self.view, &self.results).hash(&mut hasher);
        hasher.finish()
    }

    /// The surroundings in which to show the view, with forms that post to `post_to`.
    pub fn scene<'a>(&'a self, post_to: &'a str) -> Scene<'a> {
        Scene {
            post_to,
            tallies: None,
            next_steps: Markup::default(),
            more_actions: Markup::default(),
            is_repeat: false,
            locale: Locale::English,
            seat: self.you.seat,
            host: self.you.host,
            solo: self.mode == Mode::Solo,
            next_move: self.you.moves.saturating_add(1),
            names: self.seats.iter().map(|seat| (seat.seat, seat.name.as_str())).collect(),
        }
    }
}
