//! Finding the title, the header and the columns of words and clues in a table.

use super::collect::Collector;
use super::markup::strip_marker;
use super::{ImportError, Row};
use crate::language::Language;
use crate::text::{excerpt, tidy};

/// Column headings, as their letters. A plural in -s is understood too.
const WORD: &str = "word term vocab vocabulary spelling keyword front answer phrase expression wort worter vokabel \
    begriff mot terme palabra termino parola termine palavra termo woord kelime sozcuk λεξη слово термин";
const CLUE: &str = "clue definition meaning translation hint back description explanation question bedeutung \
    ubersetzung erklarung sens signification traduction indice definicion significado traduccion pista definizione \
    significato traduzione definicao traducao betekenis vertaling definitie anlam anlamı tanım σημασια ορισμοσ \
    μεταφραση значение перевод определение";
const LANGUAGE: &str = "english spanish french german italian portuguese dutch turkish greek russian latin \
    deutsch englisch espanol ingles francais anglais italiano inglese portugues nederlands engels turkce";
const OTHER: &str = "no nr num number id note example partofspeech pos tag unit level type category";

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Word,
    Clue,
    Language,
    Other,
}

impl Heading {
    fn of(cell: &str) -> Option<Self> {
        if cell.len() > 60 {
            return None;
        }
        let is_in = |names: &str, part: &str| {
            let part = Language::ENGLISH.letters(part);
            names.split(' ').any(|name| part.strip_suffix('s') == Some(name) || part == name)
        };
        let kinds = [(WORD, Self::Word), (CLUE, Self::Clue), (LANGUAGE, Self::Language), (OTHER, Self::Other)];
        let kind = |part: &str| kinds.iter().position(|(names, _)| is_in(names, part));
        // "English word" and "Meaning (German)" are headings, and "a long word" is not.
        let by_parts = || cell.split([' ', '/', '_']).map(kind).collect::<Option<Vec<_>>>()?.into_iter().min();
        kind(cell).or_else(by_parts).map(|index| kinds[index].1)
    }
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn text(&self) -> String {
        self.filled().cloned().collect::<Vec<_>>().join(": ")
    }

    fn is_marked(&self) -> bool {
        self.filled().next().is_some_and(|cell| strip_marker(cell).is_some())
    }

    fn is_header(&self, next: Option<&Row>) -> bool {
        let headings: Vec<Heading> = self.filled().filter_map(|cell| Heading::of(cell)).collect();
        let is_capitalised = |row: &Row| row.filled().all(|cell| !cell.starts_with(char::is_lowercase));
        let stands_out = is_capitalised(self) && next.is_some_and(|next| !is_capitalised(next));
        let is_short = self.filled().all(|cell| cell.split(' ').count() <= 3);
        match headings[..] {
            _ if self.is_marked() => false,
            [Heading::Word] if self.filled().count() == 1 => next.is_some_and(|next| next.filled().count() == 1),
            [Heading::Word | Heading::Clue] => stands_out && is_short && self.filled().count() > 1,
            [] | [_] => false,
            // These are cards, such as "word, palabra" and "français, French".
            [Heading::Word, Heading::Word] | [Heading::Clue, Heading::Clue] => false,
            [Heading::Language, Heading::Language] => is_capitalised(self),
            _ => headings.iter().any(|&heading| heading != Heading::Other),
        }
    }
}

pub(super) fn read(mut rows: Vec<Row>, name: &str, out: &mut Collector) -> Result<(), ImportError> {
    rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = tidy(cell));
    // A row of dashes is a ruled line.
    rows.retain(|row| row.filled().any(|cell| cell.contains(|c| !"-=_:".contains(c))));
    let header = find_header(&rows);
    let (titles, rest) = rows.split_at(header.unwrap_or_else(|| count_titles(&rows)));
    let (header, body) = if header.is_some() { (rest.first(), &rest[1..]) } else { (None, rest) };
    for title in titles {
        out.warn(title.line, format!("“{}” was read as a title, not as a word.", excerpt(&title.text())));
    }
    if let Some(header) = header.filter(|header| !header.filled().any(|cell| Heading::of(cell) == Some(Heading::Clue)))
    {
        out.warn(header.line, format!("“{}” was read as a heading, not as a word.", header.text()));
    }
    let (word, clue) = columns(header, body, out);
    let with_clues = clue.map_or(0, |clue| body.iter().filter(|row| !row.cell(clue).is_empty()).count());
    for row in body {
        let term = row.cell(word);
        let (term, meaning) = (strip_marker(term).unwrap_or(term), clue.map_or("", |clue| row.cell(clue)));
        if is_remark(term, meaning) || header.is_some_and(|header| header.cells == row.cells) {
            out.warn(row.line, format!("“{}” was read as a heading or a remark, not as a word.", excerpt(&row.text())));
            continue;
        }
        if meaning.is_empty() && !term.is_empty() && with_clues * 2 > body.len() {
            out.warn(row.line, format!("“{}” has no clue, unlike most of the list.", excerpt(term)));
        }
        if row.is_marked()
            && meaning.starts_with(|c: char| c.is_ascii_digit())
            && let Some(second) = strip_marker(meaning)
        {
            out.warn(row.line, "This line was read as two numbered words.");
            out.add(row.line, term, "")?;
            out.add(row.line, second, "")?;
            continue;
        }
        // Letters in brackets would have to be guessed like the rest.
        if let Some((bare, note)) = term.strip_suffix(')').and_then(|term| term.split_once(" (")) {
            out.warn(row.line, format!("“({})” was moved from the word to its clue.", excerpt(note)));
            out.add(row.line, bare, &if meaning.is_empty() { note.to_owned() } else { format!("({note}) {meaning}") })?;
            continue;
        }
        if looks_like_more_than_a_word(term) {
            out.warn(row.line, format!("“{}” was read as one word. Check that it is.", excerpt(term)));
        }
        out.add(row.line, term, meaning)?;
    }
    let title = titles.first().map(Row::text).unwrap_or_default();
    out.end_list(if name.is_empty() { title.trim_matches([':', '#', ' ']) } else { name });
    Ok(())
}

/// Most likely a separator, a marker or a title that was not recognised.
fn looks_like_more_than_a_word(term: &str) -> bool {
    let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit()) && !part.contains(char::is_alphabetic);
    let parts = || term.split(' ');
    term.contains(char::is_alphabetic)
        && term.len() <= 60
        && (parts().count() > 3
            || parts().any(is_number)
            || term.contains(|c: char| "():/*_{}<>=".contains(c))
            || term.contains("- ")
            || term.contains(" -")
            || term.starts_with('-'))
}

fn is_remark(term: &str, meaning: &str) -> bool {
    let is_total = term.trim_end_matches(':').eq_ignore_ascii_case("total") && !meaning.contains(char::is_alphabetic);
    term.starts_with("# ")
        || term.starts_with("//")
        || (meaning.is_empty() && term.ends_with(':'))
        || (is_total && !meaning.is_empty())
}

/// A header stands first, or under a few titles.
fn find_header(rows: &[Row]) -> Option<usize> {
    let index = (0..rows.len().min(6)).find(|&index| rows[index].is_header(rows.get(index + 1)))?;
    let headings: Vec<Heading> = rows[index].filled().filter_map(|cell| Heading::of(cell)).collect();
    let is_unmistakable = headings.contains(&Heading::Word) && headings.contains(&Heading::Clue);
    let is_under_narrower =
        headings.len() > 1 && rows[..index].iter().all(|row| row.filled().count() < rows[index].filled().count());
    (is_unmistakable || is_under_narrower || index <= count_titles(rows)).then_some(index)
}

/// How many rows at the top, of a table with no header, are unlike the rows below.
fn count_titles(rows: &[Row]) -> usize {
    let is_title = |index: usize| {
        let (row, below) = (&rows[index], &rows[index + 1..rows.len().min(index + 50)]);
        let most = |test: &dyn Fn(&Row) -> bool| below.iter().filter(|row| test(row)).count() * 2 > below.len();
        let text = row.text();
        let is_wordy =
            text.split(' ').count() >= 3 || (text.contains(' ') && text.contains(|c: char| c.is_ascii_digit()));
        let stands_apart =
            below[0].line > row.line + 1 && below.windows(2).any(|pair| pair[1].line == pair[0].line + 1);
        let is_alone = row.filled().count() == 1;
        let lacks_a_clue = is_alone && most(&|row| row.filled().count() > 1);
        let is_numbered_heading = row.cell(0).contains(' ') && row.cell(0).ends_with(|c: char| c.is_ascii_digit());
        (!row.is_marked() && most(&Row::is_marked))
            || (is_alone && (text.ends_with(':') || text.starts_with('#')))
            || (is_alone
                && (is_wordy || text.to_lowercase().ends_with(" list"))
                && text.starts_with(char::is_uppercase)
                && most(&|row| !row.text().starts_with(char::is_uppercase)))
            || (lacks_a_clue && (is_wordy || stands_apart))
            || (stands_apart && ((is_alone && is_wordy) || is_numbered_heading))
    };
    let limit = rows.len().saturating_sub(1).min(5);
    // What stands above a title is one too, if it is a line of text like it.
    let last =
        (0..limit).take_while(|&index| index == 0 || rows[index - 1].filled().count() == 1 || is_title(index - 1));
    let is_text = |row: &Row| row.text().contains(' ') && !row.is_marked();
    let titles =
        last.filter(|&index| is_title(index) && (0..index).all(|above| is_title(above) || is_text(&rows[above])));
    titles.last().map_or(0, |index| index + 1)
}

/// The column of the words, and that of the clues if there is one.
fn columns(header: Option<&Row>, body: &[Row], out: &mut Collector) -> (usize, Option<usize>) {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_text = |&column: &usize| {
        let cells = || body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        // Word pastes its hollow bullets as the letter o.
        cells().filter(|cell| *cell != "o" && strip_marker(cell).unwrap_or(cell).contains(char::is_alphabetic)).count()
            * 2
            > cells().count()
    };
    let heading = |column: usize| header.and_then(|header| Heading::of(header.cell(column)));
    let texts: Vec<usize> = (0..width).filter(has_text).collect();
    let headed = |wanted| (0..width).find(|&column| heading(column) == Some(wanted));
    let (headed_word, headed_clue) = (headed(Heading::Word), headed(Heading::Clue));
    let mut unnamed = texts.iter().copied().filter(|&column| matches!(heading(column), None | Some(Heading::Language)));
    let Some(word) = headed_word.or_else(|| unnamed.next()).or(texts.first().copied()) else { return (0, None) };
    // A clue may be a number, as in "seven, 7".
    let next_filled =
        (word + 1..width).find(|&column| header.is_none() && body.iter().all(|row| !row.cell(column).is_empty()));
    let Some(clue) = headed_clue.or_else(|| unnamed.next()).or(next_filled).filter(|&clue| clue != word) else {
        if texts.len() > 1 {
            out.warn(
                header.map_or(1, |row| row.line),
                format!("Only column {} was read, as words with no clues.", word + 1),
            );
        }
        return (word, None);
    };
    let line = header.or(body.first()).map_or(1, |row| row.line);
    if texts.iter().any(|&column| column != word && column != clue) {
        let (word, clue) = (word + 1, clue + 1);
        out.warn(
            line,
            format!("Column {word} was read as the words and column {clue} as the clues. The others were left out."),
        );
    }
    let spaces = |cell: &str| strip_marker(cell).unwrap_or(cell).matches(' ').count();
    let backwards =
        body.iter().filter(|row| spaces(row.cell(word)) >= 2 && spaces(row.cell(word)) > spaces(row.cell(clue)));
    let all_have_clues = body.iter().all(|row| !row.cell(clue).is_empty());
    if headed_word.or(headed_clue).is_none() && all_have_clues && backwards.count() * 3 >= body.len() * 2 {
        out.warn(line, "The first column looks like meanings, so the second was read as the words.");
        return (clue, Some(word));
    }
    (word, Some(clue))
}
