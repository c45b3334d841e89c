//! Working out how to read a table.

mod arrangement;
mod columns;
mod header;
mod heading;
mod language;
mod profile;
mod sections;

pub(super) use arrangement::lines_per_entry;
pub(super) use header::unlike_cells;
use heading::Heading;
pub(super) use heading::{is_numbered_unit, parts};
pub(super) use language::language;
pub use language::language_of;
use parlour_messages::{Message, message};
pub(super) use profile::{english_share, share};

use super::choices::{Arrangement, Choices, Columns, Role, Shape};
use super::markup::{bare_title, is_comment, is_marked_as_title, without_marker};
use super::options::{ImportOptions, LanguageIs};
use super::table::{Row, Table, set_heading, width};
use crate::letters::Language;
use crate::text::excerpt;

pub(super) struct Outline {
    pub(super) name: String,
    pub(super) heading: Option<Row>,
    pub(super) body: Vec<Row>,
    /// The titles that each begin a unit.
    pub(super) sections: Vec<Row>,
    pub(super) is_data: bool,
    pub(super) arrangement: Arrangement,
    /// The shape of the guess, which `columns` may have overruled.
    pub(super) shape: Shape,
    pub(super) columns: Columns,
    /// With their lines.
    pub(super) warnings: Vec<(usize, Message)>,
}

impl Outline {
    /// With its article, if that has a column of its own.
    pub(super) fn word(&self, row: &Row) -> String {
        let cell = row.joined(self.columns.with(Role::Word), " ");
        let word = if self.is_data { &cell } else { without_marker(&cell) };
        let article = row.joined(self.columns.with(Role::Article), " ");
        let article = without_marker(&article);
        let space = if article.ends_with(['\'', '’']) { "" } else { " " };
        let is_needed =
            article.contains(char::is_alphabetic) && !word.is_empty() && !word.starts_with(&[article, space].concat());
        if is_needed { [article, space, word].concat() } else { word.to_owned() }
    }

    /// A row's number stands before its meaning, if that comes first.
    pub(super) fn meaning(&self, row: &Row) -> String {
        let meaning = row.joined(self.columns.with(Role::Meaning), "; ");
        let comes_first = !self.is_data && self.columns.roles.first() == Some(&Role::Meaning);
        if comes_first { without_marker(&meaning).to_owned() } else { meaning }
    }

    /// Each column of meanings in another language, with the language that its heading names or its cells are in.
    pub(super) fn translations(&self) -> Vec<(usize, Language)> {
        let language = |column: usize| {
            let named = self
                .heading
                .as_ref()
                .and_then(|heading| Heading::of_column(heading.cell(column)).language);
            named.or_else(|| language_of(self.body.iter().map(|row| row.cell(column))))
        };
        self.columns
            .with(Role::Translation)
            .filter_map(|column| Some((column, language(column)?)))
            .collect()
    }

    /// A bare number is named by its heading.
    pub(super) fn unit(&self, row: &Row) -> Option<String> {
        let column = self.columns.with(Role::Unit).next()?;
        let name = Some(row.cell(column)).filter(|name| !name.is_empty())?;
        match self
            .heading
            .as_ref()
            .filter(|_| name.starts_with(|c: char| c.is_ascii_digit()) && name.len() < 5)
        {
            Some(heading) => Some(format!("{} {name}", heading.cell(column))),
            None => Some(name.to_owned()),
        }
    }
}

/// Whether the cells of a row are those of a heading that names the words or their meanings.
pub(super) fn is_plain_heading(cells: &[String]) -> bool {
    header::is_header(&Row::new(0, cells.to_vec()), &[])
}

pub(super) fn names_a_column(text: &str) -> bool {
    Heading::of_column(text).is_known()
}

pub(super) fn names_labels(text: &str) -> bool {
    matches!(Heading::of_column(text).role, Some(Role::Unused | Role::Unit))
}

pub(super) fn names_words(text: &str) -> bool {
    let heading = Heading::of_column(text);
    heading.role == Some(Role::Word) || (heading.role.is_none() && heading.language.is_some())
}

/// The words of all `tables` are in one language, whichever column each has them in. The first to tell says which.
pub(super) fn with_one_language(options: &ImportOptions, tables: &[Table]) -> ImportOptions {
    let starts = tables
        .iter()
        .take(5)
        .filter(|_| tables.len() > 1 && options.language_is != LanguageIs::Given);
    let mut outlines = starts.filter_map(|table| outline(table.start(50), false, options, &Choices::default()));
    match outlines.find_map(|outline| language(&[outline], &options.taught)) {
        // Many short words of other languages are English too.
        Some(language) if language != Language::ENGLISH => {
            ImportOptions { language, language_is: LanguageIs::Given, ..options.clone() }
        }
        _ => options.clone(),
    }
}

/// `None` for a table with nothing in it.
pub(super) fn outline(table: Table, is_alone: bool, options: &ImportOptions, choices: &Choices) -> Option<Outline> {
    let Table { name, mut heading, mut rows, titles: own_titles, is_data } = table.tidied();
    let mut warnings = Vec::new();
    let mut titles = Vec::new();
    if !is_data {
        titles = sections::take_titles(&mut rows);
        // A comment on the first line may be the title.
        let comments = rows.extract_if(rows.len().min(1).., |row| is_comment(row.cell(0)));
        warnings.extend(comments.map(|row| (row.line, message!("import-remark", text = excerpt(&row.text())))));
    }
    let mut top_title = String::new();
    if heading.is_none() {
        let top;
        (top, heading) = header::take_top(&mut rows, is_data);
        top_title = top.first().map(Row::text).unwrap_or_default();
        titles.splice(0..0, top);
        warnings.extend(header::doubt(heading.as_ref(), &mut rows));
    }
    if let Some(heading) = &mut heading {
        warnings.extend(header::take_second_row(heading, &mut rows));
    }
    remove_labels(&mut rows);
    let arrangement = choices
        .arrangement
        .unwrap_or_else(|| arrangement::guess(heading.as_ref(), &rows, is_data));
    let mut body = arrangement::apply(arrangement, &mut heading, rows);
    let first_line = heading.iter().chain(&body).next()?.line;
    if choices.arrangement.is_none() {
        warnings.extend(arrangement::warning(arrangement).map(|warning| (first_line, warning)));
    }

    let (roles, doubt) = columns::guess(heading.as_ref(), &body, language::expected(options, &body));
    let mut columns = Columns { roles, has_heading: heading.is_some() };
    let shape = columns.shape();
    match choices.instead_of(&columns) {
        Some(chosen) => {
            warnings.retain(|&(line, _)| line != first_line);
            set_heading(chosen.has_heading, &mut heading, &mut body);
            columns = chosen.clone();
        }
        None => warnings.extend(doubt.map(|doubt| (first_line, doubt))),
    }

    // Among several sheets each is a unit, whatever sections it has.
    let has_sections = (is_alone || name.is_empty()) && columns.with(Role::Unit).next().is_none();
    let sections = if has_sections {
        sections::of_units([&titles[..], &own_titles].concat(), &body)
    } else {
        Vec::new()
    };
    for title in &titles {
        let names_a_unit = sections.binary_search_by_key(&title.line, |section| section.line).is_ok();
        if !(names_a_unit && (is_marked_as_title(&title.text()) || is_numbered_unit(&title.text()))) {
            warnings.push((title.line, message!("import-title", text = excerpt(&title.text()))));
        }
    }
    let name = if name.is_empty() { bare_title(&top_title).to_owned() } else { name };
    (width(&body) > 0).then_some(Outline {
        name,
        heading,
        body,
        sections,
        is_data,
        arrangement,
        shape,
        columns,
        warnings,
    })
}

/// Takes a label such as "Q: " off a column in which every cell starts with it.
fn remove_labels(rows: &mut [Row]) {
    for column in 0..width(&rows[..rows.len().min(1)]) {
        let Some((label, _)) = rows[0].cell(column).split_once(": ") else { continue };
        let label = format!("{label}: ");
        if rows.len() > 2 && rows.iter().all(|row| row.cell(column).starts_with(&label)) {
            rows.iter_mut().for_each(|row| row.cells[column].replace_range(..label.len(), ""));
        }
    }
}
