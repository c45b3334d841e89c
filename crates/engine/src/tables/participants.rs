//! Who takes part in a lesson or a homework: under what name, and on which device.

use parlour_games::{ClassCode, Millis, PlayerId};

use super::tests::OF_GUESTS_IN_LESSON;
use crate::error::Result;
use crate::model::Participant;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT report, player, name, device, moved_at FROM participants";

fn in_report_or_its_tests() -> String {
    format!("player = $player AND (report = $report OR report IN ({OF_GUESTS_IN_LESSON}))")
}

/// Without those who are banned.
pub(crate) async fn of_report(store: &Store, report: &str) -> Result<Vec<Participant>> {
    store.all(sql!(format!("{SELECT} WHERE report = $report AND banned = 0"), report)).await
}

/// The id of each, with the time of the player's first move in it.
pub(crate) async fn homework_begun_by(store: &Store, player: PlayerId) -> Result<Vec<(String, Millis)>> {
    let text = format!("{SELECT} WHERE player = $player AND EXISTS (SELECT 1 FROM assignments WHERE id = report)");
    let parts: Vec<Participant> = store.all(sql!(text, player)).await?;
    Ok(parts.into_iter().filter_map(|part| Some((part.report, part.moved_at?))).collect())
}

/// The one who has the device now comes first.
pub(crate) async fn on_device(store: &Store, report: &str, device: PlayerId) -> Result<Vec<Participant>> {
    let text = format!(
        "{SELECT} WHERE device = $device AND report = $report AND EXISTS (SELECT 1 FROM players WHERE id = player)
        ORDER BY chosen_at DESC"
    );
    store.all(sql!(text, report, device)).await
}

/// Of the others who take turns on this player's device.
pub(crate) async fn names_beside(store: &Store, report: &str, player: PlayerId) -> Result<Vec<String>> {
    let text = "SELECT name FROM participants WHERE report = $report AND player <> $player
        AND device = (SELECT device FROM participants WHERE report = $report AND player = $player)";
    store.column(sql!(text, report, player)).await
}

/// The latest first.
pub(crate) async fn homework_on_device(store: &Store, device: PlayerId, limit: i64) -> Result<Vec<Participant>> {
    let text = format!(
        "{SELECT} WHERE device = $device AND EXISTS (SELECT 1 FROM assignments WHERE id = report)
        ORDER BY chosen_at DESC LIMIT $limit"
    );
    store.all(sql!(text, device, limit)).await
}

/// The players who exist only to do homework on this one's device.
pub(crate) async fn guests_of(store: &Store, device: PlayerId) -> Result<Vec<PlayerId>> {
    let guests: Vec<Participant> = store
        .all(sql!(format!("{SELECT} WHERE device = $device AND player <> $device"), device))
        .await?;
    Ok(guests.into_iter().map(|guest| guest.player).collect())
}

/// Does nothing if the report has the pupil already.
pub(crate) fn insert(report: &str, player: PlayerId, name: &str, device: PlayerId, now: Millis) -> Sql {
    sql!(
        "INSERT INTO participants (report, player, name, device, chosen_at)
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
        "UPDATE participants SET chosen_at = (SELECT max(chosen_at) + 1 FROM participants WHERE device = $device)
        WHERE report = $report AND player = $player",
        report,
        player,
        device,
    )
}

/// Puts the pupil in the report. Only a report of a `class` gets the name that is on their card.
pub(crate) fn note_move(report: &str, class: Option<&ClassCode>, player: PlayerId, name: &str, time: Millis) -> Sql {
    let text = "INSERT INTO participants (report, player, name, device, chosen_at, moved_at)
        VALUES ($report, $player,
            coalesce((SELECT name FROM pupils WHERE player = $player AND CAST($class AS TEXT) IS NOT NULL), $name), $player, $time, $time)
        ON CONFLICT (report, player) DO UPDATE SET moved_at = excluded.moved_at WHERE participants.moved_at IS NULL";
    sql!(text, report, class, player, name, time).adding(0)
}

pub(crate) fn rename(report: &str, player: PlayerId, name: &str) -> Sql {
    sql!(format!("UPDATE participants SET name = $name WHERE {}", in_report_or_its_tests()), report, player, name)
}

/// Which of a pupil's reports a statement is about.
#[derive(Clone, Copy)]
pub(crate) enum Reports<'a> {
    One(&'a str),
    /// Those of any class, and no room or homework that a pupil went to as a guest.
    OfClasses,
}

impl<'a> Reports<'a> {
    /// A condition on `report`, and the value of its `$scope`.
    pub(super) fn condition(self) -> (&'static str, &'a str) {
        match self {
            Self::One(report) => ("report = $scope", report),
            Self::OfClasses => (
                "(EXISTS (SELECT 1 FROM class_homework WHERE homework = report)
                    OR EXISTS (SELECT 1 FROM rooms WHERE code = report AND class IS NOT NULL))",
                "",
            ),
        }
    }
}

/// The class's lessons and homework that the player has a part in, but for homework that another of their classes has.
pub(crate) async fn through_class(store: &Store, class: &ClassCode, player: PlayerId) -> Result<Vec<String>> {
    let text = "SELECT report FROM participants WHERE player = $player
        AND report IN (SELECT homework FROM class_homework WHERE class = $class UNION SELECT code FROM rooms WHERE class = $class)
        AND report NOT IN (
            SELECT homework FROM class_homework JOIN enrolments USING (class) WHERE player = $player AND class <> $class
        )";
    store.column(sql!(text, class, player)).await
}

/// The class's pupils who have a part in the homework, and are in none of the classes that have it now.
pub(crate) async fn left_behind(store: &Store, homework: &str, class: &ClassCode) -> Result<Vec<PlayerId>> {
    let text =
        "SELECT player FROM participants JOIN enrolments USING (player) WHERE report = $homework AND class = $class
        AND player NOT IN (SELECT player FROM class_homework JOIN enrolments USING (class) WHERE homework = $homework)";
    store.column(sql!(text, homework, class)).await
}

pub(crate) fn rename_in_classes(player: PlayerId, name: &str) -> Sql {
    let (condition, scope) = Reports::OfClasses.condition();
    sql!(format!("UPDATE participants SET name = $name WHERE player = $player AND {condition}"), scope, player, name)
}

/// Puts `into`, who is called `name`, wherever `from` takes part.
pub(crate) fn copy(reports: Reports, from: PlayerId, into: PlayerId, name: &str) -> Sql {
    let (condition, scope) = reports.condition();
    let text = format!(
        "INSERT INTO participants (report, player, name, device, chosen_at, moved_at)
        SELECT report, CAST($into AS BIGINT), CAST($name AS TEXT), CAST($into AS BIGINT), chosen_at, moved_at
        FROM participants AS theirs WHERE player = $from AND {condition}
        ON CONFLICT (report, player) DO UPDATE SET moved_at = coalesce(participants.moved_at, excluded.moved_at)"
    );
    sql!(text, scope, from, into, name)
}

pub(crate) fn delete(report: &str, player: PlayerId) -> Sql {
    sql!("DELETE FROM participants WHERE report = $report AND player = $player", report, player)
}

/// A banned pupil's answers stay, and count for no word.
pub(crate) fn set_banned(report: &str, player: PlayerId, banned: bool) -> Sql {
    sql!(format!("UPDATE participants SET banned = $banned WHERE {}", in_report_or_its_tests()), report, player, banned)
}

/// A precondition: the player takes part, or is a class's pupil who could.
pub(crate) fn must_exist(report: &str, player: PlayerId) -> Sql {
    let text = "SELECT 1 FROM participants WHERE report = $report AND player = $player
        UNION SELECT 1 FROM pupils JOIN players ON id = player WHERE player = $player AND is_deleted = 0";
    sql!(text, report, player)
        .locking(report)
        .locking(player)
        .or_refuse(EngineRefusal::UnknownPupil)
}
