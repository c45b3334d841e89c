//! One Clue in a terminal.

use parlour_messages::say;

use super::table::Step;
use super::view::{Card, Reveal, View};
use super::wording;
use crate::screen::{Line, Scene, Tone};

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let is_between_words = matches!(view.step, Some(Step::Revealing | Step::Over) | None) || view.cards.is_empty();
    let mut lines = view
        .last
        .as_ref()
        .filter(|_| is_between_words)
        .map(|last| reveal(last, scene))
        .unwrap_or_default();
    match view.step {
        Some(Step::Over) | None => lines.push(Line::new(Tone::Strong, wording::total(view, scene))),
        Some(Step::Revealing) => {}
        Some(_) => {
            // It parts the last word's ending from the next word.
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.push(Line::new(Tone::Faint, wording::position(view, scene)));
            lines.extend(view.word.iter().map(|word| Line::new(Tone::Strong, word)));
            lines.extend(
                view.meaning
                    .iter()
                    .filter_map(|meaning| scene.reader.clue_as_text(meaning))
                    .map(Line::plain),
            );
            lines.extend((1..).zip(&view.cards).map(|(number, card)| card_line(number, card, scene)));
            lines.push(Line::new(Tone::Accent, wording::task(view, scene)));
        }
    }
    if view.is_awaited(scene.seat) {
        match view.step {
            Some(Step::Checking) => lines.push(Line::new(Tone::Faint, say!(scene, "one-clue-terminal-check"))),
            Some(Step::Revealing) => lines.push(Line::new(Tone::Faint, say!(scene, "one-clue-terminal-go-on"))),
            _ => {}
        }
    }
    lines.extend((1..).zip(&view.log).map(|(number, card)| card_line(number, card, scene)));
    lines
}

fn card_line(number: usize, card: &Card, scene: &Scene) -> Line {
    let line = Line::new(Tone::Accent, format!("  {number}  "));
    let text = card.text.as_deref().unwrap_or("…");
    let line = if card.struck {
        line.and(Tone::Bad, format!("✗ {text}"))
    } else {
        line.and(Tone::Strong, text)
    };
    if card.names_its_giver() {
        line.and(Tone::Faint, format!("  {}", scene.name_of(card.seat)))
    } else {
        line
    }
}

fn reveal(last: &Reveal, scene: &Scene) -> Vec<Line> {
    let mut lines = Vec::from_iter((1..).zip(&last.cards).map(|(number, card)| card_line(number, card, scene)));
    lines.push(Line::new(if last.right { Tone::Good } else { Tone::Bad }, wording::outcome(last, scene)));
    lines.push(Line::plain(say!(scene, "anagrams-terminal-target", word = &last.word)));
    lines
}
