//! Word Chain: a word search whose paths bend.

mod about;
mod board;
mod daily;
mod drawing;
mod encounters;
mod grid;
mod html;
mod input;
mod left_out;
mod progress;
mod refusals;
mod riddle;
mod rules;
mod text;
mod tiling;
mod upgrade;
mod view;
mod wording;
mod worksheet;

pub use rules::Action;
pub(crate) use rules::WordChain;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};
use crate::words::category_for;

impl Game for WordChain {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        built_in_words: Some(|_, is_for_children, random| category_for(is_for_children, random)),
        why_unusable: Some(board::why_unusable),
        suits_homework: Some(board::suits_homework),
        asking: Some(encounters::ASKING),
        daily: Some(daily::DAILY),
        how_to_play: Some(about::how_to_play),
        ranking: Some(WordChain::ranking),
        worksheet: Some(worksheet::make),
        upgrade: Some(upgrade::state),
        ..Abilities::NONE
    };

    fn about() -> About {
        about::about()
    }
}
