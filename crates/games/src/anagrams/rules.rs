//! Guesses and points.

use parlour_messages::message;
use parlour_words::{Guess, Language, count_tiles, tidy};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::encounters;
use super::rack::Rack;
use super::refusals::AnagramsRefusal;
use super::sheet::{Last, Outcome, Sheet};
use crate::game::{
    BoardKey, Deal, Event, MoveContext, POINTS_PER_WORD, Participants, Rules, Runs, SeatScore, Summary, Viewer, percent,
};
use crate::ids::{Seat, Team};
use crate::primitives::Millis;
use crate::refusal::Refusal;

/// A longer wrong guess is not repeated back.
const MAX_ECHO_LENGTH: usize = 40;

#[derive(Deserialize)]
pub(crate) struct Options {
    bonus: i64,
    play_on: bool,
    word_count: usize,
    boards: Boards,
    game_seconds: Option<i64>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Boards {
    Race,
    Shared,
}

/// A move in `anagrams`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = AnagramsAction)]
pub enum Action {
    /// Tries a word.
    Guess {
        /// Made of some or all of the rack's letters.
        word: String,
    },
    /// Puts the rack in another order.
    Shuffle,
    /// Gives up, and ends your game.
    Quit,
    /// In a run: gives up this word, and goes on to the next.
    Pass,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Anagrams {
    #[serde(flatten)]
    pub(super) first: Scramble,
    /// The rest of a run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Scramble>,
    #[serde(default)]
    pub(super) is_run: bool,
    /// Whether a word counts only for the first who finds it.
    #[serde(default)]
    pub(super) is_shared: bool,
    #[serde(default)]
    pub(super) play_on: bool,
    #[serde(default)]
    pub(super) is_daily: bool,
    /// A teacher's meaning is a help worth having. A built-in clue would give away a game that has only one word.
    pub(super) clue_shown: bool,
    pub(super) bonus: i64,
    #[serde(default, skip_serializing_if = "Runs::is_empty")]
    pub(super) runs: Runs,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Sheet>,
}

/// A rack, and the order in which it is dealt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Scramble {
    pub(super) rack: Rack,
    pub(super) first_order: String,
}

pub(super) fn points(length: usize) -> i64 {
    match length {
        0..=6 => [0, 1, 2, 4, 8, 15, 30][length],
        _ => 15 * (length as i64 - 4),
    }
}

impl Anagrams {
    pub(super) fn racks(&self) -> Vec<&Rack> {
        [&self.first].into_iter().chain(&self.later).map(|scramble| &scramble.rack).collect()
    }

    pub(super) fn board_key(&self, seat: Option<Seat>) -> Option<BoardKey> {
        self.participants.board_of(seat, self.is_shared)
    }

    /// The one that the seat has got to.
    pub(super) fn scramble(&self, seat: Option<Seat>) -> &Scramble {
        let done = self.runs.done(self.board_key(seat));
        self.later.iter().take(done).next_back().unwrap_or(&self.first)
    }

    /// The sheets of all who play on the seat's board.
    pub(super) fn sheets(&self, seat: Option<Seat>) -> Vec<(Seat, &Sheet)> {
        match seat {
            Some(seat) => {
                let seats = self.participants.on_board_of(seat, self.is_shared).into_iter();
                seats.filter_map(|seat| Some((seat, self.participants.get(seat)?))).collect()
            }
            None => self.participants.side(None).filter(|_| self.is_shared).collect(),
        }
    }

    pub(super) fn found(&self, seat: Option<Seat>) -> impl Iterator<Item = &String> {
        self.sheets(seat).into_iter().flat_map(|(_, sheet)| &sheet.found)
    }

    /// The word with which the seat's board has used the whole rack.
    pub(super) fn solution(&self, seat: Option<Seat>) -> Option<&String> {
        let (_, winner) = self.sheets(seat).into_iter().find(|(_, sheet)| sheet.won)?;
        winner.found.iter().find(|word| self.scramble(seat).rack.is_solved_by(word))
    }

    /// The seat's solution, if it is no form of the word that the rack was made from.
    pub(super) fn other_solution(&self, seat: Option<Seat>) -> Option<&String> {
        let rack = &self.scramble(seat).rack;
        self.solution(seat).filter(|word| rack.answer(&rack.language.letters(word)).is_none())
    }

    fn guess(&mut self, seat: Seat, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.playing(seat)?;
        let typed = tidy(typed);
        if typed.is_empty() {
            return Err(AnagramsRefusal::EmptyGuess.into());
        }
        let rack = &self.scramble(Some(seat)).rack;
        let language = rack.language;
        let guess = match rack.target.read_guess(&typed, language) {
            Guess::Spelled(text) => text,
            // The tiles have no apostrophe, so it is asked for only where it tells two words apart.
            Guess::LacksApostrophe if cx.lexicon.spelling(language, &language.letters(&typed)).is_none() => &typed,
            Guess::LacksApostrophe => return Err(AnagramsRefusal::NoApostrophe.into()),
        };
        match rack.judge(guess, cx.lexicon) {
            Ok(word) if self.found(Some(seat)).any(|found| *found == word) => {
                let word = language.uppercase(&word);
                Err(if self.participants.has_company(seat, self.is_shared) {
                    AnagramsRefusal::Taken { word }
                } else {
                    AnagramsRefusal::AlreadyFound { word }
                }
                .into())
            }
            Ok(word) => self.accept(seat, word, &typed, cx),
            Err(code) => {
                let wrong = encounters::of_wrong_guess(self, seat, &typed).filter(|_| code != Outcome::Synonym);
                let is_try = wrong.is_some();
                cx.encounters.extend(wrong);
                let may_echo =
                    typed.chars().count() <= MAX_ECHO_LENGTH && !language.hides_blocked(&language.letters(&typed));
                let sheet = self.participants.playing(seat)?;
                sheet.invalid += u32::from(code != Outcome::Synonym);
                sheet.has_tried |= is_try;
                sheet.last = Some(Last { code, word: may_echo.then_some(typed), points: 0 });
                Ok(())
            }
        }
    }

    fn accept(&mut self, seat: Seat, word: String, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let rack = &self.scramble(Some(seat)).rack;
        let length = count_tiles(&rack.language.letters(&word));
        let solves = rack.is_solved_by(&word) && self.solution(Some(seat)).is_none();
        let (code, points) = match (solves, self.is_run) {
            (true, true) => (Outcome::Solved, POINTS_PER_WORD),
            (true, false) => (Outcome::Solved, self.bonus),
            (false, true) => (Outcome::Found, 0),
            (false, false) => (Outcome::Found, points(length)),
        };
        let sheet = self.participants.playing(seat)?;
        sheet.won |= solves;
        sheet.score += points;
        sheet.found.push(word.clone());
        sheet.last = Some(Last { code, word: Some(word), points });
        if solves || !self.is_run {
            cx.find = Some((seat, length));
        }

        if solves {
            cx.encounters.extend(encounters::of_solving(self, seat, typed));
        }
        if solves && self.is_run {
            self.finish_word(seat, cx.now)?;
        } else if solves && (!self.play_on || self.first.rack.is_all_or_nothing()) {
            self.participants.finish_board(seat, self.is_shared, cx.now);
        }
        Ok(())
    }

    /// Deals the seat's board its next rack, or ends its run. Solving every word earns the seconds that are left.
    fn finish_word(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        let key = self.board_key(Some(seat));
        let length = self.racks().len();
        let solvers = Vec::from_iter(self.solution(Some(seat)).map(|_| seat));
        self.runs
            .add(key.unwrap_or_default(), solvers, self.participants.has_company(seat, self.is_shared));
        if self.runs.solved(key) == length {
            self.participants.playing(seat)?.score += self.participants.points_for_time_left(now);
        }

        if self.runs.done(key) == length {
            self.participants.finish_board(seat, self.is_shared, now);
        } else {
            self.participants.board_mut(seat, self.is_shared).for_each(Sheet::turn_over);
        }
        Ok(())
    }

    fn pass(&mut self, seat: Seat, cx: &mut MoveContext) -> Result<(), Refusal> {
        if !self.is_run {
            return Err(AnagramsRefusal::NothingToPassTo.into());
        }
        self.participants.playing(seat)?.last = None;
        cx.encounters.extend(encounters::of_passing(self, seat));
        self.finish_word(seat, cx.now)
    }

    fn shuffle(&mut self, seat: Seat, cx: &mut MoveContext) -> Result<(), Refusal> {
        let shuffled = self.participants.playing(seat)?.order.clone();
        let Scramble { rack, first_order } = self.scramble(Some(seat));
        let order = rack.shuffle(shuffled.as_ref().unwrap_or(first_order), cx.lexicon, cx.random);
        let sheet = self.participants.playing(seat)?;
        sheet.order = Some(order.ok_or(AnagramsRefusal::NoOtherOrder)?);
        sheet.last = None;
        Ok(())
    }

    fn quit(&mut self, seat: Seat, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.playing(seat)?.last = None;
        cx.encounters.extend(encounters::of_quitting(self, seat));
        self.participants.finish(seat, cx.now);
        Ok(())
    }
}

impl Rules for Anagrams {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let is_run = options.word_count > 1;
        let mut later = Vec::new();
        let racks = match deal.daily()? {
            Some(target) => vec![Rack::new(target, Language::ENGLISH, cx.lexicon)],
            None => Rack::deal(&deal.deck, options.word_count, cx.lexicon)?,
        };
        for mut rack in racks {
            // Short words score nothing in a run.
            if is_run {
                rack.familiar.clear();
            }
            later.push(Scramble { first_order: rack.first_order(cx.lexicon, cx.random), rack });
        }
        let is_shared = options.boards == Boards::Shared;
        let mut participants = Participants::on_same_words(deal, is_shared);
        participants.start_clock(options.game_seconds, cx.now);
        Ok(Self {
            first: later.remove(0),
            later,
            is_run,
            is_shared,
            play_on: options.play_on,
            is_daily: deal.day().is_some(),
            clue_shown: deal.deck.is_own_list() || is_run,
            bonus: options.bonus,
            runs: Runs::default(),
            participants,
        })
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        match action {
            Action::Guess { word } => self.guess(seat, &word, cx),
            Action::Shuffle => self.shuffle(seat, cx),
            Action::Quit => self.quit(seat, cx),
            Action::Pass => self.pass(seat, cx),
        }
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.follow(event, cx.now)
    }

    fn depends_on_order(action: &Action) -> bool {
        matches!(action, Action::Pass)
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.participants.deadline()
    }

    fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        self.participants.deadline_of(seat)
    }

    fn word_in_run(&self, seat: Seat) -> Option<usize> {
        self.is_run.then(|| self.runs.done(self.board_key(Some(seat))))
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let score = self.participants.get(seat)?.score;
        let progress = self
            .is_run
            .then(|| percent(self.runs.done(self.board_key(Some(seat))), self.later.len() + 1));
        Some(SeatScore { score, progress, done: self.participants.is_over_for(Some(seat)) })
    }

    fn team_score(&self, team: Team) -> Option<i64> {
        (self.is_shared && self.participants.has_teams())
            .then(|| self.participants.side(Some(team)).map(|(_, sheet)| sheet.score).sum())
    }

    fn board_of(&self, seat: Seat) -> Option<BoardKey> {
        self.board_key(Some(seat))
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let sheet = self.participants.get(seat)?;
        if self.is_run {
            let words = self.racks().into_iter().map(|rack| rack.target.text());
            return Some(self.runs.summary(&self.participants, seat, self.is_shared, words));
        }
        let found = sheet.found.len();
        let won = self.solution(Some(seat)).is_some();
        let mut summary = self.participants.summary(seat, won);
        summary.add_word(self.other_solution(Some(seat)).map_or(self.first.rack.target.text(), String::as_str), won);
        summary.add_fact(message!("fact-words-found"), found);
        summary.add_badge_if(found >= 15, message!("badge-word-hoard"));
        summary.add_badge_if(found >= 5 && sheet.invalid == 0, message!("badge-never-a-slip"));
        summary.add_badge_if(sheet.won && found == 1, message!("badge-straight-to-the-point"));
        Some(summary)
    }
}
