//! What is written beside a word and is no part of it: a pronunciation, a gender, a remark.

use super::answers::GENDER_AFTER_COMMA;
use super::endings::is_ending;
use crate::letters::{Language, Script, has_tones, is_unspaced, main_script, script_of};

const GRAMMAR: &str = "m f n nt c pl sg mpl fpl mf nm nf nmf masc fem neut v vt vi vb adj adv prep conj pron num int \
    interj noun verb adjective adverb phr м ж с ср";
/// Signs that a pronunciation has, and that hardly any spelling does.
const PHONETIC_SIGNS: &str = "ˈˌːɪʊʌɑɒɔɜɛʃʒɡɐɾɲʁʀɹɫʔɨʎɕʂʐʲǎǐǒǔǖǘǚǜ";

pub(crate) fn is_grammar(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut tags = text.split([' ', '.', '/', ',', '&']).filter(|tag| !tag.is_empty()).peekable();
    tags.peek().is_some() && tags.all(|tag| GRAMMAR.split_whitespace().any(|known| known == tag))
}

/// Whether the last word of an entry is grammar. A full stop tells the `n.` of a noun from the n of "plan n".
pub(super) fn is_label(word: &str) -> bool {
    const NEVER_WORDS: [&str; 11] = ["m", "f", "nm", "nf", "nmf", "mf", "mpl", "fpl", "pl", "adj", "adv"];
    NEVER_WORDS.contains(&word) || (word.ends_with('.') && is_grammar(word))
}

pub(crate) fn looks_phonetic(text: &str) -> bool {
    let is_enclosed = |open, close| text.len() > 2 && text.starts_with(open) && text.ends_with(close);
    is_enclosed('[', ']')
        || is_enclosed('/', '/')
        || (!text.is_ascii() && text.contains(|c| PHONETIC_SIGNS.contains(c)))
}

/// Takes pronunciations and grammar out of `text`, and gives it with them.
///
/// Readings of single characters, as in `食[た]べ物[もの]`, are put together as one.
pub(crate) fn take_notes(text: &str) -> (String, Vec<String>) {
    let mut notes = Vec::new();
    let mut word = text.to_owned();
    if let Some((bare, reading)) = without_ruby(text) {
        word = bare;
        notes.push(reading);
    }
    while let Some((start, end)) = find_note(&word) {
        notes.push(word[start..end].trim_matches([' ', ',']).to_owned());
        word.replace_range(start..end, " ");
    }
    let word = word.split_whitespace().collect::<Vec<_>>().join(" ");
    if word.contains(char::is_alphabetic) {
        (word, notes)
    } else {
        (text.to_owned(), Vec::new())
    }
}

fn is_kana(c: char) -> bool {
    ('ぁ'..='ー').contains(&c)
}

/// The kana or the pinyin in a `note`. They are a way to write a `word` in Chinese characters.
pub(super) fn readings<'a>(word: &str, note: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    let has_characters = word.contains(|c| script_of(c) == Script::Han && !is_kana(c));
    let parts = note.split(['·', '、', ',', '/', ';']).filter(move |_| has_characters);
    let parts = parts.map(|part| part.trim_matches(|c: char| !c.is_alphanumeric()));
    parts.filter(|part| !part.is_empty() && (part.chars().all(|c| is_kana(c) || c == ' ') || has_tones(part)))
}

fn without_ruby(text: &str) -> Option<(String, String)> {
    let is_bracket = |c: char| "()（）".contains(c);
    // Round brackets hold a reading if it is kana, and the word goes on after them.
    let mut bracketed = text.split(is_bracket).skip(1).step_by(2);
    let is_furigana = text.split(is_bracket).nth(2).is_some_and(|rest| !rest.trim().is_empty())
        && bracketed.all(|inside| inside.chars().all(is_kana));
    let text = &if is_furigana {
        text.replace(['(', '（'], "[").replace([')', '）'], "]")
    } else {
        text.to_owned()
    };
    if !text.contains('[') || !main_script(text).is_some_and(is_unspaced) {
        return None;
    }
    let mut bare = String::new();
    let mut reading = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once('[') {
        let (ruby, after) = after.split_once(']')?;
        bare += before;
        // The reading covers the characters just before it, which Anki marks off with a space.
        reading += before.trim_end().trim_end_matches(|c: char| !is_kana(c) && c != ' ');
        reading += ruby;
        rest = after;
    }
    Some(((bare + rest).replace(' ', ""), (reading + rest).replace(' ', "")))
}

/// Where the first pronunciation or piece of grammar starts and ends.
fn find_note(text: &str) -> Option<(usize, usize)> {
    let enclosed = |open: &str, close: char| {
        let start = text.find(open).filter(|&start| start > 0)?;
        let inside = &text[start + open.len()..];
        let length = inside.find(close)?;
        Some((start, start + open.len() + length + close.len_utf8(), &inside[..length]))
    };
    let is_transcription = |inside: &str| !inside.is_empty() && !inside.starts_with(' ') && !inside.ends_with(' ');
    let is_reading = |inside: &str| looks_phonetic(inside) || main_script(text) != main_script(inside);
    let has_reading = main_script(text).is_some_and(is_unspaced);
    let bracketed = enclosed("[", ']')
        .or(enclosed("【", '】'))
        .or(enclosed("{", '}'))
        .or(enclosed(" /", '/').filter(|(_, _, inside)| is_transcription(inside)))
        .or(enclosed("（", '）'))
        .or(enclosed("(", ')').filter(|(_, _, inside)| has_reading || (is_reading(inside) && looks_phonetic(inside))));
    let last_word = text.trim_end().rsplit_once(' ').filter(|(_, tag)| is_label(tag));
    let tag = last_word.map(|(before, _)| (before.trim_end_matches(',').len(), text.len()));
    // Pinyin or a romanisation after the characters.
    let is_romanised = |&(space, _): &(usize, &str)| {
        main_script(&text[space..]) == Some(Script::Latin) && text[space + 1..].starts_with(char::is_lowercase)
    };
    let romanised = text
        .match_indices(' ')
        .filter(|_| has_reading)
        .find(is_romanised)
        .map(|(space, _)| (space, text.len()));
    bracketed.map(|(start, end, _)| (start, end)).or(tag).or(romanised)
}

/// `text` without the remark in brackets at its end, and the remark. An ending in brackets is no remark.
pub(crate) fn split_remark(text: &str) -> Option<(&str, &str)> {
    let (word, remark) = text.strip_suffix(')')?.split_once(" (")?;
    (!is_ending(remark) || is_grammar(remark) || remark.starts_with('-')).then_some((word, remark))
}

pub(super) fn without_notes(text: &str, language: Language) -> String {
    let (word, _) = take_notes(text);
    match split_remark(&word) {
        Some((bare, remark)) if !remark.starts_with('-') || !GENDER_AFTER_COMMA.contains(&language.tag()) => {
            bare.to_owned()
        }
        _ => word,
    }
}
