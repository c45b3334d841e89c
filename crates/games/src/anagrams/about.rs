//! What Anagrams says of itself, and its options.

use parlour_messages::{Message, message};

use crate::game::{AboutText, Description, HomeworkRules, PartyRules, is_daily};
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{Mode, NOT_DAILY, Options, Preset, Spec, choice_of, is_run};

/// What the long word scores where it scores at all: twice the best of the shorter ones.
pub(super) const BONUS: Setting = Number(60);
const ONE_RACK: (&str, Setting) = ("word_count", Number(1));
const FIVE_WORDS: (&str, Setting) = ("word_count", Number(5));
pub(super) const PLAY_ON: (&str, Setting) = ("play_on", Flag(true));
const SHARED: (&str, Setting) = ("boards", Setting::choice("shared"));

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
            Spec::daily(),
        ],
        presets: vec![
            Preset::new("untimed", message!("anagrams-preset-untimed"), &[("game_seconds", Off), ONE_RACK]),
            Preset::new("race", message!("anagrams-preset-race"), &[("game_seconds", Number(120)), ONE_RACK]),
            Preset::new("run", message!("anagrams-preset-run"), &[("word_count", Number(10)), ("daily", Flag(false))]),
        ],
        levels: Vec::new(),
        homework: HomeworkRules { usual: &[("bonus", BONUS)], ..HomeworkRules::NONE },
        party: party(),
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

fn party() -> PartyRules {
    let clock = |seconds| ("game_seconds", Number(seconds));
    PartyRules {
        rounds: vec![
            Preset::new("race", message!("anagrams-round-race"), &[PLAY_ON, clock(75)]),
            Preset::new("run", message!("anagrams-round-run"), &[FIVE_WORDS, clock(90)]),
            Preset::new("shared", message!("anagrams-round-shared"), &[FIVE_WORDS, SHARED, clock(120)]),
        ],
        gist: |options| match (is_run(options), choice_of(options, "boards")) {
            (true, "shared") => message!("anagrams-round-shared").attribute("help"),
            (true, _) => message!("anagrams-round-run").attribute("help"),
            (false, _) => message!("anagrams-round-race").attribute("help"),
        },
        for_parties: &[PLAY_ON],
        for_one_screen: const { &[PLAY_ON, SHARED] },
        // No short word could be accepted.
        without_dictionary: &[FIVE_WORDS],
    }
}
