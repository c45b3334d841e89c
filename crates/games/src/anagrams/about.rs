//! What Anagrams says of itself, and its options.

use parlour_messages::{Message, message};

use crate::game::{AboutText, Description, HomeworkRules};
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{Mode, Options, Preset, Spec};

/// What the long word scores where it scores at all: twice the best of the shorter ones.
const BONUS: Setting = Number(60);
const ONE_RACK: (&str, Setting) = ("word_count", Number(1));

pub(super) fn description() -> Description {
    Description {
        id: "anagrams",
        text: AboutText {
            name: message!("anagrams-name"),
            tagline: message!("anagrams-tagline"),
            how_to_play: how_to_play(&Options::new()),
            how_to_type: message!("anagrams-how-to-type"),
            prompt: message!("anagrams-prompt"),
        },
        verb: "guess",
        options: vec![
            Spec::category(),
            Spec::list(),
            Spec::number("bonus", message!("anagrams-option-bonus"), 0..=1000, 0)
                .default_in(&[Mode::Party, Mode::Class], BONUS),
            Spec::flag("play_on", message!("anagrams-option-play-on"), false),
            Spec::run_length(),
            Spec::choice("boards", message!("anagrams-option-boards"), &["race", "shared"]),
            Spec::game_seconds(),
            Spec::lower_case(),
            Spec::gentle(),
        ],
        presets: vec![
            Preset::new("untimed", message!("anagrams-preset-untimed"), &[("game_seconds", Off), ONE_RACK]),
            Preset::new("race", message!("anagrams-preset-race"), &[("game_seconds", Number(120)), ONE_RACK]),
            Preset::new("run", message!("anagrams-preset-run"), &[("word_count", Number(10))]),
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

pub(super) fn how_to_play(options: &Options) -> Vec<Message> {
    if options.get("word_count").and_then(Setting::as_count) > Some(1) {
        return vec![message!("anagrams-goal-in-run"), message!("anagrams-rule-run")];
    }
    let long_word = if options.get("play_on") == Some(&Flag(true)) {
        message!("anagrams-rule-play-on")
    } else {
        message!("anagrams-rule-long-word")
    };
    vec![message!("anagrams-rule-letters"), message!("anagrams-rule-points"), long_word]
}
