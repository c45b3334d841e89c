//! Monty Hall in a terminal.

use parlour_messages::say;

use super::studio;
use super::view::View;
use super::wording::{self, Scoreboard};
use crate::screen::{Feedback, Line, Scene, Tone, centred, padding};

/// More doors than this do not fit a line, and the narration is enough.
const MAX_DOORS_DRAWN: u8 = 8;

pub(super) fn game(view: &View, scene: &Scene) -> Vec<Line> {
    let mut lines = if view.doors <= MAX_DOORS_DRAWN {
        doors(view, scene)
    } else {
        vec![Line::plain(say!(scene, "monty-hall-door-count", count = view.doors))]
    };
    if let Some(show) = &view.show {
        lines.extend(studio::lines(show, view, scene));
        return lines;
    }
    let Feedback(tone, narration) = wording::narration(view, scene);
    lines.push(Line::new(tone, narration));
    if view.must_vote {
        lines.push(Line::new(Tone::Accent, say!(scene, "monty-hall-terminal-ballot")));
    }
    if view.over {
        let mut boards = wording::scoreboards(view, scene);
        // They are the same in `parlour play`, where the player has the server to themselves.
        boards.dedup_by_key(|board| board.counts);
        lines.extend(boards.iter().flat_map(|board| scoreboard(board, scene)));
    }
    lines
}

fn scoreboard(board: &Scoreboard, scene: &Scene) -> Vec<Line> {
    let mut lines = vec![Line::new(Tone::Strong, &board.title)];
    for (strategy, record) in board.rows(scene) {
        let rate = wording::win_rate(record, scene.reader.locale);
        let figures = say!(scene, "monty-hall-terminal-record", won = record.wins, lost = record.losses(), rate);
        lines.push(Line::plain(format!("  {strategy}{} {figures}", padding(&strategy, 10))));
    }
    lines
}

fn doors(view: &View, scene: &Scene) -> Vec<Line> {
    let mut rows = vec![Line::default(); 5];
    for door in 0..view.doors {
        let (tone, inside) = if view.prize_door == Some(door) {
            (Tone::Good, say!(scene, "monty-hall-terminal-prize"))
        } else if view.prize_door.is_some() || view.opened.contains(&door) {
            (Tone::Faint, say!(scene, "monty-hall-terminal-goat"))
        } else {
            (Tone::Accent, "?".to_owned())
        };
        let own_door = view.show.as_ref().map_or(view.final_pick.or(view.first_pick), |show| show.mine);
        let is_yours = own_door == Some(door);
        let caption = if is_yours { say!(scene, "monty-hall-terminal-yours") } else { String::new() };
        let drawing = [
            "┌───────┐".to_owned(),
            format!("│{:^7}│", door + 1),
            format!("│{}│", centred(&inside, 7)),
            "└───────┘".to_owned(),
            centred(&caption, 9),
        ];
        rows = rows.into_iter().zip(drawing).map(|(row, part)| row.and(tone, part + " ")).collect();
    }
    rows
}
