//! An Anki package: a zip file with an SQLite database of notes in it.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use parlour_messages::message;
use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;
use zip::ZipArchive;

use crate::import::error::ImportError;
use crate::import::markup::files_named_in;
use crate::import::options::ImportLimits;
use crate::import::reading::Reading;
use crate::import::table::{MAX_COLUMNS, Row, Table};
use crate::import::text;

const COMPRESSED: &str = "collection.anki21b";
/// The newest format first. Beside a newer one, the last only holds a note that says to update Anki.
pub(in crate::import) const COLLECTIONS: [&str; 3] = [COMPRESSED, "collection.anki21", "collection.anki2"];
/// Parts the fields of a note, and in the newest format a deck's name from its parent's.
const PARTING: char = '\u{1f}';

/// A table for each set of fields, with a row for each note. Its last column is the note's deck.
pub(super) fn tables(bytes: &[u8], out: &mut Reading) -> Result<Vec<Table>, ImportError> {
    let mut collection = Collection::open(unpack(bytes, out.limits())?, out.limits()).map_err(damaged)?;
    let notes = collection.pairs("notes", "id, mid || char(31) || flds", out.limits().entries + 1)?;
    if notes.len() > out.limits().entries {
        return Err(ImportError::TooManyEntries(out.limits().entries));
    }
    let (fields, decks) = collection.names()?;
    let cards = collection.pairs("cards", "nid, '' || iif(odid = 0, did, odid)", notes.len() * MAX_COLUMNS)?;
    let deck_of: HashMap<i64, String> = cards.into_iter().rev().collect();

    let mut tables: Vec<Table> = Vec::new();
    let mut places: HashMap<&[String], usize> = HashMap::new();
    for (line, (id, note)) in (1..).zip(&notes) {
        let mut parts = note.split(PARTING);
        let names = parts.next().and_then(|kind| fields.get(kind)).map_or(&[][..], Vec::as_slice);
        // A cloze's fields become a word and its sentence, whatever they are called.
        let names = if note.contains("{{c") { &[] } else { names };
        let mut cells = text::card_fields(parts.take(MAX_COLUMNS - 1).map(str::to_owned), true);
        let place = *places.entry(names).or_insert_with(|| {
            let mut heading = if names.is_empty() {
                vec!["Word".to_owned(), "Meaning".to_owned()]
            } else {
                names.to_vec()
            };
            heading.push("Deck".to_owned());
            tables.push(Table { heading: Some(Row::new(1, heading)), is_data: true, ..Table::default() });
            tables.len() - 1
        });
        let deck = deck_of.get(id).and_then(|deck| decks.get(deck)).map_or("", String::as_str);
        let (top, part) = deck.split_once(PARTING).unwrap_or((deck, deck));
        out.set_title(top);
        cells.resize(names.len().max(if names.is_empty() { 2 } else { 0 }), String::new());
        cells.push(part.replace(PARTING, ": "));
        tables[place].rows.push(Row { files: files_named_in(note), ..Row::new(line, cells) });
    }
    Ok(tables)
}

fn damaged<E>(_: E) -> ImportError {
    ImportError::Unsupported { what: message!("file-damaged-anki"), instead: message!("instead-export-from-anki") }
}

fn unpack(bytes: &[u8], limits: ImportLimits) -> Result<Vec<u8>, ImportError> {
    let within_limit = |file: &mut dyn Read| {
        let mut bytes = Vec::new();
        file.take(limits.unpacked_bytes as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() > limits.unpacked_bytes {
            Err(ImportError::UnpacksTooLarge(limits.unpacked_bytes))
        } else {
            Ok(bytes)
        }
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let name = COLLECTIONS
        .into_iter()
        .find(|name| zip.index_for_name(name).is_some())
        .ok_or_else(|| damaged(()))?;
    let stored = within_limit(&mut zip.by_name(name).map_err(damaged)?)?;
    if name == COMPRESSED {
        within_limit(&mut StreamingDecoder::new(&stored[..]).map_err(damaged)?)
    } else {
        Ok(stored)
    }
}

struct Collection {
    database: Connection,
    /// The rows of a crafted file can share their pages, and so hold more than the file does.
    bytes_left: usize,
}

/// By the id of a kind of note, and by the id of a deck.
type Names = (HashMap<String, Vec<String>>, HashMap<String, String>);

impl Collection {
    fn open(mut bytes: Vec<u8>, limits: ImportLimits) -> rusqlite::Result<Self> {
        // These two bytes say that it has a write-ahead log, which a database in memory cannot have.
        bytes.iter_mut().skip(18).take(2).for_each(|byte| *byte = 1);
        let mut database = Connection::open_in_memory()?;
        database.create_collation("unicase", str::cmp)?;
        database.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), true)?;
        Ok(Self { database, bytes_left: limits.unpacked_bytes })
    }

    /// Whether it is stored as it is read. A view or a computed column would run the file's own code.
    fn has_plain(&self, table: &str) -> bool {
        let kind = self.database.query_row(
            "SELECT rootpage > 0 FROM sqlite_schema WHERE name = ?1 AND type = 'table'",
            [table],
            |row| row.get(0),
        );
        let computed = || {
            self.database
                .query_row("SELECT max(hidden) FROM pragma_table_xinfo(?1)", [table], |row| row.get(0))
        };
        kind == Ok(true) && computed() == Ok(0)
    }

    /// A number and a text from each of the first rows of a table.
    fn pairs(&mut self, table: &str, columns: &str, limit: usize) -> Result<Vec<(i64, String)>, ImportError> {
        if !self.has_plain(table) {
            return Err(damaged(()));
        }
        let mut query = self
            .database
            .prepare(&format!("SELECT {columns} FROM {table} NOT INDEXED LIMIT {limit}"))
            .map_err(damaged)?;
        let mut pairs = Vec::new();
        for pair in query.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?))).map_err(damaged)? {
            let (number, text) = pair.map_err(damaged)?;
            self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or_else(|| damaged(()))?;
            pairs.push((number, text));
        }
        Ok(pairs)
    }

    /// The names of the fields and of the decks. The older formats keep them as JSON.
    fn names(&mut self) -> Result<Names, ImportError> {
        const MAX_NAMES: usize = 10_000;
        let mut fields: HashMap<String, Vec<String>> = HashMap::new();
        let decks = if self.has_plain("fields") {
            for (kind, name) in self.pairs("fields", "ntid, name", MAX_NAMES)? {
                fields.entry(kind.to_string()).or_default().push(name);
            }
            self.pairs("decks", "id, name", MAX_NAMES)?
                .into_iter()
                .map(|(id, name)| (id.to_string(), name))
                .collect()
        } else {
            let name = |thing: &Value| thing["name"].as_str().unwrap_or_default().replace("::", &PARTING.to_string());
            for (id, kind) in self.json("id, models")? {
                fields.insert(id, kind["flds"].as_array().into_iter().flatten().map(name).collect());
            }
            self.json("id, decks")?.into_iter().map(|(id, deck)| (id, name(&deck))).collect()
        };
        fields.values_mut().for_each(|names| names.truncate(MAX_COLUMNS - 1));
        Ok((fields, decks))
    }

    fn json(&mut self, columns: &str) -> Result<HashMap<String, Value>, ImportError> {
        let (_, text) = self.pairs("col", columns, 1)?.pop().ok_or_else(|| damaged(()))?;
        serde_json::from_str(&text).map_err(damaged)
    }
}
