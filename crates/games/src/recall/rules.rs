//! Answers and points.

use parlour_messages::message;
use parlour_words::{Accents, Judgement, Language, Slip, Term, count_tiles, is_blocked, tidy};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::encounters::encounter;
use super::hint::Hint;
use super::queue::{Queue, Step, Supply};
use super::refusals::RecallRefusal;
use super::words;
use crate::game::{Deal, Event, MoveContext, Participants, Rules, SeatScore, Summary, Verdict, Viewer, percent};
use crate::ids::Seat;
use crate::primitives::{Millis, Random};
use crate::refusal::{CommonRefusal, Refusal};

const POINTS_AT_FIRST_TRY: i64 = 10;
const POINTS_AFTER_HINT: i64 = 5;
const POINTS_AFTER_MISS: i64 = 2;
/// A longer wrong answer is not repeated back.
const MAX_ECHO_LENGTH: usize = 80;
/// A prime, so that seats rarely begin at the same word.
const STEP_BETWEEN_SEATS: usize = 7919;

#[derive(Deserialize)]
pub(crate) struct Options {
    word_count: Option<usize>,
    study: bool,
    prompt: Prompt,
    accents: Accents,
    game_seconds: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Prompt {
    Meaning,
    Spoken,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = RecallAction)]
pub enum Action {
    /// The word that is asked. While one is showing, typing it out does what `next` does.
    Answer {
        text: String,
    },
    Hint,
    /// Moves on from a word that is showing.
    Next,
    /// Gives up the word that is asked, and is shown it.
    Pass,
    Quit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Recall {
    pub(super) words: Vec<Term>,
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
    at_screen: Vec<Seat>,
}

/// One seat's work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sheet {
    queue: Queue,
    /// In order: the index of a word, and whether it was right.
    /// A word has a miss at most once, and a right answer at most once.
    log: Vec<(usize, bool)>,
    /// The last one taken for the word that is asked.
    pub(super) hint: Option<Hint>,
    pub(super) last: Option<Last>,
    score: i64,
    /// Right answers in a row.
    pub(super) run: usize,
    pub(super) best_run: usize,
}

/// What the last answer did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Last {
    pub(super) outcome: Outcome,
    pub(super) word: usize,
    /// `None` if it was right, or not fit to repeat.
    pub(super) typed: Option<String>,
    pub(super) slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Right,
    Wrong,
    Passed,
    /// Another word of the list that has the same meaning, or the same sound if that is all there is. It costs nothing.
    Synonym,
}

impl Sheet {
    /// How many words have been answered rightly.
    pub(super) fn done(&self) -> usize {
        self.log.len() - self.missed().count()
    }

    pub(super) fn missed(&self) -> impl Iterator<Item = usize> {
        self.log.iter().filter(|(_, is_right)| !is_right).map(|&(word, _)| word)
    }

    fn is_done(&self, word: usize) -> bool {
        self.log.contains(&(word, true))
    }

    fn answer_rightly(&mut self, step: Step, supply: Supply) {
        let had_hint = self.hint.take().is_some();
        let points = match step {
            Step::AskAgain(_) => POINTS_AFTER_MISS,
            _ if had_hint => POINTS_AFTER_HINT,
            _ => POINTS_AT_FIRST_TRY,
        };
        self.log.push((step.word(), true));
        self.score += points;
        self.run += 1;
        self.best_run = self.best_run.max(self.run);
        self.queue.advance(supply);
    }

    fn miss(&mut self, step: Step, supply: Supply) {
        if let Step::Ask(word) = step {
            self.log.push((word, false));
        }
        self.hint = None;
        self.run = 0;
        self.queue.miss(step.word(), supply);
    }
}

impl Recall {
    /// Seats at one screen see each other's answers, so each has an equal share of the words to itself.
    fn supply(&self, seat: Seat) -> Supply {
        let of = self.words.len();
        let share = (of / self.at_screen.len().max(1)).max(1);
        let (first, count) = match self.at_screen.iter().position(|&other| other == seat) {
            Some(place) => (place * share, share),
            None => (usize::from(seat) * STEP_BETWEEN_SEATS, of),
        };
        Supply { count, of, first, study: self.study }
    }

    pub(super) fn word_count(&self, seat: Seat) -> usize {
        self.supply(seat).count
    }

    /// Beside somebody who is asked every word, a share of the words is worth as much as all of them.
    pub(super) fn score(&self, seat: Seat) -> i64 {
        let earned = self.participants.get(seat).map_or(0, |sheet| sheet.score);
        let are_all_at_screen = self.participants.records().all(|(other, _)| self.at_screen.contains(&other));
        if are_all_at_screen {
            earned
        } else {
            earned * self.words.len() as i64 / self.word_count(seat) as i64
        }
    }

    pub(super) fn step(&self, seat: Seat) -> Option<Step> {
        self.participants.get(seat)?.queue.current(self.supply(seat))
    }

    fn answer(&mut self, seat: Seat, step: Step, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let typed = tidy(typed);
        if typed.is_empty() {
            return Err(RecallRefusal::EmptyAnswer.into());
        }
        let word = step.word();
        let judgement = self.words[word].judge(&typed, self.language, self.accents);
        if !step.is_question() {
            return if judgement == Judgement::Right {
                self.next(seat, step, cx)
            } else {
                Err(RecallRefusal::WordIsShowing.into())
            };
        }

        if judgement != Judgement::Synonym {
            let verdict = if judgement == Judgement::Right { Verdict::Right } else { Verdict::Missed };
            cx.encounters.push((seat, encounter(self, seat, step, verdict).giving(Some(&typed))));
        }
        let letters = self.language.letters(&typed);
        // Only whole words are checked, since a near miss must be shown beside its correction.
        let may_echo =
            typed.chars().count() <= MAX_ECHO_LENGTH && !is_blocked(&letters) && !self.language.blocks(&letters);
        let typed = may_echo.then_some(typed);
        let supply = self.supply(seat);
        let sheet = self.participants.playing(seat)?;
        sheet.last = Some(match judgement {
            Judgement::Right => {
                sheet.answer_rightly(step, supply);
                cx.find = Some((seat, count_tiles(&self.language.letters(&self.words[word].word))));
                Last { outcome: Outcome::Right, word, typed: None, slip: None }
            }
            Judgement::Wrong(slip) => {
                sheet.miss(step, supply);
                Last { outcome: Outcome::Wrong, word, typed, slip }
            }
            Judgement::Synonym => Last { outcome: Outcome::Synonym, word, typed, slip: None },
        });
        if self.step(seat).is_none() {
            self.participants.finish(seat, cx.now);
        }
        Ok(())
    }

    fn next(&mut self, seat: Seat, step: Step, cx: &mut MoveContext) -> Result<(), Refusal> {
        if step.is_question() {
            return Err(RecallRefusal::NothingIsShowing.into());
        }
        cx.encounters.push((seat, encounter(self, seat, step, Verdict::Shown)));
        let supply = self.supply(seat);
        let sheet = self.participants.playing(seat)?;
        sheet.queue.advance(supply);
        sheet.last = None;
        Ok(())
    }

    fn hint(&mut self, seat: Seat, step: Step, random: &mut Random) -> Result<(), Refusal> {
        let sheet = self.participants.playing(seat)?;
        let hint = Hint::after(sheet.hint.as_ref(), &self.words[step.word()].word, self.language, random);
        sheet.hint = Some(hint.ok_or(RecallRefusal::NoHint)?);
        sheet.last = None;
        Ok(())
    }

    fn pass(&mut self, seat: Seat, step: Step, cx: &mut MoveContext) -> Result<(), Refusal> {
        cx.encounters.push((seat, encounter(self, seat, step, Verdict::Missed)));
        let supply = self.supply(seat);
        let sheet = self.participants.playing(seat)?;
        sheet.miss(step, supply);
        sheet.last = Some(Last { outcome: Outcome::Passed, word: step.word(), typed: None, slip: None });
        Ok(())
    }

    /// The log, and a word that the seat took a hint on and then left.
    fn words_met(&self, seat: Seat) -> Vec<(usize, bool)> {
        let Some(sheet) = self.participants.get(seat) else { return Vec::new() };
        let mut met = sheet.log.clone();
        if let Some(Step::Ask(word)) = self.step(seat)
            && sheet.hint.is_some()
            && self.participants.is_over_for(Some(seat))
        {
            met.push((word, false));
        }
        met
    }
}

impl Rules for Recall {
    type Options = Options;
    type Action = Action;

    fn start(options: Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal> {
        let list = deal.deck.list();
        let mut participants = Participants::new(deal);
        participants.start_clock(options.game_seconds, cx.now);
        Ok(Self {
            words: words::deal(&deal.deck, options.word_count, options.prompt)?,
            language: list.language(),
            special_letters: words::special_letters(list),
            theme: (!deal.deck.is_own_list()).then(|| list.name().to_owned()),
            study: options.study,
            prompt: options.prompt,
            accents: options.accents,
            participants,
            at_screen: deal.seats_at_screen().collect(),
        })
    }

    fn act(&mut self, who: Viewer, action: Action, cx: &mut MoveContext) -> Result<(), Refusal> {
        let seat = who.seated()?;
        self.participants.playing(seat)?;
        let step = self.step(seat).ok_or(CommonRefusal::YourGameIsOver)?;
        match action {
            Action::Answer { text } => self.answer(seat, step, &text, cx),
            Action::Next => self.next(seat, step, cx),
            Action::Hint | Action::Pass if !step.is_question() => Err(RecallRefusal::WordIsShowing.into()),
            Action::Hint => self.hint(seat, step, cx.random),
            Action::Pass => self.pass(seat, step, cx),
            Action::Quit => self.follow(Event::Retired(seat), cx),
        }?;
        // A new word has been seen from the moment that it comes up, even if the player then leaves.
        if let Some(new @ Step::Study(_)) = self.step(seat).filter(|&new| new != step) {
            cx.encounters.push((seat, encounter(self, seat, new, Verdict::Shown)));
        }
        Ok(())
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

    fn word_in_run(&self, seat: Seat) -> Option<usize> {
        self.participants.get(seat).map(Sheet::done)
    }

    fn standing(&self, seat: Seat) -> Option<SeatScore> {
        let sheet = self.participants.get(seat)?;
        Some(SeatScore {
            score: self.score(seat),
            progress: Some(percent(sheet.done(), self.word_count(seat))),
            done: self.participants.is_over_for(Some(seat)),
        })
    }

    fn summary(&self, seat: Seat) -> Option<Summary> {
        let sheet = self.participants.get(seat)?;
        let won = sheet.done() == self.word_count(seat);
        let mut summary = self.participants.summary(seat, won);
        for (word, is_solved) in self.words_met(seat) {
            if is_solved || !sheet.is_done(word) {
                summary.add_word(self.words[word].text(), is_solved);
            }
        }
        summary.add_fact(message!("fact-best-run"), sheet.best_run);
        let is_flawless = sheet.score == POINTS_AT_FIRST_TRY * self.word_count(seat) as i64;
        summary.add_badge_if(is_flawless, message!("badge-word-perfect"));
        summary.add_badge_if(won && sheet.missed().count() >= 3, message!("badge-stuck-at-it"));
        Some(summary)
    }

    /// Every move but giving up is about the word that was on the screen.
    fn depends_on_order(action: &Action) -> bool {
        !matches!(action, Action::Quit)
    }
}
