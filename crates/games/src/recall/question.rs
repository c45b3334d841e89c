//! A question is a prompt and a response. A word's questions, from the hardest down, are its ladder.

use parlour_words::{Gap, Judgement, Slip, count_tiles};
use serde::Serialize;
use utoipa::ToSchema;

use super::options::Ask;
use super::rules::Recall;
use crate::screen::Clue;
use crate::words::Direction;

/// Fewer tiles spell themselves, and more do not fit under a thumb.
const TILES_TO_BUILD_FROM: std::ops::RangeInclusive<usize> = 2..=21;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Question {
    /// The index of the word.
    pub(super) word: usize,
    pub(super) direction: Direction,
    pub(super) response: Response,
    /// Whether the prompt has the word's sentence.
    pub(super) has_gap: bool,
    /// Whether it is the top of the ladder, where a right answer finishes the word.
    pub(super) is_top: bool,
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Response {
    Choose,
    Build,
    Type,
    Flip,
}

impl Recall {
    pub(super) fn direction_of(&self, word: usize) -> Direction {
        if self.reversed.contains(&word) { Direction::Meaning } else { Direction::Word }
    }

    /// The top comes first.
    pub(super) fn ladder(&self, word: usize) -> Vec<Question> {
        use Response::{Build, Choose, Flip, Type};
        let direction = self.direction_of(word);
        let rung = |direction, response| Question { word, direction, response, has_gap: false, is_top: false };
        let mut rungs = match self.ask {
            // After a miss it takes two right choices in a row, so that tapping at random is slow.
            Ask::Choose if self.has_choices(rung(direction, Choose)) => vec![rung(direction, Choose); 2],
            Ask::Ladder if self.is_untyped && direction == Direction::Meaning => vec![rung(direction, Choose); 2],
            Ask::Type | Ask::Choose => vec![rung(direction, Type)],
            Ask::Pairs => vec![rung(direction, Choose)],
            Ask::Cards => vec![rung(direction, Flip)],
            Ask::Ladder => {
                let all = [
                    Question { has_gap: true, ..rung(direction, Type) },
                    rung(direction, Type),
                    rung(direction, Build),
                    rung(Direction::Word, Choose),
                    rung(Direction::Meaning, Choose),
                ];
                let mut rungs = Vec::from_iter(all.into_iter().filter(|&question| self.can_ask(question)));
                if self.is_untyped && rungs.iter().any(|rung| rung.response != Type) {
                    rungs.retain(|rung| rung.response != Type);
                }
                rungs
            }
        };
        rungs[0].is_top = true;
        rungs
    }

    fn can_ask(&self, question: Question) -> bool {
        let term = &self.words[question.word];
        let is_for_word = question.direction == Direction::Word;
        match question.response {
            _ if question.has_gap => is_for_word && term.gap(self.language).is_some(),
            Response::Build => {
                is_for_word && TILES_TO_BUILD_FROM.contains(&count_tiles(&self.language.letters(&term.word)))
            }
            Response::Choose => self.has_choices(question),
            Response::Type | Response::Flip => true,
        }
    }

    /// The meaning, or the word whose meaning is asked. A word that is only heard has neither.
    pub(super) fn clue(&self, question: Question) -> Clue {
        let term = &self.words[question.word];
        match question.direction {
            Direction::Word if self.is_dictated => Clue::default(),
            Direction::Word => Clue::to_ask(term, self.language),
            Direction::Meaning => Clue::of_text(&term.word),
        }
    }

    pub(super) fn gap(&self, question: Question) -> Option<Gap> {
        self.words[question.word].gap(self.language).filter(|_| question.has_gap)
    }

    /// The right answer, as a choice shows it.
    pub(super) fn solution(&self, question: Question) -> Option<String> {
        self.as_choice(&self.words[question.word], question.direction).map(|choice| choice.text)
    }

    /// `given` is what was typed, or the text of what was chosen.
    pub(super) fn judge(&self, question: Question, given: &str) -> Judgement {
        let term = &self.words[question.word];
        let right_if = |is_right| if is_right { Judgement::Right } else { Judgement::Wrong(None) };
        match (question.response, question.direction) {
            (Response::Choose, _) => right_if(self.solution(question).is_some_and(|right| right == given)),
            (_, Direction::Meaning) => right_if(term.is_meant_by(given, self.language_of_meanings())),
            (_, Direction::Word) => match term.judge(given, self.language, self.accents) {
                Judgement::Wrong(Some(Slip::NoArticle)) if self.gap(question).is_some_and(|gap| !gap.takes_article) => {
                    Judgement::Right
                }
                judgement => judgement,
            },
        }
    }
}
