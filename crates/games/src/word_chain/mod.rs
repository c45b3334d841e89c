//! Word Chain: a word search whose paths bend.

mod board;
mod grid;
mod html;
mod rules;
mod text;
mod view;

pub use rules::Action;
pub(crate) use rules::WordChain;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};
use crate::options::{Kind, NOT_DAILY, Preset, Setting, Spec};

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
    const ABOUT: About = ABOUT;
}

const ABOUT: About = About {
    id: "word-chain",
    name: "Word Chain",
    tagline: "A word search where the words bend, twist and double back.",
    how_to_play: &[
        "Trace each word of the bank in the grid. Every letter must touch the one before, in any of eight directions.",
        "A word cannot use a cell twice, but different words can share cells. Any path that spells the word counts.",
        "Drag across the letters, tap them one by one, or use the arrow keys and space. Picking the last letter again removes it.",
        "A word scores 10 a letter, or half after a hint. Finishing adds a point for each second under 20 seconds a word.",
    ],
    how_to_type: "Type a word's cells, such as a1 b2 b3. Or type hint, or quit.",
    verb: "trace",
    options: &[
        Spec::number(
            "size",
            "Size",
            "Cells along a side. A board holds size²/5 words.",
            Kind::Number { min: 5, max: 15, off: None },
            7,
        )
        .needs(NOT_DAILY)
        .in_toolbar(),
        Spec::category("Any category").needs(NOT_DAILY),
        Spec::list().needs(NOT_DAILY),
        Spec::choice(
            "boards",
            "Boards",
            "Who traces on which board.",
            &[("race", "A copy each: a race"), ("shared", "One board, played together")],
        ),
        Spec::flag(
            "clues",
            "Clues in the bank",
            "Show each word’s meaning in place of the word, for a list that has them.",
            [false; 3],
        ),
        Spec::game_seconds(),
        Spec::daily(),
    ],
    presets: &[
        Preset {
            name: "Race",
            help: "A copy each, and five minutes.",
            settings: &[("boards", Setting::word("race")), ("game_seconds", Setting::Number(300))],
        },
        Preset {
            name: "Together",
            help: "One board, and no clock.",
            settings: &[("boards", Setting::word("shared")), ("game_seconds", Setting::Off)],
        },
    ],
    levels: &[],
    homework: &[("clues", Setting::Flag(true)), ("size", Setting::Number(10))],
    ranked: true,
    printable: true,
    tallies: None,
    art: include_str!("art.svg"),
    style: include_str!("style.css"),
    script: Some(include_str!("script.js")),
};
