//! Anagrams: make words from a rack of letters, and find the one that uses them all.

mod about;
mod daily;
mod encounters;
mod html;
mod input;
mod rack;
mod refusals;
mod rules;
mod sheet;
mod text;
mod upgrade;
mod view;
mod wording;
mod worksheet;

pub use rules::Action;
pub(crate) use rules::Anagrams;
pub use view::View;

use crate::game::{Abilities, About, Answer, Game, Presentation};

impl Game for Anagrams {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        built_in_words: Some(|lexicon, _, _| lexicon.targets()),
        why_unusable: Some(rack::why_unusable),
        asking: Some(encounters::ASKING),
        answers: Some(|game| game.racks().iter().map(|rack| Answer::new(&rack.target, rack.language)).collect()),
        daily: Some(daily::DAILY),
        how_to_play: Some(about::how_to_play),
        worksheet: Some(worksheet::make),
        upgrade: Some(upgrade::state),
        ..Abilities::NONE
    };

    fn about() -> About {
        about::about()
    }
}
