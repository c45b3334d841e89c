//! The text of a flashcard's fields, without their HTML, and with a cloze made into a word and its clue.

use crate::import::markup::{has_html, strip_html};

pub(in crate::import) fn fields(cells: impl Iterator<Item = String>, is_html: bool) -> Vec<String> {
    let mut fields: Vec<String> = cells
        .map(|cell| if is_html || has_html(&cell) { strip_html(&cell) } else { cell })
        .collect();
    if is_html {
        remove_repeats_of_a_card(&mut fields);
    }
    if let Some((index, (word, sentence))) =
        fields.iter().enumerate().find_map(|(index, field)| Some((index, cloze(field)?)))
    {
        fields.remove(index);
        fields.splice(0..0, [word, sentence]);
    }
    fields
}

/// An export of whole cards has the deck's name on each side, and the front again at the top of the back.
fn remove_repeats_of_a_card(fields: &mut [String]) {
    for field in fields.iter_mut() {
        let words = field
            .split_whitespace()
            .filter(|word| !word.contains("::") || word.contains("{{") || word.contains("}}"));
        *field = words.collect::<Vec<_>>().join(" ");
    }
    if let [front, back] = fields
        && let Some(answer) = back.strip_prefix(&format!("{front} "))
    {
        *back = answer.to_owned();
    }
}

/// From `The {{c1::tide::sea}} is in`, the first hidden word and the sentence with a gap for it.
fn cloze(field: &str) -> Option<(String, String)> {
    let mut word = None;
    let mut sentence = String::new();
    let mut rest = field;
    while let Some((before, after)) = rest.split_once("{{c")
        && let Some((deletion, after)) = after.split_once("}}")
    {
        let mut parts = deletion.split("::").skip(1);
        let hidden = parts.next()?;
        sentence += before;
        if *word.get_or_insert(hidden) == hidden {
            sentence += &parts.next().map_or("…".to_owned(), |hint| format!("… ({hint})"));
        } else {
            sentence += hidden;
        }
        rest = after;
    }
    Some((word?.to_owned(), sentence + rest))
}
