//! The tables and lists of a Markdown document, without the prose around them.

use std::mem::take;

use parlour_messages::message;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::import::choices::Choices;
use crate::import::error::ImportError;
use crate::import::guess::{names_labels, names_words, share};
use crate::import::markup::{has_html, strip_html, strip_marker, without_marker};
use crate::import::reading::Reading;
use crate::import::table::{MAX_COLUMNS, Row, Table};
use crate::import::text::{self, Separator, natural_break};
use crate::text::excerpt;

pub(super) fn looks_like_markdown(text: &str) -> bool {
    let lines = || text.lines().take(2000);
    let has_list = lines().filter(|line| strip_marker(line).is_some()).count() > 1;
    lines().any(is_rule_of_table) || (lines().any(is_heading) && (has_list || text.contains("\n## ")))
}

/// The `|---|---|` under a table's heading.
fn is_rule_of_table(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// Stands where a style ends, until the line is read.
const STYLE_END: &str = "\u{1f}";

/// A line of the document outside its tables and headings, without markup.
struct Line {
    number: usize,
    text: String,
    /// The same, with a tab after each part that is in bold, in italics or in backticks.
    parted: String,
    /// How many lists it is in.
    depth: usize,
    is_item: bool,
    is_quoted: bool,
}

#[derive(Default)]
struct Document {
    headings: Vec<Row>,
    tables: Vec<Table>,
    lines: Vec<Line>,
}

impl Document {
    fn read(source: &str) -> Self {
        let line_ends = Vec::from_iter(source.match_indices('\n').map(|(end, _)| end));
        let number_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let mut document = Self::default();
        let (mut text, mut number, mut cells) = (String::new(), 1, Vec::new());
        let (mut depth, mut quotes, mut is_hidden, mut is_item) = (0, 0, false, false);
        for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
            match &event {
                Event::Text(piece) | Event::Code(piece) | Event::Html(piece) | Event::InlineHtml(piece) => {
                    if text.is_empty() {
                        number = number_at(range.start);
                    }
                    text += if is_hidden { "" } else { piece };
                    text += if matches!(event, Event::Code(_)) { STYLE_END } else { "" };
                }
                Event::Start(Tag::Image { .. } | Tag::MetadataBlock(_)) => is_hidden = true,
                Event::End(TagEnd::Image | TagEnd::MetadataBlock(_)) => is_hidden = false,
                Event::Start(Tag::Link { dest_url, .. }) => is_item &= !(text.is_empty() && dest_url.starts_with('#')),
                Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::TableCell) => {}
                Event::End(TagEnd::Emphasis | TagEnd::Strong) => text += STYLE_END,
                Event::End(TagEnd::Strikethrough | TagEnd::Link) => {}
                Event::End(TagEnd::TableCell) => cells.push(plain(&take(&mut text))),
                // A line of words with a rule under it is no heading.
                Event::End(TagEnd::Heading(_)) if source[range.clone()].starts_with('#') => {
                    document.headings.push(Row::new(number_at(range.start), vec![plain(&take(&mut text))]));
                }
                _ => {
                    for (number, line) in (number..).zip(take(&mut text).lines()) {
                        let (text, parted) = (plain(line), plain(line.replace(STYLE_END, "\t").trim_end()));
                        let is_item = take(&mut is_item) || strip_marker(&text).is_some();
                        document.lines.push(Line { number, text, parted, depth, is_item, is_quoted: quotes > 0 });
                    }
                }
            }
            match event {
                Event::Start(Tag::Item) => is_item = true,
                Event::End(TagEnd::Item) => is_item = false,
                Event::Start(Tag::List(_)) => depth += 1,
                Event::End(TagEnd::List(_)) => depth -= 1,
                Event::Start(Tag::BlockQuote(_)) => quotes += 1,
                Event::End(TagEnd::BlockQuote(_)) => quotes -= 1,
                Event::End(TagEnd::TableHead) => document.begin_table(row(number_at(range.start), take(&mut cells))),
                // Without a blank line before it, the sentence after a table is read as a row.
                Event::End(TagEnd::TableRow) if !source[range.clone()].contains('|') => {
                    let (number, text) = (number_at(range.start), take(&mut cells).concat());
                    document.lines.push(Line {
                        number,
                        parted: text.clone(),
                        text,
                        depth,
                        is_item: false,
                        is_quoted: quotes > 0,
                    });
                }
                Event::End(TagEnd::TableRow) => document.add_row(row(number_at(range.start), take(&mut cells))),
                _ => {}
            }
        }
        document
    }

    fn begin_table(&mut self, heading: Row) {
        let name = self.headings.last().map(Row::text).unwrap_or_default();
        self.tables.push(Table { name, heading: Some(heading), ..Table::default() });
    }

    fn add_row(&mut self, row: Row) {
        if let Some(table) = self.tables.last_mut() {
            table.rows.push(row);
        }
    }
}

fn row(line: usize, mut cells: Vec<String>) -> Row {
    cells.truncate(MAX_COLUMNS);
    Row::new(line, cells)
}

/// Bold that was typed loosely, as in `**cat:**gato`, is no markup to the parser.
fn plain(text: &str) -> String {
    if has_html(text) { strip_html(text) } else { text.to_owned() }
        .replace("**", "")
        .replace(STYLE_END, "")
}

/// Where few items have a separator, a meaning can be set apart by its style, or stand under its word.
fn pair_by_layout(lines: &mut Vec<Line>) {
    let items = Vec::from_iter((0..lines.len()).filter(|&index| lines[index].is_item && lines[index].depth == 1));
    let is_under = |line: &Line| line.is_quoted || line.depth > 1;
    if share(&items, |&index| is_short_pair(&lines[index].text)) > 0.5 {
        return;
    }
    if share(&items, |&index| lines[index].parted.contains('\t')) > 0.7 {
        lines.iter_mut().for_each(|line| line.text = take(&mut line.parted));
    } else if share(&items, |&index| {
        lines
            .get(index + 1)
            .is_some_and(|next| next.is_quoted || (is_under(next) && !is_short_pair(&next.text)))
    }) > 0.7
    {
        lines.dedup_by(|line, item| {
            let is_meaning = item.is_item && is_under(line);
            if is_meaning {
                item.text += &format!("{}{}", if item.text.contains('\t') { "; " } else { "\t" }, line.text);
            }
            is_meaning
        });
    }
}

/// One table for each of the document's, or else one of its list items.
pub(super) fn tables(text: &str, choices: &Choices, out: &mut Reading) -> Result<Vec<Table>, ImportError> {
    let Document { headings, mut tables, mut lines } = Document::read(text);
    pair_by_layout(&mut lines);
    out.limits().check_rows(tables.iter().map(|table| table.rows.len() + 1).sum())?;
    drop_other_tables(&mut tables, out);

    // Beside tables, only a list of pairs is vocabulary. Other lists are instructions or contents.
    let is_pair = |line: &Line| line.is_item && [without_marker(&line.text), &line.text].into_iter().any(is_short_pair);
    let items = lines.iter().filter(|line| line.is_item).count();
    let pairs = lines.iter().filter(|line| is_pair(line)).count();
    let unmarked_pairs = lines.iter().filter(|line| !line.is_item && is_short_pair(&line.text)).count();
    let outermost = lines.iter().filter(|line| is_pair(line)).map(|line| line.depth).min();
    let is_wanted = |line: &&Line| match () {
        _ if pairs * 2 > items && pairs > 2 => is_pair(line) && Some(line.depth) == outermost,
        _ if !tables.is_empty() => false,
        _ if items > unmarked_pairs => line.is_item,
        _ if items * 4 < unmarked_pairs => !line.is_quoted && !line.is_item,
        _ => !line.is_quoted,
    };
    let (kept, mut left_out): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(is_wanted);
    left_out.retain(|line| line.text.contains(char::is_alphabetic));
    if let Some(first) = left_out.first() {
        out.warn(first.number, message!("import-prose", count = left_out.len(), text = excerpt(first.text.trim())));
    }

    // Each stays on its line, for the warnings to name.
    let mut plain_lines = vec![""; kept.iter().map(|line| line.number).max().unwrap_or(0)];
    kept.iter().for_each(|line| plain_lines[line.number - 1] = &line.text);
    out.set_title(&headings.first().map(Row::text).unwrap_or_default());
    tables.push(Table { titles: headings, ..text::table(&plain_lines.join("\n"), choices, out)? });
    tables.retain(|table| !table.rows.is_empty());
    Ok(tables)
}

/// Where some tables say that they hold words, one that does not is a table of contents, or of grammar.
fn drop_other_tables(tables: &mut Vec<Table>, out: &mut Reading) {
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

fn is_short_pair(text: &str) -> bool {
    let marks = [Separator::Prose, Separator::Char('\t'), Separator::Loose];
    let first = marks
        .iter()
        .find_map(|mark| mark.find(text.trim()))
        .or_else(|| natural_break(text.trim()));
    first.is_some_and(|(end, _)| text.trim()[..end].split_whitespace().count() <= 6)
}
