//! A match as one viewer may see it.

use std::cmp::Reverse;

use parlour_messages::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::awards::{self, Award};
use super::points::Scorecard;
use super::{Match, Stage};
use crate::ids::{Seat, Team};
use crate::primitives::Millis;
use crate::registry::GameId;
use crate::room::leaders::Figure;
use crate::room::teams::team_name;
use crate::room::{Removal, Room};
use crate::screen::Portrait;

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
    /// When this stage of a break ends.
    pub stage_ends: Option<Millis>,
    /// In a break, the round that comes next.
    pub next: Option<Upcoming>,
    /// Best first. The host gets them all, and others the leaders and their own. In teams, each seat has its team's
    /// rank and points.
    pub standings: Vec<MatchStanding>,
    /// The same for the teams themselves, whose `seat` is null.
    pub teams: Vec<MatchStanding>,
    /// Opens the match's permanent page, once it is over. A lesson has none.
    pub id: Option<String>,
    /// The worst rank that everybody in the room may see.
    #[serde(skip)]
    pub last_leading_rank: usize,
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
    /// The number of the latest round that anybody has points for.
    fn rounds_scored(&self) -> usize {
        self.seats
            .values()
            .filter_map(|card| card.rounds.last())
            .map(|&(number, ..)| number)
            .max()
            .unwrap_or(0)
    }

    fn standing(&self, card: Option<&Scorecard>, scored: usize, name: String, portrait: Portrait) -> MatchStanding {
        let points_after = |count| card.map_or(0, |card| self.points_after(count, card));
        let points = points_after(scored);
        let gained = points - points_after(scored.saturating_sub(1));
        MatchStanding { seat: None, team: None, name, rank: 1, points, gained, award: None, portrait }
    }

    fn rank(&self, standings: &mut [MatchStanding]) {
        let merit = |standing: &MatchStanding| (standing.points, if self.is_over { standing.gained } else { 0 });
        standings.sort_by_key(|standing| Reverse(merit(standing)));
        for index in 1..standings.len() {
            let above = &standings[index - 1];
            standings[index].rank = if merit(above) == merit(&standings[index]) { above.rank } else { index + 1 };
        }
    }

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
        let teams = self.team_standings(current);
        let standings = self.seat_standings(current, &teams);
        Some(MatchView {
            last_leading_rank: self.last_leading_rank(if teams.is_empty() { &standings } else { &teams }),
            round: current.dealt.max(1),
            of: current.playlist.len(),
            double: current.counts_double(current.dealt),
            over: current.is_over,
            stage: current.stage,
            stage_ends: current.stage_ends(),
            next: current.upcoming(),
            standings,
            teams,
            id: (current.is_over && !self.kind.is_closed_lesson()).then(|| current.id.clone()),
        })
    }

    fn last_leading_rank(&self, contenders: &[MatchStanding]) -> usize {
        // By rank and not by points, since the last round breaks a tie.
        let merit = |standing: &MatchStanding| {
            if standing.points > 0 {
                (contenders.len() + 1 - standing.rank) as i64
            } else {
                0
            }
        };
        let people = |standing: &MatchStanding| match standing.seat {
            Some(seat) => self.people_at(seat),
            None => standing.team.map_or(0, |team| self.people_in(team)),
        };
        let lowest = self.lowest_shown(contenders.iter().map(|standing| Figure {
            score: merit(standing),
            people: people(standing),
            team: None,
        }));
        contenders
            .iter()
            .filter(|standing| merit(standing) >= lowest)
            .map(|standing| standing.rank)
            .max()
            .unwrap_or(0)
    }

    fn team_standings(&self, current: &Match) -> Vec<MatchStanding> {
        let scored = current.rounds_scored();
        let standing = |team| MatchStanding {
            team: Some(team),
            ..current.standing(current.teams.get(&team), scored, team_name(team).to_string(), Portrait::Team(team))
        };
        let mut standings: Vec<MatchStanding> = (0..self.team_count).map(standing).collect();
        current.rank(&mut standings);
        standings
    }

    fn seat_standings(&self, current: &Match, teams: &[MatchStanding]) -> Vec<MatchStanding> {
        let scored = current.rounds_scored();
        let mut standings = Vec::new();
        for (seat, member) in self.all_members() {
            let card = current.seats.get(&seat);
            let is_listed = match member.gone {
                None => card.is_some() || (!current.is_over && member.away_since.is_none()),
                Some(removal) => removal == Removal::Left && card.is_some(),
            };
            if is_listed {
                let standing = current.standing(card, scored, member.name.clone(), self.portrait(seat));
                standings.push(MatchStanding { seat: Some(seat), team: member.team, ..standing });
            }
        }
        current.rank(&mut standings);
        if current.is_over {
            give_awards(&mut standings, current, scored);
        }
        for standing in &mut standings {
            if let Some(team) = teams.iter().find(|team| team.team == standing.team) {
                standing.rank = team.rank;
                standing.points = team.points;
                standing.gained = team.gained;
            }
        }
        standings.sort_by_key(|standing| standing.rank);
        standings
    }
}

fn give_awards(standings: &mut [MatchStanding], current: &Match, round_count: usize) {
    let mut given = Vec::new();
    for standing in standings {
        let Some(card) = standing.seat.and_then(|seat| current.seats.get(&seat)) else { continue };
        let award = awards::choose(card, round_count, &given);
        if !given.contains(&award) {
            given.push(award.clone());
        }
        standing.award = Some(award);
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
