//! Recall in a terminal.

use parlour_messages::say;
use parlour_words::Stretch;

use super::view::View;
use super::wording;
use crate::screen::{Line, Scene, Tone};

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(wording::feedback(view, scene));
    if view.over {
        lines.extend(ending(view, scene));
    } else if view.has_word() {
        lines.push(progress(view, scene));
        lines.extend(card(view, scene));
    } else {
        lines.push(Line::plain(say!(scene, "recall-watching", count = view.of)));
    }
    lines
}

fn progress(view: &View, scene: &Scene) -> Line {
    let line = Line::new(Tone::Faint, wording::progress(view, scene));
    match wording::run(view, scene) {
        Some(run) => line.and(Tone::Accent, format!("  {run}")),
        None => line,
    }
}

fn card(view: &View, scene: &Scene) -> Vec<Line> {
    let is_unheard = view.speak.is_some() && view.showing.is_none();
    let heading = if is_unheard {
        say!(scene, "recall-terminal-no-voice")
    } else {
        wording::heading(view, scene)
    };
    let mut lines = vec![Line::new(Tone::Faint, heading)];
    match (&view.correction, &view.showing) {
        (Some(correction), _) => {
            lines.push(marked(&correction.answer, Tone::Good));
            lines.push(Line::plain(say!(scene, "recall-you-wrote") + " ").then(marked(&correction.typed, Tone::Bad)));
        }
        (None, Some(word)) => lines.push(Line::new(Tone::Strong, word)),
        (None, None) => {}
    }
    lines.extend(view.footnote.iter().map(Line::plain));
    lines.extend(view.clue.iter().map(|clue| Line::plain(say!(scene, "terminal-clue", clue))));
    if !view.pattern.is_empty() {
        let positions: Vec<&str> = view.pattern.iter().map(|shown| shown.as_deref().unwrap_or("_")).collect();
        lines.push(Line::new(Tone::Strong, positions.join(" ")));
    }
    if !view.tiles.is_empty() {
        lines.push(Line::plain(say!(scene, "recall-terminal-tiles", letters = view.tiles.join(" "))));
    }
    if view.showing.is_some() {
        lines.push(Line::new(Tone::Faint, say!(scene, "recall-terminal-go-on")));
    }
    lines
}

/// What differs is in brackets too, for a terminal without colour.
fn marked(stretches: &[Stretch], tone: Tone) -> Line {
    stretches.iter().fold(Line::default(), |line, Stretch { text, differs }| {
        if *differs {
            line.and(tone, format!("[{text}]"))
        } else {
            line.and(Tone::Strong, text)
        }
    })
}

fn ending(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = if view.won {
        scene.verdict_lines(true)
    } else {
        vec![Line::plain(say!(scene, "recall-stopped"))]
    };
    let total = say!(scene, "recall-terminal-total", done = view.done, of = view.of, score = view.score);
    lines.push(Line::plain(total));
    if !view.to_practise.is_empty() {
        lines.push(Line::new(Tone::Strong, say!(scene, "recall-to-practise")));
    }
    for pair in &view.to_practise {
        let meaning = pair.meaning.as_deref().unwrap_or_default();
        lines.push(Line::plain(format!("  {}  ", pair.word)).and(Tone::Faint, meaning));
    }
    lines
}
