//! Making one pupil of two.
//!
//! One write moves the work and marks the duplicate as deleted, with the other as their heir. The deletion, which upkeep
//! finishes if it is cut short, passes on whatever the duplicate has answered in between.

use parlour_games::PlayerId;

use super::{Card, Classes, OwnClass};
use crate::deletion::inheritance;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::players;

impl Classes {
    /// Gives `into` all the work and the devices of `from`, who is then removed. `from` can be in any of the
    /// teacher's classes.
    pub async fn merge_pupils(&self, class: &OwnClass, from: PlayerId, into: PlayerId) -> Result<Card> {
        self.pupil_taught_by(class.teacher, from).await?;
        let kept = self.pupil_of(class, into).await?;
        if from == into {
            return Err(EngineRefusal::MergeWithSelf.into());
        }
        let mut statements = inheritance(from, &kept);
        statements.extend([players::must_exist(from), players::mark_deleted(from), players::set_heir(from, into)]);
        self.store.write(statements).await?;
        self.deletions.drop_player(from).await?;
        self.store.scrub().await;
        self.card(&kept).await
    }
}
