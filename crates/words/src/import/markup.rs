//! Taking list markers and HTML off a field.

/// `line` without a leading bullet, tick box, number or letter, if it has one.
pub(super) fn strip_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let symbols = ['•', '◦', '▪', '■', '□', '●', '○', '·', '‣', '⁃', '➢', '✓', '☐', '\u{f0b7}', '\u{f0a7}'];
    if let Some(rest) = line.strip_prefix(symbols).or(line.strip_prefix("[ ]")).or(line.strip_prefix("- [ ]")) {
        return Some(rest.trim_start());
    }
    let unbracketed = line.strip_prefix('(').unwrap_or(line);
    let after_number = unbracketed.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_letters = match unbracketed.trim_start_matches(['i', 'v', 'x']) {
        rest if rest.len() < unbracketed.len() => Some(rest),
        _ => unbracketed.strip_prefix(|c: char| c.is_ascii_lowercase()),
    };
    let rest = if (1..=7).contains(&(unbracketed.len() - after_number.len())) {
        // "1.cat" is numbered, and "2.5 litres" and "3-D" are not.
        let dashed = after_number.trim_start().strip_prefix(['-', '–', ':']).filter(|rest| rest.starts_with(' '));
        after_number
            .strip_prefix(['.', ')'])
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
            .or(dashed)?
    } else {
        // "E. coli" is not lettered.
        let capital = || unbracketed.strip_prefix(|c: char| c.is_ascii_uppercase())?.strip_prefix(')');
        let lettered = after_letters.and_then(|rest| rest.strip_prefix([')', '.'])).or_else(capital);
        lettered
            .or(line.strip_prefix(['-', '*', '+', '–', '—']))
            .filter(|rest| rest.starts_with(char::is_whitespace))?
    };
    Some(rest.trim_start())
}

/// `text` without Markdown's code fences and bold stars, as when it is copied from a chat. Lines keep their numbers.
pub(super) fn strip_markdown(text: String) -> String {
    if !text.contains("```") && !text.contains("**") {
        return text;
    }
    text.replace("**", "")
        .split('\n')
        .map(|line| if line.trim_start().starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// Whether `text` has what only HTML or Anki would put there.
pub(super) fn has_html(text: &str) -> bool {
    ["</b>", "</i>", "</div>", "</span>", "<br>", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign))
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
