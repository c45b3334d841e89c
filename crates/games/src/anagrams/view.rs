//! What a player of Anagrams may know.

use std::collections::BTreeMap;

use parlour_words::{Language, count_tiles};
use serde::Serialize;
use utoipa::ToSchema;

use super::daily::Rank;
use super::rack::split_into_words;
use super::rules::{Anagrams, Scramble};
use super::sheet::{Last, Sheet};
use crate::game::{POINTS_PER_WORD, RunView, ViewOf, Viewer};

use crate::screen::{Clue, voice_of};

/// The view of `anagrams`. `clue` comes with `target`, and from the start in a run or on a player's own list.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = AnagramsView)]
pub struct View {
    /// The rack, shuffled.
    pub(super) letters: String,
    /// The same, as the tiles of each word. A tile can be several characters, as in Hindi.
    pub(super) tiles: Vec<Vec<String>>,
    #[schema(value_type = String)]
    pub(super) language: Language,
    pub(super) score: i64,
    pub(super) bonus: i64,
    pub(super) found: Vec<String>,
    /// How many guesses were `bad_letters` or `not_a_word`.
    pub(super) invalid_count: u32,
    /// How many familiar words are left to find, by length.
    pub(super) remaining: BTreeMap<usize, usize>,
    pub(super) last: Option<Last>,
    pub(super) over: bool,
    pub(super) won: bool,
    /// Once it is solved, or the round is over for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) target: Option<String>,
    /// With `target`: the entry as its author wrote it, and its note, if they say more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) footnote: Option<String>,
    /// With `target`: the path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
    #[serde(flatten)]
    pub(super) clue: Clue,
    /// The familiar English words that were not found, once the round is over for everyone.
    pub(super) missed: Vec<String>,
    /// With a `word_count` above 1. The other fields are then about the current word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) run: Option<RunView>,
    /// On a daily rack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rank: Option<Rank>,
    /// The word that won, if it is not the one that the rack was made from.
    #[serde(skip)]
    pub(super) other_solution: Option<String>,
    #[serde(skip)]
    pub(super) play_on: bool,
    #[serde(skip)]
    pub(super) is_all_or_nothing: bool,
    /// Not to somebody who watches a run, in which each board is on a rack of its own.
    #[serde(skip)]
    is_on_view: bool,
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
        let Scramble { rack, first_order } = game.scramble(viewer.seat);
        let blank = Sheet::default();
        let sheet = viewer.seat.and_then(|seat| game.participants.get(seat)).unwrap_or(&blank);
        let found: Vec<String> = game.found(viewer.seat).map(|word| rack.language.letters(word)).collect();
        let unfound: Vec<&String> = rack.familiar.iter().filter(|word| !found.contains(word)).collect();
        let mut remaining = BTreeMap::new();
        for word in &unfound {
            *remaining.entry(count_tiles(word)).or_default() += 1;
        }

        let is_over_for_all = game.participants.is_over();
        let is_solved = game.solution(viewer.seat).is_some();
        let run = game.is_run.then(|| run(game, viewer));
        let is_revealed = is_solved || is_over_for_all;
        let clue = if is_revealed {
            Clue::in_full(&rack.target)
        } else if game.clue_shown {
            Clue::to_ask(&rack.target, rack.language)
        } else {
            Clue::default()
        };
        let clue = clue.pictured_if(game.participants.is_child(viewer.seat), &rack.target);
        let order = sheet.order.as_ref().unwrap_or(first_order);
        let words = split_into_words(order, &rack.word_lengths);
        // An operator's dictionary has rude words in it, so those of other languages are counted and never named.
        let names_missed = is_over_for_all && rack.language == Language::ENGLISH;
        Self {
            letters: order.clone(),
            tiles: words.into_iter().map(|word| word.into_iter().map(str::to_owned).collect()).collect(),
            language: rack.language,
            score: sheet.score,
            bonus: if game.is_run { POINTS_PER_WORD } else { game.bonus },
            found: game.found(viewer.seat).cloned().collect(),
            invalid_count: sheet.invalid,
            remaining,
            last: sheet.last.clone(),
            over: game.participants.is_over_for(viewer.seat),
            won: run.as_ref().map_or(is_solved, |run| run.solved() == run.of),
            run,
            rank: game.is_daily.then(|| Rank::of(game, viewer.seat)),
            other_solution: game.other_solution(viewer.seat).cloned(),
            play_on: game.play_on,
            is_all_or_nothing: rack.is_all_or_nothing(),
            target: is_revealed.then(|| rack.target.word.clone()),
            footnote: if is_revealed { rack.target.footnote() } else { None },
            voice: voice_of(&rack.target).filter(|_| is_revealed),
            clue,
            missed: if names_missed { unfound.into_iter().cloned().collect() } else { Vec::new() },
            is_on_view: !game.is_run || game.board_key(viewer.seat).is_some(),
        }
    }

    fn spelled(&self) -> (Language, Vec<&String>) {
        let in_run = self.run.iter().flat_map(RunView::spelled);
        (self.language, self.target.iter().chain(&self.found).chain(&self.missed).chain(in_run).collect())
    }

    fn is_worth_watching(&self) -> bool {
        self.is_on_view
    }
}

fn run(game: &Anagrams, viewer: Viewer) -> RunView {
    let words = Vec::from_iter(game.racks().into_iter().map(|rack| &rack.target));
    game.runs
        .view(game.board_key(viewer.seat), &words, game.participants.has_no_rivals(game.is_shared))
}

impl View {
    pub(super) fn groups_by_length(&self) -> BTreeMap<usize, Group<'_>> {
        let mut groups: BTreeMap<usize, Group> = BTreeMap::new();
        if self.is_all_or_nothing && self.over {
            return groups;
        }
        for (&length, &remaining) in &self.remaining {
            groups.entry(length).or_default().remaining = remaining;
        }
        for word in &self.found {
            let length = count_tiles(&self.language.letters(word));
            groups.entry(length).or_default().found.push(word);
        }
        for word in &self.missed {
            groups.entry(word.len()).or_default().missed.push(word);
        }
        groups
    }
}
