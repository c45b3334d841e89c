//! What a player of Hangman may know.

use parlour_messages::Message;
use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Outcome, Try};
use super::coach::{self, Review};
use super::options::Picture;
use super::rules::Hangman;
use super::{daily, results};
use crate::game::{RunView, ViewOf, Viewer};
use crate::ids::Seat;
use crate::screen::{Clue, voice_of};

/// The view of `hangman`. `clue` comes with `word`, and from the start with the option `clue`.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = HangmanView)]
pub struct View {
    /// Each position as it is spelled, or null while it is hidden. Empty for a viewer who has no word.
    pub(super) pattern: Vec<Option<String>>,
    #[schema(value_type = String)]
    pub(super) language: Language,
    /// The letters that can be guessed.
    pub(super) alphabet: String,
    #[serde(flatten)]
    pub(super) clue: Clue,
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
    /// With a `word_count` above 1. The other fields are then about the current word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) run: Option<RunView>,
    pub(super) over: bool,
    pub(super) won: bool,
    /// Once it is solved, or the round is over for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) word: Option<String>,
    /// With `word`: the entry as its author wrote it, and its note, if they say more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) footnote: Option<String>,
    /// With `word`: the path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
    /// After a game on the built-in words.
    pub(super) review: Option<Review>,
    /// After the daily word: a result to copy that spoils nothing.
    #[schema(value_type = Option<String>)]
    pub(super) share: Option<Message>,
    /// Once the round is over: whether the setter's word has beaten every board.
    #[serde(skip)]
    pub(super) has_stumped: Option<bool>,
    /// On a screen that has just gone on to the next player's board: what the last try did to its own.
    #[serde(skip)]
    pub(super) previous: Option<PreviousGo>,
    /// To show in place of a clue that was asked for, if the word has none.
    #[serde(skip)]
    pub(super) theme: Option<String>,
    #[serde(skip)]
    pub(super) picture: Picture,
    #[serde(skip)]
    pub(super) full_guesses: bool,
    #[serde(skip)]
    pub(super) cheats: bool,
    /// Whether the word is a list's, with its meaning, so that giving it whole shows that it is known.
    #[serde(skip)]
    pub(super) word_comes_first: bool,
    /// Whether a board is to be seen, which for a watcher means a shared one.
    #[serde(skip)]
    pub(super) has_board: bool,
}

#[derive(Hash)]
pub(super) struct PreviousGo {
    pub(super) tried: Try,
    pub(super) pattern: Vec<Option<String>>,
}

impl ViewOf<Hangman> for View {
    fn new(game: &Hangman, viewer: Viewer) -> Self {
        let participants = &game.participants;
        let seat = viewer.seat.filter(|&seat| participants.get(seat).is_some());
        let board = game.board(seat);
        let entry = game.word(seat);
        let over = participants.is_board_over(seat, game.is_shared());
        let has_finished = seat.is_some() && over;

        // Two seats can hold the same word, so an unsolved one waits for everybody.
        let revealed = if board.solved || participants.is_over() { entry } else { None };
        let clue = match (revealed, entry) {
            (Some(entry), _) => Clue::in_full(entry),
            (None, Some(entry)) if game.options.clue => Clue::to_ask(entry, game.language),
            _ => Clue::default(),
        };
        let clue = entry
            .iter()
            .fold(clue, |clue, entry| clue.pictured_if(participants.is_child(seat), entry));

        let is_shown = |tried: &&Try| !tried.text.is_empty() && !is_private(tried, seat);
        let guesses: Vec<&Try> = board.tries.iter().filter(is_shown).collect();
        let wrong = guesses.iter().filter(|tried| tried.code == Outcome::Miss);
        let review = match revealed {
            Some(entry) if game.built_in && has_finished && !game.options.is_run() => {
                Some(coach::review(&entry.word, &guesses))
            }
            _ => None,
        };
        let share = match game.day {
            Some(day) if has_finished => Some(daily::share(board, day)),
            _ => None,
        };
        Self {
            pattern: entry.map(|entry| pattern(&entry.word, game.language, board)).unwrap_or_default(),
            language: game.language,
            alphabet: game.keyboard(seat).to_owned(),
            theme: if game.options.clue && clue.is_empty() { game.theme.clone() } else { None },
            word_comes_first: game.own_list && game.options.full_guesses && !clue.is_empty(),
            clue,
            lives_left: board.lives_left(game.options.lives),
            misses: board.misses,
            guessed: guesses.iter().map(|tried| tried.text.clone()).collect(),
            wrong: wrong.map(|tried| tried.text.clone()).collect(),
            last: board.tries.last().map(|last| as_seen_by(last, seat)),
            turn: game.turn,
            setter: game.setter,
            score: seat.and_then(|seat| results::score(game, seat)).unwrap_or(0),
            has_stumped: results::has_stumped(game),
            previous: seat.filter(|_| viewer.host).and_then(|seat| previous_go(game, seat)),
            over,
            won: game.is_won(seat),
            run: game.options.is_run().then(|| run(game, seat)),
            word: revealed.map(|entry| entry.word.clone()),
            footnote: revealed.and_then(|entry| entry.footnote()),
            voice: revealed.and_then(voice_of),
            review,
            share,
            picture: game.options.picture,
            full_guesses: game.options.full_guesses,
            cheats: game.options.cheats,
            has_board: entry.is_some() && game.board_key(seat).is_some(),
        }
    }

    fn mentions(&self) -> Vec<Seat> {
        let last_mover = self.last.as_ref().map(|last| last.seat);
        [self.turn, self.setter, last_mover].into_iter().flatten().collect()
    }

    fn spelled(&self) -> (Language, Vec<&String>) {
        (self.language, self.word.iter().chain(self.run.iter().flat_map(RunView::spelled)).collect())
    }

    fn is_worth_watching(&self) -> bool {
        self.has_board
    }

    fn turn(&self) -> Option<Seat> {
        self.turn
    }
}

impl View {
    /// The viewer's wrong guesses at the whole word, which have no key to show them.
    pub(super) fn wrong_words(&self) -> Vec<&String> {
        self.wrong.iter().filter(|guess| super::words::length(guess) > 1).collect()
    }

    pub(super) fn invites_word(&self) -> bool {
        self.word_comes_first && self.last.is_none() && !self.over
    }

    pub(super) fn is_being_set(&self) -> bool {
        self.setter.is_some() && self.pattern.is_empty() && !self.over
    }
}

fn previous_go(game: &Hangman, seat: Seat) -> Option<PreviousGo> {
    let other = game
        .last_guesser
        .filter(|&other| game.board_key(Some(other)) != game.board_key(Some(seat)))?;
    let board = game.board(Some(other));
    let pattern = pattern(&game.word(Some(other))?.word, game.language, board);
    Some(PreviousGo { tried: board.tries.last()?.clone(), pattern })
}

fn run(game: &Hangman, seat: Option<Seat>) -> RunView {
    let words = Vec::from_iter(&game.words);
    game.runs
        .view(game.board_key(seat), &words, game.participants.has_no_rivals(game.is_shared()))
}

fn pattern(word: &str, language: Language, board: &Board) -> Vec<Option<String>> {
    let positions = language.positions(word).into_iter().map(|position| {
        let is_shown = position.key.is_none_or(|key| board.shows(key));
        is_shown.then_some(position.shown)
    });
    positions.collect()
}

/// A wrong whole word is free text, which could be anything, so only its author sees it.
fn is_private(tried: &Try, viewer: Option<Seat>) -> bool {
    tried.code == Outcome::Miss && tried.letter().is_none() && Some(tried.seat) != viewer
}

fn as_seen_by(tried: &Try, viewer: Option<Seat>) -> Try {
    if is_private(tried, viewer) {
        Try { text: String::new(), ..*tried }
    } else {
        tried.clone()
    }
}
