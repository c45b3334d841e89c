//! Word Chain in a terminal.

use super::view::{BankWord, View, cell_name};
use crate::screen::{Line, Scene, Tone};

const WIDTH: usize = 78;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let columns: String = ('a'..).take(view.grid.len()).map(|name| format!(" {name} ")).collect();
    let mut lines = vec![Line::new(Tone::Accent, format!("   {columns}"))];
    for (row, letters) in (0..).zip(&view.grid) {
        let mut line = Line::new(Tone::Accent, format!("{:>2} ", row + 1));
        for (column, letter) in (0..).zip(letters) {
            let shown = view.language.uppercase(&letter.to_string());
            let is_hinted = view.words.iter().any(|word| !word.found && word.start == Some([row, column]));
            line = if is_hinted {
                line.and(Tone::Good, format!("[{shown}]"))
            } else {
                line.and(Tone::Strong, format!(" {shown} "))
            };
        }
        lines.push(line);
    }
    lines.push(Line::default());
    let mut bank = Line::default();
    for word in &view.words {
        let text = bank_word(view, word, scene);
        if !bank.spans().is_empty() && bank.to_string().chars().count() + text.chars().count() > WIDTH {
            lines.push(std::mem::take(&mut bank));
        }
        bank = bank.and(if word.found { Tone::Good } else { Tone::Plain }, text + "  ");
    }
    lines.push(bank);
    if view.last.is_none() && !view.over {
        lines.extend(
            view.left_out
                .iter()
                .map(|left| Line::new(Tone::Faint, format!("Left out: {}, as {}.", left.word, left.reason))),
        );
    }
    lines.extend(scene.feedback_lines(view.feedback()));
    if view.over {
        lines.extend(scene.verdict_lines(view.won));
    }
    let bonus = if view.bonus > 0 { format!(" ({} for speed)", view.bonus) } else { String::new() };
    lines.push(Line::plain(format!("Found {} of {}. Score: {}{bonus}", view.found(), view.words.len(), view.score)));
    lines
}

fn bank_word(view: &View, word: &BankWord, scene: &Scene) -> String {
    let label = view.label(word);
    match (&word.path, word.finder) {
        (Some(path), _) => {
            format!("{label} ({})", path.iter().map(|&cell| cell_name(cell)).collect::<Vec<_>>().join(" "))
        }
        (_, Some(finder)) => format!("✓{label} ({})", scene.name_of_other(finder).as_deref().unwrap_or("you")),
        _ if word.found => format!("✓{label}"),
        _ => label,
    }
}
