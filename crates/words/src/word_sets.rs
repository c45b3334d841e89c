//! The large sets of English words, which the build has turned into lookup structures.

use std::sync::LazyLock;

/// A word list that the build script compiled.
macro_rules! word_set {
    ($name:literal) => {
        LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".fst"));
            fst::Set::new(bytes).expect("the build script wrote a valid set")
        })
    };
}

type WordSet = LazyLock<fst::Set<&'static [u8]>>;

pub(crate) static ACCEPTED: WordSet = word_set!("accepted");

/// The build of this list leaves out blocked words, and those that are valid but never volunteered.
pub(crate) static FAMILIAR: WordSet = word_set!("familiar");

pub(crate) static BLOCKED: WordSet = word_set!("blocked");
