use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use parlour_words::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) type Pairs = Vec<(String, Option<String>)>;

pub(crate) fn read(bytes: impl AsRef<[u8]>) -> Result<Import, ImportError> {
    import(bytes.as_ref(), &ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD))
}

pub(crate) fn pairs(import: &Import) -> Pairs {
    import
        .lists
        .iter()
        .flat_map(WordList::entries)
        .map(|entry| (entry.word.clone(), entry.clue.clone()))
        .collect()
}

/// `expected` is `word=clue|word`, and `warned` the lines that are reported.
#[track_caller]
pub(crate) fn check(input: impl AsRef<[u8]>, expected: &str, warned: &[usize]) {
    let import = read(input).unwrap();
    let shown: Vec<String> = pairs(&import)
        .into_iter()
        .map(|(word, clue)| clue.map_or(word.clone(), |clue| format!("{word}={clue}")))
        .collect();
    assert_eq!(shown.join("|"), expected);
    assert_eq!(
        import.reading.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(),
        warned,
        "{:?}",
        import.reading.warnings
    );
}

#[allow(clippy::disallowed_methods, reason = "the test reads the file, and the importer still does not")]
pub(crate) fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/words/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!("<office:body><table:table table:name=\"One\">{rows}</table:table></office:body>");
    zip(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", content.as_bytes())])
}

#[test]
fn the_samples_are_read_as_expected_with_any_line_end_and_unicode_encoding() {
    let expected: BTreeMap<String, Pairs> = serde_json::from_slice(&sample("expected.json")).unwrap();
    assert_eq!(expected.len(), 10);
    for (name, expected) in expected {
        let mut forms = vec![sample(&name)];
        if let Ok(text) = String::from_utf8(sample(&name)) {
            let text = text.replace("\r\n", "\n").replace('\u{feff}', "");
            forms.extend(["\n", "\r", "\r\n"].map(|end| text.replace('\n', end).into_bytes()));
            forms.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect());
            forms.push(format!("```\n{text}\n```\n").into_bytes());
        }
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(pairs(&read(form).unwrap()), expected, "{name}, form {index}");
        }
    }
}

#[test]
fn any_usual_separator() {
    for separator in [
        "\t", ",", ", ", ";", " | ", " - ", " – ", "—", ": ", " = ", " -> ", " --> ", "==>", "    ", "- ", ":", "：",
        " / ", " ..... ", "  ",
    ] {
        check(
            format!("ice cream{separator}a cold treat\nT-shirt{separator}a top"),
            "ice cream=a cold treat|T-shirt=a top",
            &[],
        );
    }
    check("sep=|\ncat|a pet, furry\ndog|a pet, loyal", "cat=a pet, furry|dog=a pet, loyal", &[]);
    check("cat,a pet;dog,a friend;", "cat=a pet|dog=a friend", &[]);
    check("cat; dog; polar bear", "cat|dog|polar bear", &[]);
    check("cat, dog, fish,\nhen, owl, bee, ant", "cat|dog|fish|hen|owl|bee|ant", &[1]);
    check("cat - a pet", "cat=a pet", &[]);
}

#[test]
fn titles_headers_numbers_and_bullets_are_not_words() {
    check("Unit 4 words\n\ncat\ndog\nowl", "cat|dog|owl", &[1]);
    check("Animals\n- cat\n- dog\n* owl", "cat|dog|owl", &[1]);
    check("1.\tcat\n2.\tdog", "cat|dog", &[]);
    check("a. cat\nB) dog\nii. owl\n4- bee\n[ ] ant\n5 - hen", "cat|dog|owl|bee|ant|hen", &[]);
    check("o\tcat\no\tdog", "cat|dog", &[]);
    check("- **Cat:** a pet\n- **Owl:** a bird", "Cat=a pet|Owl=a bird", &[]);
    check("Year 4 Spellings\nbecause\nfriend", "because|friend", &[1]);
    check(
        "libro\tbook\npalabra\tword\nDeutsch\tGerman\nsilla\tchair",
        "libro=book|palabra=word|Deutsch=German|silla=chair",
        &[],
    );
    check("français\tFrench\nchat\tcat", "français=French|chat=cat", &[]);
    check("Word\ncat\ndog", "cat|dog", &[1]);
    check("Spanish,English\ngato,cat\nperro,dog", "gato=cat|perro=dog", &[1]);
    check("Example,Meaning,Term\nI see a cat,a pet,cat\nI see an owl,a bird,owl", "cat=a pet|owl=a bird", &[]);
    check("| Word | Meaning |\n|---|---|\n| **cat** | a pet |\n| owl | a bird |", "cat=a pet|owl=a bird", &[]);
    check("word\ta unit of speech\nterm\ta part of the year", "word=a unit of speech|term=a part of the year", &[]);
    check("seven,7\neight,8", "seven=7|eight=8", &[]);
}

#[test]
fn every_guess_is_reported_by_line() {
    check("cat\n1234\ndog\nCAT", "cat|dog", &[2, 4]);
    check("cat,a pet\ndog,a pet, loyal\nowl,a bird", "cat=a pet|dog=a pet, loyal|owl=a bird", &[2]);
    check("a small furry pet\tcat\na bird of the night\towl", "cat=a small furry pet|owl=a bird of the night", &[1]);
    check("cat - a pet\ndog\nowl - a bird", "cat=a pet|dog|owl=a bird", &[2]);
    check(
        "abandon (v.) - to leave\nperro (dog)\nowl - a bird",
        "abandon=(v.) to leave|perro=dog|owl=a bird",
        &[1, 2, 2],
    );
    check("1. cat\t3. owl\n2. dog\t4. bee", "cat|owl|dog|bee", &[1, 2]);
    check(
        "cat\nbonito/a\nWeek 2\nbecause friend people school\nowl",
        "cat|bonito/a|because friend people school|owl",
        &[3, 4],
    );
    check("cafÃ©\nowl", "cafÃ©|owl", &[1]);
    check(format!("cat\n{}", "x".repeat(61)), "cat", &[2]);
}

#[test]
fn a_guessed_encoding_is_named() {
    for (encoding, tag, text) in [
        (encoding_rs::WINDOWS_1252, "fr", "élève\ngarçon\ncœur"),
        (encoding_rs::WINDOWS_1251, "ru", "море\nсолнце\nкнига"),
        (encoding_rs::WINDOWS_1253, "el", "θάλασσα\nήλιος\nΆνοιξη"),
        (encoding_rs::WINDOWS_1254, "tr", "ışık\nöğrenci\nçiçek"),
    ] {
        let import =
            import(&encoding.encode(text).0, &ImportOptions::new(tag.parse().unwrap(), ImportLimits::UPLOAD)).unwrap();
        assert_eq!(pairs(&import).into_iter().map(|pair| pair.0).collect::<Vec<_>>().join("\n"), text);
        assert!(import.reading.warnings[0].message.to_string().contains(encoding.name()));
    }
}

#[test]
fn json_in_its_usual_shapes() {
    check(r#"["cat", ["dog", "a pet"], {"term": "owl", "definition": "a bird"}]"#, "cat|dog=a pet|owl=a bird", &[]);
    check(r#"{"owl": "a bird", "cat": "a pet"}"#, "owl=a bird|cat=a pet", &[]);
    check(r#"{"lists": [{"name": "x", "entries": [{"word": "cat", "clue": null}]}], "warnings": []}"#, "cat", &[]);
    let fault = |json: &str| read(json).unwrap_err().to_string();
    assert!(fault("{\"pets\": [\n\"cat\",\n7]}").contains("item 2 of “pets”, after line 2"));
    assert!(fault("{\"pets\": [\n\"cat\",]}").contains("line 2"));
}

#[test]
fn an_opendocument_sheet_is_read_without_expanding_its_repeats() {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let padding = "<table:table-cell table:number-columns-repeated=\"99999999999\"/>";
    let gap = format!("<table:table-row table:number-rows-repeated=\"1000000\">{padding}</table:table-row>");
    let row = |word, clue| format!("<table:table-row>{}{}{padding}</table:table-row>", cell(word), cell(clue));
    check(
        ods(&[row("ice<text:s/>cream", "cold &amp; sweet"), gap, row("café", "a place")].concat()),
        "ice cream=cold & sweet|café=a place",
        &[],
    );
}

#[test]
fn a_file_that_cannot_be_read_is_told_how_to_export() {
    for (bytes, advice) in [
        (zip(&[("collection.anki2", b"")]), "Notes in Plain Text"),
        (zip(&[("word/document.xml", b"")]), "Word document"),
        (b"%PDF-1.7".to_vec(), "a PDF"),
        (b"\x89PNG\r\n".to_vec(), "a picture"),
        (b"\xd0\xcf\x11\xe0".to_vec(), "Save it as .xlsx"),
        (sample("workbook.xlsx")[..2000].to_vec(), "Save it again"),
        (b" \n\n".to_vec(), "no words"),
    ] {
        let message = read(bytes).unwrap_err().to_string();
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn limits_are_enforced_at_their_edges() {
    let words = |count: usize| (0..count).map(|number| format!("w{number}\n")).collect::<String>();
    assert_eq!(pairs(&read(words(5000)).unwrap()).len(), 5000);
    assert_eq!(read(words(5001)).unwrap_err(), ImportError::TooManyEntries(5000));
    assert_eq!(read(vec![b'a'; (2 << 20) + 1]).unwrap_err(), ImportError::TooLarge(2 << 20));
    let mut limits = ImportLimits::UPLOAD;
    limits.unpacked_bytes = 1 << 20;
    let bomb = zip(&[("xl/workbook.xml", &vec![b' '; 2 << 20])]);
    assert_eq!(
        import(&bomb, &ImportOptions::new(Language::ENGLISH, limits)).unwrap_err(),
        ImportError::UnpacksTooLarge(1 << 20)
    );
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_clean_entries_or_an_error(
        text in "([a-céя猫 ,;(/<>*\t\n\"|:=#•–1.)\u{1b}\u{a0}\\[\\]{}]|sep=| - |Word|#html:true\n){0,40}",
    ) {
        for (word, clue) in read(text).iter().flat_map(pairs) {
            prop_assert!(word.contains(char::is_alphabetic) && word == tidy(&word));
            prop_assert!(clue.is_none_or(|clue| !clue.is_empty() && clue == tidy(&clue)));
        }
    }
}

#[test]
fn pinyin_alone_and_a_spelling_with_brackets_are_words() {
    for (tag, text, word) in [
        ("zh", "nǚhái\tgirl\nnǐ hǎo\thello\nxuéxiào\tschool", "nǚhái"),
        ("zh", "word\tmeaning\nnǚhái\tgirl", "nǚhái"),
        ("zh", "女孩\tnǚhái\tgirl\n你好\tnǐ hǎo\thello", "女孩"),
        ("en", "word\tmeaning\ncolo(u)r\tred or blue", "colo(u)r"),
    ] {
        let import = import(text.as_bytes(), &ImportOptions::new(tag.parse().unwrap(), ImportLimits::UPLOAD)).unwrap();
        assert_eq!(import.lists[0].entries()[0].word, word, "{text}");
    }
}
