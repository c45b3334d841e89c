//! The folder of backups: their names, and which of them are kept.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use parlour_games::Millis;

use super::KEPT_FOR;
use crate::calendar::DAY;
use crate::store::{BEFORE_UPGRADE, REPLACED, UNFINISHED, folder_of};

const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%SZ";

/// One file of the folder.
#[derive(Clone, Debug)]
pub struct Backup {
    pub path: PathBuf,
    pub made_at: Millis,
    pub bytes: u64,
    /// Of the database that it is a copy of.
    pub(super) identity: String,
}

impl Backup {
    /// `None` for a file that Parlour did not name, which is thus never deleted.
    fn read(entry: DirEntry) -> Option<Self> {
        let name = entry.file_name().into_string().ok()?;
        let (time, identity) = name.strip_prefix("parlour-")?.strip_suffix(".db")?.rsplit_once('-')?;
        let made_at = TimeZone::UTC
            .to_timestamp(DateTime::strptime(TIME_FORMAT, time).ok()?)
            .ok()?
            .as_millisecond();
        Some(Self { path: entry.path(), made_at, bytes: entry.metadata().ok()?.len(), identity: identity.to_owned() })
    }
}

pub(super) fn name(identity: &str, time: Millis) -> String {
    let time = Timestamp::from_millisecond(time).unwrap_or_default();
    format!("parlour-{}-{identity}.db", time.strftime(TIME_FORMAT))
}

/// The database's name unless the operator says otherwise.
pub const USUAL_FILE: &str = "parlour.db";

/// Where the backups of `parlour.db` go unless the operator says otherwise: `parlour-backups`.
pub fn usual_folder(database: &Path) -> PathBuf {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    database.with_file_name(format!("{stem}-backups"))
}

/// Only its owner can look inside.
pub(super) fn create(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Of any database, the newest first.
pub fn backups_in(folder: &Path) -> Vec<Backup> {
    let mut backups = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten().filter_map(Backup::read));
    backups.sort_by_key(|backup| Reverse(backup.made_at));
    backups
}

/// What upgrades and restores have kept of a database, the newest first.
pub fn set_aside_from(database: &Path) -> Vec<Backup> {
    let is_log =
        |entry: &DirEntry| ["-wal", "-shm"].iter().any(|end| entry.file_name().to_string_lossy().ends_with(end));
    let describe = |entry: DirEntry| {
        let (made_at, bytes) = (written_at(&entry)?, entry.metadata().ok()?.len());
        Some(Backup { path: entry.path(), made_at, bytes, identity: String::new() })
    };
    let entries = named(folder_of(database), starts_of_set_aside(database)).filter(|entry| !is_log(entry));
    let mut kept = Vec::from_iter(entries.filter_map(describe));
    kept.sort_by_key(|backup| Reverse(backup.made_at));
    kept
}

/// Of backups that have the newest first, those that are too old, do not fit in `room`, or are neither of the last 24
/// hours nor the last of their day. The newest always stays.
pub(super) fn surplus(backups: &[Backup], now: Millis, room: u64) -> Vec<&Backup> {
    let mut bytes = backups.first().map_or(0, |newest| newest.bytes);
    let must_go = |[later, backup]: &&[Backup; 2]| {
        let age = now - backup.made_at;
        let is_wanted = age < DAY || (age < KEPT_FOR && backup.made_at / DAY != later.made_at / DAY);
        bytes += if is_wanted { backup.bytes } else { 0 };
        !is_wanted || bytes > room
    };
    backups.array_windows().filter(must_go).map(|[_, backup]| backup).collect()
}

/// Deletes from `folder` what an upgrade or a restore of `database` kept before `time`, and what a crash left then.
pub(super) fn delete_set_aside(folder: &Path, database: &Path, time: Millis) {
    let starts = [starts_of_set_aside(database), vec![UNFINISHED.to_owned()]].concat();
    for entry in named(folder, starts).filter(|entry| written_at(entry).is_some_and(|written| written < time)) {
        fs::remove_file(entry.path()).ok();
    }
}

fn starts_of_set_aside(database: &Path) -> Vec<String> {
    let name = database.file_name().unwrap_or_default().display();
    vec![format!("{name}{BEFORE_UPGRADE}"), format!("{name}{REPLACED}")]
}

fn named(folder: &Path, starts: Vec<String>) -> impl Iterator<Item = DirEntry> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |entry| starts.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)))
}

fn written_at(entry: &DirEntry) -> Option<Millis> {
    Some(Timestamp::try_from(entry.metadata().ok()?.modified().ok()?).ok()?.as_millisecond())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_go_until_the_rest_fit_and_the_newest_never_goes() {
        let backup = |day| Backup { path: PathBuf::new(), made_at: day * DAY, bytes: 10, identity: String::new() };
        let backups = [4, 3, 2, 1].map(backup);
        for (today, room, going) in [(4, 40, 0), (4, 39, 1), (4, 0, 3), (16, 40, 2), (99, 40, 3)] {
            assert_eq!(surplus(&backups, today * DAY, room).len(), going, "on day {today} in {room}");
        }
        let of_one_day = [3, 2, 1].map(|time| Backup { made_at: time, ..backup(0) });
        assert_eq!([DAY, 2 * DAY].map(|now| surplus(&of_one_day, now, 40).len()), [0, 2]);
    }
}
