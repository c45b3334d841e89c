//! From the rows of a table to entries.

use parlour_messages::{Message, message};

use super::choices::Role;
use super::collect::{Collector, Found};
use super::error::ImportError;
use super::guess::{Outline, english_share, share};
use super::markup::{bare_title, is_comment, strip_marker, without_formula_guards};
use super::options::ImportLimits;
use super::table::Row;
use crate::letters::{Language, Script, main_script, script_of};
use crate::list::{have_one_stem, is_grammar, split_remark, take_notes};
use crate::text::excerpt;

/// So many rows are shown of how a table was read.
const SAMPLE_ROWS: usize = 5;

pub(super) fn read(outline: Outline, out: &mut Collector) -> Result<(), ImportError> {
    let sample = outline.heading.iter().chain(&outline.body).take(SAMPLE_ROWS);
    out.reading.add_layout(&outline.shape, &outline.columns, sample);
    out.reading.set_arrangement(outline.arrangement);
    for (line, warning) in &outline.warnings {
        out.reading.warn(*line, warning.clone());
    }
    let has_mostly_meanings =
        outline.body.iter().filter(|row| !outline.meaning(row).is_empty()).count() * 2 > outline.body.len();
    // The check is for a list that somebody will look through.
    let is_english = |text: &str| english_share([text].into_iter()) > 0.9;
    let is_glossed = |row: &Row| is_english(&outline.meaning(row)) && !is_english(&outline.word(row));
    let is_glossed_in_english =
        outline.body.len() <= ImportLimits::UPLOAD.entries && share(&outline.body, is_glossed) > 0.5;
    let translations = outline.translations();
    let mut sections = outline.sections.iter().peekable();
    let mut unit = outline.name.clone();
    for row in &outline.body {
        while let Some(title) = sections.next_if(|title| title.line <= row.line) {
            unit = bare_title(&title.text()).to_owned();
        }
        let word = &outline.word(row);
        let meaning = outline.meaning(row);
        let repeats_heading = outline.heading.as_ref().is_some_and(|heading| heading.cells == row.cells);
        if !outline.is_data && (repeats_heading || is_remark(row, word, &meaning)) {
            out.reading.warn(row.line, message!("import-remark", text = excerpt(&row.text())));
            continue;
        }

        // A merged cell names its unit on the first row only.
        unit = outline.unit(row).unwrap_or(unit);
        let entry = |word: &str, clue: &str| {
            let [word, clue] = [word, clue].map(without_formula_guards);
            Found { line: row.line, unit: unit.clone(), word, clue, ..Found::default() }
        };
        let mut found = entry(word, &meaning);
        found.doubts.extend(row.doubt.as_deref().cloned());
        if meaning.is_empty() && !word.is_empty() && has_mostly_meanings && !outline.is_data {
            found.doubts.push(message!("import-no-clue", word = excerpt(word)));
        }
        if is_glossed_in_english
            && is_english(word)
            && !meaning.is_empty()
            && english_share([&meaning[..]].into_iter()) < 0.5
        {
            found.doubts.push(message!("import-may-be-reversed", word = excerpt(word)));
        }
        if let Some(second) = second_numbered_word(row, &meaning) {
            found.clue.clear();
            found.doubts.push(message!("import-two-numbered-words"));
            out.add(found)?;
            out.add(entry(second, ""))?;
            continue;
        }
        found.note = without_formula_guards(&row.joined(outline.columns.with(Role::Note), " · "));
        found.answers = row.joined(outline.columns.with(Role::Answers), "; ");
        for &(column, language) in &translations {
            found.extras.meanings.insert(language, without_formula_guards(row.cell(column)));
        }
        row.files.iter().for_each(|name| out.attach(&mut found, name));
        move_notes(&mut found);
        found.doubts.extend(doubt_about(&found.word).filter(|_| !outline.is_data));
        out.add(found)?;
    }
    Ok(())
}

fn second_numbered_word<'a>(row: &Row, meaning: &'a str) -> Option<&'a str> {
    // "1. first meaning 2. second meaning" is a definition.
    let is_numbered =
        row.is_marked() && meaning.starts_with(|c: char| c.is_ascii_digit()) && !meaning.starts_with("1.");
    strip_marker(meaning).filter(|_| is_numbered)
}

/// A longer cell is no word, and searching it for notes would take time in the square of its length.
const MAX_BYTES_WITH_NOTES: usize = 600;

/// A pronunciation becomes the entry's note, and a remark in brackets goes with its meaning.
fn move_notes(found: &mut Found) {
    if found.word.len() > MAX_BYTES_WITH_NOTES || !found.word.contains([' ', '[', '(', '{', '【', '（']) {
        return;
    }
    let (word, mut notes) = take_notes(&found.word);
    // With no other meaning, what is in brackets is the meaning.
    let is_meaning = |note: &String| note.starts_with(['(', '（']) && found.clue.is_empty();
    if let Some(index) = notes.iter().position(is_meaning) {
        found.clue = notes.remove(index).trim_matches(['(', ')', '（', '）']).to_owned();
        found.doubts.push(message!("import-note-moved", note = excerpt(&found.clue)));
    }
    notes.extend(Some(std::mem::take(&mut found.note)).filter(|note| !note.is_empty()));
    found.note = notes.join(" · ");
    found.word = match split_remark(&word).filter(|(_, remark)| !remark.starts_with('-')) {
        // Another form, or a transcription, would give the word away in its clue.
        Some((bare, form)) if have_one_stem(bare, form, Language::ENGLISH) && !found.clue.is_empty() => {
            format!("{bare} / {form}")
        }
        Some((bare, reading)) if is_transcription(bare, reading) && !found.clue.is_empty() => {
            found.note = format!("({reading}) {}", found.note).trim_end().to_owned();
            bare.to_owned()
        }
        Some((bare, remark)) => {
            found.doubts.push(message!("import-note-moved", note = excerpt(remark)));
            found.clue = if found.clue.is_empty() {
                remark.to_owned()
            } else {
                format!("({remark}) {}", found.clue)
            };
            bare.to_owned()
        }
        None => word,
    };
}

fn is_transcription(word: &str, remark: &str) -> bool {
    main_script(word) != Some(Script::Latin) && main_script(remark) == Some(Script::Latin) && !is_grammar(remark)
}

/// Notices a separator, a marker or a title that was not recognised.
fn doubt_about(word: &str) -> Option<Message> {
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) || word.chars().count() > 60 {
        return None;
    }
    let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit()) && !part.contains(char::is_alphabetic);
    let parts = || word.split(' ');
    let mut scripts = word.chars().filter(|c| c.is_alphabetic()).map(script_of);
    let first_script = scripts.next()?;
    let mixes_scripts =
        scripts.any(|script| script != first_script && ![Script::Common, Script::Inherited].contains(&script));
    let is_doubtful = parts().filter(|part| part.contains(char::is_alphabetic)).count() > 3
        || parts().any(is_number)
        || mixes_scripts
        || word.contains(|c: char| ":*_{}<>=#@\\\"".contains(c))
        || word.matches('(').count() != word.matches(')').count()
        || word.contains(" | ")
        || word.contains("- ")
        || word.replace(", -", "").contains(" -")
        || word.starts_with('-');
    is_doubtful.then(|| message!("import-one-word", text = excerpt(word)))
}

fn is_remark(row: &Row, word: &str, meaning: &str) -> bool {
    let is_total = word.trim_end_matches(':').eq_ignore_ascii_case("total") && !meaning.contains(char::is_alphabetic);
    let first = row.filled().next().map_or("", String::as_str);
    is_comment(first) || (meaning.is_empty() && word.ends_with(':')) || (is_total && row.filled().count() > 1)
}
