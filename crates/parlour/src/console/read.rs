//! What a typed line does.

use parlour_engine::{Error, Result};
use parlour_games::{
    Blame, Command, GameId, Line, Occasion, Phase, ReadyMatch, Refusal, Request, RoomCode, Serial, Snapshot, Tone,
    is_test,
};
use parlour_messages::{refusals, say};
use parlour_words::plain_keys;

use super::stage::{Stage, room_code};
use super::{Console, Screen};

refusals! {
    enum ConsoleRefusal into Refusal {
        UnknownGame => (Blame::Input, "unknown_choice", "console-not-on-the-menu"),
        NeitherYesNorNo => (Blame::Input, "unknown_choice", "console-not-yes-or-no"),
        NotAMatch => (Blame::Input, "unknown_choice", "console-not-a-match"),
        NotALevel => (Blame::Input, "unknown_choice", "console-not-a-level"),
    }
}

/// The screen on which a line was typed. A page says it, since its lines can arrive late or twice.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seen {
    pub(crate) round: Option<u32>,
    pub(crate) word: Option<usize>,
    pub(crate) next_move: Option<u32>,
    pub(crate) serial: Option<Serial>,
}

impl Seen {
    fn request(self, command: Command) -> Request {
        Request { round: self.round, word: self.word, serial: self.serial, ..Request::new(command) }
    }
}

fn is_one_of<'a>(line: &str, answers: impl IntoIterator<Item = &'a str>) -> bool {
    let line = plain_keys(line);
    answers.into_iter().any(|answer| plain_keys(answer) == line)
}

/// Whether it is `/quit` in a game that has no such move of its own.
fn is_bare_quit(game: GameId, line: &str) -> bool {
    is_one_of(line, ["/quit"]) && game.parse("quit", "").is_err()
}

fn ready_match(id: &str) -> std::result::Result<Command, Refusal> {
    let ready = Some(ReadyMatch::find(id.trim()).ok_or(ConsoleRefusal::NotAMatch)?);
    Ok(Command::Match { rounds: Vec::new(), ready, break_seconds: None, clocks: None, introduce: Some(true) })
}

impl Console<'_> {
    /// Takes one line.
    pub(crate) async fn read(&self, stage: Stage, line: &str, seen: Seen) -> Result<Screen> {
        let line = line.trim();
        let outcome = match &stage {
            _ if is_one_of(line, ["/menu"]) => Ok(self.menu()),
            Stage::Menu if is_one_of(line, ["/help", "/quit"]) => Ok(self.menu()),
            Stage::Level(_) if is_one_of(line, ["/quit"]) => Ok(self.menu()),
            Stage::Level(game) | Stage::Game(game) if is_one_of(line, ["/help"]) => {
                Ok(self.draw(stage.clone(), true).await?.prepend(self.rules(*game, &self.options)))
            }
            Stage::Menu => self.read_in_menu(line).await,
            Stage::Level(game) => self.read_level(*game, line).await,
            Stage::Game(game) => self.read_in_game(*game, line, seen).await,
            Stage::Room(code) => self.read_in_room(code, line, seen).await,
        };
        let Err(Error::Refused(refusal)) = outcome else { return outcome };
        self.show_refusal(stage, &refusal).await
    }

    /// The same screen again, under the reason why nothing happened.
    async fn show_refusal(&self, stage: Stage, refusal: &Refusal) -> Result<Screen> {
        let reason = Line::new(Tone::Bad, self.say(&refusal.message));
        Ok(self.draw(stage, true).await?.prepend(vec![reason]))
    }

    async fn read_in_menu(&self, line: &str) -> Result<Screen> {
        for (number, game) in (1..).zip(GameId::solo()) {
            let about = game.about();
            if is_one_of(line, [&number.to_string(), about.id, &self.say(&about.name)]) {
                return self.introduce(game).await;
            }
        }
        let code = room_code(line).ok_or_else(|| Refusal::from(ConsoleRefusal::UnknownGame))?;
        self.show(Stage::Room(code)).await
    }

    async fn read_level(&self, game: GameId, line: &str) -> Result<Screen> {
        // Another tab, or an earlier try at sending this line, may have begun the game.
        if self.resume_or_begin(game).await? == Stage::Game(game) {
            return self.show(Stage::Game(game)).await;
        }
        for level in game.about().presets(Occasion::Level) {
            if is_one_of(line, [self.level_key(level).as_str(), &self.say(&level.message)]) {
                return self.game_screen(self.deal(game, level.options()).await?, false).await;
            }
        }
        Err(Refusal::from(ConsoleRefusal::NotALevel).into())
    }

    async fn read_in_game(&self, game: GameId, line: &str, seen: Seen) -> Result<Screen> {
        let snapshot = self.current_game(game).await?;
        // The move that ended the game can arrive twice, and is no answer to "Play again?".
        let is_repeated_move = seen.next_move.is_some_and(|number| number <= snapshot.you.moves);
        if snapshot.phase == Phase::Playing && is_bare_quit(game, line) {
            let ended = self.engine.rooms.request(&self.actor, &snapshot.code, seen.request(Command::End)).await?;
            return self.game_screen(ended, true).await;
        }
        if snapshot.phase == Phase::Playing || is_repeated_move {
            return self.game_screen(self.play(&snapshot, line, seen).await?, false).await;
        }
        if is_one_of(line, say!(self, "console-yes-answers").split(", ")) {
            return self.show(self.begin(game).await?).await;
        }
        if is_one_of(line, say!(self, "console-no-answers").split(", ").chain(["/quit"])) {
            return Ok(self.menu());
        }
        Err(Refusal::from(ConsoleRefusal::NeitherYesNorNo).into())
    }

    async fn read_in_room(&self, code: &RoomCode, line: &str, seen: Seen) -> Result<Screen> {
        let room = self.engine.rooms.snapshot(&self.actor, code).await?;
        let submit = |command| self.engine.rooms.request(&self.actor, code, seen.request(command));
        let submit_in_any_round = |command| {
            let request = Request { locale: self.locale, ..Request::new(command) };
            self.engine.rooms.request(&self.actor, code, request)
        };
        let has_cards = room.phase == Phase::Playing && room.you.seat.is_some() && room.game.parse("next", "").is_ok();
        let room = match plain_keys(line).as_str() {
            typed
                if typed == "/leave"
                    || is_bare_quit(room.game, typed)
                    || (typed == "/quit" && room.phase != Phase::Playing) =>
            {
                if room.kind.is_live() {
                    submit_in_any_round(Command::Leave).await?;
                }
                return Ok(self.menu());
            }
            _ if !room.you.is_inside() => submit_in_any_round(Command::Join { name: Some(line.to_owned()) }).await?,
            "/skip" if has_cards && is_test(&room.options) => self.play(&room, line, seen).await?,
            "" | "/next" if has_cards => self.play(&room, line, seen).await?,
            "/start" => submit(Command::Start).await?,
            "/skip" => submit(Command::Skip).await?,
            "/end" => submit(Command::End).await?,
            "/next" => submit(Command::Hurry).await?,
            "/pause" => submit(Command::Pause).await?,
            "/resume" => submit(Command::Resume).await?,
            "/stop" => submit(Command::EndMatch).await?,
            typed if typed.starts_with("/match") => submit(ready_match(&typed["/match".len()..])?).await?,
            "/help" => {
                let rules = self.rules(room.game, &room.options);
                return Ok(self.room_screen(room, true).await?.prepend(rules));
            }
            "" => room,
            _ => self.play(&room, line, seen).await?,
        };
        self.room_screen(room, false).await
    }

    async fn play(&self, room: &Snapshot, line: &str, seen: Seen) -> Result<Snapshot> {
        let (verb, text) = match line.strip_prefix('/') {
            Some(command) => command.split_once(' ').unwrap_or((command, "")),
            None => (room.game.about().verb, line),
        };
        let typed = Command::PlayTyped { verb: plain_keys(verb), text: text.to_owned(), number: seen.next_move };
        let request = Request { seat: room.you.playing_as, ..seen.request(typed) };
        self.engine.rooms.request(&self.actor, &room.code, request).await
    }
}
