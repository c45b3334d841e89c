//! What a front end keeps for every node, such as a certificate.

use std::time::Duration;

use parlour_games::Millis;

use super::Node;
use crate::error::Result;
use crate::model::Note;
use crate::tables::notes;

impl Node {
    pub async fn note(&self, name: &str) -> Result<Option<Note>> {
        notes::find(&self.store, name).await
    }

    pub async fn write_note(&self, name: &str, value: &str) -> Result<()> {
        self.store.write(vec![notes::write(name, value, self.now(), Millis::MAX)]).await
    }

    /// Returns true to one node at a time, until the note is deleted or `length` has passed.
    pub async fn claim_note(&self, name: &str, length: Duration) -> Result<bool> {
        self.store
            .execute(notes::write(name, "", self.now(), self.now() - length.as_millis() as Millis))
            .await
    }

    pub async fn delete_note(&self, name: &str) -> Result<()> {
        self.store.write(vec![notes::delete(name)]).await
    }
}
