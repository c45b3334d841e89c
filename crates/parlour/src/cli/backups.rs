//! `parlour backup` and `parlour restore`, and the flag that says where the daily backups are.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_engine::{Restored, backups_in, contents_of, database_file, set_aside_from, usual_folder};

use super::database::Database;
use crate::restore_command::{self, quoted};

#[derive(Args)]
pub(super) struct BackupFolder {
    /// Where an SQLite database is backed up each day [default: beside it, such as parlour-backups]
    #[arg(long, env = "PARLOUR_BACKUPS", value_name = "DIRECTORY|off")]
    backups: Option<PathBuf>,
}

impl BackupFolder {
    pub(super) fn of(&self, database: &Database) -> Option<PathBuf> {
        let file = database_file(database.address())?;
        Some(self.backups.clone().unwrap_or_else(|| usual_folder(file))).filter(|folder| folder != Path::new("off"))
    }
}

#[derive(Args)]
pub(super) struct Backup {
    /// The copy to make. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub(super) fn run(self) -> Result<()> {
        let file = self.file.display();
        parlour_engine::backup(self.database.address(), &self.file)
            .with_context(|| format!("cannot back up the database {} to {file}", self.database.name()))?;
        Ok(writeln!(stdout(), "Saved {file}.")?)
    }
}

#[derive(Args)]
pub(super) struct Restore {
    /// The backup to put back. Without one, the daily backups are listed
    file: Option<PathBuf>,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    backups: BackupFolder,
}

impl Restore {
    pub(super) fn run(self) -> Result<()> {
        self.database.check_is_within_reach()?;
        let folder = self.backups.of(&self.database);
        let restore = restore_command::of(database_file(self.database.address()), folder.as_deref());
        let folder = folder.unwrap_or_default();
        let Some(name) = self.file else { return list(&folder, self.database.address(), &restore) };
        let file = [name.clone(), folder.join(&name)].into_iter().find(|file| file.is_file());
        let file =
            file.with_context(|| format!("there is no file {}. `{restore}` lists the backups", name.display()))?;
        let Restored { replaced, has_kept_access } = parlour_engine::restore(&file, self.database.address())
            .with_context(|| format!("cannot restore {}", file.display()))?;
        writeln!(
            stdout(),
            "Restored {}, with {}. Start Parlour again, with the command that you always use.",
            self.database.name(),
            contents(&file)
        )?;
        let access = if has_kept_access {
            "Keys, cards and colleagues' access stay as they were just now."
        } else {
            "Keys, cards and colleagues' access are as in the backup. Replace or end again any that you have since."
        };
        writeln!(stdout(), "{access}")?;
        if let Some(replaced) = replaced {
            writeln!(stdout(), "What it replaced is kept for two weeks, as {}", replaced.display())?;
        }
        Ok(())
    }
}

fn list(folder: &Path, database: &str, restore: &str) -> Result<()> {
    let mut backups = backups_in(folder);
    backups.extend(set_aside_from(database.as_ref()));
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.made_at));
    ensure!(
        !backups.is_empty(),
        "there is no backup here. If you start Parlour with --database or --backups, give them here too. \
        If you have downloaded one, run: {restore} FILE"
    );
    writeln!(stdout(), "To put one back, stop Parlour and run its line. The newest is first.\n")?;
    for backup in &backups {
        let time = TimeZone::system().to_datetime(Timestamp::from_millisecond(backup.made_at)?);
        let (time, size) = (time.strftime("%-d %b %Y %H:%M"), ByteSize(backup.bytes));
        writeln!(stdout(), "{time}, {size}, {}\n    {restore} {}", contents(&backup.path), quoted(&backup.path))?;
    }
    Ok(())
}

fn contents(backup: &Path) -> String {
    let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
    match contents_of(backup) {
        Ok((classes, lists)) => {
            format!("{} and {}", counted(classes, "class", "classes"), counted(lists, "list", "lists"))
        }
        Err(_) => "contents that cannot be counted".to_owned(),
    }
}
