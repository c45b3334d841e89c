//! The log of answers, and what each of its rows is evidence of. Every mark, report and schedule is derived from that.

mod corrections;
mod evidence;
mod opening;
mod work;

pub use evidence::Evidence;
pub(crate) use evidence::{Judged, STILL_FRESH};
pub(crate) use opening::Opening;
use parlour_games::PlayerId;
pub(crate) use work::Work;
pub use work::{Cell, Totals};

use crate::engine::Engine;
use crate::error::Result;
use crate::model::Actor;
use crate::tables::{answers, sights};

impl Engine {
    /// Notes that a page shows these words, if a pupil is looking. Giving one soon afterwards is then no recall.
    pub async fn note_shown<'a>(&self, actor: &Actor, words: impl IntoIterator<Item = &'a str>) {
        let Some(pupil) = actor.pupil else { return };
        let statements = Vec::from_iter(words.into_iter().map(|word| sights::note(pupil, word, self.now())));
        if !statements.is_empty() {
            // A failure is ignored, because reading must go on when the disk is full.
            self.store.write(statements).await.ok();
        }
    }

    /// All that the player has done, the earliest first.
    pub(crate) async fn history(&self, player: PlayerId) -> Result<Vec<Judged>> {
        evidence::judge(answers::of_player(&self.store, player).await?)
    }

    /// What the player has done in one report, the earliest first.
    pub(crate) async fn history_in(&self, report: &str, player: PlayerId) -> Result<Vec<Judged>> {
        let mut history = evidence::judge(answers::around(&self.store, report, player, STILL_FRESH).await?)?;
        history.retain(|judged| judged.row.report.as_deref() == Some(report));
        Ok(history)
    }
}
