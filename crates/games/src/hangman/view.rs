//! What a player of Hangman may know.

use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Outcome, Try};
use super::coach::{self, Review};
use super::drawing::Picture;
use super::rules::Hangman;
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;
use crate::screen::{Feedback, Scene, Tone, count};

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = HangmanView)]
pub struct View {
    /// Each position as it is spelled, or null while it is hidden. Empty for a viewer who has no word.
    pub(super) pattern: Vec<Option<String>>,
    #[schema(value_type = String)]
    pub(super) language: Language,
    /// The letters that can be guessed.
    pub(super) alphabet: String,
    pub(super) clue: Option<String>,
    /// Null when they are unlimited.
    pub(super) lives_left: Option<u32>,
    pub(super) misses: u32,
    /// Letters, and the viewer's own whole words, in order.
    pub(super) guessed: Vec<String>,
    /// Those of them that were wrong.
    pub(super) wrong: Vec<String>,
    pub(super) last: Option<Try>,
    /// Null when everyone plays at once.
    pub(super) turn: Option<Seat>,
    pub(super) setter: Option<Seat>,
    pub(super) score: i64,
    pub(super) over: bool,
    pub(super) won: bool,
    /// Once it is solved, or the round is over for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) word: Option<String>,
    /// After a game on the built-in words.
    pub(super) review: Option<Review>,
    /// After the daily word: a result to copy that spoils nothing.
    pub(super) share: Option<String>,
    #[serde(skip)]
    pub(super) picture: Picture,
    #[serde(skip)]
    pub(super) full_guesses: bool,
    #[serde(skip)]
    pub(super) cheats: bool,
    /// Whether a board is to be seen, which for a watcher means a shared one.
    #[serde(skip)]
    pub(super) has_board: bool,
}

impl ViewOf<Hangman> for View {
    fn new(game: &Hangman, viewer: Viewer) -> Self {
        let seat = viewer.seat.filter(|&seat| game.participants.get(seat).is_some());
        let (board, entry) = (game.board(seat), game.word(seat));
        let over = if game.is_shared() { game.participants.is_over() } else { game.participants.is_over_for(seat) };
        // Two seats can hold the same word, so an unsolved one waits for everybody.
        let revealed = entry.filter(|_| board.solved || game.participants.is_over());
        // A whole-word guess is free text, so it stays with its author.
        let is_private =
            |tried: &Try| tried.code == Outcome::Miss && tried.letter().is_none() && Some(tried.seat) != seat;
        let guesses = || board.tries.iter().filter(|tried| !tried.text.is_empty() && !is_private(tried));
        let glyphs = entry.into_iter().flat_map(|entry| game.language.glyphs(&entry.word));
        let has_played = seat.is_some() && over;
        Self {
            pattern: glyphs
                .map(|glyph| glyph.letter.is_none_or(|letter| board.shows(letter)).then(|| glyph.shown.to_owned()))
                .collect(),
            language: game.language,
            alphabet: game.alphabet.clone(),
            clue: revealed
                .map_or_else(|| entry.filter(|_| game.rules.clue)?.clue_to_show(), |entry| entry.clue.clone()),
            lives_left: board.lives_left(game.rules.lives),
            misses: board.misses,
            guessed: guesses().map(|tried| tried.text.clone()).collect(),
            wrong: guesses().filter(|tried| tried.code == Outcome::Miss).map(|tried| tried.text.clone()).collect(),
            last: board
                .tries
                .last()
                .map(|last| if is_private(last) { Try { text: String::new(), ..*last } } else { last.clone() }),
            turn: game.turn,
            setter: game.setter,
            score: seat.and_then(|seat| game.participants.get(seat)).copied().unwrap_or(0),
            over,
            won: board.solved,
            word: revealed.map(|entry| entry.word.clone()),
            review: revealed.filter(|_| game.built_in && has_played).map(|entry| coach::review(&entry.word, guesses())),
            share: game.day.as_ref().filter(|_| has_played).map(|day| share(day, board)),
            picture: game.rules.picture,
            full_guesses: game.rules.full_guesses,
            cheats: game.rules.cheats,
            has_board: entry.is_some() && (seat.is_some() || game.is_shared()),
        }
    }

    fn mentions(&self) -> Vec<Seat> {
        [self.turn, self.setter, self.last.as_ref().map(|last| last.seat)].into_iter().flatten().collect()
    }

    fn has_turn(&self) -> bool {
        self.turn.is_some()
    }
}

impl View {
    pub(super) fn is_being_set(&self) -> bool {
        self.setter.is_some() && self.pattern.is_empty() && !self.over
    }

    pub(super) fn feedback(&self, scene: &Scene) -> Option<Feedback> {
        let last = self.last.as_ref()?;
        let text = if last.text.is_empty() { "That".to_owned() } else { self.language.uppercase(&last.text) };
        let (tone, message) = match (last.code, last.letter()) {
            (Outcome::Hit, Some(_)) => (Tone::Good, format!("Yes, {text} is in the word.")),
            (Outcome::Hit, None) => (Tone::Good, format!("Yes, it is {text}!")),
            (Outcome::Miss, Some(_)) => (Tone::Bad, format!("No, {text} is not in the word.")),
            (Outcome::Miss, None) => (Tone::Bad, format!("No. {text} is not the word.")),
            (Outcome::Cheat, _) => (Tone::Accent, format!("Cheater! {text} is in the word.")),
            (Outcome::Timeout, _) => (Tone::Bad, "Time ran out.".to_owned()),
        };
        Some(Feedback(
            tone,
            scene.name_of_other(last.seat).map_or(message.clone(), |name| format!("{name}: {message}")),
        ))
    }

    pub(super) fn tries(&self) -> String {
        match self.lives_left {
            Some(left) => format!("{} left", count(left, "try", "tries")),
            None => count(self.misses, "miss", "misses"),
        }
    }

    /// Whose move it is, where that needs saying.
    pub(super) fn whose_turn(&self, scene: &Scene) -> Option<String> {
        let name = scene.name_of_other(self.turn.filter(|_| !scene.solo)?);
        Some(match (name, self.is_being_set()) {
            (None, true) => "Your turn to set the word".to_owned(),
            (Some(name), true) => format!("{name} is setting the word"),
            (None, false) => "Your turn".to_owned(),
            (Some(name), false) => format!("{name}’s turn"),
        })
    }

    /// How far the drawing has got, from 0 to `parts`. It is complete only when the last life is lost.
    pub(super) fn stage(&self, parts: u32) -> u32 {
        match self.lives_left {
            _ if self.misses == 0 => 0,
            Some(left) => (self.misses * parts / (self.misses + left)).max(1),
            None => self.misses.min(parts - 1),
        }
    }
}

fn share(day: &str, board: &Board) -> String {
    let mark = |tried: &Try| match tried.code {
        Outcome::Hit => '✅',
        Outcome::Cheat => '👀',
        Outcome::Miss | Outcome::Timeout => '❌',
    };
    let result = if board.solved {
        format!("Solved with {}", count(board.misses, "miss", "misses"))
    } else {
        "Not solved".to_owned()
    };
    format!("Parlour Hangman {day}\n{}\n{result}", board.tries.iter().map(mark).collect::<String>())
}
