//! A list together with its photos and recordings: an Anki package or an export that comes in, and an export that goes out.

use std::collections::{BTreeMap, BTreeSet};

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use parlour_games::ListId;
use parlour_media::Clean;
use parlour_messages::{Message, message};
use parlour_words::{FileId, Package};

use crate::http::{Failure, HttpRefusal, Result};
use crate::web::spreadsheet::csv_file;
use crate::web::visit::Visit;

/// The rest are only counted.
const MAX_FAULTS_NAMED: usize = 5;

/// What has become of the files that a list names.
#[derive(Default)]
pub(super) struct Unpacked {
    pub(super) attachments: BTreeMap<String, FileId>,
    pub(super) warnings: Vec<Message>,
}

/// The part of an upload that is read as a list, and carried from form to form.
pub(super) fn list_in(upload: Bytes) -> Result<Bytes> {
    Ok(match Package::open(&upload) {
        Some(mut package) => package.without_files()?.into(),
        None => upload,
    })
}

/// Stores those of the `wanted` files that `upload` holds. No file that fails keeps the list from coming in.
pub(super) async fn unpack(visit: &Visit, upload: Option<Bytes>, wanted: BTreeSet<String>) -> Result<Unpacked> {
    let (library, count) = (&visit.engine().library, wanted.len());
    // An export names its files as this server does, so those that are still here need not be stored again.
    let here = library
        .files_among(&Vec::from_iter(wanted.iter().filter_map(|name| name.parse().ok())))
        .await?;
    let attachments = BTreeMap::from_iter(here.into_iter().map(|file| (file.to_string(), file)));
    let wanted = Vec::from_iter(wanted.into_iter().filter(|name| !attachments.contains_key(name)));
    let mut unpacked = Unpacked { attachments, warnings: Vec::new() };
    if let Some(upload) = upload.filter(|_| !wanted.is_empty()) {
        match store(visit, upload, wanted, &mut unpacked).await {
            Err(failure) if failure.status.is_client_error() => unpacked.warnings.push(failure.message),
            outcome => outcome?,
        }
    }
    if unpacked.attachments.len() < count {
        unpacked
            .warnings
            .insert(0, message!("import-files-left-out", count = count - unpacked.attachments.len()));
    }
    Ok(unpacked)
}

async fn store(visit: &Visit, upload: Bytes, wanted: Vec<String>, unpacked: &mut Unpacked) -> Result<()> {
    let library = &visit.engine().library;
    library.check_may_upload(&visit.actor(), None).await?;
    let (mut names, mut files) = (Vec::new(), Vec::new());
    for (name, outcome) in visit.compute(move || clean_all(&upload, wanted)).await?? {
        match outcome {
            Ok(file) => (names.push(name), files.push(file)).0,
            Err(_) if unpacked.warnings.len() >= MAX_FAULTS_NAMED => {}
            Err(failure) => unpacked.warnings.push(message!("file-fault", name, fault = failure.message)),
        }
    }
    unpacked
        .attachments
        .extend(names.into_iter().zip(library.keep_files(&visit.actor(), None, &files).await?));
    Ok(())
}

fn clean_all(upload: &[u8], wanted: Vec<String>) -> Result<Vec<(String, Result<Clean>)>> {
    let Some(package) = Package::open(upload) else { return Ok(Vec::new()) };
    let deadline = std::time::Instant::now() + TIME_FOR_FILES;
    let files = package.files(wanted)?.take_while(|_| std::time::Instant::now() < deadline);
    files
        .map(|file| {
            file.map(|(name, bytes)| (name, parlour_media::clean(&bytes).map_err(Failure::from)))
                .map_err(Failure::from)
        })
        .collect()
}

/// Well within the time that a request has. What is left after it is reported as left out.
const TIME_FOR_FILES: std::time::Duration = std::time::Duration::from_secs(25);

pub(super) async fn export(visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    let library = &visit.engine().library;
    let words = library.list(&id).await?.words;
    visit.note_shown(&words).await;
    let mut files = Vec::new();
    for file in words.files() {
        files.push((file.to_string(), library.file(&file).await?));
    }
    let zip = parlour_words::pack(&csv_file(&parlour_words::export(&words)), &files).map_err(|_| HttpRefusal::Busy)?;
    let headers = [
        (header::CONTENT_TYPE, "application/zip"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"words.zip\""),
    ];
    Ok((headers, zip).into_response())
}
