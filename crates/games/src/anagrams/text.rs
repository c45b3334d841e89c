//! Anagrams in a terminal.

use super::view::View;
use crate::screen::{Line, Scene, Tone, banner, count};

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(view.feedback());
    if view.over {
        lines.extend(scene.verdict_lines(view.won));
        lines.extend(
            view.target
                .iter()
                .map(|target| Line::plain("The word was ").and(Tone::Strong, view.language.uppercase(target))),
        );
    } else {
        let letters: Vec<char> = view.language.uppercase(&view.letters).chars().collect();
        lines.extend(letters.chunks(19).flat_map(|row| banner(&String::from_iter(row), Tone::Strong)));
    }
    lines.extend(view.clue.iter().map(|clue| Line::plain(format!("Clue: {clue}"))));
    let invalid = count(view.invalid_count, "invalid guess", "invalid guesses");
    lines.push(
        Line::plain("Score: ").and(Tone::Strong, view.score.to_string()).and(Tone::Faint, format!("  ({invalid})")),
    );
    for (length, (words, left)) in view.groups() {
        let mut line = Line::plain(format!("{:>10}: ", count(length, "letter", "letters")));
        if !words.is_empty() {
            line = line.and(Tone::Good, words.join(" ") + " ");
        }
        lines.push(if left > 0 && !view.over { line.and(Tone::Faint, format!("({left} to find)")) } else { line });
        let missed: Vec<&str> = view.missed.iter().map(String::as_str).filter(|word| word.len() == length).collect();
        lines.extend(missed.chunks(8).map(|words| Line::new(Tone::Faint, format!("    missed: {}", words.join(" ")))));
    }
    lines
}
