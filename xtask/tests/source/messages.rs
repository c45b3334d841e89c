//! The code and the catalogue agree, even where no other test reaches.

use std::collections::BTreeSet;

use crate::catalogue;
use crate::macros::{calls, refusal_rows, split_at_commas, string};

struct Use {
    place: String,
    id: String,
    arguments: BTreeSet<String>,
    is_html: bool,
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for call in calls(&["message", "say", "markup"]) {
        let parts = split_at_commas(&call.tokens);
        // `say!` and `markup!` take a locale first.
        let parts = if call.name == "message" { &parts[..] } else { &parts[1..] };
        uses.push(Use {
            id: string(&parts[0][0]).unwrap(),
            arguments: parts[1..].iter().map(|argument| argument[0].to_string()).collect(),
            is_html: call.name == "markup",
            place: call.place,
        });
    }
    for row in refusal_rows() {
        uses.push(Use { place: row.place, id: row.id, arguments: row.fields.into_iter().collect(), is_html: false });
    }
    uses
}

#[test]
fn every_use_names_a_message_and_gives_its_arguments() {
    let catalogue = catalogue::read("en");
    let mut faults = Vec::new();
    for Use { place, id, arguments, is_html } in uses() {
        match catalogue.get(&id) {
            None => faults.push(format!("{place}: there is no {id}")),
            Some(message) if message.variables != arguments => {
                faults.push(format!("{place}: {id} takes {:?}, not {arguments:?}", message.variables));
            }
            Some(message) if !message.html_tags().is_empty() && !is_html => {
                faults.push(format!("{place}: {id} needs markup!"))
            }
            Some(_) => {}
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue::read("en");
    let mut used: BTreeSet<String> = uses().into_iter().map(|one| one.id).collect();
    used.extend(catalogue.values().flat_map(|message| message.references.clone()));
    // The build script reads these.
    used.extend(["language-name", "language-direction"].map(str::to_owned));
    let unused: Vec<&String> = catalogue.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
