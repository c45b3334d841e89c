//! Guesses and points.

use parlour_messages::message;
use parlour_words::{Lexicon, contains_blocked, count_tiles, tidy};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rack::Rack;
use super::refusals::AnagramsRefusal;
use crate::context::Millis;
use crate::game::{Deal, Event, MoveContext, Participants, Rules, Standing, Summary, Viewer};
use crate::ids::Seat;
use crate::refusal::Refusal;

/// A longer wrong guess is not repeated back.
const MAX_ECHO_LENGTH: usize = 40;

#[derive(Deserialize)]
pub(crate) struct Options {
    bonus: i64,
    game_seconds: Option<i64>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = AnagramsAction)]
#[non_exhaustive]
pub enum Action {
    Guess { word: String },
    Shuffle,
    Quit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Anagrams {
    pub(super) rack: Rack,
    /// A teacher's meaning is a help worth having. A built-in clue would give the game away.
    pub(super) clue_shown: bool,
    pub(super) bonus: i64,
    pub(super) first_order: String,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Sheet>,
}

/// One seat's work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sheet {
    /// The order of the letters, once the seat has shuffled them.
    pub(super) order: Option<String>,
    pub(super) found: Vec<String>,
    pub(super) score: i64,
    pub(super) invalid: u32,
    pub(super) won: bool,
    pub(super) last: Option<Last>,
}

/// What the last guess did.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = AnagramsLast)]
pub(super) struct Last {
    #[schema(inline)]
    pub(super) code: Outcome,
    /// Null if it was not fit to repeat.
    pub(super) word: Option<String>,
    pub(super) points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Found,
    Solved,
    BadLetters,
    NotAWord,
    /// Another word of the list that has the same meaning. It is not counted as invalid.
    Synonym,
}

fn points(length: usize) -> i64 {
    match length {
        0..=6 => [0, 1, 2, 4, 8, 15, 30][length],
        _ => 15 * (length as i64 - 4),
    }
}

impl Anagrams {
    /// The word that was typed, as it should be shown, or why it is none.
    fn judge(&self, typed: &str, lexicon: &Lexicon) -> Result<String, Outcome> {
        let rack = &self.rack;
        let letters = rack.language.letters(typed);
        if let Some(answer) = rack.answer(&letters).filter(|&answer| answer != rack.target.word) {
            return Ok(answer.to_owned());
        }
        let word = if rack.can_spell(typed) {
            rack.word(&letters, lexicon).ok_or(Outcome::NotAWord)
        } else {
            Err(Outcome::BadLetters)
        };
        word.map_err(|fault| {
            if rack.target.synonym(&letters, rack.language).is_some() {
                Outcome::Synonym
            } else {
                fault
            }
        })
    }

    /// The word that won, if it is no form of the one that the rack was made from.
    pub(super) fn other_winner<'a>(&self, sheet: &'a Sheet) -> Option<&'a str> {
        let last = sheet.found.last()?;
        (sheet.won && self.rack.answer(&self.rack.language.letters(last)).is_none()).then_some(last)
    }

    fn guess(&mut self, seat: Seat, typed: &str, cx: &MoveContext) -> Result<(), Refusal> {
        let typed = tidy(typed);
        let language = self.rack.language;
        let judgement = self.judge(&typed, cx.lexicon);
        let sheet = self.participants.playing(seat)?;
        if typed.is_empty() {
            return Err(AnagramsRefusal::EmptyGuess.into());
        }
        let word = match judgement {
            Ok(word) => word,
            Err(code) => {
                let may_echo = typed.chars().count() <= MAX_ECHO_LENGTH && !contains_blocked(&language.letters(&typed));
                sheet.invalid += u32::from(code != Outcome::Synonym);
                sheet.last = Some(Last { code, word: may_echo.then_some(typed), points: 0 });
                return Ok(());
            }
        };
        if sheet.found.contains(&word) {
            return Err(AnagramsRefusal::AlreadyFound { word: language.uppercase(&word) }.into());
        }

        let letters = language.letters(&word);
        let length = count_tiles(&letters);
        sheet.won = length == count_tiles(&self.rack.letters) || self.rack.answer(&letters).is_some();
        let (code, points) = if sheet.won {
            (Outcome::Solved, self.bonus)
        } else {
            (Outcome::Found, points(length))
        };
        sheet.score += points;
        sheet.found.push(word.clone());
        sheet.last = Some(Last { code, word: Some(word), points });
        if sheet.won {
            self.participants.finish(seat, cx.now);
        }
        Ok(())
    }

    fn shuffle(&mut self, seat: Seat, cx: &mut MoveContext) -> Result<(), Refusal> {
        let sheet = self.participants.playing(seat)?;
        let current = sheet.order.as_ref().unwrap_or(&self.first_order);
        let order = self.rack.shuffle(current, cx.lexicon, cx.random).ok_or(AnagramsRefusal::NoOtherOrder)?;
        sheet.order = Some(order);
        sheet.last = None;
        Ok(())
    }

    fn quit(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        self.participants.playing(seat)?.last = None;
        self.participants.finish(seat, now);
        Ok(())
    }
}

impl Rules for Anagrams {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let rack = Rack::deal(&deal.deck, cx.lexicon)?;
        let first_order = rack.first_order(cx.lexicon, cx.random);
        let mut participants = Participants::new(deal);
        participants.start_clock(options.game_seconds, cx.now);
        Ok(Self { rack, clue_shown: deal.deck.is_own_list(), bonus: options.bonus, first_order, participants })
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        match action {
            Action::Guess { word } => self.guess(seat, &word, cx),
            Action::Shuffle => self.shuffle(seat, cx),
            Action::Quit => self.quit(seat, cx.now),
        }
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.follow(event, cx.now)
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.participants.deadline()
    }

    fn standing(&self, seat: Seat) -> Option<Standing> {
        let score = self.participants.get(seat)?.score;
        Some(Standing { score, progress: None, done: self.participants.is_over_for(Some(seat)) })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let sheet = self.participants.get(seat)?;
        let found = sheet.found.len();
        let mut summary = self.participants.summary(seat, sheet.won);
        summary.add_word(self.other_winner(sheet).unwrap_or(self.rack.target.text()), sheet.won);
        summary.add_fact(message!("fact-words-found"), found);
        summary.add_badge_if(found >= 15, message!("badge-word-hoard"));
        summary.add_badge_if(found >= 5 && sheet.invalid == 0, message!("badge-never-a-slip"));
        summary.add_badge_if(sheet.won && found == 1, message!("badge-straight-to-the-point"));
        Some(summary)
    }
}
