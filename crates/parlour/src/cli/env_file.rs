//! The `.env` file in the working directory.

use anyhow::{Context, Result, anyhow, ensure};

const PATH: &str = ".env";
/// Stands in for `$`, so that the parser expands nothing.
const DOLLAR: char = '\u{e000}';

pub(super) fn load() -> Result<()> {
    let text = match std::fs::read_to_string(PATH) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(()),
        outcome => outcome.context("cannot read .env")?,
    };
    let text: String = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| with_path_quoted(line) + "\n")
        .collect();
    dotenvy::from_read(text.as_bytes()).map_err(unreadable)?;

    let as_written = parse(&text.replace("\\$", "").replace('$', &DOLLAR.to_string()))?;
    let as_read = parse(&text.replace("\\$", ""))?;
    for ((name, written), (_, read)) in as_written.iter().zip(&as_read) {
        // The parser drops a variable that is not set, which would shorten a password or leave none.
        let is_whole = written.replace(DOLLAR, "$") == *read || written.split(DOLLAR).skip(1).all(starts_with_variable);
        ensure!(
            is_whole,
            "in .env, a $ in {name} names no variable. If it is part of the value, put that in single quotes"
        );
    }
    Ok(())
}

/// The parser takes a backslash for an escape, and would make a new line of `C:\new`. A password keeps its escapes.
fn with_path_quoted(line: &str) -> String {
    let is_path = |value: &str| value.split('\\').skip(1).any(|part| part.starts_with(char::is_alphanumeric));
    match line.split_once('=').map(|(name, value)| (name, value.trim())) {
        Some((name, value)) if is_path(value) && !value.starts_with('\'') && !name.contains("PASSWORD") => {
            let path = value.split(" #").next().unwrap_or(value).trim_end().trim_matches('"');
            format!("{name}='{}'", path.replace('\'', r"'\''"))
        }
        _ => line.to_owned(),
    }
}

fn parse(text: &str) -> Result<Vec<(String, String)>> {
    dotenvy::from_read_iter(text.as_bytes()).collect::<Result<_, _>>().map_err(unreadable)
}

/// The parser's own message would print the line, which may hold a password.
fn unreadable(_: dotenvy::Error) -> anyhow::Error {
    anyhow!("cannot read .env: a line is not NAME=VALUE. Put a value that has $, \\ or a space in single quotes")
}

/// Whether the text after a `$` begins with the name of a variable that is set.
fn starts_with_variable(text: &str) -> bool {
    let name = match text.strip_prefix('{') {
        Some(rest) => rest.split('}').next(),
        None => text.split(|c: char| !c.is_alphanumeric()).next(),
    };
    name.is_some_and(|name| !name.is_empty() && std::env::var_os(name).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_taken_as_it_is_written() {
        for path in [r"C:\new\parlour.db", r"C:\Ann O'Neil\Données.db", r"\\school\ann$\parlour.db", r"data\x.db"] {
            for line in [format!("A={path}"), format!("A = \"{path}\" # as Explorer copies it")] {
                assert_eq!(parse(&with_path_quoted(&line)).unwrap(), [("A".to_owned(), path.to_owned())], "{line}");
            }
        }
    }
}
