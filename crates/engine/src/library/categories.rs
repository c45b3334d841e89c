//! The built-in categories, and those that the operator has imported.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlour_words::{Language, WordList};

use super::Library;
use crate::error::{Result, unless_refused};
use crate::ids;
use crate::model::Category;
use crate::refusals::EngineRefusal;
use crate::tables::categories;

impl Library {
    /// The built-in English categories and all the imported ones, in alphabetical order.
    pub async fn categories(&self) -> Result<Vec<Category>> {
        let mut names = BTreeMap::new();
        for (id, list) in parlour_words::categories() {
            names.insert(id.clone(), list.name().to_owned());
        }
        for imported in categories::all(&self.store).await? {
            names.insert(imported.id, imported.name);
        }
        Ok(names.into_iter().map(|(id, name)| Category { id, name }).collect())
    }

    /// The built-in categories of one language, and then those that were imported in it.
    pub async fn categories_in(&self, language: Language) -> Result<Vec<Category>> {
        let built_in = language.categories();
        let mut found = Vec::new();
        let imported = categories::all(&self.store).await?;
        let imported_ids = imported.iter().map(|category| &category.id);
        for (id, list) in built_in.iter().filter(|(id, _)| imported_ids.clone().all(|imported| imported != *id)) {
            found.push(Category { id: id.clone(), name: list.name().to_owned() });
        }
        for category in imported {
            if unless_refused(self.category(&category.id).await)?.is_some_and(|list| list.language() == language) {
                found.push(category);
            }
        }
        Ok(found)
    }

    /// Adds each list as a category, or replaces the one of the same name, all or none.
    pub async fn import_categories(&self, lists: &[WordList]) -> Result<()> {
        let statements = lists.iter().map(|list| categories::insert_or_replace(list, ids::number()));
        self.store.write(statements.collect::<Result<_>>()?).await
    }

    /// An imported category takes the place of a built-in one with the same id.
    pub async fn category(&self, id: &str) -> Result<Arc<WordList>> {
        let (cached_revision, cached) = self.cached_categories.lock().get(id).cloned().unzip();
        let list = match categories::find(&self.store, id, cached_revision.unwrap_or(0)).await? {
            None => parlour_words::category(id).cloned(),
            Some(row) => match row.words()? {
                None => cached,
                Some(list) => {
                    let list = Arc::new(list);
                    self.cached_categories.lock().insert(id.to_owned(), (row.revision, list.clone()));
                    Some(list)
                }
            },
        };
        Ok(list.ok_or(EngineRefusal::UnknownCategory)?)
    }
}
