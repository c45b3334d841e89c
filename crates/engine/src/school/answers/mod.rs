//! The log of answers, and what each of its rows is evidence of. Every mark, report and schedule is derived from that.

mod due;
mod evidence;
mod knowledge;
mod memory;
mod opening;
mod work;

pub use evidence::Evidence;
pub(crate) use evidence::{Judged, STILL_FRESH};
pub(crate) use knowledge::Knowledge;
pub use knowledge::Learnt;
pub use memory::Memory;
pub(crate) use opening::Opening;
use parlour_games::PlayerId;
pub(crate) use work::Work;
pub use work::{Cell, Totals};

use crate::error::Result;
use crate::store::Store;
use crate::tables::answers;

/// All that the player has done, the earliest first.
pub(crate) async fn history(store: &Store, player: PlayerId) -> Result<Vec<Judged>> {
    evidence::judge(answers::of_player(store, player).await?)
}

/// What the player has done in one report, the earliest first.
pub(crate) async fn history_in(store: &Store, report: &str, player: PlayerId) -> Result<Vec<Judged>> {
    let mut history = evidence::judge(answers::around(store, report, player, STILL_FRESH).await?)?;
    history.retain(|judged| judged.row.is_in(report));
    Ok(history)
}
