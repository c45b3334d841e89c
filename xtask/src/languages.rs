//! Writes the names of languages. All of CLDR's would add 5 MB to the binary.

use std::path::Path;

use anyhow::Result;
use icu_locale::LanguageIdentifier;
use icu_locale::names::LanguageIdentifierDisplayName;
use parlour_messages::Locale;
use parlour_words::Language;
use writeable::TryWriteable;

/// The languages that are taught and have no tag of two letters.
const LONGER_TAGS: &str = "ang ast ceb chr fil grc gsw haw kok nds non scn sco yue";
/// A name is understood in its own language, in these, and in any other that has a catalogue.
const TONGUES: &str = "en de fr es it pt nl pl cs sv tr ru uk el ar he fa hi th vi ko ja zh";

fn name_in(tongue: &str, language: &str) -> Option<String> {
    let tongue: LanguageIdentifier = tongue.parse().ok()?;
    let name =
        LanguageIdentifierDisplayName::try_new_heavy((&tongue).into(), language.parse().ok()?, Default::default());
    name.ok()?.as_borrowed().try_write_to_string().ok().map(Into::into)
}

pub(crate) fn rebuild(file: &Path) -> Result<()> {
    let mut tongues = Vec::from_iter(TONGUES.split(' '));
    tongues.extend(
        Locale::all()
            .map(Locale::language)
            .filter(|tongue| !TONGUES.split(' ').any(|own| own == *tongue)),
    );
    let short_tags = ('a'..='z').flat_map(|first| ('a'..='z').map(move |second| format!("{first}{second}")));
    let mut table = format!("tag\town\t{}\n", tongues.join("\t"));
    for tag in short_tags.chain(LONGER_TAGS.split(' ').map(str::to_owned)) {
        let is_canonical = Language::canonical(&tag).is_some_and(|language| language.tag() == tag);
        if is_canonical && name_in("en", &tag).is_some() {
            let names = [tag.as_str()]
                .into_iter()
                .chain(tongues.iter().copied())
                .map(|tongue| name_in(tongue, &tag));
            table += &format!("{tag}\t{}\n", Vec::from_iter(names.map(Option::unwrap_or_default)).join("\t"));
        }
    }
    Ok(std::fs::write(file, table)?)
}
