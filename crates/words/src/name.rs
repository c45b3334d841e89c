//! Names that are safe to project.
//!
//! Rude words hide inside a great many real names (Cassandra, Kumar, Ishita, Phuong), so a name is judged by
//! its whole words. Only a few unmistakable stems count wherever they stand.

use parlour_messages::{Message, message};
use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::blocked::{is_blocked, is_blocked_abroad};
use crate::house_rules::HouseRules;
use crate::letters::Language;
use crate::text::tidy;

/// The most characters in a name.
pub const MAX_NAME_LENGTH: usize = 24;

const STEMS: &str = "fuck nigger nigga cunt bitch hitler faggot asshole arsehole wanker bastard whore penis vagina \
    dildo bullshit shithead dickhead fatass";
/// Refused as names, beside the blocked lists: English insults, and the commonest oaths of languages that have no list.
const ALSO_RUDE: &str =
    "nazi nazis prick scheiße kut klootzak kurwa siktir orospu μαλακασ μαλακα хуи хуй пизда сука блять блядь";
/// Names that the rules above take for something else.
const REAL_NAMES: &str = "bite boche bunda con condon dong marica nique pene scunthorpe vadia wang";
/// After one of these Vietnamese family names, My is a given name and begins no phrase.
const BEFORE_MY: &str = "bui dang do duong ho hoang huynh le ly ngo nguyen pham phan tran vo vu";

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
    parts.retain(|part| !is_in(REAL_NAMES, &part.to_lowercase()) && !rules.allows(part));
    drop_names_known_by_their_place(&mut parts);
    let body = without_suffix(&parts);
    if has_rude_word(&parts, body) || has_rude_stem(&parts) || name.contains('🖕') {
        return true;
    }
    // rustrict is good at phrases and disguises but refuses many real names, so it is asked only about those two.
    let rustrict_finds = |kind: Type| Censor::from_str(name).analyze().is(kind);
    if body.iter().any(|part| is_disguised(part)) && rustrict_finds(Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER) {
        return true;
    }
    let is_hateful = parts.iter().any(|part| part.eq_ignore_ascii_case("hate"));
    is_phrase(&parts) && (is_hateful || rustrict_finds(Type::INAPPROPRIATE))
}

/// Dick Smith, Van Dyke and Ngo My Hoa are names, although Big Dick is none.
fn drop_names_known_by_their_place(parts: &mut Vec<String>) {
    let words: Vec<String> = parts.iter().map(|part| Language::ENGLISH.letters(part)).collect();
    let is_name = |index: usize| match words[index].as_str() {
        "dick" => index == 0 && words.len() > 1 && !is_in("head face sucker wad", &words[1]),
        "dyke" => index > 0 && words[index - 1] == "van",
        "my" => is_in(BEFORE_MY, &words[0]),
        _ => false,
    };
    *parts = (0..parts.len())
        .filter(|&index| !is_name(index))
        .map(|index| parts[index].clone())
        .collect();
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

/// Whether one of the parts is rude, or `body` is once its spaces are gone.
fn has_rude_word(parts: &[String], body: &[String]) -> bool {
    let words = parts.iter().cloned().chain([body.concat()]);
    let mut readings = words.filter(|word| word.contains(char::is_alphabetic)).flat_map(|word| readings(&word));
    readings.any(|reading| is_blocked(&reading) || is_blocked_abroad(&reading) || is_in(ALSO_RUDE, &reading))
}

fn has_rude_stem(parts: &[String]) -> bool {
    readings(&parts.concat())
        .iter()
        .any(|reading| STEMS.split(' ').any(|stem| reading.contains(stem)))
}

fn is_phrase(parts: &[String]) -> bool {
    parts.len() >= 3 && parts.iter().any(|part| is_in("is are i u you your hate my", &part.to_lowercase()))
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

/// The letters as they stand, with digits and signs read as letters, and with a stretched letter cut short.
fn readings(text: &str) -> [String; 3] {
    const SIGNS: &str = "013457@$!9";
    const LOOKALIKES: &str = "oieastasig";
    let as_letter = |c: char| SIGNS.find(c).and_then(|index| LOOKALIKES.chars().nth(index)).unwrap_or(c);
    let disguised = Language::ENGLISH.letters(&text.chars().map(as_letter).collect::<String>());
    let letters: Vec<char> = disguised.chars().collect();
    let unstretched = letters
        .chunk_by(|a, b| a == b)
        .flat_map(|run| if run.len() > 2 { &run[..1] } else { run })
        .collect();
    [Language::ENGLISH.letters(text), disguised, unstretched]
}

/// Whether a word has signs or a mix of scripts inside it.
fn is_disguised(part: &str) -> bool {
    let word = Language::ENGLISH.letters(part);
    let has_sign = part
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .contains(|c: char| !c.is_alphabetic() && !"'’".contains(c));
    has_sign || (word.contains(|c: char| c.is_ascii()) && word.contains(|c: char| c > '\u{36f}'))
}

/// Two names are the same if their keys are: capitals and stray spaces do not count.
pub fn name_key(name: &str) -> String {
    tidy(name).to_lowercase()
}
