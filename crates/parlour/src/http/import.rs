//! Reading a word list or a register that somebody sent, off the threads that serve moves.

use axum::body::Bytes;
use parlour_engine::check_class_size;
use parlour_words::{Choices, Import, ImportError, ImportLimits, ImportOptions, Language, LanguageIs, Register};

use super::caller::Caller;
use super::failure::{Failure, HttpRefusal, Result};

impl From<ImportError> for Failure {
    fn from(fault: ImportError) -> Self {
        HttpRefusal::BadList { fault: fault.message() }.into()
    }
}

fn slices(files: &[Bytes]) -> Vec<&[u8]> {
    files.iter().map(Bytes::as_ref).collect()
}

/// For a file that anybody may send.
pub(crate) fn import_options(language: Language, language_is: LanguageIs) -> ImportOptions {
    ImportOptions { language_is, ..ImportOptions::new(language, ImportLimits::UPLOAD) }
}

impl Caller {
    pub(crate) async fn import(&self, files: Vec<Bytes>, options: ImportOptions, choices: Choices) -> Result<Import> {
        Ok(self
            .compute(move || parlour_words::read_lists(&slices(&files), &options, &choices))
            .await??)
    }

    pub(crate) async fn read_register(&self, files: Vec<Bytes>, choices: Choices) -> Result<Register> {
        let register = self.compute(move || parlour_words::read_register(&slices(&files), &choices)).await?;
        let register = register.map_err(|fault| HttpRefusal::BadRegister { fault: fault.message() })?;
        check_class_size(register.pupils.len())?;
        Ok(register)
    }
}
