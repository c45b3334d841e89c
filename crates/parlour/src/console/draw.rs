//! The console's screens.

use parlour_engine::Result;
use parlour_games::{GameId, Line, Occasion, Options, Phase, Preset, Reader, Removal, Snapshot, Tone, banner};
use parlour_messages::{message, say};
use parlour_words::Language;

use super::stage::Stage;
use super::{Console, Screen};

impl Console<'_> {
    /// A game's title and rules, and then its first question.
    pub(crate) async fn introduce(&self, game: GameId) -> Result<Screen> {
        let about = game.about();
        let name = self.say(&about.name);
        let mut lines = banner(&Language::of(self.locale).uppercase(&name), Tone::Accent);
        lines.push(Line::new(Tone::Strong, say!(self, "game-how-to-play", game = name)));
        lines.extend(self.rules(game, &self.options));

        let stage = self.resume_or_begin(game).await?;
        Ok(self.show(stage).await?.prepend(lines))
    }

    pub(super) fn rules(&self, game: GameId, options: &Options) -> Vec<Line> {
        let rules = game.how_to_play(options).into_iter().chain([game.how_to_type(options)]);
        rules.map(|rule| Line::plain(self.say(&rule))).chain([Line::default()]).collect()
    }

    pub(crate) async fn show(&self, stage: Stage) -> Result<Screen> {
        self.draw(stage, false).await
    }

    /// `is_repeat` leaves out the feedback on the last move, which the player has seen already.
    pub(super) async fn draw(&self, stage: Stage, is_repeat: bool) -> Result<Screen> {
        match stage {
            Stage::Menu => Ok(self.menu()),
            Stage::Level(game) => Ok(self.levels(game)),
            Stage::Game(game) => self.game_screen(self.current_game(game).await?, is_repeat).await,
            Stage::Room(code) => {
                let room = self.engine.rooms.snapshot(&self.actor, &code).await?;
                self.room_screen(room, is_repeat).await
            }
        }
    }

    pub(super) fn menu(&self) -> Screen {
        let mut lines = banner(&say!(self, "site-name").to_uppercase(), Tone::Accent);
        for (number, game) in (1..).zip(GameId::solo()) {
            let name = self.say(&game.about().name);
            lines.push(Line::new(Tone::Accent, format!("{number}  ")).and(Tone::Plain, name));
        }
        lines.push(Line::plain(say!(self, "console-menu-help")));
        Screen { lines, prompt: say!(self, "console-menu-prompt"), stage: Stage::Menu, snapshot: None }
    }

    fn levels(&self, game: GameId) -> Screen {
        let mut lines = Vec::new();
        let mut keys = Vec::new();
        for level in game.about().presets(Occasion::Level) {
            let key = self.level_key(level);
            let help = level.message.attribute("help");
            let description = say!(self, "console-level", name = level.message.clone(), help);
            lines.push(Line::new(Tone::Accent, &key).and(Tone::Plain, format!("  {description}")));
            keys.push(key);
        }
        let prompt = say!(self, "console-level-prompt", keys = keys.join("/"));
        Screen { lines, prompt, stage: Stage::Level(game), snapshot: None }
    }

    /// What a player types to choose a difficulty.
    pub(super) fn level_key(&self, level: &Preset) -> String {
        self.say(&level.message.attribute("key"))
    }

    pub(super) async fn game_screen(&self, game: Snapshot, is_repeat: bool) -> Result<Screen> {
        let prompt = match game.phase {
            Phase::Playing => self.say(&game.game.about().prompt),
            _ => say!(self, "console-play-again"),
        };
        let lines = self.board(&game, is_repeat).await?;
        Ok(Screen { lines, prompt, stage: Stage::Game(game.game), snapshot: Some(game) })
    }

    pub(crate) async fn room_screen(&self, room: Snapshot, is_repeat: bool) -> Result<Screen> {
        let about = room.game.about();
        // Between the rounds of a match, the room's game is not the one that is spoken of.
        let interlude = room.current_match.as_ref().and_then(|current| self.interlude(current));
        let title = match interlude {
            _ if !room.kind.is_live() => room.words.clone().unwrap_or_default(),
            Some(_) => say!(self, "room-title", code = &*room.code),
            None => say!(self, "console-room-title", code = &*room.code, game = about.name.clone()),
        };
        let mut lines = vec![Line::new(Tone::Accent, title)];
        if room.you.is_inside() {
            match interlude {
                Some(interlude) => lines.extend(interlude),
                None => lines.extend(self.round(&room, is_repeat).await?),
            }
            lines.extend(self.room_status(&room));
        } else if let Some(reason) = room.you.removed.and_then(Removal::message) {
            lines.push(Line::new(Tone::Bad, self.say(&reason)));
        }

        let prompt = match room.phase {
            _ if !room.you.is_inside() && room.settings.generated_names => say!(self, "console-given-name-prompt"),
            _ if !room.you.is_inside() => say!(self, "console-name-prompt"),
            Phase::Playing if !has_finished(&room) => self.say(&about.prompt),
            _ => ">".to_owned(),
        };
        Ok(Screen { lines, prompt, stage: Stage::Room(room.code.clone()), snapshot: Some(room) })
    }

    async fn board(&self, room: &Snapshot, is_repeat: bool) -> Result<Vec<Line>> {
        let Some(view) = room.visible_view() else { return Ok(Vec::new()) };
        let tallies = self.engine.records.tallies(self.player, room.game).await?;
        let mut scene = room.scene("");
        scene.tallies = tallies.as_ref();
        scene.is_repeat = is_repeat;
        scene.reader = Reader::of(self.locale);
        if let Some(own) = self.engine.players.pupil(self.player).await?.and_then(|pupil| pupil.own_language()) {
            scene.reader.own_language = Some(own);
        }
        scene.columns = self.columns;
        Ok(view.text(&scene))
    }

    /// A live room's board and its scores.
    async fn round(&self, room: &Snapshot, is_repeat: bool) -> Result<Vec<Line>> {
        let mut lines = Vec::new();
        lines.extend(
            room.current_match
                .as_ref()
                .map(|current| self.round_line(current.round, current.of, current.double)),
        );
        lines.extend(self.board(room, is_repeat).await?);

        if room.holds_marks() || !room.kind.is_live() {
            return Ok(lines);
        }
        if let Some(results) = &room.results {
            lines.extend(self.results(results));
            return Ok(lines);
        }
        let scores: Vec<String> = room.scored_seats().map(|seat| format!("{} {}", seat.name, seat.score)).collect();
        lines.push(Line::new(Tone::Faint, scores.join(", ")));
        lines.extend(self.team_scores(room));
        Ok(lines)
    }

    /// The news, the clock and what to do next.
    fn room_status(&self, room: &Snapshot) -> Vec<Line> {
        let mut lines = Vec::new();
        if let Some(news) = &room.news {
            lines.push(Line::new(Tone::Accent, self.say(&news.message(room.you.seat))));
        }
        lines.extend(room.you.missed.iter().map(|message| Line::new(Tone::Accent, self.say(message))));
        if let Some(deadline) = room.deadline {
            let seconds = (deadline - room.now).max(0) / 1000;
            lines.push(Line::new(Tone::Accent, say!(self, "console-seconds-left", seconds)));
        }
        let is_in_match = room.current_match.as_ref().is_some_and(|current| !current.over);
        let advice = match room.phase {
            _ if room.paused => message!("room-is-paused"),
            Phase::Playing if has_finished(room) => {
                message!("room-waiting-for-others", done = room.done_count, of = room.seat_count)
            }
            Phase::Playing => room.game.how_to_type(&room.options),
            _ if room.holds_marks() && !room.kind.is_live() => return lines,
            _ if is_in_match && room.you.host => message!("console-match-host-help"),
            _ if is_in_match => message!("console-match-guest-help"),
            _ if room.you.host => message!("console-host-help"),
            _ => message!("console-guest-help"),
        };
        lines.push(Line::plain(self.say(&advice)));
        lines
    }
}

fn has_finished(room: &Snapshot) -> bool {
    room.you.seat_on_screen().and_then(|seat| room.seat(seat)).is_some_and(|seat| seat.done)
}
