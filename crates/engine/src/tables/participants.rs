//! Who takes part in a class room, a lesson or a homework: under what name, and on which device.

use parlour_games::{ClassCode, Millis, PlayerId};

use crate::error::Result;
use crate::model::Participant;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT report, player, name, device, moved_at FROM participants";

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

/// Puts the pupil in the report. Only a report of their own `class` gets the name that they have there.
pub(crate) fn note_move(report: &str, class: Option<&ClassCode>, player: PlayerId, name: &str, time: Millis) -> Sql {
    let text = "INSERT INTO participants (report, player, name, device, chosen_at, moved_at)
        VALUES ($report, $player,
            coalesce((SELECT name FROM pupils WHERE player = $player AND class = $class), $name), $player, $time, $time)
        ON CONFLICT (report, player) DO UPDATE SET moved_at = excluded.moved_at WHERE participants.moved_at IS NULL";
    sql!(text, report, class, player, name, time).adding(0)
}

pub(crate) fn rename(report: &str, player: PlayerId, name: &str) -> Sql {
    sql!("UPDATE participants SET name = $name WHERE report = $report AND player = $player", report, player, name)
}

/// Which of a pupil's reports a statement is about.
#[derive(Clone, Copy)]
pub(crate) enum Reports<'a> {
    One(&'a str),
    /// The class's own, and no room or homework that its pupil went to as a guest.
    OfClass(&'a str),
}

impl<'a> Reports<'a> {
    /// A condition on `report`, and the value of its `$scope`.
    pub(super) fn condition(self) -> (&'static str, &'a str) {
        match self {
            Self::One(report) => ("report = $scope", report),
            Self::OfClass(class) => (
                "(report IN (SELECT homework FROM class_homework WHERE class = $scope)
                OR report IN (SELECT code FROM rooms WHERE class = $scope AND live = 1))",
                class,
            ),
        }
    }
}

pub(crate) fn rename_in_class(class: &ClassCode, player: PlayerId, name: &str) -> Sql {
    let (condition, scope) = Reports::OfClass(class).condition();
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
    sql!("UPDATE participants SET banned = $banned WHERE report = $report AND player = $player", report, player, banned)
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
