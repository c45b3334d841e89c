//! Every address and flag, under snapshot. A line that goes or changes needs its upgrade step in the changelog.

use std::collections::BTreeSet;
use std::fmt::Write;

use axum::body::Body;
use axum::http::Request;
use clap::CommandFactory;
use tower::ServiceExt;

use super::app;
use crate::cli::Cli;
use crate::server::{router, routes};

#[tokio::test]
async fn routes_and_pages() {
    let router = router(&app().await);
    let mut table = String::new();
    for path in BTreeSet::from_iter(routes().paths) {
        // No route takes TRACE, so the answer names the methods that it does take.
        let request = Request::trace(path.replace(['{', '}'], "")).body(Body::empty()).unwrap();
        let response = router.clone().oneshot(request).await.unwrap();
        let methods: BTreeSet<&str> = response.headers()["allow"].to_str().unwrap().split(',').collect();
        for method in methods {
            writeln!(table, "{path} {method}").unwrap();
        }
    }
    insta::assert_snapshot!(table);
}

fn describe(command: &clap::Command, name: &str, table: &mut String) {
    writeln!(table, "{name}").unwrap();
    for argument in command.get_arguments() {
        let mut words = vec![name.to_owned()];
        words.push(argument.get_long().map_or(format!("<{}>", argument.get_id()), |long| format!("--{long}")));
        words.extend(argument.get_short().map(|short| format!("-{short}")));
        words.extend(argument.get_env().map(|variable| format!("${}", variable.display())));
        words.extend(argument.get_default_values().iter().map(|value| format!("= {}", value.display())));
        words.extend(argument.is_required_set().then(|| "(required)".to_owned()));
        writeln!(table, "{}", words.join(" ")).unwrap();
    }
    for subcommand in command.get_subcommands() {
        describe(subcommand, &format!("{name} {}", subcommand.get_name()), table);
    }
}

#[test]
fn commands_and_flags() {
    let mut table = String::new();
    describe(&Cli::command(), "parlour", &mut table);
    insta::assert_snapshot!(table);
}
