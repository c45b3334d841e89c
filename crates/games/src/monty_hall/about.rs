//! What Monty Hall says of itself, and its options.

use parlour_messages::{Message, message};

use super::doors::DOORS;
use crate::game::{AboutText, Description, HomeworkRules, PartyRules};
use crate::options::{Mode, Options, Preset, Setting, SettingList, Spec};

const CLASSIC: &SettingList = &[("doors", Setting::Number(3)), ("host", Setting::choice("knowing"))];
const A_SHOW: &SettingList = &[("show_games", Setting::Number(3))];

pub(super) fn description() -> Description {
    let door_counts = i64::from(*DOORS.start())..=i64::from(*DOORS.end());
    let variant = |doors, host| {
        [("doors", Setting::Number(doors)), ("host", Setting::choice(host)), ("show_games", Setting::Off)]
    };
    Description {
        id: "monty-hall",
        text: AboutText {
            name: message!("monty-hall-name"),
            tagline: message!("monty-hall-tagline"),
            how_to_play: how_to_play(&Options::new()),
            how_to_type: message!("monty-hall-how-to-type"),
            prompt: message!("monty-hall-prompt"),
        },
        verb: "pick",
        options: vec![
            Spec::number("doors", message!("monty-hall-option-doors"), door_counts, 3).in_toolbar(),
            Spec::choice("host", message!("monty-hall-option-host"), &["knowing", "blind"]).in_toolbar(),
            Spec::flag("vote_first", message!("monty-hall-option-vote-first"), false)
                .default_in(&[Mode::Class], Setting::Flag(true)),
            Spec::optional_number("show_games", message!("monty-hall-option-show-games"), 1..=10, None).needs(CLASSIC),
            Spec::game_seconds(),
        ],
        presets: vec![
            Preset::new("show", message!("monty-hall-preset-show"), &[CLASSIC, A_SHOW].concat()),
            Preset::new("classic", message!("monty-hall-preset-classic"), &variant(3, "knowing")),
            Preset::new("hundred", message!("monty-hall-preset-hundred"), &variant(100, "knowing")),
            Preset::new("blind", message!("monty-hall-preset-blind"), &variant(3, "blind")),
        ],
        levels: Vec::new(),
        homework: HomeworkRules::NONE,
        party: party(),
        for_lists: &[],
        for_its_page: &[],
        art: include_str!("art.svg"),
        style: include_str!("style.css"),
        script: None,
        modules: &[],
    }
}

pub(super) fn how_to_play(options: &Options) -> Vec<Message> {
    if is_show(options) {
        return vec![
            message!("monty-hall-show-pick"),
            message!("monty-hall-rule-show"),
            message!("monty-hall-rule-show-points"),
        ];
    }
    let host = match options.get("host").and_then(Setting::as_text) {
        Some("blind") => message!("monty-hall-rule-blind-host"),
        _ => message!("monty-hall-rule-host"),
    };
    let mut rules = vec![message!("monty-hall-rule-pick"), host, message!("monty-hall-rule-choose")];
    if let Some(&Setting::Number(doors @ 4..)) = options.get("doors") {
        rules.insert(0, message!("monty-hall-door-count", count = doors));
    }
    rules
}

fn is_show(options: &Options) -> bool {
    options.get("show_games").is_some_and(Setting::is_set)
}

fn party() -> PartyRules {
    let timed_show = [A_SHOW, &[("game_seconds", Setting::Number(90))]].concat();
    PartyRules {
        rounds: vec![Preset::new("show", message!("monty-hall-round-show"), &timed_show)],
        gist: |options| {
            if is_show(options) {
                message!("monty-hall-round-show").attribute("help")
            } else {
                message!("monty-hall-tagline")
            }
        },
        for_parties: A_SHOW,
        for_one_screen: A_SHOW,
        without_dictionary: &[],
    }
}
