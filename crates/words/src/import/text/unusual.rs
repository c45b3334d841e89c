//! Separators that are believed only on strong evidence, since they also stand inside words and meanings.

use super::separator::{Separator, are_forms, natural_break};
use crate::import::guess::english_share;
use crate::letters::main_script;

const SIGNS: &str = "#@~*^%$&+>\\_，；、،؛\u{3000}/-";
/// The signs that are inside many a word.
const WORD_SIGNS: &str = "/-_&";
/// Between two letters, these can only be meant to separate.
const PLAIN_SIGNS: &str = "#@^";

/// A separator that is on most `lines`, and on more than the `usual` number that the best usual one is on.
pub(super) fn unusual(lines: &[String], usual: usize) -> Option<Separator> {
    let count = |has: &dyn Fn(&str) -> bool| lines.iter().filter(|line| has(line.trim())).count();
    let is_everywhere = |count: usize| count >= 2 && count * 10 >= lines.len() * 8;
    let wins = |count: usize| count > usual && is_everywhere(count);

    let loose = count(&|line| Separator::Loose.find(line).is_some());
    if loose > usual && loose * 2 > lines.len() {
        return Some(Separator::Loose);
    }
    for sign in SIGNS.chars() {
        let separator = Separator::Char(sign);
        let parting = count(&|line| sides(line, separator).is_some() && !comes_after_a_break(line, separator));
        let doubled = count(&|line| line.contains(&String::from_iter([sign; 2])));
        let is_tight = |line: &str| sides(line, separator).is_some_and(|(left, _)| !left.ends_with(' '));
        let preamble = lines.iter().take_while(|line| !is_tight(line.trim())).count();
        let is_tight_throughout =
            count(&is_tight) + preamble == lines.len() && lines.len() >= preamble + preamble.max(2);
        // A run of underscores after another separator is a sentence's gap.
        let is_gap = sign == '_' && is_everywhere(usual);
        let is_unmistakable =
            (is_everywhere(doubled) && !is_gap) || (PLAIN_SIGNS.contains(sign) && is_tight_throughout);
        if is_unmistakable || (wins(parting) && (!WORD_SIGNS.contains(sign) || parts_two_languages(lines, separator))) {
            return Some(separator);
        }
    }
    if wins(count(&|line| sides(line, Separator::Brackets).is_some()))
        && parts_two_languages(lines, Separator::Brackets)
    {
        return Some(Separator::Brackets);
    }
    let has_breaks = wins(count(&|line| natural_break(line).is_some_and(|(_, start)| start < line.len())));
    let has_two_words = usual * 3 < lines.len()
        && wins(count(&|line| (2..=4).contains(&line.split(' ').count())))
        && parts_two_languages(lines, Separator::Space);
    (has_breaks || has_two_words).then_some(Separator::Space)
}

/// What stands before and after the separator, if both are something.
fn sides(line: &str, separator: Separator) -> Option<(&str, &str)> {
    let (end, start) = separator.find(line)?;
    (end > 0 && start < line.len()).then(|| (&line[..end], &line[start..]))
}

fn comes_after_a_break(line: &str, separator: Separator) -> bool {
    natural_break(line)
        .zip(separator.find(line))
        .is_some_and(|((at, _), (end, _))| at + 3 < end)
}

fn parts_two_languages(lines: &[String], separator: Separator) -> bool {
    let pairs: Vec<(&str, &str)> = lines.iter().filter_map(|line| sides(line, separator)).collect();
    let forms = pairs.iter().filter(|(left, right)| are_forms(left, right)).count();
    let in_two_scripts = pairs.iter().filter(|(left, right)| main_script(left) != main_script(right)).count();
    let difference = english_share(pairs.iter().map(|pair| pair.0)) - english_share(pairs.iter().map(|pair| pair.1));
    forms * 3 < pairs.len() && (in_two_scripts * 2 > pairs.len() || (pairs.len() >= 4 && difference.abs() > 0.55))
}
