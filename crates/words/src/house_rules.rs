//! The operator's own words to allow and to block. They hold for the whole process.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use crate::letters::Language;

static RULES: OnceLock<HouseRules> = OnceLock::new();
static NO_RULES: HouseRules = HouseRules { allowed: BTreeSet::new(), blocked: BTreeSet::new() };

/// Words by their letters.
pub struct HouseRules {
    pub(crate) allowed: BTreeSet<String>,
    pub(crate) blocked: BTreeSet<String>,
}

impl HouseRules {
    /// Takes effect once, and before any built-in word is looked at. A word that is in both lists is blocked.
    pub fn adopt(allowed: &[String], blocked: &[String]) {
        let letters =
            |word: &String| Some(Language::ENGLISH.letters(word)).filter(|letters| letters.chars().count() > 1);
        let blocked: BTreeSet<String> = blocked.iter().filter_map(letters).collect();
        let allowed = allowed.iter().filter_map(letters).filter(|word| !blocked.contains(word)).collect();
        RULES.set(Self { allowed, blocked }).ok();
    }

    pub(crate) fn get() -> &'static Self {
        RULES.get().unwrap_or(&NO_RULES)
    }

    /// Whether the operator has blocked the word, however it is spelled.
    pub(crate) fn blocks(&self, word: &str) -> bool {
        !self.blocked.is_empty() && self.blocked.contains(&Language::ENGLISH.letters(word))
    }

    pub(crate) fn allows(&self, word: &str) -> bool {
        !self.allowed.is_empty() && self.allowed.contains(&Language::ENGLISH.letters(word))
    }
}
