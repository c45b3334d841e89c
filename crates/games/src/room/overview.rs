//! Making each viewer's snapshot of a room.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::finds::Find;
use super::matches::MatchView;
use super::members::Removal;
use super::results::{Placing, Results};
use super::round::Round;
use super::snapshot::{SeatView, Snapshot, You};
use super::teams::TeamView;
use super::{Phase, Room};
use crate::context::Millis;
use crate::game::{Standing, Viewer};
use crate::ids::{PlayerId, Seat};
use crate::options::Mode;
use crate::options::{LIST, Options, Setting};
use crate::registry::View;

/// How many seats a player is sent, so that an update costs the same in a room of any size.
const MAX_SEATS_SHOWN: usize = 50;
const MAX_SEATS_SHOWN_IN_PLAY: usize = 8;

/// One version of a room, with what all its viewers share worked out once.
#[derive(Debug)]
pub struct Overview {
    room: Room,
    version: i64,
    shared: OnceLock<Shared>,
}

#[derive(Debug)]
struct Shared {
    /// With those who have gone.
    seats_by_player: HashMap<PlayerId, Seat>,
    /// Those who are seated: in order of arrival in the lobby, and of score in a round.
    order: Vec<Seat>,
    done_count: usize,
    results: Option<Results>,
    teams: Vec<TeamView>,
    current_match: Option<MatchView>,
    /// The worst rank in the match that those who are not the host may see.
    last_public_rank: usize,
}

impl Shared {
    fn of(room: &Room) -> Self {
        let with_standing = |(seat, _)| (seat, room.standing(seat).unwrap_or_default());
        let mut standings: Vec<(Seat, Standing)> = room.seated().map(with_standing).collect();
        standings.sort_by_key(|(_, standing)| Reverse(standing.score));
        let current_match = room.match_view();
        let on_class_wall = current_match.as_ref().filter(|_| room.mode == Mode::Class);
        Self {
            last_public_rank: on_class_wall.map_or(usize::MAX, MatchView::last_rank_for_wall),
            current_match,
            seats_by_player: room.all_members().map(|(seat, member)| (member.player, seat)).collect(),
            order: standings.iter().map(|&(seat, _)| seat).collect(),
            done_count: standings.iter().filter(|(_, standing)| standing.done).count(),
            results: room.results(),
            teams: (0..room.team_count).map(|team| room.team_view(team)).collect(),
        }
    }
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

    /// Everybody who is seated.
    pub fn roster(&self) -> Vec<SeatView> {
        self.shared().order.iter().map(|&seat| self.seat_view(seat)).collect()
    }

    /// The room as `player` sees it, or as a projector does.
    pub fn snapshot(&self, code: &str, player: Option<PlayerId>, now: Millis) -> Snapshot {
        let room = &self.room;
        let round = room.round.as_ref();
        let you = self.you(player);
        let viewer = Viewer { seat: you.seat_on_screen(), host: you.host };
        let view = round.filter(|_| !room.withholds_daily_from(&you)).map(|round| round.state.view(viewer));
        let paused = round.is_some_and(Round::is_paused);
        let finds = round.filter(|_| you.seat.is_none()).map_or(&[][..], |round| &round.latest_finds);
        Snapshot {
            code: code.to_owned(),
            version: self.version,
            now,
            game: room.game,
            mode: room.mode,
            phase: room.phase(),
            options: self.options_seen_by(&you),
            words: room.words_name.clone(),
            clue_language: room.clue_language,
            homework: room.assignment.clone(),
            class: room.class.clone(),
            settings: room.settings,
            round: room.rounds,
            paused: paused || room.is_break_paused(),
            view_hidden: paused && !view.as_ref().is_some_and(View::stays_in_pause),
            news: room.news(),
            is_past_day: round.is_some_and(|round| round.is_past_day),
            kept_rounds: if you.host { room.kept_rounds.clone() } else { Vec::new() },
            deadline: room.deadline(),
            seat_count: self.shared().order.len(),
            done_count: self.shared().done_count,
            seats: self.seats_for(&you, view.as_ref(), finds),
            finds: finds.to_vec(),
            teams: self.shared().teams.clone(),
            banned: if you.host { self.banned() } else { Vec::new() },
            results: self.results_for(&you),
            current_match: self.match_for(&you),
            share: you.seat.and_then(|seat| room.daily_share(seat)),
            you,
            view,
        }
    }

    fn shared(&self) -> &Shared {
        self.shared.get_or_init(|| Shared::of(&self.room))
    }

    fn you(&self, player: Option<PlayerId>) -> You {
        let room = &self.room;
        let last_seat = player.and_then(|player| self.shared().seats_by_player.get(&player).copied());
        let member = last_seat.map(|seat| room.member(seat));
        let removed = member.and_then(|member| member.gone);
        let has_left_a_class = removed.is_some() && room.mode() == Mode::Class && !room.is_lesson();
        let seat = if removed.is_none() { last_seat } else { None };
        let host = player.is_some_and(|player| room.is_host(player));
        You {
            seat,
            playing_as: if host { room.hot_seat() } else { None },
            host,
            moves: match (player, seat) {
                (Some(player), None) if host => room.moves_as_host(player),
                _ => member.map_or(0, |member| member.moves),
            },
            has_moved: member.is_some_and(|member| member.moves_this_round > 0),
            ranked: seat.is_some_and(|seat| room.ranking_of(seat).is_ok()),
            played_as: member
                .filter(|member| has_left_a_class && member.moves > 0)
                .map(|member| member.name.clone()),
            removed,
            host_key: None,
        }
    }

    /// A list's id opens its answers, so only the host is told it.
    fn options_seen_by(&self, you: &You) -> Arc<Options> {
        let mut options = self.room.options.clone();
        if !you.host && options.get(LIST).is_some_and(Setting::is_set) {
            Arc::make_mut(&mut options).insert(LIST.to_owned(), Setting::Off);
        }
        options
    }

    fn max_seats_for(&self, you: &You) -> usize {
        if you.host {
            usize::MAX
        } else if you.seat.is_some() && self.room.phase() == Phase::Playing {
            MAX_SEATS_SHOWN_IN_PLAY
        } else {
            MAX_SEATS_SHOWN
        }
    }

    /// The leaders, the viewer's own seat, and any that the view or a find names.
    fn seats_for(&self, you: &You, view: Option<&View>, finds: &[Find]) -> Vec<SeatView> {
        let mut seats: Vec<Seat> = self.shared().order.iter().copied().take(self.max_seats_for(you)).collect();
        let mentioned = view.map(View::mentions).unwrap_or_default();
        for seat in you.seat.into_iter().chain(mentioned).chain(finds.iter().map(|find| find.seat)) {
            if !seats.contains(&seat) && self.room.member(seat).gone.is_none() {
                seats.push(seat);
            }
        }
        seats.into_iter().map(|seat| self.seat_view(seat)).collect()
    }

    fn match_for(&self, you: &You) -> Option<MatchView> {
        let shared = self.shared();
        let last_rank = if you.host { usize::MAX } else { shared.last_public_rank };
        Some(shared.current_match.as_ref()?.shortened(self.max_seats_for(you), last_rank, you.seat))
    }

    fn banned(&self) -> Vec<SeatView> {
        let banned = self.room.all_members().filter(|(_, member)| member.gone == Some(Removal::Banned));
        banned.map(|(seat, _)| self.seat_view(seat)).collect()
    }

    /// The leaders' results, and the viewer's own.
    fn results_for(&self, you: &You) -> Option<Results> {
        let Results { id, day, placings, answers } = self.shared().results.as_ref()?;
        let (leaders, rest) = placings.split_at(self.max_seats_for(you).min(placings.len()));
        let own = rest.iter().filter(|placing| Some(placing.seat) == you.seat);
        let mut placings: Vec<Placing> = leaders.iter().chain(own).cloned().collect();
        let is_withheld = self.room.withholds_daily_from(you);
        // A pupil sees no other pupil's marks.
        if is_withheld || (self.room.is_lesson() && !you.host) {
            for placing in placings.iter_mut().filter(|placing| Some(placing.seat) != you.seat) {
                placing.summary.words.clear();
            }
        }
        let answers = if is_withheld { Vec::new() } else { answers.clone() };
        Some(Results { id: id.clone(), day: day.clone(), placings, answers })
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let member = self.room.member(seat);
        let standing = self.room.standing(seat).unwrap_or_default();
        SeatView {
            seat,
            name: member.name.clone(),
            host: self.room.is_host(member.player),
            online: member.away_since.is_none() && member.gone.is_none(),
            score: standing.score,
            total: member.total,
            points: member.points,
            progress: standing.progress,
            done: standing.done,
            team: member.team,
            local: member.is_local(),
            portrait: self.room.portrait(seat),
        }
    }
}
