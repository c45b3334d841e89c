//! The round in which a player first saw a daily puzzle, and how it went. `game` holds a puzzle's id.

use jiff::civil::Date;
use parlour_games::{DailyProgress, PlayerId, Puzzle, Seat};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, flag, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) daily: Date,
    pub(crate) game: String,
    #[serde(deserialize_with = "flag")]
    pub(crate) solved: bool,
    #[serde(deserialize_with = "flag")]
    pub(crate) finished: bool,
    #[serde(deserialize_with = "flag")]
    pub(crate) for_streak: bool,
    pub(crate) grade: Option<usize>,
}

#[derive(Deserialize)]
pub(crate) struct GradeCount {
    pub(crate) grade: usize,
    pub(crate) players: usize,
}

pub(crate) async fn first_round(store: &Store, player: PlayerId, day: Date, puzzle: Puzzle) -> Result<Option<String>> {
    let text = "SELECT round FROM attempts WHERE player = $player AND daily = $day AND game = $puzzle";
    store.cell(sql!(text, player, day, puzzle = puzzle.id())).await
}

/// From the day `first` to the day `last`.
pub(crate) async fn of_player(store: &Store, player: PlayerId, first: Date, last: Date) -> Result<Vec<Row>> {
    let text = "SELECT daily, game, solved, finished, for_streak, grade FROM attempts
        WHERE player = $player AND daily >= $first AND daily <= $last";
    store.all(sql!(text, player, first, last)).await
}

/// Of the attempts that count.
pub(crate) async fn count_by_grade(store: &Store, day: Date, puzzle: Puzzle) -> Result<Vec<GradeCount>> {
    let text = "SELECT grade, count(*) AS players FROM attempts
        WHERE game = $puzzle AND daily = $day AND for_streak = 1 AND grade IS NOT NULL GROUP BY grade";
    store.all(sql!(text, day, puzzle = puzzle.id())).await
}

/// The seats of a finished daily round whose players had seen its puzzle in another.
pub(crate) async fn seats_on_second_attempt(store: &Store, round: &str) -> Result<Vec<Seat>> {
    #[derive(Deserialize)]
    struct Row {
        seat: Seat,
    }

    let query = sql!(
        "SELECT seat FROM placings JOIN attempts USING (player, daily) WHERE placings.round = $round
        GROUP BY seat HAVING count(CASE WHEN attempts.round = $round THEN 1 END) = 0",
        round,
    );
    Ok(store.all::<Row>(query).await?.into_iter().map(|row| row.seat).collect())
}

/// The days on which the player solved a daily puzzle at the first attempt, the latest first.
pub(crate) async fn days_solved(store: &Store, player: PlayerId) -> Result<Vec<Date>> {
    let text = "SELECT DISTINCT daily FROM attempts WHERE player = $player AND for_streak = 1 AND solved = 1
        ORDER BY daily DESC";
    store.column(sql!(text, player)).await
}

/// Does nothing if the player has seen the puzzle before.
pub(crate) fn insert(player: PlayerId, day: Date, puzzle: Puzzle, round: &str, for_streak: bool) -> Sql {
    sql!(
        "INSERT INTO attempts (player, daily, game, round, for_streak)
        VALUES ($player, $day, $puzzle, $round, $for_streak) ON CONFLICT DO NOTHING",
        player,
        day,
        puzzle = puzzle.id(),
        round,
        for_streak,
    )
}

/// Does nothing unless the round is the player's first attempt.
pub(crate) fn update(player: PlayerId, day: Date, round: &str, progress: DailyProgress, finished: bool) -> Sql {
    sql!(
        "UPDATE attempts SET solved = $solved, finished = $finished, grade = $grade
        WHERE player = $player AND daily = $day AND round = $round",
        player,
        day,
        round,
        solved = progress.is_solved,
        finished,
        grade = progress.grade.map(|grade| grade as i64),
    )
}

/// Keeps an attempt out of the streak and out of the day's figures.
pub(crate) fn discount(player: PlayerId, day: Date, round: &str) -> Sql {
    sql!(
        "UPDATE attempts SET for_streak = 0 WHERE player = $player AND daily = $day AND round = $round",
        player,
        day,
        round
    )
}

/// Ends an unfinished first attempt, because `round` is another that tells the player something of the answer.
pub(crate) fn void_unless_in(round: &str, player: PlayerId, day: Date, puzzle: Puzzle) -> Sql {
    let text = "UPDATE attempts SET round = '', finished = 1
        WHERE player = $player AND daily = $day AND game = $puzzle AND round <> $round AND finished = 0";
    sql!(text, round, player, day, puzzle = puzzle.id())
}
