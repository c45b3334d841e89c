//! What languages are called, from CLDR.

use std::collections::HashMap;
use std::sync::LazyLock;

use icu_locale::LanguageIdentifier;
use icu_locale::names::LanguageIdentifierDisplayName;
use parlour_messages::Locale;
use writeable::TryWriteable;

use super::language::Language;

/// The languages that are taught and have no tag of two letters.
const LONGER_TAGS: [&str; 4] = ["fil", "grc", "haw", "yue"];
/// A name is understood in its own language, in these, and in any other that has a catalogue.
const TONGUES: &str = "en de fr es it pt nl pl cs sv tr ru uk el ar he fa hi th vi ko ja zh";

pub struct LanguageName {
    pub language: Language,
    pub english: String,
    /// In the language itself, if CLDR has that.
    pub own: Option<String>,
}

fn name_in(tongue: Language, language: Language) -> Option<String> {
    let tongue = LanguageIdentifier::from(tongue.subtag());
    let name =
        LanguageIdentifierDisplayName::try_new_heavy((&tongue).into(), language.subtag().into(), Default::default());
    name.ok()?.as_borrowed().try_write_to_string().ok().map(Into::into)
}

static NAMES: LazyLock<Vec<LanguageName>> = LazyLock::new(|| {
    let short_tags = ('a'..='z').flat_map(|first| ('a'..='z').map(move |second| format!("{first}{second}")));
    let languages = short_tags
        .chain(LONGER_TAGS.map(str::to_owned))
        .filter_map(|tag| tag.parse::<Language>().ok());
    let named = languages
        .filter(|&language| Language::canonical(language.tag()) == Some(language))
        .filter_map(|language| {
            Some(LanguageName {
                language,
                english: name_in(Language::ENGLISH, language)?,
                own: name_in(language, language),
            })
        });
    let mut names: Vec<LanguageName> = named.collect();
    Language::ENGLISH.sort(&mut names, |name| &name.english);
    names
});

impl Language {
    /// The languages that have a name, as tag and name in English.
    pub fn known() -> impl Iterator<Item = (&'static str, &'static str)> {
        NAMES.iter().map(|name| (name.language.tag(), name.english.as_str()))
    }

    pub fn names() -> &'static [LanguageName] {
        &NAMES
    }

    /// In English, or else the tag.
    pub fn name(self) -> String {
        self.name_for(Locale::ENGLISH)
    }

    /// In the reader's language, or else in English, or else the tag.
    pub fn name_for(self, reader: Locale) -> String {
        name_in(Self::of(reader), self)
            .or_else(|| name_in(Self::ENGLISH, self))
            .filter(|_| self != Self::UNDETERMINED)
            .unwrap_or_else(|| self.into())
    }

    /// The one that somebody reads.
    pub fn of(reader: Locale) -> Self {
        reader.language().parse().unwrap_or(Self::ENGLISH)
    }

    /// The language that is called `name`, such as Welsh, Cymraeg or Walisisch.
    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Language>> = LazyLock::new(|| {
            let mut tongues: Vec<Language> = TONGUES.split(' ').filter_map(|tag| tag.parse().ok()).collect();
            let more: Vec<Language> = Locale::all().map(Language::of).filter(|one| !tongues.contains(one)).collect();
            tongues.extend(more);
            let translated = tongues.iter().flat_map(|&tongue| {
                NAMES
                    .iter()
                    .filter_map(move |name| Some((name_in(tongue, name.language)?, name.language)))
            });
            let own = NAMES.iter().filter_map(|name| Some((name.own.clone()?, name.language)));
            // The later name wins a clash, so English comes last.
            let names = translated
                .rev()
                .chain(own)
                .chain(NAMES.iter().map(|name| (name.english.clone(), name.language)));
            names.map(|(name, language)| (Language::ENGLISH.letters(&name), language)).collect()
        });
        BY_NAME.get(&Self::ENGLISH.letters(name)).copied()
    }
}
