//! What stands between a word and its clue.

use super::markup::strip_marker;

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

impl Separator {
    /// Where the first one stands in `line`, and where what follows it starts.
    pub(super) fn find(self, line: &str) -> Option<(usize, usize)> {
        let marks = [
            " - ",
            " -- ",
            "–",
            "—",
            " -> ",
            " → ",
            " => ",
            "=",
            ": ",
            "\u{a0}-\u{a0}",
            "\u{a0}- ",
            " -\u{a0}",
            ":\u{a0}",
        ];
        let span = |mark: &str| line.find(mark).map(|start| (start, start + mark.len()));
        match self {
            Self::Char(c) => line.find(c).map(|start| (start, start + c.len_utf8())),
            Self::Loose => ["- ", " -", ":", "：", " / ", "..", "…", "  "]
                .into_iter()
                .filter_map(span)
                .min()
                .map(|(start, _)| {
                    (start, line.len() - line[start..].trim_start_matches([' ', '-', ':', '：', '/', '.', '…']).len())
                })
                .filter(|found| found.0 > 0 && found.1 < line.len()),
            Self::Prose => marks.into_iter().filter_map(span).min().or_else(|| span("   ")).filter(|found| found.0 > 0),
        }
    }
}

/// The separator on the most lines, and of those the one that most often comes first.
pub(super) fn detect(lines: &[&str]) -> Option<Separator> {
    let mut votes = [(0, 0); SEPARATORS.len()];
    for line in lines {
        let line = strip_marker(line).unwrap_or(line).trim_matches(' ');
        // What is between quotes does not separate.
        let masked: String = match line.matches('"').count() % 2 {
            0 => line.split('"').step_by(2).collect::<Vec<_>>().join("x"),
            _ => line.to_owned(),
        };
        let places = SEPARATORS.map(|separator| separator.find(&masked));
        let first = places.iter().flatten().min();
        for (vote, place) in votes.iter_mut().zip(&places).filter(|(_, place)| place.is_some()) {
            *vote = (vote.0 + 1, vote.1 + usize::from(place.as_ref() == first));
        }
    }
    // Nobody types a tab inside a clue.
    if votes[0].0 * 3 >= lines.len().max(1) {
        return Some(SEPARATORS[0]);
    }
    // "big - large, huge" splits at its dash, even if a few more lines have a comma than a dash.
    if let Some((first, _)) = SEPARATORS
        .into_iter()
        .zip(votes)
        .find(|(separator, vote)| *separator != Separator::Char(',') && vote.1 * 2 > lines.len())
    {
        return Some(first);
    }
    let is_loose = |line: &&&str| Separator::Loose.find(strip_marker(line).unwrap_or(line).trim()).is_some();
    let loose = lines.iter().filter(is_loose).count();
    if loose * 2 > lines.len() && votes.iter().all(|vote| vote.0 < loose) {
        return Some(Separator::Loose);
    }
    let best = SEPARATORS.into_iter().zip(votes).rev().max_by_key(|(_, vote)| *vote);
    best.filter(|(_, vote)| vote.0 > 0).map(|(separator, _)| separator)
}
