//! How a class did on each word, read from running totals.

mod older;
mod table;
mod weakness;
mod whole;

pub use table::{PUPILS_PER_PAGE, ReportTable, WORDS_PER_PAGE};
pub use whole::{Report, ReportRow};

use crate::access::{Action, Actor, Resource};
use crate::engine::Engine;
use crate::error::Result;

impl Engine {
    /// Of a class room or a lesson.
    pub async fn class_table(&self, actor: &Actor, code: &str) -> Result<ReportTable> {
        self.authorize(actor, Action::Teach, Resource::Room(code)).await?;
        ReportTable::read(self, code).await
    }

    /// It does not read the words, so a damaged homework keeps its report.
    pub async fn homework_table(&self, actor: &Actor, id: &str) -> Result<ReportTable> {
        self.authorize(actor, Action::Teach, Resource::Homework(id)).await?;
        ReportTable::read(self, id).await
    }
}
