//! Finding a built-in picture by a word.
//!
//! A search takes any keyword. A suggestion takes only a picture's own name or a labelled word, since a keyword is as a
//! rule about something else: "table" is one for table tennis.

use std::collections::{HashMap, HashSet};

use crate::letters::Language;
use crate::list::{WordList, senses};
use crate::media::{Picture, labelled, unpack};

const MAX_FOUND: usize = 40;
/// The section of `pictured.tsv` that is no category.
const EVERYDAY: &str = "everyday";

/// In each language: an emoji, and the letters of its name and then of its keywords.
type Names = HashMap<Language, Vec<(Picture, Vec<String>)>>;

/// It takes some megabytes and is seldom wanted, so it is not kept.
fn names(languages: &[Language]) -> Names {
    let mut names = Names::new();
    for line in unpack(include_bytes!("../data/pictures/names.zst")).lines() {
        let [tag, emoji, words] = std::array::from_fn(|column| line.split('\t').nth(column).unwrap_or_default());
        if let Some(&language) = languages.iter().find(|language| language.tag() == tag) {
            let words = words.split('|').map(|word| key(word, language)).collect();
            names.entry(language).or_default().push((Picture::of_emoji(emoji), words));
        }
    }
    names
}

fn key(text: &str, language: Language) -> String {
    language.letters(language.without_article(text).unwrap_or(text))
}

/// The picture that is exactly right for each word, in any of `languages`.
fn exact_pictures(languages: &[Language], names: &Names) -> HashMap<(Language, String), Picture> {
    let mut exact = HashMap::new();
    // Each source overrules the one before it.
    for (&language, pictures) in names {
        exact.extend(pictures.iter().map(|(picture, words)| ((language, words[0].clone()), picture.clone())));
    }
    for &language in languages {
        let terms = language.categories().values().flat_map(|list| list.terms());
        exact.extend(terms.filter_map(|term| Some(((language, key(&term.word, language)), term.extras.picture?))));
    }
    let (everyday, others): (Vec<_>, Vec<_>) = labelled().partition(|&(section, ..)| section == EVERYDAY);
    let english = |word| (Language::ENGLISH, key(word, Language::ENGLISH));
    exact.extend(
        others
            .into_iter()
            .chain(everyday)
            .map(|(_, word, emoji)| (english(word), Picture::of_emoji(emoji))),
    );
    exact
}

/// The pictures that `text` names in English or in one of `languages`, the best first.
pub fn find_pictures(text: &str, languages: &[Language]) -> Vec<Picture> {
    let languages = [languages, &[Language::ENGLISH]].concat();
    let names = names(&languages);
    let exact = exact_pictures(&languages, &names);
    let mut found = Vec::from_iter(Picture::all_in(text.trim()).into_iter().flatten().map(|picture| (0, picture)));
    for &language in &languages {
        let wanted = key(text, language);
        if wanted.is_empty() {
            continue;
        }
        found.extend(exact.get(&(language, wanted.clone())).map(|picture| (0, picture.clone())));
        for (picture, words) in names.get(&language).into_iter().flatten() {
            let ways = [words.contains(&wanted), words.iter().any(|word| word.starts_with(&wanted))];
            found.extend(ways.iter().position(|&is_so| is_so).map(|way| (1 + way, picture.clone())));
        }
    }
    found.sort_by_key(|&(rank, _)| rank);
    let mut seen = HashSet::new();
    found
        .into_iter()
        .map(|(_, picture)| picture)
        .filter(|picture| seen.insert(picture.clone()))
        .take(MAX_FOUND)
        .collect()
}

/// For the entries that have no picture, each with its index. No picture is given to two, since it is to be a clue.
pub fn suggest_pictures(list: &WordList) -> Vec<(usize, Picture)> {
    let (of_words, of_meanings) = (list.language(), list.clue_language().unwrap_or(Language::ENGLISH));
    let languages = [of_words, of_meanings, Language::ENGLISH];
    let exact = exact_pictures(&languages, &names(&languages));
    let mut taken: HashSet<Picture> = list.terms().filter_map(|term| term.picture()).collect();
    let mut suggestions = Vec::new();
    for (index, term) in list.terms().enumerate().filter(|(_, term)| term.picture().is_none()) {
        let meanings = term.clue.iter().flat_map(|clue| senses(clue));
        // A few short meanings may have been taken for the wrong language.
        let by_meaning = meanings
            .flat_map(|sense| [Language::ENGLISH, of_meanings].map(|language| (language, key(&sense, language))));
        let mut keys = [(of_words, key(&term.word, of_words))].into_iter().chain(by_meaning);
        let picture = keys.find_map(|key| exact.get(&key)).filter(|&picture| taken.insert(picture.clone()));
        suggestions.extend(picture.map(|picture| (index, picture.clone())));
    }
    suggestions
}
