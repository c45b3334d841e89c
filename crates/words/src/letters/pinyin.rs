//! Pinyin, whose tones can be written as marks or as numbers.

use unicode_normalization::UnicodeNormalization;

const TONES: [char; 4] = ['\u{304}', '\u{301}', '\u{30c}', '\u{300}'];
const VOWELS: [char; 6] = ['a', 'e', 'i', 'o', 'u', 'ü'];

/// `xue2xiao4` as `xuéxiào`, and `nv3` as `nǚ`. The text is in small letters.
pub(super) fn with_tone_marks(text: &str) -> String {
    let text = text.replace("u:", "ü").replace('v', "ü");
    let stretches = text.split_inclusive(|c: char| c.is_ascii_digit());
    let marked: String = stretches
        .map(|stretch| mark_last_syllable(stretch).unwrap_or_else(|| stretch.to_owned()))
        .collect();
    marked.nfc().collect()
}

/// `None` unless the text ends in a syllable and its tone's number.
fn mark_last_syllable(text: &str) -> Option<String> {
    let letters = text.strip_suffix(['0', '1', '2', '3', '4', '5'])?;
    let to_last_vowel = letters.trim_end_matches(['n', 'g', 'r']);
    let start = to_last_vowel.trim_end_matches(VOWELS).len();
    let vowels = &to_last_vowel[start..];
    let last_vowel = vowels.char_indices().next_back()?.0;
    let bearer = vowels.find(['a', 'e']).or(vowels.find("ou")).unwrap_or(last_vowel);
    let (before, rest) = letters.split_at(start + bearer);
    let mut rest = rest.chars();
    // 0 and 5 are the neutral tone, which has no mark.
    let tone = "1234".find(&text[letters.len()..]).map(|index| TONES[index]);
    Some(before.chars().chain(rest.next()).chain(tone).chain(rest).collect())
}

/// Whether the text is pinyin that says its tones.
pub(crate) fn has_tones(text: &str) -> bool {
    let text = with_tone_marks(&text.to_lowercase());
    text.nfd().any(|c| TONES.contains(&c)) && text.nfd().filter(|c| c.is_alphabetic()).all(|c| c.is_ascii())
}
