//! Any bytes give clean entries or an error. The samples in `crates/words/tests/words/lists` make a good seed.

#![no_main]

use parlour_words::{ImportLimits, ImportOptions, Language, import, keys_of, tidy};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let language = Language::known().nth(bytes.len() % 200).map_or("en", |(tag, _)| tag).parse().unwrap();
    let Ok(read) = import(bytes, ImportOptions::new(language, ImportLimits::UPLOAD)) else { return };
    for list in &read.lists {
        for (index, (entry, letters)) in list.entries().iter().zip(list.letters()).enumerate() {
            assert_eq!(entry.word, tidy(&entry.word));
            assert!(!letters.is_empty() && keys_of(letters).chars().all(|key| list.alphabet().contains(key)));
            list.term_with_synonyms(index).clue_to_show(language);
        }
    }
    assert!(
        read.warnings
            .iter()
            .all(|warning| warning.line > 0 && !warning.message.to_string().contains(char::is_control))
    );
});
