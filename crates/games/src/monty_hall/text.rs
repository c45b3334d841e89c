//! Monty Hall in a terminal.

use super::lesson::QUESTION;
use super::view::View;
use crate::screen::{Feedback, Line, Scene, Tone};

/// More doors than this do not fit a line, and the narration is enough.
const MAX_DOORS_DRAWN: u8 = 8;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = if view.doors <= MAX_DOORS_DRAWN {
        doors(view)
    } else {
        vec![Line::plain(format!("There are {} doors.", view.doors))]
    };
    let Feedback(tone, narration) = view.narration();
    lines.push(Line::new(tone, narration));
    if view.open_poll().is_some_and(|poll| poll.mine.is_none()) {
        lines.push(Line::new(
            Tone::Accent,
            format!("{QUESTION} Type /vote stick, /vote switch or /vote no difference."),
        ));
    }
    let boards = view.scoreboards(scene);
    // A terminal has its server to itself, where everyone is the player.
    let distinct = if boards[0].1 == boards[1].1 { 1 } else { 2 };
    for (who, counts) in boards.into_iter().take(distinct).filter(|_| view.over) {
        lines.push(Line::new(Tone::Strong, who));
        for (did, record) in [("Switched", counts.switch), ("Stuck", counts.stick)] {
            lines.push(Line::plain(format!(
                "  {did:<8} {} won, {} lost ({})",
                record.wins,
                record.losses(),
                record.shown_rate()
            )));
        }
    }
    lines
}

fn doors(view: &View) -> Vec<Line> {
    let mut rows = vec![Line::default(); 5];
    for door in 0..view.doors {
        let (tone, inside) = match view.prize_door {
            Some(prize) if prize == door => (Tone::Good, "PRIZE"),
            _ if view.prize_door.is_some() || view.opened.contains(&door) => (Tone::Faint, "goat"),
            _ => (Tone::Accent, "?"),
        };
        let mark = if view.final_pick.or(view.first_pick) == Some(door) { "yours" } else { "" };
        let parts = [
            "┌───────┐".to_owned(),
            format!("│{:^7}│", door + 1),
            format!("│{inside:^7}│"),
            "└───────┘".to_owned(),
            format!("{mark:^9}"),
        ];
        rows = rows.into_iter().zip(parts).map(|(row, part)| row.and(tone, part + " ")).collect();
    }
    rows
}
