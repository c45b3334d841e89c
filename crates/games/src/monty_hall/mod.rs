//! Monty Hall: pick a door, see the host open others, then stick or switch.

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
pub use doors::Host;
pub use lesson::explanation;
pub use rules::Action;
pub(crate) use rules::MontyHall;
pub use simulation::Simulation;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};
use crate::options::{Kind, Preset, Setting, Spec};

/// The numbers of doors that a game can have.
pub const DOORS: std::ops::RangeInclusive<u8> = 3..=100;

const KNOWING: Setting = Setting::word("knowing");

impl Game for MontyHall {
    type View = View;

    const PRESENTATION: Presentation<Self> =
        Presentation { parse: MontyHall::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities { export: Some(MontyHall::export), ..Abilities::NONE };
    const ABOUT: About = ABOUT;
}

const ABOUT: About = About {
    id: "monty-hall",
    name: "Monty Hall",
    tagline: "Three doors, one prize, and a famous question: stick or switch?",
    how_to_play: &[
        "One door hides a prize, and the others hide goats. Pick a door.",
        "The host, who knows where the prize is, opens all the other doors but one, and shows only goats.",
        "Stick with your door, or switch to the one that he left shut.",
    ],
    how_to_type: "Type the number of a door.",
    verb: "pick",
    options: &[
        Spec::number(
            "doors",
            "Doors",
            "The host opens all but one of those that you did not pick.",
            Kind::Number { min: *DOORS.start() as i64, max: *DOORS.end() as i64, off: None },
            3,
        )
        .in_toolbar(),
        Spec::choice(
            "host",
            "The host",
            "A host who opens blindly may show the prize. Those games are counted apart.",
            &[("knowing", "Knows the prize"), ("blind", "Opens blindly")],
        )
        .in_toolbar(),
        Spec::flag("vote_first", "Start with a vote", "Everyone predicts before they play.", [false, false, true]),
        Spec::game_seconds(),
    ],
    presets: &[
        Preset {
            name: "Classic",
            help: "Three doors and a host who knows.",
            settings: &[("doors", Setting::Number(3)), ("host", KNOWING)],
        },
        Preset {
            name: "A hundred doors",
            help: "For those who still doubt it.",
            settings: &[("doors", Setting::Number(100)), ("host", KNOWING)],
        },
        Preset {
            name: "Blind host",
            help: "What if he doesn’t know either?",
            settings: &[("doors", Setting::Number(3)), ("host", Setting::word("blind"))],
        },
    ],
    levels: &[],
    homework: &[],
    ranked: false,
    printable: false,
    tallies: Some(counts::TALLY_PREFIX),
    art: include_str!("art.svg"),
    style: include_str!("style.css"),
    script: None,
};
