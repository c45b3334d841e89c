//! Recall in a terminal.

use parlour_messages::say;
use parlour_words::Stretch;

use super::choices::labels;
use super::question::Response;
use super::view::{Paper, Showing, View, Written};
use super::wording;
use crate::screen::{Line, Scene, Tone};

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(wording::feedback(view, scene));
    if view.over {
        lines.extend(ending(view, scene));
    } else if let Some(paper) = view.paper_to_look_over() {
        lines.extend(whole_paper(paper, scene));
    } else if view.has_word() {
        lines.push(progress(view, scene));
        lines.extend(card(view, scene));
    } else {
        lines.push(Line::plain(say!(scene, "recall-watching", count = view.of)));
        let dictation = view.test.iter().flat_map(|paper| &paper.dictation);
        lines.extend((1..).zip(dictation).map(|(number, word)| Line::plain(format!("{number:>3}. {word}"))));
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
    let is_unheard = !view.spoken.is_empty() && view.response == Some(Response::Type) && view.clue.is_empty();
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
    lines.extend(scene.clue_line(&view.clue));
    lines.extend(view.sentence.iter().map(|sentence| Line::new(Tone::Strong, sentence)));
    let is_matched = |index: usize| view.pairs.as_ref().is_some_and(|pairs| pairs.is_matched[index]);
    for (index, (label, choice)) in labels(&view.choice_details).zip(&view.choice_details).enumerate() {
        if !is_matched(index) {
            lines.push(
                Line::new(Tone::Accent, format!("  {label}  ")).and(Tone::Strong, wording::choice(choice, scene)),
            );
        }
    }
    if let Some(given) = view.test.as_ref().and_then(|paper| paper.given.as_ref()) {
        lines.push(Line::plain(format!("{} {given}", say!(scene, "recall-you-wrote"))));
    }
    if !view.pattern.is_empty() {
        let positions: Vec<&str> = view.pattern.iter().map(|shown| shown.as_deref().unwrap_or("_")).collect();
        lines.push(Line::new(Tone::Strong, positions.join(" ")));
    }
    if !view.tiles.is_empty() {
        lines.push(Line::plain(say!(scene, "recall-terminal-tiles", letters = view.tiles.join(" "))));
    }
    let advice = match view.showing_as {
        Some(Showing::Met) => Some(say!(scene, "recall-terminal-met")),
        Some(Showing::TurnedOver) => Some(say!(scene, "recall-terminal-turned-over")),
        Some(_) => Some(say!(scene, "recall-terminal-go-on")),
        None => (view.response == Some(Response::Flip)).then(|| say!(scene, "recall-terminal-turn-over")),
    };
    lines.extend(advice.map(|advice| Line::new(Tone::Faint, advice)));
    lines
}

fn whole_paper(paper: &Paper, scene: &Scene) -> Vec<Line> {
    let mut lines = vec![Line::new(Tone::Strong, say!(scene, "test-look-over"))];
    for (number, Written { clue, given, .. }) in (1..).zip(&paper.questions) {
        let line = Line::plain(format!("{number:>3}. {}  ", scene.reader.clue_as_text(clue).unwrap_or_default()));
        lines.push(match given {
            Some(given) => line.and(Tone::Strong, given),
            None => line.and(Tone::Accent, say!(scene, "test-no-answer")),
        });
    }
    lines.push(Line::new(Tone::Faint, say!(scene, "test-how-to-type")));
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
    let total = Line::plain(say!(scene, "recall-terminal-total", done = view.done, of = view.of, score = view.score));
    let mut lines = match view.won {
        _ if view.test.is_some() => vec![Line::new(Tone::Strong, wording::end_of_test(view, scene))],
        true => scene.verdict_lines(true).into_iter().chain([total]).collect(),
        false => vec![Line::plain(say!(scene, "recall-stopped")), total],
    };
    for own in view.test.iter().flat_map(|paper| &paper.at_screen) {
        let mark = say!(scene, "test-mark", mark = own.right, of = own.of);
        lines.push(Line::plain(format!("  {}  ", scene.name_of(own.seat))).and(Tone::Strong, mark));
    }
    if !view.to_practise.is_empty() {
        lines.push(Line::new(Tone::Strong, say!(scene, "recall-to-practise")));
    }
    for pair in &view.to_practise {
        let meaning = scene.reader.clue_as_text(&pair.clue).unwrap_or_default();
        lines.push(Line::plain(format!("  {}  ", pair.word)).and(Tone::Faint, meaning));
    }
    lines
}
