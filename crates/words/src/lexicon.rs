//! The words that one server accepts, deals and says, with the operator's replacements.

use std::collections::{HashMap, HashSet};

use crate::blocked::is_blocked;
use crate::built_in;
use crate::dictionary::{Dictionary, familiar_within};
use crate::house_rules::HouseRules;
use crate::letters::Language;
use crate::list::WordList;
use crate::media::Utterance;
use crate::word_sets::ACCEPTED;

/// Decides which guesses are words. Blocked words never are, whatever list they come in.
///
/// ```
/// let lexicon = parlour_words::Lexicon::default();
/// assert!(lexicon.accepts("emoji") && !lexicon.accepts("emojj"));
/// ```
#[derive(Default)]
pub struct Lexicon {
    dictionaries: HashMap<Language, Dictionary>,
    targets: Option<WordList>,
    target_letters: HashSet<Box<str>>,
    voice: Option<Voice>,
}

/// Gives the path of the sound in which the server says a text, if it speaks the language.
type Voice = Box<dyn Fn(&str, Language) -> Option<String> + Send + Sync>;

impl Lexicon {
    /// Accepts the words of `dictionary` in lists of its language.
    pub fn with(mut self, dictionary: Dictionary) -> Self {
        self.dictionaries.insert(dictionary.language, dictionary);
        self
    }

    /// Deals racks from `list` in place of the built-in targets, and accepts its words as guesses.
    pub fn with_targets(self, list: &WordList) -> Self {
        let allowed = list.entries().iter().zip(list.letters()).filter(|(_, letters)| !is_blocked(letters));
        let targets = WordList::new(list.name(), list.language(), allowed.map(|(entry, _)| entry.clone()).collect());
        Self { target_letters: letters_of(&targets), targets: Some(targets), ..self }
    }

    pub fn with_voice(self, voice: impl Fn(&str, Language) -> Option<String> + Send + Sync + 'static) -> Self {
        Self { voice: Some(Box::new(voice)), ..self }
    }

    /// How to say `text`: by the `recording` at that path, or else in the server's voice, or else in the device's.
    pub fn utterance(&self, text: &str, language: Language, recording: Option<String>) -> Utterance {
        let sound = recording.or_else(|| self.voice.as_ref()?(text, language));
        Utterance { sound, text: Some(text.to_owned()) }
    }

    /// The words that a rack may be dealt from.
    pub fn targets(&self) -> &WordList {
        self.targets.as_ref().unwrap_or_else(|| built_in::targets())
    }

    /// Whether `letters`, in lower case, are a word.
    pub fn accepts(&self, letters: &str) -> bool {
        let listed = match self.dictionaries.get(&Language::ENGLISH) {
            Some(dictionary) => dictionary.spelling(letters).is_some(),
            None => ACCEPTED.contains(letters),
        };
        (listed || self.target_letters.contains(letters) || HouseRules::get().allows(letters)) && !is_blocked(letters)
    }

    pub fn has_dictionary(&self, language: Language) -> bool {
        language == Language::ENGLISH || self.dictionaries.contains_key(&language)
    }

    /// How the word with these `letters` is spelled, if `language` has one.
    pub fn spelling(&self, language: Language, letters: &str) -> Option<String> {
        if language == Language::ENGLISH {
            self.accepts(letters).then(|| letters.to_owned())
        } else {
            let spelling = self.dictionaries.get(&language)?.spelling(letters);
            spelling.filter(|word| !language.blocks(word) && !language.blocks(letters))
        }
    }

    /// The letters of the words that are worth looking for in `rack`.
    pub fn words_within(&self, language: Language, rack: &str) -> Vec<String> {
        if language == Language::ENGLISH {
            familiar_within(rack).into_iter().filter(|word| self.accepts(word)).collect()
        } else {
            let words = self
                .dictionaries
                .get(&language)
                .into_iter()
                .flat_map(|dictionary| dictionary.within(rack));
            words.filter(|letters| self.spelling(language, letters).is_some()).collect()
        }
    }
}

fn letters_of(list: &WordList) -> HashSet<Box<str>> {
    list.letters().iter().map(|letters| letters.as_str().into()).collect()
}
