//! What Anagrams says of itself, and its options.

use parlour_messages::{Message, message};

use crate::game::About;
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{Mode, NOT_DAILY, Occasion, Options, Preset, Spec, choice_of, is_daily, is_run};

/// What the long word scores where it scores at all: twice the best of the shorter ones.
const BONUS: Setting = Number(60);
const ONE_RACK: (&str, Setting) = ("word_count", Number(1));
const FIVE_WORDS: (&str, Setting) = ("word_count", Number(5));
const PLAY_ON: (&str, Setting) = ("play_on", Flag(true));
const SHARED: (&str, Setting) = ("boards", Setting::choice("shared"));

pub(super) fn about() -> About {
    About {
        id: "anagrams",
        name: message!("anagrams-name"),
        tagline: message!("anagrams-tagline"),
        how_to_play: how_to_play(&Options::new()),
        gist,
        how_to_type: message!("anagrams-how-to-type"),
        prompt: message!("anagrams-prompt"),
        verb: "guess",
        needs_company: false,
        options: vec![
            Spec::category().needs(NOT_DAILY),
            Spec::list().needs(NOT_DAILY),
            Spec::number("bonus", message!("anagrams-option-bonus"), 0..=1000, 0)
                .default_in(&[Mode::Party, Mode::Class], BONUS),
            Spec::flag("play_on", message!("anagrams-option-play-on"), false),
            Spec::run_length().needs(NOT_DAILY),
            Spec::choice("boards", message!("anagrams-option-boards"), &["race", "shared"]),
            Spec::game_seconds(),
            Spec::lower_case(),
            Spec::gentle(),
            Spec::aloud(),
            Spec::daily(),
        ],
        presets: presets(),
        homework_choices: &[],
        variant: None,
        art: include_str!("art.svg"),
        felt: None,
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[],
    }
}

pub(super) fn how_to_play(options: &Options) -> Vec<Message> {
    if is_run(options) {
        return vec![message!("anagrams-goal-in-run"), message!("anagrams-rule-run")];
    }
    let long_word = if options.get("play_on") == Some(&Flag(true)) {
        message!("anagrams-rule-play-on")
    } else {
        message!("anagrams-rule-long-word")
    };
    let mut rules = vec![message!("anagrams-rule-letters"), message!("anagrams-rule-points"), long_word];
    if is_daily(options) {
        rules.push(message!("anagrams-rule-ranks"));
    }
    rules
}

fn gist(options: &Options) -> Message {
    match (is_run(options), choice_of(options, "boards")) {
        (true, "shared") => message!("anagrams-round-shared").attribute("help"),
        (true, _) => message!("anagrams-round-run").attribute("help"),
        (false, _) => message!("anagrams-round-race").attribute("help"),
    }
}

fn presets() -> Vec<Preset> {
    let clock = |seconds| ("game_seconds", Number(seconds));
    vec![
        Preset::room("untimed", message!("anagrams-preset-untimed"), &[("game_seconds", Off), ONE_RACK]),
        Preset::room("race", message!("anagrams-preset-race"), &[("game_seconds", Number(120)), ONE_RACK]),
        Preset::room("run", message!("anagrams-preset-run"), &[("word_count", Number(10)), ("daily", Flag(false))]),
        Preset::round("race", message!("anagrams-round-race"), &[PLAY_ON, clock(75)]),
        Preset::round("run", message!("anagrams-round-run"), &[FIVE_WORDS, clock(90)]),
        Preset::round("shared", message!("anagrams-round-shared"), &[FIVE_WORDS, SHARED, clock(120)]),
        Preset::on(Occasion::Daily, &[PLAY_ON, ("bonus", BONUS)]),
        // A list's word may have no other inside it, so the word itself must be worth points.
        Preset::on(Occasion::OwnList, &[("bonus", BONUS)]),
        Preset::on(Occasion::Homework, &[("bonus", BONUS)]),
        Preset::on(Occasion::Party, &[PLAY_ON]),
        Preset::on(Occasion::OneScreen, &[PLAY_ON, SHARED]),
        // No short word could be accepted.
        Preset::on(Occasion::NoDictionary, &[FIVE_WORDS]),
    ]
}
