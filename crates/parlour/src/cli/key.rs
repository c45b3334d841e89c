//! `parlour key`.

use std::io::{Write, stdout};

use anyhow::{Result, bail};
use clap::Args;
use parlour_engine::Actor;
use parlour_games::ClassCode;

use super::database::Database;
use super::storage::id_in;

#[derive(Args)]
pub(super) struct Key {
    /// The class's name, its code, or a link to any of its pages
    class: String,
    #[command(flatten)]
    database: Database,
}

impl Key {
    pub(super) async fn run(self) -> Result<()> {
        let engine = self.database.open_existing().await?;
        let code = match &engine.classes.classes_named(self.class.trim()).await?[..] {
            [] => ClassCode(id_in(&self.class, "classes")?),
            [class] => class.code.clone(),
            several => {
                let codes = Vec::from_iter(several.iter().map(|class| &*class.code));
                bail!("several classes have that name. Give the code in its pupils' link: one of {}", codes.join(", "));
            }
        };
        let key = engine.classes.recover_key(&Actor::operator(), &code).await?;
        writeln!(
            std::io::stderr(),
            "Its teacher signs in with this key at /key. Her old key no longer works, and her devices are signed out."
        )
        .ok();
        Ok(writeln!(stdout(), "{key}")?)
    }
}
