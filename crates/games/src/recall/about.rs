//! What Recall says of itself, and its options.

use parlour_messages::{Message, message};
use parlour_words::Accents;

use super::words::SHORT_ROUND;
use crate::game::About;
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{DIRECTION, Occasion, Options, Preset, Spec, TEST, TYPING, choice_of, is_test};
use crate::words::MAX_WORDS_IN_ROUND;

const A_SHORT_ROUND: (&str, Setting) = ("word_count", Number(SHORT_ROUND as i64));
const LADDER: (&str, Setting) = ("ask", Setting::choice("ladder"));
const TYPED: (&str, Setting) = ("ask", Setting::choice("type"));
const CHOSEN: (&str, Setting) = ("ask", Setting::choice("choose"));
const NO_TEST: (&str, Setting) = (TEST, Flag(false));

pub(super) fn about() -> About {
    About {
        id: "recall",
        name: message!("recall-name"),
        tagline: message!("recall-tagline"),
        how_to_play: how_to_play(&Options::new()),
        gist,
        how_to_type: message!("recall-how-to-type"),
        prompt: message!("recall-prompt"),
        verb: "answer",
        needs_company: false,
        options: vec![
            Spec::category_or_random(),
            Spec::list(),
            Spec::choice("ask", message!("recall-option-ask"), &["type", "choose", "ladder", "cards", "pairs"])
                .in_toolbar(),
            Spec::choice(DIRECTION, message!("recall-option-direction"), &["word", "meaning", "both"]).in_toolbar(),
            Spec::optional_number(
                "word_count",
                message!("recall-option-word-count"),
                1..=MAX_WORDS_IN_ROUND as i64,
                None,
            ),
            Spec::flag(TEST, message!("recall-option-test"), false),
            Spec::flag(TYPING, message!("recall-option-typing"), true),
            Spec::flag("study", message!("recall-option-study"), false),
            Spec::choice("prompt", message!("recall-option-prompt"), &["meaning", "spoken"]),
            Spec::choice("accents", message!("recall-option-accents"), &["strict", "lenient"]),
            Spec::game_seconds(),
            Spec::aloud(),
        ],
        presets: presets(),
        homework_choices: &[DIRECTION, "prompt", "accents", TYPING],
        variant: None,
        art: include_str!("art.svg"),
        felt: Some("#14586a"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[("recall-drafts.js", include_str!("recall-drafts.js"))],
    }
}

fn gist(options: &Options) -> Message {
    match choice_of(options, "ask") {
        _ if is_test(options) => message!("recall-preset-test"),
        "ladder" => message!("recall-preset-learn"),
        "choose" => message!("recall-preset-choose"),
        "cards" => message!("recall-preset-cards"),
        "pairs" => message!("recall-preset-pairs"),
        _ => message!("recall-round-run"),
    }
    .attribute("help")
}

pub(super) fn how_to_play(options: &Options) -> Vec<Message> {
    let (typing, points) = (message!("recall-rule-type"), message!("recall-rule-points"));
    match choice_of(options, "ask") {
        _ if is_test(options) => vec![gist(options), message!("test-rule-go-back")],
        "ladder" => vec![message!("recall-rule-ladder"), message!("recall-rule-know"), typing, points],
        "choose" => vec![gist(options), message!("recall-rule-again")],
        "cards" | "pairs" => vec![gist(options)],
        _ => vec![typing, message!("recall-rule-again"), message!("recall-rule-hints"), points],
    }
}

pub(super) fn how_to_type(options: &Options) -> Option<Message> {
    is_test(options).then(|| message!("test-how-to-type"))
}

fn presets() -> Vec<Preset> {
    let all_words = ("word_count", Off);
    let ask = |policy| ("ask", Setting::choice(policy));
    vec![
        Preset::room("learn", message!("recall-preset-learn"), &[LADDER, NO_TEST]),
        Preset::room("quick", message!("recall-preset-quick"), &[A_SHORT_ROUND, TYPED, NO_TEST]),
        Preset::room("pairs", message!("recall-preset-pairs"), &[A_SHORT_ROUND, ask("pairs"), NO_TEST]),
        Preset::room("test", message!("recall-preset-test"), &[all_words, TYPED, (TEST, Flag(true))]),
        Preset::work("type", message!("recall-preset-type"), &[TYPED]),
        Preset::work("choose", message!("recall-preset-choose"), &[CHOSEN]),
        Preset::work("test", message!("recall-preset-test"), &[TYPED, (TEST, Flag(true))]),
        Preset::work("chosen-test", message!("recall-preset-chosen-test"), &[CHOSEN, (TEST, Flag(true))]),
        Preset::round("run", message!("recall-round-run"), &[A_SHORT_ROUND, ("game_seconds", Number(120))]),
        Preset::on(Occasion::Accents(Accents::Strict), &[("accents", Setting::choice("strict"))]),
        Preset::on(Occasion::Accents(Accents::Lenient), &[("accents", Setting::choice("lenient"))]),
        Preset::page(message!("recall-preset-learn"), &[LADDER]),
        Preset::on(Occasion::OwnPage, &[A_SHORT_ROUND, LADDER]),
        Preset::on(Occasion::OwnList, &[("word_count", Number(2 * SHORT_ROUND as i64)), LADDER]),
        Preset::on(Occasion::YoungChildren, &[LADDER, (TYPING, Flag(false)), ("accents", Setting::choice("lenient"))]),
    ]
}
