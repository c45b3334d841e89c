//! What Recall says of itself, and its options.

use parlour_messages::message;

use super::words::{MAX_WORDS, SHORT_ROUND};
use crate::game::{AboutText, Description, HomeworkRules, PartyRules};
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{Preset, Spec};

const A_SHORT_ROUND: (&str, Setting) = ("word_count", Number(SHORT_ROUND as i64));

pub(super) fn description() -> Description {
    Description {
        id: "recall",
        text: AboutText {
            name: message!("recall-name"),
            tagline: message!("recall-tagline"),
            how_to_play: vec![
                message!("recall-rule-type"),
                message!("recall-rule-again"),
                message!("recall-rule-hints"),
                message!("recall-rule-points"),
            ],
            how_to_type: message!("recall-how-to-type"),
            prompt: message!("recall-prompt"),
        },
        verb: "answer",
        options: vec![
            Spec::category_or_random(),
            Spec::list(),
            Spec::optional_number("word_count", message!("recall-option-word-count"), 1..=MAX_WORDS as i64, None)
                .in_toolbar(),
            Spec::flag("study", message!("recall-option-study"), false).in_toolbar(),
            Spec::choice("prompt", message!("recall-option-prompt"), &["meaning", "spoken"]),
            Spec::choice("accents", message!("recall-option-accents"), &["strict", "lenient"]),
            Spec::game_seconds(),
        ],
        presets: vec![
            Preset::new("quick", message!("recall-preset-quick"), &[A_SHORT_ROUND, ("study", Flag(false))]),
            Preset::new("learn", message!("recall-preset-learn"), &[A_SHORT_ROUND, ("study", Flag(true))]),
            Preset::new("test", message!("recall-preset-test"), &[("word_count", Off), ("study", Flag(false))]),
        ],
        levels: Vec::new(),
        homework: HomeworkRules {
            usual: &[],
            for_young_children: const { &[("study", Flag(true)), ("accents", Setting::choice("lenient"))] },
            open_to_choice: &["prompt", "accents", "study"],
        },
        party: party(),
        for_lists: &[],
        for_its_page: &[A_SHORT_ROUND],
        art: include_str!("art.svg"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[("recall-voice.js", include_str!("recall-voice.js"))],
    }
}

fn party() -> PartyRules {
    PartyRules {
        rounds: vec![Preset::new("run", message!("recall-round-run"), &[A_SHORT_ROUND, ("game_seconds", Number(120))])],
        gist: |_| message!("recall-round-run").attribute("help"),
        for_parties: &[],
        for_one_screen: &[],
        without_dictionary: &[],
    }
}
