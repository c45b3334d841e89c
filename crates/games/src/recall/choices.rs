//! The answers to choose from.
//!
//! The words are parted into families by kind and article, and wrong choices are drawn evenly from the right one's.
//! Any member is then as likely to be right as another, so that neither length nor looks give the answer away.

use std::collections::BTreeMap;

use parlour_words::{Language, Term, WordKind};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::question::Question;
use super::rules::Recall;
use crate::ids::Seat;
use crate::primitives::Random;
use crate::screen::{Clue, voice_of};
use crate::words::Direction;

pub(super) const CHOICES: usize = 4;

/// What wrong choices are drawn from, beside the round's own words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Decoys {
    /// More words of the list.
    pub(super) others: Vec<Term>,
    /// For a word, the one that the class has most often taken it for. The others are numbered after the round's.
    pub(super) confused: BTreeMap<usize, usize>,
}

/// One answer to choose. A program gets its `text` in `choices`, and the rest beside that.
#[derive(Clone, Hash, Serialize, ToSchema)]
#[schema(as = RecallChoice)]
pub(super) struct Choice {
    /// The word or the meaning, by which it is judged. For a picture with no meaning, its emoji or its name.
    #[serde(skip)]
    pub(super) text: String,
    /// Of a meaning.
    #[serde(flatten)]
    pub(super) clue: Clue,
    /// Of a word: the path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
}

/// Gives the members of each group that is too small to choose from the label of the largest.
fn merge_small_groups<T: Ord + Clone>(labels: &mut [T]) {
    let mut sizes: BTreeMap<T, usize> = BTreeMap::new();
    labels.iter().for_each(|label| *sizes.entry(label.clone()).or_default() += 1);
    let Some((largest, _)) = sizes.iter().max_by_key(|(_, size)| **size) else { return };
    for label in labels.iter_mut().filter(|label| sizes[label] < CHOICES) {
        label.clone_from(largest);
    }
}

/// The label of each word's family.
fn families(pool: &[&Term], language: Language) -> Vec<(WordKind, Option<String>)> {
    let mut kinds = Vec::from_iter(pool.iter().map(|term| term.kind(language)));
    merge_small_groups(&mut kinds);
    let mut families = Vec::from_iter(kinds.iter().zip(pool).map(|(&kind, term)| (kind, term.article(language))));
    let mut by_kind: BTreeMap<WordKind, Vec<usize>> = BTreeMap::new();
    kinds
        .iter()
        .enumerate()
        .for_each(|(index, &kind)| by_kind.entry(kind).or_default().push(index));
    for members in by_kind.values() {
        let mut labels = Vec::from_iter(members.iter().map(|&index| families[index].clone()));
        merge_small_groups(&mut labels);
        members.iter().zip(labels).for_each(|(&index, label)| families[index] = label);
    }
    families
}

impl Recall {
    /// A generator that gives the same each time that one thing is drawn, so that a reload shows nothing new.
    pub(super) fn random_for(&self, seat: Seat, purpose: usize) -> Random {
        let mut random = Random::seed_from_u64(self.seed);
        random.set_stream((purpose as u64) << Seat::BITS | u64::from(seat));
        random
    }

    pub(super) fn as_choice(&self, term: &Term, direction: Direction) -> Option<Choice> {
        if direction == Direction::Word {
            return Some(Choice { text: term.word.clone(), clue: Clue::default(), voice: voice_of(term) });
        }
        let clue = Clue::to_ask(term, self.language);
        let text = clue.text.clone().or_else(|| Some(term.extras.picture.as_ref()?.to_string()))?;
        Some(Choice { text, clue, voice: None })
    }

    /// The word whose meaning or picture was chosen.
    pub(super) fn chosen_by(&self, given: &str) -> Option<&Term> {
        self.pool()
            .find(|term| self.as_choice(term, Direction::Meaning).is_some_and(|choice| choice.text == given))
    }

    fn pool(&self) -> impl Iterator<Item = &Term> {
        self.words.iter().chain(&self.decoys.others)
    }

    pub(super) fn overlap(&self, first: &Term, second: &Term) -> bool {
        first.overlaps(second, self.language, self.language_of_meanings())
    }

    /// Whether there is a right answer to show, and a wrong one.
    pub(super) fn has_choices(&self, question: Question) -> bool {
        let right = &self.words[question.word];
        let is_decoy = |term: &Term| self.as_choice(term, question.direction).is_some() && !self.overlap(right, term);
        self.solution(question).is_some() && self.pool().any(is_decoy)
    }

    /// `turn` tells one asking of the question from the next.
    pub(super) fn choices(&self, question: Question, seat: Seat, turn: usize) -> Vec<Choice> {
        let mut random = self.random_for(seat, turn);
        let pool = Vec::from_iter(self.pool());
        let families = families(&pool, self.language);
        let confused = self.decoys.confused.get(&question.word);
        let mut candidates = Vec::from_iter(0..pool.len());
        candidates.shuffle(&mut random);
        // Somebody who cannot read can choose only among pictures.
        let is_pictured = |index: usize| question.direction == Direction::Meaning && pool[index].picture().is_some();
        candidates.sort_by_cached_key(|&index| {
            let is_unlike = is_pictured(index) != is_pictured(question.word);
            (is_unlike, Some(&index) != confused, families[index] != families[question.word])
        });

        let mut chosen = vec![pool[question.word]];
        for term in candidates.into_iter().map(|index| pool[index]) {
            if chosen.len() == CHOICES {
                break;
            }
            let is_apart = chosen.iter().all(|other| !self.overlap(other, term));
            if is_apart && self.as_choice(term, question.direction).is_some() {
                chosen.push(term);
            }
        }
        chosen.shuffle(&mut random);
        chosen.into_iter().filter_map(|term| self.as_choice(term, question.direction)).collect()
    }
}

/// What stands before each choice in a terminal: digits, unless the choices are numbers themselves.
pub(super) fn labels(choices: &[Choice]) -> impl Iterator<Item = char> {
    let has_numbers = choices.iter().any(|choice| choice.text.parse::<u8>().is_ok());
    if has_numbers { 'a'..='z' } else { '1'..='9' }
}

/// The index of the choice that was typed out, or whose label was typed.
pub(super) fn named(choices: &[Choice], typed: &str) -> Option<usize> {
    let typed = typed.to_lowercase();
    let typed_out = choices.iter().position(|choice| choice.text.to_lowercase() == typed);
    let label = parlour_words::plain_keys(&typed);
    typed_out.or_else(|| labels(choices).take(choices.len()).position(|own| own.to_string() == label))
}
