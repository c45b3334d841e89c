//! Who stands where in a match. The table at its end is kept, so that nothing afterwards changes the podium.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Match;
use super::awards::{self, Award};
use super::points::Scorecard;
use crate::ids::{Seat, Team};
use crate::room::Room;
use crate::room::leaders::Figure;

/// Each list has the best first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Table {
    /// In teams, each has its team's rank and points.
    pub(super) seats: Vec<Row>,
    pub(super) teams: Vec<Row>,
    /// The worst rank that everybody in the room may see.
    pub(super) last_leading_rank: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Row {
    pub(super) seat: Option<Seat>,
    pub(super) team: Option<Team>,
    pub(super) rank: usize,
    pub(super) points: i64,
    /// The part of `points` that is from the latest round.
    pub(super) gained: i64,
    pub(super) award: Option<Award>,
}

impl Table {
    /// How many seats, or in teams how many teams, share the first place.
    pub(super) fn winner_count(&self) -> usize {
        let contenders = if self.teams.is_empty() { &self.seats } else { &self.teams };
        contenders.iter().filter(|row| row.rank == 1 && row.points > 0).count()
    }
}

impl Match {
    /// The number of the latest round that anybody has points for.
    fn rounds_scored(&self) -> usize {
        self.seats
            .values()
            .filter_map(|card| card.rounds.last())
            .map(|round| round.number)
            .max()
            .unwrap_or(0)
    }

    fn row(&self, card: Option<&Scorecard>, scored: usize) -> Row {
        let points_after = |count| card.map_or(0, |card| self.points_after(count, card));
        let points = points_after(scored);
        let gained = points - points_after(scored.saturating_sub(1));
        Row { seat: None, team: None, rank: 1, points, gained, award: None }
    }

    /// At the end, the last round breaks a tie.
    fn rank(&self, rows: &mut [Row]) {
        let merit = |row: &Row| (row.points, if self.is_over { row.gained } else { 0 });
        rows.sort_by_key(|row| Reverse(merit(row)));
        for index in 1..rows.len() {
            let above = &rows[index - 1];
            rows[index].rank = if merit(above) == merit(&rows[index]) { above.rank } else { index + 1 };
        }
    }

    fn give_awards(&self, rows: &mut [Row], round_count: usize) {
        let mut given = Vec::new();
        for row in rows {
            let Some(card) = row.seat.and_then(|seat| self.seats.get(&seat)) else { continue };
            let award = awards::choose(card, round_count, &given);
            if !given.contains(&award) {
                given.push(award.clone());
            }
            row.award = Some(award);
        }
    }
}

impl Room {
    /// Keeps the table of a match that is over, unless that has been done.
    pub(in crate::room) fn freeze_podium(&mut self) {
        let finished = self.current_match.as_ref().filter(|current| current.is_over);
        if let Some(table) = finished.map(|current| self.match_table(current))
            && let Some(current) = &mut self.current_match
        {
            current.podium = Some(table);
        }
    }

    pub(super) fn match_table(&self, current: &Match) -> Table {
        if let Some(podium) = &current.podium {
            return podium.clone();
        }
        let scored = current.rounds_scored();
        let team_row = |team| Row { team: Some(team), ..current.row(current.teams.get(&team), scored) };
        let mut teams: Vec<Row> = (0..self.team_count).map(team_row).collect();
        current.rank(&mut teams);
        let seats = self.seat_rows(current, scored, &teams);
        Table {
            last_leading_rank: self.last_leading_rank(if teams.is_empty() { &seats } else { &teams }),
            seats,
            teams,
        }
    }

    fn seat_rows(&self, current: &Match, scored: usize, teams: &[Row]) -> Vec<Row> {
        let mut rows = Vec::new();
        for (seat, member) in self.all_members() {
            let card = current.seats.get(&seat);
            let is_waiting_to_play = !current.is_over && member.gone.is_none() && member.away_since.is_none();
            if is_waiting_to_play || (card.is_some() && !member.is_removed()) {
                rows.push(Row { seat: Some(seat), team: member.team, ..current.row(card, scored) });
            }
        }
        current.rank(&mut rows);
        if current.is_over {
            current.give_awards(&mut rows, scored);
        }
        for row in &mut rows {
            if let Some(team) = teams.iter().find(|team| team.team == row.team) {
                (row.rank, row.points, row.gained) = (team.rank, team.points, team.gained);
            }
        }
        rows.sort_by_key(|row| (row.rank, row.team, row.seat));
        rows
    }

    fn last_leading_rank(&self, contenders: &[Row]) -> usize {
        // By rank and not by points, since the last round breaks a tie.
        let merit = |row: &Row| if row.points > 0 { (contenders.len() + 1 - row.rank) as i64 } else { 0 };
        let people = |row: &Row| match row.seat {
            Some(seat) => self.people_at(seat),
            None => row.team.map_or(0, |team| self.people_in(team)),
        };
        let lowest = self.lowest_shown(contenders.iter().map(|row| Figure {
            score: merit(row),
            people: people(row),
            team: None,
        }));
        contenders
            .iter()
            .filter(|row| merit(row) >= lowest)
            .map(|row| row.rank)
            .max()
            .unwrap_or(0)
    }
}
