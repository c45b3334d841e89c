//! Monty Hall: pick a door, see the host open others, then stick or switch.

mod about;
mod chart;
mod counts;
mod doors;
mod explanation;
mod export;
mod html;
mod input;
mod lesson;
mod refusals;
mod rules;
mod show;
mod show_view;
mod simulation;
mod studio;
mod text;
mod view;
mod wording;

pub use counts::{Counts, Record};
pub use doors::{DOORS, Host};
pub use explanation::explanation;
pub use rules::Action;
pub(crate) use rules::MontyHall;
pub use simulation::Simulation;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};

impl Game for MontyHall {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: input::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        tally_prefix: Some(counts::TALLY_PREFIX),
        export: Some(export::games),
        how_to_play: Some(about::how_to_play),
        ..Abilities::NONE
    };

    fn about() -> About {
        about::about()
    }
}
