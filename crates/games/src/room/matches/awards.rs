//! Something for everybody at the end of a match, from what they did in it.

use std::cmp::Reverse;

use parlour_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::points::Scorecard;
use crate::registry::GameId;

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    WonEveryRound,
    WonAt(GameId),
    /// The id of one that was earned in a round.
    Badge(String),
    StrongFinish,
    ScoredInEveryRound,
    /// A score of 0 is one that was not kept.
    Scored {
        game: GameId,
        score: i64,
    },
    Supporter,
}

impl Award {
    pub fn message(&self) -> Message {
        let name = |game: &GameId| game.about().name.clone();
        match self {
            Self::WonEveryRound => message!("award-won-every-round"),
            Self::WonAt(game) => message!("award-won-at", game = name(game)),
            Self::Badge(id) => Message::from_stored(id.clone()).unwrap_or_else(|| Self::Supporter.message()),
            Self::StrongFinish => message!("award-strong-finish"),
            Self::ScoredInEveryRound => message!("award-scored-in-every-round"),
            Self::Scored { game, score } => message!("award-scored", game = name(game), score = *score),
            Self::Supporter => message!("award-supporter"),
        }
    }
}

/// All that the card has earned in a match of `round_count` rounds, the finest first.
fn earned(card: &Scorecard, round_count: usize) -> Vec<Award> {
    let mut scoring: Vec<_> = card.rounds.iter().filter(|round| round.points > 0).collect();
    scoring.sort_by_key(|round| Reverse(round.points));
    let is_long = round_count > 1;
    let mut awards = Vec::new();
    if is_long && card.games_won().count() == round_count {
        awards.push(Award::WonEveryRound);
    }
    awards.extend(card.games_won().map(Award::WonAt));
    awards.extend(card.badges.iter().cloned().map(Award::Badge));
    if is_long && scoring.first().is_some_and(|best| best.number == round_count) {
        awards.push(Award::StrongFinish);
    }
    if is_long && scoring.len() == round_count {
        awards.push(Award::ScoredInEveryRound);
    }
    awards.extend(scoring.iter().map(|round| Award::Scored { game: round.game, score: round.score }));
    awards
}

/// The finest that nobody has been `given` yet, or else the finest.
pub(super) fn choose(card: &Scorecard, round_count: usize, given: &[Award]) -> Award {
    let earned = earned(card, round_count);
    let unique = earned.iter().find(|award| !given.contains(award));
    unique.or(earned.first()).cloned().unwrap_or(Award::Supporter)
}
