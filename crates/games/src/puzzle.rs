//! What has daily puzzles and a scoreboard: a game, or its variant.

use parlour_messages::Message;
use serde_json::Value;

use crate::game::{DailyOrder, Variant};
use crate::options::{Occasion, Options, Setting};
use crate::primitives::Random;
use crate::registry::GameId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub game: GameId,
    is_variant: bool,
}

impl Puzzle {
    pub fn usual(game: GameId) -> Self {
        Self { game, is_variant: false }
    }

    pub fn variant_of(game: GameId) -> Option<Self> {
        game.about().variant.as_ref().map(|_| Self { game, is_variant: true })
    }

    pub fn of(game: GameId, options: &Options) -> Self {
        let is_on = |variant: &Variant| options.get(variant.option) == Some(&Setting::Flag(true));
        Self { game, is_variant: game.about().variant.as_ref().is_some_and(is_on) }
    }

    /// The one that a game's daily page offers.
    pub fn on_daily_page(game: GameId) -> Self {
        Self::of(game, &game.about().options_for([Occasion::Daily]))
    }

    pub fn variant(self) -> Option<&'static Variant> {
        self.game.about().variant.as_ref().filter(|_| self.is_variant)
    }

    /// The label of the variant's option.
    pub fn variant_name(self) -> Option<&'static Message> {
        Some(&self.game.about().option(self.variant()?.option)?.message)
    }

    /// What its rows are stored under, such as `hangman` or `word-chain/hidden`.
    pub fn id(self) -> String {
        match self.variant() {
            Some(variant) => format!("{}/{}", self.game.about().id, variant.option),
            None => self.game.about().id.to_owned(),
        }
    }

    /// The game of a stored id.
    pub fn game_of(id: &str) -> Option<GameId> {
        GameId::find(id.split('/').next()?)
    }

    /// `day_number` goes up by one each day.
    pub fn make_daily(self, day_number: usize, random: &mut Random) -> Option<Value> {
        self.game
            .make_daily(DailyOrder { day_number, is_variant: self.variant().is_some() }, random)
    }
}
