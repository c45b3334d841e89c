//! The console: a line goes in and a screen comes out. A terminal and the `/console` page both drive it.

use std::fmt;
use std::str::FromStr;

use parlour_engine::{Engine, Error, NewRoom, Result};
use parlour_games::{Command, GameId, Line, Mode, Options, Phase, PlayerId, Preset, Refusal, Snapshot, Tone, banner};

pub(crate) struct Console<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) player: PlayerId,
    /// For every game that it starts.
    pub(crate) options: Options,
}

/// What the next line will mean. All else is in the engine.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Menu,
    Level(GameId),
    Game(GameId),
    Room(String),
}

pub(crate) struct Screen {
    pub(crate) lines: Vec<Line>,
    pub(crate) prompt: String,
    pub(crate) stage: Stage,
    /// The game or room that it shows.
    pub(crate) snapshot: Option<Snapshot>,
}

impl Screen {
    fn after(mut self, mut lines: Vec<Line>) -> Self {
        lines.append(&mut self.lines);
        Self { lines, ..self }
    }
}

fn slot(game: GameId) -> String {
    format!("console:{}", game.about().id)
}

impl Console<'_> {
    /// A game's title and rules, and then its first question.
    pub(crate) async fn introduce(&self, game: GameId) -> Result<Screen> {
        let about = game.about();
        let mut lines = banner(&about.name.to_uppercase(), Tone::Accent);
        lines.push(Line::new(Tone::Strong, format!("How to play {}", about.name)));
        lines.extend(about.how_to_play.iter().chain([&about.how_to_type]).map(Line::plain));
        lines.push(Line::default());
        let is_playing = match self.engine.room_in_slot(self.player, &slot(game)).await? {
            Some(_) => self.game(game).await?.phase == Phase::Playing,
            None => false,
        };
        let stage = if is_playing { Stage::Game(game) } else { self.next_game(game).await? };
        Ok(self.show(stage).await?.after(lines))
    }

    pub(crate) async fn show(&self, stage: Stage) -> Result<Screen> {
        self.draw(stage, false).await
    }

    async fn draw(&self, stage: Stage, is_repeat: bool) -> Result<Screen> {
        let (lines, prompt, snapshot) = match &stage {
            Stage::Menu => {
                let games = (1..).zip(GameId::ALL).map(|(number, game)| {
                    Line::new(Tone::Accent, format!("{number}  ")).and(Tone::Plain, game.about().name)
                });
                let help = Line::plain("Type a game's number, or the code of a room. /menu comes back here.");
                (
                    banner("PARLOUR", Tone::Accent).into_iter().chain(games).chain([help]).collect(),
                    "Game or code:".to_owned(),
                    None,
                )
            }
            Stage::Level(game) => {
                let levels = game.about().levels;
                let lines = levels.iter().map(|level| {
                    Line::new(Tone::Accent, &level.name[..1])
                        .and(Tone::Plain, format!("  {}: {}", level.name, level.help))
                });
                let initials: Vec<&str> = levels.iter().map(|level| &level.name[..1]).collect();
                (lines.collect(), format!("Choose a difficulty ({}):", initials.join("/")), None)
            }
            Stage::Game(game) => {
                let snapshot = self.game(*game).await?;
                let prompt =
                    if snapshot.phase == Phase::Playing { prompt(*game) } else { "Play again? (Y/N)".to_owned() };
                (self.board(&snapshot, is_repeat).await?, prompt, Some(snapshot))
            }
            Stage::Room(code) => {
                let snapshot = self.engine.snapshot(Some(self.player), code).await?;
                let (lines, prompt) = self.room(&snapshot, is_repeat).await?;
                (lines, prompt, Some(snapshot))
            }
        };
        Ok(Screen { lines, prompt, stage, snapshot })
    }

    /// Takes one line. `number` is the move that it would be, so that sending it twice is harmless.
    pub(crate) async fn read(&self, stage: Stage, line: &str, number: Option<u32>) -> Result<Screen> {
        let line = line.trim();
        let refused = |message: &str| Err(Refusal::invalid("unknown_choice", message).into());
        let outcome = match &stage {
            _ if line.eq_ignore_ascii_case("/menu") => return self.show(Stage::Menu).await,
            Stage::Menu => {
                let is_named = |(number, game): &(usize, &GameId)| {
                    [&number.to_string(), game.about().id, game.about().name]
                        .iter()
                        .any(|name| name.eq_ignore_ascii_case(line))
                };
                match ((1..).zip(GameId::ALL).find(is_named), room_code(line)) {
                    (Some((_, &game)), _) => return self.introduce(game).await,
                    (_, Some(code)) => match self.show(Stage::Room(code)).await {
                        Ok(screen) => return Ok(screen),
                        Err(error) => Err(error),
                    },
                    _ => refused("That is neither a game nor a room's code."),
                }
            }
            Stage::Level(game) => match game
                .about()
                .levels
                .iter()
                .find(|level| [&level.name[..1], level.name].iter().any(|name| name.eq_ignore_ascii_case(line)))
            {
                Some(level) => return self.show(self.deal(*game, level.options()).await?).await,
                None => refused("That is not a difficulty."),
            },
            Stage::Game(game) => match self.game(*game).await? {
                snapshot
                    if snapshot.phase == Phase::Playing
                        || number.is_some_and(|number| number <= snapshot.you.moves) =>
                {
                    self.play(&snapshot, line, number).await
                }
                _ if ["y", "yes"].contains(&line.to_lowercase().as_str()) => {
                    return self.show(self.next_game(*game).await?).await;
                }
                _ => return self.show(Stage::Menu).await,
            },
            Stage::Room(code) => {
                let snapshot = self.engine.snapshot(Some(self.player), code).await?;
                let command = match line.to_lowercase().as_str() {
                    "/leave" => {
                        self.engine.submit(self.player, code, Command::Leave).await?;
                        return self.show(Stage::Menu).await;
                    }
                    _ if snapshot.you.seat.is_none() && !snapshot.you.host => {
                        Some(Command::Join { name: Some(line.to_owned()) })
                    }
                    "/start" => Some(Command::Start),
                    "/skip" => Some(Command::Skip),
                    "/end" => Some(Command::End),
                    _ => None,
                };
                match command {
                    Some(command) => self.engine.submit(self.player, code, command).await.map(drop),
                    None if line.is_empty() => Ok(()),
                    None => self.play(&snapshot, line, number).await,
                }
            }
        };
        match outcome {
            Ok(()) => self.show(stage).await,
            Err(Error::Refused(refusal)) => {
                Ok(self.draw(stage, true).await?.after(vec![Line::new(Tone::Bad, refusal.message)]))
            }
            Err(error) => Err(error),
        }
    }

    fn new_room(&self, game: GameId, more: Options) -> NewRoom {
        let mut new = NewRoom::new(game, Mode::Solo);
        new.options = self.options.clone().into_iter().chain(more).collect();
        new
    }

    async fn game(&self, game: GameId) -> Result<Snapshot> {
        self.engine.resume(self.player, &slot(game), self.new_room(game, Options::new())).await
    }

    async fn next_game(&self, game: GameId) -> Result<Stage> {
        // A difficulty would override an option that was given.
        let is_decided = |level: &Preset| level.options().keys().any(|name| self.options.contains_key(name));
        if game.about().levels.iter().all(is_decided) {
            self.deal(game, Options::new()).await
        } else {
            Ok(Stage::Level(game))
        }
    }

    async fn deal(&self, game: GameId, options: Options) -> Result<Stage> {
        match self.engine.room_in_slot(self.player, &slot(game)).await? {
            Some(code) => {
                self.engine.submit(self.player, &code, Command::Restart { options: Some(options), round: None }).await?
            }
            None => self.engine.resume(self.player, &slot(game), self.new_room(game, options)).await?,
        };
        Ok(Stage::Game(game))
    }

    async fn play(&self, snapshot: &Snapshot, line: &str, number: Option<u32>) -> Result<()> {
        let (verb, text) = match line.strip_prefix('/') {
            Some(command) => command.split_once(' ').unwrap_or((command, "")),
            None => (snapshot.game.about().verb, line),
        };
        let action = snapshot.game.parse(&verb.to_lowercase(), text)?;
        self.engine.submit(self.player, &snapshot.code, Command::Play { action, number }).await.map(drop)
    }

    async fn board(&self, snapshot: &Snapshot, is_repeat: bool) -> Result<Vec<Line>> {
        let tallies = self.engine.tallies(self.player, snapshot.game).await?;
        let mut scene = snapshot.scene("");
        (scene.tallies, scene.is_repeat) = (tallies.as_ref(), is_repeat);
        Ok(snapshot.visible_view().iter().flat_map(|view| view.text(&scene)).collect())
    }

    async fn room(&self, snapshot: &Snapshot, is_repeat: bool) -> Result<(Vec<Line>, String)> {
        let about = snapshot.game.about();
        let mut lines = vec![Line::new(Tone::Accent, format!("Room {}: {}", snapshot.code, about.name))];
        if snapshot.you.seat.is_none() && !snapshot.you.host {
            lines.extend(
                snapshot.you.removed.and_then(|removal| removal.explanation()).map(|why| Line::new(Tone::Bad, why)),
            );
            let prompt =
                if snapshot.settings.generated_names { "Press Enter to be given a name:" } else { "Your name:" };
            return Ok((lines, prompt.to_owned()));
        }
        lines.extend(self.board(snapshot, is_repeat).await?);
        let seats: Vec<String> = snapshot.seats.iter().map(|seat| format!("{} {}", seat.name, seat.score)).collect();
        lines.push(Line::new(Tone::Faint, seats.join(", ")));
        lines.extend(snapshot.deadline.map(|deadline| {
            Line::new(Tone::Accent, format!("{} seconds left.", (deadline - snapshot.now).max(0) / 1000))
        }));
        lines.push(Line::plain(match snapshot.phase {
            Phase::Playing if snapshot.paused => "The host has paused the game.",
            Phase::Playing => about.how_to_type,
            _ if snapshot.you.host => "Type /start to begin a round, or /leave.",
            _ => "Waiting for the host to start a round. /leave leaves the room.",
        }));
        Ok((lines, if snapshot.phase == Phase::Playing { prompt(snapshot.game) } else { ">".to_owned() }))
    }
}

fn prompt(game: GameId) -> String {
    let (initial, rest) = game.about().verb.split_at(1);
    format!("{}{rest}:", initial.to_uppercase())
}

/// The code that was typed, without the spaces that make it easier to read.
pub(crate) fn room_code(typed: &str) -> Option<String> {
    Some(typed.replace([' ', '-'], ""))
        .filter(|code| (4..=12).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_digit()))
}

/// As it stands in the page's address.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu => f.write_str("menu"),
            Self::Level(game) => write!(f, "new-{}", game.about().id),
            Self::Game(game) => f.write_str(game.about().id),
            Self::Room(code) => f.write_str(code),
        }
    }
}

impl FromStr for Stage {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let level =
            || GameId::find(text.strip_prefix("new-")?).filter(|game| !game.about().levels.is_empty()).map(Self::Level);
        GameId::find(text).map(Self::Game).or_else(level).or_else(|| room_code(text).map(Self::Room)).ok_or(())
    }
}
