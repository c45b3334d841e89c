//! `parlour join`, in a pipe.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{BINARY, Server, eventually, folder_with, text};

struct Terminal<'a> {
    process: Child,
    home: &'a TempDir,
}

impl<'a> Terminal<'a> {
    fn join(home: &'a TempDir, arguments: &[&str]) -> Self {
        Self::join_through(home, arguments, &[])
    }

    fn join_through(home: &'a TempDir, arguments: &[&str], proxies: &[(&str, &str)]) -> Self {
        let screen = std::fs::File::create(home.path().join("screen")).unwrap();
        let mut command = Command::new(BINARY);
        command
            .arg("join")
            .args(arguments)
            .env_clear()
            .env("HOME", home.path())
            .envs(proxies.iter().copied());
        command.stdin(Stdio::piped()).stderr(screen.try_clone().unwrap()).stdout(screen);
        Self { process: command.spawn().unwrap(), home }
    }

    async fn fails_with(&mut self, text: &str) {
        // Held open, since the end of the input would end it too.
        let _input = self.process.stdin.take();
        self.shows(text).await;
        assert_eq!(self.process.wait().unwrap().code(), Some(1), "{}", self.screen());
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

#[tokio::test]
async fn a_pupil_sits_a_test_with_their_card_at_home_and_in_a_lesson() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let list = teacher
        .post("/lists", json!({"name": "Sea", "text": "anchor\tit holds a ship"}))
        .await
        .ok();
    let class = teacher.post("/classes", json!({"name": "7A", "pupils": ["Ada"]})).await.ok();
    let card = text(&class["pupils"][0]["card"]);
    let work = json!({"list": list["id"], "game": "recall", "class": class["code"], "options": {"test": true}});
    let at_home = format!("{}/homework/{}", server.url, text(&teacher.post("/homework", work).await.ok()["id"]));
    let lesson = json!({"game": "recall", "class": class["code"], "options": {"list": list["id"], "test": true}});
    let lesson = text(&teacher.post("/rooms", lesson).await.ok()["code"]);

    let home = folder_with(&[]);
    Terminal::join(&home, &[&at_home, "--name", "Ada"]).fails_with("--card").await;
    for link in [at_home.clone(), format!("{}/rooms/{lesson}", server.url)] {
        let mut terminal = Terminal::join(&home, &[&link, "--card", &card]);
        if link != at_home {
            terminal.shows("Waiting for the host").await;
            teacher.order(&lesson, "start").await;
        }
        for (screen, line) in [("it holds a ship", "anchor"), ("Look over your answers", "/quit")] {
            terminal.shows(screen).await;
            terminal.type_line(line);
        }
        terminal.shows("Handed in").await;
    }
    let markbook = teacher.get(&format!("/classes/{}/markbook", text(&class["code"]))).await.ok();
    let marks = &markbook["pupils"][0]["homework"];
    assert_eq!([&marks[0]["right"], &marks[1]["right"]], [1, 1]);
}

#[tokio::test]
async fn it_ends_when_the_room_is_gone() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let code = teacher.open("hangman", "class", json!({})).await;
    let home = folder_with(&[]);
    let mut terminal = Terminal::join(&home, &[&format!("{}/rooms/{code}", server.url), "--name", "Bo"]);
    terminal.shows("Waiting for the host").await;
    assert!(teacher.send(Method::DELETE, &format!("/api/v1/rooms/{code}"), "").await.status < 300);
    terminal.fails_with("The room has been deleted").await;
}

#[tokio::test]
async fn it_takes_only_the_proxy_that_is_for_its_scheme() {
    let server = Server::start(&[]);
    let code = server.player("Ada").await.open("hangman", "party", json!({})).await;
    let link = format!("{}/rooms/{code}", server.url);
    // The server speaks no TLS, so as an HTTPS proxy or site it can only fail.
    let over_tls = server.url.replace("http:", "https:");
    let home = folder_with(&[]);

    Terminal::join_through(&home, &[&link], &[("HTTPS_PROXY", &over_tls)])
        .shows("Your name:")
        .await;
    Terminal::join_through(&home, &[&link], &[("http_proxy", &over_tls), ("no_proxy", "*")])
        .shows("Your name:")
        .await;
    Terminal::join_through(&home, &[&link], &[("http_proxy", &over_tls)])
        .fails_with("cannot reach")
        .await;
    Terminal::join(&home, &[&link.replace("http:", "Https:")])
        .fails_with("cannot reach")
        .await;
}
