//! A test's questions for paper. They are those of a round, so that paper and screen ask alike.

use super::choices::Choice;
use super::rules::Recall;
use crate::game::PrintedQuestion;
use crate::ids::Seat;
use crate::screen::Clue;
use crate::words::Direction;

/// Each version has the order of a seat of its own.
pub(super) fn questions(game: &Recall, version: Seat) -> Vec<PrintedQuestion> {
    let printed = |word: usize| {
        let (term, question) = (&game.words[word], game.question(version, word));
        let marked = |choice: Choice| {
            let is_right = game.solution(question).is_some_and(|right| right == choice.text);
            (if choice.clue.is_empty() { Clue::of_text(&choice.text) } else { choice.clue }, is_right)
        };
        let choices = game.choices_on_paper(version, question).into_iter().map(marked).collect();
        let answer = match question.direction {
            Direction::Word => Vec::from_iter(term.answers()).join(" / "),
            Direction::Meaning => term.clue.clone().unwrap_or_default(),
        };
        PrintedQuestion { clue: game.clue(question), choices, answer }
    };
    game.order(version).into_iter().map(printed).collect()
}
