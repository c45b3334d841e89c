//! A match and its teams, as lines.

use parlour_games::{Line, MatchStanding, MatchView, Results, Snapshot, Stage, Tone, team_name};
use parlour_messages::say;

use super::Console;

impl Console<'_> {
    /// What a match shows in place of a board, if it is between rounds.
    pub(super) fn interlude(&self, current: &MatchView) -> Option<Vec<Line>> {
        match current.stage {
            Stage::Intro => {
                let next = current.next.as_ref()?;
                let rule =
                    say!(self, "console-match-rule", game = next.game.about().name.clone(), rule = next.rule.clone());
                let lines = vec![self.round_line(next.round, current.of, next.double), Line::plain(rule)];
                Some(lines)
            }
            Stage::Standings => {
                let heading = say!(self, "match-standings", round = current.round, of = current.of);
                Some(self.standings(heading, current))
            }
            Stage::Podium => {
                let mut lines = self.standings(say!(self, "match-results"), current);
                lines.extend(current.standings.iter().filter_map(|standing| self.award(standing)));
                Some(lines)
            }
            _ => None,
        }
    }

    pub(super) fn round_line(&self, round: usize, of: usize, is_double: bool) -> Line {
        let text = if is_double {
            say!(self, "match-double-round", round, of)
        } else {
            say!(self, "match-round", round, of)
        };
        Line::new(Tone::Strong, text)
    }

    fn standings(&self, heading: String, current: &MatchView) -> Vec<Line> {
        let row = |standing: &MatchStanding| {
            let team = standing.team.filter(|_| standing.seat.is_none());
            let name = team.map_or_else(|| standing.name.clone(), |team| self.say(&team_name(team)));
            ranked(standing.rank, standing.points, &name).and(Tone::Faint, format!("  +{}", standing.gained))
        };
        [Line::new(Tone::Strong, heading)]
            .into_iter()
            .chain(current.contenders().iter().map(row))
            .collect()
    }

    fn award(&self, standing: &MatchStanding) -> Option<Line> {
        let award = self.say(&standing.award.as_ref()?.message());
        Some(Line::plain(format!("{}  ", standing.name)).and(Tone::Accent, award))
    }

    pub(super) fn results(&self, results: &Results) -> Vec<Line> {
        let teams = results
            .teams
            .iter()
            .map(|team| ranked(team.rank, team.score, &self.say(&team_name(team.team))));
        let seats = results.placings.iter().map(|placing| ranked(placing.rank, placing.score, &placing.name));
        self.answers(results).into_iter().chain(teams).chain(seats).collect()
    }

    /// The words of a run. A game of one word shows that word itself.
    fn answers(&self, results: &Results) -> Option<Line> {
        let words: Vec<&str> = results.answers.iter().map(|answer| answer.word.as_str()).collect();
        let heading = say!(self, "room-answers", count = words.len());
        (words.len() > 1).then(|| Line::plain(heading + " ").and(Tone::Strong, words.join(", ")))
    }

    /// The viewer's own team stands out.
    pub(super) fn team_scores(&self, room: &Snapshot) -> Option<Line> {
        let own = room.you.seat.and_then(|seat| room.seat(seat)?.team);
        let line = room.scored_teams().fold(Line::default(), |line, view| {
            let (tone, mark) = if own == Some(view.team) { (Tone::Strong, "*") } else { (Tone::Plain, "") };
            line.and(tone, format!("{mark}{} {}  ", self.say(&team_name(view.team)), view.score))
        });
        (!room.teams.is_empty()).then_some(line)
    }
}

fn ranked(rank: usize, points: i64, name: &str) -> Line {
    Line::new(if rank == 1 { Tone::Good } else { Tone::Plain }, format!("{rank:>3}. {points:>4}  {name}"))
}
