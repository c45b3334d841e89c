//! A link as a QR code.

use std::fmt::Write;

use maud::{Markup, html};
use parlour_messages::{Locale, say};
use qrcode::{Color, QrCode};

/// Scanners need this many blank modules around the code.
const MARGIN: usize = 4;

pub(super) fn qr_code(locale: Locale, link: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return html! {} };
    // Each run of dark modules in a row is one stroke.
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
    let label = say!(locale, "room-qr-code", link);
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(lines) stroke="#000" {}
        }
    }
}
