//! The built-in pictures. They are unpacked when the first is wanted.

use std::collections::HashMap;
use std::io::read_to_string;
use std::sync::LazyLock;

use ruzstd::decoding::StreamingDecoder;

/// The notices that the pictures and their names ask to travel with them.
pub const PICTURES_COPYRIGHT: &str = include_str!("../../data/PICTURES-COPYRIGHT");

/// The inside of each one's SVG, by its name.
static DRAWINGS: LazyLock<HashMap<String, Box<str>>> = LazyLock::new(|| {
    let lines = unpack(include_bytes!("../../data/pictures/drawings.zst"));
    let rows = lines.lines().filter_map(|line| line.split_once('\t'));
    rows.map(|(emoji, body)| (name_of(emoji), body.into())).collect()
});

pub(crate) fn unpack(packed: &[u8]) -> String {
    let text = StreamingDecoder::new(packed).ok().and_then(|decoder| read_to_string(decoder).ok());
    text.expect("the embedded pictures are tested to unpack")
}

pub(super) fn name_of(emoji: &str) -> String {
    format!("{:08x}.svg", crc32fast::hash(emoji.as_bytes()))
}

pub(super) fn has(name: &str) -> bool {
    DRAWINGS.contains_key(name)
}

/// The SVG of the drawing with this [name](super::Picture::name).
pub fn drawing_named(name: &str) -> Option<String> {
    let body = DRAWINGS.get(name)?;
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="320" height="320">{body}</svg>"#
    ))
}

#[test]
fn no_two_drawings_have_one_name() {
    assert_eq!(DRAWINGS.len(), unpack(include_bytes!("../../data/pictures/drawings.zst")).lines().count());
}
