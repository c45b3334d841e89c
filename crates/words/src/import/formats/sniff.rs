//! Telling what kind of file some bytes are, whatever its name says.

use std::io::{self, Cursor, Read};

use parlour_messages::{Message, message};
use zip::ZipArchive;

use crate::import::error::ImportError;
use crate::import::options::ImportLimits;
use crate::import::package::Package;

pub(super) enum Kind {
    Text,
    Xlsx,
    Ods,
    Anki,
    /// Parlour's own, with pictures. This is its list.
    Export(Vec<u8>),
}

pub(super) fn kind(bytes: &[u8], limits: ImportLimits) -> Result<Kind, ImportError> {
    if let Some((what, instead)) = other_file(bytes) {
        return Err(ImportError::Unsupported { what, instead });
    }
    if bytes.starts_with(b"PK\x03\x04") {
        package(bytes, limits)
    } else {
        Ok(Kind::Text)
    }
}

/// What a file is and what to do instead, if its first bytes show that it is no list.
fn other_file(bytes: &[u8]) -> Option<(Message, Message)> {
    let starts_with = |signatures: &[&[u8]]| signatures.iter().any(|signature| bytes.starts_with(signature));
    let is_picture = starts_with(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"])
        || matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypavif"))
        || bytes.get(8..15) == Some(b"WEBPVP8");
    if is_picture {
        Some((message!("file-picture"), message!("instead-retype")))
    } else if starts_with(&[b"%PDF-"]) {
        Some((message!("file-pdf"), message!("instead-paste")))
    } else if starts_with(&[b"{\\rtf"]) {
        Some((message!("file-rich-text"), message!("instead-paste")))
    } else if starts_with(&[b"\xd0\xcf\x11\xe0"]) {
        Some((message!("file-old-office"), message!("instead-save-as-sheet")))
    } else if starts_with(&[b"\x1f\x8b"]) {
        Some((message!("file-compressed"), message!("instead-unpack")))
    } else {
        None
    }
}

/// What a text is that has turned out to hold no table, with advice.
pub(super) fn other_text(text: &str) -> Option<(Message, Message)> {
    if ["<!DOCTYPE", "<!doctype", "<html"].iter().any(|start| text.starts_with(start)) {
        Some((message!("file-web-page"), message!("instead-paste")))
    } else if text.starts_with("<?xml") {
        Some((message!("file-xml"), message!("instead-save-as-sheet")))
    } else {
        None
    }
}

/// What a zip file is that is no workbook, from the names that it `holds`, with advice.
fn other_package(holds: impl Fn(&str) -> bool) -> (Message, Message) {
    if holds("word/") {
        (message!("file-word"), message!("instead-paste"))
    } else if holds("ppt/") {
        (message!("file-powerpoint"), message!("instead-paste"))
    } else if holds("Index/") {
        (message!("file-iwork"), message!("instead-save-as-sheet"))
    } else if holds("content.xml") {
        (message!("file-open-document"), message!("instead-paste"))
    } else {
        (message!("file-zip"), message!("instead-unpack-zip"))
    }
}

pub(in crate::import) fn damaged(error: impl ToString) -> ImportError {
    ImportError::Workbook(crate::text::tidy_start(&error.to_string(), 120))
}

fn package(bytes: &[u8], limits: ImportLimits) -> Result<Kind, ImportError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<String> = zip.file_names().filter_map(Result::ok).map(Into::into).collect();
    let holds = |prefix: &str| names.iter().any(|name| name.starts_with(prefix));
    if holds("collection.anki") {
        return Ok(Kind::Anki);
    }
    if let Some(mut export) = Package::open(bytes) {
        let list = export.list(limits.bytes)?;
        return if list.len() > limits.bytes {
            Err(ImportError::TooLarge(limits.bytes))
        } else {
            Ok(Kind::Export(list))
        };
    }
    let mut mime = String::new();
    if let Ok(file) = zip.by_name("mimetype") {
        file.take(100).read_to_string(&mut mime).map_err(damaged)?;
    }
    let kind = if holds("xl/workbook.xml") {
        Kind::Xlsx
    } else if mime.contains("opendocument.spreadsheet") {
        Kind::Ods
    } else {
        let (what, instead) = other_package(holds);
        return Err(ImportError::Unsupported { what, instead });
    };
    // The sizes that a zip file states can lie, so count what really comes out.
    let mut bytes_left = limits.unpacked_bytes as u64;
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut file.take(bytes_left + 1), &mut io::sink()).map_err(damaged)?;
        bytes_left = bytes_left.checked_sub(size).ok_or(ImportError::UnpacksTooLarge(limits.unpacked_bytes))?;
    }
    Ok(kind)
}
