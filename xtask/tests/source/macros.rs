//! Finding the uses of a macro in the crates' source.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

pub(crate) struct Call {
    pub(crate) name: String,
    /// The file and the line.
    pub(crate) place: String,
    pub(crate) tokens: Vec<TokenTree>,
}

/// One row of a `refusals!` table.
pub(crate) struct RefusalRow {
    pub(crate) place: String,
    pub(crate) fields: Vec<String>,
    /// A status, or the name of a `Blame`.
    pub(crate) fault: String,
    pub(crate) code: String,
    pub(crate) id: String,
}

pub(crate) fn crates_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates")
}

pub(crate) fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files
}

/// Every call of a macro with one of these names, outside tests.
pub(crate) fn calls(names: &[&str]) -> Vec<Call> {
    let mut calls = Vec::new();
    for path in files_under(&crates_folder(), "rs") {
        let file = path.strip_prefix(crates_folder()).unwrap();
        let is_test = file.iter().any(|folder| folder == "tests");
        // These macros call each other with arguments that are not real.
        let defines_macros = file == Path::new("messages/src/macros.rs");
        if !is_test && !defines_macros {
            let tokens = fs::read_to_string(&path).unwrap().parse().unwrap();
            collect_calls(tokens, &file.display().to_string(), &mut calls);
        }
    }
    calls.retain(|call| names.contains(&call.name.as_str()));
    assert!(!calls.is_empty(), "no call of {names:?} was found");
    calls
}

fn collect_calls(stream: TokenStream, file: &str, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && is_punctuation(bang, '!')
        {
            let place = format!("{file}:{}", name.span().start().line);
            calls.push(Call { name: name.to_string(), place, tokens: inside(token) });
        }
        collect_calls(group.stream(), file, calls);
    }
}

pub(crate) fn refusal_rows() -> Vec<RefusalRow> {
    let mut rows = Vec::new();
    for call in calls(&["refusals"]) {
        let table = inside(call.tokens.last().unwrap());
        for row in split_at_commas(&table) {
            let [.., variant_or_fields, _, _, terms] = row else { panic!("{}: a row is too short", call.place) };
            let fields = inside(variant_or_fields);
            let terms = inside(terms);
            let [fault, [code], [id]] = split_at_commas(&terms)[..] else { panic!("{}: bad terms", call.place) };
            rows.push(RefusalRow {
                place: call.place.clone(),
                fields: split_at_commas(&fields).iter().map(|field| field[0].to_string()).collect(),
                fault: fault.last().unwrap().to_string(),
                code: string(code).unwrap(),
                id: string(id).unwrap(),
            });
        }
    }
    rows
}

/// The tokens between a pair of brackets. Any other token has none.
pub(crate) fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn split_at_commas(tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    tokens.split(|token| is_punctuation(token, ',')).filter(|part| !part.is_empty()).collect()
}

pub(crate) fn is_punctuation(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

/// The text of a string literal.
pub(crate) fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}
