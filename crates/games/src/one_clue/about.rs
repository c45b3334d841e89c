//! What One Clue says of itself, and its options.

use parlour_messages::message;

use crate::game::About;
use crate::options::Setting::{self, Flag, Number};
use crate::options::{Occasion, Preset, Spec, TURN_SECONDS, WORD_COUNT};

const USUAL_SECONDS: i64 = 45;
const PAUSES: (&str, Setting) = ("pauses", Flag(true));
const SECOND_CLUE: (&str, Setting) = ("second_clue", Flag(true));
const CLOCK: (&str, Setting) = (TURN_SECONDS, Number(USUAL_SECONDS));

pub(super) fn about() -> About {
    About {
        id: "one-clue",
        name: message!("one-clue-name"),
        tagline: message!("one-clue-tagline"),
        how_to_play: vec![
            message!("one-clue-rule-give"),
            message!("one-clue-rule-clash"),
            message!("one-clue-rule-points"),
        ],
        gist: |_| message!("one-clue-round-all").attribute("help"),
        how_to_type: message!("one-clue-how-to-type"),
        prompt: message!("one-clue-prompt"),
        verb: "say",
        needs_company: true,
        options: vec![
            Spec::category(),
            Spec::list(),
            Spec::optional_number(WORD_COUNT, message!("one-clue-option-word-count"), 1..=30, None),
            Spec::optional_number(TURN_SECONDS, message!("one-clue-option-seconds"), 10..=600, Some(USUAL_SECONDS)),
            Spec::flag(PAUSES.0, message!("one-clue-option-pauses"), false),
            Spec::flag(SECOND_CLUE.0, message!("one-clue-option-second-clue"), false),
        ],
        presets: vec![
            Preset::round("all", message!("one-clue-round-all"), &[PAUSES, SECOND_CLUE, CLOCK]),
            Preset::round(
                "short",
                message!("one-clue-round-short"),
                &[PAUSES, SECOND_CLUE, CLOCK, (WORD_COUNT, Number(3))],
            ),
            Preset::on(Occasion::Page, &[PAUSES, SECOND_CLUE]),
        ],
        homework_choices: &[],
        variant: None,
        art: include_str!("art.svg"),
        felt: Some("#6b2d5c"),
        style: include_str!("style.css"),
        script: Some(include_str!("script.js")),
        modules: &[],
    }
}
