//! Keeping an answer out of its own clue.

use crate::letters::{Glyph, Language, Script, count_tiles, main_script};

pub(super) const BLANK: &str = "…";
/// A word this long is found at the start of a longer one too, as in a plural.
const MIN_LENGTH_AS_STEM: usize = 4;
/// And a word this long at the end of one, as in a compound. A shorter one would be found in unrelated words.
const MIN_LENGTH_AS_TAIL: usize = 5;

/// `clue` with a blank in place of each of the `answers`, whatever their case, accents and spaces.
pub(super) fn blank<'a>(clue: &str, answers: impl Iterator<Item = &'a str>, language: Language) -> String {
    let mut answers: Vec<String> = answers.map(|answer| language.letters(answer)).collect();
    answers.sort_by_key(|answer| std::cmp::Reverse(answer.len()));
    let all_letters = language.letters(clue);
    answers.retain(|answer| !answer.is_empty() && all_letters.contains(answer));
    if answers.is_empty() {
        return clue.to_owned();
    }

    let glyphs: Vec<Glyph> = language.glyphs(clue).collect();
    let mut shown = String::new();
    let mut start = 0;
    while start < glyphs.len() {
        let end = answers.iter().find_map(|answer| end_of_answer(answer, &glyphs, start, language));
        shown += if end.is_some() { BLANK } else { glyphs[start].shown };
        start = end.unwrap_or(start + 1);
    }
    shown
}

/// Where `answer` ends, if it stands in the clue from `start`.
fn end_of_answer(answer: &str, clue: &[Glyph], start: usize, language: Language) -> Option<usize> {
    clue[start].letter?;
    let mut rest = answer;
    let mut end = start;
    while !rest.is_empty() {
        rest = rest.strip_prefix(&language.letters(clue.get(end)?.shown))?;
        end += 1;
    }
    let is_gap =
        |index: Option<usize>| index.and_then(|index| clue.get(index)).is_none_or(|glyph| glyph.letter.is_none());
    let spans_words = clue[start..end].iter().any(|glyph| glyph.letter.is_none());
    let length = count_tiles(answer);
    // Other scripts join small words to the next one, or leave out spaces altogether.
    let keeps_words_apart =
        main_script(answer).is_some_and(|script| [Script::Latin, Script::Greek, Script::Cyrillic].contains(&script));
    let counts = match (is_gap(start.checked_sub(1)), is_gap(Some(end))) {
        (true, true) => true,
        _ if !keeps_words_apart && !spans_words => true,
        (true, false) => length >= MIN_LENGTH_AS_STEM,
        (false, true) => length >= MIN_LENGTH_AS_TAIL && !spans_words,
        (false, false) => false,
    };
    counts.then_some(end)
}

/// Whether blanks have left the clue with nothing to say.
pub(super) fn is_empty(blanked: &str) -> bool {
    const SMALL_WORDS: [&str; 4] = ["a", "an", "the", "to"];
    let mut words = blanked.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    // The s of a plural says nothing either.
    let is_blank = |word: &str| word.replace(BLANK, "").len() <= if word.contains(BLANK) { 2 } else { 0 };
    blanked.contains(BLANK) && words.all(|word| is_blank(word) || SMALL_WORDS.contains(&word))
}

/// The separate meanings in a clue, in a form that can be compared.
pub(crate) fn senses(clue: &str) -> impl Iterator<Item = String> {
    // In a sentence, a comma parts no meanings.
    let is_sentence = clue.split([';', ',']).any(|part| part.split_whitespace().count() > 3);
    let parts = clue.split(move |c| c == ';' || (!is_sentence && [',', '/'].contains(&c))).map(str::trim);
    let bare = parts.map(|part| Language::ENGLISH.without_article(part).unwrap_or(part));
    bare.filter(|part| !part.is_empty()).map(str::to_lowercase)
}
