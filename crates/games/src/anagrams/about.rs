//! What Anagrams says of itself, and its options.

use parlour_messages::message;

use crate::game::{AboutText, Description, HomeworkRules};
use crate::options::Setting::{self, Number, Off};
use crate::options::{Mode, Preset, Spec};

/// What the long word scores where it scores at all: twice the best of the shorter ones.
const BONUS: Setting = Number(60);

pub(super) fn description() -> Description {
    Description {
        id: "anagrams",
        text: AboutText {
            name: message!("anagrams-name"),
            tagline: message!("anagrams-tagline"),
            how_to_play: vec![
                message!("anagrams-rule-letters"),
                message!("anagrams-rule-points"),
                message!("anagrams-rule-long-word"),
            ],
            how_to_type: message!("anagrams-how-to-type"),
            prompt: message!("anagrams-prompt"),
        },
        verb: "guess",
        options: vec![
            Spec::category(),
            Spec::list(),
            Spec::number("bonus", message!("anagrams-option-bonus"), 0..=1000, 0)
                .default_in(&[Mode::Party, Mode::Class], BONUS),
            Spec::game_seconds(),
            Spec::lower_case(),
            Spec::gentle(),
        ],
        presets: vec![
            Preset::new("untimed", message!("anagrams-preset-untimed"), &[("game_seconds", Off)]),
            Preset::new("race", message!("anagrams-preset-race"), &[("game_seconds", Number(120))]),
        ],
        levels: Vec::new(),
        homework: HomeworkRules { usual: &[("bonus", BONUS)], ..HomeworkRules::NONE },
        // A list's word may have no other inside it, so the word itself must be worth points.
        for_lists: &[("bonus", BONUS)],
        for_its_page: &[],
        art: include_str!("art.svg"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[],
    }
}
