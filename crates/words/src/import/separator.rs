//! What stands between a word and its clue.

use super::markup::without_marker;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Char(char),
    /// As typed in a document: a dash, a colon, an equals sign or a wide gap. Only the first on a line counts.
    Prose,
    /// Marks that also stand inside words, so that they separate only where most lines have one and nothing better.
    Loose,
}

/// A tie goes to the earlier one.
const SEPARATORS: [Separator; 5] =
    [Separator::Char('\t'), Separator::Char(';'), Separator::Char('|'), Separator::Prose, Separator::Char(',')];

const PROSE_MARKS: [&str; 13] =
    [" - ", " -- ", "–", "—", " -> ", " → ", " => ", "=", ": ", "\u{a0}-\u{a0}", "\u{a0}- ", " -\u{a0}", ":\u{a0}"];
const LOOSE_MARKS: [&str; 8] = ["- ", " -", ":", "：", " / ", "..", "…", "  "];

impl Separator {
    /// Where the first one stands in `line`, and where what follows it starts.
    pub(super) fn find(self, line: &str) -> Option<(usize, usize)> {
        let span = |mark: &str| line.find(mark).map(|start| (start, start + mark.len()));
        match self {
            Self::Char(c) => line.find(c).map(|start| (start, start + c.len_utf8())),
            Self::Prose => {
                let (start, end) = PROSE_MARKS.into_iter().filter_map(span).min().or_else(|| span("   "))?;
                (start > 0).then_some((start, end))
            }
            Self::Loose => {
                let (start, _) = LOOSE_MARKS.into_iter().filter_map(span).min()?;
                let clue = line[start..].trim_start_matches([' ', '-', ':', '：', '/', '.', '…']);
                (start > 0 && !clue.is_empty()).then_some((start, line.len() - clue.len()))
            }
        }
    }
}

/// How one separator fares in a text.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Votes {
    /// Lines that have it.
    lines: usize,
    /// Lines in which it comes before any other.
    firsts: usize,
}

/// The votes of each of the [`SEPARATORS`].
fn count_votes(lines: &[&str]) -> [Votes; SEPARATORS.len()] {
    let mut all_votes = [Votes::default(); SEPARATORS.len()];
    for line in lines {
        let line = without_marker(line).trim_matches(' ');
        // What is between quotes does not separate.
        let unquoted: String = match line.matches('"').count() % 2 {
            0 => line.split('"').step_by(2).collect::<Vec<_>>().join("x"),
            _ => line.to_owned(),
        };
        let places = SEPARATORS.map(|separator| separator.find(&unquoted));
        let first = places.iter().flatten().min();
        for (votes, place) in all_votes.iter_mut().zip(&places).filter(|(_, place)| place.is_some()) {
            votes.lines += 1;
            votes.firsts += usize::from(place.as_ref() == first);
        }
    }
    all_votes
}

/// The separator on the most lines, and of those the one that most often comes first.
pub(super) fn detect(lines: &[&str]) -> Option<Separator> {
    let all_votes = count_votes(lines);
    let candidates = || SEPARATORS.into_iter().zip(all_votes);
    // Nobody types a tab inside a clue, so a tab on a third of the lines is enough.
    let [tabs, ..] = all_votes;
    if tabs.lines * 3 >= lines.len().max(1) {
        return Some(Separator::Char('\t'));
    }
    // "big - large, huge" splits at its dash, even if a few more lines have a comma than a dash.
    let mut all_but_comma = candidates().filter(|(separator, _)| *separator != Separator::Char(','));
    if let Some((separator, _)) = all_but_comma.find(|(_, votes)| votes.firsts * 2 > lines.len()) {
        return Some(separator);
    }
    let loose_lines = lines
        .iter()
        .filter(|line| Separator::Loose.find(without_marker(line).trim()).is_some())
        .count();
    if loose_lines * 2 > lines.len() && all_votes.iter().all(|votes| votes.lines < loose_lines) {
        return Some(Separator::Loose);
    }
    let (best, votes) = candidates().rev().max_by_key(|(_, votes)| *votes)?;
    (votes.lines > 0).then_some(best)
}
