//! Reading a word list that was uploaded or pasted.

use axum::body::Bytes;
use parlour_messages::say;
use parlour_words::{ImportLimits, ImportOptions, Language, Warning, WordList, read_lists};

use super::caller::Caller;
use super::failure::{HttpRefusal, Result};

impl Caller {
    /// All the lists in one file become one. `language` is a tag, and English unless it is given.
    pub(crate) async fn import(&self, file: Bytes, language: Option<&str>) -> Result<(WordList, Vec<Warning>)> {
        let language = match language {
            Some(tag) => tag.parse().map_err(|_| HttpRefusal::BadLanguage)?,
            None => Language::ENGLISH,
        };
        let options = ImportOptions::new(language, ImportLimits::UPLOAD);
        let outcome = self.app.compute(move || read_lists(&file, options)).await?;
        let import = outcome.map_err(|fault| HttpRefusal::BadList { fault: fault.message() })?;

        let mut list = WordList::joined(import.lists);
        if list.name().is_empty() {
            list = list.named(&say!(self, "list-default-name"));
        }
        Ok((list, import.warnings))
    }
}
