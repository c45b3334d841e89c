//! Styles, scripts and the icon: embedded, compressed once, and cached for ever under a hash of them all.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{LazyLock, OnceLock};

use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use parlour_games::GameId;
use sha2::{Digest, Sha256};

use crate::http::{HttpRefusal, Result};

macro_rules! embedded {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../assets/", $name)))),*] };
}

struct Assets {
    version: String,
    /// Each as it is, and compressed.
    files: BTreeMap<String, (String, OnceLock<Vec<u8>>)>,
}

static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let games = || GameId::ALL.iter().map(|game| game.about());
    let styles = embedded!("base.css", "controls.css", "play.css", "pages.css", "rooms.css", "paper.css");
    let style = styles.iter().map(|file| file.1).chain(games().map(|about| about.style)).collect();
    let own = embedded!("icon.svg", "page.js", "forms.js", "morph.js", "live.js", "console.js")
        .map(|(name, text)| (name.to_owned(), text.to_owned()));
    let scripts = games().filter_map(|about| Some((format!("{}.js", about.id), about.script?.to_owned())));
    let files = own.into_iter().chain(scripts).chain([("style.css".to_owned(), style)]);
    let files: BTreeMap<_, _> = files.map(|(name, text)| (name, (text, OnceLock::new()))).collect();
    let hash = files.values().fold(Sha256::new(), |hash, (text, _)| hash.chain_update(text)).finalize();
    Assets { version: hash[..5].iter().map(|byte| format!("{byte:02x}")).collect(), files }
});

pub(super) fn path(name: &str) -> String {
    format!("/assets/{}/{name}", ASSETS.version)
}

pub(super) async fn serve(Path((version, name)): Path<(String, String)>, headers: HeaderMap) -> Result<Response> {
    let (text, compressed) = ASSETS.files.get(&name).ok_or(HttpRefusal::NotFound)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    // During an upgrade, a page from one release can ask a node of another. That answer must not be kept.
    let cache = if version == ASSETS.version { "public, max-age=31536000, immutable" } else { "no-store" };
    let common = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache), (header::VARY, "Accept-Encoding")];
    if !headers
        .get(header::ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok())
        .is_some_and(|accepted| accepted.contains("gzip"))
    {
        return Ok((common, text.as_str()).into_response());
    }
    let compressed = compressed.get_or_init(|| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).unwrap_or_default()
    });
    Ok((common, [(header::CONTENT_ENCODING, "gzip")], compressed.as_slice()).into_response())
}
