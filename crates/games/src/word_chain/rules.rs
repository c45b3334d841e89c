//! Traces, hints and points.

use std::collections::BTreeMap;

use parlour_messages::message;
use parlour_words::{Lexicon, tiles};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::Board;
use super::encounters;
use super::grid::{Cell, Paths};
use super::left_out::LeftOut;
use super::progress::{Last, NO_PROGRESS, Outcome, Player, Progress};
use super::refusals::WordChainRefusal;
use super::riddle::{BONUS_WORDS_PER_HINT, Riddle};
use crate::game::{
    BoardKey, Deal, Event, MoveContext, Participants, Ranking, Rules, SeatScore, Summary, Verdict, Viewer, percent,
};
use crate::ids::{Seat, Team};
use crate::options::Mode;
use crate::primitives::Millis;
use crate::refusal::Refusal;
use crate::words::{Deck, OWN_LIST, THEMES};

const POINTS_PER_LETTER: i64 = 10;
/// Finishing sooner than this earns a point for each second saved.
const PAR_SECONDS_PER_WORD: i64 = 20;
/// Hidden words take thought, so their par is longer, and a point takes more seconds.
const HIDDEN_PAR_SECONDS_PER_CELL: i64 = 15;
const HIDDEN_SECONDS_PER_POINT: i64 = 5;

#[derive(Deserialize)]
pub(crate) struct Options {
    hidden: bool,
    size: usize,
    boards: Boards,
    paths: Paths,
    clues: bool,
    game_seconds: Option<i64>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Boards {
    Race,
    Shared,
}

/// A move in `word-chain`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = WordChainAction)]
pub enum Action {
    /// A word may be traced from either end.
    Trace {
        /// Each is `[row, column]`, from 0.
        cells: Vec<[i64; 2]>,
    },
    /// Shows where a word starts.
    Hint {
        /// An index in `words`. Without it, the first word that needs a hint.
        word: Option<usize>,
    },
    /// Gives up, and ends your game.
    Quit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WordChain {
    pub(super) board: Board,
    /// If the words are hidden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) riddle: Option<Riddle>,
    pub(super) category: String,
    #[serde(default, rename = "not_on_board")]
    pub(super) left_out: LeftOut,
    pub(super) clues: bool,
    pub(super) shared: bool,
    /// Such a board is easier, and is not ranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    straight: bool,
    /// Whether speed scores. It does not in a room whose timers are off.
    timed: bool,
    /// A board's progress appears with its first find or hint.
    progress: BTreeMap<BoardKey, Progress>,
    #[serde(rename = "field")]
    pub(super) participants: Participants<Player>,
}

impl WordChain {
    /// Someone who has no board sees an untouched one.
    pub(super) fn progress(&self, seat: Option<Seat>) -> &Progress {
        let key = self.participants.board_of(seat, self.shared);
        key.and_then(|key| self.progress.get(&key)).unwrap_or(&NO_PROGRESS)
    }

    /// The words that were found on any board, for somebody who has watched a race.
    pub(super) fn progress_of_all(&self) -> Progress {
        Progress {
            found: self.progress.values().flat_map(|progress| progress.found.clone()).collect(),
            ..Progress::default()
        }
    }

    fn progress_mut(&mut self, seat: Seat) -> &mut Progress {
        let key = self.participants.board_of(Some(seat), self.shared);
        self.progress.entry(key.unwrap_or_default()).or_default()
    }

    pub(super) fn is_complete(&self, seat: Option<Seat>) -> bool {
        self.progress(seat).found.len() == self.board.words.len()
    }

    /// Whether a clue stands in the bank in place of the word.
    pub(super) fn has_clue(&self, index: usize) -> bool {
        self.clues && self.board.words[index].entry.has_clue(self.board.language)
    }

    /// The indexes of the words that the seat has yet to find.
    pub(super) fn unfound(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let found = &self.progress(Some(seat)).found;
        (0..self.board.words.len()).filter(|index| !found.contains_key(index))
    }

    /// The word that `letters` spell, or else the one that they spell backwards. So where the bank has both TAR
    /// and RAT, tracing TAR twice does not find RAT.
    fn word_spelled_by(&self, letters: &str) -> Option<usize> {
        let index_of = |letters: &str| self.board.words.iter().position(|word| word.letters == letters);
        let backwards: String = Vec::from_iter(tiles(letters)).into_iter().rev().collect();
        index_of(letters).or_else(|| index_of(&backwards))
    }

    fn trace(&mut self, seat: Seat, cells: &[[i64; 2]], cx: &mut MoveContext) -> Result<(), Refusal> {
        // A number that is out of range becomes one that is off the board.
        let to_cell = |cell: &[i64; 2]| cell.map(|number| u8::try_from(number).unwrap_or(u8::MAX));
        let path: Vec<Cell> = cells.iter().map(to_cell).collect();
        let letters = self.board.spell(&path)?;
        let Some(index) = self.word_spelled_by(&letters) else { return self.try_as_bonus(seat, &letters, cx.lexicon) };
        let progress = self.progress(Some(seat));
        if progress.found.contains_key(&index) {
            let word = self.board.language.uppercase(&self.board.words[index].entry.word);
            return Err(WordChainRefusal::AlreadyFound { word }.into());
        }

        let full_points = path.len() as i64 * POINTS_PER_LETTER;
        let points = if progress.hinted.contains(&index) { full_points / 2 } else { full_points };
        self.progress_mut(seat).found.insert(index, seat);
        cx.encounters.push((seat, encounters::encounter(self, seat, index, Verdict::Right)));
        let extends = self.riddle.is_none()
            && self.unfound(seat).any(|other| self.board.words[other].letters.starts_with(&letters));
        let player = self.participants.playing(seat)?;
        player.score += points;

        cx.find = Some((seat, path.len()));
        player.last = Some(Last { points, cells: path, extends, ..Last::without_points(Outcome::Found, Some(index)) });
        if self.is_complete(Some(seat)) {
            self.complete(seat, cx.now);
        }
        Ok(())
    }

    fn try_as_bonus(&mut self, seat: Seat, letters: &str, lexicon: &Lexicon) -> Result<(), Refusal> {
        let language = self.board.language;
        let mut last = Last::without_points(Outcome::NotInBank, None);
        if let Some(riddle) = &self.riddle
            && let Some(word) = riddle.bonus_word(letters, language, lexicon)
        {
            if self.progress(Some(seat)).bonus_words.contains(&word) {
                return Err(WordChainRefusal::AlreadyFound { word: language.uppercase(&word) }.into());
            }
            last =
                Last { code: Outcome::Bonus, fits_theme: riddle.fits_theme(letters), text: Some(word.clone()), ..last };
            self.progress_mut(seat).bonus_words.push(word);
        }
        self.participants.playing(seat)?.last = Some(last);
        Ok(())
    }

    fn points_for_speed(&self, time_taken: Millis) -> i64 {
        let words = &self.board.words;
        let cells: usize = words.iter().map(|word| word.path.len()).sum();
        let (par_seconds, seconds_per_point) = match self.riddle {
            Some(_) => (HIDDEN_PAR_SECONDS_PER_CELL * cells as i64, HIDDEN_SECONDS_PER_POINT),
            None => (PAR_SECONDS_PER_WORD * words.len() as i64, 1),
        };
        (par_seconds * 1000 - time_taken).max(0) / 1000 / seconds_per_point
    }

    fn complete(&mut self, seat: Seat, now: Millis) {
        let started = if self.shared { 0 } else { self.participants.joined_at(seat) };
        let bonus = if self.timed { self.points_for_speed(now - started) } else { 0 };
        for finder in self.participants.board_mut(seat, self.shared).filter(|player| player.score > 0) {
            finder.add_bonus(bonus);
        }
        self.participants.finish_board(seat, self.shared, now);
    }

    fn hint(&mut self, seat: Seat, wanted: Option<usize>) -> Result<(), Refusal> {
        let progress = self.progress(Some(seat));
        let fully_hinted = if self.riddle.is_some() { &progress.outlined } else { &progress.hinted };
        let is_wanted = |index: &usize| !fully_hinted.contains(index) && wanted.is_none_or(|wanted| wanted == *index);
        // A hidden word that has had its first hint gets its second.
        let index = self.unfound(seat).filter(is_wanted).min_by_key(|index| !progress.hinted.contains(index));
        let index = index.ok_or(WordChainRefusal::NoHint)?;
        let lacking = BONUS_WORDS_PER_HINT.saturating_sub(progress.unspent_bonus_words());
        if lacking > 0 && self.riddle.as_ref().is_some_and(|riddle| !riddle.has_free_hints) {
            return Err(WordChainRefusal::HintNotEarned { count: lacking }.into());
        }

        let progress = self.progress_mut(seat);
        if !progress.hinted.insert(index) {
            progress.outlined.insert(index);
        }
        self.participants.playing(seat)?.last = Some(Last::without_points(Outcome::Hint, Some(index)));
        Ok(())
    }

    pub(super) fn ranking(&self, seat: Seat) -> Option<Ranking> {
        if self.category == OWN_LIST || self.straight || self.participants.has_children() {
            return None;
        }
        let score = self.participants.get(seat)?.score;
        Some(Ranking { score, size: self.board.size() as i64, category: self.category.clone() })
    }
}

fn category_of(deck: &Deck) -> String {
    match deck.category {
        _ if deck.is_own_list() => OWN_LIST.to_owned(),
        Some(id) => id.to_owned(),
        None => deck.list().id(),
    }
}

impl Rules for WordChain {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let deck = &deal.deck;
        let (category, riddle, mut board) = if options.hidden {
            let (riddle, board) = match deal.daily()? {
                Some(daily) => daily,
                None => Riddle::deal(deck, options.size, cx.lexicon, cx.random)?,
            };
            (if deck.is_built_in() { THEMES.to_owned() } else { category_of(deck) }, Some(riddle), board)
        } else {
            let (category, board) = match deal.daily()? {
                Some(daily) => daily,
                None => (category_of(deck), Board::deal(deck, options.size, options.paths, cx.random)?),
            };
            (category, None, board)
        };
        if options.clues {
            board.sort_by_clue();
        }
        let shared = options.boards == Boards::Shared;
        let mut participants = Participants::on_same_words(deal, shared);
        participants.start_clock(options.game_seconds, cx.now);
        Ok(Self {
            left_out: if deck.is_hosts_list() {
                LeftOut::of(&board, deck.list(), options.hidden)
            } else {
                LeftOut::default()
            },
            board,
            riddle,
            category,
            clues: options.clues,
            shared,
            straight: options.paths == Paths::Straight,
            timed: (deal.mode == Mode::Solo || options.game_seconds.is_some()) && !deal.deck.is_for_children,
            progress: BTreeMap::new(),
            participants,
        })
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        self.participants.playing(seat)?;
        match action {
            Action::Trace { cells } => self.trace(seat, &cells, cx),
            Action::Hint { word } => self.hint(seat, word),
            Action::Quit => {
                cx.encounters
                    .extend(encounters::of_quitting(self, seat).into_iter().map(|unfound| (seat, unfound)));
                self.follow(Event::Retired(seat), cx)
            }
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

    fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        self.participants.deadline_of(seat)
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let found = self.progress(Some(seat)).found.len();
        Some(SeatScore {
            score: self.participants.get(seat)?.score,
            progress: Some(percent(found, self.board.words.len())),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    /// Every finder has the bonus for speed, which counts once.
    fn team_score(&self, team: Team) -> Option<i64> {
        let members = || self.participants.side(Some(team)).map(|(_, player)| player);
        let for_words: i64 = members().map(|player| player.score - player.bonus).sum();
        let bonus = members().map(|player| player.bonus).max()?;
        self.shared.then_some(for_words + bonus)
    }

    fn board_of(&self, seat: Seat) -> Option<BoardKey> {
        self.participants.board_of(Some(seat), self.shared)
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let progress = self.progress(Some(seat));
        let won = self.is_complete(Some(seat));
        let mut summary = self.participants.summary(seat, won);
        for (index, word) in self.board.words.iter().enumerate() {
            summary.add_word(word.entry.text(), progress.found.contains_key(&index));
        }

        let is_shared = self.participants.has_company(seat, self.shared);
        let word_count = self.board.words.len();
        let own_finds = progress.found.values().filter(|&&finder| finder == seat).count();
        summary.add_fact(message!("fact-words-found"), own_finds);
        summary.add_badge_if(won && !is_shared && progress.hinted.is_empty(), message!("badge-eagle-eye"));
        summary.add_badge_if(is_shared && own_finds * 2 > word_count, message!("badge-did-the-heavy-lifting"));
        summary.add_badge_if(progress.found.len() + 1 == word_count, message!("badge-so-close"));
        Some(summary)
    }
}
