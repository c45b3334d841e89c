//! A match as one viewer may see it.

use parlour_messages::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::awards::Award;
use super::table::Row;
use super::{Match, Stage};
use crate::ids::{Seat, Team};
use crate::primitives::Millis;
use crate::registry::GameId;

use crate::room::Room;
use crate::screen::Portrait;
use crate::screen::team_name;

#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct MatchView {
    /// From 1: the round that is being played, or that was played last.
    pub round: usize,
    pub of: usize,
    /// Whether that round counts double.
    pub double: bool,
    pub over: bool,
    #[schema(inline)]
    pub stage: Stage,
    /// When this stage of a break ends, in milliseconds since 1970.
    pub stage_ends: Option<Millis>,
    /// In a break, the round that comes next.
    pub next: Option<Upcoming>,
    /// Best first. The host gets them all, and others the leaders and their own. In teams, each seat has its team's
    /// rank and points.
    pub standings: Vec<MatchStanding>,
    /// The same for the teams themselves, whose `seat` is null.
    pub teams: Vec<MatchStanding>,
    /// Once it is over, its permanent page is `/matches/{id}`. A class's lesson has none, and in a lesson with guests
    /// only the host gets it.
    pub id: Option<String>,
    /// The worst rank that everybody in the room may see.
    #[serde(skip)]
    pub last_leading_rank: usize,
    /// How many share the first place, with any who have been removed since.
    #[serde(skip)]
    pub winner_count: usize,
}

#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Upcoming {
    pub round: usize,
    pub game: GameId,
    /// Its rule, in one sentence.
    #[schema(value_type = String)]
    pub rule: Message,
    pub double: bool,
}

#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct MatchStanding {
    #[schema(value_type = Option<u16>)]
    pub seat: Option<Seat>,
    #[schema(value_type = Option<u8>)]
    pub team: Option<Team>,
    pub name: String,
    /// From 1. At the end, the last round breaks a tie.
    pub rank: usize,
    pub points: i64,
    /// The part of `points` that is from the latest round.
    pub gained: i64,
    /// What the seat has earned, once the match is over.
    #[serde(serialize_with = "as_text")]
    #[schema(value_type = Option<String>)]
    pub award: Option<Award>,
    #[serde(skip)]
    pub portrait: Portrait,
}

fn as_text<S: serde::Serializer>(award: &Option<Award>, serializer: S) -> Result<S::Ok, S::Error> {
    award.as_ref().map(Award::message).serialize(serializer)
}

impl Match {
    fn upcoming(&self) -> Option<Upcoming> {
        let leg = self.playlist.get(self.dealt).filter(|_| self.is_in_break() && !self.is_over)?;
        let round = self.dealt + 1;
        let rule = (leg.game.about().gist)(&leg.options);
        Some(Upcoming { round, game: leg.game, rule, double: self.counts_double(round) })
    }
}

impl Room {
    /// With everybody's standing.
    pub fn match_view(&self) -> Option<MatchView> {
        let current = self.current_match.as_ref()?;
        let table = self.match_table(current);
        let standings = |rows: &[Row]| rows.iter().filter_map(|row| self.match_standing(row)).collect();
        Some(MatchView {
            last_leading_rank: table.last_leading_rank,
            winner_count: table.winner_count(),
            round: current.dealt.max(1),
            of: current.playlist.len(),
            double: current.counts_double(current.dealt),
            over: current.is_over,
            stage: current.stage,
            stage_ends: current.stage_ends(),
            next: current.upcoming(),
            standings: standings(&table.seats),
            teams: standings(&table.teams),
            id: (current.is_over && !self.kind.is_closed_lesson()).then(|| current.id.clone()),
        })
    }

    /// `None` for somebody who has been removed.
    fn match_standing(&self, row: &Row) -> Option<MatchStanding> {
        let &Row { seat, team, rank, points, gained, .. } = row;
        let (name, portrait) = match seat {
            Some(seat) if self.member(seat).is_removed() => return None,
            Some(seat) => (self.member(seat).name.clone(), self.portrait_in(seat, team)),
            None => (team_name(team?).to_string(), Portrait::Team(team?)),
        };
        Some(MatchStanding { seat, team, name, rank, points, gained, award: row.award.clone(), portrait })
    }
}

impl MatchView {
    /// The teams if there are any, and otherwise the seats.
    pub fn contenders(&self) -> &[MatchStanding] {
        if self.teams.is_empty() { &self.standings } else { &self.teams }
    }

    /// With only the first `count` seats of those that rank well enough, and the viewer's own seat and team.
    pub(in crate::room) fn shortened(&self, count: usize, last_rank: usize, own: Option<Seat>) -> Self {
        let own = self.standings.iter().find(|standing| standing.seat == own);
        let leaders = self.standings.iter().take(count).filter(|standing| standing.rank <= last_rank);
        let mut standings: Vec<MatchStanding> = leaders.cloned().collect();
        standings.extend(own.filter(|own| standings.iter().all(|leader| leader.seat != own.seat)).cloned());
        let is_shown = |team: &&MatchStanding| team.rank <= last_rank || own.is_some_and(|own| own.team == team.team);
        let teams = self.teams.iter().filter(is_shown).cloned().collect();
        Self { standings, teams, next: self.next.clone(), id: self.id.clone(), ..*self }
    }
}
