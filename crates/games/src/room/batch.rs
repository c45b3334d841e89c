//! Running some requests on a room. The engine and the tests of the rules both go through this.

use super::context::{Context, Effect};
use super::input::Handled;
use super::setup::Setup;
use super::{Plan, Request, Room};
use crate::refusal::Refusal;
use crate::words::Words;

/// Settles any deadline that has passed, takes each request, and then deals a match's next round if that is due.
///
/// It cannot fetch anything, so it stops whenever it needs words:
///
/// ```text
/// while let Some(plan) = batch.run() {
///     let words = fetch(plan);
///     batch.supply(words);
/// }
/// ```
pub struct Batch<'a> {
    saved: &'a Room,
    requests: &'a [Request],
    cx: Context<'a>,
    changes: Vec<Change>,
    outcomes: Vec<Result<(), Refusal>>,
    /// For the first request that has no outcome yet, or else for a match's round.
    waiting: Option<Setup>,
}

/// The room after one step, and what must be stored with it.
pub struct Change {
    pub room: Room,
    pub effects: Vec<Effect>,
}

impl<'a> Batch<'a> {
    pub fn new(saved: &'a Room, requests: &'a [Request], cx: Context<'a>) -> Self {
        let mut batch = Self { saved, requests, cx, changes: Vec::new(), outcomes: Vec::new(), waiting: None };
        if saved.wake_at().is_some_and(|time| time <= batch.cx.now) {
            batch.attempt(|room, cx| Ok(Handled::changed_if(room.settle(cx)))).ok();
        }
        batch
    }

    /// Goes on until it needs the words of a plan. Returns `None` when it is done.
    pub fn run(&mut self) -> Option<&Plan> {
        while self.waiting.is_none() {
            match self.requests.get(self.outcomes.len()) {
                Some(request) => self.step(|room, cx| room.handle(request, cx)),
                None => self.waiting = Some(self.room().due_round(self.cx.now)?),
            }
        }
        self.waiting.as_ref().map(|setup| &setup.plan)
    }

    /// Takes the words that [`Self::run`] asked for, or the reason why there are none.
    pub fn supply(&mut self, words: Result<Words, Refusal>) {
        let Some(mut setup) = self.waiting.take() else { return };
        if words.as_ref().is_err_and(|refusal| refusal.code == "unknown_list") && setup.drop_deleted_list() {
            self.waiting = Some(setup);
        } else {
            self.step(|room, cx| room.set_up(setup, &words?, cx));
        }
    }

    /// Returns the changes in order, the last of which has the new room, and the outcome of each request.
    pub fn finish(self) -> (Vec<Change>, Vec<Result<(), Refusal>>) {
        (self.changes, self.outcomes)
    }

    fn room(&self) -> &Room {
        self.changes.last().map_or(self.saved, |change| &change.room)
    }

    fn step(&mut self, change: impl FnOnce(&mut Room, &mut Context) -> Result<Handled, Refusal>) {
        let is_requested = self.outcomes.len() < self.requests.len();
        match self.attempt(change) {
            Ok(Handled::NeedsWords(setup)) => self.waiting = Some(setup),
            outcome if is_requested => self.outcomes.push(outcome.map(drop)),
            Ok(_) => {}
            // Nobody asked for a match's next round, so there is nobody to refuse.
            Err(_) => drop(self.attempt(|room, cx| {
                room.pass_over_round(cx);
                Ok(Handled::Changed)
            })),
        }
    }

    /// Tries a change on a copy of the room. So a refusal changes nothing, even in a game that refuses half way.
    fn attempt(
        &mut self,
        change: impl FnOnce(&mut Room, &mut Context) -> Result<Handled, Refusal>,
    ) -> Result<Handled, Refusal> {
        let mut room = self.room().clone();
        let outcome = change(&mut room, &mut self.cx);
        let effects = std::mem::take(&mut self.cx.effects);
        if let Ok(Handled::Changed) = outcome {
            self.changes.pop_if(|last| last.effects.is_empty());
            self.changes.push(Change { room, effects });
        }
        outcome
    }
}

#[test]
fn what_a_refused_change_did_is_discarded() {
    use rand::SeedableRng;

    use crate::{Command, GameId, Mode, Options, Phase, PlayerId, Random};

    let (lexicon, mut random) = (Default::default(), Random::seed_from_u64(1));
    let mut cx = Context::new(0, &mut random, &lexicon);
    let plan = Plan::new(GameId::Hangman, Mode::Solo, &Options::new()).unwrap();
    let room = Room::new(plan, PlayerId(1), "Ada", &Words::BuiltIn, &mut cx).unwrap();
    let end = [Request::new(Command::End).sent_by(PlayerId(1))];

    let mut batch = Batch::new(&room, &end, cx);
    let refused = batch.attempt(|room, cx| room.handle(&end[0], cx).and(Err(Refusal::not_host())));
    assert!(refused.is_err() && batch.room().phase() == Phase::Playing);

    assert!(batch.run().is_none());
    let (changes, outcomes) = batch.finish();
    assert_eq!((changes[0].room.phase(), &changes[0].effects[..]), (Phase::Results, &[Effect::Finished][..]));
    assert_eq!((changes.len(), outcomes), (1, vec![Ok(())]));
}
