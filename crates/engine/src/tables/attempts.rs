//! The round in which a player first saw a daily puzzle.

use parlour_games::{GameId, PlayerId, Seat};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

pub(crate) async fn first_round(store: &Store, player: PlayerId, day: &str, game: GameId) -> Result<Option<String>> {
    let query =
        sql!("SELECT round FROM attempts WHERE player = $player AND daily = $day AND game = $game", player, day, game);
    Ok(store.column(query).await?.pop())
}

/// The seats of a finished daily round whose players had seen its puzzle in another.
pub(crate) async fn seats_on_second_attempt(store: &Store, round: &str) -> Result<Vec<Seat>> {
    #[derive(Deserialize)]
    struct Row {
        seat: Seat,
    }

    let query = sql!(
        "SELECT seat FROM placings JOIN attempts USING (player, daily, game)
        WHERE placings.round = $round AND attempts.round <> $round",
        round,
    );
    Ok(store.all::<Row>(query).await?.into_iter().map(|row| row.seat).collect())
}

/// The days on which the player solved a daily puzzle at the first attempt, the latest first.
pub(crate) async fn days_solved(store: &Store, player: PlayerId) -> Result<Vec<String>> {
    let query = sql!(
        "SELECT DISTINCT attempts.daily FROM attempts
        JOIN placings ON placings.round = attempts.round AND placings.player = attempts.player
        WHERE attempts.player = $player AND attempts.for_streak = 1 AND placings.won = 1
        ORDER BY attempts.daily DESC",
        player,
    );
    store.column(query).await
}

/// Does nothing if the player has seen the puzzle before.
pub(crate) fn insert(player: PlayerId, day: &str, game: GameId, round: &str, for_streak: bool) -> Sql {
    sql!(
        "INSERT INTO attempts (player, daily, game, round, for_streak) VALUES ($player, $day, $game, $round, $for_streak)
        ON CONFLICT DO NOTHING",
        player,
        day,
        game,
        round,
        for_streak,
    )
}
