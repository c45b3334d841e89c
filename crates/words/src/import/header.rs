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
