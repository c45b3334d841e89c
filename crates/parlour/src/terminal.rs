//! The console in a real terminal, or in a pipe.

use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};

use anstyle::{Ansi256Color, AnsiColor, Style};
use anyhow::Result;
use parlour_games::{GameId, Line, TERMINAL_COLUMNS, Tone};
use parlour_messages::{Locale, say};
use rustyline::{Config, DefaultEditor, ExternalPrinter};

use crate::console::{Console, Seen, Stage};

const MAX_LINE_BYTES: u64 = 4096;
const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

pub(crate) async fn play(console: Console<'_>, game: GameId) -> Result<()> {
    let mut keyboard = Keyboard::new();
    let mut out = anstream::stdout();
    let mut screen = console.introduce(game).await?;
    while screen.stage != Stage::Menu {
        for line in &screen.lines {
            print(&mut out, line)?;
        }
        let typed = keyboard.read(&format!("{} ", screen.prompt))?;
        writeln!(out)?;
        let Some(typed) = typed else { return Ok(()) };
        screen = console.read(screen.stage, &typed, Seen::default()).await?;
    }
    Ok(writeln!(out, "{}", say!(console, "console-goodbye"))?)
}

/// The reader's language: that of the shell's variables, or else the system's.
pub(crate) fn locale() -> Locale {
    let values = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let mut values = values.filter(|value| !value.is_empty()).chain(sys_locale::get_locale());
    values.next().and_then(|value| Locale::find(&value)).unwrap_or_default()
}

pub(crate) struct Keyboard(Option<DefaultEditor>);

impl Keyboard {
    /// The editor writes escapes of its own, so a pipe and a terminal without colour get none.
    pub(crate) fn new() -> Self {
        let has_colour = anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never;
        let config = Config::builder().bracketed_paste(false).build();
        let may_edit = stdin().is_terminal() && stdout().is_terminal() && has_colour;
        Self(may_edit.then(|| DefaultEditor::with_config(config)).and_then(Result::ok))
    }

    /// `None` at the end of the input.
    pub(crate) fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        match &mut self.0 {
            Some(editor) => Ok(editor.readline(prompt).ok()),
            None => read_plainly(prompt),
        }
    }

    pub(crate) fn live_output(&mut self) -> LiveOutput {
        let printer = self.0.as_mut().and_then(|editor| editor.create_external_printer().ok());
        LiveOutput(printer.map(|printer| Box::new(printer) as _))
    }
}

/// Puts the terminal back as it was, for a program that may end while a line is being typed.
pub(crate) struct Mode(#[cfg(unix)] Option<rustix::termios::Termios>);

impl Mode {
    pub(crate) fn now() -> Self {
        Self(
            #[cfg(unix)]
            rustix::termios::tcgetattr(stdin()).ok(),
        )
    }
}

#[cfg(unix)]
impl Drop for Mode {
    fn drop(&mut self) {
        if let Some(mode) = &self.0 {
            rustix::termios::tcsetattr(stdin(), rustix::termios::OptionalActions::Now, mode).ok();
        }
    }
}

/// Prints from any thread, above the line that is being typed.
pub(crate) struct LiveOutput(Option<Box<dyn ExternalPrinter + Send>>);

impl LiveOutput {
    /// In place of what is on the screen, where that can be done.
    pub(crate) fn replace(&mut self, lines: &[Line]) {
        self.print(if self.0.is_some() { CLEAR_SCREEN } else { "\n" }, lines);
    }

    pub(crate) fn append(&mut self, line: &Line) {
        self.print("", std::slice::from_ref(line));
    }

    /// A failure is ignored: a terminal that has gone ends the input too.
    fn print(&mut self, start: &str, lines: &[Line]) {
        let mut text = start.as_bytes().to_vec();
        lines.iter().try_for_each(|line| print(&mut text, line)).ok();
        match &mut self.0 {
            Some(printer) => drop(printer.print(String::from_utf8_lossy(&text).into_owned())),
            None => drop(anstream::stdout().write_all(&text)),
        }
    }
}

fn read_plainly(prompt: &str) -> Result<Option<String>> {
    stdout().write_all(prompt.as_bytes())?;
    stdout().flush()?;
    let mut line = Vec::new();
    let length = stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn print(out: &mut impl Write, line: &Line) -> std::io::Result<()> {
    let is_prose = line.spans().len() == 1;
    for span in line.spans() {
        let style = style(span.tone);
        let text = if is_prose { wrap(&span.text) } else { span.text.clone() };
        write!(out, "{style}{text}{style:#}")?;
    }
    writeln!(out)
}

fn wrap(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() <= TERMINAL_COLUMNS => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

/// No yellow, white or black, so that everything reads on a light background and on a dark one.
fn style(tone: Tone) -> Style {
    const HEAT: [u8; 9] = [30, 29, 28, 64, 100, 136, 130, 166, 160];
    match tone {
        Tone::Strong => Style::new().bold(),
        Tone::Faint => Ansi256Color(243).on_default(),
        Tone::Accent => AnsiColor::Magenta.on_default(),
        Tone::Good => Ansi256Color(28).on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Heat(heat) => Ansi256Color(HEAT[usize::from(heat).min(HEAT.len() - 1)]).on_default(),
        _ => Style::new(),
    }
}
