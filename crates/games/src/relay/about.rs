//! What Relay says of itself, and its options.

use parlour_messages::message;

use crate::game::About;
use crate::options::Setting::{self, Flag, Number};
use crate::options::{GAME_SECONDS, Mode, Occasion, Preset, Spec, WORD_COUNT};

const USUAL_SECONDS: Setting = Number(180);
const GATHER: (&str, Setting) = ("gather", Flag(true));

pub(super) fn about() -> About {
    About {
        id: "relay",
        name: message!("relay-name"),
        tagline: message!("relay-tagline"),
        how_to_play: vec![message!("relay-rule-talk"), message!("relay-rule-steps"), message!("relay-rule-end")],
        gist: |_| message!("relay-round-race").attribute("help"),
        how_to_type: message!("relay-how-to-type"),
        prompt: message!("relay-prompt"),
        verb: "choose",
        needs_company: true,
        options: vec![
            Spec::category_or_random(),
            Spec::list(),
            Spec::number(WORD_COUNT, message!("relay-option-word-count"), 1..=30, 12),
            Spec::choice("prompt", message!("recall-option-prompt"), &["meaning", "spoken"]),
            Spec::game_seconds().default_in(&[Mode::Party, Mode::Class], USUAL_SECONDS),
            Spec::flag(GATHER.0, message!("relay-option-gather"), false),
        ],
        presets: vec![
            Preset::round("race", message!("relay-round-race"), &[GATHER, (GAME_SECONDS, USUAL_SECONDS)]),
            Preset::round(
                "sprint",
                message!("relay-round-sprint"),
                &[GATHER, (WORD_COUNT, Number(6)), (GAME_SECONDS, Number(90))],
            ),
            Preset::on(Occasion::Page, &[GATHER]),
        ],
        homework_choices: &[],
        variant: None,
        art: include_str!("art.svg"),
        felt: Some("#8a3b1c"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[],
    }
}
