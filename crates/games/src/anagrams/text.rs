//! Anagrams in a terminal.

use parlour_messages::say;
use parlour_words::needs_input_method;

use super::view::{Group, View};
use super::wording;
use crate::screen::{Line, Scene, Tone, tile_rows};

const MISSED_WORDS_PER_LINE: usize = 8;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(wording::feedback(view, scene));
    if let Some(run) = &view.run {
        lines.extend(run.lines(view.over, scene));
    } else if view.over {
        lines.extend(ending(view, scene));
    }
    if !view.over {
        lines.extend(rack(view, scene));
    }
    lines.extend(scene.clue_line(&view.clue));
    lines.push(match &view.rank {
        Some(rank) => {
            Line::new(Tone::Strong, scene.say(&rank.name) + "  ").and(Tone::Plain, wording::way_up(rank, view, scene))
        }
        None => score(view, scene),
    });
    for (length, group) in view.groups_by_length() {
        lines.push(found_words(length, &group, view, scene));
        for words in group.missed.chunks(MISSED_WORDS_PER_LINE) {
            let missed = say!(scene, "anagrams-terminal-missed", words = words.join(" "));
            lines.push(Line::new(Tone::Faint, format!("    {missed}")));
        }
    }
    lines
}

fn rack(view: &View, scene: &Scene) -> Vec<Line> {
    let capitals = |word: &[String]| word.iter().map(|tile| scene.cased(tile, view.language)).collect::<Vec<_>>();
    let tile_width = if needs_input_method(&view.letters) { 6 } else { 4 };
    let per_row = (scene.columns - 1) / tile_width;
    let words: Vec<Vec<String>> = view.tiles.iter().flat_map(|word| word.chunks(per_row)).map(capitals).collect();
    // A gap between two words takes half the room of a tile.
    let fits_one_row = words.iter().map(Vec::len).sum::<usize>() + words.len() / 2 <= per_row;
    words
        .chunks(if fits_one_row { words.len() } else { 1 })
        .flat_map(|row| tile_rows(row, Tone::Strong))
        .collect()
}

fn ending(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.verdict_lines(view.won);
    if let Some(target) = &view.target {
        let word = scene.cased(target, view.language);
        lines.push(match view.other_solution {
            Some(_) => Line::plain(say!(scene, "anagrams-also", word)),
            None => Line::new(Tone::Strong, say!(scene, "anagrams-terminal-target", word)),
        });
    }
    lines.extend(view.footnote.iter().map(Line::plain));
    lines.extend(wording::why_it_comes_back(view, scene).map(Line::plain));
    lines
}

fn score(view: &View, scene: &Scene) -> Line {
    let invalid = say!(scene, "anagrams-terminal-invalid", count = view.invalid_count);
    Line::plain(say!(scene, "anagrams-terminal-score", score = view.score)).and(Tone::Faint, format!("  ({invalid})"))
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
