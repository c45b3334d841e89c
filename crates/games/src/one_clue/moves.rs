//! What a player can do in one step.

use parlour_words::{Accents, BadName, Judgement, Slip, check_name, tidy_start};

use super::refusals::OneClueRefusal;
use super::rules::{Action, OneClue, SMALL_TABLE};
use super::table::{Card, Step, Table};
use crate::game::MoveContext;
use crate::ids::Seat;
use crate::primitives::Millis;

const MAX_CLUE_LENGTH: usize = 32;
/// As long as a list's word can be.
const MAX_GUESS_LENGTH: usize = 60;

/// An emoji is no word, and could be the answer's own picture.
fn is_one_word(text: &str) -> bool {
    let is_foreign = |c: char| {
        " ,/_+".contains(c) || ('\u{2190}'..='\u{2bff}').contains(&c) || ('\u{1f000}'..='\u{1faff}').contains(&c)
    };
    text.contains(char::is_alphanumeric) && !text.contains(is_foreign) && text.chars().count() <= MAX_CLUE_LENGTH
}

impl OneClue {
    pub(super) fn take_move(
        &mut self,
        index: usize,
        seat: Seat,
        action: Action,
        cx: &MoveContext,
    ) -> Result<(), OneClueRefusal> {
        let (table, now) = (&self.tables[index], cx.now);
        let has_given = table.step == Step::Giving && table.ready.contains(&seat);
        if !table.has_part(seat) || has_given {
            return Err(OneClueRefusal::NotNow);
        }
        match (table.step, action) {
            (Step::Giving, Action::Clue { text } | Action::Say { text }) => self.give(index, seat, &text, now)?,
            (Step::Checking, Action::Strike { index: card }) => self.set_struck(index, card, true)?,
            (Step::Checking, Action::Restore { index: card }) => self.set_struck(index, card, false)?,
            (Step::Guessing, Action::Guess { text } | Action::Say { text }) => self.guess(index, &text, cx)?,
            (Step::Guessing, Action::Pass) => self.end_turn(index, false, now),
            (Step::Giving, Action::Pass) | (Step::Checking | Step::Revealing, Action::Next) => {
                self.mark_ready(index, seat, now)
            }
            _ => return Err(OneClueRefusal::NotNow),
        }
        Ok(())
    }

    /// How many each giver has. Two alone would too often leave nothing standing.
    pub(super) fn clues_each(&self, table: &Table) -> usize {
        let playing = table.seats.iter().filter(|&&seat| self.participants.is_playing(seat)).count();
        if self.second_clue && playing <= SMALL_TABLE { 2 } else { 1 }
    }

    /// What a class may not put on each other's screens.
    fn check_manners(&self, text: &str) -> Result<(), OneClueRefusal> {
        let is_rude =
            |word: &str| check_name(word) == Err(BadName::Rude) || self.language.blocks(&self.language.letters(word));
        if self.is_class && text.split(' ').chain([text]).any(is_rude) {
            Err(OneClueRefusal::Rude)
        } else {
            Ok(())
        }
    }

    fn give(&mut self, index: usize, seat: Seat, typed: &str, now: Millis) -> Result<(), OneClueRefusal> {
        let text = tidy_start(typed, MAX_CLUE_LENGTH + 1);
        let bare = self.language.without_article(&text).unwrap_or(&text);
        let turn = self.tables[index].turn();
        if text.is_empty() {
            return Err(OneClueRefusal::Empty);
        } else if !is_one_word(bare) {
            return Err(OneClueRefusal::NotOneWord);
        } else if self.words[turn.word].is_given_away_by(&text, self.language, self.clue_language) {
            return Err(OneClueRefusal::GivesItAway);
        } else if turn.cards_of(seat).any(|card| self.language.are_one_word(&card.text, &text)) {
            return Err(OneClueRefusal::AlreadyGiven);
        }
        self.check_manners(&text)?;
        let is_last = turn.cards_of(seat).count() + 1 >= self.clues_each(&self.tables[index]);
        self.tables[index]
            .turn_mut()
            .cards
            .push(Card { seat, text, is_struck: false, given_at: now });
        if is_last {
            self.mark_ready(index, seat, now);
        }
        Ok(())
    }

    fn set_struck(&mut self, index: usize, card: usize, is_struck: bool) -> Result<(), OneClueRefusal> {
        self.tables[index]
            .turn_mut()
            .cards
            .get_mut(card)
            .ok_or(OneClueRefusal::NoSuchClue)?
            .is_struck = is_struck;
        Ok(())
    }

    fn guess(&mut self, index: usize, typed: &str, cx: &MoveContext) -> Result<(), OneClueRefusal> {
        let text = tidy_start(typed, MAX_GUESS_LENGTH);
        if text.is_empty() {
            return Err(OneClueRefusal::Empty);
        }
        let (term, language) = (&self.words[self.tables[index].turn().word], self.language);
        // One wrong letter is forgiven, unless it makes another word.
        let is_no_word =
            cx.lexicon.has_dictionary(language) && cx.lexicon.spelling(language, &language.letters(&text)).is_none();
        let is_slip = term.judge(&text, language, Accents::Lenient) == Judgement::Wrong(Some(Slip::Letter));
        let is_right = term.is_guessed_by(&text, language) || (is_slip && is_no_word);
        if !is_right {
            self.check_manners(&text)?;
        }
        self.tables[index].turn_mut().guess = Some(text);
        self.end_turn(index, is_right, cx.now);
        Ok(())
    }
}
