//! What a player of Anagrams may know.

use std::collections::BTreeMap;

use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::rules::{Anagrams, Last, Sheet};
use crate::game::{ViewOf, Viewer};

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = AnagramsView)]
pub struct View {
    /// The rack, shuffled.
    pub(super) letters: String,
    #[schema(value_type = String)]
    pub(super) language: Language,
    pub(super) score: i64,
    pub(super) bonus: i64,
    pub(super) found: Vec<String>,
    pub(super) invalid_count: u32,
    /// How many familiar words are left to find, by length.
    pub(super) remaining: BTreeMap<usize, usize>,
    pub(super) last: Option<Last>,
    pub(super) over: bool,
    pub(super) won: bool,
    /// Once it is solved, or the round is over for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) target: Option<String>,
    pub(super) clue: Option<String>,
    /// The familiar words that were not found, once the round is over for everyone.
    pub(super) missed: Vec<String>,
}

/// The words of one length.
#[derive(Default)]
pub(super) struct Group<'a> {
    pub(super) found: Vec<&'a str>,
    pub(super) missed: Vec<&'a str>,
    /// How many familiar ones have not been found.
    pub(super) remaining: usize,
}

impl ViewOf<Anagrams> for View {
    fn new(game: &Anagrams, viewer: Viewer) -> Self {
        let rack = &game.rack;
        let blank = Sheet::default();
        let sheet = viewer.seat.and_then(|seat| game.participants.get(seat)).unwrap_or(&blank);
        let is_found = |word: &str| sheet.found.iter().any(|found| found.eq_ignore_ascii_case(word));
        let unfound: Vec<&String> = rack.familiar.iter().filter(|word| !is_found(word)).collect();
        let mut remaining = BTreeMap::new();
        for word in &unfound {
            *remaining.entry(word.len()).or_default() += 1;
        }

        let is_over_for_all = game.participants.is_over();
        let is_revealed = sheet.won || is_over_for_all;
        let clue = if is_revealed {
            rack.target.clue.clone()
        } else if game.clue_shown {
            rack.target.clue_to_show()
        } else {
            None
        };
        Self {
            letters: sheet.order.as_ref().unwrap_or(&game.first_order).clone(),
            language: rack.language,
            score: sheet.score,
            bonus: game.bonus,
            found: sheet.found.clone(),
            invalid_count: sheet.invalid,
            remaining,
            last: sheet.last.clone(),
            over: game.participants.is_over_for(viewer.seat),
            won: sheet.won,
            target: is_revealed.then(|| rack.target.word.clone()),
            clue,
            missed: if is_over_for_all {
                unfound.into_iter().cloned().collect()
            } else {
                Vec::new()
            },
        }
    }
}

impl View {
    /// The word that won, if it is not the one that the rack was made from.
    pub(super) fn other_solution(&self) -> Option<&String> {
        let last = self.found.last()?;
        (self.won && self.target.as_ref() != Some(last)).then_some(last)
    }

    pub(super) fn groups_by_length(&self) -> BTreeMap<usize, Group<'_>> {
        let mut groups: BTreeMap<usize, Group> = BTreeMap::new();
        for (&length, &remaining) in &self.remaining {
            groups.entry(length).or_default().remaining = remaining;
        }
        for word in &self.found {
            let length = self.language.letters(word).chars().count();
            groups.entry(length).or_default().found.push(word);
        }
        for word in &self.missed {
            groups.entry(word.len()).or_default().missed.push(word);
        }
        groups
    }
}
