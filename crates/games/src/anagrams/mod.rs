//! Anagrams: make words from a rack of letters, and find the one that uses them all.

mod html;
mod rack;
mod rules;
mod text;
mod view;

pub use rules::Action;
pub(crate) use rules::Anagrams;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};
use crate::options::{Kind, Preset, Setting, Spec};

impl Game for Anagrams {
    type View = View;

    const PRESENTATION: Presentation<Self> =
        Presentation { parse: Anagrams::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> = Abilities {
        built_in_words: Some(|lexicon, _| lexicon.targets()),
        why_unusable: Some(rack::objection),
        worksheet: Some(html::worksheet),
        ..Abilities::NONE
    };
    const ABOUT: About = ABOUT;
}

const ABOUT: About = About {
    id: "anagrams",
    name: "Anagrams",
    tagline: "Seven letters. How many words are hiding in them?",
    how_to_play: &[
        "Make words from the letters, using each one at most as often as it appears.",
        "Words of 1 to 6 letters score 1, 2, 4, 8, 15 and 30 points.",
        "The word that uses all the letters wins and ends the game, so collect short words first.",
    ],
    how_to_type: "Type a word, /shuffle to mix the letters, or /quit to give up.",
    verb: "guess",
    options: &[
        Spec::category("Any word"),
        Spec::list(),
        Spec::new(
            "bonus",
            "Bonus for the long word",
            "Points for the word that uses every letter.",
            Kind::Number { min: 0, max: 1000, off: None },
            [Setting::Number(0), Setting::Number(60), Setting::Number(60)],
        ),
        Spec::game_seconds(),
    ],
    presets: &[
        Preset {
            name: "Take your time",
            help: "One rack for all, and no clock.",
            settings: &[("game_seconds", Setting::Off)],
        },
        Preset {
            name: "Two-minute race",
            help: "Most points when the bell rings.",
            settings: &[("game_seconds", Setting::Number(120))],
        },
    ],
    levels: &[],
    homework: &[("bonus", Setting::Number(60))],
    ranked: false,
    printable: true,
    tallies: None,
    art: include_str!("art.svg"),
    style: include_str!("style.css"),
    script: Some(include_str!("script.js")),
};
