//! Nicknames for a class that may not type its own. Each is in the language of whoever is given it.

use parlour_messages::{Locale, message, say};
use rand::RngExt;

use crate::primitives::Random;

/// Each catalogue is tested to make more names than there are seats, so one is always free.
pub(super) fn pick(locale: Locale, random: &mut Random, is_free: impl Fn(&str) -> bool) -> String {
    let qualities = say!(locale, "nickname-qualities");
    let animals = say!(locale, "nickname-animals");
    let qualities: Vec<&str> = qualities.split(", ").collect();
    let animals: Vec<&str> = animals.split(", ").collect();
    let count = qualities.len() * animals.len();
    let start = random.random_range(0..count);
    let name = |index: usize| {
        let quality = qualities[index % qualities.len()];
        let animal = animals[index / qualities.len()];
        locale.data(&message!("nickname", quality, animal))
    };
    (start..start + count)
        .map(|index| name(index % count))
        .find(|name| is_free(name))
        .unwrap_or_default()
}
