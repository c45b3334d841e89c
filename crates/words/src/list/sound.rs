//! Which words of a list cannot be told apart by ear.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::notes::looks_phonetic;
use super::term::Term;
use crate::letters::{Accents, Language};

/// English spelling follows no rule, so its homophones are listed: each word with the numbers of its lines.
static ENGLISH: LazyLock<HashMap<&str, Vec<usize>>> = LazyLock::new(|| {
    let mut lines_of: HashMap<&str, Vec<usize>> = HashMap::new();
    for (number, line) in include_str!("../../data/homophones.txt").lines().enumerate() {
        line.split(' ').for_each(|word| lines_of.entry(word).or_default().push(number));
    }
    lines_of
});

/// Spellings of one sound, as `from>to`, in the order in which they apply. `$` is the end of the word.
const RULES: [(&str, &str); 6] = [
    ("es", "ch>C h> v>b ll>y qu>k ce>se ci>si z>s c>k ge>je gi>ji"),
    ("it", "ch>k gh>G h> q>k c>k"),
    ("pt", "ch>x lh>L nh>N h> ss>S ce>Se ci>Si z>s S>s c>s"),
    ("nl", "ij>ei ou>au dt$>t$ d$>t$ ch>g"),
    ("de", "sch>S ch>C ieh>i ie>i ah>a eh>e ih>i oh>o uh>u aa>a ee>e oo>o ai>ei v>f dt>t tt>t ss>s nn>n ll>l d$>t$"),
    (
        "fr",
        "ch>C ph>f h> eau>o au>o y>i ce>se ci>si ain>in ein>in aim>in ai>e ei>e em>an en>an am>an om>on qu>k c>k \
        rr>r ll>l tt>t nn>n mm>m ss>s s$>$ x$>$ z$>$ t$>$ d$>$ p$>$ g$>$ ee$>e$ e$>$",
    ),
];

impl Term {
    /// Keys for how it sounds. Two terms that share one may sound the same.
    pub(super) fn sounds(&self, language: Language) -> Vec<String> {
        let word = language.spelling(&self.word, Accents::Lenient);
        let tag = language.tag();
        let mut sounds = match RULES.iter().find(|(of, _)| *of == tag) {
            Some((_, rules)) => vec![by_rules(&word, rules)],
            None if tag == "en" => ENGLISH.get(word.as_str()).into_iter().flatten().map(usize::to_string).collect(),
            None => Vec::new(),
        };
        let is_pronunciation = |note: &&String| looks_phonetic(note) || ["ja", "zh"].contains(&tag);
        sounds.extend(self.note.iter().filter(is_pronunciation).cloned());
        sounds
    }
}

fn by_rules(word: &str, rules: &str) -> String {
    let rules = rules.split(' ').filter_map(|rule| rule.split_once('>'));
    rules.fold(format!("{word}$"), |word, (from, to)| word.replace(from, to))
}
