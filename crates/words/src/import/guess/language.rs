//! Which language a column is in.

use super::Outline;
use super::heading::Heading;
use super::profile::{Profile, SAMPLE_ROWS, share};
use crate::import::choices::Role;
use crate::import::options::{ImportOptions, LanguageIs};
use crate::import::table::{Row, width};
use crate::letters::{Language, Script, main_script};
use crate::list::WordList;

/// From 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

fn is_spelled_in(language: Language, text: &str) -> bool {
    text.chars()
        .filter(|c| c.is_alphabetic() && main_script(&c.to_string()).is_some())
        .all(|c| language.writes(c) || language.letters(&c.to_string()).is_empty())
}

fn detected(detector: &whatlang::Detector, column: &Profile) -> Option<Language> {
    Language::canonical(detector.detect_lang(&column.texts.join(" "))?.code())
}

/// How well a column suits `language`, from 0 to about 1.
pub(super) fn fit(column: &Profile, language: Language) -> f32 {
    let in_script = share(&column.texts, |text| main_script(text).is_some_and(|script| language.is_written_in(script)));
    if language == Language::ENGLISH {
        // A list of rare words must fit as well as their everyday meanings do.
        return in_script * ramp(column.english, 0.25, 0.6);
    }
    let is_foreign = 1.0 - 0.8 * ramp(column.english, 0.45, 0.85);
    let spelled = ramp(share(&column.texts, |text| is_spelled_in(language, text)), 0.6, 1.0);
    let with_articles = ramp(share(&column.texts, |text| language.without_article(text).is_some()), 0.0, 0.3);
    let is_detected = column.texts.len() >= 8 && detected(&whatlang::Detector::new(), column) == Some(language);
    // Among few words, one æ or ñ says more than all the plain letters.
    let has_own_letters = spelled > 0.99
        && column.script == Some(Script::Latin)
        && column.texts.iter().any(|text| !language.letters(text).is_ascii());
    let spelled = spelled + if has_own_letters { 0.5 } else { 0.0 };
    in_script * is_foreign * (0.7 + 0.3 * spelled + 0.1 * with_articles + if is_detected { 0.25 } else { 0.0 })
}

/// The language to look for among the columns. Whoever teaches no English wants the column that is in one of hers.
pub(super) fn expected(options: &ImportOptions, body: &[Row]) -> Option<Language> {
    if options.language_is == LanguageIs::Given {
        return Some(options.language);
    }
    let has_a_column =
        |&language: &Language| (0..width(body)).any(|column| fit(&Profile::of_column(body, column), language) > 0.6);
    options
        .taught
        .iter()
        .copied()
        .filter(|_| !options.taught.contains(&Language::ENGLISH))
        .find(has_a_column)
}

/// Fewer words than this say little of their language.
const FEW_WORDS: usize = 40;

/// The language of the largest table's words, if there is evidence of it. `taught` are those to expect.
pub(in crate::import) fn language(outlines: &[Outline], taught: &[Language]) -> Option<Language> {
    let outline = outlines.iter().take(5).rev().max_by_key(|outline| outline.body.len())?;
    let column = outline.columns.with(Role::Word).next()?;
    let named = outline
        .heading
        .as_ref()
        .and_then(|heading| Heading::of_column(heading.cell(column)).language);
    // A textbook's units are too short to be judged one by one.
    let rows = outlines.iter().flat_map(|outline| outline.body.iter().map(move |row| (outline, row)));
    let words = Vec::from_iter(rows.take(SAMPLE_ROWS).map(|(outline, row)| outline.word(row)));
    named.or_else(|| of_words(&Profile::of(words.iter().map(String::as_str)), taught))
}

/// The language of some words, if there is evidence of it.
pub fn language_of<'a>(words: impl Iterator<Item = &'a str>) -> Option<Language> {
    of_words(&Profile::of(words), &[])
}

fn of_words(words: &Profile, taught: &[Language]) -> Option<Language> {
    let script = words.script?;
    if script == Script::Latin && words.english > 0.7 {
        return Some(Language::ENGLISH);
    }
    // A few words say little, so the detector may choose only among the languages that their letters and articles allow.
    let evidence = |language: Language| {
        let spelled = share(&words.texts, |text| is_spelled_in(language, text));
        let with_articles = share(&words.texts, |text| language.without_article(text).is_some());
        spelled + if with_articles >= 0.15 { with_articles } else { 0.0 }
    };
    let known = whatlang::Lang::all()
        .iter()
        .filter_map(|&lang| Some((lang, Language::canonical(lang.code())?)));
    let candidates: Vec<_> = known
        .filter(|(_, language)| language.is_written_in(script))
        .map(|(lang, language)| (lang, language, evidence(language)))
        .collect();
    let best = candidates.iter().map(|&(_, _, evidence)| evidence).fold(0.0, f32::max);
    let mut likely: Vec<_> = candidates.into_iter().filter(|&(_, _, evidence)| evidence >= best - 0.02).collect();
    let is_likely = |taught: &&Language| {
        taught.is_written_in(script) && evidence(**taught) >= best - 0.2 && fit(words, **taught) > 0.5
    };
    let expected = Vec::from_iter(taught.iter().filter(is_likely).filter(|_| words.texts.len() < FEW_WORDS));
    if let Some(&&latest) = expected.first() {
        likely.retain(|(_, language, _)| expected.contains(&language));
        let detector = whatlang::Detector::with_allowlist(likely.iter().map(|&(lang, _, _)| lang).collect());
        return detected(&detector, words)
            .filter(|language| expected.contains(&language))
            .or(Some(latest));
    }
    // With so few, a rare language would win by chance.
    let is_often_taught =
        |language: Language| "es fr de it pt la nl ru uk ar hi".split(' ').any(|tag| tag == language.tag());
    if words.texts.len() < FEW_WORDS && likely.iter().any(|&(_, language, _)| is_often_taught(language)) {
        likely.retain(|&(_, language, _)| is_often_taught(language));
    }
    let is_plain_latin = words.texts.iter().all(|text| text.is_ascii()) && best <= 1.0;
    if is_plain_latin && (words.texts.len() < 5 || words.english > 0.5) {
        return None;
    }
    detected(&whatlang::Detector::with_allowlist(likely.iter().map(|&(lang, _, _)| lang).collect()), words)
}

impl WordList {
    /// The language that the clues seem to be in.
    pub fn clue_language(&self) -> Option<Language> {
        const SAMPLE: usize = 40;
        let clues = self.entries().iter().filter_map(|entry| entry.clue.as_deref());
        *self.guessed_clue_language().get_or_init(|| language_of(clues.take(SAMPLE)))
    }
}
