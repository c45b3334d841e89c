//! Any bytes give clean entries and names, or an error. The samples in `crates/words/tests/words/lists` make a good seed.

#![no_main]

use parlour_words::{ImportLimits, ImportOptions, Language, import, keys_of, read_register, tidy};

fn package(database: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("collection.anki21", stored).unwrap();
    std::io::Write::write_all(&mut zip, database).unwrap();
    zip.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for pupil in read_register(&[bytes], &Default::default())
        .map(|register| register.pupils)
        .unwrap_or_default()
    {
        assert!(pupil.full().contains(char::is_alphabetic) && pupil.full().contains(&pupil.surname));
    }
    // A changed byte would spoil a package's checksum, so a bare database is packed here.
    let bytes = if bytes.starts_with(b"SQLite") { &package(bytes) } else { bytes };
    let language = Language::names().get(bytes.len() % 200).map_or(Language::ENGLISH, |name| name.language);
    let Ok(read) = import(bytes, &ImportOptions::new(language, ImportLimits::UPLOAD)) else { return };
    for list in &read.lists {
        for (index, (entry, letters)) in list.entries().iter().zip(list.letters()).enumerate() {
            assert_eq!(entry.word, tidy(&entry.word));
            assert!(!letters.is_empty() && keys_of(letters).chars().all(|key| list.alphabet().contains(key)));
            list.term_with_synonyms(index).clue_to_show(language);
        }
    }
    assert!(
        read.reading
            .warnings
            .iter()
            .all(|warning| warning.line > 0 && !warning.message.to_string().contains(char::is_control))
    );
});
