//! Telling the titles and the header at the top of a table from its first words.

use super::row::Row;
use crate::language::Language;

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
pub(super) enum Heading {
    Word,
    Clue,
    Language,
    Other,
}

impl Heading {
    pub(super) fn of(cell: &str) -> Option<Self> {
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

/// A header stands first, or under a few titles.
pub(super) fn find_header(rows: &[Row]) -> Option<usize> {
    let index = (0..rows.len().min(6)).find(|&index| rows[index].is_header(rows.get(index + 1)))?;
    let headings: Vec<Heading> = rows[index].filled().filter_map(|cell| Heading::of(cell)).collect();
    let is_unmistakable = headings.contains(&Heading::Word) && headings.contains(&Heading::Clue);
    let is_under_narrower =
        headings.len() > 1 && rows[..index].iter().all(|row| row.filled().count() < rows[index].filled().count());
    (is_unmistakable || is_under_narrower || index <= count_titles(rows)).then_some(index)
}

/// How many rows at the top, of a table with no header, are unlike the rows below.
pub(super) fn count_titles(rows: &[Row]) -> usize {
    const MAX_TITLES: usize = 5;
    let mut count = 0;
    for (index, row) in rows.iter().enumerate().take(rows.len().saturating_sub(1).min(MAX_TITLES)) {
        let below = &rows[index + 1..rows.len().min(index + 50)];
        // A lone line of text counts as a title too, if a title turns up below it.
        let is_line_of_text = row.filled().count() == 1 && row.text().contains(' ') && !row.is_marked();
        if is_title(row, below) {
            count = index + 1;
        } else if !is_line_of_text {
            break;
        }
    }
    count
}

fn is_title(row: &Row, below: &[Row]) -> bool {
    let most_below = |test: fn(&Row) -> bool| below.iter().filter(|row| test(row)).count() * 2 > below.len();
    if !row.is_marked() && most_below(Row::is_marked) {
        return true;
    }
    let has_gap_below = below[0].line > row.line + 1;
    let stands_apart = has_gap_below && below.windows(2).any(|pair| pair[1].line == pair[0].line + 1);
    let is_numbered_heading = row.cell(0).contains(' ') && row.cell(0).ends_with(|c: char| c.is_ascii_digit());
    if stands_apart && is_numbered_heading {
        return true;
    }
    if row.filled().count() != 1 {
        return false;
    }
    let text = row.text();
    let has_number = text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
    let is_wordy = text.split(' ').count() >= 3 || has_number;
    let is_marked_as_title = text.ends_with(':') || text.starts_with('#');
    let is_only_capital =
        text.starts_with(char::is_uppercase) && most_below(|row| !row.text().starts_with(char::is_uppercase));
    let lacks_a_clue = most_below(|row| row.filled().count() > 1);
    is_marked_as_title
        || (is_only_capital && (is_wordy || text.to_lowercase().ends_with(" list")))
        || (lacks_a_clue && (is_wordy || stands_apart))
        || (stands_apart && is_wordy)
}
