//! The tables and lists of a Markdown document, without the prose around them.

use parlour_messages::message;

use crate::import::choices::Choices;
use crate::import::collect::Collector;
use crate::import::error::ImportError;
use crate::import::guess::{names_labels, names_words};
use crate::import::markup::{has_html, strip_html, strip_marker, without_emphasis, without_links};
use crate::import::table::{MAX_COLUMNS, Row, Table};
use crate::import::text::{self, Separator, natural_break};
use crate::text::excerpt;

pub(super) fn looks_like_markdown(text: &str) -> bool {
    let lines = || text.lines().take(2000);
    let has_list = lines().filter(|line| strip_marker(line).is_some()).count() > 1;
    lines().any(is_rule_of_table)
        || (lines().any(|line| heading(line).is_some()) && (has_list || text.contains("\n## ")))
}

/// The `|---|---|` under a table's heading.
fn is_rule_of_table(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')
}

fn plain(text: &str) -> String {
    let text = without_emphasis(&without_links(text));
    if has_html(&text) { strip_html(&text) } else { text }
}

/// One table for each of the document's, or else one of its list items.
pub(super) fn tables(text: &str, choices: &Choices, out: &mut Collector) -> Result<Vec<Table>, ImportError> {
    let mut lines: Vec<&str> = text.split('\n').collect();
    blank_front_matter(&mut lines);
    let title = lines.iter().find_map(|line| heading(line)).map(plain).unwrap_or_default();
    let mut tables = take_tables(&mut lines, out)?;
    drop_other_tables(&mut tables, out);

    // Beside tables, only a list of pairs is vocabulary. Other lists are instructions or contents.
    let is_item = |line: &str| strip_marker(line).is_some_and(|item| !is_link_to_section(item));
    let is_pair = |line: &str| is_item(line) && is_short_pair(&plain(strip_marker(line).unwrap_or(line)));
    let items = lines.iter().filter(|line| is_item(line)).count();
    let pairs = lines.iter().filter(|line| is_pair(line)).count();
    let unmarked_pairs = lines
        .iter()
        .filter(|line| !is_item(line) && heading(line).is_none() && is_short_pair(&plain(line)))
        .count();
    let outermost = lines.iter().filter(|line| is_pair(line)).map(|line| indent(line)).min().unwrap_or(0);
    let is_wanted = |line: &str| match () {
        _ if pairs * 2 > items && pairs > 2 => is_pair(line) && indent(line) < outermost + 2,
        _ if !tables.is_empty() => false,
        _ if items > unmarked_pairs => is_item(line),
        _ => heading(line).is_none() && !line.starts_with('>'),
    };

    let mut kept = Vec::new();
    let mut left_out = Vec::new();
    for (number, line) in (1..).zip(&lines) {
        let is_kept = is_wanted(line);
        kept.push(if is_kept { plain(line) } else { String::new() });
        if !is_kept && heading(line).is_none() && line.contains(char::is_alphabetic) {
            left_out.push((number, line.trim()));
        }
    }
    if let Some(&(line, first)) = left_out.first() {
        out.warn(line, message!("import-prose", count = left_out.len(), text = excerpt(first)));
    }
    tables.push(text::table(&kept.join("\n"), choices, out)?);
    tables.retain(|table| !table.rows.is_empty());
    if let Some(first) = tables.first_mut().filter(|first| first.name.is_empty() || !title.is_empty()) {
        first.name = title;
    }
    Ok(tables)
}

/// Where some tables say that they hold words, one that does not is a table of contents, or of grammar.
fn drop_other_tables(tables: &mut Vec<Table>, out: &mut Collector) {
    let headings = |table: &Table| table.heading.iter().flat_map(Row::filled).cloned().collect::<Vec<_>>();
    let holds_words = |table: &Table| headings(table).iter().any(|heading| names_words(heading));
    let is_about_else =
        |table: &Table| !headings(table).is_empty() && headings(table).iter().all(|heading| names_labels(heading));
    if tables.iter().any(holds_words) {
        for heading in tables.extract_if(.., |table| is_about_else(table)).filter_map(|table| table.heading) {
            out.warn(heading.line, message!("import-other-table", text = excerpt(&heading.text())));
        }
    }
}

fn blank_front_matter(lines: &mut [&str]) {
    let end = lines.iter().skip(1).take(40).position(|line| line.trim() == "---");
    if let (Some(&"---"), Some(end)) = (lines.first(), end) {
        lines[..end + 2].fill("");
    }
}

fn indent(line: &str) -> usize {
    line.chars()
        .take_while(|c| c.is_whitespace())
        .map(|c| if c == '\t' { 4 } else { 1 })
        .sum()
}

fn is_link_to_section(item: &str) -> bool {
    item.starts_with('[') && item.contains("](#")
}

fn is_short_pair(text: &str) -> bool {
    let marks = [Separator::Prose, Separator::Char('\t'), Separator::Loose];
    let first = marks
        .iter()
        .find_map(|mark| mark.find(text.trim()))
        .or_else(|| natural_break(text.trim()));
    first.is_some_and(|(end, _)| text.trim()[..end].split_whitespace().count() <= 6)
}

/// Reads the tables, and blanks their lines.
fn take_tables(lines: &mut [&str], out: &Collector) -> Result<Vec<Table>, ImportError> {
    let mut tables = Vec::new();
    let mut row_count = 0;
    let mut name = "";
    for index in 0..lines.len() {
        name = heading(lines[index]).unwrap_or(name);
        if index == 0 || !is_rule_of_table(lines[index]) {
            continue;
        }
        let length = lines[index + 1..].iter().take_while(|line| line.contains('|')).count();
        row_count += length + 1;
        out.limits().check_rows(row_count)?;
        let row = |at: usize| Row::new(at + 1, cells(lines[at]));
        let rows = (index + 1..=index + length).map(row).collect();
        tables.push(Table { name: plain(name), heading: Some(row(index - 1)), rows, is_data: false });
        lines[index - 1..=index + length].fill("");
    }
    Ok(tables)
}

fn cells(line: &str) -> Vec<String> {
    const ESCAPED_BAR: &str = "\0";
    let line = line.trim().replace("\\|", ESCAPED_BAR);
    let cells = line.strip_prefix('|').unwrap_or(&line).split_terminator('|');
    cells.take(MAX_COLUMNS).map(|cell| plain(&cell.replace(ESCAPED_BAR, "|"))).collect()
}
