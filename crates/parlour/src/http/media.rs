//! Taking photos and recordings in, and serving them with the built-in pictures and the server's voice.

use axum::body::Bytes;
use axum::extract::{Path, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_engine::Actor;
use parlour_games::{ListId, Reader};
use parlour_media::{Clean, Fault, MAX_FILE_BYTES, MAX_MEGAPIXELS};
use parlour_words::{FileId, Language, drawing_named};

use super::app::App;
use super::caller::Caller;
use super::failure::{Failure, HttpRefusal, Result};
use super::headers::header_text;

/// A file's name comes from its contents.
const FOR_EVER: &str = "private, max-age=31536000, immutable";
/// The operator may choose another voice.
const FOR_A_DAY: &str = "private, max-age=86400";

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooLarge => HttpRefusal::FileTooLarge { megabytes: MAX_FILE_BYTES >> 20 },
            Fault::TooManyPixels => HttpRefusal::TooManyPixels { limit: MAX_MEGAPIXELS as usize },
            Fault::PhonesFormat => HttpRefusal::PhonesFormat,
            Fault::NoPicture => HttpRefusal::NoPicture,
            Fault::TooLong => HttpRefusal::SoundTooLong,
            Fault::NoSound => HttpRefusal::NoSound,
        }
        .into()
    }
}

impl Caller {
    /// Stores what `clean` makes of a file that was sent for the list.
    pub(crate) async fn take_file(
        &self,
        actor: &Actor,
        list: &ListId,
        bytes: Bytes,
        clean: fn(&[u8]) -> std::result::Result<Clean, Fault>,
    ) -> Result<FileId> {
        let library = &self.engine().library;
        library.check_may_upload(actor, Some(list)).await?;
        let file = self.compute(move || clean(&bytes)).await??;
        Ok(library.keep_files(actor, Some(list), &[file]).await?.remove(0))
    }

    /// A pupil's family's language, and for anybody else that of their page. A wall is everybody's.
    pub(crate) async fn own_language(&self) -> Result<Option<Language>> {
        let pupil = match self.pupil_who_looks() {
            _ if self.is_wall => return Ok(None),
            Some(pupil) => self.engine().players.pupil(pupil).await?,
            None => None,
        };
        Ok(pupil.and_then(|pupil| pupil.own_language()).or(Reader::of(self.locale).own_language))
    }

    pub(crate) fn reader_in(&self, own_language: Option<Language>) -> Reader<'_> {
        let (base, lexicon) = (self.app.site.base(), Some(self.engine().node.lexicon()));
        Reader { locale: self.locale, own_language, base, lexicon }
    }

    pub(crate) async fn reader(&self) -> Result<Reader<'_>> {
        Ok(self.reader_in(self.own_language().await?))
    }
}

/// A page can have hundreds of pictures, so they count against the address and not against the player's few requests.
fn admit(request: Request) -> Result<(App, HeaderMap)> {
    let (parts, _) = request.into_parts();
    let app: App = parts.extensions.get().cloned().ok_or(HttpRefusal::Busy)?;
    app.limits.spend(Caller::anonymous(&parts, &app).account.rate())?;
    Ok((app, parts.headers))
}

pub(crate) async fn serve_file(Path(name): Path<String>, request: Request) -> Result<Response> {
    let (app, headers) = admit(request)?;
    match name.parse::<FileId>() {
        Ok(id) => Ok(answer(id.kind().media_type(), FOR_EVER, &app.engine.library.file(&id).await?, &headers)),
        Err(_) => {
            let svg = drawing_named(&name).ok_or(HttpRefusal::NotFound)?;
            Ok(answer("image/svg+xml", FOR_EVER, svg.as_bytes(), &headers))
        }
    }
}

pub(crate) async fn serve_voice(Path(ticket): Path<String>, request: Request) -> Result<Response> {
    let (app, headers) = admit(request)?;
    let sound = app.engine.node.spoken(&ticket).await.ok_or(HttpRefusal::NotFound)?;
    Ok(answer(parlour_engine::kind_of(&sound).media_type(), FOR_A_DAY, &sound.bytes, &headers))
}

/// Safari plays a sound only from a server that will send a part of it.
fn answer(media_type: &str, cache: &str, bytes: &[u8], request: &HeaderMap) -> Response {
    let headers =
        [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, cache), (header::ACCEPT_RANGES, "bytes")];
    let ranges = header_text(request, "range").and_then(|range| http_range_header::parse_range_header(range).ok());
    let ranges = ranges.and_then(|ranges| ranges.validate(bytes.len() as u64).ok()).unwrap_or_default();
    let part = |range: &std::ops::RangeInclusive<u64>| bytes.get(*range.start() as usize..=*range.end() as usize);
    match &ranges[..] {
        [range] if let Some(part) = part(range) => {
            let extent = format!("bytes {}-{}/{}", range.start(), range.end(), bytes.len());
            (StatusCode::PARTIAL_CONTENT, headers, [(header::CONTENT_RANGE, extent)], part.to_vec()).into_response()
        }
        _ => (headers, bytes.to_vec()).into_response(),
    }
}
