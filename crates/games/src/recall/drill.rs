//! Asking each word until it is right: by typing, by choosing, up the ladder, or as cards.

use parlour_words::{Judgement, count_tiles, is_blocked, tidy};

use super::choices::{self, Choice};
use super::encounters::{answered, shown};
use super::hint::Hint;
use super::options::Ask;
use super::question::{Question, Response};
use super::queue::Step;
use super::refusals::RecallRefusal;
use super::rules::{Action, Recall};
use super::sheet::{Climb, Last, Outcome};
use crate::game::MoveContext;
use crate::ids::Seat;
use crate::refusal::{CommonRefusal, Refusal};
use crate::words::Direction;

/// A longer wrong answer is not repeated back.
const MAX_ECHO_LENGTH: usize = 80;

impl Recall {
    pub(super) fn step(&self, seat: Seat) -> Option<Step> {
        let is_drill = self.test.is_none() && self.ask != Ask::Pairs;
        self.participants.get(seat).filter(|_| is_drill)?.queue.current(self.supply(seat))
    }

    /// The rung that the seat has got to with the word.
    pub(super) fn question(&self, seat: Seat, word: usize) -> Question {
        let climb = self.participants.get(seat).and_then(|sheet| sheet.climbs.get(&word));
        let ladder = self.ladder(word);
        // A correction can shorten the ladder.
        ladder[climb.map_or(0, |climb| climb.depth).min(ladder.len() - 1)]
    }

    pub(super) fn choices_in_drill(&self, seat: Seat, question: Question) -> Vec<Choice> {
        let sheet = self.participants.get(seat).filter(|_| question.response == Response::Choose);
        sheet.map(|sheet| self.choices(question, seat, sheet.turns)).unwrap_or_default()
    }

    pub(super) fn drill(&mut self, seat: Seat, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let step = self.step(seat).ok_or(CommonRefusal::YourGameIsOver)?;
        let question = self.question(seat, step.word());
        if question.response == Response::Flip {
            self.flip(seat, step, &action)
        } else if step.is_question() {
            self.respond(seat, question, action, cx)
        } else {
            self.read_on(seat, step, &action, cx)
        }?;
        match self.step(seat) {
            None => self.participants.finish(seat, cx.now),
            // A word has been seen from the moment that it comes up, even if the player then leaves.
            Some(new @ Step::Study(_)) if new != step => cx.encounters.push((seat, shown(self, new.word()))),
            Some(Step::Correct(word)) if self.ask == Ask::Cards => cx.encounters.push((seat, shown(self, word))),
            Some(_) => {}
        }
        Ok(())
    }

    fn respond(&mut self, seat: Seat, question: Question, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let choices = self.choices_in_drill(seat, question);
        let given = match action {
            Action::Answer { text, .. } => Some(read_answer(&text, &choices)?),
            Action::Choose { index, .. } => Some(choices.get(index).ok_or(RecallRefusal::NoSuchChoice)?.text.clone()),
            Action::Pass { .. } => None,
            Action::Hint => return self.hint(seat, question, cx),
            Action::Next | Action::Know => return Err(RecallRefusal::NothingIsShowing.into()),
            Action::Go { .. } | Action::Write { .. } | Action::Quit => return Err(RecallRefusal::NoSuchQuestion.into()),
        };
        let judgement = given.as_ref().map_or(Judgement::Wrong(None), |given| self.judge(question, given));
        if judgement != Judgement::Synonym {
            cx.encounters.push((seat, answered(self, seat, question, judgement, given.as_deref())));
        }
        let (outcome, slip) = match judgement {
            Judgement::Right => (Outcome::Right, None),
            Judgement::Synonym => (Outcome::Synonym, None),
            Judgement::Wrong(_) if given.is_none() => (Outcome::Passed, None),
            Judgement::Wrong(slip) => (Outcome::Wrong, slip),
        };
        match outcome {
            Outcome::Right => self.step_up(seat, question, cx)?,
            Outcome::Wrong | Outcome::Passed => self.step_down(seat, question.word)?,
            Outcome::Synonym => {}
        }
        let typed = given.filter(|given| outcome != Outcome::Right && self.may_echo(given));
        let last = Last { outcome, word: question.word, typed, slip, was_chosen: !choices.is_empty() };
        self.participants.playing(seat)?.last = Some(last);
        Ok(())
    }

    /// Only whole words are checked, since a near miss must be shown beside its correction.
    fn may_echo(&self, given: &str) -> bool {
        let letters = self.language.letters(given);
        given.chars().count() <= MAX_ECHO_LENGTH && !is_blocked(&letters) && !self.language.blocks(&letters)
    }

    fn step_up(&mut self, seat: Seat, question: Question, cx: &mut MoveContext) -> Result<(), Refusal> {
        let (word, supply) = (question.word, self.supply(seat));
        let lowest = self.ladder(word).len() - 1;
        let sheet = self.participants.playing(seat)?;
        sheet.note_right_answer();
        if question.is_top {
            sheet.finish_word(word);
            sheet.queue.advance(supply);
            if sheet.climbs.remove(&word).is_some_and(|climb| climb.is_claimed) {
                sheet.queue.note_true_claim();
            }
            cx.find = Some((seat, count_tiles(&self.language.letters(&self.words[word].word))));
        } else {
            let climb = sheet.climbs.entry(word).or_default();
            climb.depth = climb.depth.min(lowest).saturating_sub(1);
            climb.steps += 1;
            climb.was_hinted |= sheet.hint.is_some();
            sheet.queue.come_back_to(word, true, supply);
        }
        sheet.hint = None;
        Ok(())
    }

    fn step_down(&mut self, seat: Seat, word: usize) -> Result<(), Refusal> {
        let (supply, lowest) = (self.supply(seat), self.ladder(word).len() - 1);
        let sheet = self.participants.playing(seat)?;
        if lowest > 0 {
            let climb = sheet.climbs.entry(word).or_default();
            *climb = Climb { depth: lowest.min(climb.depth + 1), is_claimed: false, ..*climb };
        }
        sheet.note_miss(word);
        sheet.hint = None;
        sheet.queue.miss(word, supply);
        Ok(())
    }

    fn hint(&mut self, seat: Seat, question: Question, cx: &mut MoveContext) -> Result<(), Refusal> {
        if (question.response, question.direction) != (Response::Type, Direction::Word) {
            return Err(RecallRefusal::TakesNoHint.into());
        }
        let sheet = self.participants.playing(seat)?;
        let hint = Hint::after(sheet.hint.as_ref(), &self.words[question.word].word, self.language, cx.random);
        sheet.hint = Some(hint.ok_or(RecallRefusal::NoHint)?);
        sheet.last = None;
        Ok(())
    }

    /// Moves on from a word that is showing.
    fn read_on(&mut self, seat: Seat, step: Step, action: &Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let word = step.word();
        let begins_climb = self.ask == Ask::Ladder && step == Step::Study(word);
        match action {
            Action::Next => {}
            Action::Know if begins_climb => {}
            Action::Answer { text, .. } if self.is_copy(word, &read_answer(text, &[])?) => {}
            _ => return Err(RecallRefusal::WordIsShowing.into()),
        }
        cx.encounters.push((seat, shown(self, word)));
        let (supply, lowest) = (self.supply(seat), self.ladder(word).len() - 1);
        let sheet = self.participants.playing(seat)?;
        if begins_climb {
            let is_claimed = matches!(action, Action::Know);
            sheet.climbs.insert(
                word,
                Climb { depth: if is_claimed { 0 } else { lowest }, steps: 1, is_claimed, was_hinted: false },
            );
            sheet.queue.come_back_to(word, false, supply);
        } else {
            sheet.queue.advance(supply);
        }
        sheet.last = None;
        Ok(())
    }

    fn is_copy(&self, word: usize, typed: &str) -> bool {
        let term = &self.words[word];
        term.judge(typed, self.language, self.accents) == Judgement::Right
            || (self.direction_of(word) == Direction::Meaning && term.is_meant_by(typed, self.language_of_meanings()))
    }

    /// A card is turned over, and then put away or kept for another look. Nothing is judged.
    fn flip(&mut self, seat: Seat, step: Step, action: &Action) -> Result<(), Refusal> {
        let (word, supply) = (step.word(), self.supply(seat));
        let sheet = self.participants.playing(seat)?;
        match action {
            Action::Next | Action::Pass { .. } if step.is_question() => sheet.queue.turn_over(word, supply),
            Action::Pass { .. } => sheet.queue.come_back_to(word, true, supply),
            Action::Next | Action::Know if !step.is_question() => {
                sheet.log.push((word, true));
                sheet.queue.advance(supply);
            }
            _ => return Err(RecallRefusal::OnlyCards.into()),
        }
        Ok(())
    }
}

/// What was typed, or where there are choices, the one that it names.
pub(super) fn read_answer(typed: &str, choices: &[Choice]) -> Result<String, RecallRefusal> {
    let typed = tidy(typed);
    if typed.is_empty() {
        Err(RecallRefusal::EmptyAnswer)
    } else if choices.is_empty() {
        Ok(typed)
    } else {
        choices::named(choices, &typed)
            .map(|index| choices[index].text.clone())
            .ok_or(RecallRefusal::NoSuchChoice)
    }
}
