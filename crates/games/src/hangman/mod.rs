//! Hangman: guess a word letter by letter, alone or around a table.

mod board;
mod coach;
mod drawing;
mod html;
mod rules;
mod text;
mod view;
mod word;

pub use rules::Action;
pub(crate) use rules::Hangman;
pub use view::View;

use crate::game::{Abilities, About, Game, Presentation};
use crate::options::Setting::{Flag, Number, Off};
use crate::options::{Kind, NOT_DAILY, Preset, Setting, Spec};

const IN_TURN: Setting = Setting::word("in_turn");
const AT_ONCE: Setting = Setting::word("at_once");
const WHEN_IN_TURN: &[(&str, Setting)] = &[("turns", IN_TURN)];
const WHEN_AT_ONCE: &[(&str, Setting)] = &[("turns", AT_ONCE)];

impl Game for Hangman {
    type View = View;

    const PRESENTATION: Presentation<Self> = Presentation { parse: Hangman::parse, html: html::game, text: text::game };
    const ABILITIES: Abilities<Self> =
        Abilities { why_unusable: Some(word::objection), daily: Some(Hangman::daily), ..Abilities::NONE };
    const ABOUT: About = ABOUT;
}

const ABOUT: About = About {
    id: "hangman",
    name: "Hangman",
    tagline: "Find the word, a letter at a time, before your tries run out.",
    how_to_play: &[
        "Guess a letter, or the whole word. A wrong guess costs a try.",
        "Repeats and slips are free.",
        "Cheating reveals a letter, and costs a try.",
    ],
    how_to_type: "Type a letter, the whole word, or cheat.",
    verb: "guess",
    options: &[
        Spec::category("Any word").needs(NOT_DAILY),
        Spec::list().needs(NOT_DAILY),
        Spec::number(
            "lives",
            "Lives",
            "How many wrong guesses end the game.",
            Kind::Number { min: 1, max: 26, off: Some("Unlimited") },
            8,
        ),
        Spec::optional(
            "word_length",
            "Word length",
            "Letters in the word.",
            Kind::Number { min: 4, max: 20, off: Some("Any") },
        )
        .needs(NOT_DAILY),
        Spec::choice(
            "boards",
            "Words",
            "Who guesses which word.",
            &[
                ("own_word", "A different word each"),
                ("same_word", "The same word, each on their own"),
                ("shared", "One board, played together"),
                ("setter", "Players take turns to set the word"),
            ],
        ),
        Spec::new(
            "turns",
            "Turns",
            "In turn, the turn passes after every guess, right or wrong.",
            Kind::Choice(&[("in_turn", "One after another"), ("at_once", "All at once")]),
            [IN_TURN, IN_TURN, AT_ONCE],
        ),
        Spec::optional(
            "turn_seconds",
            "Seconds for a turn",
            "Running out costs a life.",
            Kind::Number { min: 5, max: 600, off: Some("No clock") },
        )
        .needs(WHEN_IN_TURN),
        Spec::game_seconds().needs(WHEN_AT_ONCE),
        Spec::choice(
            "picture",
            "Picture",
            "What is drawn as lives are lost.",
            &[("gallows", "Gallows"), ("balloons", "Balloons")],
        )
        .in_toolbar(),
        Spec::flag("clue", "Show the clue", "From the start. Choosing your own list turns this on.", [false; 3])
            .comes_with_list(),
        Spec::flag("full_guesses", "Whole-word guesses", "A player may guess the whole word at once.", [true; 3]),
        Spec::flag("cheats", "Cheats", "A player may trade a life for a letter.", [true, false, false]),
        Spec::daily(),
    ],
    presets: &[
        Preset {
            name: "Round the table",
            help: "A word each, one guess in turn.",
            settings: &[
                ("boards", Setting::word("own_word")),
                ("turns", IN_TURN),
                ("lives", Number(8)),
                ("word_length", Off),
            ],
        },
        Preset {
            name: "Race",
            help: "The same word, everyone at once.",
            settings: &[
                ("boards", Setting::word("same_word")),
                ("turns", AT_ONCE),
                ("lives", Number(8)),
                ("word_length", Off),
            ],
        },
        Preset {
            name: "Little ones",
            help: "Short words, together, with a clue and no losing.",
            settings: &[
                ("boards", Setting::word("shared")),
                ("turns", IN_TURN),
                ("lives", Off),
                ("word_length", Number(5)),
                ("daily", Flag(false)),
                ("clue", Flag(true)),
                ("picture", Setting::word("balloons")),
            ],
        },
        Preset {
            name: "Stump us",
            help: "One of you sets the word.",
            settings: &[
                ("boards", Setting::word("setter")),
                ("turns", IN_TURN),
                ("lives", Number(8)),
                ("word_length", Off),
                ("daily", Flag(false)),
            ],
        },
    ],
    levels: &[
        Preset { name: "Easy", help: "8 tries", settings: &[("lives", Number(8))] },
        Preset { name: "Medium", help: "6 tries", settings: &[("lives", Number(6))] },
        Preset { name: "Hard", help: "4 tries", settings: &[("lives", Number(4))] },
    ],
    homework: &[("cheats", Flag(false))],
    ranked: false,
    printable: false,
    tallies: None,
    art: include_str!("art.svg"),
    style: include_str!("style.css"),
    script: Some(include_str!("script.js")),
};
