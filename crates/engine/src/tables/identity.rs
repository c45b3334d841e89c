//! One row, with a name that tells this parlour from others on the same host.

use crate::error::Result;
use crate::store::{Store, sql};

/// Whichever node starts first chooses it.
pub(crate) async fn find_or_choose(store: &Store) -> Result<String> {
    let read = async || store.column(sql!("SELECT name FROM identity")).await.map(|mut names| names.pop());
    if let Some(name) = read().await? {
        return Ok(name);
    }
    let name = format!("{:08x}", rand::random::<u32>());
    store
        .execute(sql!("INSERT INTO identity (one, name) VALUES (1, $name) ON CONFLICT DO NOTHING", name))
        .await?;
    Ok(read().await?.unwrap_or_default())
}
