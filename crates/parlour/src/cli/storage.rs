//! `parlour storage` and `parlour remove`.

use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use clap::{Args, ValueEnum};
use parlour_engine::{Actor, Removable, Usage};
use parlour_words::tidy;

use super::database::Database;

#[derive(Args)]
pub(super) struct Storage {
    /// Print JSON, with sizes in bytes
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    database: Database,
}

impl Storage {
    pub(super) async fn run(self) -> Result<()> {
        let storage = self.database.open_existing().await?.storage(&Actor::operator()).await?;
        let mut out = stdout();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&storage)?)?);
        }
        writeln!(out, "The database holds {}, with its indexes.\n", ByteSize(storage.bytes))?;
        for Usage { kind, count, bytes } in &storage.kinds {
            writeln!(out, "{:>11}  {count:>9} {kind}", ByteSize(*bytes).to_string())?;
        }
        writeln!(out, "\nThe players who hold most, for `parlour remove player ID`:\n")?;
        for owner in &storage.owners {
            let counted = owner.kinds.iter().filter(|usage| usage.count > 0);
            let kinds = Vec::from_iter(counted.map(|usage| format!("{} {}", usage.kind, usage.count)));
            let name = tidy(owner.name.as_deref().unwrap_or("no name"));
            writeln!(
                out,
                "{:>11}  {:<16}  {name}: {}",
                ByteSize(owner.bytes).to_string(),
                owner.player,
                kinds.join(", ")
            )?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub(super) struct Remove {
    kind: Kind,
    /// Its id or code, or a link to any of its pages
    id: String,
    #[command(flatten)]
    database: Database,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    List,
    Homework,
    Room,
    Class,
    /// With all that they own
    Player,
}

impl Kind {
    /// What stands before its id in a link.
    fn folder(self) -> &'static str {
        match self {
            Self::List => "lists",
            Self::Homework => "homework",
            Self::Room => "rooms",
            Self::Class => "classes",
            Self::Player => "pupils",
        }
    }
}

/// What follows `folder` in a link, or all of a text that is no link.
pub(super) fn id_in(text: &str, folder: &str) -> Result<String> {
    if !text.contains('/') {
        return Ok(text.trim().replace(' ', ""));
    }
    let id =
        crate::http::id_in(text, folder).with_context(|| format!("that link has no /{folder}/ with an id after it"))?;
    Ok(id.to_owned())
}

impl Remove {
    pub(super) async fn run(self) -> Result<()> {
        let is_of_pupil = crate::http::id_in(&self.id, Kind::Player.folder()).is_some();
        ensure!(
            !is_of_pupil || matches!(self.kind, Kind::Player),
            "that link is a pupil's. To remove only them, say `remove player`"
        );
        let id = &*id_in(&self.id, self.kind.folder())?;
        let thing = match self.kind {
            Kind::List => Removable::List(id.into()),
            Kind::Homework => Removable::Homework(id.into()),
            Kind::Room => Removable::Room(id.into()),
            Kind::Class => Removable::Class(id.into()),
            Kind::Player => {
                Removable::Player(id.parse().ok().context("a player's id is a number, as `parlour storage` gives it")?)
            }
        };
        let engine = self.database.open_existing().await?;
        engine.remove(&Actor::operator(), &thing).await?;
        engine.finish_deletions().await?;
        Ok(writeln!(stdout(), "Removed {id}.")?)
    }
}
