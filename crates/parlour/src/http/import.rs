//! Reading a word list that somebody sent.

use axum::body::Bytes;
use parlour_words::{Choices, Import, ImportLimits, ImportOptions, Language, LanguageIs, read_lists};

use super::caller::Caller;
use super::failure::{HttpRefusal, Result};

impl Caller {
    /// What the files hold, as one list. It is read off the threads that serve moves.
    pub(crate) async fn import(
        &self,
        files: Vec<Bytes>,
        language: (Language, LanguageIs),
        choices: Choices,
    ) -> Result<Import> {
        let mut options = ImportOptions::new(language.0, ImportLimits::UPLOAD);
        options.language_is = language.1;
        options.joins_lists = true;
        let read = move || read_lists(&Vec::from_iter(files.iter().map(Bytes::as_ref)), options, &choices);
        Ok(self
            .compute(read)
            .await?
            .map_err(|fault| HttpRefusal::BadList { fault: fault.message() })?)
    }
}
