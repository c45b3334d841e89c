//! Being started by a double click, by somebody who has no shell to return to.

use std::env;
use std::io::{self, Write};
use std::path::Path;

use parlour_messages::say;

use crate::{outgoing, terminal};

/// No system says so outright. A file manager gives the program's whole path and no argument. On Unix a shell may too,
/// so there it also takes a desktop, and the folder that a file manager starts it in.
pub(super) fn is_double_click() -> bool {
    let arguments = Vec::from_iter(env::args_os());
    let [program] = &arguments[..] else { return false };
    let program = Path::new(program);
    let has_desktop = cfg!(target_os = "macos") || ["DISPLAY", "WAYLAND_DISPLAY"].map(env::var_os) != [None, None];
    let is_usual_folder =
        |here: &Path| program.parent() == Some(here) || env::home_dir().is_some_and(|home| home == here);
    program.is_absolute()
        && (cfg!(windows) || has_desktop && env::current_dir().is_ok_and(|here| is_usual_folder(&here)))
}

/// If that fails, the address is on the screen.
pub(super) fn open_browser(address: &str) {
    open::that_detached(address).ok();
}

/// For a second double click. Returns whether a Parlour has the port.
pub(super) fn show_running_parlour(port: u16) -> bool {
    let front_page = format!("http://localhost:{port}/");
    let ask = || {
        let agent = outgoing::agent_for(&front_page.parse().ok()?).ok()?;
        let request = agent.get(format!("http://127.0.0.1:{port}/api/v1/games")).config().proxy(None).build();
        request.call().ok()?.body_mut().read_to_string().ok()
    };
    let is_running = ask().is_some_and(|games| games.contains("word-chain"));
    if is_running {
        open_browser(&front_page);
    }
    is_running
}

/// After an error, which would otherwise vanish with the window.
pub(crate) fn keep_window_open() {
    if is_double_click() {
        writeln!(io::stderr(), "{}", say!(terminal::locale(), "start-press-enter")).ok();
        io::stdin().read_line(&mut String::new()).ok();
    }
}
