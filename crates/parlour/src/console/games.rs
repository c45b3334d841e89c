//! The solo games that the console keeps for a player: one room for each game.

use parlour_engine::{NewRoom, Result};
use parlour_games::{Command, GameId, Mode, Occasion, Options, Phase, Preset, Snapshot};

use super::Console;
use super::stage::Stage;

fn slot(game: GameId) -> String {
    format!("console:{}", game.about().id)
}

impl Console<'_> {
    /// The player's game, dealt now if they have none.
    pub(super) async fn current_game(&self, game: GameId) -> Result<Snapshot> {
        self.open_game(game, Options::new()).await
    }

    /// The game in progress, or else the way to a new one.
    pub(super) async fn resume_or_begin(&self, game: GameId) -> Result<Stage> {
        if let Some(code) = self.engine.rooms.room_in_slot(self.player, &slot(game)).await?
            && self.engine.rooms.snapshot(&self.actor, &code).await?.phase == Phase::Playing
        {
            return Ok(Stage::Game(game));
        }
        self.begin(game).await
    }

    /// Asks for a difficulty, unless the game has none or it would override an option that was given.
    pub(super) async fn begin(&self, game: GameId) -> Result<Stage> {
        let overrides_an_option = |level: &Preset| level.options().keys().any(|name| self.options.contains_key(name));
        if game.about().presets(Occasion::Level).all(overrides_an_option) {
            self.deal(game, Options::new()).await?;
            return Ok(Stage::Game(game));
        }
        Ok(Stage::Level(game))
    }

    pub(super) async fn deal(&self, game: GameId, options: Options) -> Result<Snapshot> {
        let Some(code) = self.engine.rooms.room_in_slot(self.player, &slot(game)).await? else {
            return self.open_game(game, options).await;
        };
        let restart = Command::Restart { options: Some(options), round: None };
        self.engine.rooms.submit(&self.actor, &code, restart).await
    }

    async fn open_game(&self, game: GameId, more_options: Options) -> Result<Snapshot> {
        let mut new = NewRoom::new(game, Mode::Solo);
        new.options = self.options.clone();
        new.options.extend(more_options);
        self.engine.rooms.resume(&self.actor, &slot(game), new).await
    }
}
