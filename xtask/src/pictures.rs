//! Rebuilds the built-in pictures and their names, from Fluent Emoji and from CLDR's annotations.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The languages that the pages are in.
const LANGUAGES: [&str; 11] = ["ar", "de", "en", "es", "fr", "it", "pl", "pt", "tr", "uk", "zh"];
const SKIN_TONES: std::ops::RangeInclusive<char> = '\u{1f3fb}'..='\u{1f3ff}';
const RUDE: char = '🖕';

/// `modules` is the `node_modules` that has both packages.
pub(crate) fn rebuild(modules: &Path, data: &Path) -> Result<()> {
    let drawings = drawings(&modules.join("@iconify-json/fluent-emoji-flat"))?;
    compress(drawings.iter().map(|(emoji, body)| format!("{emoji}\t{body}\n")).collect(), &data.join("drawings.zst"))?;

    let mut names = String::new();
    for language in LANGUAGES {
        let file = read(&modules.join(format!("cldr-annotations-full/annotations/{language}/annotations.json")))?;
        for emoji in drawings.keys() {
            let annotation = &file["annotations"]["annotations"][emoji];
            let words = ["tts", "default"].into_iter().flat_map(|kind| annotation[kind].as_array()).flatten();
            let words = Vec::from_iter(words.filter_map(Value::as_str));
            if !words.is_empty() {
                names += &format!("{language}\t{emoji}\t{}\n", words.join("|"));
            }
        }
    }
    println!("{} pictures", drawings.len());
    compress(names, &data.join("names.zst"))
}

/// Each emoji, with the inside of its SVG.
fn drawings(package: &Path) -> Result<BTreeMap<String, String>> {
    let (icons, characters) = (read(&package.join("icons.json"))?, read(&package.join("chars.json"))?);
    let mut drawings = BTreeMap::new();
    for (code, name) in characters.as_object().context("chars.json is no object")? {
        let points = code.split('-').filter_map(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        let emoji = String::from_iter(points.filter(|&point| point != '\u{fe0f}'));
        let body = icons["icons"][name.as_str().unwrap_or_default()]["body"].as_str();
        if !emoji.contains(|point| SKIN_TONES.contains(&point) || point == RUDE) {
            drawings.insert(emoji, body.with_context(|| format!("{name} has no picture"))?.to_owned());
        }
    }
    Ok(drawings)
}

fn read(file: &Path) -> Result<Value> {
    Ok(serde_json::from_slice(&fs::read(file).with_context(|| format!("cannot read {}", file.display()))?)?)
}

fn compress(text: String, file: &Path) -> Result<()> {
    let mut zstd = Command::new("zstd");
    let mut zstd = zstd
        .args(["-19", "-q", "-f", "-o"])
        .arg(file)
        .stdin(Stdio::piped())
        .spawn()
        .context("install zstd")?;
    zstd.stdin.take().context("zstd takes no input")?.write_all(text.as_bytes())?;
    ensure!(zstd.wait()?.success(), "zstd failed");
    Ok(())
}
