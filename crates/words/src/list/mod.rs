//! A list of words to play with.

mod answers;
mod articles;
mod clue;
mod commas;
mod corrections;
mod endings;
mod extras;
mod grammar;
mod guess;
mod judgement;
mod keyboard;
mod kinship;
mod meaning;
mod notes;
mod placeholders;
mod sound;
mod term;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::OnceLock;

pub(crate) use answers::{MAX_ANSWERS, MAX_GIVEN_ANSWERS, have_one_stem, is_plural_mark};
pub use articles::Articles;
pub(crate) use clue::senses;
pub(crate) use endings::is_ending;
pub use extras::Extras;
pub use grammar::{Gap, WordKind};
pub use guess::Guess;
pub use judgement::{Correction, Judgement, Slip, Stretch};
pub(crate) use notes::{is_grammar, looks_phonetic, split_remark, take_notes};
use serde::{Deserialize, Serialize};
pub use term::{Details, Entry, EntryId, Term};
use unicode_normalization::char::is_combining_mark;

use crate::letters::Language;
use crate::media::FileId;
use crate::text::tidy_start;

const MAX_NAME_LENGTH: usize = 60;
/// So many words with one "meaning" are a group, such as "fruit", and no synonyms.
const MAX_WORDS_WITH_ONE_MEANING: usize = 5;

/// Named entries in one language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordList {
    name: String,
    language: Language,
    entries: Vec<Entry>,
    /// By the entry's word. Most entries have none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    details: BTreeMap<String, Details>,
    #[serde(default, skip_serializing_if = "is_required")]
    articles: Articles,
    #[serde(skip)]
    derived: Derived,
}

/// Every deal reads these, so they are worked out once.
#[derive(Clone, Debug, Default)]
struct Derived {
    letters: OnceLock<Vec<String>>,
    alphabet: OnceLock<String>,
    clue_language: OnceLock<Option<Language>>,
    entries_by_sense: OnceLock<HashMap<String, Vec<usize>>>,
    entries_by_sound: OnceLock<HashMap<String, Vec<usize>>>,
}

fn is_required(articles: &Articles) -> bool {
    *articles == Articles::Required
}

impl WordList {
    pub fn new(name: impl Into<String>, language: Language, entries: Vec<Entry>) -> Self {
        let name = name.into();
        Self {
            name,
            language,
            entries,
            details: BTreeMap::new(),
            articles: Articles::Required,
            derived: Derived::default(),
        }
    }

    /// The entries of all `lists`, under the name and in the language of the first. A word that is repeated has one
    /// entry, with all its meanings.
    pub fn joined(lists: Vec<WordList>) -> Self {
        let (name, language) = lists.first().map(|first| (first.name.clone(), first.language)).unwrap_or_default();
        let mut joined = Self::new(name, language, Vec::new());
        joined.articles = lists.first().map(|first| first.articles).unwrap_or_default();
        let mut places: HashMap<String, usize> = HashMap::new();
        for list in lists {
            for (word, details) in list.details {
                joined.details.entry(word).or_insert(details);
            }
            for entry in list.entries {
                let place = *places.entry(language.lowercase(&entry.word)).or_insert(joined.entries.len());
                match joined.entries.get_mut(place) {
                    Some(first) => drop(add_meaning(first, entry.clue.as_deref().unwrap_or_default())),
                    None => joined.entries.push(entry),
                }
            }
        }
        joined
    }

    /// The list under another name, unless that is blank. A long name is cut short.
    pub fn named(self, name: &str) -> Self {
        let name = tidy_start(name, MAX_NAME_LENGTH).trim_end().to_owned();
        if name.is_empty() { self } else { Self { name, ..self } }
    }

    /// The list with only those entries that `is_kept`.
    pub fn only(&self, is_kept: impl Fn(&Entry) -> bool) -> Self {
        let entries: Vec<Entry> = self.entries.iter().filter(|entry| is_kept(entry)).cloned().collect();
        let details = entries
            .iter()
            .filter_map(|entry| Some((entry.word.clone(), self.details.get(&entry.word)?.clone())));
        Self { details: details.collect(), articles: self.articles, ..Self::new(&self.name, self.language, entries) }
    }

    pub fn with_articles(self, articles: Articles) -> Self {
        Self { articles, derived: Derived::default(), ..self }
    }

    pub fn with_details(self, mut details: BTreeMap<String, Details>) -> Self {
        details.retain(|_, details| *details != Details::default());
        Self { details, derived: Derived::default(), ..self }
    }

    /// Has `answer` count for the entry at `index` too.
    pub fn accept_answer(&mut self, index: usize, answer: &str) {
        let word = self.entries[index].word.clone();
        let read = answers::read(&word, self.language);
        let answers = &mut self.details.entry(word).or_default().answers;
        if answers.is_empty() {
            *answers = read;
        }
        if !answers.iter().any(|known| known == answer) {
            answers.push(answer.to_owned());
        }
        self.derived = Derived::default();
    }

    pub fn change_extras(&mut self, index: usize, change: impl FnOnce(&mut Extras)) {
        let word = &self.entries[index].word;
        let mut details = self.details.remove(word).unwrap_or_default();
        change(&mut details.extras);
        self.details.extend((details != Details::default()).then(|| (word.clone(), details)));
        self.derived = Derived::default();
    }

    /// The photos and recordings of its entries.
    pub fn files(&self) -> BTreeSet<FileId> {
        self.details.values().flat_map(|details| details.extras.files()).cloned().collect()
    }

    /// The index of the entry that a file is named after, by its word or else by a meaning: `02_Chat (1).JPG`.
    pub fn entry_for_file(&self, name: &str) -> Option<usize> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).replace(['_', '-'], " ");
        let stem = stem.trim_matches(|c: char| !c.is_alphabetic() && !is_combining_mark(c));
        let bare = |text: &'_ str, language: Language| {
            let text = self
                .language
                .without_article(text)
                .or(Language::ENGLISH.without_article(text))
                .unwrap_or(text);
            language.letters(text)
        };
        let find = |texts_of: &dyn Fn(usize) -> Vec<String>, language| {
            let wanted = Some(bare(stem, language)).filter(|wanted| !wanted.is_empty())?;
            (0..self.entries.len()).find(|&index| texts_of(index).iter().any(|text| bare(text, language) == wanted))
        };
        let meanings = |index: usize| self.entries[index].clue.iter().flat_map(|clue| senses(clue)).collect();
        // English has no accents, and nor have many files' names.
        find(&|index| self.answers(index), self.language)
            .or_else(|| find(&|index| self.answers(index), Language::ENGLISH))
            .or_else(|| find(&meanings, Language::ENGLISH))
    }

    /// Whether any entry has a meaning or a picture.
    pub fn has_clues(&self) -> bool {
        self.entries.iter().any(|entry| entry.clue.is_some())
            || self.details.values().any(|details| details.extras.picture.is_some())
    }

    /// Gives the entry at `index` one more sense.
    pub fn accept_meaning(&mut self, index: usize, meaning: &str) {
        add_meaning(&mut self.entries[index], meaning);
        self.derived = Derived::default();
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name as a category's id: `Garden birds` is `garden_birds`.
    pub fn id(&self) -> String {
        self.name.to_lowercase().replace(' ', "_")
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn articles(&self) -> Articles {
        self.articles
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn details(&self, index: usize) -> Details {
        self.details.get(&self.entries[index].word).cloned().unwrap_or_default()
    }

    /// The answers that count for the entry at `index`. The first goes on tiles.
    pub fn answers(&self, index: usize) -> Vec<String> {
        let mut answers = self.details(index).answers;
        answers.truncate(MAX_GIVEN_ANSWERS);
        if answers.is_empty() {
            answers = answers::read(&self.entries[index].word, self.language);
        }
        answers::with_articles(answers, self.articles, self.language)
    }

    /// The entry at `index`, ready to play.
    pub fn term(&self, index: usize) -> Term {
        let entry = &self.entries[index];
        let mut other_answers = self.answers(index);
        let word = other_answers.remove(0);
        let Details { note, extras, .. } = self.details(index);
        Term {
            id: entry.id,
            text: (word != entry.word).then(|| entry.word.clone()),
            word,
            clue: entry.clue.clone(),
            other_answers,
            synonyms: Vec::new(),
            note,
            extras,
        }
    }

    pub fn terms(&self) -> impl Iterator<Item = Term> {
        (0..self.entries.len()).map(|index| self.term(index))
    }

    /// All that the entry at `index` may be asked by: each sense in each language, and its picture.
    fn senses_of(&self, index: usize) -> Vec<String> {
        let entry = &self.entries[index];
        let mut all = Vec::from_iter(entry.clue.iter().flat_map(|clue| senses(clue)));
        if let Some(Details { extras, .. }) = self.details.get(&entry.word) {
            for (language, meaning) in &extras.meanings {
                all.extend(senses(meaning).map(|sense| format!("{}:{sense}", language.tag())));
            }
            all.extend(extras.picture.iter().map(ToString::to_string));
        }
        all
    }

    /// An entry's term, for a game in which the player gives the word for a meaning.
    pub fn term_with_synonyms(&self, index: usize) -> Term {
        let by_sense = self.derived.entries_by_sense.get_or_init(|| {
            let mut by_sense: HashMap<String, Vec<usize>> = HashMap::new();
            for index in 0..self.entries.len() {
                for sense in self.senses_of(index) {
                    by_sense.entry(sense).or_default().push(index);
                }
            }
            by_sense.retain(|_, entries| (2..=MAX_WORDS_WITH_ONE_MEANING).contains(&entries.len()));
            by_sense
        });
        let senses = self.senses_of(index).into_iter();
        let others: BTreeSet<usize> = senses.filter_map(|sense| by_sense.get(&sense)).flatten().copied().collect();
        let synonyms = others.into_iter().filter(|&other| other != index).flat_map(|other| self.answers(other));
        Term { synonyms: synonyms.take(MAX_ANSWERS).collect(), ..self.term(index) }
    }

    /// An entry's term, for a word that is only heard. The entries that sound like it stand as its synonyms.
    pub fn term_with_homophones(&self, index: usize) -> Term {
        let by_sound = self.derived.entries_by_sound.get_or_init(|| {
            let mut by_sound: HashMap<String, Vec<usize>> = HashMap::new();
            for index in 0..self.entries.len() {
                for sound in self.term(index).sounds(self.language) {
                    by_sound.entry(sound).or_default().push(index);
                }
            }
            by_sound
        });
        let term = self.term(index);
        let others = term.sounds(self.language).into_iter().flat_map(|sound| &by_sound[&sound]);
        let homophones = others.filter(|&&other| other != index).flat_map(|&other| self.answers(other));
        Term { synonyms: homophones.take(MAX_ANSWERS).collect(), ..term }
    }

    /// The letters that each entry is played with, in the same order.
    pub fn letters(&self) -> &[String] {
        self.derived.letters.get_or_init(|| {
            let is_simple = self.details.is_empty() && self.articles == Articles::Required;
            let letters_of = |(index, entry): (usize, &Entry)| {
                if is_simple && answers::is_plain(&entry.word) {
                    self.language.letters(&entry.word)
                } else {
                    self.language.letters(&self.answers(index)[0])
                }
            };
            self.entries.iter().enumerate().map(letters_of).collect()
        })
    }

    /// The keys needed to play any of the words.
    pub fn alphabet(&self) -> &str {
        self.derived
            .alphabet
            .get_or_init(|| self.language.alphabet(self.letters().iter().flat_map(|letters| letters.chars())))
    }

    /// The keys for the entry at `index`, if the list's script has no alphabet to serve all its words.
    pub fn own_keys(&self, index: usize) -> Option<String> {
        let lacks_alphabet = self.alphabet().chars().any(|key| !key.is_ascii() && !self.language.has_alphabet_for(key));
        lacks_alphabet.then(|| keyboard::keys_for(self.letters(), index, self.language))
    }

    /// Where [`Self::clue_language`] keeps its guess.
    pub(crate) fn guessed_clue_language(&self) -> &OnceLock<Option<Language>> {
        &self.derived.clue_language
    }
}

/// Adds another meaning to an entry, and returns whether it was new.
pub(crate) fn add_meaning(entry: &mut Entry, meaning: &str) -> bool {
    let known = entry.clue.as_deref().unwrap_or_default();
    let is_known = format!("; {known}; ").to_lowercase().contains(&format!("; {meaning}; ").to_lowercase());
    if meaning.is_empty() || is_known {
        return false;
    }
    entry.clue = Some(if known.is_empty() {
        meaning.to_owned()
    } else {
        format!("{known}; {meaning}")
    });
    true
}
