//! `parlour operator`.

use std::io::{Write, stderr, stdout};

use anyhow::Result;
use clap::Args;
use parlour_engine::{Actor, Engine};

use super::database::Database;

/// The note that holds the front page's address, as the last server to start knew it.
const ADDRESS: &str = "address";

#[derive(Args)]
pub(super) struct Operator {
    #[command(flatten)]
    database: Database,
}

impl Operator {
    pub(super) async fn run(self) -> Result<()> {
        let link = link(&self.database.open_existing().await?).await?;
        writeln!(stderr(), "Whoever opens this link first becomes an operator of this Parlour:").ok();
        Ok(writeln!(stdout(), "{link}")?)
    }
}

async fn link(engine: &Engine) -> Result<String> {
    let front_page = engine
        .node
        .note(ADDRESS)
        .await?
        .map_or("http://localhost:8080/".to_owned(), |note| note.value);
    Ok(format!("{front_page}invitations/{}", engine.invitations.invite_operator(&Actor::operator()).await?.key))
}

/// For a server that is starting. A failure is ignored, because it must start on a full disk too.
pub(super) async fn link_if_unclaimed(engine: &Engine, front_page: &str) -> Option<String> {
    engine.node.write_note(ADDRESS, front_page).await.ok()?;
    if engine.invitations.has_operator().await.ok()? {
        None
    } else {
        link(engine).await.ok()
    }
}
