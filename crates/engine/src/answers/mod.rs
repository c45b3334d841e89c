//! The log of answers, and what each of its rows is evidence of. Every mark, report and schedule is derived from that.

mod corrections;
mod evidence;
mod opening;
mod word;
mod work;

pub use evidence::Evidence;
pub(crate) use evidence::Judged;
pub(crate) use opening::Opening;
use parlour_games::PlayerId;
pub use word::Word;
pub(crate) use word::list_of;
pub(crate) use work::Work;
pub use work::{Cell, Totals};

use crate::engine::Engine;
use crate::error::Result;
use crate::tables::answers;

impl Engine {
    /// All that the player has done, the earliest first.
    pub(crate) async fn history(&self, player: PlayerId) -> Result<Vec<Judged>> {
        evidence::judge(answers::of_player(&self.store, player).await?)
    }

    /// What the player has done in one report, the earliest first.
    pub(crate) async fn history_in(&self, report: &str, player: PlayerId) -> Result<Vec<Judged>> {
        let mut history = evidence::judge(answers::around(&self.store, report, player, evidence::STILL_FRESH).await?)?;
        history.retain(|judged| judged.row.report.as_deref() == Some(report));
        Ok(history)
    }
}
