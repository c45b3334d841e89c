//! Hangman: guess a word letter by letter, alone or around a table.

mod about;
mod board;
mod coach;
mod drawing;
mod html;
mod rules;
mod text;
mod view;
mod word;

pub use rules::Action;
pub(crate) use rules::Hangman;
pub use view::View;

use crate::game::{Abilities, Description, Game, Presentation};

impl Game for Hangman {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: Hangman::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> =
        Abilities { why_unusable: Some(word::objection), daily: Some(Hangman::daily), ..Abilities::NONE };

    fn description() -> Description {
        about::description()
    }
}
