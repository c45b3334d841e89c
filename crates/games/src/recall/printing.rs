//! A test's questions for paper. They are those of a round, so that paper and screen ask alike.

use super::rules::Recall;
use crate::game::PrintedQuestion;
use crate::ids::Seat;
use crate::words::Direction;

/// Each version has the order of a seat of its own.
pub(super) fn questions(game: &Recall, version: Seat) -> Vec<PrintedQuestion> {
    let printed = |word: usize| {
        let (term, question) = (&game.words[word], game.question(version, word));
        let choices = game.choices_on_paper(version, question);
        let answer = match question.direction {
            _ if !choices.is_empty() => game.solution(question).unwrap_or_default(),
            Direction::Word => Vec::from_iter(term.answers()).join(" / "),
            Direction::Meaning => term.clue.clone().unwrap_or_default(),
        };
        PrintedQuestion { clue: game.clue(question), choices, answer }
    };
    game.order(version).into_iter().map(printed).collect()
}
