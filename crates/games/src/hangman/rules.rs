//! Turns, lives and points.

use std::collections::BTreeMap;

use parlour_messages::message;
use parlour_words::{Language, Term, is_blocked, keys_of};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{Board, Outcome, Try};
use super::options::{Boards, Options, Turns};
use super::refusals::HangmanRefusal;
use super::words::{self, CHEAT, Dealt};
use crate::context::{Millis, Random};
use crate::game::{BoardKey, Deal, Event, MoveContext, Participants, Rules, Standing, Summary, Viewer, percent};
use crate::ids::{Seat, Team};
use crate::refusal::Refusal;

const POINTS_PER_POSITION: i64 = 2;
const POINTS_PER_LIFE: i64 = 4;
/// With unlimited lives, this many timeouts in a row end the round, which would otherwise tick for ever.
const MAX_TIMEOUTS_IN_A_ROW: u32 = 30;
/// Thinking of a word and typing it take longer than a guess.
const MIN_SECONDS_TO_SET: i64 = 45;

static UNTOUCHED_BOARD: Board = Board { tries: Vec::new(), misses: 0, solved: false };

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = HangmanAction)]
#[non_exhaustive]
pub enum Action {
    /// A letter, or the whole word.
    Guess {
        text: String,
    },
    Cheat,
    /// For the setter, when `boards` is `setter`.
    Set {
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
    /// Seat `n` has word `n`, going round. Empty until a setter has set one.
    words: Vec<Term>,
    /// Whether the words are the built-in ones, which the coach knows.
    pub(super) built_in: bool,
    /// Whether they are from a teacher's or a player's list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) own_list: bool,
    pub(super) day: Option<String>,
    /// The name of the category, which stands in for a clue that a word does not have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) theme: Option<String>,
    pub(super) setter: Option<Seat>,
    /// A board appears with its first try.
    pub(super) boards: BTreeMap<BoardKey, Board>,
    /// Each seat's record is its score.
    #[serde(rename = "field")]
    pub(super) participants: Participants<i64>,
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

    /// Someone who only watches has a word only if everybody has the same one.
    pub(super) fn word(&self, seat: Option<Seat>) -> Option<&Term> {
        match seat {
            Some(seat) => self.words.get(usize::from(seat).checked_rem(self.words.len())?),
            None if self.options.boards == Boards::OwnWord => None,
            None => self.words.first(),
        }
    }

    /// The key for each position of the seat's word.
    fn solution(&self, seat: Seat) -> String {
        self.word(Some(seat))
            .map(|term| keys_of(&self.language.letters(&term.word)))
            .unwrap_or_default()
    }

    pub(super) fn keyboard(&self, seat: Option<Seat>) -> &str {
        let index = seat.and_then(|seat| usize::from(seat).checked_rem(self.own_keys.len()));
        self.own_keys.get(index.unwrap_or(0)).unwrap_or(&self.alphabet)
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
        self.turn_ends = self.turn.and(self.options.turn_seconds).map(|seconds| now + seconds * 1000);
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
        self.turn_ends = is_timed.then_some(now + seconds * 1000);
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

    fn guess(&mut self, seat: Seat, typed: &str, now: Millis) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let term = self.word(Some(seat)).ok_or(HangmanRefusal::NotSetYet)?;
        let letters = words::letters_of_guess(typed, term, self.language)?;
        let keys = keys_of(&letters);
        let (code, text) = if keys.chars().count() == 1 {
            (self.judge_key(seat, &keys)?, keys)
        } else {
            (self.judge_word(seat, term, &letters)?, letters)
        };
        if self.board(Some(seat)).has_tried(&text) {
            return Err(HangmanRefusal::AlreadyGuessed { guess: self.language.uppercase(&text) }.into());
        }
        self.record(Try { code, text, seat }, now)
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
        if !self.options.full_guesses {
            Err(HangmanRefusal::NoFullGuesses)
        } else if term.has_answer(letters, self.language) {
            Ok(Outcome::Hit)
        } else if term.synonym(letters, self.language).is_some() {
            Ok(Outcome::Synonym)
        } else if length != wanted {
            Err(HangmanRefusal::WrongLength { length, wanted })
        } else if keys_of(letters).chars().any(|key| !self.keyboard(Some(seat)).contains(key)) {
            Err(HangmanRefusal::NotInAlphabet)
        } else if self.language == Language::ENGLISH && is_blocked(letters) {
            Err(HangmanRefusal::RudeGuess)
        } else {
            Ok(Outcome::Miss)
        }
    }

    fn cheat(&mut self, seat: Seat, random: &mut Random, now: Millis) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let mut hidden: Vec<char> = self.board(Some(seat)).hidden(&self.solution(seat)).collect();
        hidden.sort_unstable();
        hidden.dedup();
        match hidden.choose(random) {
            Some(letter) if self.options.cheats => {
                self.record(Try { code: Outcome::Cheat, text: letter.to_string(), seat }, now)
            }
            _ => Err(HangmanRefusal::NoCheats.into()),
        }
    }

    /// Puts a try on its board, scores it, and moves the game on.
    fn record(&mut self, tried: Try, now: Millis) -> Result<(), Refusal> {
        let Try { seat, code, .. } = tried;
        let word = self.solution(seat);
        let key = self.board_key(Some(seat)).unwrap_or_default();
        let seconds_left = self.participants.deadline().map_or(0, |deadline| (deadline - now).max(0) / 1000);
        let score = self.participants.playing(seat)?;

        let board = self.boards.entry(key).or_default();
        let revealed = board.record(tried, &word);
        let lives_left = board.lives_left(self.options.lives);
        if code == Outcome::Hit {
            *score += revealed as i64 * POINTS_PER_POSITION;
        }
        if board.solved {
            *score += i64::from(lives_left.unwrap_or(0)) * POINTS_PER_LIFE + seconds_left;
        }

        self.timeouts_in_a_row = if code == Outcome::Timeout { self.timeouts_in_a_row + 1 } else { 0 };
        let is_abandoned = lives_left.is_none() && self.timeouts_in_a_row >= MAX_TIMEOUTS_IN_A_ROW;
        let is_board_done = board.solved || lives_left == Some(0);
        if is_abandoned {
            self.participants.end(now);
        } else if is_board_done {
            self.participants.finish_board(seat, self.is_shared(), now);
        }
        if code != Outcome::Synonym {
            self.pass_turn(Some(seat), now);
        }
        Ok(())
    }
}

impl Rules for Hangman {
    type Options = Options;
    type Action = Action;

    fn start(mut options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let day = deal.day();
        if day.is_some() && options.boards == Boards::OwnWord {
            options.boards = Boards::SameWord;
        }
        let Dealt { words, own_keys } = words::deal(&options, deal)?;
        let setter = words.is_empty().then(|| deal.seats[deal.rounds_played % deal.seats.len()]);
        let list = deal.deck.list();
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
            theme: deal.deck.is_category().then(|| list.name().to_owned()),
            participants: Participants::new(deal),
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
            Action::Guess { text } if text.trim().eq_ignore_ascii_case(CHEAT) => self.cheat(seat, cx.random, cx.now),
            Action::Guess { text } => self.guess(seat, &text, cx.now),
            Action::Cheat => self.cheat(seat, cx.random, cx.now),
            Action::Set { word } => self.set_word(seat, &word, cx),
        }
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        let Some(seat) = self.turn else { return self.participants.follow(event, cx.now) };
        match event {
            Event::Deadline if self.is_being_set() => self.time_out_setter(seat, cx.now),
            Event::Deadline => self.record(Try { code: Outcome::Timeout, text: String::new(), seat }, cx.now)?,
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

    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    fn standing(&self, seat: Seat) -> Option<Standing> {
        let word = self.solution(seat);
        let length = word.chars().count();
        let hidden = self.board(Some(seat)).hidden(&word).count();
        Some(Standing {
            score: *self.participants.get(seat)?,
            progress: Some(percent(length - hidden, length)),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn team_score(&self, team: Team) -> Option<i64> {
        let members = || self.participants.side(Some(team));
        match self.setter {
            _ if !self.is_shared() => None,
            Some(setter) if members().all(|(seat, _)| seat == setter) => self.score_to_compare(setter),
            _ => Some(members().map(|(_, score)| score).sum()),
        }
    }

    /// A setter scores nothing. They come first if nobody solved their word, and otherwise in the middle.
    fn score_to_compare(&self, seat: Seat) -> Option<i64> {
        if self.setter != Some(seat) || self.boards.is_empty() {
            return None;
        }
        let scores = Vec::from_iter(self.participants.records().map(|(_, &score)| score));
        let total: i64 = scores.iter().sum();
        let is_solved = self.boards.values().any(|board| board.solved);
        Some(if is_solved { total / (scores.len() as i64 - 1).max(1) } else { total + 1 })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let board = self.board(Some(seat));
        let is_setter = self.setter == Some(seat);
        let mut summary = self.participants.summary(seat, board.solved && !is_setter);
        let Some(entry) = self.word(Some(seat)) else { return Some(summary) };
        if is_setter {
            summary.add_badge(message!("badge-set-the-word"));
            summary.add_badge_if(!board.solved && board.misses > 0, message!("badge-stumped-them-all"));
            return Some(summary);
        }

        let own_tries: Vec<&Try> = board.tries.iter().filter(|tried| tried.seat == seat).collect();
        // On a shared board, the word says nothing about somebody who never guessed.
        if !self.is_shared() || !own_tries.is_empty() {
            summary.add_word(entry.text(), board.solved);
        }
        let lives_used = own_tries.iter().filter(|tried| tried.code != Outcome::Hit).count();
        summary.add_fact(message!("fact-lives-used"), lives_used);

        let was_close = board.misses > 0 && board.lives_left(self.options.lives).is_some_and(|left| left <= 1);
        let guessed_it_whole = own_tries.iter().any(|tried| tried.code == Outcome::Hit && tried.letter().is_none());
        let cheated = own_tries.iter().any(|tried| tried.code == Outcome::Cheat);
        summary.add_badge_if(board.solved && board.misses == 0, message!("badge-not-a-scratch"));
        summary.add_badge_if(board.solved && was_close, message!("badge-by-a-whisker"));
        summary.add_badge_if(guessed_it_whole, message!("badge-leap-of-faith"));
        summary.add_badge_if(cheated, message!("badge-a-little-help"));
        Some(summary)
    }
}
