//! What a renderer knows besides its view.

use std::collections::BTreeMap;

use maud::{Markup, html};
use parlour_messages::{Message, say};
use parlour_words::Language;

use super::SeatView;
use super::clue::Clue;
use super::reader::Reader;
use super::text::{Line, Tone, banner};
use crate::ids::Seat;

pub const TERMINAL_COLUMNS: usize = 80;

/// Counters by name, for one player and for everyone on the server.
#[derive(Clone, Debug, Default)]
pub struct Tallies {
    pub mine: BTreeMap<String, i64>,
    pub everyone: BTreeMap<String, i64>,
}

/// The surroundings of a game on a screen. A snapshot makes one.
pub struct Scene<'a> {
    /// Where forms post. They add `?command=VERB` and the round, and send their text in the field named `VERB`.
    pub post_to: &'a str,
    pub tallies: Option<&'a Tallies>,
    /// What a player can do next, such as play again. Games show it with their verdict.
    pub next_steps: Markup,
    /// Buttons to stand beside a ranked game's own while it is played.
    pub more_actions: Markup,
    /// Whether the last move has been reported already, as when a refusal follows it in a terminal.
    pub is_repeat: bool,
    pub reader: Reader<'a>,
    /// How many characters fit a line of text.
    pub columns: usize,
    /// Whether the player had seen this daily puzzle before.
    pub is_second_attempt: bool,
    pub(crate) share: Option<&'a Message>,
    pub(crate) clue_language: Option<Language>,
    /// See `Snapshot::stamp`.
    pub(crate) stamp: String,
    /// `None` for a screen that is only watched, which has no controls.
    pub(crate) seat: Option<Seat>,
    /// Whether several seats share the screen, so that none of them is "you".
    pub(crate) is_passed_around: bool,
    pub(crate) host: bool,
    pub(crate) solo: bool,
    pub(crate) is_homework: bool,
    /// Whether the game could go on the leaderboard.
    pub(crate) is_ranked: bool,
    pub(crate) is_lower_case: bool,
    /// Whether a game that is lost ends with kind words.
    pub(crate) is_gentle: bool,
    /// Whether clues and instructions speak by themselves.
    pub(crate) is_aloud: bool,
    /// What to do, for somebody who has yet to move.
    pub(crate) instruction: Option<Message>,
    pub(crate) next_move: u32,
    pub(crate) seats: &'a [SeatView],
}

/// What the last move did.
pub(crate) struct Feedback(pub(crate) Tone, pub(crate) String);

impl Scene<'_> {
    pub(crate) fn say(&self, message: &Message) -> String {
        self.reader.locale.say(message)
    }

    /// Letters as they stand on tiles and keys: in capitals, unless they are for somebody who is learning to read.
    pub(crate) fn cased(&self, letters: &str, language: Language) -> String {
        if self.is_lower_case {
            letters.to_owned()
        } else {
            language.uppercase(letters)
        }
    }

    /// For the `lang` of a clue.
    pub(crate) fn clue_language(&self) -> Option<&str> {
        self.clue_language.as_ref().map(Language::tag)
    }

    /// The line of a terminal that gives the clue, if there is one.
    pub(crate) fn clue_line(&self, clue: &Clue) -> Option<Line> {
        Some(Line::plain(say!(self, "terminal-clue", clue = self.reader.clue_as_text(clue)?)))
    }

    /// The result of a daily puzzle, to copy.
    pub(crate) fn share(&self) -> Option<String> {
        let result = self.share?.clone();
        Some(if self.is_second_attempt {
            say!(self, "daily-share-second-attempt", result)
        } else {
            self.say(&result)
        })
    }

    fn seat_view(&self, seat: Seat) -> Option<&SeatView> {
        self.seats.iter().find(|view| view.seat == seat)
    }

    pub(crate) fn name_of(&self, seat: Seat) -> String {
        self.seat_view(seat).map_or_else(|| say!(self, "name-someone"), |view| view.name.clone())
    }

    pub(crate) fn names_of(&self, seats: &[Seat]) -> String {
        self.reader.locale.series(&Vec::from_iter(seats.iter().map(|&seat| self.name_of(seat))))
    }

    /// Somebody else's name, or `None` for the viewer's own seat.
    pub(crate) fn name_of_other(&self, seat: Seat) -> Option<String> {
        (self.seat != Some(seat) || self.is_passed_around).then(|| self.name_of(seat))
    }

    pub(crate) fn name_tag(&self, seat: Seat) -> Markup {
        html! {
            @if let Some(view) = self.seat_view(seat) { (view.portrait) }
            bdi { (self.name_of(seat)) }
        }
    }

    /// The line that reports the last move in a terminal, unless it has been printed already.
    pub(crate) fn feedback_lines(&self, feedback: Option<Feedback>) -> Vec<Line> {
        match feedback {
            Some(Feedback(tone, text)) if !self.is_repeat => vec![Line::new(tone, text)],
            _ => Vec::new(),
        }
    }

    /// The banner at the end of a game in a terminal, and the same in plain words for a screen reader.
    pub(crate) fn verdict_lines(&self, won: bool) -> Vec<Line> {
        let (tone, tiles, sentence) = if won {
            (Tone::Good, say!(self, "terminal-won-banner"), say!(self, "terminal-won"))
        } else if self.is_gentle {
            (Tone::Accent, say!(self, "terminal-gentle-banner"), say!(self, "verdict-gentle"))
        } else {
            (Tone::Bad, say!(self, "terminal-lost-banner"), say!(self, "terminal-lost"))
        };
        let mut lines = banner(&tiles, tone);
        lines.push(Line::new(tone, sentence));
        lines
    }
}
