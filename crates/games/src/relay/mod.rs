//! Relay: teams race along a track. Each question's answers are shared out among a team's phones, so they must talk.

mod about;
mod crew;
mod hands;
mod html;
mod input;
mod refusals;
mod rules;
mod text;
mod view;
mod wording;

pub use rules::Action;
pub(crate) use rules::Relay;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};
use crate::words::pictured_category;

impl Game for Relay {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> =
        Abilities { built_in_words: Some(|_, _, random| pictured_category(random)), ..Abilities::NONE };

    fn about() -> About {
        about::about()
    }
}
