//! People's own word lists. The id lets anyone read one, and the edit key change it.

use parlour_games::{PlayerId, Refusal};
use parlour_words::WordList;
use serde::Deserialize;

use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::store::numbered_sql;

const MAX_LISTS: i64 = 500;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedList {
    pub id: String,
    pub words: WordList,
    edit_key: String,
    owner: PlayerId,
}

/// Something that a player has saved, for a list of such things.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Heading {
    pub id: String,
    pub name: String,
}

impl SavedList {
    /// The edit key, for the list's maker or somebody who has it already.
    pub fn edit_key(&self, player: Option<PlayerId>, key: Option<&str>) -> std::result::Result<&str, Refusal> {
        let may_edit = player == Some(self.owner) || key == Some(&self.edit_key);
        may_edit
            .then_some(&*self.edit_key)
            .ok_or_else(|| Refusal::forbidden("wrong_key", "Changing this list takes its private edit link."))
    }
}

impl Engine {
    pub async fn create_list(&self, owner: PlayerId, words: WordList) -> Result<SavedList> {
        if self.store.count(numbered_sql!("SELECT count(*) FROM lists WHERE owner = $1", owner)).await? >= MAX_LISTS {
            return Err(Refusal::rule(
                "too_many_lists",
                format!("A player can keep {MAX_LISTS} lists. Delete one first."),
            )
            .into());
        }
        let (id, edit_key, json) = (ids::link(), ids::token(), serde_json::to_string(&words)?);
        let insert = "INSERT INTO lists (id, edit_key, owner, name, changed_at, words) VALUES ($1, $2, $3, $4, $5, $6)";
        self.store
            .write_if(numbered_sql!(insert, &id, &edit_key, owner, words.name(), self.now(), json), Vec::new())
            .await?;
        Ok(SavedList { id, words, edit_key, owner })
    }

    pub async fn list(&self, id: &str) -> Result<SavedList> {
        let row = self
            .store
            .one::<(String, PlayerId, String)>(numbered_sql!(
                "SELECT edit_key, owner, words FROM lists WHERE id = $1",
                id
            ))
            .await?;
        let (edit_key, owner, words) =
            row.ok_or_else(|| Refusal::missing("unknown_list", "There is no such list. It may have been deleted."))?;
        Ok(SavedList { id: id.to_owned(), words: serde_json::from_str(&words)?, edit_key, owner })
    }

    /// The newest first.
    pub async fn lists_of(&self, owner: PlayerId) -> Result<Vec<Heading>> {
        self.store
            .all(numbered_sql!("SELECT id, name FROM lists WHERE owner = $1 ORDER BY changed_at DESC", owner))
            .await
    }

    /// Games in progress hold their own words, so they are not disturbed.
    pub async fn replace_list(
        &self,
        player: Option<PlayerId>,
        id: &str,
        key: Option<&str>,
        words: WordList,
    ) -> Result<SavedList> {
        let list = self.list(id).await?;
        list.edit_key(player, key)?;
        let update = "UPDATE lists SET name = $2, changed_at = $3, words = $4 WHERE id = $1";
        self.store
            .write_if(numbered_sql!(update, id, words.name(), self.now(), serde_json::to_string(&words)?), Vec::new())
            .await?;
        Ok(SavedList { words, ..list })
    }

    pub async fn delete_list(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<()> {
        self.list(id).await?.edit_key(player, key)?;
        self.store.write(vec![numbered_sql!("DELETE FROM lists WHERE id = $1", id)]).await
    }
}
