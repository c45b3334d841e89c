//! What the operator's page, routes and commands share: reading a link, and sending a backup.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use parlour_engine::{Error, Removable};
use tokio_util::io::ReaderStream;

use super::caller::Caller;
use super::failure::{HttpRefusal, Result};

pub(super) const SQLITE: &str = "application/vnd.sqlite3";

/// What follows `folder` in a link.
pub(crate) fn id_in<'a>(link: &'a str, folder: &str) -> Option<&'a str> {
    let path = link.trim().split(['?', '#']).next()?;
    path.split('/').skip_while(|&part| part != folder).nth(1).filter(|id| !id.is_empty())
}

/// What the page at a link is about. A pupil's page is under their class's, and must not remove the class.
pub(crate) fn removable_in(link: &str) -> Result<Removable> {
    let id = |folder| id_in(link, folder);
    let thing = match id("pupils").or(id("players")) {
        Some(player) => player.parse().ok().map(Removable::Player),
        None => (id("lists").map(|id| Removable::List(id.into())))
            .or(id("homework").map(|id| Removable::Homework(id.into())))
            .or(id("rooms").map(|code| Removable::Room(code.into())))
            .or(id("classes").map(|code| Removable::Class(code.into())))
            .or(id("results").or(id("matches")).map(|id| Removable::Results(id.into()))),
    };
    Ok(thing.ok_or(HttpRefusal::NothingToRemove)?)
}

pub(crate) async fn backup_download(caller: &Caller) -> Result<Response> {
    let (name, file) = caller.engine().backups.download(&caller.actor()).await?;
    let headers = [
        (header::CONTENT_TYPE, SQLITE.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        (header::CONTENT_LENGTH, file.metadata().map_err(Error::from)?.len().to_string()),
    ];
    let parts = ReaderStream::with_capacity(tokio::fs::File::from_std(file), 64 << 10);
    Ok((headers, Body::from_stream(parts)).into_response())
}
