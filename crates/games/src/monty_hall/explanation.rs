//! Why switching wins as often as it does.

use maud::{Markup, PreEscaped, html};
use parlour_messages::{Locale, say};

use super::doors::Host;

/// Why switching wins, with a picture.
pub fn explanation(locale: Locale, doors: u8, host: Host) -> Markup {
    let (heading, argument) = match (host, doors) {
        (Host::Knowing, 3) => return three_doors(locale),
        (Host::Knowing, _) => (
            say!(locale, "monty-hall-why-many", doors, others = doors - 1),
            say!(locale, "monty-hall-why-many-argument", doors, others = doors - 1),
        ),
        (Host::Blind, _) => {
            (say!(locale, "monty-hall-why-even"), say!(locale, "monty-hall-why-even-argument", doors, rest = doors - 2))
        }
    };
    html! {
        div.why {
            h2 { (heading) }
            p { (argument) }
        }
    }
}

fn three_doors(locale: Locale) -> Markup {
    // The stage can be on the same page, and an id must be unique there.
    let sprites = include_str!("sprites.svg").replace("id=\"", "id=\"why-");
    html! {
        div.why {
            h2 { (say!(locale, "monty-hall-why")) }
            p { (say!(locale, "monty-hall-why-argument")) }
            svg viewBox="0 0 330 215" role="img" aria-label=(say!(locale, "monty-hall-why-picture")) {
                (PreEscaped(sprites))
                text x="28" y="14" text-anchor="middle" { (say!(locale, "monty-hall-why-your-pick")) }
                @for prize in 0..3 { (case(prize, locale)) }
            }
            p.hint { (say!(locale, "monty-hall-why-blind")) }
        }
    }
}

/// A row of three doors, of which the player has picked the first.
fn case(prize: u32, locale: Locale) -> Markup {
    let opened = if prize == 2 { 1 } else { 2 };
    let outcome = match prize {
        0 => say!(locale, "monty-hall-why-sticking-wins"),
        _ => say!(locale, "monty-hall-why-switching-wins"),
    };
    html! {
        g transform={ "translate(0 " (22 + prize * 64) ")" } {
            title { (say!(locale, "monty-hall-why-case", door = prize + 1)) }
            @for door in 0..3 {
                @let left = door * 58;
                @let sprite = if door == prize { "#why-prize" } else { "#why-goat" };
                rect.picked[door == 0].opened[door == opened] x=(left + 4) width="50" height="56" rx="7" {}
                use href=(sprite) x=(left + 7) y="4" width="44" height="48" {}
                @if door == opened { path.cross d={ "M" (left + 8) " 52l42-48" } {} }
            }
            text.outcome x="190" y="34" { (outcome) }
        }
    }
}
