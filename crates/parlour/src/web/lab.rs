//! The simulator for a lesson on Monty Hall.

use axum::response::Response;
use maud::{Markup, html};
use parlour_games::monty_hall::{self, DOORS, Host, Simulation};
use parlour_games::{GameId, Random};
use parlour_messages::say;
use rand::SeedableRng;

use super::page::{Layout, Page};
use super::refusals::PageRefusal;
use super::visit::Visit;
use super::widgets::{Choice, select};
use crate::http::{Fields, Result, form_key};

/// So many games take a few milliseconds.
const MAX_GAMES: u64 = 100_000;
const OFFERED_GAMES: [u64; 5] = [20, 100, 1_000, 10_000, MAX_GAMES];

pub(super) async fn show(mut visit: Visit, fields: Fields) -> Result<Response> {
    visit.expect_return();
    let games = fields.parse("games")?.unwrap_or(1_000);
    let doors = fields.parse("doors")?.unwrap_or(3);
    let host = if fields.text("host") == "blind" { Host::Blind } else { Host::Knowing };
    if !(1..=MAX_GAMES).contains(&games) {
        return Err(PageRefusal::TooManySimulatedGames.into());
    }
    let mut simulation = Simulation::new(doors, host)?;
    let run = move || {
        simulation.play(games, &mut Random::seed_from_u64(rand::random()));
        simulation
    };
    let simulation = visit.compute(run).await?;

    let main = html! {
        main data-enhance {
            (introduction(&visit))
            div.findings {
                section.card.stack {
                    (toolbar(&visit, games, doors, fields.text("host")))
                    (simulation.html(visit.locale))
                    p.hint { (say!(visit, "lab-never-counted")) }
                }
                section.card { (monty_hall::explanation(visit.locale, doors, host)) }
            }
        }
    };
    let title = say!(visit, "lab-title");
    Ok(visit.page(Page::with_main(title, Layout::Plain, main).styles_of(&[GameId::MontyHall])))
}

fn introduction(visit: &Visit) -> Markup {
    html! {
        section.lead {
            h1 { (say!(visit, "lab-title")) }
            p { (say!(visit, "lab-introduction")) }
            form.buttons method="post" action={ (visit.url("/host?")) (form_key()) } data-plain {
                input type="hidden" name="game" value="monty-hall";
                button.btn.primary name="mode" value="class" { (say!(visit, "lab-start-lesson")) }
                a.btn href=(visit.url("/monty-hall")) { (say!(visit, "lab-play")) }
                a.btn href=(visit.url("/monty-hall/client")) { (say!(visit, "lab-write-a-client")) }
            }
        }
    }
}

fn toolbar(visit: &Visit, games: u64, doors: u8, host: &str) -> Markup {
    let hosts =
        [Choice::new("knowing", say!(visit, "lab-host-knows")), Choice::new("blind", say!(visit, "lab-host-blind"))];
    html! {
        form.toolbar.wraps.on-change action=(visit.url("/monty-hall/lab")) {
            label.compact {
                span { (say!(visit, "lab-games")) }
                (select("games", OFFERED_GAMES.map(Choice::number), &games.to_string()))
            }
            label.compact {
                span { (say!(visit, "lab-doors")) }
                (select("doors", DOORS.map(Choice::number), &doors.to_string()))
            }
            label.compact {
                span { (say!(visit, "lab-host")) }
                (select("host", hosts, host))
            }
            button.btn.small.primary { (say!(visit, "lab-simulate")) }
        }
    }
}
