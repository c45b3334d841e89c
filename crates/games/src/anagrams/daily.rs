//! The rack of the day, and the ranks that its points climb.

use jiff::civil::Date;
use parlour_messages::{Message, message};
use parlour_words::{Language, Lexicon, count_tiles};
use rand::seq::IndexedRandom;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::rules::{Anagrams, points};
use crate::dates::date_in_full;
use crate::game::{Daily, DailyOrder, DailyProgress};
use crate::ids::Seat;
use crate::json::encode;
use crate::primitives::Random;

/// Enough familiar words to last a coffee, and not so many that they are a chore.
const FAIR_WORD_COUNTS: std::ops::RangeInclusive<usize> = 20..=45;
const MAX_DRAWS: usize = 200;
/// Where each rank begins, in percent of the points for the long word and all the familiar ones.
const THRESHOLDS: [i64; 7] = [0, 4, 12, 25, 45, 65, 85];

pub(super) const DAILY: Daily<Anagrams> = Daily { make, grades, progress, share };

/// How high a score stands, on a daily rack.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = AnagramsRank)]
pub(super) struct Rank {
    /// From 0.
    pub(super) level: usize,
    /// The points at which each level begins.
    pub(super) ladder: Vec<i64>,
    #[schema(value_type = String)]
    pub(super) name: Message,
}

impl Rank {
    pub(super) fn of(game: &Anagrams, seat: Option<Seat>) -> Self {
        let for_familiar: i64 = game.first.rack.familiar.iter().map(|word| points(count_tiles(word))).sum();
        let ladder = THRESHOLDS.map(|percent| ((for_familiar + game.bonus) * percent + 99) / 100).to_vec();
        let score: i64 = game.sheets(seat).iter().map(|(_, sheet)| sheet.score).sum();
        let level = ladder.iter().rposition(|&start| start <= score).unwrap_or(0);
        Self { level, ladder, name: names()[level].clone() }
    }

    /// The name of the next one, and where it begins.
    pub(super) fn next(&self) -> Option<(Message, i64)> {
        Some((names().get(self.level + 1)?.clone(), self.ladder[self.level + 1]))
    }
}

fn names() -> [Message; THRESHOLDS.len()] {
    [
        message!("anagrams-rank-doodler"),
        message!("anagrams-rank-scribbler"),
        message!("anagrams-rank-speller"),
        message!("anagrams-rank-wordsmith"),
        message!("anagrams-rank-scholar"),
        message!("anagrams-rank-poet"),
        message!("anagrams-rank-laureate"),
    ]
}

fn make(_: DailyOrder, random: &mut Random) -> Option<Value> {
    let lexicon = Lexicon::default();
    let draws = lexicon.targets().entries().sample(random, MAX_DRAWS);
    let count_inside =
        |word: &str| lexicon.words_within(Language::ENGLISH, word).iter().filter(|word| word.len() > 2).count();
    draws
        .into_iter()
        .find(|entry| FAIR_WORD_COUNTS.contains(&count_inside(&entry.word)))
        .map(encode)
}

fn grades() -> Vec<Message> {
    names().into_iter().rev().collect()
}

/// A rank counts from the first word on, since many players never press Finish.
fn progress(game: &Anagrams, seat: Seat) -> DailyProgress {
    let has_begun = game.found(Some(seat)).next().is_some() || game.participants.is_over_for(Some(seat));
    let grade = THRESHOLDS.len() - 1 - Rank::of(game, Some(seat)).level;
    DailyProgress { is_solved: game.solution(Some(seat)).is_some(), grade: has_begun.then_some(grade) }
}

fn share(game: &Anagrams, seat: Seat, day: Date) -> Message {
    let Rank { level, name: rank, .. } = Rank::of(game, Some(seat));
    let marks = "🟩".repeat(level + 1) + &"⬜".repeat(THRESHOLDS.len() - 1 - level);
    let count = game.found(Some(seat)).count();
    if game.solution(Some(seat)).is_some() {
        message!("anagrams-share-solved", day = date_in_full(day), marks, rank, count)
    } else {
        message!("anagrams-share-unsolved", day = date_in_full(day), marks, rank, count)
    }
}
