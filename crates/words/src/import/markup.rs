//! Taking list markers and HTML off a field.

/// `line` without a leading bullet or number, if it has one.
pub(super) fn strip_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let symbols = ['•', '◦', '▪', '■', '□', '●', '○', '·', '‣', '⁃', '➢', '✓', '☐', '\u{f0b7}', '\u{f0a7}'];
    if let Some(rest) = line.strip_prefix(symbols) {
        return Some(rest.trim_start());
    }
    let unbracketed = line.strip_prefix('(').unwrap_or(line);
    let after_number = unbracketed.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if (1..=7).contains(&(unbracketed.len() - after_number.len())) {
        // "1.cat" is numbered, and "2.5 litres" is not.
        after_number.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))?
    } else {
        let after_letter = unbracketed.strip_prefix(|c: char| c.is_ascii_lowercase());
        let lettered = after_letter.and_then(|rest| rest.strip_prefix(')'));
        lettered
            .or(line.strip_prefix(['-', '*', '+', '–', '—']))
            .filter(|rest| rest.starts_with(char::is_whitespace))?
    };
    Some(rest.trim_start())
}

/// `text` with the fences of a Markdown code block blanked, as when it is copied from a chat. Lines keep their numbers.
pub(super) fn strip_fences(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    text.split('\n')
        .map(|line| if line.trim_start().starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// A cell without the stars that make it bold in Markdown.
pub(super) fn strip_bold(cell: &str) -> &str {
    cell.strip_prefix("**").and_then(|rest| rest.trim_end_matches(':').strip_suffix("**")).unwrap_or(cell)
}

/// The text of an Anki field: no tags, no sounds, and entities decoded.
pub(super) fn strip_html(field: &str) -> String {
    let without_tags = remove(field, "<", '>', |tag| {
        let name = tag.trim_start_matches('/');
        if ["br", "div", "p", "li"].iter().any(|block| name.starts_with(block)) { " " } else { "" }
    });
    html_escape::decode_html_entities(&remove(&without_tags, "[sound:", ']', |_| "")).into_owned()
}

fn remove(mut text: &str, open: &str, close: char, replacement: impl Fn(&str) -> &'static str) -> String {
    let mut kept = String::new();
    while let Some((before, (inside, after))) =
        text.split_once(open).and_then(|(before, rest)| Some((before, rest.split_once(close)?)))
    {
        kept.push_str(before);
        kept.push_str(replacement(inside));
        text = after;
    }
    kept + text
}
