//! Monty Hall for a lesson: the simulator, and a guide for students writing a client.

use axum::response::Response;
use maud::{Markup, html};
use parlour_games::monty_hall::{self, DOORS, Host, Simulation};
use parlour_games::{Random, Refusal};
use rand::SeedableRng;

use super::page::Page;
use super::visit::Visit;
use crate::http::{CLASSIC_API, Fields, Result};

/// The longest takes a few milliseconds, away from the threads that serve moves.
const RUNS: [u64; 5] = [20, 100, 1_000, 10_000, 100_000];

pub(super) async fn simulator(visit: Visit, fields: Fields) -> Result<Response> {
    let (games, doors) = (fields.parse("games")?.unwrap_or(1_000), fields.parse("doors")?.unwrap_or(3));
    if !(1..=RUNS[RUNS.len() - 1]).contains(&games) {
        return Err(Refusal::invalid(
            "bad_field",
            "This page plays 1 to 100,000 games. For more, run parlour simulate.",
        )
        .into());
    }
    let host = if fields.text("host") == "blind" { Host::Blind } else { Host::Knowing };
    let mut simulation = Simulation::new(doors, host)?;
    let run = move || {
        simulation.play(games, &mut Random::seed_from_u64(rand::random()));
        simulation
    };
    let simulation = visit.app.compute(run).await?;
    let main = html! {
        main data-enhance {
            section.lead {
                h1 { "The Monty Hall lab" }
                p { "A whole lesson from one room: the class predicts, plays, pools its games, simulates, and finds out why." }
                form.buttons method="post" action=(visit.url("/host")) data-plain {
                    input type="hidden" name="game" value="monty-hall";
                    button.btn.primary name="mode" value="class" { "Start a class lesson" }
                    a.btn href=(visit.url("/monty-hall")) { "Play it yourself" }
                    a.btn href=(visit.url("/monty-hall/client")) { "Write a client" }
                }
            }
            div.findings {
                section.card.stack {
                    form.toolbar.wraps.on-change action=(visit.url("/monty-hall/lab")) {
                        label.compact { span { "Games" } select name="games" { @for run in RUNS { option selected[run == games] { (run) } } } }
                        label.compact { span { "Doors" } select name="doors" { @for count in DOORS { option selected[count == doors] { (count) } } } }
                        label.compact {
                            span { "Host" }
                            select name="host" { option value="knowing" { "Knows" } option value="blind" selected[host == Host::Blind] { "Blind" } }
                        }
                        button.btn.small.primary { "Simulate" }
                    }
                    (simulation.html())
                    p.hint { "Simulated games follow the real rules, and are never counted with people’s." }
                }
                section.card { (monty_hall::explanation()) }
            }
        }
    };
    Ok(visit.page(Page::around("The Monty Hall lab", "plain", main)))
}

pub(super) async fn client_guide(visit: Visit) -> Response {
    let address = visit.link_to_share(CLASSIC_API);
    let example = |id: &str, source: &str| -> Markup {
        html! {
            pre id=(id) tabindex="0" { code { (source.replace("http://localhost:8080/monty-hall/server.php", &address)) } }
            button.btn.small.needs-script type="button" data-copy=(id) { "Copy" }
        }
    };
    let commands = [
        ("newGame", "", "game_id"),
        ("firstChoice", "game_id, choice", "opened_door"),
        ("finalChoice", "game_id, choice", "prize_door, and the message “you won” or “you lost”"),
        ("stats", "", "switchWins, switchLoss, noSwitchWins, noSwitchLoss"),
    ];
    let content = html! {
        article.prose {
            h1 { "Your first client, in five minutes" }
            p { "A game of Monty Hall is three requests to one address. There is no key to ask for, and any page may call it." }
            table {
                thead { tr { @for heading in ["cmd", "Send", "Get back"] { th.text scope="col" { (heading) } } } }
                tbody { @for (name, send, get) in commands { tr { th scope="row" { code { (name) } } td.text { (send) } td.text { (get) } } } }
            }
            p { "Doors are 0, 1 and 2. Every number comes back as a string, so " code { "\"2\"" } " and not " code { "2" } "." }
            h2 { "From a terminal" }
            (example("curl", include_str!("../../examples/monty-hall.sh")))
            h2 { "From JavaScript" }
            p { "Paste this into your browser’s console, or save it as a " code { ".mjs" } " file and run it with Node." }
            (example("fetch", include_str!("../../examples/monty-hall.mjs")))
            h2 { "When it goes wrong" }
            p {
                "A mistake gets a status of 400, 404 or 409 and a body like " code { "{\"error\": \"cannot choose opened door\"}" }
                ". Sending a choice twice is harmless. A 429 means that you should slow down."
            }
            p { "Next, play it a hundred times and count your wins. Then try " a href=(visit.url("/api/docs")) { "the API for all the games" } "." }
        }
    };
    visit.page(Page::new("Your first client", content))
}
