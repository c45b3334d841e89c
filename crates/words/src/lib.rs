//! Letters and languages, the dictionary, word lists and their pictures, the import of lists and registers, and the rude-word filter.
//!
//! Nothing here reads a file, a clock or the system's randomness.

mod blocked;
mod built_in;
mod dictionary;
mod house_rules;
mod import;
mod letters;
mod lexicon;
mod list;
mod media;
mod name;
mod picture_search;
mod pupil_name;
mod text;
mod themes;
mod vocabularies;
mod word_sets;

pub use blocked::{BlockedPaths, contains_blocked, is_blocked};
pub use built_in::{SCOWL_COPYRIGHT, categories, chosen, everyday_picture, talking_points};
pub use dictionary::{Dictionary, familiar_within, fits_rack};
pub use house_rules::HouseRules;
pub use import::{
    Arrangement, Choices, Columns, Found, Import, ImportError, ImportLimits, ImportOptions, LanguageIs, Layout,
    MAX_OTHER_LANGUAGES, Package, Reading, Register, Role, Separator, Shape, Warning, export, gather, import,
    language_of, language_typed, pack, read_lists, read_register,
};
pub use letters::{
    Accents, Glyph, Language, LanguageName, Position, UnknownLanguage, count_tiles, direction_of, is_apostrophe,
    keys_of, needs_input_method, tiles,
};
pub use lexicon::Lexicon;
pub use list::{
    Articles, Correction, Details, Entry, EntryId, Extras, Gap, Guess, Judgement, Slip, Stretch, Term, WordKind,
    WordList,
};
pub use media::{FileId, FileKind, MEDIA_PATH, PICTURES_COPYRIGHT, Picture, Utterance, drawing_named};
pub use name::{BadName, MAX_NAME_LENGTH, check_name, name_key};
pub use picture_search::{find_pictures, suggest_pictures};
pub use pupil_name::{Likeness, PupilName, guess_surname, match_names};
pub use text::{plain_keys, tidy, tidy_start};
pub use themes::{Theme, themes};
pub use vocabularies::{built_in_picture, category};
