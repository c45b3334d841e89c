//! The pupils of a report, each with their totals and the device that they use.

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;

use super::totals::{COLUMNS, Shift, Totals, recount};
use super::{marks, report_words};
use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Clone, Debug, Deserialize)]
pub struct Pupil {
    pub player: PlayerId,
    pub name: String,
    /// The player whose browser they use.
    pub(crate) device: PlayerId,
    #[serde(flatten)]
    pub totals: Totals,
}

/// A homework that somebody has begun on a device.
#[derive(Debug, Deserialize)]
pub struct BegunHomework {
    pub id: String,
    pub player: PlayerId,
    pub name: String,
}

/// Those who have moved, and are not banned.
pub(crate) async fn of_report(store: &Store, report: &str) -> Result<Vec<Pupil>> {
    let text = format!(
        "SELECT player, name, device, {COLUMNS} FROM report_pupils
        WHERE report = $report AND moved_at IS NOT NULL AND banned = 0"
    );
    store.all(sql!(text, report)).await
}

/// The one who has the device now comes first.
pub(crate) async fn on_device(store: &Store, report: &str, device: PlayerId) -> Result<Vec<Pupil>> {
    let text = format!(
        "SELECT player, name, device, {COLUMNS} FROM report_pupils
        WHERE device = $device AND report = $report AND EXISTS (SELECT 1 FROM players WHERE id = player)
        ORDER BY chosen_at DESC"
    );
    store.all(sql!(text, report, device)).await
}

/// The latest first.
pub(crate) async fn homework_on_device(store: &Store, device: PlayerId, limit: i64) -> Result<Vec<BegunHomework>> {
    let query = sql!(
        "SELECT id, player, report_pupils.name
        FROM report_pupils JOIN assignments ON id = report WHERE device = $device ORDER BY chosen_at DESC LIMIT $limit",
        device,
        limit,
    );
    store.all(query).await
}

/// The players who exist only to do homework on this one's device.
pub(crate) async fn guests_of(store: &Store, device: PlayerId) -> Result<Vec<PlayerId>> {
    let text = format!(
        "SELECT player, name, device, {COLUMNS} FROM report_pupils WHERE device = $device AND player <> $device"
    );
    Ok(store
        .all::<Pupil>(sql!(text, device))
        .await?
        .into_iter()
        .map(|guest| guest.player)
        .collect())
}

/// Does nothing if the report has the pupil already.
pub(crate) fn insert(report: &str, player: PlayerId, name: &str, device: PlayerId, now: Millis) -> Sql {
    sql!(
        "INSERT INTO report_pupils (report, player, name, device, chosen_at)
        VALUES ($report, $player, $name, $device, $now) ON CONFLICT DO NOTHING",
        report,
        player,
        name,
        device,
        now,
    )
}

/// Later than any other choice on the device, even within one millisecond.
pub(crate) fn choose(report: &str, player: PlayerId, device: PlayerId) -> Sql {
    sql!(
        "UPDATE report_pupils SET chosen_at = (SELECT max(chosen_at) + 1 FROM report_pupils WHERE device = $device)
        WHERE report = $report AND player = $player",
        report,
        player,
        device,
    )
}

/// Puts the pupil in the report, under the name of their latest move. Only a report of their own `class` gets the name
/// that they have there.
pub(crate) fn note_move(report: &str, class: Option<&str>, player: PlayerId, name: &str, time: Millis) -> Sql {
    sql!(
        "INSERT INTO report_pupils (report, player, name, device, chosen_at, moved_at)
        VALUES ($report, $player, 
            coalesce((SELECT name FROM pupils WHERE player = $player AND class = $class), $name), $player, $time, $time)
        ON CONFLICT (report, player) DO UPDATE SET moved_at = excluded.moved_at, name = excluded.name
        WHERE coalesce(report_pupils.moved_at, 0) <= excluded.moved_at",
        report,
        class,
        player,
        name,
        time,
    )
}

pub(crate) fn rename(report: &str, player: PlayerId, name: &str) -> Sql {
    sql!("UPDATE report_pupils SET name = $name WHERE report = $report AND player = $player", report, player, name)
}

/// The condition for a report of the class's own, and not of a room or a homework that its pupil went to as a guest.
const IS_OF_CLASS: &str = "(report IN (SELECT homework FROM class_homework WHERE class = $class)
    OR report IN (SELECT code FROM rooms WHERE class = $class AND live = 1))";

pub(crate) fn rename_in_class(class: &str, player: PlayerId, name: &str) -> Sql {
    sql!(format!("UPDATE report_pupils SET name = $name WHERE player = $player AND {IS_OF_CLASS}"), class, player, name)
}

pub(crate) async fn reports_in_class(store: &Store, class: &str, player: PlayerId) -> Result<Vec<String>> {
    store
        .column(sql!(
            format!("SELECT report FROM report_pupils WHERE player = $player AND {IS_OF_CLASS}"),
            class,
            player
        ))
        .await
}

/// Gives `into`, who is called `name`, the part that `from` has in a report.
pub(crate) fn merge(report: &str, from: PlayerId, into: PlayerId, name: &str) -> Vec<Sql> {
    let enrol = sql!(
        "INSERT INTO report_pupils (report, player, name, device, chosen_at, moved_at)
        SELECT report, CAST($into AS BIGINT), CAST($name AS TEXT), CAST($into AS BIGINT), chosen_at, moved_at
        FROM report_pupils AS theirs WHERE report = $report AND player = $from
        ON CONFLICT (report, player) DO UPDATE SET moved_at = coalesce(report_pupils.moved_at, excluded.moved_at)",
        report,
        from,
        into,
        name,
    );
    let recount = recount("marks.report = $report AND marks.player = $into");
    let mut statements =
        Vec::from([from, into].map(|player| report_words::shift_pupil(Shift::TakeOut, report, player)));
    statements.push(enrol);
    statements.extend(marks::merge(report, from, into));
    statements.extend([
        sql!("DELETE FROM report_pupils WHERE report = $report AND player = $from", report, from),
        sql!(format!("UPDATE report_pupils SET {recount} WHERE report = $report AND player = $into"), report, into),
        report_words::shift_pupil(Shift::PutIn, report, into),
    ]);
    statements
}

/// A banned pupil's marks stay, and count for no word.
pub(crate) fn set_banned(report: &str, player: PlayerId, banned: bool) -> [Sql; 3] {
    let text = "UPDATE report_pupils SET banned = $banned WHERE report = $report AND player = $player";
    [
        report_words::shift_pupil(Shift::TakeOut, report, player),
        sql!(text, report, player, banned),
        report_words::shift_pupil(Shift::PutIn, report, player),
    ]
}

pub(super) fn shift_one(shift: Shift, report: &str, player: PlayerId, word: &str) -> Sql {
    let text = format!(
        "{} WHERE report_pupils.report = $report AND report_pupils.player = $player
            AND marks.report = $report AND marks.word = $word AND marks.player = $player",
        shift.update("report_pupils"),
    );
    sql!(text, report, player, word)
}
