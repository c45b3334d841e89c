//! Which script a letter is in, and what follows from that.

use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander, subtags};
pub(crate) use icu_properties::props::Script;
use icu_properties::{CodePointMapData, PropertyNamesShort};

/// Japanese mixes its scripts in one word, so kana count as Han.
pub(crate) fn script_of(c: char) -> Script {
    match CodePointMapData::<Script>::new().get(c) {
        Script::Hiragana | Script::Katakana => Script::Han,
        _ if c == 'ー' => Script::Han,
        script => script,
    }
}

/// The script of the first letter.
pub(crate) fn main_script(text: &str) -> Option<Script> {
    let scripts = text.chars().filter(|c| c.is_alphabetic()).map(script_of);
    scripts.into_iter().find(|script| ![Script::Common, Script::Inherited].contains(script))
}

/// Whether the script runs its words together.
pub(crate) fn is_unspaced(script: Script) -> bool {
    [Script::Han, Script::Thai, Script::Lao, Script::Khmer, Script::Myanmar, Script::Tibetan].contains(&script)
}

pub(super) fn subtag(script: Script) -> Option<subtags::Script> {
    PropertyNamesShort::<Script>::new().get_locale_script(script)
}

/// `id` with the language or the script that CLDR thinks likeliest in place of one that is missing.
pub(super) fn complete(mut id: LanguageIdentifier) -> LanguageIdentifier {
    LocaleExpander::new_extended().maximize(&mut id);
    id
}

/// `rtl` or `ltr`, as HTML has it, by the first letter of `text`.
pub fn direction_of(text: &str) -> &'static str {
    let script = if text.is_ascii() { None } else { main_script(text).and_then(subtag) };
    let id = LanguageIdentifier::from((subtags::Language::UNKNOWN, script, None));
    if script.is_some() && LocaleDirectionality::new_common().is_right_to_left(&id) {
        "rtl"
    } else {
        "ltr"
    }
}

/// Whether one of these letters can take several keys to type, as in Hindi, Vietnamese or Korean.
pub fn needs_input_method(letters: &str) -> bool {
    letters.chars().any(|c| c >= '\u{900}' || "ăơư".contains(c))
}
