//! Names that clients and databases hold, under snapshot. A release may add a line, but never remove or change one.

use std::collections::BTreeSet;

use crate::catalogue;
use crate::macros::refusal_rows;

#[test]
fn error_codes_and_their_statuses() {
    let mut lines = BTreeSet::new();
    for row in refusal_rows() {
        let status = match row.fault.as_str() {
            "Input" => "400",
            "Permission" => "403",
            "Missing" => "404",
            "Rules" => "409",
            status => status,
        };
        lines.insert(format!("{} {status}\n", row.code));
    }
    insta::assert_snapshot!(String::from_iter(lines));
}

#[test]
fn ids_that_results_store() {
    let ids = catalogue::read("en")
        .into_keys()
        .filter(|id| id.starts_with("badge-") || id.starts_with("fact-"));
    insta::assert_snapshot!(Vec::from_iter(ids).join("\n"));
}
