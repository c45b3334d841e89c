//! Names and ways of calling from earlier releases.

use std::sync::Arc;

use parlour_words::WordList;
use serde_json::Value;

use crate::context::Context;
use crate::ids::PlayerId;
use crate::options::Mode;
use crate::refusal::Refusal;
use crate::room::{Command, Handled, Input, Plan, Room};
use crate::words::{HomeworkWords, Words};

/// The stored words that a room's options name, fetched by the caller.
#[derive(Clone, Default)]
pub struct Material {
    pub category: Option<Arc<WordList>>,
    pub list: Option<Arc<WordList>>,
    /// The date, and the puzzle that everybody gets on it.
    pub daily: Option<(String, Value)>,
}

impl Material {
    fn words_for(&self, plan: &Plan) -> Words {
        match self.clone() {
            Self { daily: Some((day, puzzle)), .. } => Words::Daily { day, puzzle },
            Self { list: Some(list), .. } if plan.list().is_some() => Words::List(list),
            Self { list: Some(list), .. } => Words::Homework(HomeworkWords::new(list)),
            Self { category: Some(list), .. } => Words::Category(list),
            _ => Words::BuiltIn,
        }
    }
}

/// Driving a room with words that were fetched beforehand.
impl Room {
    /// Opens a room. A solo game starts at once; `name` is not needed for one, nor for a class.
    pub fn open(
        mode: Mode,
        plan: Plan,
        host: PlayerId,
        name: &str,
        material: &Material,
        cx: &mut Context,
    ) -> Result<Self, Refusal> {
        let words = material.words_for(&plan);
        Self::new(mode, plan, host, name, &words, cx)
    }

    /// What `input` would set up or start, if anything, so that the caller can fetch its words.
    pub fn plan(&self, input: &Input) -> Result<Option<Plan>, Refusal> {
        let (player, game, changes) = match input {
            Input::Command(player, Command::Configure { game, options }) => (player, *game, options.as_ref()),
            Input::Command(player, Command::Restart { options, .. }) => (player, None, options.as_ref()),
            Input::Command(player, Command::Start) => (player, None, None),
            _ => return Ok(None),
        };
        if !self.is_host(*player) {
            return Err(Refusal::not_host());
        }
        self.changed_plan(game, changes).map(Some)
    }

    /// Takes one input, and says whether it changed anything. A refusal changes nothing.
    pub fn apply(&mut self, input: &Input, material: &Material, cx: &mut Context) -> Result<bool, Refusal> {
        let handled = self.handle(input, cx)?;
        let mut is_changed = self.finish(handled, material, cx)?;
        while let Some(setup) = self.due_round(cx.now) {
            if self.finish(Handled::NeedsWords(setup), material, cx).is_err() {
                self.pass_over_round(cx);
            }
            is_changed = true;
        }
        Ok(is_changed)
    }

    fn finish(&mut self, mut handled: Handled, material: &Material, cx: &mut Context) -> Result<bool, Refusal> {
        while let Handled::NeedsWords(setup) = handled {
            let words = material.words_for(&setup.plan);
            handled = self.set_up(setup, &words, cx)?;
        }
        Ok(matches!(handled, Handled::Changed))
    }
}
