//! Photos and recordings, and the lists that use them.

use base64::prelude::{BASE64_STANDARD as BASE64, Engine as _};
use parlour_games::{ListId, Millis, PlayerId};
use parlour_words::FileId;

use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::store::{Param, Sql, Store, sql};

/// The name under which uses come and go, so that no node deletes a file that another is giving a use.
const LOCK: &str = "files";
const FILES_PER_QUERY: usize = 50;

pub(crate) async fn contents(store: &Store, id: &FileId) -> Result<Option<Vec<u8>>> {
    let text: Option<String> =
        store.cell(sql!("SELECT contents FROM files WHERE id = $id", id = id.to_string())).await?;
    Ok(text.map(|text| BASE64.decode(text)).transpose().map_err(|_| EngineRefusal::Damaged)?)
}

/// Those of `ids` that are kept.
pub(crate) async fn existing(store: &Store, ids: &[FileId]) -> Result<Vec<FileId>> {
    let mut found = Vec::new();
    for ids in ids.chunks(FILES_PER_QUERY) {
        let ids = ids.iter().map(|id| Param::from(id.to_string()));
        found.extend(
            store
                .column::<FileId>(sql!("SELECT id FROM files WHERE 1 = 1").and_in("id", ids, FILES_PER_QUERY))
                .await?,
        );
    }
    Ok(found)
}

/// A guard that holds while the owner's files take less than `limit` bytes.
pub(crate) fn has_room(owner: PlayerId, limit: usize) -> Sql {
    let text = format!("SELECT 1 WHERE (SELECT coalesce(sum(size), 0) FROM files WHERE owner = $owner) < {limit}");
    sql!(text, owner).locking(LOCK)
}

/// Keeps the file `until` then, for a list to take up.
pub(crate) fn insert(id: &FileId, owner: PlayerId, bytes: &[u8], until: Millis) -> [Sql; 2] {
    let file =
        "INSERT INTO files (id, owner, size, contents) VALUES ($id, $owner, $size, $contents) ON CONFLICT DO NOTHING";
    let waiting = "INSERT INTO file_uses (file, list, until) VALUES ($id, '', $until) ON CONFLICT (file, list) DO UPDATE SET until = $until";
    let id = &id.to_string();
    [sql!(file, id, owner, size = bytes.len() as i64, contents = BASE64.encode(bytes)), sql!(waiting, id, until)]
}

/// Refused if the file has gone.
pub(crate) fn take_up(id: &FileId, list: &ListId) -> [Sql; 3] {
    let listed =
        "INSERT INTO file_uses (file, list) VALUES ($id, $list) ON CONFLICT (file, list) DO UPDATE SET until = NULL";
    let id = &id.to_string();
    [
        sql!("SELECT 1 FROM files WHERE id = $id", id)
            .locking(LOCK)
            .or_refuse(EngineRefusal::UnknownFile),
        sql!(listed, id, list),
        sql!("DELETE FROM file_uses WHERE file = $id AND list = ''", id),
    ]
}

/// For a file that the list no longer has, and that its homework may still ask by.
pub(crate) fn leave_to_homework(id: &FileId, list: &ListId) -> Sql {
    sql!("UPDATE file_uses SET until = 0 WHERE file = $id AND list = $list", id = id.to_string(), list)
}

pub(crate) fn end_use(id: &FileId, list: &ListId) -> Sql {
    sql!("DELETE FROM file_uses WHERE file = $id AND list = $list", id = id.to_string(), list)
}

/// Deletes the uses that have ended, and then the files that have none.
pub(crate) fn sweep(now: Millis) -> Vec<Sql> {
    let uses = "DELETE FROM file_uses
        WHERE (until < $now OR (until IS NULL AND NOT EXISTS (SELECT 1 FROM lists WHERE id = list)))
        AND NOT EXISTS (SELECT 1 FROM homework_lists WHERE homework_lists.list = file_uses.list)";
    let files = "DELETE FROM files WHERE NOT EXISTS (SELECT 1 FROM file_uses WHERE file = id)";
    vec![sql!(uses, now).locking(LOCK), sql!(files).locking(LOCK).deleting()]
}
