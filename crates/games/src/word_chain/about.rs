//! What Word Chain says of itself, and its options.

use parlour_messages::{Message, message};

use super::board::{HIDDEN, MAX_SIZE, STRAIGHT, is_hidden};
use super::riddle::{MAX_HIDDEN_SIZE, USUAL_SIZE, VARIANT};
use crate::game::About;
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{NOT_DAILY, Occasion, Options, Preset, Spec, choice_of};

const SHARED: (&str, Setting) = ("boards", Setting::choice("shared"));

pub(super) fn about() -> About {
    About {
        id: "word-chain",
        name: message!("word-chain-name"),
        tagline: message!("word-chain-tagline"),
        how_to_play: how_to_play(&Options::new()),
        gist,
        how_to_type: message!("word-chain-how-to-type"),
        prompt: message!("word-chain-prompt"),
        verb: "trace",
        needs_company: false,
        options: vec![
            Spec::flag(HIDDEN, message!("word-chain-option-hidden"), false)
                .brings(const { &[("size", Number(USUAL_SIZE as i64))] })
                .in_toolbar(),
            Spec::number("size", message!("word-chain-option-size"), 5..=MAX_SIZE as i64, 7)
                .capped_with(HIDDEN, MAX_HIDDEN_SIZE as i64)
                .needs(NOT_DAILY)
                .in_toolbar(),
            Spec::category_or_random().needs(NOT_DAILY),
            Spec::list().needs(NOT_DAILY),
            Spec::choice("boards", message!("word-chain-option-boards"), &["race", "shared"]),
            Spec::choice("paths", message!("word-chain-option-paths"), &["bent", "straight"])
                .needs(const { &[("daily", Flag(false)), (HIDDEN, Flag(false))] }),
            Spec::flag("clues", message!("word-chain-option-clues"), false),
            Spec::game_seconds(),
            Spec::lower_case(),
            Spec::gentle(),
            Spec::aloud(),
            Spec::daily(),
        ],
        presets: presets(),
        homework_choices: &["size", "paths", "clues", HIDDEN],
        variant: Some(VARIANT),
        art: include_str!("art.svg"),
        felt: Some("#55305f"),
        style: concat!(include_str!("style.css"), include_str!("worksheet.css")),
        script: Some(include_str!("script.js")),
        modules: &[
            ("word-chain-bank.js", include_str!("word-chain-bank.js")),
            ("word-chain-grid.js", include_str!("word-chain-grid.js")),
            ("word-chain-selection.js", include_str!("word-chain-selection.js")),
        ],
    }
}

pub(super) fn how_to_play(options: &Options) -> Vec<Message> {
    if is_hidden(options) {
        return vec![
            message!("word-chain-rule-hidden"),
            message!("word-chain-rule-hidden-controls"),
            message!("word-chain-rule-bonus-words"),
            message!("word-chain-rule-hidden-points"),
        ];
    }
    vec![
        message!("word-chain-rule-trace"),
        message!("word-chain-rule-cells"),
        message!("word-chain-rule-controls"),
        message!("word-chain-rule-points"),
    ]
}

fn gist(options: &Options) -> Message {
    match choice_of(options, "boards") {
        _ if is_hidden(options) => message!("word-chain-round-hidden").attribute("help"),
        "shared" => message!("word-chain-round-shared").attribute("help"),
        _ if choice_of(options, "paths") == "straight" => message!("word-chain-gist-straight"),
        _ => message!("word-chain-round-race").attribute("help"),
    }
}

fn presets() -> Vec<Preset> {
    let race = ("boards", Setting::choice("race"));
    let clock = |seconds| ("game_seconds", Number(seconds));
    vec![
        Preset::room("race", message!("word-chain-preset-race"), &[race, ("game_seconds", Number(300))]),
        Preset::room("together", message!("word-chain-preset-together"), &[SHARED, ("game_seconds", Off)]),
        Preset::room("hidden", message!("word-chain-preset-hidden"), &[(HIDDEN, Flag(true))]),
        Preset::round("race", message!("word-chain-round-race"), &[("size", Number(6)), clock(75)]),
        Preset::round("shared", message!("word-chain-round-shared"), &[("size", Number(8)), SHARED, clock(120)]),
        Preset::round(
            "hidden",
            message!("word-chain-round-hidden"),
            &[(HIDDEN, Flag(true)), ("size", Number(5)), clock(150)],
        ),
        Preset::on(Occasion::Daily, &[(HIDDEN, Flag(true))]),
        Preset::on(Occasion::Homework, &[("clues", Flag(true)), ("size", Number(10))]),
        Preset::on(Occasion::YoungChildren, &[("size", Number(6)), ("paths", STRAIGHT)]),
        Preset::on(Occasion::OneScreen, &[SHARED]),
    ]
}
