//! Hangman in a terminal.

use parlour_messages::say;
use unicode_width::UnicodeWidthStr;

use super::coach::Review;
use super::view::View;
use super::{drawing, wording};
use crate::screen::{Feedback, Line, Scene, Tone, padding};

/// With the gap after it.
const DRAWING_WIDTH: usize = 13;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(wording::feedback(view, scene));
    if let Some((Feedback(tone, outcome), word)) = wording::previous_go(view, scene) {
        lines.push(Line::new(tone, format!("{outcome}  {word}")));
    }
    if view.has_board {
        lines.extend(board(view, scene));
    }
    if let Some(run) = &view.run {
        lines.extend(run.lines(view.over, scene));
    } else if view.over {
        match wording::setters_verdict(view, scene) {
            Some(verdict) => lines.push(Line::new(Tone::Accent, verdict)),
            None if scene.seat == view.setter => {}
            None => lines.extend(scene.verdict_lines(view.won)),
        }
        if let Some(word) = &view.word {
            lines.push(Line::plain(say!(scene, "hangman-terminal-word", word = scene.cased(word, view.language))));
        }
        lines.extend(view.footnote.iter().map(Line::plain));
    }
    if let Some(clue) = scene.reader.clue_as_text(&view.clue).or_else(|| wording::theme(view, scene)) {
        lines.push(Line::plain(say!(scene, "terminal-clue", clue)));
    }
    if let Some(review) = &view.review {
        lines.extend(coach(review, scene));
    }
    if let Some(turn) = wording::whose_turn(view, scene) {
        lines.push(Line::new(Tone::Accent, turn));
    }
    if view.is_being_set() && view.setter == scene.seat {
        lines.push(Line::plain(say!(scene, "hangman-terminal-how-to-set")));
    }
    lines
}

/// The drawing, with the word and the tries beside it. A line that is too long for that goes under it, to wrap.
fn board(view: &View, scene: &Scene) -> Vec<Line> {
    let stage = drawing::stage(view.misses, view.lives_left);
    let mut beside = [
        Line::default(),
        Line::new(Tone::Strong, wording::masked(&view.pattern, view, scene)),
        Line::new(Tone::Faint, say!(scene, "game-letter-count", count = letter_count(view))),
        Line::plain(wording::tries(view, scene)),
        Line::plain(used_guesses(view, scene)),
        Line::default(),
    ];
    let too_long = beside.iter_mut().filter(|line| DRAWING_WIDTH + line.to_string().width() > scene.columns);
    let under: Vec<Line> = too_long.map(std::mem::take).collect();
    let join = |(row, text)| Line::new(Tone::Heat(stage as u8), row).and(Tone::Plain, "  ").then(text);
    drawing::rows(view.picture, stage)
        .into_iter()
        .zip(beside)
        .map(join)
        .chain(under)
        .collect()
}

fn letter_count(view: &View) -> usize {
    let punctuation = view.pattern.iter().flatten().filter(|shown| view.language.letters(shown).is_empty());
    view.pattern.len() - punctuation.count()
}

fn used_guesses(view: &View, scene: &Scene) -> String {
    if view.guessed.is_empty() {
        return say!(scene, "hangman-terminal-none-used");
    }
    let mut used: Vec<String> = view.guessed.iter().map(|guess| scene.cased(guess, view.language)).collect();
    // In order of guessing, letters on a shared screen could spell anything.
    view.language.sort(&mut used, |guess| guess);
    used.sort_by_key(|guess| guess.chars().count());
    say!(scene, "hangman-terminal-used", guesses = used.join(" "))
}

fn coach(review: &Review, scene: &Scene) -> Vec<Line> {
    let columns = |[guess, fitting, chance, best]: [String; 4]| {
        let gaps = [padding(&guess, 15) + &padding(&fitting, 6), padding(&chance, 7)];
        format!("{guess}{}{fitting} {}{chance}  {best}", gaps[0], gaps[1])
    };
    let headings = [
        say!(scene, "hangman-coach-guess"),
        say!(scene, "hangman-terminal-coach-fitting"),
        say!(scene, "hangman-terminal-coach-chance"),
        say!(scene, "hangman-terminal-coach-best"),
    ];
    let mut lines = vec![
        Line::default(),
        Line::new(Tone::Strong, say!(scene, "hangman-terminal-coach")),
        Line::new(Tone::Faint, columns(headings)),
    ];
    for step in &review.steps {
        let row = wording::review_row(step, scene);
        let guess = format!("{} {}", row.guess, row.outcome);
        lines.push(Line::plain(columns([guess, row.fitting, row.chance, row.best])));
    }
    lines.push(Line::plain(wording::how_the_bot_did(review, scene)));
    lines
}
