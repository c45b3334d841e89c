//! Names that are safe to project.
//!
//! Rude words hide inside a great many real names (Cassandra, Kumar, Ishita, Phuong), so a name is judged by
//! its whole words. Only a few unmistakable stems count wherever they stand.

use parlour_messages::{Message, message};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::blocked::{is_blocked, is_blocked_abroad};
use crate::house_rules::HouseRules;
use crate::letters::Language;
use crate::text::tidy;
use crate::word_sets::FAMILIAR;

/// The most characters in a name.
pub const MAX_NAME_LENGTH: usize = 24;

/// No name has one of these inside it.
const STEMS: &str = "fuck nigger nigga faggot asshole arsehole bullshit shithead dickhead fatass vagina";
/// These are inside names too, such as Scunthorpe and Dildora, so they count only with English words around them.
const STEMS_IN_NAMES: &str = "cunt bitch hitler wanker bastard whore penis dildo";
const ENDINGS: &str = "s es y er ers ing";
/// Refused as names, beside the blocked lists: English insults, and the commonest oaths of languages that have no list.
const ALSO_RUDE: &str =
    "nazi nazis prick scheiße kut klootzak kurwa siktir orospu μαλακασ μαλακα хуи хуй пизда сука блять блядь";
/// Blocked words, in some language, that are first of all names.
const NAMES: &str = "abbos bite boche bunda burnes con conard condon dong gode marica nique pene penisson peniston penistone \
    poon vadia wang";
/// Blocked words that are names when they stand beside another.
const NAMES_IN_COMPANY: &str =
    "anally bocchino cocks cummer cumming dick dicks dyke dykes fick ficken minge raper semen terrone troia verga";
/// Beside one of these, such a word is no name.
const MAKES_A_PHRASE: &str = "a am an are big eat face fat giant head huge i im is lick likes little love loves me my \
    small suck sucker sucks the tiny u ur wad you your";

/// Why a name was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum BadName {
    Empty,
    TooLong,
    Rude,
}

impl BadName {
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => message!("name-empty"),
            Self::TooLong => message!("name-too-long", limit = MAX_NAME_LENGTH),
            Self::Rude => message!("name-rude"),
        }
    }
}

/// The name as it will be shown, or why it cannot be.
///
/// ```
/// assert_eq!(parlour_words::check_name("  Cassandra "), Ok("Cassandra".to_owned()));
/// ```
pub fn check_name(typed: &str) -> Result<String, BadName> {
    let name = tidy(typed);
    if name
        .chars()
        .all(|c| c.is_whitespace() || matches!(c, '\u{200c}' | '\u{200d}' | '\u{2800}'))
    {
        Err(BadName::Empty)
    } else if name.graphemes(true).count() > MAX_NAME_LENGTH || name.len() > MAX_NAME_LENGTH * 8 {
        // The bound on bytes stops a tower of accents on one letter.
        Err(BadName::TooLong)
    } else if is_rude(&name.nfkc().collect::<String>()) {
        Err(BadName::Rude)
    } else {
        Ok(name)
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_rude(name: &str) -> bool {
    let rules = HouseRules::get();
    let mut parts = parts(name);
    if parts.iter().any(|part| rules.blocks(part)) {
        return true;
    }
    if rules.allows(name) {
        return false;
    }
    let words = Vec::from_iter(parts.iter().map(|part| Language::ENGLISH.letters(part)));
    let is_whole_name = words.iter().filter(|word| word.len() > 1).count() > 1
        && !words.iter().any(|word| is_in(MAKES_A_PHRASE, word))
        && !words.iter().all(|word| is_in(NAMES_IN_COMPANY, word));
    let is_name = |word: &str| is_in(NAMES, word) || (is_whole_name && is_in(NAMES_IN_COMPANY, word));
    parts.retain(|part| !is_name(&part.to_lowercase()) && !rules.allows(part));
    has_rude_word(&parts)
        || parts.iter().any(|part| has_rude_stem(part) || is_starred_out(part))
        || (words.len() > 2 && words.iter().any(|word| word == "hate"))
        || name.contains('🖕')
}

/// The parts without a last number or initial, which must not be taken to complete a rude word.
fn without_suffix(parts: &[String]) -> &[String] {
    let [first, .., last] = parts else { return parts };
    let is_number = last.bytes().all(|byte| byte.is_ascii_digit());
    let is_initial = last.chars().count() == 1 && *last != last.to_lowercase();
    if first.chars().count() >= 3 && (is_number || is_initial) {
        &parts[..parts.len() - 1]
    } else {
        parts
    }
}

fn stems() -> impl Iterator<Item = &'static str> {
    STEMS.split(' ').chain(STEMS_IN_NAMES.split(' '))
}

/// Whether one of the parts is rude, or they spell a rude word once their spaces are gone.
fn has_rude_word(parts: &[String]) -> bool {
    let words = parts.iter().cloned().chain([without_suffix(parts).concat()]);
    let mut readings_of_words =
        words.filter(|word| word.contains(char::is_alphabetic)).flat_map(|word| readings(&word));
    let runs = (2..=parts.len()).flat_map(|length| parts.windows(length));
    readings_of_words.any(|word| is_blocked(&word) || is_blocked_abroad(&word) || is_in(ALSO_RUDE, &word))
        || runs.flat_map(|run| readings(&run.concat())).any(|word| stems().any(|stem| stem == word))
}

fn has_rude_stem(part: &str) -> bool {
    let is_padding = |rest: &str| {
        let rest = rest.trim_matches('x');
        rest.is_empty() || is_in(ENDINGS, rest) || is_in(MAKES_A_PHRASE, rest) || FAMILIAR.contains(rest)
    };
    readings(part).iter().any(|word| {
        let mut around = STEMS_IN_NAMES.split(' ').filter_map(|stem| word.split_once(stem));
        STEMS.split(' ').any(|stem| word.contains(stem))
            || around.any(|(before, after)| is_padding(before) && is_padding(after))
    })
}

/// Whether it is a rude word with a sign in place of a vowel.
fn is_starred_out(part: &str) -> bool {
    const STARS: [char; 4] = ['*', '#', '%', '@'];
    let with_vowel = |vowel: &str| Language::ENGLISH.letters(&part.replace(STARS, vowel));
    part.trim_matches(STARS).contains(STARS)
        && ["a", "e", "i", "o", "u", "uc"]
            .map(with_vowel)
            .iter()
            .any(|word| is_blocked(word) || has_rude_stem(word))
}

/// The words of a name, which also end where a capital follows a small letter.
fn parts(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let runs = characters.chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase())).map(String::from_iter);
    runs.collect::<Vec<_>>()
        .join(" ")
        .split([' ', '-', '_', '.', ','])
        .filter(|part| !part.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The letters as they stand, with digits and signs read as the letters that they look like, and with a stretched letter cut short.
fn readings(text: &str) -> [String; 3] {
    // The last nine signs are Cyrillic and Greek letters.
    const SIGNS: &str = "013457@$!9асеіорхοι";
    const LOOKALIKES: &str = "oieastasigaceiopxoi";
    let as_letter = |c: char| SIGNS.chars().zip(LOOKALIKES.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    let disguised = Language::ENGLISH.letters(&text.to_lowercase().chars().map(as_letter).collect::<String>());
    let letters: Vec<char> = disguised.chars().collect();
    let unstretched = letters
        .chunk_by(|a, b| a == b)
        .flat_map(|run| if run.len() > 2 { &run[..1] } else { run })
        .collect();
    [Language::ENGLISH.letters(text), disguised, unstretched]
}

/// Two names are the same if their keys are: capitals and stray spaces do not count.
pub fn name_key(name: &str) -> String {
    tidy(name).to_lowercase()
}
