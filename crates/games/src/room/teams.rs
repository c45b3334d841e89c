//! Teams, which are a label on seats.

use rand::seq::SliceRandom;
use serde::Serialize;
use utoipa::ToSchema;

use super::Room;
use super::leaders::Figure;
use super::refusals::RoomRefusal;

use crate::ids::{Seat, Team};
use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::screen::team_name;

pub const MAX_TEAMS: Team = 8;

/// How a team is doing in the round.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct TeamView {
    #[schema(value_type = u8)]
    pub team: Team,
    /// In English. It says the team's colour and shape.
    pub name: String,
    pub size: usize,
    /// That of the team's board where it shares one, and otherwise its members' mean. In a class it is 0 for
    /// all but the host, unless the team leads or is the viewer's own. The mean of fewer than three is always 0 for them.
    pub score: i64,
    /// In percent, where the game has such a thing.
    pub progress: Option<u8>,
    /// Whether everybody in the room may see its score.
    #[serde(skip)]
    pub is_leading: bool,
    /// Whether its own members may not.
    #[serde(skip)]
    pub(super) gives_scores_away: bool,
}

impl TeamView {
    /// Whether a player who is in the team `own` is told its score.
    pub(super) fn is_told_to(&self, own: Option<Team>) -> bool {
        self.is_leading || (Some(self.team) == own && !self.gives_scores_away)
    }
}

impl Room {
    /// Deals afresh, or with a `count` of 0 ends the teams.
    pub(super) fn deal_teams(&mut self, count: Team, random: &mut Random) -> Result<bool, Refusal> {
        if count == 1 || count > MAX_TEAMS {
            return Err(RoomRefusal::BadTeamCount { limit: MAX_TEAMS }.into());
        }
        self.check_between_games()?;
        // Its podium would be that of other teams.
        self.current_match = None;
        self.team_count = count;
        for member in &mut self.members {
            member.team = None;
        }
        let mut seats: Vec<Seat> = self.seated().map(|(seat, _)| seat).collect();
        seats.shuffle(random);
        // Those who are here are dealt first, so that they are spread evenly too.
        seats.sort_by_key(|&seat| self.member(seat).away_since.is_some());
        for (seat, team) in seats.into_iter().zip((0..count).cycle()) {
            self.member_mut(seat).team = Some(team);
        }
        Ok(true)
    }

    pub(super) fn move_to_team(&mut self, seat: Seat, team: Team) -> Result<bool, Refusal> {
        if team >= self.team_count {
            return Err(RoomRefusal::UnknownTeam { team }.into());
        }
        self.check_not_playing()?;
        Ok(self.find_member(seat)?.team.replace(team) != Some(team))
    }

    /// Puts a newcomer in the team that has fewest people here. Somebody who comes back keeps their own.
    pub(super) fn give_team(&mut self, seat: Seat) {
        let here = |team| {
            self.seated()
                .filter(|(_, member)| member.team == Some(team) && member.away_since.is_none())
                .count()
        };
        let smallest = (0..self.team_count).min_by_key(|&team| (here(team), self.size_of(team)));
        let member = self.member_mut(seat);
        member.team = member.team.or(smallest);
    }

    fn size_of(&self, team: Team) -> usize {
        self.seated().filter(|(_, member)| member.team == Some(team)).count()
    }

    /// The team that the seat plays for, or played for in the round that is over.
    pub(super) fn team_in_round(&self, seat: Seat) -> Option<Team> {
        match self.outcome() {
            Some(outcome) => outcome.seats.iter().find(|placed| placed.seat == seat)?.team,
            None => self.member(seat).team,
        }
    }

    /// The members who count in the round. One who is away and has not moved does not pull the others down.
    pub(super) fn players_of(&self, team: Team) -> Vec<Seat> {
        let members = self.all_members().filter(|(_, member)| member.team == Some(team) && member.is_in_round());
        let present = members.filter(|(_, member)| member.away_since.is_none() || member.moves_this_round > 0);
        present.map(|(seat, _)| seat).filter(|&seat| self.standing(seat).is_some()).collect()
    }

    /// `None` for a team that has nobody in the round.
    pub(super) fn team_score(&self, team: Team) -> Option<i64> {
        let (state, players) = (&self.round.as_ref()?.state, self.players_of(team));
        let score = |&seat| Some(self.standing(seat)?.score);
        let mean = mean(players.iter().filter_map(score))?;
        let champion = players.iter().find(|&&seat| Some(seat) == state.champion());
        champion.and_then(score).or(state.team_score(team)).or(Some(mean))
    }

    /// Once the round is over, a team keeps its score whoever is moved.
    pub(super) fn team_views(&self) -> Vec<TeamView> {
        let mut views: Vec<TeamView> = (0..self.team_count).map(|team| self.team_view(team)).collect();
        let figure = |view: &TeamView| Figure { score: view.score, people: self.people_in(view.team), team: None };
        let lowest = self.lowest_shown(views.iter().map(figure));
        for view in &mut views {
            view.is_leading = view.score >= lowest && !view.gives_scores_away;
            if let Some(outcome) = self.outcome() {
                let placed = outcome.teams.iter().find(|placed| placed.team == view.team);
                view.score = placed.map_or(0, |placed| placed.place.score);
                view.progress = None;
                view.is_leading = placed.is_some_and(|placed| placed.is_leading);
                view.gives_scores_away = placed.is_some_and(|placed| placed.gives_scores_away);
            }
        }
        views
    }

    fn team_view(&self, team: Team) -> TeamView {
        let progress = self.players_of(team).into_iter().filter_map(|seat| self.standing(seat)?.progress);
        TeamView {
            team,
            name: team_name(team).to_string(),
            size: self.size_of(team),
            score: self.team_score(team).unwrap_or(0),
            progress: mean(progress.map(i64::from)).map(|percent| percent as u8),
            is_leading: true,
            gives_scores_away: self.gives_scores_away(team),
        }
    }
}

/// To the nearest whole number, since teams that show the same score must tie.
fn mean(numbers: impl Iterator<Item = i64>) -> Option<i64> {
    let (sum, count) = numbers.fold((0, 0), |(sum, count), number| (sum + number, count + 1));
    (count > 0).then(|| (sum as f64 / f64::from(count)).round() as i64)
}
