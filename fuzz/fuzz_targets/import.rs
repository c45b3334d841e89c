//! Any bytes give clean entries or an error. The samples in `crates/words/tests/words/lists` make a good seed.

#![no_main]

use parlour_words::{ImportLimits, ImportOptions, Language, import, tidy};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let language = Language::known().nth(bytes.len() % 11).map_or("und", |(tag, _)| tag).parse().unwrap();
    let Ok(read) = import(bytes, ImportOptions::new(language, ImportLimits::UPLOAD)) else { return };
    for list in &read.lists {
        for (entry, letters) in list.entries().iter().zip(list.letters()) {
            assert_eq!(entry.word, tidy(&entry.word));
            assert!(!letters.is_empty() && letters.chars().all(|letter| list.alphabet().contains(letter)));
        }
    }
    assert!(
        read.warnings
            .iter()
            .all(|warning| warning.line > 0 && !warning.message.contains(char::is_control))
    );
});
