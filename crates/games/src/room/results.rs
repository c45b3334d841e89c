//! The ranks at the end of a round.

use std::cmp::Reverse;

use parlour_messages::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Removal, Room};
use crate::game::{Export, Summary};
use crate::ids::Seat;

/// A finished round.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Results {
    /// Opens the round's permanent page.
    pub id: String,
    /// The date, if the puzzle was the daily one.
    pub day: Option<String>,
    /// Best first.
    pub placings: Vec<Placing>,
}

/// How one player did.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Placing {
    pub seat: Seat,
    pub name: String,
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    pub score: i64,
    #[serde(flatten)]
    pub summary: Summary,
}

impl Room {
    /// The results, once the round is over. Those who were removed, or left without a move, are not in them.
    pub fn results(&self) -> Option<Results> {
        let round = self.round.as_ref().filter(|round| round.state.is_over())?;
        let welcome = (0..).zip(&self.members).filter(|(_, member)| {
            member.gone.is_none() || (member.gone == Some(Removal::Left) && member.moves_this_round > 0)
        });
        let mut placings: Vec<Placing> = welcome
            .filter_map(|(seat, member)| {
                let (score, summary) = (round.state.standing(seat)?.score, round.state.summary(seat)?);
                Some(Placing { seat, name: member.name.clone(), rank: 1, score, summary })
            })
            .collect();
        placings.sort_by_key(|placing| (Reverse(placing.score), placing.summary.seconds));
        for index in 1..placings.len() {
            let above = &placings[index - 1];
            placings[index].rank = if above.score == placings[index].score { above.rank } else { index + 1 };
        }
        let mut times: Vec<i64> =
            placings.iter().filter(|placing| placing.summary.won).map(|placing| placing.summary.seconds).collect();
        times.sort_unstable();
        if let [best, second, ..] = times[..]
            && best < second
            && let Some(first) =
                placings.iter_mut().find(|placing| placing.summary.won && placing.summary.seconds == best)
        {
            first.summary.badges.push("Quick off the mark".to_owned());
        }
        Some(Results { id: round.id.clone(), day: round.day.clone(), placings })
    }

    /// The round's raw data as a table, headings first, if its game keeps any.
    pub fn export(&self) -> Option<Vec<Vec<String>>> {
        let Export { headings, rows: records } = self.round.as_ref()?.state.export()?;
        let headings = ["player".to_owned()].into_iter().chain(headings).collect();
        let row = |(seat, cells): (Seat, Vec<String>)| {
            let member = self.member(seat);
            let name = if member.is_forgotten() { message!("name-someone").to_string() } else { member.name.clone() };
            [vec![name], cells].concat()
        };
        Some(std::iter::once(headings).chain(records.into_iter().map(row)).collect())
    }
}
