//! `parlour play`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_engine::{Actor, Config, Engine};
use parlour_games::{GameId, Mode, Options, Plan, Setting, TERMINAL_COLUMNS};
use parlour_words::Language;

use super::word_files::{Replacements, read_as_one};
use crate::console::Console;
use crate::terminal;

#[derive(Args)]
pub(super) struct Play {
    #[arg(value_parser = games())]
    game: GameId,
    /// Play with the words of this file, in any form that `parlour words preview` reads
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The language of that file's words [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Deal the same games again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set one of the game's options, such as size=10 or category=animals. Repeat it for more
    #[arg(long = "option", short, value_name = "NAME=VALUE")]
    options: Vec<String>,
    #[command(flatten)]
    replacements: Replacements,
}

fn games() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GameId::solo().map(|game| game.about().id))
        .try_map(|id| GameId::find(&id).context("unknown game"))
}

impl Play {
    pub(super) async fn run(self) -> Result<()> {
        let mut config = Config::new(":memory:");
        config.seed = self.seed;
        config.lexicon = self.replacements.lexicon()?;
        let engine = Engine::open(config).await?;
        let (player, _) = engine.players.create_player(&Actor::default(), None).await?;
        let actor = Actor::new(player.id);

        let mut options = self.given_options()?;
        if let Some(file) = &self.words {
            let list = engine.library.create_list(&actor, read_as_one(file, self.language)?).await?;
            options.insert("list".to_owned(), Setting::Text(list.id.0.into()));
        }
        // A bad option is reported now, and not after the rules have been printed.
        Plan::new(self.game, Mode::Solo, &options)?;
        let console = Console {
            engine: &engine,
            player: player.id,
            actor,
            locale: terminal::locale(),
            columns: TERMINAL_COLUMNS,
            options,
        };
        terminal::play(console, self.game).await
    }

    fn given_options(&self) -> Result<Options> {
        let mut options = Options::new();
        for option in &self.options {
            let Some((name, value)) = option.split_once('=') else {
                bail!("the option “{option}” is not NAME=VALUE")
            };
            let setting = self.game.about().option(name).map_or(Setting::Off, |spec| spec.read(value));
            options.insert(name.to_owned(), setting);
        }
        Ok(options)
    }
}
