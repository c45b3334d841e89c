//! Making each viewer's snapshot of a room.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::finds::Find;
use super::leaders::Figure;
use super::matches::MatchView;
use super::members::Removal;
use super::results::{Placing, Results};
use super::round::Round;
use super::snapshot::{Snapshot, You};
use super::teams::TeamView;
use super::{Phase, Room};
use crate::game::{SeatScore, Viewer};
use crate::ids::{PlayerId, RoomCode, Seat, Team};
use crate::options::{LIST, Options, Setting};
use crate::primitives::Millis;
use crate::registry::View;
use crate::screen::SeatView;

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
    /// By seat.
    standings: Vec<SeatScore>,
    /// The occupied seats: in order of arrival in the lobby, and of score in a round.
    order: Vec<Seat>,
    done_count: usize,
    results: Option<Results>,
    teams: Vec<TeamView>,
    current_match: Option<MatchView>,
    /// The lowest that everybody may see: of the seats' scores, and of their points.
    lowest_score: i64,
    lowest_points: i64,
}

impl Shared {
    fn of(room: &Room) -> Self {
        let standings = Vec::from_iter(room.all_members().map(|(seat, _)| room.standing(seat).unwrap_or_default()));
        let standing = |seat: Seat| &standings[usize::from(seat)];
        let mut order = Vec::from_iter(room.seated().map(|(seat, _)| seat));
        order.sort_by_key(|&seat| Reverse(standing(seat).score));
        let results = room.results();
        let figure = |seat, score| Figure { score, people: room.people_at(seat), team: room.member(seat).team };
        let scores = order.iter().map(|&seat| figure(seat, standing(seat).score));
        Self {
            lowest_score: room.outcome().map_or_else(|| room.lowest_shown(scores), |outcome| outcome.lowest_shown),
            lowest_points: room.lowest_shown(room.seated().map(|(seat, member)| figure(seat, member.points))),

            current_match: room.match_view(),
            seats_by_player: room.all_members().map(|(seat, member)| (member.player, seat)).collect(),
            done_count: order.iter().filter(|&&seat| standing(seat).done).count(),
            order,
            standings,
            results,
            teams: room.team_views(),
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

    /// Everybody who is seated, as `player` may know them: by score, unless that is kept from them.
    pub fn roster(&self, player: Option<PlayerId>, now: Millis) -> Vec<SeatView> {
        let you = self.you(player);
        let mut seats = self.shared().order.clone();
        if self.is_discreet_with(&you) {
            seats.sort_unstable();
        }
        self.seat_views(seats, &you, now)
    }

    /// Whether the viewer is in a class and is not its host.
    fn is_discreet_with(&self, you: &You) -> bool {
        self.room.kind.keeps_scores_private() && !you.host
    }

    fn may_name(&self, seat: Seat, you: &You, now: Millis) -> bool {
        !self.is_discreet_with(you) || Some(seat) == you.seat || !self.room.member(seat).is_of_earlier_lesson(now)
    }

    fn leads_round(&self, seat: Seat) -> bool {
        self.shared().standings[usize::from(seat)].score >= self.shared().lowest_score
    }

    fn leads_room(&self, seat: Seat) -> bool {
        self.room.member(seat).points >= self.shared().lowest_points
    }

    /// The room as `player` sees it, or as a projector does.
    pub fn snapshot(&self, code: &RoomCode, player: Option<PlayerId>, now: Millis) -> Snapshot {
        let room = &self.room;
        let round = room.round.as_ref();
        let you = self.you(player);
        let viewer = Viewer { seat: you.seat_on_screen(), host: you.host };
        let view = round.filter(|_| !room.withholds_daily_from(&you)).map(|round| round.state.view(viewer));
        let paused = round.is_some_and(Round::is_paused);
        let finds = round.filter(|_| you.seat.is_none()).map_or(&[][..], |round| &round.latest_finds);
        let finds = Vec::from_iter(finds.iter().copied().filter(|find| self.leads_round(find.seat)));
        Snapshot {
            code: code.to_owned(),
            version: self.version,
            now,
            game: room.game,
            mode: room.kind.mode(),
            phase: room.phase(),
            options: self.options_seen_by(&you),
            words: room.words_name.clone(),
            clue_language: room.clue_language,
            homework: room.kind.homework().or(room.live_test_id()).cloned(),
            lesson_over: room.is_lesson_over(now),
            kind: room.kind.clone(),
            settings: room.settings,
            round: room.rounds,
            paused: paused || room.is_break_paused(),
            view_hidden: paused && !view.as_ref().is_some_and(View::stays_in_pause),
            news: room.news().filter(|news| news.seat.is_none_or(|seat| self.may_name(seat, &you, now))),
            day: round.and_then(|round| round.day),
            is_past_day: round.is_some_and(|round| round.is_past_day),
            kept_rounds: if you.host { room.kept_rounds.clone() } else { Vec::new() },
            deadline: round.and_then(|round| round.deadline_of(viewer.seat)),
            seat_count: self.shared().order.len(),
            done_count: self.shared().done_count,
            seats: self.seats_for(&you, view.as_ref(), &finds, now),
            finds,
            teams: self.teams_for(&you),
            banned: if you.host { self.banned() } else { Vec::new() },
            results: self.results_for(&you, now),
            current_match: self.match_for(&you, now),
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

        let seat = if removed.is_none() { last_seat } else { None };
        let host = player.is_some_and(|player| room.is_host(player));
        let playing_as = if host { room.hot_seat() } else { None };
        let in_play = room.round.as_ref().map(|round| &round.state).zip(playing_as.or(seat));
        You {
            seat,
            playing_as,
            shares_device: host && room.has_local_seats(),
            is_covered: player.is_some_and(|player| room.is_covered_for(player)),
            word: in_play.and_then(|(state, seat)| state.word_in_run(seat)),
            board: in_play.and_then(|(state, seat)| state.board_of(seat)),
            host,
            moves: match (player, seat) {
                (Some(player), None) if host => room.moves_as_host(player),
                _ => member.map_or(0, |member| member.moves),
            },
            has_moved: member.is_some_and(|member| member.moves_this_round > 0),
            ranked: seat.is_some_and(|seat| room.ranking_of(seat).is_ok()),
            played_as: player.and_then(|player| room.played_as(player)).map(str::to_owned),
            missed: member
                .filter(|_| seat.is_some())
                .map(|member| member.missed.messages(&member.name))
                .unwrap_or_default(),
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
    fn seats_for(&self, you: &You, view: Option<&View>, finds: &[Find], now: Millis) -> Vec<SeatView> {
        let is_listed = |&seat: &Seat| {
            !self.is_discreet_with(you)
                || self.room.phase() == Phase::Lobby
                || self.leads_round(seat)
                || self.leads_room(seat)
        };
        let mut seats: Vec<Seat> = self
            .shared()
            .order
            .iter()
            .copied()
            .filter(is_listed)
            .take(self.max_seats_for(you))
            .collect();
        if self.is_discreet_with(you) {
            // The order must say nothing of the scores that are left out.
            seats.sort_by_key(|&seat| (!self.leads_round(seat)).then_some(seat));
        }
        let mentioned = view.map(View::mentions).unwrap_or_default();
        for seat in you.seat.into_iter().chain(mentioned).chain(finds.iter().map(|find| find.seat)) {
            if !seats.contains(&seat) && self.room.member(seat).gone.is_none() {
                seats.push(seat);
            }
        }
        self.seat_views(seats, you, now)
    }

    fn seat_views(&self, seats: Vec<Seat>, you: &You, now: Millis) -> Vec<SeatView> {
        let view = |seat| {
            let view = self.seat_view(seat);
            if self.is_discreet_with(you) && Some(seat) != you.seat {
                view.for_classmate()
            } else {
                view
            }
        };
        seats.into_iter().filter(|&seat| self.may_name(seat, you, now)).map(view).collect()
    }

    fn teams_for(&self, you: &You) -> Vec<TeamView> {
        let own = you.seat.and_then(|seat| self.room.team_in_round(seat));
        let mut teams = self.shared().teams.clone();
        for team in teams.iter_mut().filter(|team| !you.host && !team.is_told_to(own)) {
            team.score = 0;
            team.progress = None;
        }
        teams
    }

    fn match_for(&self, you: &You, now: Millis) -> Option<MatchView> {
        let whole = self.shared().current_match.as_ref()?;
        let last_rank = if you.host { usize::MAX } else { whole.last_leading_rank };
        let mut view = whole.shortened(self.max_seats_for(you), last_rank, you.seat);
        view.standings
            .retain(|standing| standing.seat.is_none_or(|seat| self.may_name(seat, you, now)));
        view.id.take_if(|_| self.is_discreet_with(you));
        Some(view)
    }

    fn banned(&self) -> Vec<SeatView> {
        let banned = self.room.all_members().filter(|(_, member)| member.gone == Some(Removal::Banned));
        banned.map(|(seat, _)| self.seat_view(seat)).collect()
    }

    /// The leaders' results, and the viewer's own.
    fn results_for(&self, you: &You, now: Millis) -> Option<Results> {
        let Results { id, day, placings, teams, answers, leaders } = self.shared().results.as_ref()?;
        let is_shown = |(index, placing): &(usize, &Placing)| {
            let leads = you.host || placing.score >= self.shared().lowest_score;
            let is_among_first = *index < self.max_seats_for(you);
            Some(placing.seat) == you.seat || (leads && is_among_first && self.may_name(placing.seat, you, now))
        };
        let mut placings: Vec<Placing> =
            placings.iter().enumerate().filter(is_shown).map(|(_, placing)| placing.clone()).collect();
        let is_withheld = self.room.withholds_daily_from(you);
        // A pupil sees no other pupil's marks.
        let is_private = |placing: &Placing| self.is_discreet_with(you) && Some(placing.seat) != you.seat;
        for placing in placings.iter_mut().filter(|placing| is_withheld || is_private(placing)) {
            placing.summary.words.clear();
        }
        let answers = if is_withheld { Vec::new() } else { answers.clone() };
        let teams = teams
            .iter()
            .filter(|placing| self.shows_team_placing(placing.team, you))
            .cloned()
            .collect();
        let mut leaders = leaders.clone();
        leaders.retain(|leader| leader.seat.is_none_or(|seat| self.may_name(seat, you, now)));
        Some(Results { id: id.clone(), day: *day, placings, teams, answers, leaders })
    }

    fn shows_team_placing(&self, team: Team, you: &You) -> bool {
        let is_own = you.seat.and_then(|seat| self.room.team_in_round(seat)) == Some(team);
        let mut places = self.room.outcome().into_iter().flat_map(|outcome| &outcome.teams);
        you.host
            || places.any(|placed| placed.team == team && (placed.is_leading || (is_own && !placed.gives_scores_away)))
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let member = self.room.member(seat);
        let standing = &self.shared().standings[usize::from(seat)];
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
            child: member.is_child,
            portrait: self.room.portrait(seat),
            leads_round: self.leads_round(seat),
            leads_room: self.leads_room(seat),
        }
    }
}
