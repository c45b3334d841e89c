//! What Hangman says of itself, and its options.

use parlour_messages::{Message, message};

use super::options::USUAL_LIVES;
use crate::game::About;
use crate::options::Setting::{self, Flag, Number, Off};
use crate::options::{Mode, NOT_DAILY, Occasion, Options, Preset, SettingList, Spec, TURN_SECONDS, choice_of, is_run};

const IN_TURN: Setting = Setting::choice("in_turn");
const AT_ONCE: Setting = Setting::choice("at_once");
const BALLOONS: Setting = Setting::choice("balloons");
const SHARED: (&str, Setting) = ("boards", Setting::choice("shared"));
const WHEN_IN_TURN: &SettingList = &[("turns", IN_TURN)];
const WHEN_AT_ONCE: &SettingList = &[("turns", AT_ONCE)];

pub(super) fn about() -> About {
    About {
        id: "hangman",
        name: message!("hangman-name"),
        tagline: message!("hangman-tagline"),
        how_to_play: vec![
            message!("hangman-rule-guess"),
            message!("hangman-rule-slips"),
            message!("hangman-rule-cheat"),
        ],
        gist,
        how_to_type: message!("hangman-how-to-type"),
        prompt: message!("hangman-prompt"),
        verb: "guess",
        needs_company: false,
        options: options(),
        presets: presets(),
        homework_choices: &["lives", "picture", "clue", "cheats"],
        variant: None,
        art: include_str!("art.svg"),
        felt: Some("#22365c"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[],
    }
}

fn options() -> Vec<Spec> {
    vec![
        Spec::category().needs(NOT_DAILY),
        Spec::list().needs(NOT_DAILY),
        Spec::optional_number("lives", message!("hangman-option-lives"), 1..=26, Some(USUAL_LIVES.into())),
        Spec::optional_number("word_length", message!("hangman-option-word-length"), 4..=20, None).needs(NOT_DAILY),
        Spec::run_length().needs(NOT_DAILY).brings(WHEN_AT_ONCE),
        Spec::choice("boards", message!("hangman-option-boards"), &["own_word", "same_word", "shared", "setter"]),
        Spec::choice("turns", message!("hangman-option-turns"), &["in_turn", "at_once"])
            .default_in(&[Mode::Class], AT_ONCE),
        Spec::optional_number(TURN_SECONDS, message!("hangman-option-turn-seconds"), 5..=600, None).needs(WHEN_IN_TURN),
        Spec::game_seconds().needs(WHEN_AT_ONCE),
        Spec::choice("picture", message!("hangman-option-picture"), &["gallows", "balloons"])
            .in_toolbar()
            .cosmetic(),
        Spec::flag("clue", message!("hangman-option-clue"), false).comes_with_list(),
        Spec::flag("full_guesses", message!("hangman-option-full-guesses"), true),
        Spec::flag("cheats", message!("hangman-option-cheats"), false).default_in(&[Mode::Solo], Flag(true)),
        Spec::lower_case(),
        Spec::gentle(),
        Spec::aloud(),
        Spec::daily(),
    ]
}

pub(super) fn how_to_type(options: &Options) -> Option<Message> {
    (options.get("cheats") == Some(&Flag(false))).then(|| message!("hangman-how-to-type-without-cheats"))
}

fn gist(options: &Options) -> Message {
    match choice_of(options, "boards") {
        "setter" => message!("hangman-round-setter").attribute("help"),
        "shared" => message!("hangman-round-shared").attribute("help"),
        _ if is_run(options) => message!("hangman-round-run").attribute("help"),
        _ => message!("hangman-tagline"),
    }
}

fn presets() -> Vec<Preset> {
    let preset = |id, message, boards, turns, word_count| {
        let mut settings = vec![("lives", Number(8)), ("word_length", Off), ("word_count", Number(word_count))];
        settings.extend([("boards", Setting::choice(boards)), ("turns", turns)]);
        // Today's puzzle is one word, which nobody sets.
        if boards == "setter" || word_count > 1 {
            settings.push(("daily", Flag(false)));
        }
        Preset::room(id, message, &settings)
    };
    let three_words = [("word_count", Number(3)), ("clue", Flag(true))];
    let each_alone = [("boards", Setting::choice("same_word")), ("turns", AT_ONCE), ("game_seconds", Number(75))];
    let in_turn = [("turns", IN_TURN), (TURN_SECONDS, Number(25))];
    let setter = [("boards", Setting::choice("setter"))];
    vec![
        preset("table", message!("hangman-preset-table"), "own_word", IN_TURN, 1),
        preset("together", message!("hangman-preset-together"), "shared", IN_TURN, 1),
        preset("setter", message!("hangman-preset-setter"), "setter", IN_TURN, 1),
        preset("race", message!("hangman-preset-race"), "same_word", AT_ONCE, 1),
        preset("run", message!("hangman-preset-run"), "same_word", AT_ONCE, 10),
        Preset::room(
            "little-ones",
            message!("hangman-preset-little-ones"),
            &[
                SHARED,
                ("turns", IN_TURN),
                ("lives", Off),
                ("word_length", Number(5)),
                ("daily", Flag(false)),
                ("clue", Flag(true)),
                ("picture", BALLOONS),
                ("lower_case", Flag(true)),
                ("gentle", Flag(true)),
            ],
        ),
        Preset::level("easy", message!("hangman-level-easy"), &[("lives", Number(8))]),
        Preset::level("medium", message!("hangman-level-medium"), &[("lives", Number(6))]),
        Preset::level("hard", message!("hangman-level-hard"), &[("lives", Number(4))]),
        Preset::round("run", message!("hangman-round-run"), &[&three_words[..], &each_alone].concat()),
        Preset::round("setter", message!("hangman-round-setter"), &[&setter[..], &in_turn].concat()),
        Preset::round("shared", message!("hangman-round-shared"), &[&three_words[..], &in_turn, &[SHARED]].concat()),
        Preset::on(Occasion::Homework, &[("cheats", Flag(false))]),
        Preset::on(Occasion::YoungChildren, &[("picture", BALLOONS), ("lives", Number(12))]),
        Preset::on(Occasion::OneScreen, &[SHARED, ("turns", IN_TURN)]),
    ]
}
