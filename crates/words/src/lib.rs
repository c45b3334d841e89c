//! Letters and languages, the dictionary, word lists and their import, and the rude-word filter.
//!
//! Nothing here reads a file, a clock or the system's randomness.
//!
//! Items that are hidden from these docs are plumbing between Parlour's own crates, and are not offered.

mod blocked;
mod built_in;
mod compat;
mod dictionary;
mod house_rules;
mod import;
mod letters;
mod lexicon;
mod list;
mod name;
mod text;
mod themes;
mod vocabularies;

pub use blocked::{BlockedPaths, contains_blocked, is_blocked};
pub use built_in::{SCOWL_COPYRIGHT, categories, chosen};
#[allow(deprecated)]
pub use compat::NAME_LENGTH;
#[doc(hidden)]
pub use dictionary::Dictionary;
pub use dictionary::{familiar_within, fits_rack};
#[doc(hidden)]
pub use house_rules::HouseRules;
#[doc(hidden)]
pub use import::{
    Arrangement, Choices, Columns, Found, LanguageIs, Layout, Role, Separator, Shape, Unreadable, gather, language_of,
    language_typed, read_lists,
};
pub use import::{Import, ImportError, ImportLimits, ImportOptions, Warning, import};
#[doc(hidden)]
pub use letters::{
    Accents, LanguageName, Position, count_tiles, direction_of, is_apostrophe, keys_of, needs_input_method, tiles,
};
pub use letters::{Glyph, Language, UnknownLanguage};
pub use lexicon::Lexicon;
#[doc(hidden)]
pub use list::{Articles, Correction, Details, Guess, Judgement, Slip, Stretch, Term};
pub use list::{Entry, EntryId, WordList};
pub use name::{BadName, MAX_NAME_LENGTH, check_name};
pub use text::tidy;
#[doc(hidden)]
pub use text::{plain_keys, tidy_start};
#[doc(hidden)]
pub use themes::{Theme, themes};
#[doc(hidden)]
pub use vocabularies::category;
