//! Word Chain: a word search whose paths bend.

mod about;
mod board;
mod grid;
mod html;
mod rules;
mod text;
mod view;

pub use rules::Action;
pub(crate) use rules::WordChain;
pub use view::View;

use crate::game::{Abilities, Description, Game, Presentation};

impl Game for WordChain {
    type View = View;

    const PRESENTATION: Presentation<Self> =
        Presentation { parse: WordChain::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        built_in_words: Some(|_, random| rules::random_category(random)),
        why_unusable: Some(board::objection),
        daily: Some(WordChain::daily),
        ranking: Some(WordChain::ranking),
        worksheet: Some(html::worksheet),
        ..Abilities::NONE
    };

    fn description() -> Description {
        about::description()
    }
}
