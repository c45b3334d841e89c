//! Asking for a word by its sound. Where there is a recording or the server has a voice, the word's text is not sent.

use parlour_words::{Lexicon, Utterance};
use serde::{Deserialize, Serialize};

use super::options::Prompt;
use super::paper::Test;
use super::rules::Recall;
use crate::screen::voice_of;

/// The paths at which the server says a word and its sentence.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Sounds {
    word: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sentence: Option<String>,
}

impl Recall {
    /// Whether the device says the word. One that has no clue can be asked in no other way.
    pub(super) fn is_heard(&self, word: usize) -> bool {
        !self.is_dictated && (self.prompt == Prompt::Spoken || !self.words[word].has_clue(self.language))
    }

    /// Notes how the server says the word, if it does. A view cannot ask for that.
    pub(super) fn find_sounds(&mut self, word: usize, lexicon: &Lexicon) {
        let term = &self.words[word];
        let sound = |text: &str| lexicon.utterance(text, self.language, None).sound;
        let sentence = || sound(&term.gap(self.language)?.whole);
        match (self.is_heard(word) || self.is_untyped).then(|| sound(&term.word)).flatten() {
            Some(sound) => self.sounds.insert(word, Sounds { word: sound, sentence: sentence() }),
            None => self.sounds.remove(&word),
        };
    }

    pub(super) fn sound_of(&self, word: usize) -> Option<String> {
        voice_of(&self.words[word]).or_else(|| Some(self.sounds.get(&word)?.word.clone()))
    }

    pub(super) fn utterance_of(&self, word: usize) -> Utterance {
        let text = Some(self.words[word].word.clone()).filter(|_| self.test != Some(Test::Held));
        Utterance { sound: self.sound_of(word), text }.in_secret()
    }

    /// Empty unless it is heard.
    pub(super) fn word_aloud(&self, word: usize) -> Option<Utterance> {
        self.is_heard(word).then(|| self.utterance_of(word))
    }

    /// For spelling it: the word, its sentence if it has one, and the word again.
    pub(super) fn dictation_of(&self, word: usize) -> Vec<Utterance> {
        let Some(said) = self.word_aloud(word) else { return Vec::new() };
        let Some(gap) = self.words[word].gap(self.language) else { return vec![said] };
        let by_device = |text: &str| Utterance { sound: None, text: Some(text.to_owned()) };
        let mut parts = vec![said.clone()];
        match self.sounds.get(&word).and_then(|sounds| sounds.sentence.clone()) {
            sound @ Some(_) => parts.push(Utterance { sound, text: None }),
            None if said.text.is_some() => parts.push(by_device(&gap.whole)),
            // The device reads the sentence, and the recording fills its gap.
            None => {
                parts.extend(gap.sides().flat_map(|side| [said.clone(), by_device(side)]).skip(1));
                parts.retain(|part| part.text.as_ref().is_none_or(|text| text.contains(char::is_alphanumeric)));
            }
        }
        parts.push(said);
        parts
    }
}
