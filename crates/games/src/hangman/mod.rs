//! Hangman: guess a word letter by letter, alone or around a table.

mod about;
mod board;
mod coach;
mod daily;
mod drawing;
mod encounters;
mod html;
mod input;
mod options;
mod points;
mod refusals;
mod results;
mod rules;
mod text;
mod upgrade;
mod view;
mod wording;
mod words;

pub use rules::Action;
pub(crate) use rules::Hangman;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};

impl Game for Hangman {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        why_unusable: Some(words::why_unusable),
        suits_homework: Some(words::suits_homework),
        asking: Some(encounters::ASKING),
        answers: Some(results::answers),
        daily: Some(daily::DAILY),
        is_eased: Some(|game| game.options.lives.is_none_or(|lives| lives > options::USUAL_LIVES)),
        restyle: Some(|game, options| game.options.restyle(options)),
        how_to_type: Some(about::how_to_type),
        upgrade: Some(upgrade::state),
        ..Abilities::NONE
    };

    fn about() -> About {
        about::about()
    }
}
