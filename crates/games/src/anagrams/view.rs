//! What a player of Anagrams may know.

use std::collections::BTreeMap;

use parlour_words::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rules::{Anagrams, Sheet};
use crate::game::{ViewOf, Viewer};
use crate::screen::{Feedback, Tone, count};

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

/// What the last guess did.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = AnagramsLast)]
pub(super) struct Last {
    #[schema(inline)]
    pub(super) code: Outcome,
    /// Null if it was not fit to repeat.
    pub(super) word: Option<String>,
    pub(super) points: i64,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Found,
    Solved,
    BadLetters,
    NotAWord,
}

impl ViewOf<Anagrams> for View {
    fn new(game: &Anagrams, viewer: Viewer) -> Self {
        let blank = Sheet::default();
        let (rack, sheet) = (&game.rack, viewer.seat.and_then(|seat| game.participants.get(seat)).unwrap_or(&blank));
        let unfound =
            || rack.familiar.iter().filter(|word| !sheet.found.iter().any(|found| found.eq_ignore_ascii_case(word)));
        let mut remaining = BTreeMap::new();
        unfound().for_each(|word| *remaining.entry(word.len()).or_default() += 1);
        let is_revealed = sheet.won || game.participants.is_over();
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
            clue: if is_revealed {
                rack.target.clue.clone()
            } else {
                rack.target.clue_to_show().filter(|_| game.clue_shown)
            },
            missed: if game.participants.is_over() { unfound().cloned().collect() } else { Vec::new() },
        }
    }
}

impl View {
    pub(super) fn feedback(&self) -> Option<Feedback> {
        let last = self.last.as_ref()?;
        let word = last.word.as_ref().map_or("That".to_owned(), |word| self.language.uppercase(word));
        Some(match last.code {
            Outcome::Found => Feedback(Tone::Good, format!("{word} scores {}.", count(last.points, "point", "points"))),
            Outcome::Solved => Feedback(Tone::Good, format!("{word} uses every letter!")),
            Outcome::BadLetters => Feedback(Tone::Bad, format!("{word} uses letters that are not allowed.")),
            Outcome::NotAWord => Feedback(Tone::Bad, format!("{word} is not a word in the word list.")),
        })
    }

    /// For each length, the words found and the number of familiar ones left.
    pub(super) fn groups(&self) -> BTreeMap<usize, (Vec<&str>, usize)> {
        let mut groups: BTreeMap<_, _> =
            self.remaining.iter().map(|(&length, &left)| (length, (Vec::new(), left))).collect();
        for word in &self.found {
            groups.entry(self.language.letters(word).chars().count()).or_default().0.push(word.as_str());
        }
        groups
    }

    pub(super) fn goal(&self) -> String {
        let length = match self.letters.chars().count() {
            7 => "seven".to_owned(),
            length => length.to_string(),
        };
        let bonus = if self.bonus > 0 { format!(" and adds {} points", self.bonus) } else { String::new() };
        format!("Make words from these letters. The {length}-letter word ends the game{bonus}.")
    }
}
