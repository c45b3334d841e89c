//! The built-in words of languages other than English.
//!
//! In a `words.tsv`, a line `# id<TAB>Name` begins a category, and each line after it is `entry<TAB>English meaning`.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::built_in::{categories, may_deal};
use crate::letters::Language;
use crate::list::{Articles, Details, Entry, Extras, WordList, take_notes};
use crate::media::{Picture, picture_in_category};

type Categories = BTreeMap<String, Arc<WordList>>;

/// One language's files. Nothing is read from them until somebody plays in it.
struct Vocabulary {
    tag: &'static str,
    /// The name of the category that has the words of all the others.
    everything: &'static str,
    words: &'static str,
    categories: OnceLock<Categories>,
}

macro_rules! vocabulary {
    ($tag:literal, $everything:literal) => {
        Vocabulary {
            tag: $tag,
            everything: $everything,
            words: include_str!(concat!("../data/languages/", $tag, "/words.tsv")),
            categories: OnceLock::new(),
        }
    };
}

static VOCABULARIES: [Vocabulary; 5] = [
    vocabulary!("de", "Alle Wörter"),
    vocabulary!("es", "Todas las palabras"),
    vocabulary!("fr", "Tous les mots"),
    vocabulary!("it", "Tutte le parole"),
    vocabulary!("pt", "Todas as palavras"),
];

impl Vocabulary {
    fn of(tag: &str) -> Option<&'static Self> {
        VOCABULARIES.iter().find(|vocabulary| vocabulary.tag == tag)
    }

    fn language(&self) -> Language {
        self.tag.parse().expect("it is a language's tag")
    }

    fn categories(&self) -> &Categories {
        self.categories.get_or_init(|| {
            let mut lists: Vec<(&str, WordList)> =
                self.words.split("# ").filter_map(|section| self.read_category(section)).collect();
            let everything = WordList::joined(lists.iter().map(|(_, list)| list.clone()).collect());
            lists.push(("all", everything.named(self.everything)));
            lists
                .into_iter()
                .map(|(id, list)| (format!("{}_{id}", self.tag), Arc::new(list)))
                .collect()
        })
    }

    fn read_category<'a>(&self, section: &'a str) -> Option<(&'a str, WordList)> {
        let mut rows = section.lines().filter_map(|line| line.split_once('\t'));
        let (id, name) = rows.next()?;
        let mut entries = Vec::new();
        let mut details = BTreeMap::new();
        for (text, meaning) in rows.filter(|(text, _)| may_deal(text)) {
            // A noun whose article hides its gender has a note of it.
            let (word, mut notes) = take_notes(text);
            let extras = Extras { picture: picture_in_category(id, meaning), ..Extras::default() };
            details.insert(word.clone(), Details { note: notes.pop(), answers: Vec::new(), extras });
            entries.push(Entry::new(word, Some(meaning.to_owned())));
        }
        let list = WordList::new(name, self.language(), entries);
        Some((id, list.with_details(details).with_articles(Articles::Optional)))
    }
}

impl Language {
    /// The languages that have built-in categories, English first.
    pub fn with_categories() -> impl Iterator<Item = Self> {
        [Self::ENGLISH].into_iter().chain(VOCABULARIES.iter().map(Vocabulary::language))
    }

    /// The language's built-in categories, by id. In any but English, an id begins with the tag, as `es_animals` does.
    pub fn categories(self) -> &'static BTreeMap<String, Arc<WordList>> {
        static NONE: Categories = BTreeMap::new();
        match Vocabulary::of(self.tag()) {
            Some(vocabulary) => vocabulary.categories(),
            None if self == Self::ENGLISH => categories(),
            None => &NONE,
        }
    }
}

/// The picture of the built-in entry that has this word and this meaning.
pub fn built_in_picture(entry: &Entry, language: Language) -> Option<Picture> {
    let in_list =
        |list: &Arc<WordList>| list.details(list.entries().iter().position(|other| other == entry)?).extras.picture;
    language.categories().values().find_map(in_list)
}

/// The built-in category with this id, in any language.
pub fn category(id: &str) -> Option<&'static Arc<WordList>> {
    let vocabulary = id.split_once('_').and_then(|(tag, _)| Vocabulary::of(tag));
    vocabulary.map_or_else(categories, Vocabulary::categories).get(id)
}
