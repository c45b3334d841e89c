//! Anki packages.

use parlour_words::*;
use rusqlite::{Connection, MAIN_DB};

use crate::import::{Pairs, pairs, read, sample, zip};
use crate::shapes::{read_in, shown};
use crate::units::units;

const TABLES: &str = r#"
    CREATE TABLE col (id, models, decks);
    INSERT INTO col VALUES (1,
        '{"1": {"flds": [{"name": "English"}, {"name": "Spanish"}]}, "2": {"flds": [{"name": "Text"}, {"name": "Extra"}]}}',
        '{"1": {"name": "Viva::Food"}, "2": {"name": "Viva::Sky"}}');
    CREATE TABLE cards (nid, did, odid);
    INSERT INTO cards VALUES (1, 1, 0), (1, 2, 0), (2, 1, 0), (3, 2, 0), (4, 9, 2), (5, 2, 0);
"#;

fn package(notes: &str) -> Vec<u8> {
    let mut database = Connection::open_in_memory().unwrap();
    database.execute_batch(&[TABLES, &notes.replace('|', "\u{1f}")].concat()).unwrap();
    zip(&[("collection.anki2", &database.serialize(MAIN_DB).unwrap())])
}

#[test]
fn the_current_and_the_older_format_give_an_entry_for_each_note() {
    let expected: serde_json::Value = serde_json::from_slice(&sample("anki/expected.json")).unwrap();
    for name in ["current.apkg", "legacy.apkg"] {
        let import = read_in("", sample(&format!("anki/{name}")));
        assert_eq!(pairs(&import), serde_json::from_value::<Pairs>(expected[name]["entries"].clone()).unwrap());
        assert_eq!((import.lists[0].name(), import.language.tag(), import.reading.warnings), ("Cocina", "es", vec![]));
    }
}

#[test]
fn decks_are_units_and_fields_are_columns() {
    let bytes = package(
        "CREATE TABLE notes (id, mid, flds);
        INSERT INTO notes VALUES (1, 1, 'bread|pan'), (2, 1, 'salt|<b>sal</b>'), (3, 1, 'sun|sol'), (4, 1, 'moon|luna'),
            (5, 2, 'Una {{c1::nube}} gris|');",
    );
    let import = read_in("es", bytes);
    assert_eq!(units(&import), "Viva > Food: pan sal | Sky: sol luna nube");
    assert!(shown(&import).ends_with("luna=moon|nube=Una … gris"));
}

#[test]
fn a_package_cannot_run_its_own_queries_or_unpack_without_end() {
    for notes in [
        "CREATE VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) \
         SELECT id, 1 AS mid, 'a' AS flds FROM n WHERE id < 0",
        "CREATE TABLE notes (id, mid, flds AS ('sun|sol')); INSERT INTO notes VALUES (1, 1);",
    ] {
        assert!(read(package(notes)).unwrap_err().to_string().contains("a damaged Anki package"));
    }
    let limits = ImportLimits { unpacked_bytes: 20_000, ..ImportLimits::UPLOAD };
    for name in ["anki/current.apkg", "anki/legacy.apkg"] {
        let error = import(&sample(name), &ImportOptions::new(Language::ENGLISH, limits)).unwrap_err();
        assert_eq!(error, ImportError::UnpacksTooLarge(20_000));
    }
}
