//! Turns, lives and points.

use std::collections::BTreeMap;

use jiff::civil::Date;
use parlour_words::{Language, Term, keys_of};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{Board, Outcome, Try};
use super::options::{Boards, Options, Turns};
use super::refusals::HangmanRefusal;
use super::words::{self, CHEAT, Dealt};
use super::{encounters, points, results};
use crate::game::{BoardKey, Deal, Event, MoveContext, Participants, Rules, Runs, SeatScore, Summary, Viewer};
use crate::ids::{Seat, Team};
use crate::primitives::Millis;
use crate::refusal::Refusal;

/// With unlimited lives, this many timeouts in a row end the round, which would otherwise tick for ever.
const MAX_TIMEOUTS_IN_A_ROW: u32 = 30;
/// With unlimited lives, a board would otherwise keep thousands.
const MAX_WHOLE_WORD_GUESSES: usize = 30;
/// Thinking of a word and typing it take longer than a guess.
const MIN_SECONDS_TO_SET: i64 = 45;

static UNTOUCHED_BOARD: Board = Board { tries: Vec::new(), misses: 0, solved: false };

/// A move in `hangman`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = HangmanAction)]
pub enum Action {
    /// A word that cannot fit is the free move `misfit` where answers are recorded, as in a lesson, homework or
    /// practice. Elsewhere it gets 409 `wrong_length` or `no_apostrophe`.
    Guess {
        /// A letter, or the whole word.
        text: String,
    },
    /// With the option `cheats`: uncovers a letter, and costs a life.
    Cheat,
    /// For the setter, when `boards` is `setter`.
    Set {
        /// What the others are to guess.
        word: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hangman {
    #[serde(rename = "rules")]
    pub(super) options: Options,
    pub(super) language: Language,
    pub(super) alphabet: String,
    /// In a script that has no alphabet, each word has keys of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    own_keys: Vec<String>,
    /// The words of a run, or else seat `n` has word `n`, going round. Empty until a setter has set one.
    pub(super) words: Vec<Term>,
    /// Whether the words are the built-in ones, which the coach knows.
    pub(super) built_in: bool,
    /// Whether they are from a teacher's or a player's list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) own_list: bool,
    pub(super) day: Option<Date>,
    /// The name of the category, which stands in for a clue that a word does not have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) theme: Option<String>,
    pub(super) setter: Option<Seat>,
    /// A board appears with its first try.
    pub(super) boards: BTreeMap<BoardKey, Board>,
    #[serde(default, skip_serializing_if = "Runs::is_empty")]
    pub(super) runs: Runs,
    /// Each seat's record is its score.
    #[serde(rename = "field")]
    pub(super) participants: Participants<i64>,
    /// Of those at the host's screen, who tried last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) last_guesser: Option<Seat>,
    pub(super) turn: Option<Seat>,
    turn_ends: Option<Millis>,
    timeouts_in_a_row: u32,
}

impl Hangman {
    pub(super) fn is_shared(&self) -> bool {
        matches!(self.options.boards, Boards::Shared | Boards::Setter)
    }

    fn is_being_set(&self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn board_key(&self, seat: Option<Seat>) -> Option<BoardKey> {
        self.participants.board_of(seat, self.is_shared())
    }

    /// Someone who has no board sees an untouched one.
    pub(super) fn board(&self, seat: Option<Seat>) -> &Board {
        self.board_key(seat).and_then(|key| self.boards.get(&key)).unwrap_or(&UNTOUCHED_BOARD)
    }

    fn word_index(&self, seat: Option<Seat>) -> usize {
        if self.options.is_run() {
            self.runs.done(self.board_key(seat)).min(self.words.len().saturating_sub(1))
        } else {
            usize::from(seat.unwrap_or(0)).checked_rem(self.words.len()).unwrap_or(0)
        }
    }

    /// Someone who only watches has a word only if everybody is on the same one.
    pub(super) fn word(&self, seat: Option<Seat>) -> Option<&Term> {
        let do_words_differ = self.options.boards == Boards::OwnWord || self.options.is_run();
        if do_words_differ && self.board_key(seat).is_none() {
            return None;
        }
        self.words.get(self.word_index(seat))
    }

    /// The key for each position of the seat's word.
    pub(super) fn solution(&self, seat: Seat) -> String {
        self.word(Some(seat))
            .map(|term| keys_of(&self.language.letters(&term.word)))
            .unwrap_or_default()
    }

    pub(super) fn keyboard(&self, seat: Option<Seat>) -> &str {
        self.own_keys.get(self.word_index(seat)).unwrap_or(&self.alphabet)
    }

    fn begin_guessing(&mut self, now: Millis) {
        self.participants.start_clock(self.options.game_seconds, now);
        self.pass_turn(self.setter, now);
    }

    fn pass_turn(&mut self, from: Option<Seat>, now: Millis) {
        self.turn = match self.options.turns {
            Turns::InTurn => self.participants.next_after(from),
            Turns::AtOnce => None,
        };
        self.turn_ends = self
            .turn
            .and(self.options.turn_seconds)
            .map(|seconds| now + self.participants.time_for(self.turn, seconds * 1000));
    }

    /// Takes the turn from a seat that has not used it.
    fn skip_turn(&mut self, seat: Seat, now: Millis) {
        if self.is_being_set() {
            self.ask_to_set(self.participants.next_after(Some(seat)), now);
        } else {
            self.pass_turn(Some(seat), now);
        }
    }

    /// In a room that has a clock, the setter has one too.
    fn ask_to_set(&mut self, setter: Option<Seat>, now: Millis) {
        self.setter = setter;
        self.turn = setter;
        let is_timed = setter.is_some() && self.options.turn_seconds.or(self.options.game_seconds).is_some();
        let seconds = self.options.turn_seconds.unwrap_or(0).max(MIN_SECONDS_TO_SET);
        self.turn_ends = is_timed.then_some(now + self.participants.time_for(setter, seconds * 1000));
    }

    fn time_out_setter(&mut self, seat: Seat, now: Millis) {
        self.timeouts_in_a_row += 1;
        if self.timeouts_in_a_row >= MAX_TIMEOUTS_IN_A_ROW {
            self.participants.end(now);
        }
        self.skip_turn(seat, now);
    }

    fn set_word(&mut self, seat: Seat, typed: &str, cx: &MoveContext) -> Result<(), Refusal> {
        if self.setter != Some(seat) || !self.is_being_set() {
            return Err(HangmanRefusal::NotYourTurnToSet.into());
        }
        let entry = words::read_set_word(typed, self.options.word_length, self.language, cx.lexicon)?;
        // A new key on everybody's keyboard would give the letter away.
        let keys = keys_of(&self.language.letters(&entry.word));
        if let Some(letter) = keys.chars().find(|&key| !self.keyboard(None).contains(key)) {
            return Err(HangmanRefusal::NoKeyToSet { letter }.into());
        }
        self.timeouts_in_a_row = 0;
        self.words.push(entry);
        self.participants.finish(seat, cx.now);
        self.begin_guessing(cx.now);
        Ok(())
    }

    fn check_turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.is_being_set() {
            return Err(HangmanRefusal::NotSetYet.into());
        }
        if self.setter == Some(seat) {
            return Err(HangmanRefusal::SetterCannotGuess.into());
        }
        self.participants.playing(seat)?;
        if self.turn.is_some_and(|turn| turn != seat) {
            return Err(HangmanRefusal::NotYourTurn.into());
        }
        Ok(())
    }

    fn guess(&mut self, seat: Seat, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let term = self.word(Some(seat)).ok_or(HangmanRefusal::NotSetYet)?;
        if !self.options.full_guesses && words::length(&self.language.letters(typed)) > 1 {
            return Err(HangmanRefusal::NoFullGuesses.into());
        }
        let (code, text) = match self.judge(seat, term, typed) {
            // As a refusal it would leave no trace, and the next answer would pass for a first try.
            Err(HangmanRefusal::WrongLength { .. } | HangmanRefusal::NoApostrophe) if cx.is_recorded => {
                (Outcome::Misfit, String::new())
            }
            outcome => outcome?,
        };
        let board = self.board(Some(seat));
        if !text.is_empty() && board.has_tried(&text) {
            return Err(HangmanRefusal::AlreadyGuessed { guess: self.language.uppercase(&text) }.into());
        }
        let tried = Try { code, text, seat };
        let is_word = |tried: &Try| tried.letter().is_none() && tried.code != Outcome::Timeout;
        let words_tried = board.tries.iter().filter(|tried| is_word(tried)).count();
        if tried.is_mistake() && is_word(&tried) && words_tried >= MAX_WHOLE_WORD_GUESSES {
            return Err(HangmanRefusal::TooManyWords { limit: MAX_WHOLE_WORD_GUESSES }.into());
        }
        let typed_word = is_word(&tried).then_some(typed);
        self.record(tried, typed_word, cx)
    }

    /// Returns what the guess does, and the letter or the letters that it is stored as.
    fn judge(&self, seat: Seat, term: &Term, typed: &str) -> Result<(Outcome, String), HangmanRefusal> {
        let letters = words::letters_of_guess(typed, term, self.language)?;
        let keys = keys_of(&letters);
        Ok(if keys.chars().count() == 1 {
            (self.judge_key(seat, &keys)?, keys)
        } else {
            (self.judge_word(seat, term, &letters)?, letters)
        })
    }

    fn judge_key(&self, seat: Seat, key: &str) -> Result<Outcome, HangmanRefusal> {
        if !self.keyboard(Some(seat)).contains(key) {
            return Err(HangmanRefusal::NotInAlphabet);
        }
        Ok(if self.solution(seat).contains(key) { Outcome::Hit } else { Outcome::Miss })
    }

    /// A slip is refused, and so costs no life.
    fn judge_word(&self, seat: Seat, term: &Term, letters: &str) -> Result<Outcome, HangmanRefusal> {
        let length = words::length(letters);
        let wanted = self.solution(seat).chars().count();
        if term.has_answer(letters, self.language) {
            Ok(Outcome::Hit)
        } else if term.synonym(letters, self.language).is_some() {
            Ok(Outcome::Synonym)
        } else if length != wanted {
            Err(HangmanRefusal::WrongLength { length, wanted })
        } else if keys_of(letters).chars().any(|key| !self.keyboard(Some(seat)).contains(key)) {
            Err(HangmanRefusal::NotInAlphabet)
        } else if self.language.blocks(letters) {
            Err(HangmanRefusal::RudeGuess)
        } else {
            Ok(Outcome::Miss)
        }
    }

    fn cheat(&mut self, seat: Seat, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let mut hidden: Vec<char> = self.board(Some(seat)).hidden(&self.solution(seat)).collect();
        hidden.sort_unstable();
        hidden.dedup();
        match hidden.choose(cx.random) {
            Some(letter) if self.options.cheats => {
                self.record(Try { code: Outcome::Cheat, text: letter.to_string(), seat }, None, cx)
            }
            _ => Err(HangmanRefusal::NoCheats.into()),
        }
    }

    /// Puts a try on its board, scores it, and moves the game on.
    fn record(&mut self, tried: Try, typed_word: Option<&str>, cx: &mut MoveContext) -> Result<(), Refusal> {
        let now = cx.now;
        let Try { seat, code, .. } = tried;
        let word = self.solution(seat);
        let key = self.board_key(Some(seat)).unwrap_or_default();
        let score = self.participants.playing(seat)?;

        let board = self.boards.entry(key).or_default();
        let revealed = board.record(tried, &word);
        if code == Outcome::Hit {
            *score += points::for_positions(revealed, board, &word, &self.options);
        }
        if board.solved {
            *score += points::for_solving(board, &self.options);
            cx.find = Some((seat, word.chars().count()));
        }

        let lives_left = board.lives_left(self.options.lives);
        if self.participants.is_at_screen(seat) {
            self.last_guesser = Some(seat);
        }
        if cx.is_recorded {
            cx.encounters.extend(encounters::of_try(self, seat, typed_word));
        }
        if self.is_word_over(seat) {
            self.finish_word(seat, key, now)?;
        }
        self.timeouts_in_a_row = if code == Outcome::Timeout { self.timeouts_in_a_row + 1 } else { 0 };
        if lives_left.is_none() && self.timeouts_in_a_row >= MAX_TIMEOUTS_IN_A_ROW {
            self.participants.end(now);
        }
        if ![Outcome::Synonym, Outcome::Misfit].contains(&code) {
            self.pass_turn(Some(seat), now);
        }
        Ok(())
    }

    /// Deals the board its next word, or ends its game. Solving every word earns the seconds that are left.
    fn finish_word(&mut self, seat: Seat, key: BoardKey, now: Millis) -> Result<(), Refusal> {
        if self.options.is_run() {
            let is_in_company = self.participants.has_company(seat, self.is_shared());
            self.runs.add(key, self.board(Some(seat)).solvers(), is_in_company);
            if self.runs.done(Some(key)) < self.words.len() {
                self.boards.remove(&key);
                return Ok(());
            }
        }
        if self.is_won(Some(seat)) {
            *self.participants.playing(seat)? += self.participants.points_for_time_left(now);
        }
        self.participants.finish_board(seat, self.is_shared(), now);
        Ok(())
    }

    /// Whether the seat's board is solved, or out of lives.
    pub(super) fn is_word_over(&self, seat: Seat) -> bool {
        let board = self.board(Some(seat));
        board.solved || board.lives_left(self.options.lives) == Some(0)
    }

    pub(super) fn is_won(&self, seat: Option<Seat>) -> bool {
        if self.options.is_run() {
            self.runs.solved(self.board_key(seat)) == self.words.len()
        } else {
            self.board(seat).solved
        }
    }
}

impl Rules for Hangman {
    type Options = Options;
    type Action = Action;

    fn start(mut options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let day = deal.day();
        match options.boards {
            Boards::OwnWord if day.is_some() || options.is_run() => options.boards = Boards::SameWord,
            Boards::Setter => options.word_count = 1,
            _ => {}
        }
        let Dealt { words, own_keys } = words::deal(&options, deal)?;
        let setter = words.is_empty().then(|| deal.seats[deal.rounds_played % deal.seats.len()]);
        let list = deal.deck.list();
        let participants = match options.boards {
            Boards::OwnWord => Participants::new(deal),
            boards => Participants::on_same_words(deal, boards != Boards::SameWord),
        };
        let mut game = Self {
            options,
            language: list.language(),
            alphabet: if own_keys.is_empty() { list.alphabet().to_owned() } else { String::new() },
            own_keys,
            words,
            built_in: deal.deck.is_built_in() && setter.is_none(),
            own_list: deal.deck.is_own_list(),
            day,
            setter: None,
            boards: BTreeMap::new(),
            runs: Runs::default(),
            theme: deal.deck.is_category().then(|| list.name().to_owned()),
            participants,
            last_guesser: None,
            turn: None,
            turn_ends: None,
            timeouts_in_a_row: 0,
        };
        match setter {
            Some(_) => game.ask_to_set(setter, cx.now),
            None => game.begin_guessing(cx.now),
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        match action {
            Action::Guess { text } if text.trim().eq_ignore_ascii_case(CHEAT) => self.cheat(seat, cx),
            Action::Guess { text } => self.guess(seat, &text, cx),
            Action::Cheat => self.cheat(seat, cx),
            Action::Set { word } => self.set_word(seat, &word, cx),
        }
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        let Some(seat) = self.turn else { return self.participants.follow(event, cx.now) };
        match event {
            Event::Deadline if self.is_being_set() => self.time_out_setter(seat, cx.now),
            Event::Deadline => self.record(Try { code: Outcome::Timeout, text: String::new(), seat }, None, cx)?,
            Event::Skipped if self.participants.is_nobody_here_playing() => return self.follow(Event::Ended, cx),
            Event::Skipped => self.skip_turn(seat, cx.now),
            Event::Joined(..) | Event::Away(_) | Event::Left(_) | Event::Retired(_) | Event::Ended => {
                self.participants.follow(event, cx.now)?;
                if self.participants.must_pass_turn(seat) {
                    self.skip_turn(seat, cx.now);
                }
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.turn_ends.or(self.participants.deadline())
    }

    fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        self.turn_ends.or(self.participants.deadline_of(seat))
    }

    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    fn word_in_run(&self, seat: Seat) -> Option<usize> {
        self.options.is_run().then(|| self.runs.done(self.board_key(Some(seat))))
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        results::standing(self, seat)
    }

    fn champion(&self) -> Option<Seat> {
        self.setter.filter(|_| results::has_stumped(self) == Some(true))
    }

    fn team_score(&self, team: Team) -> Option<i64> {
        results::team_score(self, team)
    }

    fn board_of(&self, seat: Seat) -> Option<BoardKey> {
        self.board_key(Some(seat))
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        Some(if self.options.is_run() {
            results::run_summary(self, seat)
        } else {
            results::summary(self, seat)
        })
    }
}
