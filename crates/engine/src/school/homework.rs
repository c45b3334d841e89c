//! A homework as it stands: a game, its options and a frozen list, with any corrections.

use std::collections::{HashMap, HashSet};

use parlour_games::{
    ClassCode, Direction, GameId, HomeworkId, Options, PlayerId, PrintedQuestion, Seat, date_in_full, printed_test,
};
use parlour_messages::{Message, message};
use parlour_words::{Entry, EntryId, WordList};
use serde::Serialize;
use utoipa::ToSchema;

use crate::calendar;
use crate::error::Result;
use crate::ids;
use crate::model::{Dates, SetHomework, TestTerms, Window, Word, list_of, write_time};
use crate::node::Node;
use crate::refusals::EngineRefusal;
use crate::school::answers::{Cell, TestResult, Totals, Work, history_in};
use crate::store::Store;
use crate::tables::{accepted_answers, class_homework, classes, corrections, homework, tests};

#[derive(Clone, Debug)]
pub struct Homework {
    pub id: HomeworkId,
    pub game: GameId,
    pub words: WordList,
    pub title: Option<String>,
    /// For guests. Each class has its own.
    pub dates: Dates,
    /// Their codes. If there are any, only their pupils can do it.
    pub classes: Vec<ClassCode>,
    pub options: Options,
    pub test: Option<TestTerms>,
}

/// How far one pupil has got with a homework.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct HomeworkProgress {
    /// How many of its words they have solved, or in a test have answered. One that was missed or given up is dealt
    /// again.
    pub done: usize,
    /// How many of those were right at the first try. In a test it is 0 until the marks are released.
    pub right: usize,
    /// How many of these came from their meaning or sound alone, and had not been seen for eight hours.
    pub recalled: usize,
    /// How many of the list's words the game can use.
    pub of: usize,
    /// Further rounds are practice, and change no report.
    pub finished: bool,
}

fn title(own: Option<&String>, game: GameId, list: &str, test: Option<&TestTerms>) -> Message {
    match (own, test) {
        (Some(own), _) => Message::verbatim(own),
        (None, Some(TestTerms { resit_of: Some(_), .. })) => message!("test-title-of-resit", list),
        (None, Some(_)) => message!("test-title", list),
        (None, None) => message!("homework-title", game = game.about().name.clone(), list),
    }
}

impl SetHomework {
    /// The teacher's, or else the game and the list.
    pub fn title(&self) -> Message {
        title(self.title.as_ref(), self.game, &self.name, self.test.as_ref())
    }
}

impl Homework {
    /// The teacher's, or else the game and the list.
    pub fn title(&self) -> Message {
        title(self.title.as_ref(), self.game, self.words.name(), self.test.as_ref())
    }

    /// The words that finish it: those of its list that the game can use.
    pub fn words_set(&self) -> HashSet<&str> {
        self.game.homework_words(&self.words, &self.options).into_iter().collect()
    }

    /// The ids of those.
    fn entries_set(&self) -> HashSet<Option<EntryId>> {
        let words = self.words_set();
        self.words
            .entries()
            .iter()
            .filter(|entry| words.contains(entry.word.as_str()))
            .map(|entry| entry.id)
            .collect()
    }

    pub(super) async fn read(node: &Node, id: &HomeworkId) -> Result<Self> {
        let row = homework::find(&node.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        node.note_use(row.used_at, |now| homework::mark_used(id, now)).await;
        let as_set = Self {
            id: id.to_owned(),
            game: row.game()?,
            words: row.words()?,
            options: row.options()?,
            title: row.title,
            test: row.test,
            dates: Dates { opens: row.opens, due: row.due },
            classes: class_homework::classes_of(&node.store, id).await?,
        };
        as_set.corrected(&node.store).await?.with_accepted_answers(&node.store).await
    }

    /// A test's are left out: it gives no feedback, and its verdicts are overruled in the log, which can be undone.
    async fn with_accepted_answers(mut self, store: &Store) -> Result<Self> {
        if self.test.is_some() {
            return Ok(self);
        }
        for row in accepted_answers::of_homework(store, &self.id).await? {
            let index = self.words.entries().iter().position(|entry| entry.word == row.word);
            if let Some(index) = index.filter(|_| row.direction == Direction::Word) {
                self.words.accept_answer(index, &row.given);
            }
        }
        Ok(self)
    }

    /// Whether the pupil can sit it now on their own page, through any of their classes. `None` unless it is a test.
    pub(super) async fn window_for(&self, node: &Node, pupil: PlayerId) -> Result<Option<Window>> {
        let Some(test) = &self.test else { return Ok(None) };
        if test.is_supervised {
            return Ok(Some(Window::Closed));
        }
        if self.classes.is_empty() {
            return Ok(Some(test.window(self.dates, None, calendar::time_of_day(node.now(), &node.zone_of(None)))));
        }
        let rows = class_homework::of_pupil(&node.store, pupil, Some(&self.id)).await?;
        let mut windows = Vec::new();
        for class in classes::of_pupil(&node.store, pupil).await? {
            let own = rows
                .iter()
                .filter(|row| row.set.class.as_ref() == Some(&class.code) && row.terms().may_do(&row.set));
            windows.extend(own.filter_map(|row| row.terms().window(&row.set, node.now(), &node.zone_of(Some(&class)))));
        }
        // Whoever has seen the answers through one class cannot sit it through another.
        if !self.holds_marks_of(&node.store, pupil).await? {
            windows.clear();
        }
        Ok(Some(windows.into_iter().min().unwrap_or(Window::Closed)))
    }

    pub(super) async fn check_is_open_for(&self, node: &Node, pupil: PlayerId) -> Result<()> {
        match self.window_for(node, pupil).await? {
            None | Some(Window::Open) => Ok(()),
            Some(Window::Closed) => Err(EngineRefusal::TestIsClosed.into()),
            Some(Window::Opens(moment)) => {
                let (date, time) = (date_in_full(moment.date()), write_time(moment.time()));
                Err(EngineRefusal::TestNotOpenYet { date, time }.into())
            }
        }
    }

    /// A test's questions in one version for paper, which are the same each time.
    pub fn printed(&self, version: usize) -> Result<Option<Vec<PrintedQuestion>>> {
        let seed = ids::fingerprint(&self.id).unsigned_abs();
        Ok(printed_test(self.game, &self.options, &self.words, seed, version as Seat)?)
    }

    /// Whether it is a test whose marks the pupil cannot see yet.
    pub(super) async fn holds_marks_of(&self, store: &Store, pupil: PlayerId) -> Result<bool> {
        if self.test.as_ref().is_none_or(|test| test.is_released) {
            return Ok(false);
        }
        let rows = class_homework::of_pupil(store, pupil, Some(&self.id)).await?;
        Ok(!rows.iter().any(|row| row.terms().joined_at.is_some() && row.set.has_released_marks()))
    }

    /// Leaves out any correction that would change which of the words the homework's game can use.
    async fn corrected(mut self, store: &Store) -> Result<Self> {
        let mut words = corrections::of_homework(store, &self.id).await?;
        let Some(language) = words.first().map(|word| word.language) else { return Ok(self) };
        let as_set = self.words.clone();
        let usable = self.entries_set();
        self.words = as_set.corrected_by(&list_of("", language, &words));
        let now_usable = self.entries_set();
        if now_usable != usable {
            words.retain(|word| usable.contains(&word.entry) == now_usable.contains(&word.entry));
            self.words = as_set.corrected_by(&list_of("", language, &words));
        }
        Ok(self)
    }

    pub(super) async fn words_done(&self, store: &Store, pupil: PlayerId) -> Result<HashSet<String>> {
        let solved = self
            .cells(store, pupil)
            .await?
            .into_iter()
            .filter(|(_, cell)| cell.times_solved() > 0 || self.test.is_some());
        Ok(solved.map(|(word, _)| word.to_owned()).collect())
    }

    pub(super) async fn progress(&self, store: &Store, pupil: PlayerId) -> Result<HomeworkProgress> {
        let mut totals = Totals::default();
        self.cells(store, pupil).await?.iter().for_each(|(_, cell)| totals.add(cell));
        let of = self.words_set().len();
        let mut done = totals.done as usize;
        if self.test.is_some() {
            let typed_in = tests::paper_marks(store, &self.id).await?.remove(&pupil);
            totals.right = TestResult::of(&totals, typed_in).right;
            done = if typed_in.is_some() { of } else { totals.marked as usize };
        }
        let is_held = self.holds_marks_of(store, pupil).await?;
        let [right, recalled] = [totals.right, totals.recalled].map(|count| if is_held { 0 } else { count as usize });
        Ok(HomeworkProgress { done, right, recalled, of, finished: done >= of })
    }

    /// Whether it is a test that the pupil can add nothing to, so that what they have not reached is blank for good.
    pub(super) async fn is_over_for(&self, node: &Node, pupil: PlayerId) -> Result<bool> {
        let is_in_lesson = self.test.as_ref().is_some_and(|test| test.is_being_sat && !test.is_released);
        Ok(!is_in_lesson && self.window_for(node, pupil).await? == Some(Window::Closed))
    }

    /// Those of the words that finish it for which `work` has no mark.
    pub(super) fn unreached(&self, work: &Work) -> Vec<Word> {
        let left = self.cells_in(work).into_iter().filter(|(_, cell)| cell.is_none());
        left.map(|(index, _)| Word::of(&self.words.term(index), self.words.language())).collect()
    }

    /// The pupil's mark for each of the words that finish the homework, if they have one.
    async fn cells<'a>(&'a self, store: &Store, pupil: PlayerId) -> Result<Vec<(&'a str, Cell)>> {
        let history = history_in(store, &self.id, pupil).await?;
        let with_word = |(index, cell): (usize, Option<Cell>)| Some((self.words.entries()[index].word.as_str(), cell?));
        Ok(self.cells_in(&Work::of(&history)).into_iter().filter_map(with_word).collect())
    }

    /// The place in the list of each word that finishes the homework, with the mark that `work` has for it.
    fn cells_in(&self, Work { cells, .. }: &Work) -> Vec<(usize, Option<Cell>)> {
        // The log has every correction, and the homework only those that its game can use.
        let by_id: HashMap<EntryId, Cell> =
            cells.values().filter_map(|&(row, cell)| Some((row.entry?, cell))).collect();
        let cell_of = |entry: &Entry| {
            let by_word = cells.get(entry.word.as_str()).map(|&(_, cell)| cell);
            by_word.or_else(|| by_id.get(&entry.id?).copied())
        };
        let words = self.words_set();
        let set = self
            .words
            .entries()
            .iter()
            .enumerate()
            .filter(|(_, entry)| words.contains(entry.word.as_str()));
        set.map(|(index, entry)| (index, cell_of(entry))).collect()
    }
}
