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
pub use work::{Cell, Totals};
pub(crate) use work::{TestResult, Work};

use crate::error::Result;
use crate::store::Store;
use crate::tables::answers;

/// How many pupils' logs one request reads at a time.
pub(crate) const LOGS_AT_ONCE: usize = 2;

/// What `derive` makes of all that the player has done, the earliest first. Years of it take tens of milliseconds, so
/// that is done on a thread that serves no moves.
pub(crate) async fn from_history<T: Send + 'static>(
    store: &Store,
    player: PlayerId,
    derive: impl FnOnce(Vec<Judged>) -> T + Send + 'static,
) -> Result<T> {
    answers::with_all_of(store, player, |rows| evidence::judge(rows).map(derive)).await?
}

/// What the player has done in one report, the earliest first.
pub(crate) async fn history_in(store: &Store, report: &str, player: PlayerId) -> Result<Vec<Judged>> {
    let mut history = evidence::judge(answers::around(store, report, player, STILL_FRESH).await?)?;
    history.retain(|judged| judged.row.is_in(report));
    Ok(history)
}
