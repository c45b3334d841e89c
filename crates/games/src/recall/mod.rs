//! Recall: see a meaning or a picture, or hear a word, and give it.

mod about;
mod ahead;
mod choices;
mod drill;
mod encounters;
mod hint;
mod html;
mod input;
mod options;
mod pairs;
mod paper;
mod printing;
mod question;
mod queue;
mod refusals;
mod rules;
mod sheet;
mod speech;
mod text;
mod upgrade;
mod view;
mod wording;
mod words;

pub use rules::Action;
pub(crate) use rules::Recall;
pub use view::View;

use crate::game::{Abilities, About, Answer, Game, Presentation};
use crate::words::category_for;

impl Game for Recall {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        built_in_words: Some(|_, is_for_children, random| category_for(is_for_children, random)),
        suits_homework: Some(words::suits_homework),
        options_for_list: Some(words::options_for_list),
        has_choices: Some(words::has_choices),
        answers: Some(|game| {
            let revealed = game.words.iter().filter(|_| game.test != Some(paper::Test::Held));
            revealed.map(|term| Answer::new(term, game.language)).collect()
        }),
        how_to_play: Some(about::how_to_play),
        how_to_type: Some(about::how_to_type),
        asking: Some(encounters::ASKING),
        printed_test: Some(printing::questions),
        upgrade: Some(upgrade::state),
        ..Abilities::NONE
    };

    fn about() -> About {
        about::about()
    }
}
