//! The words of a report, each with the totals of the pupils who are not banned.

use parlour_games::{Mark, PlayerId};
use parlour_words::Language;
use serde::Deserialize;

use super::totals::{COLUMNS, Shift, Totals};
use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Clone, Debug, Deserialize)]
pub struct Word {
    pub word: String,
    pub meaning: Option<String>,
    pub language: Option<Language>,
    #[serde(flatten)]
    pub totals: Totals,
}

pub(crate) async fn of_report(store: &Store, report: &str) -> Result<Vec<Word>> {
    let text =
        format!("SELECT word, meaning, language, {COLUMNS} FROM report_words WHERE report = $report AND tries > 0");
    store.all(sql!(text, report)).await
}

/// A word keeps the last meaning that it was played with.
pub(super) fn insert(report: &str, mark: &Mark) -> Sql {
    sql!(
        "INSERT INTO report_words (report, word, meaning, language) VALUES ($report, $word, $meaning, $language)
        ON CONFLICT (report, word) DO UPDATE SET meaning = coalesce(excluded.meaning, report_words.meaning),
            language = coalesce(excluded.language, report_words.language)",
        report,
        word = &mark.word,
        meaning = mark.meaning.as_ref(),
        language = mark.language.map(String::from),
    )
}

fn shift(shift: Shift, condition: &str) -> String {
    format!(
        "{} JOIN report_pupils ON report_pupils.report = marks.report AND report_pupils.player = marks.player
        WHERE report_words.report = marks.report AND report_words.word = marks.word AND report_pupils.banned = 0
            AND marks.player = $player {condition}",
        shift.update("report_words"),
    )
}

pub(super) fn shift_one(way: Shift, report: &str, player: PlayerId, word: &str) -> Sql {
    sql!(shift(way, "AND marks.report = $report AND marks.word = $word"), player, report, word)
}

pub(super) fn shift_pupil(way: Shift, report: &str, player: PlayerId) -> Sql {
    sql!(shift(way, "AND marks.report = $report"), player, report)
}

/// For a player whose marks are about to be deleted.
pub(crate) fn take_out_player(player: PlayerId) -> Sql {
    sql!(shift(Shift::TakeOut, ""), player)
}
