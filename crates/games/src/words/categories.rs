//! The built-in categories, and what a reader calls one.

use std::sync::LazyLock;

use parlour_messages::{Argument, Message, message};
use parlour_words::{Language, WordList, categories, category};
use rand::seq::IteratorRandom;

use crate::primitives::Random;

/// What stands for the category of a game on one of the built-in themes.
pub(crate) const THEMES: &str = "themes";
/// The category of a game on somebody's own list. It is not ranked, since a list can be made to score anything.
pub(crate) const OWN_LIST: &str = "own_list";

/// What a reader calls a category. `name` is its own, which stands unless the category is built in.
pub fn category_name(id: &str, name: &str) -> Message {
    let is_foreign = category(id).is_some_and(|list| list.language() != Language::ENGLISH);
    let topic = id.split_once('_').filter(|_| is_foreign).map_or(id, |(_, topic)| topic);
    message!("category-name", id = Argument::Code(topic.to_owned()), name)
}

/// What to call a category, where only its name is at hand.
pub(crate) fn category_named(name: &str, language: Language) -> Message {
    let built_in = language.categories().iter().find(|(_, list)| list.name() == name);
    category_name(built_in.map_or("", |(id, _)| id), name)
}

/// What to call a category, where only its id is at hand.
pub fn category_with_id(id: &str) -> Message {
    match id {
        THEMES => message!("word-chain-themes"),
        OWN_LIST => message!("word-chain-own-list"),
        _ => category_name(id, &id.replace('_', " ")),
    }
}

pub(crate) fn random_category(random: &mut Random) -> &'static WordList {
    categories().values().choose(random).expect("there are built-in categories")
}

/// One of those in which many words have a picture, which are also the ones that all ages know.
pub(crate) fn pictured_category(random: &mut Random) -> &'static WordList {
    static PICTURED: LazyLock<Vec<&WordList>> = LazyLock::new(|| {
        let pictures = |list: &WordList| list.terms().filter(|term| term.extras.picture.is_some()).count();
        categories()
            .values()
            .map(|list| &**list)
            .filter(|list| pictures(list) * 3 > list.entries().len())
            .collect()
    });
    PICTURED.iter().copied().choose(random).unwrap_or_else(|| random_category(random))
}

pub(crate) fn category_for(is_for_children: bool, random: &mut Random) -> &'static WordList {
    if is_for_children {
        pictured_category(random)
    } else {
        random_category(random)
    }
}
