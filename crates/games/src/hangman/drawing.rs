//! The picture that changes as lives are lost.

use maud::{Markup, html};

use super::options::Picture;

/// How many steps both pictures have.
const PARTS: u32 = 8;

const GALLOWS: [&str; PARTS as usize] = [
    "M70 134h52M92 134V22",
    "M86 22h78M92 48l26-26",
    "M158 22v20",
    "M158 42a11 11 0 1 0 .01 0",
    "M158 64v32",
    "M142 86l16-14 16 14",
    "M158 96l-13 22",
    "M158 96l13 22",
];
/// Where each balloon floats, the last to go first.
const BALLOONS: [(i32, i32); PARTS as usize] =
    [(120, 34), (101, 30), (139, 30), (110, 17), (130, 16), (86, 41), (154, 41), (72, 26)];

/// How far the drawing has got, from 0 to [`PARTS`]. It is complete only when the last life is lost.
pub(super) fn stage(misses: u32, lives_left: Option<u32>) -> u32 {
    match lives_left {
        _ if misses == 0 => 0,
        Some(left) => (misses * PARTS / (misses + left)).max(1),
        None => misses.min(PARTS - 1),
    }
}

pub(super) fn svg(picture: Picture, stage: u32, is_won: bool) -> Markup {
    html! {
        svg.drawing viewBox="0 0 240 150" aria-hidden="true" data-stage=(stage) {
            circle.moon cx="204" cy="34" r="14" {}
            path.stars d="M30 30h.1M54 62h.1M20 84h.1M214 78h.1M186 14h.1M226 58h.1" {}
            path.far-hill d="M-900 150V124h700q120-22 200 0q46-26 104-6t136-8q100-16 200 14h700v26z" {}
            path.hill d="M-900 150v-8h700q140-6 200-2q120-16 240 0q100 2 200-2h700v12z" {}
            @match picture {
                Picture::Gallows => (gallows(stage, is_won)),
                Picture::Balloons => (balloons(stage)),
            }
        }
    }
}

fn gallows(stage: u32, is_won: bool) -> Markup {
    // A win frees the figure: only the frame and the rope stay.
    let parts_drawn = if is_won { stage.min(3) } else { stage };
    html! {
        @for (part, shape) in (0..).zip(GALLOWS) {
            path.part.timber[part < 2].drawn[part < parts_drawn] d=(shape) pathLength="1" {}
        }
        @if is_won { g transform="translate(38 24)" { (bear()) } }
    }
}

fn balloons(stage: u32) -> Markup {
    html! {
        g.flight {
            @for (index, (x, y)) in (0..PARTS).zip(BALLOONS).rev() {
                g.balloon.gone[index >= PARTS - stage] data-colour=(index % 4) {
                    path d={ "M" (x) " " (y + 11) "L120 66" } {}
                    ellipse cx=(x) cy=(y) rx="10" ry="12" {}
                }
            }
            g transform="translate(0 -14)" { (bear()) }
        }
    }
}

fn bear() -> Markup {
    html! {
        g.bear {
            path.limbs d="M113 98l-7-9M127 98l7-9M116 106l-2 7M124 106l2 7" {}
            ellipse cx="120" cy="101" rx="8" ry="9" {}
            circle cx="113" cy="80" r="3.5" {}
            circle cx="127" cy="80" r="3.5" {}
            circle cx="120" cy="87" r="9" {}
            path.face d="M116.5 85h.1M123.5 85h.1M117 90q3 3 6 0" {}
        }
    }
}

/// The same steps in characters: a row, a column and what is drawn there.
const STROKES: [&[(usize, usize, &str)]; PARTS as usize] = [
    &[(5, 0, "══╧══════"), (4, 2, "│"), (3, 2, "│"), (2, 2, "│"), (1, 2, "│")],
    &[(0, 2, "┌────┐")],
    &[(1, 7, "│")],
    &[(2, 7, "O")],
    &[(3, 7, "│")],
    &[(3, 6, "/│\\")],
    &[(4, 6, "/")],
    &[(4, 8, "\\")],
];

/// Six rows of ten characters.
pub(super) fn rows(picture: Picture, stage: u32) -> [String; 6] {
    if picture == Picture::Balloons {
        let balloons = "o".repeat((PARTS - stage) as usize);
        let strings = if stage < PARTS { "\\|/" } else { "" };
        return ["", &balloons, strings, "(^.^)", "/ \\", ""].map(|row| format!("{row:^10}"));
    }
    let mut canvas = [[' '; 10]; 6];
    canvas[5][..9].fill('═');
    for &(row, start, stroke) in STROKES[..stage as usize].iter().copied().flatten() {
        for (column, character) in (start..).zip(stroke.chars()) {
            canvas[row][column] = character;
        }
    }
    canvas.map(String::from_iter)
}
