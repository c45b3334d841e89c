//! The words that one server accepts and deals, with the operator's replacements.

use std::collections::HashSet;

use crate::blocked::is_blocked;
use crate::built_in;
use crate::dictionary::ACCEPTED;
use crate::list::WordList;

/// Says which guesses are words. Blocked words never are, whatever list they come in.
///
/// ```
/// let lexicon = parlour_words::Lexicon::default();
/// assert!(lexicon.accepts("emoji") && !lexicon.accepts("emojj"));
/// ```
#[derive(Default)]
pub struct Lexicon {
    dictionary: Option<HashSet<Box<str>>>,
    targets: Option<WordList>,
    target_letters: HashSet<Box<str>>,
}

impl Lexicon {
    /// Accepts the words of `list` in place of the built-in dictionary.
    pub fn with_dictionary(self, list: &WordList) -> Self {
        Self { dictionary: Some(letters_of(list)), ..self }
    }

    /// Deals racks from `list` in place of the built-in targets, and accepts its words as guesses.
    pub fn with_targets(self, list: &WordList) -> Self {
        let allowed = list.entries().iter().zip(list.letters()).filter(|(_, letters)| !is_blocked(letters));
        let targets = WordList::new(list.name(), list.language(), allowed.map(|(entry, _)| entry.clone()).collect());
        Self { target_letters: letters_of(&targets), targets: Some(targets), ..self }
    }

    /// The words that a rack may be dealt from.
    pub fn targets(&self) -> &WordList {
        self.targets.as_ref().unwrap_or_else(|| built_in::targets())
    }

    /// Whether `letters`, in lower case, are a word.
    pub fn accepts(&self, letters: &str) -> bool {
        let listed = match &self.dictionary {
            Some(words) => words.contains(letters),
            None => ACCEPTED.contains(letters),
        };
        (listed || self.target_letters.contains(letters)) && !is_blocked(letters)
    }
}

fn letters_of(list: &WordList) -> HashSet<Box<str>> {
    list.letters().iter().map(|letters| letters.as_str().into()).collect()
}
