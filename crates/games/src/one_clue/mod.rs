//! One Clue: all but the guesser give a clue of one word, and clues that are the same are struck out.

mod about;
mod export;
mod html;
mod input;
mod moves;
mod refusals;
mod rules;
mod steps;
mod table;
mod text;
mod view;
mod wording;

pub use rules::Action;
pub(crate) use rules::OneClue;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};

impl Game for OneClue {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        built_in_words: Some(|_, _, _| parlour_words::talking_points()),
        export: Some(export::clues),
        ..Abilities::NONE
    };

    fn about() -> About {
        about::about()
    }
}
