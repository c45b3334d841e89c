//! Lines that hold several entries each.

use super::separator::{Separator, masked, prose_mark};
use crate::import::markup::without_marker;

/// What can stand between two pairs on a line, in the order in which they are tried.
const BETWEEN_PAIRS: [&str; 6] = ["\t", ";", "|", "   ", ",", "  "];
/// A label with fewer words after it is a word with its meanings.
const MIN_WORDS_AFTER_LABEL: usize = 6;

/// The entries, each with its line, if most of the `sample` of lines hold several.
pub(super) fn several_on_a_line(text: &str, first_line: usize, sample: &[&str]) -> Option<Vec<(usize, String)>> {
    let lines = || (first_line..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    if let [line] = sample
        && let Some(cards) = quizlet_cards(line)
    {
        let number = lines().next()?.0;
        return Some(cards.into_iter().map(|card| (number, card)).collect());
    }
    if let Some(between) = BETWEEN_PAIRS
        .into_iter()
        .find(|between| sample.iter().filter(|line| pairs(line, between).is_some()).count() * 2 > sample.len())
    {
        let cards_of = |(number, line): (usize, &str)| {
            pairs(line, between)
                .unwrap_or_else(|| vec![line.to_owned()])
                .into_iter()
                .map(move |card| (number, card))
        };
        return Some(lines().flat_map(cards_of).collect());
    }
    let listed: usize = sample.iter().filter_map(|line| labelled_words(line)).map(|words| words.len()).sum();
    let words_of =
        |(number, line): (usize, &str)| labelled_words(line).into_iter().flatten().map(move |word| (number, word));
    (listed > sample.len() * 2).then(|| lines().flat_map(words_of).collect())
}

/// Quizlet can put semicolons between cards. One that is inside a definition is followed by no second side.
fn quizlet_cards(line: &str) -> Option<Vec<String>> {
    let has_sides = |card: &str| {
        if line.contains('\t') {
            card.contains('\t')
        } else {
            card.contains([',', ':']) || Separator::Prose.find(card).is_some()
        }
    };
    let mut cards: Vec<String> = Vec::new();
    let pieces: Vec<&str> = line.split(';').filter(|piece| !piece.trim().is_empty()).collect();
    for piece in &pieces {
        if has_sides(piece) {
            cards.push((*piece).to_owned());
        } else {
            *cards.last_mut()? += &format!(";{piece}");
        }
    }
    (cards.len() > 1 && cards.len() * 2 > pieces.len()).then_some(cards)
}

/// `cat - gato, dog - perro`: pieces that all have the same mark inside them.
fn pairs(line: &str, between: &str) -> Option<Vec<String>> {
    let mark = prose_mark(without_marker(line))?;
    let mut pairs: Vec<String> = Vec::new();
    let mut start = 0;
    for piece in masked(line).split(between) {
        let text = &line[start..start + piece.len()];
        start += piece.len() + between.len();
        match without_marker(text).trim().matches(mark).count() {
            _ if text.trim().is_empty() => {}
            0 => *pairs.last_mut()? += &format!("{between}{text}"),
            1 => pairs.push(text.trim().to_owned()),
            _ => return None,
        }
    }
    (pairs.len() > 1).then_some(pairs)
}

/// `Animals: cat, dog, hen, owl, bee, ant`.
fn labelled_words(line: &str) -> Option<Vec<String>> {
    let (label, words) = line.split_once(": ")?;
    let words: Vec<String> = words
        .split(',')
        .map(|word| word.trim().to_owned())
        .filter(|word| !word.is_empty())
        .collect();
    let is_label = without_marker(label).starts_with(char::is_uppercase);
    (is_label && words.len() >= MIN_WORDS_AFTER_LABEL && words.iter().all(|word| word.split(' ').count() <= 3))
        .then_some(words)
}
