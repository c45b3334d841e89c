//! Making one pupil of two.
//!
//! One write moves the work and marks the duplicate as deleted, with the other as their heir. The deletion, which upkeep
//! finishes if it is cut short, passes on whatever the duplicate has answered in between.

use parlour_games::PlayerId;

use super::{Card, OwnClass};
use crate::engine::Engine;
use crate::error::Result;
use crate::model::ClassPupil;
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::participants::{self, Reports};
use crate::tables::{answers, placings, players, sights, tokens};

fn inheritance(from: PlayerId, heir: &ClassPupil) -> Vec<Sql> {
    let reports = Reports::OfClass(&heir.class);
    vec![
        players::must_exist(heir.id),
        participants::copy(reports, from, heir.id, &heir.name),
        placings::move_to(reports, from, heir.id, &heir.name),
        answers::move_all(from, heir.id),
        sights::copy(from, heir.id),
        tokens::move_to(from, heir.id),
        players::revise(heir.id),
    ]
}

impl Engine {
    /// Gives `into` all the work and the devices of `from`, who is then removed.
    pub async fn merge_pupils(&self, class: &OwnClass, from: PlayerId, into: PlayerId) -> Result<Card> {
        self.pupil_of(class, from).await?;
        let kept = self.pupil_of(class, into).await?;
        if from == into {
            return Err(EngineRefusal::MergeWithSelf.into());
        }
        let mut statements = inheritance(from, &kept);
        statements.extend([players::must_exist(from), players::mark_deleted(from), players::set_heir(from, into)]);
        self.store.write(statements).await?;
        self.drop_player(from).await?;
        self.store.scrub().await;
        self.card(&kept).await
    }

    /// The statements that give a deleted player's heir the rest of their work, if they have one.
    pub(crate) async fn last_inheritance(&self, id: PlayerId) -> Result<Vec<Sql>> {
        let Some(heir) = players::heir(&self.store, id).await? else { return Ok(Vec::new()) };
        Ok(self.pupil(heir).await?.map(|heir| inheritance(id, &heir)).unwrap_or_default())
    }
}
