//! What languages are called. `cargo xtask languages` takes the few names that are needed from CLDR.

use std::collections::HashMap;
use std::sync::LazyLock;

use parlour_messages::Locale;

use super::language::Language;

/// A row for each language: its tag, its own name for itself, and its name in each language of the first row.
const TABLE: &str = include_str!("../../data/language-names.tsv");

pub struct LanguageName {
    pub language: Language,
    pub english: &'static str,
    /// In the language itself, if CLDR has that.
    pub own: Option<&'static str>,
    /// With the language that each is in. English comes first.
    translations: Vec<(&'static str, &'static str)>,
}

static NAMES: LazyLock<Vec<LanguageName>> = LazyLock::new(|| {
    let mut rows = TABLE.lines().map(|row| row.split('\t'));
    let tongues = Vec::from_iter(rows.next().into_iter().flatten().skip(2));
    let read = |mut cells: std::str::Split<'static, char>| {
        let (language, own) = (cells.next()?.parse().ok()?, cells.next().filter(|name| !name.is_empty()));
        let translations = Vec::from_iter(tongues.iter().copied().zip(cells).filter(|(_, name)| !name.is_empty()));
        Some(LanguageName { language, english: translations.first()?.1, own, translations })
    };
    let mut names = Vec::from_iter(rows.filter_map(read));
    Language::ENGLISH.sort(&mut names, |name| name.english);
    names
});

impl Language {
    /// In the order of their English names.
    pub fn names() -> &'static [LanguageName] {
        &NAMES
    }

    /// In English, or else the tag.
    pub fn name(self) -> String {
        self.name_for(Locale::ENGLISH)
    }

    /// In the reader's language, or else in English, or else the tag.
    pub fn name_for(self, reader: Locale) -> String {
        let Some(name) = NAMES.iter().find(|name| name.language == self) else { return self.into() };
        let translation = name.translations.iter().find(|(tongue, _)| *tongue == reader.language());
        translation.map_or(name.english, |(_, translation)| translation).to_owned()
    }

    /// The one that somebody reads.
    pub fn of(reader: Locale) -> Self {
        reader.language().parse().unwrap_or(Self::ENGLISH)
    }

    /// The language that is called `name`, such as Welsh, Cymraeg or Walisisch.
    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Language>> = LazyLock::new(|| {
            let translated = NAMES.iter().flat_map(|name| name.translations.iter().map(move |&(_, text)| (text, name)));
            let own = NAMES.iter().filter_map(|name| Some((name.own?, name)));
            // The later name wins a clash, so English comes last.
            let names = translated.chain(own).chain(NAMES.iter().map(|name| (name.english, name)));
            names.map(|(text, name)| (Language::ENGLISH.letters(text), name.language)).collect()
        });
        BY_NAME.get(&Self::ENGLISH.letters(name)).copied()
    }
}
