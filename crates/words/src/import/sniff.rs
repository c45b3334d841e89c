//! Telling what kind of file some bytes are, whatever its name says.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{ImportError, ImportLimits};

pub(super) enum Kind {
    Text,
    Xlsx,
    Ods,
}

const PASTE: &str = "Open it, copy the words and paste them instead.";
const RETYPE: &str = "Copy the text out of it, or type the words, and paste them instead.";
const SAVE_AS: &str = "Save it as .xlsx or CSV, or copy the words and paste them instead.";
const FROM_ANKI: &str = "In Anki choose File, Export, Notes in Plain Text, and use that file instead.";

/// How a file starts, what it is then, and what to do about it.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"%PDF-", "a PDF", PASTE),
    (b"{\\rtf", "a rich text document", PASTE),
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file", SAVE_AS),
    (b"\x89PNG", "a picture", RETYPE),
    (b"\xff\xd8\xff", "a picture", RETYPE),
    (b"GIF87a", "a picture", RETYPE),
    (b"GIF89a", "a picture", RETYPE),
    (b"\x1f\x8b", "a compressed file", "Unpack it first."),
    (b"<!DOCTYPE", "a web page", PASTE),
    (b"<!doctype", "a web page", PASTE),
    (b"<html", "a web page", PASTE),
    (b"<?xml", "an XML file", SAVE_AS),
];

/// The same for the names inside a zip file.
const PACKAGES: &[(&str, &str, &str)] = &[
    ("collection.anki", "an Anki package", FROM_ANKI),
    ("word/", "a Word document", PASTE),
    ("ppt/", "a PowerPoint file", PASTE),
    ("Index/", "a Numbers or Pages file", SAVE_AS),
    ("content.xml", "an OpenDocument text or presentation", PASTE),
];

pub(super) fn kind(bytes: &[u8], limits: ImportLimits) -> Result<Kind, ImportError> {
    if let Some(&(_, what, instead)) = SIGNATURES.iter().find(|known| bytes.starts_with(known.0)) {
        return Err(ImportError::Unsupported { what, instead });
    }
    if matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypavif")) || bytes.get(8..15) == Some(b"WEBPVP8") {
        return Err(ImportError::Unsupported { what: "a picture", instead: RETYPE });
    }
    if bytes.starts_with(b"PK\x03\x04") { package(bytes, limits) } else { Ok(Kind::Text) }
}

pub(super) fn damaged(error: impl ToString) -> ImportError {
    ImportError::Workbook(crate::text::tidy(&error.to_string()).chars().take(120).collect())
}

fn package(bytes: &[u8], limits: ImportLimits) -> Result<Kind, ImportError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<String> = zip.file_names().filter_map(Result::ok).map(Into::into).collect();
    let holds = |prefix: &str| names.iter().any(|name| name.starts_with(prefix));
    let mut mime = String::new();
    if let Ok(file) = zip.by_name("mimetype") {
        file.take(100).read_to_string(&mut mime).map_err(damaged)?;
    }
    let kind = if holds("xl/workbook.xml") {
        Kind::Xlsx
    } else if mime.contains("opendocument.spreadsheet") {
        Kind::Ods
    } else {
        let other = ("", "a zip file", "Unpack it and use the list inside.");
        let (_, what, instead) = PACKAGES.iter().copied().find(|known| holds(known.0)).unwrap_or(other);
        return Err(ImportError::Unsupported { what, instead });
    };
    // The sizes that a zip file states can lie, so count what really comes out.
    let mut room = limits.unpacked_bytes as u64;
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ImportError::UnpacksTooLarge(limits.unpacked_bytes))?;
    }
    Ok(kind)
}
