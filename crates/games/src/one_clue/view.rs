//! What one viewer may know of One Clue.

use std::cmp::Reverse;

use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::rules::OneClue;
use super::table::{self, Step, Table, Turn};
use crate::game::{Rules, ViewOf, Viewer};
use crate::ids::Seat;
use crate::screen::{Clue, voice_of};

const MAX_IN_LOG: usize = 40;

/// The view of `one-clue`, which is of the viewer's table. Somebody who watches several gets only `last`, `score`,
/// `done`, `of` and `log`, for all together.
#[derive(Default, Hash, Serialize, ToSchema)]
#[schema(as = OneClueView)]
pub struct View {
    #[schema(value_type = String)]
    pub(super) language: Language,
    /// In `giving`, all but the guesser give clues. In `checking`, they look the clues over. `checking` and `revealing`
    /// come only with the option `pauses`.
    #[schema(inline)]
    pub(super) step: Option<Step>,
    /// Who is at the table.
    pub(super) table: Vec<Seat>,
    pub(super) guesser: Option<Seat>,
    /// Null for the guesser and for watchers, until the round is over.
    pub(super) word: Option<String>,
    /// With `word`: its meaning and its picture.
    pub(super) meaning: Option<Clue>,
    /// With `word`: the path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
    /// The texts in `cards` that the viewer may read, and that are not struck out.
    pub(super) clues: Vec<String>,
    pub(super) cards: Vec<Card>,
    /// Those who have something to do.
    pub(super) waiting_for: Vec<Seat>,
    /// How many more clues the viewer can give.
    pub(super) to_give: usize,
    /// The last word that is done with.
    pub(super) last: Option<Reveal>,
    /// How many words were guessed.
    pub(super) score: usize,
    pub(super) done: usize,
    pub(super) of: usize,
    /// For the host of a class: the latest clues of all tables, the newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) log: Vec<Card>,
    pub(super) over: bool,
    pub(super) won: bool,
    /// Whether each word that is done with was guessed.
    #[serde(skip)]
    pub(super) outcomes: Vec<bool>,
    /// Tells one word from the next.
    #[serde(skip)]
    pub(super) number: usize,
    #[serde(skip)]
    turn: Option<Seat>,
}

/// One clue.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = OneClueCard)]
pub(super) struct Card {
    pub(super) seat: Seat,
    /// Null while it is face down.
    pub(super) text: Option<String>,
    pub(super) struck: bool,
    /// In `log`: the word that it was for, once that is done with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) word: Option<String>,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = OneClueReveal)]
pub(super) struct Reveal {
    pub(super) word: String,
    pub(super) meaning: Clue,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
    pub(super) guesser: Seat,
    /// Null after a pass.
    pub(super) guess: Option<String>,
    pub(super) right: bool,
    pub(super) cards: Vec<Card>,
    /// Tells it from the one before.
    #[serde(skip)]
    pub(super) key: String,
}

impl Card {
    fn new(card: &table::Card, is_face_up: bool) -> Self {
        Self { seat: card.seat, text: is_face_up.then(|| card.text.clone()), struck: card.is_struck, word: None }
    }
}

impl Reveal {
    fn new(game: &OneClue, turn: &Turn) -> Self {
        let term = &game.words[turn.word];
        Self {
            word: term.word.clone(),
            meaning: Clue::in_full(term),
            voice: voice_of(term),
            guesser: turn.guesser,
            guess: turn.guess.clone(),
            right: turn.is_right == Some(true),
            cards: turn.cards.iter().map(|card| Card::new(card, true)).collect(),
            key: format!("{}-{}", turn.word, turn.guesser),
        }
    }
}

impl View {
    fn of_table(game: &OneClue, table: &Table, seat: Option<Seat>) -> Self {
        let turn = table.turn();
        let over = game.is_over() || table.step == Step::Over;
        let is_giver = seat.is_some_and(|seat| seat != turn.guesser);
        let is_face_up = |card: &table::Card| match table.step {
            Step::Giving => Some(card.seat) == seat,
            Step::Checking => is_giver,
            _ => is_giver || !card.is_struck,
        };
        let open_cards = turn.cards.iter().filter(|_| turn.is_right.is_none() && !over);
        let mut cards = Vec::from_iter(open_cards.map(|card| Card::new(card, is_face_up(card))));
        if !is_giver {
            // Who has clashed is kept for the reveal.
            cards.iter_mut().for_each(|card| card.struck &= table.step == Step::Guessing);
            cards.sort_by_key(|card| card.struck);
        }
        let term = Some(&game.words[turn.word]).filter(|_| turn.is_right.is_none() && (is_giver || game.is_over()));
        let waiting_for = game.awaited(table);
        let giver = seat.filter(|seat| table.step == Step::Giving && waiting_for.contains(seat));
        let score = table.won_turns().count();
        Self {
            step: Some(if over { Step::Over } else { table.step }),
            table: table.seats.clone(),
            guesser: Some(turn.guesser),
            word: term.map(|term| term.word.clone()),
            meaning: term.map(Clue::in_full),
            voice: term.and_then(voice_of),
            clues: cards.iter().filter(|card| !card.struck).filter_map(|card| card.text.clone()).collect(),
            cards,
            to_give: giver.map_or(0, |seat| game.clues_each(table).saturating_sub(turn.cards_of(seat).count()).max(1)),
            waiting_for,
            last: table.finished_turns().next_back().map(|turn| Reveal::new(game, turn)),
            score,
            done: table.finished_turns().count(),
            of: game.word_count,
            over,
            won: over && score * 2 > game.word_count,
            outcomes: table.turns.iter().filter_map(|turn| turn.is_right).collect(),
            number: table.seen.len(),
            turn: game.turn().filter(|&turn| Some(turn) == seat),
            ..Self::default()
        }
    }

    /// No table is set against another.
    fn of_all_tables(game: &OneClue) -> Self {
        Self {
            last: game
                .featured
                .map(|featured| Reveal::new(game, &game.tables[featured.table].turns[featured.turn])),
            score: game.tables.iter().flat_map(Table::won_turns).count(),
            done: game.tables.iter().flat_map(Table::finished_turns).count(),
            of: game.word_count * game.tables.len(),
            over: game.is_over(),
            ..Self::default()
        }
    }

    pub(super) fn is_awaited(&self, seat: Option<Seat>) -> bool {
        seat.is_some_and(|seat| self.waiting_for.contains(&seat))
    }
}

fn log(game: &OneClue) -> Vec<Card> {
    let turns = game.tables.iter().flat_map(|table| &table.turns);
    let mut cards = Vec::from_iter(turns.flat_map(|turn| turn.cards.iter().map(move |card| (turn, card))));
    cards.sort_by_key(|(_, card)| Reverse(card.given_at));
    let entry = |(turn, card): (&Turn, &table::Card)| Card {
        word: turn.is_right.map(|_| game.words[turn.word].word.clone()),
        ..Card::new(card, true)
    };
    cards.into_iter().take(MAX_IN_LOG).map(entry).collect()
}

impl ViewOf<OneClue> for View {
    fn new(game: &OneClue, viewer: Viewer) -> Self {
        let view = match (viewer.seat.and_then(|seat| game.table_of(seat)), &game.tables[..]) {
            (Some(own), _) => Self::of_table(game, own, viewer.seat),
            (None, [only]) => Self::of_table(game, only, None),
            (None, _) => Self::of_all_tables(game),
        };
        let is_teacher = game.is_class && viewer.host && viewer.seat.is_none();
        Self { language: game.language, log: if is_teacher { log(game) } else { Vec::new() }, ..view }
    }

    fn mentions(&self) -> Vec<Seat> {
        let revealed = self
            .last
            .iter()
            .flat_map(|last| last.cards.iter().map(|card| card.seat).chain([last.guesser]));
        self.table.iter().copied().chain(revealed).collect()
    }

    /// A clue or a guess can be another word of the list.
    fn spelled(&self) -> (Language, Vec<&String>) {
        let cards = self.cards.iter().chain(self.last.iter().flat_map(|last| &last.cards));
        let last = self.last.iter().flat_map(|last| last.guess.iter().chain([&last.word]));
        (self.language, cards.filter_map(|card| card.text.as_ref()).chain(last).chain(&self.word).collect())
    }

    fn spells_decoys(&self) -> bool {
        true
    }

    fn fills_screen(&self) -> bool {
        !self.over
    }

    fn waits_for_all(&self) -> bool {
        true
    }

    fn turn(&self) -> Option<Seat> {
        self.turn
    }
}

impl Card {
    /// Who clashed is kept for the reveal.
    pub(super) fn names_its_giver(&self) -> bool {
        self.text.is_some() || !self.struck
    }
}
