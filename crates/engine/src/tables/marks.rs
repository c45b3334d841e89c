//! How one pupil has done on one word of a report.

use parlour_games::{Evidence, Mark, PlayerId};
use serde::Deserialize;

use super::totals::Shift::{PutIn, TakeOut};
use super::{report_pupils, report_words};
use crate::error::Result;
use crate::store::{Param, Sql, Store, sql};

const SELECT: &str = "SELECT word, player, recalled, helped, solved, missed, state FROM marks";
pub(crate) const MAX_WORDS_PER_QUERY: usize = 50;
pub(crate) const MAX_PUPILS_PER_QUERY: usize = 40;

/// How often there was each kind of evidence.
#[derive(Clone, Debug, Deserialize)]
pub struct Cell {
    pub(crate) word: String,
    pub(crate) player: PlayerId,
    pub recalled: u32,
    pub helped: u32,
    /// Without evidence: copied from the screen, or stored by format 1.
    pub solved: u32,
    pub missed: u32,
    /// The latest recall or miss, since help neither proves a word nor undoes a miss. Failing those, the best.
    pub state: Evidence,
}

impl Cell {
    pub fn times_solved(&self) -> u32 {
        self.recalled + self.helped + self.solved
    }

    pub fn tries(&self) -> u32 {
        self.times_solved() + self.missed
    }
}

pub(crate) async fn of_word(store: &Store, report: &str, word: &str) -> Result<Vec<Cell>> {
    store
        .all(sql!(format!("{SELECT} WHERE report = $report AND word = $word"), report, word))
        .await
}

pub(crate) async fn of_pupil(store: &Store, report: &str, player: PlayerId) -> Result<Vec<Cell>> {
    store
        .all(sql!(format!("{SELECT} WHERE player = $player AND report = $report"), report, player))
        .await
}

/// Those of up to [`MAX_WORDS_PER_QUERY`] words and [`MAX_PUPILS_PER_QUERY`] pupils.
pub(crate) async fn of_page(store: &Store, report: &str, words: &[&str], pupils: &[PlayerId]) -> Result<Vec<Cell>> {
    if words.is_empty() || pupils.is_empty() {
        return Ok(Vec::new());
    }
    let query = sql!(format!("{SELECT} WHERE report = $report"), report)
        .and_in("word", words.iter().copied().map(Param::from), MAX_WORDS_PER_QUERY)
        .and_in("player", pupils.iter().copied().map(Param::from), MAX_PUPILS_PER_QUERY);
    store.all(query).await
}

/// Adds a mark, and keeps the totals in step. It counts as `if_met_before` if the pupil has one for the word already.
pub(crate) fn record(report: &str, player: PlayerId, mark: &Mark, if_met_before: Evidence) -> [Sql; 6] {
    let word = &mark.word;
    [
        report_words::insert(report, mark).locking(report),
        report_words::shift_one(TakeOut, report, player, word),
        report_pupils::shift_one(TakeOut, report, player, word),
        raise(report, player, mark, if_met_before),
        report_words::shift_one(PutIn, report, player, word),
        report_pupils::shift_one(PutIn, report, player, word),
    ]
}

fn raise(report: &str, player: PlayerId, mark: &Mark, if_met_before: Evidence) -> Sql {
    let first = column(mark.evidence);
    let again = column(if_met_before);
    let keeps_state = match if_met_before {
        Evidence::Recalled | Evidence::Missed => "1 = 0",
        Evidence::Helped | Evidence::Solved => "marks.state <> 'solved'",
    };
    let text = format!(
        "INSERT INTO marks (report, word, player, {first}, state) VALUES ($report, $word, $player, 1, '{first}')
        ON CONFLICT (report, word, player) DO UPDATE
        SET {again} = marks.{again} + 1, state = CASE WHEN {keeps_state} THEN marks.state ELSE '{again}' END"
    );
    sql!(text, report, word = &mark.word, player)
}

pub(super) fn column(evidence: Evidence) -> &'static str {
    match evidence {
        Evidence::Recalled => "recalled",
        Evidence::Helped => "helped",
        Evidence::Solved => "solved",
        Evidence::Missed => "missed",
    }
}

/// Adds the marks of `from` to those of `into`, and deletes them. The totals are the caller's to keep.
pub(super) fn merge(report: &str, from: PlayerId, into: PlayerId) -> [Sql; 2] {
    let add = sql!(
        "INSERT INTO marks (report, word, player, recalled, helped, solved, missed, state)
        SELECT report, word, CAST($into AS BIGINT), recalled, helped, solved, missed, state
        FROM marks AS theirs WHERE player = $from AND report = $report
        ON CONFLICT (report, word, player) DO UPDATE SET recalled = marks.recalled + excluded.recalled,
            helped = marks.helped + excluded.helped, solved = marks.solved + excluded.solved,
            missed = marks.missed + excluded.missed,
            state = CASE WHEN marks.state = 'recalled' OR excluded.state = 'solved' THEN marks.state
                WHEN marks.state = 'missed' AND excluded.state = 'helped' THEN marks.state ELSE excluded.state END",
        report,
        from,
        into,
    );
    [add, sql!("DELETE FROM marks WHERE player = $from AND report = $report", report, from)]
}
