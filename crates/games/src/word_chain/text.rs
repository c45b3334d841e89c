//! Word Chain in a terminal.

use parlour_messages::say;
use unicode_width::UnicodeWidthStr;

use super::view::{BankWord, View};
use super::wording;
use crate::screen::{Line, Scene, Tone};

const BANK_WIDTH: usize = 78;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = Vec::new();
    lines.extend(
        wording::theme(view, scene)
            .map(|theme| Line::new(Tone::Strong, say!(scene, "word-chain-terminal-theme", theme))),
    );
    lines.extend(view.explanation.iter().map(Line::plain));
    lines.extend(grid(view, scene));
    lines.push(Line::default());
    lines.extend(bank(view, scene));
    if !view.bonus_words.is_empty() {
        lines.push(Line::new(Tone::Faint, say!(scene, "word-chain-bonus-words", words = view.bonus_words.join(" "))));
    }
    let is_first_screen = view.last.is_none() && !view.over;
    if is_first_screen {
        for row in &view.left_out {
            let text =
                say!(scene, "word-chain-terminal-left-out", word = row.word.clone(), reason = row.reason.clone());
            lines.push(Line::new(Tone::Faint, text));
        }
    }
    lines.extend(scene.feedback_lines(wording::feedback(view, scene, wording::Pointer::Name)));
    if view.over {
        lines.extend(scene.verdict_lines(view.won));
    }
    lines.push(Line::plain(say!(
        scene,
        "word-chain-terminal-score",
        found = view.found_count(),
        total = view.words.len(),
        score = view.score,
        bonus = view.bonus,
    )));
    lines
}

fn grid(view: &View, scene: &Scene) -> Vec<Line> {
    // Every column is as wide as the widest letter, such as a Chinese one.
    let width = view.grid.iter().flatten().map(|letter| letter.width()).max().unwrap_or(1);
    let column_names: String = ('a'..).take(view.columns()).map(|name| format!(" {name:<width$} ")).collect();
    let mut lines = vec![Line::new(Tone::Accent, format!("   {column_names}"))];
    for (row, letters) in (0..).zip(&view.grid) {
        let mut line = Line::new(Tone::Accent, format!("{:>2} ", row + 1));
        for (column, letter) in (0..).zip(letters) {
            let shown = scene.cased(letter, view.language) + &" ".repeat(width - letter.width());
            line = if view.is_hinted([row, column]) {
                line.and(Tone::Good, format!("[{shown}]"))
            } else if view.is_outlined([row, column]) {
                line.and(Tone::Good, format!("<{shown}>"))
            } else if view.is_spent([row, column]) {
                line.and(Tone::Faint, format!("·{}·", view.language.lowercase(&shown)))
            } else {
                line.and(Tone::Strong, format!(" {shown} "))
            };
        }
        lines.push(line);
    }
    lines
}

fn bank(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    for word in &view.words {
        let text = bank_word(word, view, scene);
        let width = line.to_string().width();
        if width > 0 && width + text.width() > BANK_WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line = line.and(if word.found { Tone::Good } else { Tone::Plain }, text + "  ");
    }
    lines.push(line);
    lines
}

fn bank_word(word: &BankWord, view: &View, scene: &Scene) -> String {
    let label = wording::label(word, view, scene);
    if let Some(path) = &word.path {
        format!("{label} ({})", wording::path_name(path))
    } else if let Some(finder) = word.finder {
        let name = scene
            .name_of_other(finder)
            .unwrap_or_else(|| say!(scene, "word-chain-terminal-found-by-you"));
        format!("✓{label} ({name})")
    } else if word.found {
        format!("✓{label}")
    } else {
        label
    }
}
