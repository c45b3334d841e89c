//! What stands between a word and its clue.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::unusual::unusual;
use crate::import::markup::without_marker;
use crate::letters::{Language, Script, main_script, script_of};
use crate::list::{have_one_stem, is_ending, is_grammar, is_plural_mark};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Separator {
    /// Each line is one cell.
    #[default]
    Nothing,
    Char(char),
    /// As typed in a document: a dash, a colon, an equals sign or a wide gap. Only the first on a line counts.
    Prose,
    /// Marks that also stand inside words, so that they separate only where most lines have one and nothing better.
    Loose,
    /// The place where the script changes or a pronunciation ends, or else the first space.
    Space,
    /// The meaning is in brackets.
    Brackets,
}

/// A tie goes to the earlier one.
const USUAL: [Separator; 5] =
    [Separator::Char('\t'), Separator::Char(';'), Separator::Char('|'), Separator::Prose, Separator::Char(',')];

const PROSE_MARKS: [&str; 20] = [
    "-->",
    "==>",
    "⇒",
    "↔",
    " - ",
    " -- ",
    "–",
    "—",
    " -> ",
    "→",
    " => ",
    " <-> ",
    " :: ",
    "=",
    ": ",
    "\u{a0}-\u{a0}",
    "\u{a0}- ",
    " -\u{a0}",
    ":\u{a0}",
    " ~ ",
];
const LOOSE_MARKS: [&str; 8] = ["- ", " -", ":", "：", " / ", "..", "…", "  "];

const MAX_MASKED_BYTES: usize = 120;
/// The separator is guessed from this much of each line.
const MAX_SAMPLED_BYTES: usize = 2000;

/// `line` with a zero for each byte that cannot separate: what is in brackets, and an ending such as `, -n`.
pub(super) fn masked(line: &str) -> String {
    let mut masked = String::with_capacity(line.len());
    let mut hidden_until = 0;
    let (mut round, mut square) = (Bracket::closed_by(')'), Bracket::closed_by(']'));
    for (index, c) in line.char_indices() {
        if index >= hidden_until {
            hidden_until = index
                + match c {
                    '(' => round.length_at(line, index),
                    '[' => square.length_at(line, index),
                    ',' => length_of_ending(&line[index..]),
                    _ => 0,
                };
        }
        if index < hidden_until {
            masked.extend(std::iter::repeat_n('0', c.len_utf8()));
        } else {
            masked.push(c);
        }
    }
    masked
}

/// Finds where brackets of one kind close. It remembers its last search, so that it reads a line only once.
struct Bracket {
    close: char,
    /// Where the next closing bracket, tab or end of line is.
    stop: usize,
}

impl Bracket {
    fn closed_by(close: char) -> Self {
        Self { close, stop: 0 }
    }

    /// The length of the bracket that opens at `start`, or 0 if it is not closed soon.
    fn length_at(&mut self, line: &str, start: usize) -> usize {
        if self.stop <= start {
            self.stop = line[start..].find([self.close, '\t', '\n']).map_or(line.len(), |length| start + length);
        }
        let length = self.stop - start;
        if length < MAX_MASKED_BYTES && line[self.stop..].starts_with(self.close) {
            length
        } else {
            0
        }
    }
}

fn length_of_ending(rest: &str) -> usize {
    let Some(ahead) = rest[..rest.floor_char_boundary(MAX_MASKED_BYTES)].strip_prefix(", ") else { return 0 };
    let ending = ahead.split([' ', '\t', '\n', ':', ';', ',', '|']).next().unwrap_or_default();
    if is_plural_mark(ending) && !ending.starts_with(['"', '=']) {
        ending.len() + 2
    } else {
        0
    }
}

/// The first mark on the line that a document would put before a meaning.
pub(super) fn prose_mark(line: &str) -> Option<&'static str> {
    let line = masked(line);
    PROSE_MARKS
        .into_iter()
        .filter_map(|mark| Some((line.find(mark)?, mark)))
        .min()
        .map(|(_, mark)| mark)
}

impl Separator {
    /// Where the first one stands in `line`, and where what follows it starts.
    pub(in crate::import) fn find(self, line: &str) -> Option<(usize, usize)> {
        let visible = masked(line);
        let span = |mark: &str| visible.find(mark).map(|start| (start, start + mark.len()));
        let (start, end) = match self {
            Self::Nothing => return None,
            Self::Char(c) => return visible.find(c).map(|start| (start, start + c.len_utf8())),
            Self::Prose => PROSE_MARKS
                .into_iter()
                .filter_map(span)
                .min_by_key(|&(start, end)| (start, Reverse(end)))
                .or_else(|| span("   "))?,
            Self::Loose => {
                let (start, _) = LOOSE_MARKS.into_iter().filter_map(span).min()?;
                let clue = line[start..].trim_start_matches([' ', '-', ':', '：', '/', '.', '…']);
                let is_another_form = line[start..].starts_with(" / ") && are_forms(&line[..start], clue);
                (!clue.is_empty() && !is_another_form).then_some((start, line.len() - clue.len()))?
            }
            Self::Space => natural_break(line).or_else(|| after_first_word(line))?,
            Self::Brackets => line[..line.rfind([')', '）'])?]
                .match_indices(['(', '（'])
                .next()
                .map(|(start, mark)| (start, start + mark.len()))?,
        };
        (start > 0).then_some((start, end))
    }
}

/// An article goes with its word, if anything is left after them.
fn after_first_word(line: &str) -> Option<(usize, usize)> {
    let mut spaces = line.match_indices(' ').map(|(space, _)| space);
    let first = spaces.next()?;
    let has_article = Language::with_articles().any(|language| language.is_article(&line[..first]));
    let space = spaces.next().filter(|_| has_article).unwrap_or(first);
    Some((space, space + 1))
}

pub(super) fn are_forms(first: &str, second: &str) -> bool {
    is_ending(second)
        || have_one_stem(first, second, Language::ENGLISH)
        || Language::with_articles().any(|language| language.is_article(first))
}

/// After a pronunciation, before a part of speech, or where the script changes.
pub(in crate::import) fn natural_break(line: &str) -> Option<(usize, usize)> {
    let after_slashes = line.find(" /").and_then(|open| Some(open + 2 + line[open + 2..].find("/ ")?));
    if let Some(close) = line.find("] ").or(after_slashes) {
        return Some((close + 1, close + 2));
    }
    let is_tag = |tag: &str| {
        (tag.ends_with('.') || tag.starts_with('(') && tag.ends_with(')')) && is_grammar(tag.trim_matches(['(', ')']))
    };
    let is_before_tag =
        |&space: &usize| line[space + 1..].split_once(' ').is_some_and(|(tag, _)| tag.len() < 12 && is_tag(tag));
    if let Some(space) = line.match_indices(' ').map(|(space, _)| space).take(3).find(is_before_tag) {
        return Some((space, space + 1));
    }
    let first = main_script(line)?;
    let is_other = |c: char| c.is_alphabetic() && ![first, Script::Common, Script::Inherited].contains(&script_of(c));
    let change = masked(line).find(is_other)?;
    // "abandon v. 放弃": the part of speech goes with the meaning.
    let word = line[..change]
        .trim_end_matches(|c: char| !c.is_whitespace() && !c.is_alphabetic() && c != '.' && c.is_ascii() && c != ')')
        .trim_end();
    let end = word
        .rsplit_once(' ')
        .filter(|(_, tag)| tag.ends_with('.') && is_grammar(tag))
        .map_or(word.len(), |(word, _)| word.len());
    Some((end, end))
}

/// How one separator fares in a text.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Votes {
    /// Lines that have it.
    lines: usize,
    /// Lines in which it comes before any other.
    firsts: usize,
}

/// `line` without its marker, and without what is between quotes, which does not separate.
fn bare(line: &str) -> String {
    let line = without_marker(line).trim_start_matches(' ').trim_end();
    match line.matches('"').count() % 2 {
        0 => line.split('"').step_by(2).collect::<Vec<_>>().join("x"),
        _ => line.to_owned(),
    }
}

/// The votes of each of the [`USUAL`] separators.
fn count_votes(lines: &[String]) -> [Votes; USUAL.len()] {
    let mut all_votes = [Votes::default(); USUAL.len()];
    for line in lines {
        let places = USUAL.map(|separator| separator.find(line));
        let first = places.iter().flatten().min();
        for (votes, place) in all_votes.iter_mut().zip(&places).filter(|(_, place)| place.is_some()) {
            votes.lines += 1;
            votes.firsts += usize::from(place.as_ref() == first);
        }
    }
    all_votes
}

/// Of the signs that part a spreadsheet's cells, the one on the most lines. Commas are inside many names.
pub(super) fn of_records(lines: &[&str]) -> Separator {
    let lines = Vec::from_iter(lines.iter().map(|line| bare(&line[..line.floor_char_boundary(MAX_SAMPLED_BYTES)])));
    let count = |separator: &Separator| lines.iter().filter(|line| separator.find(line).is_some()).count();
    let most = USUAL.iter().map(count).max().unwrap_or(0);
    let is_usual = |separator: &Separator| {
        count(separator) * 2 > most && (*separator != Separator::Prose || count(separator) * 2 > lines.len())
    };
    let in_turn = ['\t', ';', '|', ','].map(Separator::Char).into_iter().chain([Separator::Prose]);
    in_turn.into_iter().find(is_usual).unwrap_or_default()
}

/// The separator on the most lines, and of those the one that most often comes first.
pub(super) fn detect(lines: &[&str]) -> Separator {
    let lines: Vec<String> = lines
        .iter()
        .map(|line| bare(&line[..line.floor_char_boundary(MAX_SAMPLED_BYTES)]))
        .collect();
    let all_votes = count_votes(&lines);
    let candidates = || USUAL.into_iter().zip(all_votes);
    // Nobody types a tab inside a clue, so a tab on a third of the lines is enough.
    let [tabs, ..] = all_votes;
    // A cloze is a whole sentence, with any punctuation.
    let has_clozes = lines.iter().any(|line| line.contains("{{c1::"));
    if has_clozes || tabs.lines * 3 >= lines.len().max(1) {
        return Separator::Char('\t');
    }
    // "go,went,gone;mennä,lähteä" has one semicolon on every line, and any number of commas.
    let counts =
        |sign: char| -> HashSet<usize> { lines.iter().map(|line| masked(line).matches(sign).count()).collect() };
    if lines.len() > 3 && counts(';') == HashSet::from([1]) && counts(',').len() > 1 {
        return Separator::Char(';');
    }
    // The other way round, the semicolons are inside the cells.
    if lines.len() > 3
        && counts(',').len() == 1
        && !counts(',').contains(&0)
        && counts(';').contains(&0)
        && all_votes[1].lines > 0
    {
        return Separator::Char(',');
    }
    // "big - large, huge" splits at its dash, even if a few more lines have a comma than a dash.
    let mut all_but_comma = candidates().filter(|(separator, _)| *separator != Separator::Char(','));
    let most = all_votes.iter().map(|votes| votes.lines).max().unwrap_or(0);
    if let Some((separator, votes)) = all_but_comma.find(|(_, votes)| votes.firsts * 2 > lines.len()) {
        return unusual(&lines, votes.lines).unwrap_or(separator);
    }
    let usual = candidates().rev().max_by_key(|(_, votes)| *votes).filter(|_| most > 0);
    unusual(&lines, most).or(usual.map(|(separator, _)| separator)).unwrap_or_default()
}
