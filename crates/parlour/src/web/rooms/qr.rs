//! A link as a QR code.

use std::fmt::Write;

use maud::{Markup, html};
use qrcode::{Color, QrCode};

/// Scanners need this many blank modules around the code.
const MARGIN: usize = 4;

pub(in crate::web) fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return html! {} };
    let mut lines = String::new();
    for (y, row) in (MARGIN..).zip(code.to_colors().chunks(code.width())) {
        let mut x = MARGIN;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                write!(lines, "M{x} {y}.5h{}", run.len()).ok();
            }
            x += run.len();
        }
    }
    let side = code.width() + 2 * MARGIN;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label={ "QR code for " (link) } shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(lines) stroke="#000" {}
        }
    }
}
