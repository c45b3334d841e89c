//! Turns, lives and points.

use std::collections::BTreeMap;

use parlour_messages::message;
use parlour_words::{Entry, Language, chosen, is_blocked};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::board::{Board, Outcome, Try};
use super::drawing::Picture;
use super::word::{self, CHEAT};
use crate::context::{Millis, Random};
use crate::game::{Deal, Event, MoveContext, Participants, Rules, Standing, Summary, Viewer, percent};
use crate::ids::Seat;
use crate::json::encode;
use crate::refusal::Refusal;

const POINTS_PER_POSITION: i64 = 2;
const POINTS_PER_LIFE: i64 = 4;
/// With unlimited lives, this many timeouts in a row end the round, which would otherwise tick for ever.
const ABANDONED_AFTER: u32 = 30;
/// Words drawn beyond the seats at the start, for those who join late.
const SPARE_WORDS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(super) lives: Option<u32>,
    word_length: Option<usize>,
    pub(super) boards: Boards,
    turns: Turns,
    turn_seconds: Option<i64>,
    game_seconds: Option<i64>,
    pub(super) picture: Picture,
    pub(super) clue: bool,
    pub(super) full_guesses: bool,
    pub(super) cheats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Boards {
    OwnWord,
    SameWord,
    Shared,
    Setter,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Turns {
    InTurn,
    AtOnce,
}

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
    pub(super) rules: Options,
    pub(super) language: Language,
    pub(super) alphabet: String,
    /// Seat `n` has word `n`, going round. Empty until a setter has set one.
    words: Vec<Entry>,
    /// Whether the words are the built-in ones, which the coach knows.
    pub(super) built_in: bool,
    pub(super) day: Option<String>,
    pub(super) setter: Option<Seat>,
    /// By seat, or one at 0 for all. A board appears with its first try.
    boards: BTreeMap<Seat, Board>,
    /// Each seat's score.
    #[serde(rename = "field")]
    pub(super) participants: Participants<i64>,
    pub(super) turn: Option<Seat>,
    turn_ends: Option<Millis>,
    timeouts_in_a_row: u32,
}

static FRESH: Board = Board { tries: Vec::new(), misses: 0, solved: false };

impl Hangman {
    pub(super) fn is_shared(&self) -> bool {
        matches!(self.rules.boards, Boards::Shared | Boards::Setter)
    }

    pub(super) fn is_being_set(&self) -> bool {
        self.words.is_empty()
    }

    fn board_of(&self, seat: Seat) -> Seat {
        if self.is_shared() { 0 } else { seat }
    }

    /// Someone who only watches sees a shared board, or else an untouched one.
    pub(super) fn board(&self, seat: Option<Seat>) -> &Board {
        let key = seat.or(self.is_shared().then_some(0)).map(|seat| self.board_of(seat));
        key.and_then(|key| self.boards.get(&key)).unwrap_or(&FRESH)
    }

    pub(super) fn word(&self, seat: Option<Seat>) -> Option<&Entry> {
        let seat = seat.or((self.rules.boards != Boards::OwnWord).then_some(0))?;
        self.words.get(usize::from(seat).checked_rem(self.words.len())?)
    }

    fn letters(&self, seat: Seat) -> String {
        self.word(Some(seat)).map(|entry| self.language.letters(&entry.word)).unwrap_or_default()
    }

    fn begin_guessing(&mut self, now: Millis) {
        self.participants.start_clock(self.rules.game_seconds, now);
        self.pass_turn(self.setter, now);
    }

    fn pass_turn(&mut self, from: Option<Seat>, now: Millis) {
        self.turn = self.participants.next_after(from).filter(|_| self.rules.turns == Turns::InTurn);
        self.turn_ends = self.turn.and(self.rules.turn_seconds).map(|seconds| now + seconds * 1000);
    }

    fn set(&mut self, seat: Seat, typed: &str, cx: &MoveContext) -> Result<(), Refusal> {
        if self.setter != Some(seat) || !self.is_being_set() {
            return Err(Refusal::rule("not_your_turn", "It is not your turn to set the word."));
        }
        let entry = word::set(typed, self.rules.word_length, self.language, cx.lexicon)?;
        self.alphabet = self.language.alphabet(self.alphabet.chars().chain(self.language.letters(&entry.word).chars()));
        self.words.push(entry);
        self.participants.finish(seat, cx.now);
        self.begin_guessing(cx.now);
        Ok(())
    }

    fn check_turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.is_being_set() {
            return Err(Refusal::rule("not_your_turn", "The word has not been set yet."));
        }
        if self.setter == Some(seat) {
            return Err(Refusal::rule("not_your_turn", "You set this word, so the others guess it."));
        }
        self.participants.playing(seat)?;
        match self.turn {
            Some(turn) if turn != seat => Err(Refusal::rule("not_your_turn", "It is not your turn.")),
            _ => Ok(()),
        }
    }

    fn read_guess(&self, seat: Seat, typed: &str) -> Result<Try, Refusal> {
        let (word, spelled) = (self.letters(seat), self.word(Some(seat)).map_or("", |entry| &entry.word));
        let mut text = word::letters_of_guess(typed, spelled, self.language)?;
        if Language::same_word(&text, &word) {
            text.clone_from(&word);
        }
        let (length, wanted) = (text.chars().count(), word.chars().count());
        if length > 1 && !self.rules.full_guesses {
            Err(Refusal::rule("no_full_guesses", "Whole-word guesses are off. Guess one letter."))
        } else if length > 1 && length != wanted {
            Err(Refusal::rule("wrong_length", format!("That has {length} letters, and the word has {wanted}.")))
        } else if self.board(Some(seat)).has_tried(&text) {
            Err(Refusal::rule(
                "already_guessed",
                format!("{} has already been guessed.", self.language.uppercase(&text)),
            ))
        } else if text.chars().any(|letter| !self.alphabet.contains(letter)) {
            Err(Refusal::rule("not_letters", "Use the letters of this game's alphabet."))
        } else if text != word && is_blocked(&text) {
            Err(Refusal::rule("not_a_word", "That is not in the word list."))
        } else {
            let is_hit = if length == 1 { word.contains(&text) } else { text == word };
            Ok(Try { code: if is_hit { Outcome::Hit } else { Outcome::Miss }, text, seat })
        }
    }

    fn cheat(&self, seat: Seat, random: &mut Random) -> Result<Try, Refusal> {
        let mut hidden: Vec<char> = self.board(Some(seat)).hidden(&self.letters(seat)).collect();
        hidden.sort_unstable();
        hidden.dedup();
        let letter = hidden.choose(random).filter(|_| self.rules.cheats);
        let letter = letter.ok_or_else(|| Refusal::rule("no_cheats", "Cheats are off in this game."))?;
        Ok(Try { code: Outcome::Cheat, text: letter.to_string(), seat })
    }

    fn record(&mut self, tried: Try, now: Millis) -> Result<(), Refusal> {
        let (seat, is_hit, word) = (tried.seat, tried.code == Outcome::Hit, self.letters(tried.seat));
        let (key, is_shared) = (self.board_of(seat), self.is_shared());
        let seconds_left = self.participants.deadline().map_or(0, |deadline| (deadline - now).max(0) / 1000);
        let score = self.participants.playing(seat)?;
        self.timeouts_in_a_row = if tried.code == Outcome::Timeout { self.timeouts_in_a_row + 1 } else { 0 };
        let board = self.boards.entry(key).or_default();
        let revealed = board.record(tried, &word) as i64;
        let lives_left = board.lives_left(self.rules.lives);
        *score += if is_hit { revealed * POINTS_PER_POSITION } else { 0 };
        *score += if board.solved { i64::from(lives_left.unwrap_or(0)) * POINTS_PER_LIFE + seconds_left } else { 0 };
        match board.solved || lives_left == Some(0) {
            _ if lives_left.is_none() && self.timeouts_in_a_row >= ABANDONED_AFTER => self.participants.end(now),
            true if is_shared => self.participants.end(now),
            true => self.participants.finish(seat, now),
            false => {}
        }
        self.pass_turn(Some(seat), now);
        Ok(())
    }
}

impl Rules for Hangman {
    type Options = Options;
    type Action = Action;

    fn start(mut rules: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let (list, daily) = (deal.deck.list(), deal.daily::<Entry>()?);
        let words = match (rules.boards, daily) {
            (Boards::Setter, Some(_)) => {
                return Err(Refusal::invalid("bad_option", "Today's word cannot be set by a player."));
            }
            (Boards::Setter, None) if deal.seats.len() < 2 => {
                return Err(Refusal::rule("too_few_players", "Setting the word takes at least two players."));
            }
            (Boards::Setter, None) => Vec::new(),
            (Boards::OwnWord, Some(word)) => {
                rules.boards = Boards::SameWord;
                vec![word]
            }
            (_, Some(word)) => vec![word],
            (Boards::OwnWord, None) if deal.mode != crate::Mode::Solo => {
                let last_seat = deal.seats.last().copied().unwrap_or(0);
                word::deal(deal, rules.word_length, usize::from(last_seat) + 1 + SPARE_WORDS)?
            }
            (_, None) => word::deal(deal, rules.word_length, 1)?,
        };
        let setter = words.is_empty().then(|| deal.seats[deal.rounds_played % deal.seats.len()]);
        let mut game = Self {
            rules,
            language: list.language(),
            alphabet: list.alphabet().to_owned(),
            words,
            built_in: deal.deck.is_built_in() && setter.is_none(),
            day: deal.day(),
            setter,
            boards: BTreeMap::new(),
            participants: Participants::new(deal.seats),
            turn: setter,
            turn_ends: None,
            timeouts_in_a_row: 0,
        };
        if setter.is_none() {
            game.begin_guessing(cx.now);
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        if let Action::Set { word } = action {
            return self.set(seat, &word, cx);
        }
        self.check_turn(seat)?;
        let tried = match action {
            Action::Guess { text } if !text.trim().eq_ignore_ascii_case(CHEAT) => self.read_guess(seat, &text)?,
            _ => self.cheat(seat, cx.random)?,
        };
        self.record(tried, cx.now)
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        match (event, self.turn) {
            (Event::Deadline, Some(seat)) => {
                return self.record(Try { code: Outcome::Timeout, text: String::new(), seat }, cx.now);
            }
            (Event::Skipped, Some(_)) => {}
            _ => self.participants.follow(event, cx.now)?,
        }
        let Some(seat) = self.turn.filter(|&seat| event == Event::Skipped || !self.participants.is_playing(seat))
        else {
            return Ok(());
        };
        if self.is_being_set() {
            self.setter = self.participants.next_after(Some(seat));
            self.turn = self.setter;
        } else {
            self.pass_turn(Some(seat), cx.now);
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.turn_ends.or(self.participants.deadline())
    }

    fn standing(&self, seat: Seat) -> Option<Standing> {
        let word = self.letters(seat);
        let length = word.chars().count();
        let progress = percent(length - self.board(Some(seat)).hidden(&word).count(), length);
        Some(Standing {
            score: *self.participants.get(seat)?,
            progress: Some(progress),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let board = self.board(Some(seat));
        let is_setter = self.setter == Some(seat);
        let mut summary = self.participants.summary(seat, board.solved && !is_setter);
        let Some(entry) = self.word(Some(seat)) else { return Some(summary) };
        if is_setter {
            summary.add_badge(message!("badge-set-the-word"));
            summary.add_badge_if(!board.solved, message!("badge-stumped-them-all"));
            return Some(summary);
        }

        let own_tries: Vec<&Try> = board.tries.iter().filter(|tried| tried.seat == seat).collect();
        // On a shared board, the word says nothing about somebody who never guessed.
        if !self.is_shared() || !own_tries.is_empty() {
            summary.add_word(&entry.word, board.solved);
        }
        let lives_used = own_tries.iter().filter(|tried| tried.code != Outcome::Hit).count();
        summary.add_fact(message!("fact-lives-used"), lives_used);

        let was_close = board.misses > 0 && board.lives_left(self.rules.lives).is_some_and(|left| left <= 1);
        let guessed_it_whole = own_tries.iter().any(|tried| tried.code == Outcome::Hit && tried.letter().is_none());
        let cheated = own_tries.iter().any(|tried| tried.code == Outcome::Cheat);
        summary.add_badge_if(board.solved && board.misses == 0, message!("badge-not-a-scratch"));
        summary.add_badge_if(board.solved && was_close, message!("badge-by-a-whisker"));
        summary.add_badge_if(guessed_it_whole, message!("badge-leap-of-faith"));
        summary.add_badge_if(cheated, message!("badge-a-little-help"));
        Some(summary)
    }
}

impl Hangman {
    pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
        match verb {
            "guess" => Ok(Action::Guess { text: text.to_owned() }),
            CHEAT => Ok(Action::Cheat),
            "set" => Ok(Action::Set { word: text.to_owned() }),
            _ => Err(crate::refusal::unknown_verb(verb)),
        }
    }

    pub(super) fn daily(random: &mut Random) -> Option<Value> {
        let fair: Vec<&Entry> =
            chosen().entries().iter().filter(|entry| (6..=10).contains(&entry.word.len())).collect();
        fair.choose(random).map(encode)
    }
}
