//! Monty Hall: pick a door, see the host open others, then stick or switch.

mod about;
mod chart;
mod counts;
mod doors;
mod html;
mod lesson;
mod rules;
mod simulation;
mod text;
mod view;

pub use counts::{Counts, Record};
pub use doors::{DOORS, Host};
pub use lesson::explanation;
pub use rules::Action;
pub(crate) use rules::MontyHall;
pub use simulation::Simulation;
pub use view::View;

use crate::game::{Abilities, Description, Game, Presentation};

impl Game for MontyHall {
    type View = View;

    const PRESENTATION: Presentation<Self> =
        Presentation { parse: MontyHall::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> =
        Abilities { tally_prefix: Some(counts::TALLY_PREFIX), export: Some(MontyHall::export), ..Abilities::NONE };

    fn description() -> Description {
        about::description()
    }
}
