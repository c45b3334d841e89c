//! A run: several words in one round, which each board meets in the same order and at its own pace.

use std::collections::BTreeMap;

use parlour_messages::message;
use parlour_words::Term;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::participants::Participants;
use super::rules::BoardKey;
use super::summary::Summary;
use crate::ids::Seat;
use crate::screen::voice_of;

/// The most that a word earns, however long it is.
pub(crate) const POINTS_PER_WORD: i64 = 100;

/// The words that each board has left behind.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Runs(BTreeMap<BoardKey, Vec<Attempt>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Attempt {
    /// On a board of one's own, or lost: whether it was solved.
    Whole(bool),
    /// Solved on a board that several share, by these of them.
    SolvedBy(Vec<Seat>),
}

impl Attempt {
    fn is_solved(&self) -> bool {
        !matches!(self, Self::Whole(false))
    }

    fn concerns(&self, seat: Seat) -> bool {
        !matches!(self, Self::SolvedBy(seats) if !seats.contains(&seat))
    }
}

/// How far the viewer's board has got.
#[derive(Hash, Serialize, ToSchema)]
pub(crate) struct RunView {
    pub(crate) of: usize,
    /// Those that are done with, in order.
    pub(crate) words: Vec<RunWord>,
}

#[derive(Hash, Serialize, ToSchema)]
pub(crate) struct RunWord {
    /// Null for a word that was not solved, while others are still playing.
    pub(crate) word: Option<String>,
    /// With `word`: the path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) voice: Option<String>,
    pub(crate) solved: bool,
}

impl Runs {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn attempts(&self, board: Option<BoardKey>) -> &[Attempt] {
        board.and_then(|board| self.0.get(&board)).map_or(&[], Vec::as_slice)
    }

    /// How many words the board is done with.
    pub(crate) fn done(&self, board: Option<BoardKey>) -> usize {
        self.attempts(board).len()
    }

    /// For each of those, whether it was solved.
    pub(crate) fn outcomes(&self, board: Option<BoardKey>) -> impl Iterator<Item = bool> {
        self.attempts(board).iter().map(Attempt::is_solved)
    }

    pub(crate) fn solved(&self, board: Option<BoardKey>) -> usize {
        self.outcomes(board).filter(|&is_solved| is_solved).count()
    }

    /// `solvers` are those who had a hand in solving the word, and none if it was lost.
    pub(crate) fn add(&mut self, board: BoardKey, solvers: Vec<Seat>, is_in_company: bool) {
        let is_solved = !solvers.is_empty();
        let attempt = if is_solved && is_in_company {
            Attempt::SolvedBy(solvers)
        } else {
            Attempt::Whole(is_solved)
        };
        self.0.entry(board).or_default().push(attempt);
    }

    /// Format 2 stored each word's evidence beside whether it was solved.
    pub(crate) fn upgrade(state: &mut Value, from: i64) {
        let Some(boards) = state.get_mut("runs").and_then(Value::as_object_mut).filter(|_| from == 2) else { return };
        for attempt in boards.values_mut().filter_map(Value::as_array_mut).flatten() {
            *attempt = attempt.get(0).cloned().unwrap_or_default();
        }
    }

    /// The summary lists the words that the seat has met: those that it is done with, and the one that it was on.
    /// It leaves out those that others on its board solved without it.
    pub(crate) fn summary<'a, Record: Default>(
        &self,
        participants: &Participants<Record>,
        seat: Seat,
        is_shared: bool,
        words: impl ExactSizeIterator<Item = &'a str>,
    ) -> Summary {
        let board = participants.board_of(Some(seat), is_shared);
        let of = words.len();
        let mut summary = participants.summary(seat, self.solved(board) == of);
        let met = words.zip(self.attempts(board).iter().chain([&Attempt::Whole(false)]));
        for (word, attempt) in met.filter(|(_, attempt)| attempt.concerns(seat)) {
            summary.add_word(word, attempt.is_solved());
        }
        let solved = summary.words.iter().filter(|record| record.solved).count();
        summary.add_fact(message!("fact-words-solved"), solved);
        summary.add_badge_if(solved == of, message!("badge-clean-sweep"));
        summary
    }

    pub(crate) fn view(&self, board: Option<BoardKey>, words: &[&Term], shows_unsolved: bool) -> RunView {
        let word = |(solved, &term): (bool, &&Term)| {
            let shown = Some(term).filter(|_| solved || shows_unsolved);
            RunWord { word: shown.map(|term| term.word.clone()), voice: shown.and_then(voice_of), solved }
        };
        RunView { of: words.len(), words: self.outcomes(board).zip(words).map(word).collect() }
    }
}

impl RunView {
    pub(crate) fn spelled(&self) -> impl Iterator<Item = &String> {
        self.words.iter().flat_map(|done| &done.word)
    }

    pub(crate) fn solved(&self) -> usize {
        self.words.iter().filter(|word| word.solved).count()
    }
}
