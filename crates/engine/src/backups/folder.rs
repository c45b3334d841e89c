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

/// Of backups that have the newest first, those that are too old or do not fit in `room`. The newest always stays.
pub(super) fn surplus(backups: &[Backup], now: Millis, room: u64) -> &[Backup] {
    let mut bytes = 0;
    let is_kept = |backup: &&Backup| {
        bytes += backup.bytes;
        bytes <= room && backup.made_at > now - KEPT_FOR
    };
    let kept = backups.iter().take_while(is_kept).count();
    backups.get(kept.max(1)..).unwrap_or_default()
}

/// Deletes the files whose names begin with one of `starts`, and that were last written before `time`.
pub(super) fn delete_older(folder: &Path, starts: &[&str], time: Millis) {
    let written_at = |entry: &DirEntry| Timestamp::try_from(entry.metadata().ok()?.modified().ok()?).ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = starts.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start));
        if is_ours && written_at(&entry).is_some_and(|written| written.as_millisecond() < time) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::DAY;

    #[test]
    fn the_oldest_go_until_the_rest_fit_and_the_newest_never_goes() {
        let backup = |day| Backup { path: PathBuf::new(), made_at: day * DAY, bytes: 10, identity: String::new() };
        let backups = [4, 3, 2, 1].map(backup);
        for (today, room, going) in [(4, 40, 0), (4, 39, 1), (4, 0, 3), (16, 40, 2), (99, 40, 3)] {
            assert_eq!(surplus(&backups, today * DAY, room).len(), going, "on day {today} in {room}");
        }
    }
}
