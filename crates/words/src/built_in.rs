//! The words that ship with Parlour.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use crate::house_rules::HouseRules;
use crate::letters::Language;
use crate::list::{Entry, WordList};
use crate::media::{Picture, picture_in_category};

/// The notice that SCOWL, the source of the dictionary, asks to travel with it.
pub const SCOWL_COPYRIGHT: &str = include_str!("../data/SCOWL-COPYRIGHT");

/// The words that a game may pick, each with a clue.
pub fn chosen() -> &'static WordList {
    static CHOSEN: LazyLock<WordList> = LazyLock::new(|| {
        let entries = everyday_words().map(|(word, clue)| Entry::new(word, Some(clue.into())));
        WordList::new("Everyday words", Language::ENGLISH, entries.collect())
    });
    &CHOSEN
}

pub(crate) fn may_deal(word: &str) -> bool {
    !word.split(' ').chain([word]).any(|part| HouseRules::get().blocks(part))
}

fn everyday_words() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../data/chosen.tsv")
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .filter(|(word, _)| may_deal(word))
}

/// The chosen words of seven letters that have plenty of familiar words inside them.
pub(crate) fn targets() -> &'static WordList {
    static TARGETS: LazyLock<WordList> = LazyLock::new(|| {
        let words: HashSet<&str> = include_str!("../data/targets.txt").lines().collect();
        let entries = chosen().entries().iter().filter(|entry| words.contains(entry.word.as_str()));
        WordList::new(chosen().name(), Language::ENGLISH, entries.cloned().collect())
    });
    &TARGETS
}

/// Words that everybody knows, and of which there is much to say. They have pictures and need no meanings.
pub fn talking_points() -> &'static WordList {
    static WORDS: LazyLock<WordList> = LazyLock::new(|| {
        let words = Vec::from_iter(include_str!("../data/talking-points.txt").lines().filter(|word| may_deal(word)));
        let entries = words.iter().map(|&word| Entry::new(word, None)).collect();
        let mut list = WordList::new(chosen().name(), Language::ENGLISH, entries);
        let pictures: HashMap<&str, Picture> =
            pictured().map(|(entry, picture)| (entry.word.as_str(), picture)).collect();
        for (index, word) in words.into_iter().enumerate() {
            list.change_extras(index, |extras| extras.picture = pictures.get(word).cloned());
        }
        list
    });
    &WORDS
}

/// The built-in categories, by id. Every word has a clue.
pub fn categories() -> &'static BTreeMap<String, Arc<WordList>> {
    static CATEGORIES: LazyLock<BTreeMap<String, Arc<WordList>>> = LazyLock::new(|| {
        let words: BTreeMap<String, Vec<String>> = serde_json::from_str(include_str!("../data/categories.json"))
            .expect("the embedded categories are tested to be valid");
        let own_clues = category_clues();
        let everyday_clues: HashMap<&str, &str> = everyday_words().collect();
        let category = |(id, words): (String, Vec<String>)| {
            let entry = |word: String| {
                let clue = own_clues.get(&(id.as_str(), word.as_str())).or(everyday_clues.get(word.as_str()));
                Entry::new(&word, clue.map(|clue| clue.to_string()))
            };
            let entries = words.into_iter().filter(|word| may_deal(word)).map(entry).collect();
            let mut list = WordList::new(id.replace('_', " "), Language::ENGLISH, entries);
            for index in 0..list.entries().len() {
                let picture = picture_in_category(&id, &list.entries()[index].word);
                list.change_extras(index, |extras| extras.picture = picture);
            }
            (id, Arc::new(list))
        };
        words.into_iter().map(category).collect()
    });
    &CATEGORIES
}

/// The categories' entries that have a picture.
fn pictured() -> impl Iterator<Item = (&'static Entry, Picture)> {
    categories().values().flat_map(|list| {
        let entries = list.entries().iter().enumerate();
        entries.filter_map(|(index, entry)| Some((entry, list.details(index).extras.picture?)))
    })
}

/// The picture of an everyday word, if a category has it in the same sense.
pub fn everyday_picture(word: &str, clue: Option<&str>) -> Option<Picture> {
    type Sense = (&'static str, Option<&'static str>);
    static PICTURES: LazyLock<HashMap<Sense, Picture>> = LazyLock::new(|| {
        pictured()
            .map(|(entry, picture)| ((entry.word.as_str(), entry.clue.as_deref()), picture))
            .collect()
    });
    PICTURES.get(&(word, clue)).cloned()
}

/// By category and word, for those that have no everyday clue, or one for another sense.
fn category_clues() -> HashMap<(&'static str, &'static str), &'static str> {
    let read_line = |line: &'static str| {
        let (category, rest) = line.split_once('\t')?;
        let (word, clue) = rest.split_once('\t')?;
        Some(((category, word), clue))
    };
    include_str!("../data/category-clues.tsv").lines().filter_map(read_line).collect()
}
