//! `parlour join`: a room on any server, in this terminal. One thread reads lines, and another follows the room.

mod remote;
mod tokens;

use std::io::{Write, stderr, stdout};
use std::sync::{Arc, mpsc};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use parking_lot::Mutex;
use parlour_games::{Line, Tone};
use parlour_messages::{Locale, say};

use crate::console::{Position, TextScreen, TypedLine};
use crate::terminal::{self, Keyboard, LiveOutput};
use remote::{Remote, Trouble};

const PAUSE_BEFORE_RETRY: Duration = Duration::from_secs(1);

#[derive(Args)]
pub(super) struct Join {
    /// The link of a room or a homework, such as http://192.168.1.20:8080/rooms/1234567
    url: String,
    /// Your name in the room. Without it, you are asked
    #[arg(long)]
    name: Option<String>,
    /// The code on your pupil's card, for a class's lesson, homework or test
    #[arg(long, value_name = "CODE", conflicts_with = "name")]
    card: Option<String>,
}

/// What is on the screen.
struct Display {
    output: LiveOutput,
    locale: Locale,
    position: Position,
    shown: Vec<Line>,
    is_cut_off: bool,
}

impl Join {
    pub(super) fn run(self) -> Result<()> {
        let locale = terminal::locale();
        let mut remote = Remote::new(&self.url, locale)?;
        let mut first = self.sign_in(&mut remote)?;
        if let (Some(name), Some(Position { inside: false, .. })) =
            (self.name.or(self.card.map(|_| String::new())), first.room)
        {
            first = remote.send(&TypedLine { line: name, round: None, word: None, next_move: None, serial: None })?;
        }

        let _mode = terminal::Mode::now();
        let mut keyboard = Keyboard::new();
        let position = first.room.context("the server sent no room")?;
        let output = keyboard.live_output();
        let display = Arc::new(Mutex::new(Display { output, locale, position, shown: Vec::new(), is_cut_off: false }));
        display.lock().show(&first);
        let remote = Arc::new(remote);
        // Whichever ends first ends the program: the player's input, or the room.
        let (report, ending) = mpsc::channel();
        std::thread::spawn({
            let (remote, display, report) = (remote.clone(), display.clone(), report.clone());
            move || report.send(follow(&remote, &display))
        });
        std::thread::spawn(move || report.send(take_lines(&mut keyboard, &remote, &display)));
        let ending = ending.recv()?;
        // Something may have been half typed at the prompt.
        writeln!(stdout())?;
        ending?;
        Ok(writeln!(stdout(), "{}", say!(locale, "console-goodbye"))?)
    }

    /// As the player of an earlier run, or else as a new one. It gives the room as it is.
    fn sign_in(&self, remote: &mut Remote) -> Result<TextScreen> {
        // A pupil's token is not kept, since a school's computers are shared.
        if let Some(card) = &self.card {
            remote.token = remote.pupils_token(card)?;
            return Ok(remote.enter("")?);
        }
        let name = self.name.as_deref();
        let mut outcome = Err(Trouble::UnknownToken);
        if let Some(token) = tokens::recall(&remote.site, name) {
            remote.token = token;
            outcome = remote.enter(name.unwrap_or_default());
        }
        if let Err(Trouble::UnknownToken) = outcome {
            remote.token.clear();
            remote.token = remote.new_token(name.unwrap_or("Player"))?;
            outcome = remote.enter(name.unwrap_or_default());
        }
        if let Err(cause) = tokens::keep(&remote.site, name, &remote.token) {
            writeln!(stderr(), "parlour: your seat cannot be remembered for another run: {cause}")?;
        }
        Ok(outcome?)
    }
}

/// Until the input ends, which keeps the seat, or the player leaves the room.
fn take_lines(keyboard: &mut Keyboard, remote: &Remote, display: &Mutex<Display>) -> Result<()> {
    let sender = rand::random();
    for count in 1.. {
        let Some(line) = keyboard.read("> ")? else { break };
        let Position { round, word, next_move, .. } = display.lock().position;
        let typed =
            TypedLine { line, round: Some(round), word, next_move: Some(next_move), serial: Some((sender, count)) };
        let screen = persist(display, || remote.send(&typed))?;
        if screen.room.is_none() {
            break;
        }
        display.lock().show(&screen);
    }
    Ok(())
}

/// Until the room is gone, or the player may no longer see it.
fn follow(remote: &Remote, display: &Mutex<Display>) -> Result<()> {
    loop {
        // After a break it asks at once, so that the notice of it goes away.
        let after = || {
            Some(display.lock())
                .filter(|display| !display.is_cut_off)
                .map(|display| display.position.version)
        };
        let screen = persist(display, || remote.screen(after()))?;
        display.lock().show_if_newer(&screen);
    }
}

/// Asks until the server answers.
fn persist(display: &Mutex<Display>, ask: impl Fn() -> Result<TextScreen, Trouble>) -> Result<TextScreen> {
    loop {
        match ask() {
            Err(Trouble::Passing(_)) => display.lock().report_break(),
            Err(Trouble::UnknownRoom(_)) => anyhow::bail!(say!(display.lock().locale, "error-room-deleted")),
            outcome => return Ok(outcome?),
        }
        sleep(PAUSE_BEFORE_RETRY);
    }
}

impl Display {
    fn show(&mut self, screen: &TextScreen) {
        let Some(position) = screen.room.filter(|room| room.version >= self.position.version) else { return };
        self.position = position;
        let mut lines = screen.to_lines();
        lines.extend((screen.prompt != ">").then(|| Line::new(Tone::Strong, &screen.prompt)));
        if lines != self.shown || self.is_cut_off {
            self.output.replace(&lines);
            self.shown = lines;
        }
        self.is_cut_off = false;
    }

    /// The answer to the player's own line may have shown this version already, under the reason for a refusal.
    fn show_if_newer(&mut self, screen: &TextScreen) {
        if self.is_cut_off || screen.room.is_some_and(|room| room.version > self.position.version) {
            self.show(screen);
        }
    }

    fn report_break(&mut self) {
        if !std::mem::replace(&mut self.is_cut_off, true) {
            self.output.append(&Line::new(Tone::Bad, say!(self.locale, "console-cut-off")));
        }
    }
}
