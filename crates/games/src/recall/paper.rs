//! A test: each word once, in the seat's own order, with no feedback. An answer can be changed until it is handed in.

use parlour_words::Judgement;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::choices::Choice;
use super::drill::read_answer;
use super::encounters::answered;
use super::question::{Question, Response};
use super::refusals::RecallRefusal;
use super::rules::{Action, Recall};
use super::sheet::Sheet;
use crate::game::{Encounter, MAX_GIVEN_LENGTH, MoveContext};
use crate::ids::Seat;
use crate::refusal::Refusal;

/// Who sees the marks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Test {
    /// The players do, when the round is over.
    Own,
    /// The teacher does, and the room never shows them.
    Held,
}

#[derive(Hash, Serialize, ToSchema)]
pub(super) struct MarkAtScreen {
    pub(super) seat: Seat,
    pub(super) right: usize,
    pub(super) of: usize,
}

impl Recall {
    /// The indices of the seat's words, as its questions are numbered.
    pub(super) fn order(&self, seat: Seat) -> Vec<usize> {
        if self.is_dictated {
            return (0..self.words.len()).collect();
        }
        let supply = self.supply(seat);
        let mut order = Vec::from_iter((0..supply.count).map(|place| supply.word(place)));
        order.shuffle(&mut self.random_for(seat, usize::MAX));
        order
    }

    /// `None` while the seat looks over the whole paper.
    pub(super) fn question_on_paper(&self, seat: Seat) -> Option<Question> {
        let word = *self.order(seat).get(self.participants.get(seat)?.place)?;
        Some(self.question(seat, word))
    }

    pub(super) fn choices_on_paper(&self, seat: Seat, question: Question) -> Vec<Choice> {
        if question.response == Response::Choose {
            self.choices(question, seat, question.word)
        } else {
            Vec::new()
        }
    }

    /// Another word of the list with the same meaning is right, since nobody can be asked for a second try.
    pub(super) fn mark(&self, question: Question, given: Option<&str>) -> Judgement {
        match given.map(|given| self.judge(question, given)) {
            Some(Judgement::Synonym) => Judgement::Right,
            judgement => judgement.unwrap_or(Judgement::Wrong(None)),
        }
    }

    /// Each of the seat's questions, with its answer.
    pub(super) fn answers_of(&self, seat: Seat) -> Vec<(Question, Option<&str>)> {
        let Some(sheet) = self.participants.get(seat) else { return Vec::new() };
        let answer = |word| (self.question(seat, word), sheet.paper.get(&word).and_then(Option::as_deref));
        self.order(seat).into_iter().map(answer).collect()
    }

    fn right_answers(&self, seat: Seat) -> usize {
        let is_right = |&(question, given): &(Question, Option<&str>)| self.mark(question, given) == Judgement::Right;
        self.answers_of(seat).into_iter().filter(is_right).count()
    }

    /// How many the seat has right, if that may be told.
    pub(super) fn own_mark(&self, seat: Seat) -> Option<usize> {
        let is_told = self.test == Some(Test::Own) && self.participants.is_over();
        is_told.then(|| self.right_answers(seat))
    }

    /// A seat at the teacher's screen is nobody's in the markbook, so the room marks it when the round is over.
    pub(super) fn marks_at_screen(&self) -> Vec<MarkAtScreen> {
        let is_told = self.test == Some(Test::Held) && self.participants.is_over();
        let mark = |seat| MarkAtScreen { seat, right: self.right_answers(seat), of: self.word_count(seat) };
        let seats = self.participants.records().map(|(seat, _)| seat);
        seats.filter(|&seat| is_told && self.participants.is_at_screen(seat)).map(mark).collect()
    }

    pub(super) fn write(&mut self, seat: Seat, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let count = self.word_count(seat);
        let question = self.question_on_paper(seat);
        let choices = question.map(|question| self.choices_on_paper(seat, question)).unwrap_or_default();
        let stays = matches!(action, Action::Write { stay: true, .. });
        let replaces = matches!(action, Action::Write { .. });
        let (given, review) = match action {
            Action::Write { text, .. } if text.trim().is_empty() => (None, true),
            Action::Write { text, .. } => (Some(read_answer(&text, &choices)?), true),
            Action::Answer { text, review } => (Some(read_answer(&text, &choices)?), review),
            Action::Choose { index, review } => {
                (Some(choices.get(index).ok_or(RecallRefusal::NoSuchChoice)?.text.clone()), review)
            }
            Action::Pass { review } => (None, review),
            Action::Next => (None, true),
            Action::Go { index } if index <= count => {
                self.participants.playing(seat)?.place = index;
                return Ok(());
            }
            Action::Go { .. } => return Err(RecallRefusal::NoSuchQuestion.into()),
            Action::Quit => {
                self.hand_in(seat, cx);
                return Ok(());
            }
            Action::Hint | Action::Know => return Err(RecallRefusal::NoHelpInTest.into()),
        };
        let question = question.ok_or(RecallRefusal::PaperIsShowing)?;
        let limit = if choices.is_empty() { MAX_GIVEN_LENGTH } else { usize::MAX };
        let given = given.map(|given| given.chars().take(limit).collect::<String>());
        let before = self.participants.playing(seat)?.paper.get(&question.word).cloned().flatten();
        let given = if replaces { given } else { given.or(before.clone()) };
        if given != before {
            let judgement = self.mark(question, given.as_deref());
            cx.encounters.push((seat, answered(self, seat, question, judgement, given.as_deref())));
        }

        let order = self.order(seat);
        let sheet = self.participants.playing(seat)?;
        sheet.paper.insert(question.word, given);
        if stays {
            return Ok(());
        }
        let is_new = |&place: &usize| !sheet.paper.contains_key(&order[place]);
        sheet.place = (sheet.place..count).chain(0..count).find(is_new).unwrap_or(count);
        if sheet.place == count && !review {
            self.hand_in(seat, cx);
        }
        Ok(())
    }

    pub(super) fn hand_in(&mut self, seat: Seat, cx: &mut MoveContext) {
        if self.test.is_some() {
            cx.encounters.extend(self.blanks(seat).into_iter().map(|blank| (seat, blank)));
        }
        self.participants.finish(seat, cx.now);
    }

    /// What the end of the round makes of a paper that was not handed in. If no pupil wrote on a device, it was a false start.
    pub(super) fn left_blank(&self, seat: Seat) -> Vec<Encounter> {
        let has_written =
            |(seat, sheet): (Seat, &Sheet)| !sheet.paper.is_empty() && !self.participants.is_at_screen(seat);
        let has_begun = self.participants.is_solo() || self.participants.records().any(has_written);
        if has_begun && !self.participants.has_finished(seat) {
            self.blanks(seat)
        } else {
            Vec::new()
        }
    }

    fn blanks(&self, seat: Seat) -> Vec<Encounter> {
        let blanks = self.answers_of(seat).into_iter().filter(|(_, given)| given.is_none());
        blanks
            .map(|(question, _)| answered(self, seat, question, Judgement::Wrong(None), None))
            .collect()
    }
}
