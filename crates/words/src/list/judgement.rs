//! Whether a typed answer is an entry's word, and if it nearly is, what was wrong.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffOp, capture_diff_slices};
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;

use super::answers::MAX_ANSWERS;
use super::notes::{readings, take_notes};
use super::placeholders;
use super::term::Term;
use crate::letters::{Accents, Language};

/// In a shorter word, one wrong letter makes another word altogether.
const MIN_LENGTH_FOR_SLIP: usize = 4;
const BETWEEN_FORMS: [char; 9] = ['/', '／', ',', '，', '、', '،', ';', '；', '|'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// Another word of the list that has the same meaning.
    Synonym,
    Wrong(Option<Slip>),
}

/// What kept a near miss from being right. `letter` means that one is wrong, missing or too many, or that two have
/// changed places.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Accent,
    NoArticle,
    WrongArticle,
    Letter,
}

/// A stretch of a word, as it is shown in a correction.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, ToSchema)]
pub struct Stretch {
    pub text: String,
    /// Whether the other spelling has something else here.
    pub differs: bool,
}

/// A wrong answer beside the right one that is nearest to it.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, ToSchema)]
pub struct Correction {
    pub typed: Vec<Stretch>,
    pub answer: Vec<Stretch>,
}

impl Term {
    pub fn judge(&self, typed: &str, language: Language, accents: Accents) -> Judgement {
        let is_spelled = |answer: &str| language.spells_alike(answer, typed, accents);
        if self.accepts(typed, language, accents) {
            Judgement::Right
        } else if self.synonyms.iter().any(|synonym| is_spelled(synonym)) {
            Judgement::Synonym
        } else {
            Judgement::Wrong(self.answers().find_map(|answer| slip(typed, answer, language, accents)))
        }
    }

    /// One form of the entry is right, and so are several, in any order.
    pub(super) fn accepts(&self, typed: &str, language: Language, accents: Accents) -> bool {
        let (_, notes) = take_notes(self.text());
        let readings = notes.iter().chain(&self.note).flat_map(|note| readings(&self.word, note));
        let forms = Vec::from_iter(self.answers().chain([self.text()]).chain(readings));
        let is_spelled = |typed: &str| forms.iter().any(|form| language.spells_alike(form, typed, accents));
        let has_placeholders = placeholders::out_of_entry(self.text()).is_some();
        let is_form = |typed: &str| {
            is_spelled(typed)
                || (has_placeholders && placeholders::out_of_answer(typed).is_some_and(|bare| is_spelled(&bare)))
        };
        is_form(typed) || (typed.split(BETWEEN_FORMS).count() <= MAX_ANSWERS && typed.split(BETWEEN_FORMS).all(is_form))
    }

    pub fn correct(&self, typed: &str, language: Language, accents: Accents) -> Correction {
        let corrections = self.answers().map(|answer| compare(typed, answer, language, accents));
        let distance = |correction: &Correction| -> usize {
            let stretches = correction.typed.iter().chain(&correction.answer);
            stretches.filter(|stretch| stretch.differs).map(|stretch| stretch.text.len()).sum()
        };
        corrections
            .min_by_key(distance)
            .unwrap_or_else(|| compare(typed, &self.word, language, accents))
    }
}

fn slip(typed: &str, answer: &str, language: Language, accents: Accents) -> Option<Slip> {
    let is_same = |a: &str, b: &str, accents| language.spells_alike(a, b, accents);
    let bare_answer = language.without_article(answer);
    if is_same(typed, answer, Accents::Lenient) {
        Some(Slip::Accent)
    } else if bare_answer.is_some_and(|bare| is_same(typed, bare, accents)) {
        Some(Slip::NoArticle)
    } else if language
        .without_article(typed)
        .is_some_and(|bare| is_same(bare, bare_answer.unwrap_or(answer), accents))
    {
        Some(Slip::WrongArticle)
    } else {
        let letters = |text| language.spelling(text, Accents::Lenient).chars().collect::<Vec<_>>();
        is_one_letter_off(&letters(typed), &letters(answer)).then_some(Slip::Letter)
    }
}

fn is_one_letter_off(typed: &[char], answer: &[char]) -> bool {
    let is_near = || strsim::osa_distance(&String::from_iter(typed), &String::from_iter(answer)) <= 1;
    answer.len() >= MIN_LENGTH_FOR_SLIP && typed.len().abs_diff(answer.len()) <= 1 && is_near()
}

fn compare(typed: &str, answer: &str, language: Language, accents: Accents) -> Correction {
    let typed: Vec<&str> = typed.graphemes(true).collect();
    let answer: Vec<&str> = answer.graphemes(true).collect();
    let spellings =
        |letters: &[&str]| letters.iter().map(|letter| language.spelling(letter, accents)).collect::<Vec<_>>();
    let mut correction = Correction { typed: Vec::new(), answer: Vec::new() };
    for step in capture_diff_slices(Algorithm::Myers, &spellings(&typed), &spellings(&answer)) {
        let stretch = |letters: &[&str], range: Range<usize>| {
            let text = letters[range].concat();
            let differs = !matches!(step, DiffOp::Equal { .. }) && !language.spelling(&text, accents).is_empty();
            (!text.is_empty()).then_some(Stretch { text, differs })
        };
        correction.typed.extend(stretch(&typed, step.old_range()));
        correction.answer.extend(stretch(&answer, step.new_range()));
    }
    correction
}
