//! Removing a stray name from a report, or giving its work to the pupil that it belongs to.

use parlour_games::{Command, PlayerId};

use super::Marks;
use super::reports::Subject;
use super::table::ReportTable;
use crate::error::Result;
use crate::model::{Action, Actor};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::ownership::Owner;
use crate::tables::participants::{self, Reports};
use crate::tables::{answers, placings, players, tests};

impl Marks {
    /// Deletes the name with its work. A class's pupil stays in the class, and can begin again.
    pub async fn remove_from_report(&self, actor: &Actor, subject: Subject<'_>, player: PlayerId) -> Result<()> {
        self.name_in(actor, subject, player).await?;
        self.take_out(subject, player, Vec::new()).await
    }

    /// Gives `into` the work that `from` has in this report.
    pub async fn merge_in_report(
        &self,
        actor: &Actor,
        subject: Subject<'_>,
        from: PlayerId,
        into: PlayerId,
    ) -> Result<()> {
        self.name_in(actor, subject, from).await?;
        let name = self.name_in(actor, subject, into).await?;
        if from == into {
            return Err(EngineRefusal::MergeWithSelf.into());
        }
        let mut statements = vec![participants::must_exist(subject.id(), into), players::revise(into)];
        for report in &self.reports_in(subject).await? {
            statements.extend([
                participants::copy(Reports::One(report), from, into, &name),
                answers::move_in(report, from, into),
                tests::copy_paper_marks(Some(report), from, into),
                placings::move_to(Reports::One(report), from, into, &name),
            ]);
        }
        self.take_out(subject, from, statements).await
    }

    /// Its own, and those of the tests that guests sat in it.
    async fn reports_in(&self, subject: Subject<'_>) -> Result<Vec<String>> {
        let tests = tests::of_guests_in(&self.store, subject.id()).await?;
        Ok(tests.into_iter().map(|test| test.0).chain([subject.id().to_owned()]).collect())
    }

    async fn name_in(&self, actor: &Actor, subject: Subject<'_>, player: PlayerId) -> Result<String> {
        self.access.authorize(actor, Action::Change, subject.resource()).await?;
        let table = ReportTable::without_marks(self, subject, &self.view(actor, subject).await?).await?;
        let pupil = table.pupils.into_iter().chain(table.absent).find(|pupil| pupil.player == player);
        Ok(pupil.ok_or(EngineRefusal::UnknownPupil)?.name)
    }

    /// Runs `statements` and the deletion as one write, once the player can no longer answer.
    async fn take_out(&self, subject: Subject<'_>, player: PlayerId, mut statements: Vec<Sql>) -> Result<()> {
        if let Subject::Room(code) = subject {
            self.rooms.tell_room(code, Command::Forget(player)).await?;
        }
        statements.extend([participants::must_exist(subject.id(), player), players::revise(player)]);
        for report in &self.reports_in(subject).await? {
            statements.extend(Owner::Participant { report, player }.deletion());
        }
        self.store.write(statements).await?;
        self.store.scrub().await;
        Ok(())
    }
}
