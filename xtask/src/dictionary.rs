//! Rebuilds `accepted.txt`, `familiar.txt` and `targets.txt` from SCOWL and the project's own lists.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// SCOWL sorts words into levels, from the commonest up.
const ACCEPTED_LEVEL: u32 = 80;
const FAMILIAR_LEVEL: u32 = 35;

pub(crate) fn rebuild(scowl: &Path, data: &Path) -> Result<()> {
    let own = |name: &str| -> Result<BTreeSet<String>> {
        let text = fs::read_to_string(data.join(name)).with_context(|| format!("cannot read {name}"))?;
        Ok(text.lines().filter_map(|line| line.split('\t').next()).map(str::to_owned).collect())
    };
    let chosen = own("chosen.tsv")?;
    let unwanted = &own("remove.txt")? | &own("blocked.txt")?;

    let mut accepted = words(scowl, ACCEPTED_LEVEL, true)?;
    accepted.extend(own("add.txt")?);
    accepted.retain(|word| !unwanted.contains(word));

    let unshown = own("unshown.txt")?;
    let mut familiar = words(scowl, FAMILIAR_LEVEL, false)?;
    familiar.extend(chosen.clone());
    familiar.retain(|word| !unwanted.contains(word) && !unshown.contains(word));

    let mut targets = chosen;
    targets.retain(|word| is_target(word, &familiar));
    for (name, words) in [("accepted.txt", accepted), ("familiar.txt", familiar), ("targets.txt", targets)] {
        println!("{name}: {} words", words.len());
        fs::write(data.join(name), words.into_iter().map(|word| word + "\n").collect::<String>())?;
    }
    Ok(())
}

/// An Anagrams target has seven letters, and at least ten familiar words of three to six inside it.
fn is_target(word: &str, familiar: &BTreeSet<String>) -> bool {
    let fits = |inner: &str| inner.chars().all(|c| inner.matches(c).count() <= word.matches(c).count());
    word.len() == 7 && familiar.iter().filter(|inner| (3..7).contains(&inner.len()) && fits(inner)).count() >= 10
}

/// Rare spellings are accepted, but nobody is told that they missed one.
fn words(scowl: &Path, up_to: u32, rare_spellings: bool) -> Result<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for file in fs::read_dir(scowl).with_context(|| format!("cannot read {}; install scowl", scowl.display()))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        let level = name.split_once("-words.").and_then(|(_, level)| level.parse::<u32>().ok());
        if level.is_none_or(|level| level > up_to) || (name.contains("variant") && !rare_spellings) {
            continue;
        }
        let text = String::from_utf8(fs::read(file.path())?).with_context(|| format!("{name} is not UTF-8"))?;
        let folded = text.lines().map(|word| word.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>());
        words.extend(folded.filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())));
    }
    Ok(words)
}
