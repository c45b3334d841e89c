//! What Monty Hall says of itself, and its options.

use parlour_messages::{Message, message};

use super::doors::DOORS;
use crate::game::About;
use crate::options::{Mode, Occasion, Options, Preset, Setting, SettingList, Spec};

const CLASSIC: &SettingList = &[("doors", Setting::Number(3)), ("host", Setting::choice("knowing"))];
const A_SHOW: &SettingList = &[("show_games", Setting::Number(3))];

pub(super) fn about() -> About {
    let door_counts = i64::from(*DOORS.start())..=i64::from(*DOORS.end());
    About {
        id: "monty-hall",
        name: message!("monty-hall-name"),
        tagline: message!("monty-hall-tagline"),
        how_to_play: how_to_play(&Options::new()),
        gist,
        how_to_type: message!("monty-hall-how-to-type"),
        prompt: message!("monty-hall-prompt"),
        verb: "pick",
        needs_company: false,
        options: vec![
            Spec::number("doors", message!("monty-hall-option-doors"), door_counts, 3).in_toolbar(),
            Spec::choice("host", message!("monty-hall-option-host"), &["knowing", "blind"]).in_toolbar(),
            Spec::flag("vote_first", message!("monty-hall-option-vote-first"), false)
                .default_in(&[Mode::Class], Setting::Flag(true)),
            Spec::optional_number("show_games", message!("monty-hall-option-show-games"), 1..=10, None).needs(CLASSIC),
            Spec::game_seconds(),
        ],
        presets: presets(),
        homework_choices: &[],
        variant: None,
        art: include_str!("art.svg"),
        felt: Some("#7a2328"),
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

fn gist(options: &Options) -> Message {
    if is_show(options) {
        message!("monty-hall-round-show").attribute("help")
    } else {
        message!("monty-hall-tagline")
    }
}

fn presets() -> Vec<Preset> {
    let variant = |doors, host| {
        [("doors", Setting::Number(doors)), ("host", Setting::choice(host)), ("show_games", Setting::Off)]
    };
    let timed_show = [A_SHOW, &[("game_seconds", Setting::Number(90))]].concat();
    vec![
        Preset::room("show", message!("monty-hall-preset-show"), &[CLASSIC, A_SHOW].concat()),
        Preset::room("classic", message!("monty-hall-preset-classic"), &variant(3, "knowing")),
        Preset::room("hundred", message!("monty-hall-preset-hundred"), &variant(100, "knowing")),
        Preset::room("blind", message!("monty-hall-preset-blind"), &variant(3, "blind")),
        Preset::round("show", message!("monty-hall-round-show"), &timed_show),
        Preset::on(Occasion::Party, A_SHOW),
        Preset::on(Occasion::OneScreen, A_SHOW),
    ]
}
