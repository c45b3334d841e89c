//! Nicknames for a class that may not type its own.

use rand::RngExt;

use crate::context::Random;

const QUALITIES: [&str; 24] = [
    "Amber", "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Cosmic", "Curious", "Daring", "Eager",
    "Gentle", "Golden", "Happy", "Jolly", "Keen", "Kind", "Lucky", "Merry", "Nimble", "Noble", "Sunny", "Swift",
];
const ANIMALS: [&str; 24] = [
    "Badger", "Dolphin", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Heron", "Koala", "Lark", "Lion", "Llama",
    "Lynx", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Seal", "Tiger", "Wren", "Zebra",
];

/// There are more names than seats, so one is always free.
pub(super) fn pick(random: &mut Random, is_free: impl Fn(&str) -> bool) -> String {
    let count = QUALITIES.len() * ANIMALS.len();
    let start = random.random_range(0..count);
    let name = |index: usize| format!("{} {}", QUALITIES[index % QUALITIES.len()], ANIMALS[index / QUALITIES.len()]);
    // A step that shares no factor with the count visits every name.
    (0..count)
        .map(|tries| name((start + tries * 25) % count))
        .find(|name| is_free(name))
        .unwrap_or_default()
}
