//! Where the database is, when nobody says.

use std::io;
use std::path::{Path, PathBuf};

use parlour_engine::{USUAL_FILE, usual_folder};

use super::desktop;

const SERVICES_FOLDER: &str = "/var/lib/parlour";

/// Not beside the program, which is often in Downloads and is replaced by the next release.
fn in_users_folder() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("parlour").join(USUAL_FILE))
}

/// Its backups may be all that is left of it.
fn has_been_used(database: &Path) -> bool {
    database.exists() || usual_folder(database).exists()
}

pub(super) fn for_server() -> io::Result<PathBuf> {
    let own = in_users_folder().filter(|_| desktop::is_double_click() && !has_been_used(USUAL_FILE.as_ref()));
    if let Some(folder) = own.as_deref().and_then(Path::parent) {
        std::fs::create_dir_all(folder)?;
    }
    Ok(own.unwrap_or(USUAL_FILE.into()))
}

/// The one in the working directory, or else that of a double click, or else the service's.
pub(super) fn for_command() -> PathBuf {
    let used = [USUAL_FILE.into()]
        .into_iter()
        .chain(in_users_folder())
        .find(|database| has_been_used(database));
    let services = || {
        Path::new(SERVICES_FOLDER)
            .symlink_metadata()
            .is_ok()
            .then(|| Path::new(SERVICES_FOLDER).join(USUAL_FILE))
    };
    used.or_else(services).unwrap_or(USUAL_FILE.into())
}
