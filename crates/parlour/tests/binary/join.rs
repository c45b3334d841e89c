//! `parlour join`, in a pipe.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{BINARY, Server, eventually, folder_with};

struct Terminal<'a> {
    process: Child,
    home: &'a TempDir,
}

impl<'a> Terminal<'a> {
    fn join(home: &'a TempDir, arguments: &[&str]) -> Self {
        let screen = std::fs::File::create(home.path().join("screen")).unwrap();
        let mut command = Command::new(BINARY);
        command.arg("join").args(arguments).env_clear().env("HOME", home.path());
        Self { process: command.stdin(Stdio::piped()).stdout(screen).spawn().unwrap(), home }
    }

    fn type_line(&mut self, line: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn screen(&self) -> String {
        std::fs::read_to_string(self.home.path().join("screen")).unwrap()
    }

    async fn shows(&self, text: &str) {
        eventually(text, async || self.screen().contains(text)).await;
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[tokio::test]
async fn it_follows_a_room_through_a_restart_and_comes_back_to_its_seat() {
    let mut server = Server::start(&["--base-path", "/games"]);
    let ada = server.player("Ada\u{1b}[2J").await;
    let code = ada.open("hangman", "party", json!({"turns": "at_once"})).await;
    let link = format!("{}/rooms/{code}", server.url);
    let home = folder_with(&[]);

    let mut terminal = Terminal::join(&home, &[&link]);
    terminal.shows("Your name:").await;
    terminal.type_line("Bo");
    terminal.shows("Waiting for the host").await;
    ada.order(&code, "start").await;
    terminal.shows("8 tries left").await;

    server.kill();
    terminal.shows("cannot be reached").await;
    terminal.type_line("q");
    server.restart_on_same_port();
    terminal.shows("Q is ").await;
    assert!(!terminal.screen().contains('\u{1b}'));
    drop(terminal);

    let mut terminal = Terminal::join(&home, &[&link]);
    terminal.shows("Q is ").await;
    assert_eq!(ada.room(&code).await["seat_count"], 2);
    terminal.type_line("/leave");
    terminal.shows("Thanks for playing").await;
    assert_eq!(ada.room(&code).await["seat_count"], 1);
}
