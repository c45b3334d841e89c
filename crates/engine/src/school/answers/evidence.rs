//! What each row of a pupil's log shows, given the rows before it.

use std::collections::{HashMap, HashSet};

use parlour_games::{Millis, Question, Verdict};
use parlour_words::Language;
use serde::{Deserialize, Serialize};

use super::opening::Opening;
use crate::calendar::HOUR;
use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::tables::answers::{Place, Row};

/// For so long after a pupil has seen a word, giving it is no recall.
pub(crate) const STILL_FRESH: Millis = 8 * HOUR;

/// How a pupil did on a word when it was asked. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    /// Right at the first try, from its meaning or sound alone, and not seen for eight hours.
    Recalled,
    /// Right at the first try, but chosen, with its letters on view or soon after seeing it.
    Right,
    /// Right after a hint or a mistake.
    Helped,
    /// Tried in vain, or given up.
    Missed,
    /// Solved in a way that shows nothing, such as by copying it.
    Solved,
}

pub(crate) struct Judged {
    pub(crate) row: Row,
    /// `None` for a row that does not settle its question.
    pub(crate) evidence: Option<Evidence>,
    pub(crate) opening: Option<Opening>,
}

impl Judged {
    /// Whether the pupil had only the meaning or the sound to go on, and needed more.
    pub(crate) fn is_lapse(&self) -> bool {
        self.evidence == Some(Evidence::Helped) && self.row.question == Some(Question::Recall)
    }
}

/// What has lately happened with one word.
#[derive(Default)]
struct Lately {
    seen_at: Option<Millis>,
    mistake: Option<Mistake>,
}

#[derive(Clone, Copy)]
struct Mistake {
    round: i64,
    at: Millis,
    is_miss: bool,
}

impl Lately {
    fn take(&mut self, row: &Row, verdict: Verdict) -> Option<Evidence> {
        let is_fresh = |time: Millis| row.at - time < STILL_FRESH;
        let was_seen = self.seen_at.max(row.sighted_at).is_some_and(is_fresh);
        let mistake = self.mistake.filter(|mistake| mistake.round == row.round && is_fresh(mistake.at));
        let was_missed = mistake.is_some_and(|mistake| mistake.is_miss);
        let has_answer_on_view = matches!(row.question, Some(Question::Build | Question::Choose));
        let evidence = match verdict {
            _ if row.question == Some(Question::Rung) => None,
            Verdict::Right if row.question == Some(Question::Copy) => Some(Evidence::Solved),
            Verdict::Right if row.had_help || mistake.is_some() => Some(Evidence::Helped),
            Verdict::Right if has_answer_on_view || was_seen => Some(Evidence::Right),
            Verdict::Right => Some(Evidence::Recalled),
            // A word is missed once in a round, however often it comes back.
            Verdict::Missed if !was_missed => Some(Evidence::Missed),
            Verdict::Missed | Verdict::Wrong | Verdict::OtherWord | Verdict::Unanswered | Verdict::Shown => None,
        };
        if matches!(verdict, Verdict::Wrong | Verdict::Missed) {
            self.mistake =
                Some(Mistake { round: row.round, at: row.at, is_miss: was_missed || verdict == Verdict::Missed });
        }
        if verdict != Verdict::Wrong {
            self.seen_at = Some(row.at);
        }
        evidence
    }
}

/// In a test, only the last answer to a word stands. `answers::STANDS` says so in SQL, at a cost that a log cannot bear.
fn drop_changed_answers(rows: &mut Vec<Row>) {
    let mut answered = HashSet::new();
    rows.reverse();
    rows.retain(|row| row.place != Place::Test || answered.insert((row.round, row.word.clone())));
    rows.reverse();
}

/// A merge can leave a pupil with two papers for one test. The better answer to each word stands, so no mark falls.
fn drop_poorer_answers(rows: &mut Vec<Row>) {
    let worth = |row: &Row| (row.verdict == Some(Verdict::Right), row.earns_half, row.given.is_some());
    let mut best: HashMap<(&str, &str), usize> = HashMap::new();
    let mut is_poorer = vec![false; rows.len()];
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.place == Place::Test) {
        let Some(test) = &row.report else { continue };
        let kept = best.entry((test, &row.word)).or_insert(index);
        if worth(row) > worth(&rows[*kept]) {
            is_poorer[std::mem::replace(kept, index)] = true;
        }
        is_poorer[index] = *kept != index;
    }
    let mut is_poorer = is_poorer.into_iter();
    rows.retain(|_| is_poorer.next() == Some(false));
}

/// `rows` are one pupil's, the earliest first.
pub(super) fn judge(mut rows: Vec<Row>) -> Result<Vec<Judged>> {
    drop_changed_answers(&mut rows);
    drop_poorer_answers(&mut rows);
    let mut words: HashMap<(Language, &str), Lately> = HashMap::new();
    let evidence = rows
        .iter()
        .map(|row| words.entry((row.language, &row.word)).or_default().take(row, row.verdict?));
    let evidence: Vec<Option<Evidence>> = evidence.collect();
    let judged = |(row, evidence): (Row, _)| {
        let opening = row.opening.as_deref().map(|json| format::read(json, FORMAT)).transpose()?;
        Ok(Judged { row, evidence, opening })
    };
    rows.into_iter().zip(evidence).map(judged).collect()
}
