//! The command that puts a backup back, as every message and page spells it.

use std::path::Path;

use parlour_engine::{Backups, USUAL_FILE, usual_folder};

/// As whoever started this program would type it. It names all that is not the default, or it would restore another file.
pub(crate) fn of(database: Option<&Path>, folder: Option<&Path>) -> String {
    let sudo = if std::env::var_os("SUDO_USER").is_some() { "sudo " } else { "" };
    let mut command = format!("{sudo}{} restore", quoted(std::env::args_os().next().unwrap_or_default().as_ref()));
    let Some(database) = database else { return command };
    if database != Path::new(USUAL_FILE) {
        command += &format!(" --database {}", quoted(database));
    }
    if let Some(folder) = folder.filter(|&folder| folder != usual_folder(database)) {
        command += &format!(" --backups {}", quoted(folder));
    }
    command
}

pub(crate) fn of_server(backups: &Backups) -> String {
    of(backups.database(), backups.folder())
}

/// For this system's shell. Windows takes only double quotes, and its paths have no such character.
pub(crate) fn quoted(path: &Path) -> String {
    let mut text = path.display().to_string();
    // It would be taken for a flag.
    if text.starts_with('-') {
        text.insert_str(0, "./");
    }
    if cfg!(windows) {
        let is_plain = text.chars().all(|character| character.is_alphanumeric() || r"\/:._-".contains(character));
        return if is_plain { text } else { format!("\"{text}\"") };
    }
    shlex::try_quote(&text).map_or_else(|_| text.clone(), String::from)
}

#[test]
fn a_path_is_never_taken_for_a_flag() {
    assert_eq!(quoted(Path::new("-a.db")), "./-a.db");
}
