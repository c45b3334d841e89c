//! Traces, hints and points.

use std::collections::{BTreeMap, BTreeSet};

use parlour_messages::message;
use parlour_words::{WordList, categories};
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::board::{Board, LeftOut};
use super::view::{Last, Outcome};
use crate::context::{Millis, Random};
use crate::game::{Deal, Event, MoveContext, Participants, Ranking, Rules, Standing, Summary, Viewer, percent};
use crate::ids::Seat;
use crate::json::encode;
use crate::options::Mode;
use crate::refusal::{Refusal, quote};

const POINTS_PER_LETTER: i64 = 10;
const PAR_SECONDS_PER_WORD: i64 = 20;
const DAILY_SIZE: usize = 8;
/// The category of a game on somebody's own list. It is not ranked, since a list can be made to score anything.
const OWN_LIST: &str = "own_list";

#[derive(Deserialize)]
pub(crate) struct Options {
    size: usize,
    boards: Boards,
    clues: bool,
    game_seconds: Option<i64>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Boards {
    Race,
    Shared,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = WordChainAction)]
#[non_exhaustive]
pub enum Action {
    /// Rows and columns, from 0. A word may be traced from either end.
    Trace {
        cells: Vec<[i64; 2]>,
    },
    /// Shows where a word starts: the one at this index in the bank, or else the first that needs it.
    Hint {
        word: Option<usize>,
    },
    Quit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WordChain {
    pub(super) board: Board,
    pub(super) category: String,
    pub(super) left_out: Vec<LeftOut>,
    pub(super) clues: bool,
    pub(super) shared: bool,
    /// Nobody is hurried in a room whose timers are off.
    timed: bool,
    /// By seat, or one at 0 for all. It appears with its first find or hint.
    progress: BTreeMap<Seat, Progress>,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Player>,
}

/// Words are known by their index in the bank.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// Who found each.
    pub(super) found: BTreeMap<usize, Seat>,
    pub(super) hinted: BTreeSet<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) score: i64,
    /// The part of the score that was for speed.
    pub(super) bonus: i64,
    pub(super) last: Option<Last>,
}

static FRESH: Progress = Progress { found: BTreeMap::new(), hinted: BTreeSet::new() };

pub(super) fn random_category(random: &mut Random) -> &'static WordList {
    categories().values().choose(random).expect("there are built-in categories")
}

impl WordChain {
    /// Someone who only watches sees a shared board, or else an untouched one.
    pub(super) fn progress(&self, seat: Option<Seat>) -> &Progress {
        let key = if self.shared { Some(0) } else { seat };
        key.and_then(|key| self.progress.get(&key)).unwrap_or(&FRESH)
    }

    fn progress_mut(&mut self, seat: Seat) -> &mut Progress {
        self.progress.entry(if self.shared { 0 } else { seat }).or_default()
    }

    pub(super) fn is_complete(&self, seat: Option<Seat>) -> bool {
        self.progress(seat).found.len() == self.board.words.len()
    }

    fn trace(&mut self, seat: Seat, cells: &[[i64; 2]], now: Millis) -> Result<(), Refusal> {
        let path: Vec<[u8; 2]> = cells.iter().map(|cell| cell.map(|at| u8::try_from(at).unwrap_or(u8::MAX))).collect();
        let forwards = self.board.spell(&path)?;
        let backwards: String = forwards.chars().rev().collect();
        let (words, progress) = (&self.board.words, self.progress(Some(seat)));
        let spelled: Vec<usize> = [&forwards, &backwards]
            .iter()
            .filter_map(|letters| words.iter().position(|word| word.letters == **letters))
            .collect();
        let is_unfound = |index: &usize| !progress.found.contains_key(index);
        // Tracing TAR twice must not be the way to find RAT.
        let Some(&index) = spelled.first().filter(|index| is_unfound(index)) else {
            if let Some(&index) = spelled.first() {
                let word = self.board.language.uppercase(&words[index].entry.word);
                return Err(Refusal::rule("already_found", format!("{word} has already been found.")));
            }
            self.participants.playing(seat)?.last =
                Some(Last { code: Outcome::NotInBank, word: None, points: 0, cells: Vec::new(), extends: false });
            return Ok(());
        };
        let points = path.len() as i64 * POINTS_PER_LETTER / if progress.hinted.contains(&index) { 2 } else { 1 };
        let extends = (0..words.len())
            .filter(is_unfound)
            .any(|other| other != index && words[other].letters.starts_with(&forwards));
        self.progress_mut(seat).found.insert(index, seat);
        let player = self.participants.playing(seat)?;
        player.score += points;
        player.last = Some(Last { code: Outcome::Found, word: Some(index), points, cells: path, extends });
        if self.is_complete(Some(seat)) {
            self.complete(seat, now)?;
        }
        Ok(())
    }

    fn complete(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        let par = PAR_SECONDS_PER_WORD * 1000 * self.board.words.len() as i64;
        let bonus = if self.timed { (par - now).max(0) / 1000 } else { 0 };
        let reward = |player: &mut Player| (player.score, player.bonus) = (player.score + bonus, bonus);
        if self.shared {
            self.participants.records_mut().filter(|player| player.score > 0).for_each(reward);
            self.participants.end(now);
        } else {
            reward(self.participants.playing(seat)?);
            self.participants.finish(seat, now);
        }
        Ok(())
    }

    fn hint(&mut self, seat: Seat, wanted: Option<usize>) -> Result<(), Refusal> {
        let progress = self.progress(Some(seat));
        let needs_one = |index: &usize| !progress.found.contains_key(index) && !progress.hinted.contains(index);
        let index =
            (0..self.board.words.len()).filter(needs_one).find(|&index| wanted.is_none_or(|wanted| wanted == index));
        let index = index.ok_or_else(|| Refusal::rule("no_hint", "There is no hint left to give for that."))?;
        self.progress_mut(seat).hinted.insert(index);
        self.participants.playing(seat)?.last =
            Some(Last { code: Outcome::Hint, word: Some(index), points: 0, cells: Vec::new(), extends: false });
        Ok(())
    }
}

impl Rules for WordChain {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let (category, board) = match deal.daily()? {
            Some(daily) => daily,
            None => {
                let list = deal.deck.list();
                let category = if deal.deck.is_own_list() { OWN_LIST.to_owned() } else { list.id() };
                (category, Board::generate(list, options.size, cx.random)?)
            }
        };
        let mut participants = Participants::new(deal.seats);
        participants.start_clock(options.game_seconds, cx.now);
        let mut game = Self {
            left_out: if deal.deck.is_hosts_list() { board.left_out(deal.deck.list()) } else { Vec::new() },
            board,
            category,
            clues: options.clues,
            shared: options.boards == Boards::Shared,
            timed: deal.mode == Mode::Solo || options.game_seconds.is_some(),
            progress: BTreeMap::new(),
            participants,
        };
        if game.clues {
            // The alphabetical order of hidden words would be a clue of its own.
            game.board.words.sort_by(|a, b| a.entry.clue.cmp(&b.entry.clue));
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        self.participants.playing(seat)?;
        match action {
            Action::Trace { cells } => self.trace(seat, &cells, cx.now),
            Action::Hint { word } => self.hint(seat, word),
            Action::Quit => self.follow(Event::Retired(seat), cx),
        }
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.follow(event, cx.now)
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.participants.deadline()
    }

    fn standing(&self, seat: Seat) -> Option<Standing> {
        let progress = percent(self.progress(Some(seat)).found.len(), self.board.words.len());
        Some(Standing {
            score: self.participants.get(seat)?.score,
            progress: Some(progress),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let progress = self.progress(Some(seat));
        let won = self.is_complete(Some(seat));
        let mut summary = self.participants.summary(seat, won);
        for (index, word) in self.board.words.iter().enumerate() {
            summary.add_word(&word.entry.word, progress.found.contains_key(&index));
        }

        let word_count = self.board.words.len();
        let own_finds = progress.found.values().filter(|&&finder| finder == seat).count();
        summary.add_fact(message!("fact-words-found"), own_finds);
        summary.add_badge_if(won && !self.shared && progress.hinted.is_empty(), message!("badge-eagle-eye"));
        summary.add_badge_if(self.shared && own_finds * 2 > word_count, message!("badge-did-the-heavy-lifting"));
        summary.add_badge_if(progress.found.len() + 1 == word_count, message!("badge-so-close"));
        Some(summary)
    }
}

impl WordChain {
    pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
        let text = text.trim().to_lowercase();
        match (verb, text.as_str()) {
            ("hint", _) | ("trace", "hint") => Ok(Action::Hint { word: text.parse().ok() }),
            ("quit", _) | ("trace", "quit") => Ok(Action::Quit),
            ("trace", cells) => {
                let names = cells.split([' ', ',', '-', '>']).filter(|name| !name.is_empty());
                Ok(Action::Trace { cells: names.map(read_cell).collect::<Result<_, _>>()? })
            }
            _ => Err(crate::refusal::unknown_verb(verb)),
        }
    }

    pub(super) fn daily(random: &mut Random) -> Option<Value> {
        let list = random_category(random);
        Some(encode(&(list.id(), Board::generate(list, DAILY_SIZE, random).ok()?)))
    }

    pub(super) fn ranking(&self, seat: Seat) -> Option<Ranking> {
        let player = self.participants.get(seat).filter(|_| self.category != OWN_LIST)?;
        Some(Ranking { score: player.score, size: self.board.size() as i64, category: self.category.clone() })
    }
}

/// `b3` is the second column of the third row.
fn read_cell(name: &str) -> Result<[i64; 2], Refusal> {
    let column = name.bytes().next().filter(u8::is_ascii_lowercase).map(|letter| i64::from(letter - b'a'));
    let row = name.get(1..).and_then(|number| number.parse::<u8>().ok()).map(|number| i64::from(number) - 1);
    let unreadable =
        || Refusal::invalid("bad_action", format!("“{}” is not a cell. Type cells such as a1 b2 b3.", quote(name)));
    row.zip(column).map(<[i64; 2]>::from).ok_or_else(unreadable)
}
