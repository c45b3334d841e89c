//! A room's next version, before it is saved.

use parlour_games::{Context, Handled, PlayerId, Refusal, Room, Setup};

use super::effects;
use crate::error::Result;
use crate::store::Sql;

/// Each change is tried on a copy of the room, which is kept only if the change succeeds. So a refusal changes
/// nothing, even in a game that refuses after it has begun to change.
pub(super) struct Draft<'a> {
    code: &'a str,
    saved: &'a Room,
    cx: Context<'a>,
    everyone: PlayerId,
    /// `None` until a change has been kept.
    changed: Option<Room>,
    /// What must be stored with it.
    statements: Vec<Sql>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(code: &'a str, saved: &'a Room, cx: Context<'a>, everyone: PlayerId) -> Self {
        Self { code, saved, cx, everyone, changed: None, statements: Vec::new() }
    }

    pub(super) fn room(&self) -> &Room {
        self.changed.as_ref().unwrap_or(self.saved)
    }

    /// Acts on any deadline that has passed.
    pub(super) fn settle(&mut self) -> Result<()> {
        if self.room().wake_at().is_some_and(|time| time <= self.cx.now) {
            self.attempt(|room, cx| Ok(if room.settle(cx) { Handled::Changed } else { Handled::Unchanged }))?;
        }
        Ok(())
    }

    pub(super) fn due_round(&self) -> Option<Setup> {
        self.room().due_round(self.cx.now)
    }

    pub(super) fn pass_over_round(&mut self) -> Result<()> {
        self.attempt(|room, cx| {
            room.pass_over_round(cx);
            Ok(Handled::Changed)
        })?;
        Ok(())
    }

    pub(super) fn attempt(
        &mut self,
        change: impl FnOnce(&mut Room, &mut Context) -> std::result::Result<Handled, Refusal>,
    ) -> Result<Handled> {
        let mut copy = self.room().clone();
        let outcome = change(&mut copy, &mut self.cx);
        let effects = std::mem::take(&mut self.cx.effects);
        if let Ok(Handled::Changed) = outcome {
            self.statements
                .extend(effects::statements(effects, self.code, &copy, self.cx.now, self.everyone)?);
            self.changed = Some(copy);
        }
        Ok(outcome?)
    }

    /// The new room and what to store with it, if anything changed.
    pub(super) fn finish(self) -> Option<(Room, Vec<Sql>)> {
        Some((self.changed?, self.statements))
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::{Command, GameId, Input, Mode, Options, Phase, Plan, Random, Words};
    use parlour_words::Lexicon;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn what_a_refused_change_did_is_discarded() {
        let lexicon = Lexicon::default();
        let mut random = Random::seed_from_u64(1);
        let mut cx = Context::new(0, &mut random, &lexicon);
        let plan = Plan::new(GameId::Hangman, Mode::Solo, &Options::new()).unwrap();
        let room = Room::new(Mode::Solo, plan, 1, "Ada", &Words::BuiltIn, &mut cx).unwrap();
        let end = Input::Command(1, Command::End);

        let mut draft = Draft::new("code", &room, cx, 0);
        let refused = draft.attempt(|room, cx| {
            room.handle(&end, cx)?;
            Err(Refusal::not_host())
        });
        assert!(refused.is_err() && draft.room().phase() == Phase::Playing);

        draft.attempt(|room, cx| room.handle(&end, cx)).unwrap();
        let (room, statements) = draft.finish().unwrap();
        assert_eq!((room.phase(), statements.len()), (Phase::Results, 1), "the round has one placing, stored once");
    }
}
