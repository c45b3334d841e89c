//! From an entry as its author wrote it, such as `le/la professeur`, to the answers that count.

use super::articles::Articles;
use super::endings::{inflect, is_ending, repeats_end_of};
use super::notes::{is_grammar, is_label, without_notes};
use super::{commas, placeholders};
use crate::letters::{Language, Script, is_unspaced, main_script};

pub(crate) const MAX_ANSWERS: usize = 8;
/// Of those that a teacher has given one entry.
pub(crate) const MAX_GIVEN_ANSWERS: usize = 50;
/// In these, what follows a comma and a dash is the feminine. Elsewhere it is a plural or a case, and no answer.
pub(super) const GENDER_AFTER_COMMA: [&str; 5] = ["fr", "es", "it", "pt", "ca"];
/// German and Dutch lists mark off a verb's prefix, as in `an|rufen`.
const SEPARABLE_PREFIXES: &str = "ab an auf aus bei ein fern fest her hin los mit nach statt teil um vor weg zu zurück \
    zusammen aan af in mee op over uit";
const PREPOSITIONS: &str = "about at by for from in into of off on onto out over to up upon with \
    à de en pour sur an auf aus für mit nach über um von vor zu con para por sobre da di per su";
const PRONOUNS: &str =
    "i you he she it we they him her his il elle on ils elles er sie es él ella usted lui lei ele ela";
const PUNCTUATION: [char; 16] = ['・', '،', '/', '／', '(', '（', '[', '【', '{', ',', '，', '、', ';', '；', '·', '|'];

/// Stands between a singular and its plural.
const ARABIC_PLURAL: &str = " ج ";

/// Whether `text` is its own only answer, whatever its language. Most are, and this is quick to see.
pub(super) fn is_plain(text: &str) -> bool {
    let ends_in_label = || text.rsplit_once(' ').is_some_and(|(_, last)| is_label(last));
    !text.contains(PUNCTUATION)
        && !ends_in_label()
        && !text.contains(ARABIC_PLURAL)
        && placeholders::out_of_entry(text).is_none()
}

/// The first is the one to put on tiles. There is always one.
pub(super) fn read(text: &str, language: Language) -> Vec<String> {
    if is_plain(text) {
        return vec![text.to_owned()];
    }
    let bare = placeholders::out_of_entry(text);
    let with_plurals = bare
        .as_deref()
        .unwrap_or(text)
        .replace("(ج)", "ج")
        .replace(ARABIC_PLURAL, " / ")
        .replace('،', " / ");
    // Between katakana the dot parts the words of one name.
    let is_name = with_plurals.contains(|letter| ('ァ'..='ヺ').contains(&letter));
    let with_plurals = if is_name { with_plurals } else { with_plurals.replace('・', "、") };
    let bare = join_prefixes(&without_notes(&with_plurals, language), language);
    let forms = alternatives(&bare, language).into_iter().flat_map(|part| after_commas(&part, language));
    let mut answers: Vec<String> = forms.take(MAX_ANSWERS).flat_map(|form| expand(&form, language)).collect();
    answers.retain(|answer| !language.letters(answer).is_empty());
    if answers.is_empty() {
        vec![text.to_owned()]
    } else {
        distinct(answers).take(MAX_ANSWERS).collect()
    }
}

fn join_prefixes(text: &str, language: Language) -> String {
    let join = |word: &str| match word.split_once(['|', '/']) {
        Some((prefix, verb))
            if verb.len() > 3 && SEPARABLE_PREFIXES.split_whitespace().any(|known| known == prefix) =>
        {
            [prefix, verb].concat()
        }
        _ => word.to_owned(),
    };
    if ["de", "nl"].contains(&language.tag()) {
        text.split(' ').map(join).collect::<Vec<_>>().join(" ")
    } else {
        text.to_owned()
    }
}

/// Where articles are optional, each answer counts without its article too, and goes on tiles that way.
pub(super) fn with_articles(answers: Vec<String>, articles: Articles, language: Language) -> Vec<String> {
    if articles == Articles::Required {
        return answers;
    }
    let bare = answers.iter().map(|answer| language.without_article(answer).unwrap_or(answer).to_owned());
    distinct(bare.chain(answers.iter().cloned())).collect()
}

fn distinct(answers: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    let mut seen = std::collections::HashSet::new();
    answers.into_iter().filter(move |answer| seen.insert(answer.clone()))
}

/// Parts whole answers: `heureux / heureuse`, `big; large`, `el actor/la actriz`.
fn alternatives(text: &str, language: Language) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for group in text.split([';', '；', '|']) {
        let mut previous: Option<&str> = None;
        for piece in group.split(['/', '／']) {
            let is_part_of_last = previous.is_some_and(|previous| is_same_answer(previous, piece, language));
            match parts.last_mut() {
                Some(last) if is_part_of_last => *last = format!("{}/{}", last.trim_end(), piece.trim_start()),
                _ => parts.push(piece.to_owned()),
            }
            previous = Some(piece);
        }
    }
    let first = parts.first().cloned().unwrap_or_default();
    parts.iter().map(|part| spelled_out(part.trim(), first.trim(), language)).collect()
}

/// `die -in`, after `der Schüler`, is `die Schülerin`.
fn spelled_out(part: &str, first: &str, language: Language) -> String {
    match (part.split_once(' '), language.without_article(first)) {
        (Some((article, ending)), Some(noun)) if language.is_article(article) && ending.starts_with('-') => {
            format!("{article} {}", inflect(noun, ending))
        }
        _ => part.to_owned(),
    }
}

/// Whether a slash offers a choice of ending or of one word, and not another whole answer.
fn is_same_answer(before: &str, after: &str, language: Language) -> bool {
    let first_word = after.split_whitespace().next().unwrap_or_default();
    let is_spaced = before.ends_with(' ') || after.starts_with(' ');
    if language.is_article(before) {
        true
    } else if language.without_article(after.trim()).is_some() && language.without_article(before.trim()).is_some() {
        false
    } else {
        let last_word = before.split_whitespace().last().unwrap_or_default();
        if is_spaced {
            is_ending(first_word) && first_word == after.trim()
        } else {
            is_ending_of(last_word, first_word, language) || is_choice_of_word(before, after, language)
        }
    }
}

/// As in `depend on/upon`, `he/she is`, `have a bath/shower` and `be good/bad at`, but not `ice cream/gelato`.
fn is_choice_of_word(before: &str, after: &str, language: Language) -> bool {
    let [before, after] = [before, after].map(|text| Vec::from_iter(text.split_whitespace()));
    let is_pronoun = |word: &str| PRONOUNS.split(' ').any(|known| known == word.to_lowercase());
    match (&before[..], &after[..]) {
        ([.., last], [first, ..]) if is_preposition(last) => is_preposition(first),
        ([.., last], [first, ..]) if is_pronoun(last) && is_pronoun(first) => true,
        ([.., _, opener, _], [_]) => is_preposition(opener) || language.is_article(opener),
        ([.., _, _], [_, closer]) => is_preposition(closer),
        _ => false,
    }
}

fn is_preposition(word: &str) -> bool {
    PREPOSITIONS.split_whitespace().any(|known| known == word)
}

/// Most languages inflect, so outside English any few letters after a longer word are its ending.
fn is_ending_of(word: &str, part: &str, language: Language) -> bool {
    let is_short = language != Language::ENGLISH && part.chars().count() <= 2 && word.chars().count() >= 4;
    let has_endings = !main_script(word).is_some_and(is_unspaced) && main_script(word) != Some(Script::Hangul);
    let repeats_end = language != Language::ENGLISH && repeats_end_of(word, part);
    is_ending(part) || (has_endings && (is_short || repeats_end))
}

/// Reads what follows a comma as an ending, an article or another form. Anything else makes a phrase.
fn after_commas(text: &str, language: Language) -> Vec<String> {
    let mut parts = text.split([',', '，', '、']).map(str::trim);
    let head = parts.next().unwrap_or_default();
    let tails: Vec<&str> = parts.filter(|tail| !tail.is_empty()).collect();
    let is_run_of_forms = tails.len() >= 2 && !head.ends_with(['.', '!', '?']) && !tails.concat().contains(' ');
    let are_answers = commas::part_answers(&[&[head], &tails[..]].concat(), language);
    let mut forms = vec![head.to_owned()];
    for tail in tails {
        if language.is_article(tail) && language.without_article(head).is_none() {
            let article = if tail.ends_with(['\'', '’']) { tail.to_owned() } else { format!("{tail} ") };
            forms.insert(0, article + head);
        } else if is_ending(tail) && GENDER_AFTER_COMMA.contains(&language.tag()) && !head.contains(' ') {
            forms.push(inflect(head, tail));
        } else if is_plural_mark(tail) || is_ending(tail) || is_grammar(tail) {
            continue;
        } else if is_run_of_forms || are_answers || have_one_stem(head, tail, language) {
            forms.push(tail.to_owned());
        } else {
            return vec![text.to_owned()];
        }
    }
    forms
}

/// German lists write `¨-e`, `"er` or `=e` for a plural with an umlaut.
pub(crate) fn is_plural_mark(text: &str) -> bool {
    text.starts_with(['-', '–', '¨', '"', '=', '\u{308}']) && text.chars().count() <= 8 && !text.contains(' ')
}

/// Whether the two look like forms of one word, as `rex` and `regis` do.
pub(crate) fn have_one_stem(first: &str, second: &str, language: Language) -> bool {
    let stem = |text: &str| -> Option<String> {
        let word = Language::with_articles()
            .find_map(|language| language.without_article(text))
            .unwrap_or(text);
        let length = if main_script(word).is_some_and(is_unspaced) { 1 } else { 2 };
        let letters = Language::ENGLISH.letters(&language.lowercase(word));
        (!word.contains(' ') && !word.ends_with(['!', '?'])).then(|| letters.chars().take(length).collect())
    };
    stem(first.trim()).is_some_and(|first| !first.is_empty() && Some(first) == stem(second.trim()))
}

/// Spells out the choices inside the words. Two words with as many choices go together: `el/la profesor/a`.
fn expand(text: &str, language: Language) -> Vec<String> {
    let words: Vec<Vec<String>> = words_of(text).iter().map(|word| choices(word, language)).collect();
    let count = words.iter().map(Vec::len).max().unwrap_or(0);
    let mut answers: Vec<String> = (0..count)
        .map(|index| {
            words
                .iter()
                .map(|choices| choices[index.min(choices.len() - 1)].as_str())
                .collect::<Vec<_>>()
                .join(" ")
        })
        .collect();
    for answer in &mut answers {
        *answer = answer.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    answers
}

/// Splits at spaces, except inside brackets. An ending in brackets stays with its word.
fn words_of(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ') {
        let is_bracketed_ending = word.strip_prefix('(').and_then(|word| word.strip_suffix(')')).is_some_and(is_ending);
        match words.last_mut() {
            Some(last) if last.matches('(').count() > last.matches(')').count() => *last += &format!(" {word}"),
            Some(last) if is_bracketed_ending => *last += word,
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// The forms of one word. There is always one.
fn choices(word: &str, language: Language) -> Vec<String> {
    if let Some((before, rest)) = word.split_once('(')
        && let Some((inside, after)) = rest.split_once(')')
    {
        // A second pair of brackets, as in `ami(e)(s)`, is left out.
        let after = if after.starts_with('(') { "" } else { after };
        let is_at_end = !before.is_empty() && after.is_empty();
        let with = |part: &str| if is_at_end { inflect(before, part) } else { format!("{before}{part}{after}") };
        return [format!("{before}{after}")].into_iter().chain(inside.split('/').map(with)).collect();
    }
    if let Some((stem, ending)) = word.split_once('·').filter(|(_, ending)| is_ending(ending)) {
        return vec![stem.to_owned(), inflect(stem, ending)];
    }
    let mut parts = word.split('/');
    let first = parts.next().unwrap_or_default();
    let takes_endings = first.chars().count() > 2 && !language.is_article(first) && !is_preposition(first);
    let others = parts.map(|part| {
        if takes_endings && is_ending_of(first, part, language) {
            inflect(first, part)
        } else {
            part.to_owned()
        }
    });
    [first.to_owned()].into_iter().chain(others).collect()
}
