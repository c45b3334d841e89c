//! The short way of writing a word's other form: the `a` of `delgado/a`, or the `e` of `content(e)`.

use crate::letters::base_letter;

/// These are endings even without a hyphen before them.
const ENDINGS: &str = "a as os ora e es s se sse ne le te ve he che que euse ère ière ive ienne enne elle ette rice \
    trice triz ille aux esa essa ssa in innen r n en á é ая ое яя";
/// What an ending replaces, where that cannot be seen from its first letter.
const REPLACED: [(&str, &str); 15] = [
    ("dor", "triz"),
    ("ux", "ille"),
    ("ão", "ã"),
    ("ão", "oa"),
    ("ão", "ona"),
    ("ий", "а"),
    ("eur", "rice"),
    ("eur", "se"),
    ("x", "se"),
    ("f", "ve"),
    ("os", "as"),
    ("ый", "ая"),
    ("ий", "ая"),
    ("ий", "яя"),
    ("ый", "ое"),
];
const DASHES: [char; 3] = ['-', '–', '~'];

pub(crate) fn is_ending(text: &str) -> bool {
    text.starts_with(DASHES) || ENDINGS.split_whitespace().any(|ending| ending == text)
}

/// Whether `part` is the end of `word` with a vowel added, as the `ana` of `alemán/ana` is.
pub(super) fn repeats_end_of(word: &str, part: &str) -> bool {
    let plain = |text: &str| String::from_iter(text.chars().map(base_letter));
    let Some(repeated) = part.strip_suffix(['a', 'e']).map(plain) else { return false };
    (2..=3).contains(&repeated.len()) && word.len() > part.len() && plain(word).ends_with(&repeated)
}

/// `word` in the form that `ending` stands for.
pub(super) fn inflect(word: &str, ending: &str) -> String {
    let ending = ending.trim_start_matches(DASHES);
    if let Some((old, _)) = REPLACED.iter().find(|(old, new)| word.ends_with(old) && ending == *new) {
        // Only the r of -eur gives way to -se.
        let dropped = if (*old, ending) == ("eur", "se") { "r" } else { old };
        return format!("{}{ending}", &word[..word.len() - dropped.len()]);
    }
    let Some(first) = ending.chars().next().map(base_letter) else { return word.to_owned() };
    let tail = || word.char_indices().rev().take(4).filter(|&(index, _)| index > 0);

    // A long ending repeats the letter at which it starts: heur-eux, -euse.
    let is_long = ending.chars().count() >= 3 && !["innen", "sse", "ssa"].contains(&ending);
    let overlap = tail().find(|&(_, letter)| is_long && base_letter(letter) == first);
    // One vowel takes the place of another: delgad-o, -a. A French e is only ever added.
    let is_vowel = |letter: char| "aeioy".contains(base_letter(letter));
    let last_vowel = tail()
        .take(1)
        .find(|&(_, last)| is_vowel(last) && is_vowel(first) && !ending.starts_with('e'));
    let end = overlap.or(last_vowel).map_or(word.len(), |(index, _)| index);
    // Spanish drops the accent of a last syllable that is last no more: alemán, alemana.
    let unstressed = [("án", "an"), ("és", "es"), ("ón", "on"), ("ín", "in")]
        .into_iter()
        .find(|(stressed, _)| first == 'a' && overlap.is_none() && word.ends_with(stressed));
    match unstressed {
        Some((stressed, plain)) => format!("{}{plain}{ending}", &word[..word.len() - stressed.len()]),
        None => format!("{}{ending}", &word[..end]),
    }
}
