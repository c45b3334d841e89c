//! Letters, in three forms.
//!
//! - A word is *spelled* as its author wrote it: `Élève`, `तितली`, `학교`.
//! - Its *letters* are what counts when two spellings are compared, and what goes on tiles: `eleve`, `तितली`, `학교`.
//!   A tile is one letter with the signs that belong to it.
//! - Its *keys* are what Hangman is played with: `eleve`, `ततल`, `ㅎㅏㄱㄱㅛ`.

mod alphabet;
mod keys;
mod language;
mod lookalikes;
mod names;
mod pinyin;
mod script;
mod spelling;
mod tiles;

pub(crate) use alphabet::base_letter;
pub use keys::{Position, keys_of};
pub use language::{Glyph, Language, UnknownLanguage};
pub use lookalikes::is_apostrophe;
pub use names::LanguageName;
pub(crate) use pinyin::has_tones;
pub(crate) use script::{Script, is_unspaced, main_script, script_of};
pub use script::{direction_of, needs_input_method};
pub use spelling::Accents;
pub use tiles::{count_tiles, tiles};
