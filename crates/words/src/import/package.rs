//! A zip file that has pictures and sounds beside its list: an Anki package, or Parlour's own export.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};

use ruzstd::decoding::StreamingDecoder;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::error::ImportError;
use super::formats::{ANKI_COLLECTIONS, damaged};

/// The list in an export.
pub(super) const LIST_FILE: &str = "words.csv";
const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";
const MAX_FILES: usize = 4_000;
/// Of one file, and of all together, once they are unpacked.
const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_BYTES: usize = 256 << 20;

pub struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of the list in `zip`.
    list: usize,
    is_from_anki: bool,
    bytes_left: usize,
}

/// An export that was unpacked and packed again may have gained a folder.
fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl<'a> Package<'a> {
    /// `None` for any other file.
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let collection = ANKI_COLLECTIONS.into_iter().find_map(|name| zip.index_for_name(name));
        let list = collection.or_else(|| members(&zip).get(LIST_FILE).copied())?;
        Some(Self { zip, list, is_from_anki: collection.is_some(), bytes_left: MAX_BYTES })
    }

    /// The same package with nothing but its list, which is small enough to be read again and again.
    pub fn without_files(&mut self) -> Result<Vec<u8>, ImportError> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        copy.raw_copy_file(self.zip.by_index_raw(self.list).map_err(damaged)?).map_err(damaged)?;
        Ok(copy.finish().map_err(damaged)?.into_inner())
    }

    pub(super) fn list(&mut self, limit: usize) -> Result<Vec<u8>, ImportError> {
        self.bytes_left = self.bytes_left.max(limit + 1);
        self.read(self.list, limit)
    }

    /// Those of `wanted` that it holds, each with its name.
    pub fn files(
        mut self,
        wanted: Vec<String>,
    ) -> Result<impl Iterator<Item = Result<(String, Vec<u8>), ImportError>> + 'a, ImportError> {
        if wanted.len() > MAX_FILES {
            return Err(ImportError::TooManyFiles(MAX_FILES));
        }
        let places = if self.is_from_anki { self.places_in_anki()? } else { members(&self.zip) };
        Ok(wanted.into_iter().filter_map(move |name| {
            let bytes = self.read(*places.get(&name)?, MAX_FILE_BYTES);
            Some(bytes.map(|bytes| (name, bytes)))
        }))
    }

    /// Anki numbers its files, and has a list of their names: JSON in the old format, and a protocol buffer in the new.
    fn places_in_anki(&mut self) -> Result<HashMap<String, usize>, ImportError> {
        let Some(index) = self.zip.index_for_name("media") else { return Ok(HashMap::new()) };
        let listing = self.read(index, MAX_FILE_BYTES)?;
        let names: HashMap<String, String> = serde_json::from_slice(&listing).unwrap_or_else(|_| {
            let names = first_fields(&listing).map(|entry| first_fields(entry).next().unwrap_or_default());
            names
                .enumerate()
                .map(|(number, name)| (number.to_string(), String::from_utf8_lossy(name).into()))
                .collect()
        });
        Ok(names
            .into_iter()
            .filter_map(|(number, name)| Some((name, self.zip.index_for_name(&number)?)))
            .collect())
    }

    fn read(&mut self, index: usize, limit: usize) -> Result<Vec<u8>, ImportError> {
        let mut within_limit = |file: &mut dyn Read| {
            let mut bytes = Vec::new();
            // One byte more is enough for the reader of the file to say that it is too large.
            file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
            self.bytes_left =
                self.bytes_left.checked_sub(bytes.len()).ok_or(ImportError::UnpacksTooLarge(MAX_BYTES))?;
            Ok(bytes)
        };
        let stored = within_limit(&mut self.zip.by_index(index).map_err(damaged)?)?;
        if self.is_from_anki && stored.starts_with(ZSTD) {
            within_limit(&mut StreamingDecoder::new(&stored[..]).map_err(damaged)?)
        } else {
            Ok(stored)
        }
    }
}

fn members(zip: &ZipArchive<Cursor<&[u8]>>) -> HashMap<String, usize> {
    let names = zip.file_names().enumerate();
    names
        .filter_map(|(index, name)| Some((base_name(&name.ok()?).to_owned(), index)))
        .collect()
}

/// The values of field 1 at the start of a protocol buffer. Each is a tag, a length and that many bytes.
fn first_fields(mut message: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let rest = message.strip_prefix(b"\x0a")?;
        let (length, rest) = rest.split_at(rest.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1);
        let length = length.iter().rev().fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7f));
        let value;
        (value, message) = rest.split_at_checked(length)?;
        Some(value)
    })
}

/// An export with its photos and recordings, each of which has its name.
pub fn pack(csv: &[u8], files: &[(String, Vec<u8>)]) -> std::io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(LIST_FILE, SimpleFileOptions::default())?;
    zip.write_all(csv)?;
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
