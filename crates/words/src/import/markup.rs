//! Taking list markers and HTML off a field.

/// `line` without a leading bullet, tick box, number or letter, if it has one.
pub(super) fn strip_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = after_bullet(line).or_else(|| after_number(line)).or_else(|| after_letter_or_dash(line))?;
    Some(rest.trim_start())
}

fn after_bullet(line: &str) -> Option<&str> {
    let symbols = [
        '•', '◦', '▪', '■', '□', '●', '○', '·', '‣', '⁃', '➢', '✓', '☐', '➤', '►', '▶', '★', '☆', '❖', '・',
        '\u{f0b7}', '\u{f0a7}',
    ];
    line.strip_prefix(symbols).or(line.strip_prefix("[ ]")).or(line.strip_prefix("- [ ]"))
}

/// "1.cat" is numbered, and "2.5 litres" and "3-D" are not.
fn after_number(line: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let unbracketed = line.strip_prefix('(').unwrap_or(line);
    let rest = unbracketed.trim_start_matches(is_digit);
    if !(1..=7).contains(&(unbracketed.len() - rest.len())) {
        return None;
    }
    let after_stop = rest.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(is_digit));
    let after_dash = rest.trim_start().strip_prefix(['-', '–', ':']).filter(|rest| rest.starts_with(' '));
    after_stop.or(after_dash)
}

/// "b. cat", "iv) cat" and "B) cat" are lettered, and "E. coli" is not.
fn after_letter_or_dash(line: &str) -> Option<&str> {
    let unbracketed = line.strip_prefix('(').unwrap_or(line);
    let after_small_letters = match unbracketed.trim_start_matches(['i', 'v', 'x']) {
        rest if rest.len() < unbracketed.len() => Some(rest),
        _ => unbracketed.strip_prefix(|c: char| c.is_ascii_lowercase()),
    };
    let small = after_small_letters.and_then(|rest| rest.strip_prefix([')', '.']));
    let capital = unbracketed
        .strip_prefix(|c: char| c.is_ascii_uppercase())
        .and_then(|rest| rest.strip_prefix(')'));
    let dash = line.strip_prefix(['-', '*', '+', '–', '—']);
    small.or(capital).or(dash).filter(|rest| rest.starts_with(char::is_whitespace))
}

/// `line` without its marker, or as it is if it has none.
pub(super) fn without_marker(line: &str) -> &str {
    strip_marker(line).unwrap_or(line)
}

/// `text` without Markdown's code fences, as when it is copied from a chat. Lines keep their numbers.
pub(super) fn without_code_fences(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    let lines = text.split('\n').map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether `text` has what only HTML or Anki would put there.
pub(super) fn has_html(text: &str) -> bool {
    let signs = ["</", "<br", "<img ", "&nbsp;", "&amp;", "&quot;", "&#", "[sound:"];
    text.contains(['<', '&', '[']) && signs.iter().any(|sign| text.contains(sign))
}

/// The text of an Anki field: no tags, no sounds, and entities decoded. A ruby reading is put in square brackets.
pub(super) fn strip_html(field: &str) -> String {
    let field = remove(field, "<rp>", "</rp>", |_| "");
    let without_tags = remove(&field, "<", ">", |tag| match tag.split([' ', '\n']).next().unwrap_or_default() {
        "rt" => "[",
        "/rt" => "]",
        name if ["br", "div", "p", "li"].contains(&name.trim_matches('/')) => " ",
        _ => "",
    });
    html_escape::decode_html_entities(&remove(&without_tags, "[sound:", "]", |_| "")).into_owned()
}

/// The first picture and the first sound in an Anki note. Any others are as a rule of its example.
pub(super) fn files_named_in(note: &str) -> Vec<String> {
    let between =
        |text: &'_ str, open: &str, close: &[char]| Some(text.split_once(open)?.1.split(close).next()?.to_owned());
    let tag = between(note, "<img", &['>']).unwrap_or_default();
    let picture = (between(&tag, "src=\"", &['"']))
        .or_else(|| between(&tag, "src='", &['\'']))
        .or_else(|| between(&tag, "src=", &[' ']));
    let names = picture.into_iter().chain(between(note, "[sound:", &[']']));
    names.map(|name| html_escape::decode_html_entities(&name).into_owned()).collect()
}

/// Replaces everything from an `open` to the next `close`. `replacement` is given what stood between them.
fn remove(mut text: &str, open: &str, close: &str, replacement: impl Fn(&str) -> &'static str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        kept.push_str(before);
        kept.push_str(replacement(inside));
        text = after;
    }
    kept + text
}

/// Whether a line is the title of a section or a remark, as `// check these` is.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("> ") || is_marked_as_title(line)
}

/// As `# Food`, `% Food`, `[Food]` and `== Food ==` are.
pub(super) fn is_marked_as_title(line: &str) -> bool {
    let line = line.trim_end();
    let is_after = |sign: char| line.starts_with(sign) && line.trim_start_matches(sign).starts_with(' ');
    let is_between =
        |signs: &str| line.starts_with(signs) && line.ends_with(signs) && line.contains(char::is_alphabetic);
    let is_in_brackets = line.starts_with('[') && line.ends_with(']') && line.matches('[').count() == 1;
    is_after('#') || is_after('%') || is_between("==") || is_between("--") || is_in_brackets
}

/// A title without the signs that mark it as one.
pub(super) fn bare_title(line: &str) -> &str {
    line.trim_matches(|c| ":#%=-*[] ".contains(c))
}

/// A CSV file, Parlour's own included, puts an apostrophe before what a spreadsheet would take for a formula.
pub(super) fn without_formula_guards(cell: &str) -> String {
    let is_formula = |text: &str| text.trim_start_matches(['"', '\'', ' ']).starts_with(['=', '+', '-', '@']);
    let unguarded = |part: &str| match part.split_once('\'') {
        Some((before, rest)) if before.trim().is_empty() && is_formula(rest) => [before, rest].concat(),
        _ => part.to_owned(),
    };
    cell.split_inclusive(';').map(unguarded).collect()
}
