//! A program and its documents, in a zip or a tar.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(super) struct Packed {
    /// Its path in the archive.
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    pub(super) is_program: bool,
}

pub(super) fn contents(program: &Path, documents: &[PathBuf], manual: &Path) -> Result<Vec<Packed>> {
    let pack = |folder: &str, file: &Path| {
        let name = format!("{folder}{}", file.file_name().unwrap_or_default().display());
        Ok(Packed { name, bytes: fs::read(file)?, is_program: file == program })
    };
    let mut pages = fs::read_dir(manual)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    pages.sort();
    let beside = documents.iter().map(|file| pack("", file));
    [pack("", program)]
        .into_iter()
        .chain(beside)
        .chain(pages.iter().map(|page| pack("docs/", page)))
        .collect()
}

/// With no folder around them, since Windows makes one when it extracts.
pub(super) fn zip(files: &[Packed], to: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(to)?);
    for file in files {
        archive.start_file(&file.name, SimpleFileOptions::default())?;
        archive.write_all(&file.bytes)?;
    }
    archive.finish()?;
    Ok(())
}

pub(super) fn tar(files: &[Packed], folder: &str, to: &Path) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(to)?, Compression::best()));
    for file in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(file.bytes.len() as u64);
        header.set_mode(if file.is_program { 0o755 } else { 0o644 });
        header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{folder}/{}", file.name), &file.bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
