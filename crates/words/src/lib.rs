//! Letters and languages, the dictionary, word lists and their import, and the rude-word filter.
//!
//! Nothing here reads a file, a clock or the system's randomness.

mod blocked;
mod built_in;
mod dictionary;
mod import;
mod language;
mod lexicon;
mod list;
mod name;
mod text;

pub use blocked::{BlockedPaths, contains_blocked, is_blocked};
pub use built_in::{SCOWL_COPYRIGHT, categories, chosen};
pub use dictionary::{familiar_within, fits_rack};
pub use import::{Import, ImportError, ImportLimits, ImportOptions, Warning, import};
pub use language::{Glyph, Language, UnknownLanguage};
pub use lexicon::Lexicon;
pub use list::{Entry, WordList};
pub use name::{BadName, NAME_LENGTH, check_name};
pub use text::tidy;
