//! The words that a round is dealt from: categories, lists, homework and the daily puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlour_games::{GameId, Plan, Refusal, WordSource, Words};
use parlour_words::WordList;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::ids;
use crate::store::numbered_sql;

#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Category {
    pub id: String,
    pub name: String,
}

impl Engine {
    /// The built-in categories and the imported ones, in alphabetical order.
    pub async fn categories(&self) -> Result<Vec<Category>> {
        let mut names: BTreeMap<String, String> =
            parlour_words::categories().iter().map(|(id, list)| (id.clone(), list.name().to_owned())).collect();
        names.extend(self.store.all::<(String, String)>(numbered_sql!("SELECT id, name FROM categories")).await?);
        Ok(names.into_iter().map(|(id, name)| Category { id, name }).collect())
    }

    /// Adds each list as a category, or replaces the one of the same name, all or none.
    pub async fn import_categories(&self, lists: &[WordList]) -> Result<()> {
        let upsert = "INSERT INTO categories (id, name, revision, words) VALUES ($1, $2, $3, $4) \
            ON CONFLICT (id) DO UPDATE SET name = $2, revision = $3, words = $4";
        let statement = |list: &WordList| {
            Ok(numbered_sql!(upsert, list.id(), list.name(), ids::number(), serde_json::to_string(list)?))
        };
        self.store.write(lists.iter().map(statement).collect::<Result<_>>()?).await
    }

    pub(crate) async fn fetch_words(&self, plan: &Plan) -> Result<Words> {
        Ok(match plan.word_source() {
            WordSource::BuiltIn => Words::BuiltIn,
            WordSource::Category { id } => Words::Category(self.category(id).await?),
            WordSource::Homework { id } => Words::Homework(self.homework(id).await?.words.into()),
            WordSource::List { id } => {
                let list = self.list(id).await.map_err(|error| match error {
                    Error::Refused(refusal) => Refusal::invalid(refusal.code, refusal.message).into(),
                    other => other,
                });
                Words::List(list?.words.into())
            }
            WordSource::Daily => {
                let (day, puzzle) = self.daily(plan.game).await?;
                Words::Daily { day, puzzle }
            }
        })
    }

    async fn category(&self, id: &str) -> Result<Arc<WordList>> {
        let known = self.known_categories.lock().get(id).cloned();
        let query = "SELECT revision, CASE WHEN revision = $2 THEN NULL ELSE words END FROM categories WHERE id = $1";
        let row = self
            .store
            .one::<(i64, Option<String>)>(numbered_sql!(query, id, known.as_ref().map_or(0, |known| known.0)))
            .await?;
        match (row, known) {
            (Some((revision, Some(words))), _) => {
                let list: Arc<WordList> = serde_json::from_str(&words)?;
                self.known_categories.lock().insert(id.to_owned(), (revision, list.clone()));
                Ok(list)
            }
            (Some(_), Some((_, list))) => Ok(list),
            _ => {
                let unknown =
                    || Refusal::invalid("unknown_category", "There is no such category on this server.").into();
                parlour_words::categories().get(id).cloned().ok_or_else(unknown)
            }
        }
    }

    /// Today's date, in the server's time zone.
    pub fn date(&self) -> String {
        self.today().to_string()
    }

    /// Whoever asks first makes the puzzle, and it is stored whole, so that nothing later can change it.
    async fn daily(&self, game: GameId) -> Result<(String, Value)> {
        let (id, date) = (game.about().id, self.date());
        let stored = || {
            self.store.one::<(String,)>(numbered_sql!(
                "SELECT puzzle FROM dailies WHERE game = $1 AND daily = $2",
                id,
                &date
            ))
        };
        let mut puzzle = stored().await?;
        if puzzle.is_none()
            && let Some(new) = game.daily(&mut self.fork_random())
        {
            let insert = "INSERT INTO dailies (game, daily, puzzle) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            self.store.write_if(numbered_sql!(insert, id, &date, new.to_string()), Vec::new()).await?;
            puzzle = stored().await?;
        }
        let (puzzle,) = puzzle.ok_or_else(|| Refusal::rule("no_daily", "There is no daily puzzle for this game."))?;
        Ok((date, serde_json::from_str(&puzzle)?))
    }
}
