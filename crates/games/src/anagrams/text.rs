//! Anagrams in a terminal.

use parlour_messages::say;

use super::view::{Group, View};
use super::wording;
use crate::screen::{Line, Scene, Tone, banner};

/// These fit 80 columns.
const TILES_PER_ROW: usize = 19;
const MISSED_WORDS_PER_LINE: usize = 8;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(wording::feedback(view, scene));
    if view.over {
        lines.extend(ending(view, scene));
    } else {
        lines.extend(rack(view));
    }
    if let Some(clue) = &view.clue {
        lines.push(Line::plain(say!(scene, "terminal-clue", clue)));
    }
    lines.push(score(view, scene));
    for (length, group) in view.groups_by_length() {
        lines.push(found_words(length, &group, view, scene));
        for words in group.missed.chunks(MISSED_WORDS_PER_LINE) {
            let missed = say!(scene, "anagrams-terminal-missed", words = words.join(" "));
            lines.push(Line::new(Tone::Faint, format!("    {missed}")));
        }
    }
    lines
}

fn rack(view: &View) -> Vec<Line> {
    let letters: Vec<char> = view.language.uppercase(&view.letters).chars().collect();
    letters
        .chunks(TILES_PER_ROW)
        .flat_map(|row| banner(&String::from_iter(row), Tone::Strong))
        .collect()
}

fn ending(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.verdict_lines(view.won);
    if let Some(target) = &view.target {
        let word = view.language.uppercase(target);
        lines.push(match view.other_solution() {
            Some(_) => Line::plain(say!(scene, "anagrams-also", word)),
            None => Line::plain(say!(scene, "anagrams-terminal-target") + " ").and(Tone::Strong, word),
        });
    }
    lines
}

fn score(view: &View, scene: &Scene) -> Line {
    let invalid = say!(scene, "anagrams-terminal-invalid", count = view.invalid_count);
    Line::plain(say!(scene, "anagrams-terminal-score") + " ")
        .and(Tone::Strong, view.score.to_string())
        .and(Tone::Faint, format!("  ({invalid})"))
}

fn found_words(length: usize, group: &Group, view: &View, scene: &Scene) -> Line {
    let mut line = Line::plain(format!("{:>10}: ", say!(scene, "game-letter-count", count = length)));
    if !group.found.is_empty() {
        line = line.and(Tone::Good, group.found.join(" ") + " ");
    }
    if group.remaining > 0 && !view.over {
        line = line.and(Tone::Faint, say!(scene, "anagrams-terminal-to-find", count = group.remaining));
    }
    line
}
