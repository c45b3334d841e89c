//! Keeping a player's token between runs, so that they come back to their seat.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use parlour_engine::hash;

/// Each name is a player of its own. Without one, it is whoever played on that server last.
fn file(site: &str, name: Option<&str>) -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from);
    let state = variable("XDG_STATE_HOME").or_else(|| variable("LOCALAPPDATA"));
    let folder = state.or_else(|| Some(variable("HOME")?.join(".local/state")))?.join("parlour");
    Some(folder.join(&hash(&format!("{site} {}", name.unwrap_or_default().to_lowercase()))[..16]))
}

pub(super) fn recall(site: &str, name: Option<&str>) -> Option<String> {
    fs::read_to_string(file(site, name)?).ok()
}

pub(super) fn keep(site: &str, name: Option<&str>, token: &str) -> io::Result<()> {
    for name in [name, None] {
        let path = file(site, name).ok_or_else(|| io::Error::other("HOME is not set"))?;
        fs::create_dir_all(path.with_file_name(""))?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.write(true).create(true).truncate(true).open(path)?.write_all(token.as_bytes())?;
    }
    Ok(())
}
