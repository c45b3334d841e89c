//! Hangman in a terminal.

use super::coach::Review;
use super::drawing::{self, PARTS};
use super::view::View;
use crate::screen::{Line, Scene, Tone, count};

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = scene.feedback_lines(view.feedback(scene));
    if view.has_board {
        lines.extend(board(view));
    }
    if view.over {
        lines.extend(scene.verdict_lines(view.won));
        lines.extend(
            view.word.iter().map(|word| Line::plain(format!("The word was {}.", view.language.uppercase(word)))),
        );
    }
    lines.extend(view.clue.iter().map(|clue| Line::plain(format!("Clue: {clue}"))));
    lines.extend(view.review.iter().flat_map(coach));
    lines.extend(view.share.iter().flat_map(|share| share.lines().map(Line::plain)));
    lines.extend(view.whose_turn(scene).map(|turn| Line::new(Tone::Accent, turn)));
    if view.is_being_set() && view.setter == scene.seat {
        lines.push(Line::plain("Type /set and the word, while nobody is looking."));
    }
    lines
}

fn board(view: &View) -> Vec<Line> {
    let stage = view.stage(PARTS);
    let masked: Vec<String> =
        view.pattern.iter().map(|glyph| view.language.uppercase(glyph.as_deref().unwrap_or("_"))).collect();
    let length = view
        .pattern
        .iter()
        .filter(|glyph| glyph.as_ref().is_none_or(|shown| !view.language.letters(shown).is_empty()))
        .count();
    let mut used: Vec<String> = view.guessed.iter().map(|guess| view.language.uppercase(guess)).collect();
    // In order of guessing, letters on a shared screen could spell anything.
    used.sort_by_key(|guess| (guess.chars().count(), guess.clone()));
    let beside = [
        Line::default(),
        Line::new(Tone::Strong, masked.join(" ")),
        Line::new(Tone::Faint, count(length, "letter", "letters")),
        Line::plain(view.tries()),
        Line::plain(format!("Used: {}", if used.is_empty() { "none".to_owned() } else { used.join(" ") })),
        Line::default(),
    ];
    let rows = drawing::rows(view.picture, stage).into_iter().zip(beside);
    rows.map(|(row, text)| Line::new(Tone::Heat(stage as u8), row).and(Tone::Plain, "  ").then(text)).collect()
}

fn coach(review: &Review) -> Vec<Line> {
    let row =
        |guess: &str, fitting: &str, chance: &str, best: &str| format!("{guess:<14} {fitting:>6} {chance:>7}  {best}");
    let steps = review.steps.iter().map(|step| {
        let guess = format!("{} {}", step.guess.to_uppercase(), step.mark());
        Line::plain(row(&guess, &step.fitting.to_string(), &step.chance(), &step.best()))
    });
    let heading = [
        Line::default(),
        Line::new(Tone::Strong, "The coach's review"),
        Line::new(Tone::Faint, row("Guess", "Fitted", "Chance", "Best")),
    ];
    heading.into_iter().chain(steps).chain([Line::plain(review.bot())]).collect()
}
