//! Guesses and points.

use parlour_messages::message;
use parlour_words::{contains_blocked, fits_rack, tidy};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rack::Rack;
use super::view::{Last, Outcome};
use crate::context::Millis;
use crate::game::{Deal, Event, MoveContext, Participants, Rules, Standing, Summary, Viewer};
use crate::ids::Seat;
use crate::refusal::Refusal;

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
    /// A teacher's meaning is a help worth having; a built-in clue would give the game away.
    pub(super) clue_shown: bool,
    pub(super) bonus: i64,
    pub(super) first_order: String,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Sheet>,
}

/// One seat's work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sheet {
    /// Once the seat has shuffled.
    pub(super) order: Option<String>,
    pub(super) found: Vec<String>,
    pub(super) score: i64,
    pub(super) invalid: u32,
    pub(super) won: bool,
    pub(super) last: Option<Last>,
}

fn points(length: usize) -> i64 {
    match length {
        0..=6 => [0, 1, 2, 4, 8, 15, 30][length],
        _ => 15 * (length as i64 - 4),
    }
}

impl Anagrams {
    fn guess(&mut self, seat: Seat, typed: &str, cx: &MoveContext) -> Result<(), Refusal> {
        let (rack, sheet, typed) = (&self.rack, self.participants.playing(seat)?, tidy(typed));
        if typed.is_empty() {
            return Err(Refusal::rule("empty_guess", "Type a word first."));
        }
        let letters = rack.language.letters(&typed);
        let is_all_letters = |text: &str| rack.language.glyphs(text).all(|glyph| glyph.letter.is_some());
        // A list's own word may be typed with its spaces and punctuation.
        let is_listed = rack.listed_word(&letters).is_some_and(|word| is_all_letters(&typed) || !is_all_letters(word));
        let is_allowed = is_listed || (is_all_letters(&typed) && fits_rack(&letters, &rack.letters));
        let Some(word) = rack.word(&letters, cx.lexicon).filter(|_| is_allowed) else {
            let code = if is_allowed { Outcome::NotAWord } else { Outcome::BadLetters };
            let echo = Some(typed).filter(|typed| typed.len() <= 40 && !contains_blocked(&letters));
            sheet.invalid += 1;
            sheet.last = Some(Last { code, word: echo, points: 0 });
            return Ok(());
        };
        if sheet.found.contains(&word) {
            return Err(Refusal::rule(
                "already_found",
                format!("You have already found {}.", rack.language.uppercase(&word)),
            ));
        }
        let length = rack.language.letters(&word).chars().count();
        sheet.won = length == rack.letters.chars().count();
        let (code, points) = if sheet.won { (Outcome::Solved, self.bonus) } else { (Outcome::Found, points(length)) };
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
        let order = self.rack.shuffle(sheet.order.as_ref().unwrap_or(&self.first_order), cx.lexicon, cx.random);
        sheet.order =
            Some(order.ok_or_else(|| Refusal::rule("no_other_order", "Any other order would give the word away."))?);
        sheet.last = None;
        Ok(())
    }
}

impl Rules for Anagrams {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let rack = Rack::deal(deal, cx.lexicon)?;
        let mut participants = Participants::new(deal.seats);
        participants.start_clock(options.game_seconds, cx.now);
        let first_order = rack.first_order(cx.lexicon, cx.random);
        Ok(Self { rack, clue_shown: deal.deck.is_own_list(), bonus: options.bonus, first_order, participants })
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        match action {
            Action::Guess { word } => self.guess(seat, &word, cx),
            Action::Shuffle => self.shuffle(seat, cx),
            Action::Quit => {
                self.participants.playing(seat)?.last = None;
                self.follow(Event::Retired(seat), cx)
            }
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
        Some(Standing {
            score: self.participants.get(seat)?.score,
            progress: None,
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let sheet = self.participants.get(seat)?;
        let found = sheet.found.len();
        let mut summary = self.participants.summary(seat, sheet.won);
        summary.add_word(&self.rack.target.word, sheet.won);
        summary.add_fact(message!("fact-words-found"), found);
        summary.add_badge_if(found >= 15, message!("badge-word-hoard"));
        summary.add_badge_if(found >= 5 && sheet.invalid == 0, message!("badge-never-a-slip"));
        summary.add_badge_if(sheet.won && found == 1, message!("badge-straight-to-the-point"));
        Some(summary)
    }
}

impl Anagrams {
    pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
        match verb {
            "guess" => Ok(Action::Guess { word: text.to_owned() }),
            "shuffle" => Ok(Action::Shuffle),
            "quit" => Ok(Action::Quit),
            _ => Err(crate::refusal::unknown_verb(verb)),
        }
    }
}
