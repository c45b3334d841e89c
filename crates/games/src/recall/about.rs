//! What Recall says of itself, and its options.

use parlour_messages::{Message, message};
use parlour_words::Accents;

use super::words::{MAX_WORDS, SHORT_ROUND};
use crate::game::About;
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{Occasion, Options, Preset, Spec};

const A_SHORT_ROUND: (&str, Setting) = ("word_count", Number(SHORT_ROUND as i64));

pub(super) fn about() -> About {
    About {
        id: "recall",
        name: message!("recall-name"),
        tagline: message!("recall-tagline"),
        how_to_play: vec![
            message!("recall-rule-type"),
            message!("recall-rule-again"),
            message!("recall-rule-hints"),
            message!("recall-rule-points"),
        ],
        gist,
        how_to_type: message!("recall-how-to-type"),
        prompt: message!("recall-prompt"),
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
        presets: presets(),
        homework_choices: &["prompt", "accents", "study"],
        variant: None,
        art: include_str!("art.svg"),
        felt: Some("#14586a"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[("recall-voice.js", include_str!("recall-voice.js"))],
    }
}

fn gist(_: &Options) -> Message {
    message!("recall-round-run").attribute("help")
}

fn presets() -> Vec<Preset> {
    vec![
        Preset::room("quick", message!("recall-preset-quick"), &[A_SHORT_ROUND, ("study", Flag(false))]),
        Preset::room("learn", message!("recall-preset-learn"), &[A_SHORT_ROUND, ("study", Flag(true))]),
        Preset::room("test", message!("recall-preset-test"), &[("word_count", Off), ("study", Flag(false))]),
        Preset::round("run", message!("recall-round-run"), &[A_SHORT_ROUND, ("game_seconds", Number(120))]),
        Preset::on(Occasion::Accents(Accents::Strict), &[("accents", Setting::choice("strict"))]),
        Preset::on(Occasion::Accents(Accents::Lenient), &[("accents", Setting::choice("lenient"))]),
        Preset::on(Occasion::OwnPage, &[A_SHORT_ROUND]),
        Preset::on(Occasion::YoungChildren, &[("study", Flag(true)), ("accents", Setting::choice("lenient"))]),
    ]
}
