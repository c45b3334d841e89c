//! Styles, scripts and the icon: embedded, compressed once, and cached for ever under a hash of them all.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{LazyLock, OnceLock};

use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use parlour_engine::hash;
use parlour_games::{About, GameId, PORTRAITS};
use parlour_words::Picture;

use crate::http::{HttpRefusal, Result, Site, header_text};

/// Each file's name and text.
macro_rules! embedded {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../assets/", $name)))),*] };
}

static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::collect);

struct Assets {
    version: String,
    files: BTreeMap<String, Asset>,
}

struct Asset {
    text: String,
    compressed: OnceLock<Vec<u8>>,
}

impl Assets {
    fn collect() -> Self {
        let mut files = BTreeMap::new();
        let mut add = |name: &str, text: &str| {
            files.insert(name.to_owned(), Asset { text: text.to_owned(), compressed: OnceLock::new() });
        };
        add("style.css", &stylesheet());
        let common = embedded!(
            "icon.svg",
            "boot.js",
            "page.js",
            "console.js",
            "dialogs.js",
            "forms.js",
            "gestures.js",
            "letters.js",
            "live.js",
            "morph.js",
            "network.js",
            "notices.js",
            "outbox.js",
            "refresh.js",
            "screen.js",
            "sound.js",
            "typed.js",
            "updates.js",
            "uploads.js",
            "recorder.js",
            "voice.js",
            "voices.js"
        );
        for (name, text) in common {
            add(name, text);
        }
        for about in GameId::ALL.iter().map(|game| game.about()) {
            add(&style_name(about), about.style);
            if let Some((name, text)) = script_name(about).zip(about.script) {
                add(&name, text);
            }
            for (name, text) in about.modules {
                add(name, text);
            }
        }

        let all_text = String::from_iter(files.values().map(|file| file.text.as_str()));
        Self { version: hash(&all_text)[..10].to_owned(), files }
    }
}

fn stylesheet() -> String {
    let common = embedded!(
        "base.css",
        "controls.css",
        "play.css",
        "media.css",
        "console.css",
        "layout.css",
        "home.css",
        "lists.css",
        "results.css",
        "prose.css",
        "dailies.css",
        "report.css",
        "classes.css",
        "rooms.css",
        "match.css",
        "screen.css",
        "paper.css"
    );
    let felt = |&About { id, felt, .. }| Some(format!(".{id}, [data-game=\"{id}\"] {{ --felt: {}; }}\n", felt?));
    let felts: String = GameId::ALL.iter().filter_map(|game| felt(game.about())).collect();
    let portrait = |(place, emoji)| {
        let path = Picture::of_emoji(emoji).path();
        format!("[data-picture=\"{place}\"] {{ background-image: url(\"../..{path}\"); }}\n")
    };
    let portraits: String = PORTRAITS.into_iter().enumerate().map(portrait).collect();
    String::from_iter(common.map(|(_, text)| text)) + &felts + &portraits
}

pub(super) fn style_name(about: &About) -> String {
    format!("{}.css", about.id)
}

pub(super) fn script_name(about: &About) -> Option<String> {
    about.script.is_some().then(|| format!("{}.js", about.id))
}

pub(super) fn url(site: &Site, name: &str) -> String {
    site.url(format!("/assets/{}/{name}", ASSETS.version))
}

pub(super) async fn serve(Path((version, name)): Path<(String, String)>, headers: HeaderMap) -> Result<Response> {
    let asset = ASSETS.files.get(&name).ok_or(HttpRefusal::NotFound)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    // During an upgrade, a page from one release can ask a node of another. That answer must not be kept.
    let cache = if version == ASSETS.version {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    let common = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache), (header::VARY, "Accept-Encoding")];

    let accepts_gzip = header_text(&headers, "accept-encoding").is_some_and(|accepted| accepted.contains("gzip"));
    if !accepts_gzip {
        return Ok((common, asset.text.as_str()).into_response());
    }
    let compressed = asset.compressed.get_or_init(|| gzip(&asset.text).unwrap_or_default());
    Ok((common, [(header::CONTENT_ENCODING, "gzip")], compressed.as_slice()).into_response())
}

fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}
