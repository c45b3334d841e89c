//! The race. It reports no encounters, since a team's answer is evidence about nobody in it.

use std::collections::BTreeSet;

use parlour_messages::message;
use parlour_words::{Language, Term, Utterance};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::crew::{Crew, Last, MAX_IN_A_CREW, form_crews, new_crew};
use super::refusals::RelayRefusal;
use crate::game::{Deal, Event, MoveContext, Participants, Rules, SeatScore, Seating, Summary, Viewer, percent};
use crate::ids::{Seat, Team};
use crate::primitives::{Millis, Random};
use crate::refusal::Refusal;
use crate::screen::voice_of;

const MIN_WORDS: usize = 3;
const MAX_WORDS: usize = 30;
/// More than a right answer gains, so that guessing loses ground.
const STEPS_BACK: usize = 2;
/// A crew that is so far behind the leader takes two steps at a time.
const FAR_BEHIND: usize = 3;
/// Sooner than this, a team has not had time to ask each other.
const TIME_TO_ASK_AROUND: Millis = 8000;
const TIME_TO_GATHER: Millis = 45_000;

#[derive(Deserialize)]
pub(crate) struct Options {
    word_count: usize,
    prompt: String,
    game_seconds: Option<i64>,
    gather: bool,
}

/// A move in `relay`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = RelayAction)]
pub enum Action {
    /// One of your `choices`, from 0. Send `you.word` as the command's `word`, so that it cannot land on a question
    /// that a teammate has just brought up.
    Choose { index: usize },
    /// Says that nobody has the answer. Whoever has it is dealt no more until they send `ready`, and if that is you, it
    /// is wrong.
    Pass,
    /// While `gathering`: you have found your team. While `resting`: you are back.
    Ready,
    /// For the host, with the option `gather`: deals the teams again before the race.
    Shuffle,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Relay {
    pub(super) language: Language,
    pub(super) clue_language: Language,
    pub(super) words: Vec<Term>,
    /// How each word is said, if they are asked by their sound.
    pub(super) sounds: Vec<Utterance>,
    /// How many steps the track has.
    pub(super) length: usize,
    pub(super) crews: Vec<Crew>,
    pub(super) participants: Participants<Runner>,
    pub(super) gathering: Option<Gathering>,
    seconds: Option<i64>,
    /// The last at the host's screen to have had a go.
    pub(super) screen_was_with: Option<Seat>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Runner {
    pub(super) crew: usize,
    team: Option<Team>,
    right_answers: usize,
}

/// Before the race, while people find their teams.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Gathering {
    ends: Option<Millis>,
    pub(super) ready: BTreeSet<Seat>,
}

impl Relay {
    pub(super) fn crew_of(&self, seat: Seat) -> Option<&Crew> {
        Some(&self.crews[self.participants.get(seat)?.crew])
    }

    pub(super) fn leading_place(&self) -> usize {
        self.crews.iter().map(|crew| crew.place).max().unwrap_or_default()
    }

    pub(super) fn is_far_behind(&self, crew: &Crew) -> bool {
        crew.place + FAR_BEHIND <= self.leading_place()
    }

    pub(super) fn has_won(&self, crew: &Crew) -> bool {
        let is_ahead = self.crews.len() > 1 && crew.place > 0 && crew.place == self.leading_place();
        self.is_over() && (is_ahead || crew.place == self.length)
    }

    /// Those who are away come last, so that no crew is made of them alone.
    fn deal_crews(&mut self, now: Millis, random: &mut Random) {
        let seats = Vec::from_iter(self.participants.records().map(|(seat, runner)| (seat, runner.team)));
        let (here, absent): (Vec<_>, Vec<_>) =
            seats.into_iter().partition(|&(seat, _)| self.participants.is_present(seat));
        let (at_screen, on_phones) = here.into_iter().partition(|&(seat, _)| self.participants.is_at_screen(seat));
        self.crews = form_crews(on_phones, at_screen, random);
        absent.into_iter().for_each(|(seat, team)| self.take_in(seat, team));
        self.note_crews();
        self.gathering = Some(Gathering { ends: self.seconds.map(|_| now + TIME_TO_GATHER), ready: BTreeSet::new() });
    }

    fn note_crews(&mut self) {
        let seats = Vec::from_iter(self.participants.records().map(|(seat, _)| seat));
        for (seat, runner) in seats.into_iter().zip(self.participants.records_mut()) {
            runner.crew = self.crews.iter().position(|crew| crew.seats.contains(&seat)).unwrap_or_default();
        }
    }

    /// Puts a latecomer in the smallest crew of their team that has room, or else in a new one.
    fn take_in(&mut self, seat: Seat, team: Option<Team>) {
        let has_room = |crew: &&mut Crew| {
            let is_at_screen = [seat, crew.seats[0]].into_iter().any(|seat| self.participants.is_at_screen(seat));
            !is_at_screen && crew.seats.len() < MAX_IN_A_CREW && team.is_none_or(|team| team == crew.emblem)
        };
        match self.crews.iter_mut().filter(has_room).min_by_key(|crew| crew.seats.len()) {
            Some(crew) => crew.seats.push(seat),
            None => self.crews.push(new_crew(self.crews.len(), team, vec![seat])),
        }
    }

    fn join(&mut self, seat: Seat, seating: Seating, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.participants.follow(Event::Joined(seat, seating), cx.now)?;
        if self.crews.iter().all(|crew| !crew.seats.contains(&seat)) {
            self.participants.playing(seat)?.team = seating.team;
            self.take_in(seat, seating.team);
            self.note_crews();
        }
        Ok(())
    }

    fn set_off(&mut self, now: Millis) {
        self.gathering = None;
        self.participants.start_clock(self.seconds, now);
    }

    /// Starts the race when all are ready, and deals anew wherever a phone has come or gone.
    fn settle(&mut self, cx: &mut MoveContext) {
        let is_ready =
            |gathering: &Gathering, seat| gathering.ready.contains(&seat) || self.participants.is_at_screen(seat);
        if let Some(gathering) = &self.gathering {
            if self.participants.is_nobody_here_playing()
                || !self.participants.present().all(|seat| is_ready(gathering, seat))
            {
                return;
            }
            self.set_off(cx.now);
        }
        for index in 0..self.crews.len() {
            let crew = &self.crews[index];
            if crew.deals == 0 {
                self.ask_next(index, cx);
            } else if !self.is_over() && !crew.hands.keys().eq(&BTreeSet::from_iter(self.holders(crew))) {
                self.deal_hands(index, cx);
            }
        }
    }

    fn choose(&mut self, seat: Seat, choice: usize, cx: &mut MoveContext) -> Result<(), Refusal> {
        let index = self.participants.playing(seat)?.crew;
        let hand = self.crews[index].hands.get(&seat);
        let chosen = *hand.and_then(|hand| hand.get(choice)).ok_or(RelayRefusal::NoSuchChoice)?;
        self.answer(index, seat, Some(chosen), cx)
    }

    fn pass(&mut self, seat: Seat, cx: &mut MoveContext) -> Result<(), Refusal> {
        let index = self.participants.playing(seat)?.crew;
        let crew = &mut self.crews[index];
        if crew.is_stopped || !crew.hands.contains_key(&seat) || cx.now < crew.dealt_at + TIME_TO_ASK_AROUND {
            return Err(RelayRefusal::TooSoon.into());
        }
        match crew.hands.iter().find(|(holder, hand)| **holder != seat && hand.contains(&crew.word)) {
            Some((&holder, _)) => drop(crew.resting.insert(holder)),
            None => self.answer(index, seat, None, cx)?,
        }
        Ok(())
    }

    fn answer(&mut self, index: usize, seat: Seat, chosen: Option<usize>, cx: &mut MoveContext) -> Result<(), Refusal> {
        let crew = &self.crews[index];
        let (word, is_right) = (crew.word, chosen == Some(crew.word));
        if !crew.is_stopped {
            let stride = if self.is_far_behind(crew) { 2 } else { 1 };
            let place = if is_right {
                crew.place + stride
            } else {
                crew.place.saturating_sub(STEPS_BACK)
            };
            let crew = &mut self.crews[index];
            crew.last = Some(Last { word, chosen, seat, steps: place as isize - crew.place as isize });
            crew.place = place;
            crew.is_stopped = !is_right;
            *crew.answered.entry(word).or_insert(true) &= is_right;
            self.participants.playing(seat)?.right_answers += usize::from(is_right);
        }
        if self.crews[index].place >= self.length {
            self.participants.end(cx.now);
        } else if is_right {
            self.ask_next(index, cx);
            if self.participants.is_at_screen(seat) {
                self.pass_screen_on(seat, cx);
            }
        } else {
            self.deal_hands(index, cx);
        }
        Ok(())
    }
}

impl Rules for Relay {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let (deck, list) = (&deal.deck, deal.deck.list());
        let with_clues = deck.draw(MAX_WORDS, |word| word.has_clue());
        let is_spoken = options.prompt == "spoken" || with_clues.len() < MIN_WORDS;
        let dealt = if is_spoken { deck.draw(MAX_WORDS, |_| true) } else { with_clues };
        if dealt.len() < MIN_WORDS {
            return Err(RelayRefusal::TooFewWords { count: MIN_WORDS }.into());
        }
        let term = |word| {
            if is_spoken {
                list.term_with_homophones(word)
            } else {
                list.term_with_synonyms(word)
            }
        };
        let words = Vec::from_iter(dealt.iter().take(MAX_WORDS).map(|word| term(word.index)));
        let sound = |term: &Term| cx.lexicon.utterance(&term.word, list.language(), voice_of(term)).in_secret();
        let mut game = Self {
            language: list.language(),
            clue_language: list.clue_language().unwrap_or(Language::ENGLISH),
            sounds: words.iter().filter(|_| is_spoken).map(sound).collect(),
            words,
            length: options.word_count,
            crews: Vec::new(),
            participants: Participants::on_same_words(deal, true),
            gathering: None,
            seconds: options.game_seconds,
            screen_was_with: None,
        };
        for (&seat, seating) in deal.seatings {
            game.participants.playing(seat)?.team = seating.team;
        }
        game.deal_crews(cx.now, cx.random);
        if !options.gather || game.crews.len() == 1 {
            game.set_off(cx.now);
        }
        game.settle(cx);
        Ok(game)
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        match (action, &mut self.gathering) {
            (Action::Choose { index }, None) => return self.choose(who.seated()?, index, cx),
            (Action::Pass, None) => self.pass(who.seated()?, cx)?,
            (Action::Ready, None) => {
                let seat = who.seated()?;
                if !self.crews.iter_mut().any(|crew| crew.resting.remove(&seat)) {
                    return Err(RelayRefusal::Begun.into());
                }
            }
            (Action::Choose { .. } | Action::Pass, Some(_)) => return Err(RelayRefusal::NotBegun.into()),
            (Action::Ready, Some(gathering)) => drop(gathering.ready.insert(who.seated()?)),
            (Action::Shuffle, Some(_)) if who.host => self.deal_crews(cx.now, cx.random),
            (Action::Shuffle, Some(_)) => return Err(Refusal::not_host()),
            (Action::Shuffle, None) => return Err(RelayRefusal::Begun.into()),
        }
        self.settle(cx);
        Ok(())
    }

    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
        match event {
            Event::Joined(seat, seating) => self.join(seat, seating, cx)?,
            Event::Deadline | Event::Skipped if self.gathering.is_some() => self.set_off(cx.now),
            Event::Skipped if let Some(seat) = self.turn() => {
                let index = self.participants.playing(seat)?.crew;
                self.ask_next(index, cx);
                self.pass_screen_on(seat, cx);
            }
            _ => self.participants.follow(event, cx.now)?,
        }
        self.settle(cx);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.participants.is_over()
    }

    fn deadline(&self) -> Option<Millis> {
        match &self.gathering {
            Some(gathering) => gathering.ends.filter(|_| !self.is_over()),
            None => self.participants.deadline(),
        }
    }

    /// Those at the host's screen answer in turn.
    fn turn(&self) -> Option<Seat> {
        let at_screen = self.participants.present().filter(|&seat| self.participants.is_at_screen(seat));
        at_screen
            .min_by_key(|&seat| Some(seat) <= self.screen_was_with)
            .filter(|_| self.gathering.is_none())
    }

    /// A teammate's tap at the same instant must not land on the next question.
    fn word_in_run(&self, seat: Seat) -> Option<usize> {
        Some(self.crew_of(seat)?.deals)
    }

    fn depends_on_order(action: &Action) -> bool {
        matches!(action, Action::Choose { .. } | Action::Pass)
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let place = self.crew_of(seat)?.place;
        Some(SeatScore { score: place as i64, progress: Some(percent(place, self.length)), done: self.is_over() })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let crew = self.crew_of(seat)?;
        let mut summary = self.participants.summary(seat, self.has_won(crew));
        for (&word, &was_right) in &crew.answered {
            summary.add_word(self.words[word].text(), was_right);
        }
        summary.add_fact(message!("fact-answers-held"), self.participants.get(seat)?.right_answers);
        Some(summary)
    }
}
