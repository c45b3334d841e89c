//! A round of Recall: its words, its seats and its clocks. `drill`, `pairs` and `paper` take the moves.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parlour_messages::message;
use parlour_words::{Accents, Judgement, Language, Term};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::choices::Decoys;
use super::options::{Ask, Options, Prompt};
use super::pairs::SECONDS_FOR_A_PAIR;
use super::paper::Test;
use super::queue::{Supply, Teaching};
use super::refusals::RecallRefusal;
use super::sheet::{POINTS_AT_FIRST_TRY, Sheet};
use super::speech::Sounds;
use super::words::{self, Hand};
use crate::game::{Deal, Event, MoveContext, Participants, Rules, SeatScore, Summary, Viewer, percent};
use crate::ids::Seat;
use crate::json::is_default;
use crate::options::Mode;
use crate::primitives::Millis;
use crate::refusal::Refusal;

/// A prime, so that seats rarely begin at the same word.
const STEP_BETWEEN_SEATS: usize = 7919;

/// A move in `recall`. In a test, the `answer`, `choose` or `pass` that leaves no question untried hands the paper in,
/// unless it has `review: true`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = RecallAction)]
pub enum Action {
    /// What is asked for. While a word is showing, typing it out does what `next` does.
    Answer {
        text: String,
        #[serde(default)]
        review: bool,
    },
    /// In a test: saves what is in the box, even if that is nothing. It never hands the paper in.
    Write {
        text: String,
        /// Whether the player is still typing.
        #[serde(default)]
        stay: bool,
    },
    /// One of `choices`, from 0.
    Choose {
        index: usize,
        #[serde(default)]
        review: bool,
    },
    /// Gives away more of a word that is to be typed, in `pattern` and then in `tiles`. In a test it gets 409
    /// `no_hint`.
    Hint,
    /// Moves on from a word that is showing, or turns a card over.
    Next,
    /// On the ladder: claims the new word that is showing, so that it is asked at the top.
    Know,
    /// Gives up the word that is asked, and is shown it. In a test it skips the question.
    Pass {
        #[serde(default)]
        review: bool,
    },
    /// Goes to any of a test's questions, or selects a meaning among `pairs`.
    Go {
        /// From 0. In a test, the view's `of` is the whole paper.
        index: usize,
    },
    /// Stops, or hands a test in.
    Quit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Recall {
    /// Shared, because every move copies the round.
    pub(super) words: Arc<[Term]>,
    pub(super) language: Language,
    pub(super) special_letters: Vec<String>,
    /// The name of the category, which is part of every clue.
    pub(super) theme: Option<String>,
    study: bool,
    pub(super) prompt: Prompt,
    pub(super) accents: Accents,
    pub(super) participants: Participants<Sheet>,
    /// The seats that were dealt in at the host's screen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) at_screen: Vec<Seat>,
    #[serde(default)]
    pub(super) ask: Ask,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) test: Option<Test>,
    /// The words that are asked for their meaning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) reversed: BTreeSet<usize>,
    /// How many of the first words need no showing.
    #[serde(default, skip_serializing_if = "is_default")]
    familiar: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) decoys: Arc<Decoys>,
    /// Settles the order of choices, tiles and questions.
    #[serde(default)]
    pub(super) seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clue_language: Option<Language>,
    /// How many of a homework's words were done in earlier rounds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) done_before: usize,
    /// Whether the teacher says the words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_dictated: bool,
    /// By the index of the word.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) sounds: BTreeMap<usize, Sounds>,
    /// Whether the ladder ends at tiles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_untyped: bool,
    /// The usual time, where each seat has its own clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_allowed: Option<Millis>,
}

fn test_of(options: &Options, deal: &Deal) -> Result<Option<Test>, RecallRefusal> {
    match (options.test, deal.deck.homework(), deal.mode) {
        (false, ..) => Ok(None),
        (true, _, Mode::Class) => Ok(Some(Test::Held)),
        (true, None, _) => Ok(Some(Test::Own)),
        _ if deal.rounds_played > 0 || deal.deck.is_finished_homework() => Err(RecallRefusal::TestIsSat),
        _ => Ok(Some(Test::Held)),
    }
}

impl Recall {
    pub(super) fn language_of_meanings(&self) -> Language {
        self.clue_language.unwrap_or(Language::ENGLISH)
    }

    /// Seats at one screen see each other's answers, so each has an equal share of the words to itself.
    pub(super) fn supply(&self, seat: Seat) -> Supply {
        let of = self.words.len();
        let share = (of / self.at_screen.len().max(1)).max(1);
        let (first, count) = match self.at_screen.iter().position(|&other| other == seat) {
            Some(place) if !self.is_dictated => (place * share, share),
            _ => (usize::from(seat) * STEP_BETWEEN_SEATS, of),
        };
        let teaching = match self.ask {
            Ask::Ladder => Teaching::OneByOne { familiar: self.familiar },
            Ask::Type | Ask::Choose if self.study => Teaching::InBatches,
            _ => Teaching::None,
        };
        Supply { count, of, first, teaching }
    }

    pub(super) fn word_count(&self, seat: Seat) -> usize {
        self.supply(seat).count
    }

    /// Beside somebody who is asked every word, a share of the words is worth as much as all of them.
    pub(super) fn score(&self, seat: Seat) -> i64 {
        let earned = self.participants.get(seat).map_or(0, |sheet| sheet.score);
        let earned = self.own_mark(seat).map_or(earned, |right| right as i64);
        let are_all_at_screen = self.participants.records().all(|(other, _)| self.at_screen.contains(&other));
        if are_all_at_screen {
            earned
        } else {
            earned * self.words.len() as i64 / self.word_count(seat) as i64
        }
    }

    /// How many words are done, or in a test have an answer.
    pub(super) fn done(&self, sheet: &Sheet) -> usize {
        sheet.done() + sheet.paper.values().flatten().count()
    }

    /// In per cent. A word on its way up counts for the part of its ladder that it has climbed.
    pub(super) fn progress(&self, seat: Seat, sheet: &Sheet) -> u8 {
        const STEPS_IN_A_WORD: usize = 6;
        let climbed: usize = sheet.climbs.values().map(|climb| climb.steps.min(STEPS_IN_A_WORD - 1)).sum();
        let done = (self.done_before + self.done(sheet)) * STEPS_IN_A_WORD;
        percent(done + climbed, (self.done_before + self.word_count(seat)) * STEPS_IN_A_WORD)
    }

    /// Every clock runs from the start of the round. Extra time is for tests alone.
    fn set_clock(&mut self, seat: Seat, extra_time: u8) {
        let extra_time = self.test.map_or(0, |_| i64::from(extra_time));
        let allowed = self.time_allowed.map(|time| self.participants.time_for(Some(seat), time));
        let (is_test, deadline) = (self.test.is_some(), allowed.map(|time| time + time * extra_time / 100));
        if let Some(sheet) = self.participants.playing(seat).ok().filter(|sheet| is_test || sheet.deadline.is_none()) {
            sheet.deadline = deadline;
        }
    }

    fn own_deadlines(&self) -> impl Iterator<Item = (Seat, Millis)> {
        let playing = self.participants.records().filter(|&(seat, _)| self.participants.is_playing(seat));
        playing.filter_map(|(seat, sheet)| Some((seat, sheet.deadline?)))
    }

    /// The log, and a word that the seat took a hint on and then left.
    fn words_met(&self, seat: Seat, sheet: &Sheet) -> Vec<(usize, bool)> {
        if self.own_mark(seat).is_some() {
            let marked = |(question, given)| (question, self.mark(question, given) == Judgement::Right);
            return self
                .answers_of(seat)
                .into_iter()
                .map(marked)
                .map(|(asked, is_right)| (asked.word, is_right))
                .collect();
        }
        let mut met = sheet.log.clone();
        let left = self
            .step(seat)
            .filter(|_| sheet.hint.is_some() && self.participants.is_over_for(Some(seat)));
        met.extend(left.map(|step| (step.word(), false)).filter(|left| !sheet.log.contains(left)));
        met
    }
}

impl Rules for Recall {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let (list, homework) = (deal.deck.list(), deal.deck.homework());
        let test = test_of(&options, deal)?;
        let Hand { words, reversed, familiar, decoys } = words::deal(&deal.deck, &options, cx.random)?;
        let mut participants = Participants::new(deal);
        let own_seconds = match options.ask() {
            _ if options.test => options.game_seconds,
            Ask::Pairs => options.game_seconds.or(Some(SECONDS_FOR_A_PAIR * words.len() as i64)),
            _ => None,
        };
        participants.start_clock(options.game_seconds.filter(|_| own_seconds.is_none()), cx.now);
        let mut game = Self {
            words: words.into(),
            language: list.language(),
            special_letters: words::special_letters(list),
            theme: (!deal.deck.is_own_list()).then(|| list.name().to_owned()),
            study: options.study,
            prompt: options.prompt,
            accents: options.accents,
            participants,
            at_screen: deal.seats_at_screen().collect(),
            ask: options.ask(),
            test,
            reversed,
            familiar,
            decoys: decoys.into(),
            seed: cx.random.random_range(0..1 << 53),
            clue_language: list.clue_language(),
            done_before: homework.filter(|_| !deal.deck.is_finished_homework()).map_or(0, |work| work.done.len()),
            is_dictated: options.test && options.prompt == Prompt::Spoken && deal.mode == Mode::Class,
            sounds: BTreeMap::new(),
            is_untyped: !options.typing && options.ask() == Ask::Ladder,
            time_allowed: own_seconds.map(|seconds| seconds * 1000),
        };
        for word in 0..game.words.len() {
            game.find_sounds(word, cx.lexicon);
            // A device that says a word in its own voice has the answer.
            if test == Some(Test::Held) && game.is_heard(word) && game.sound_of(word).is_none() {
                return Err(RecallRefusal::NeedsDictation.into());
            }
        }
        for (&seat, seating) in deal.seatings {
            game.set_clock(seat, homework.map_or(0, |work| work.extra_time).max(seating.extra_time));
        }
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        self.participants.playing(seat)?;
        match action {
            _ if self.test.is_some() => self.write(seat, action, cx),
            Action::Quit => self.follow(Event::Retired(seat), cx),
            _ if self.ask == Ask::Pairs => self.match_pair(seat, action, cx),
            _ => self.drill(seat, action, cx),
        }
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        match event {
            // A test waits for a pupil who is changing devices.
            Event::Away(_) if self.test.is_some() => {}
            Event::Retired(seat) if self.test.is_some() => self.hand_in(seat, cx),
            Event::Deadline if self.time_allowed.is_some() => {}
            _ => self.participants.follow(event, cx.now)?,
        }
        if let Event::Joined(seat, seating) = event {
            self.set_clock(seat, seating.extra_time);
        }
        let out_of_time = Vec::from_iter(self.own_deadlines().filter(|&(_, deadline)| deadline <= cx.now));
        out_of_time.into_iter().for_each(|(seat, _)| self.hand_in(seat, cx));
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        self.participants.deadline().or(self.own_deadlines().map(|(_, deadline)| deadline).min())
    }

    /// Somebody who watches is shown the usual time while anybody has it, so that extra time singles nobody out.
    fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        match (self.time_allowed, seat) {
            (Some(_), Some(seat)) => self.own_deadlines().find(|&(other, _)| other == seat).map(|(_, time)| time),
            (Some(usual), None) => self.deadline().is_some_and(|first| first <= usual).then_some(usual),
            (None, _) => self.participants.deadline_of(seat),
        }
    }

    fn word_in_run(&self, seat: Seat) -> Option<usize> {
        self.participants
            .get(seat)
            .map(|sheet| if self.test.is_some() { sheet.place } else { sheet.done() })
    }

    fn turn_to_word(&mut self, seat: Seat, word: usize) -> bool {
        let is_on_paper = self.test.is_some() && word <= self.word_count(seat);
        let sheet = self.participants.playing(seat).ok().filter(|_| is_on_paper);
        sheet.map(|sheet| sheet.place = word).is_some()
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let sheet = self.participants.get(seat)?;
        Some(SeatScore {
            score: self.score(seat),
            progress: Some(self.progress(seat, sheet)),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let sheet = self.participants.get(seat)?;
        let won = self.own_mark(seat).unwrap_or(sheet.done()) == self.word_count(seat);
        let mut summary = self.participants.summary(seat, won);
        for (word, is_solved) in self.words_met(seat, sheet) {
            if is_solved || !sheet.is_done(word) {
                summary.add_word(self.words[word].text(), is_solved);
            }
        }
        if sheet.turns > 0 || sheet.best_run > 0 {
            summary.add_fact(message!("fact-best-run"), sheet.best_run);
        }
        let is_flawless = sheet.score == POINTS_AT_FIRST_TRY * self.word_count(seat) as i64;
        summary.add_badge_if(is_flawless, message!("badge-word-perfect"));
        summary.add_badge_if(won && sheet.missed().count() >= 3, message!("badge-stuck-at-it"));
        Some(summary)
    }

    /// Every other move is about the card that was on the screen.
    fn depends_on_order(action: &Action) -> bool {
        !matches!(action, Action::Quit | Action::Go { .. } | Action::Write { .. })
    }
}
