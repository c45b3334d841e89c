//! How a class did on each word, read from running totals.

mod older;
mod table;
mod weakness;
mod whole;

use parlour_games::PlayerId;
pub use table::{PUPILS_PER_PAGE, ReportTable, WORDS_PER_PAGE};
pub use whole::{Report, ReportRow};

use crate::engine::Engine;
use crate::error::Result;

impl Engine {
    /// For the host of a class.
    pub async fn class_report(&self, player: PlayerId, code: &str) -> Result<Report> {
        self.class_table(player, code).await?.whole().await
    }

    /// For the teacher who set it, or whoever has the report's key.
    pub async fn homework_report(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<Report> {
        self.homework_table(player, id, key).await?.whole().await
    }

    #[doc(hidden)]
    pub async fn class_table(&self, player: PlayerId, code: &str) -> Result<ReportTable> {
        self.as_host(player, code).await?;
        ReportTable::read(self, code).await
    }

    #[doc(hidden)]
    pub async fn homework_table(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<ReportTable> {
        self.check_is_teacher(player, id, key).await?;
        ReportTable::read(self, id).await
    }
}
