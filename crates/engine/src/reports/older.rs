//! Turning the results that format 1 stored into marks, so that they stay in their reports.

use futures_util::future::try_join_all;
use parlour_games::{Evidence, Mark};

use crate::engine::Engine;
use crate::error::Result;
use crate::store::Sql;
use crate::tables::placings::{self, Row};
use crate::tables::{marks, report_pupils};

/// So many share a commit, which must not keep a player's move waiting.
const PLACINGS_AT_ONCE: i64 = 50;

impl Engine {
    /// Each placing is marked once, even if the work is cut short or several nodes do it together.
    pub(crate) async fn mark_older_results(&self) -> Result<()> {
        loop {
            let rows = placings::unmarked(&self.store, PLACINGS_AT_ONCE).await?;
            if rows.is_empty() {
                return Ok(());
            }
            let writes = rows.iter().map(|row| self.store.write_if(placings::set_marked(row), marks_of(row)));
            try_join_all(writes).await?;
        }
    }
}

/// Format 1 knew only solved and missed.
fn marks_of(row: &Row) -> Vec<Sql> {
    let (Some(report), Some(placing)) = (&row.report, row.placing()) else { return Vec::new() };
    let mut statements = vec![report_pupils::note_move(report, None, row.player, &placing.name, row.finished_at)];
    for record in placing.summary.words {
        let evidence = if record.solved { Evidence::Solved } else { Evidence::Missed };
        statements.extend(marks::record(report, row.player, &Mark::bare(record.word, evidence), evidence));
    }
    statements
}
