//! Learning that builds: evidence from every lesson, homework and practice adds up for each player and word.

mod memory;
mod practice;

use std::collections::HashMap;

pub use memory::Memory;
use parlour_games::{Evidence, Mark, PlayerId};
use parlour_words::{Details, Entry, Language, WordList};

use crate::calendar::Period;
use crate::engine::Engine;
use crate::error::Result;
use crate::store::Sql;
use crate::tables::learning::{self, Learnt, MAX_WORDS_PER_QUERY};

impl Engine {
    /// The statements that add `marks` to what the player knows.
    pub(crate) async fn learn(&self, player: PlayerId, marks: &[Mark], is_practice: bool) -> Result<Vec<Sql>> {
        let words: Vec<&str> = marks.iter().map(|mark| mark.word.as_str()).collect();
        let mut before = Vec::new();
        for words in words.chunks(MAX_WORDS_PER_QUERY) {
            before.extend(learning::of_words(&self.store, player, words).await?);
        }

        let today = self.today();
        let mut changes = Changes::new(before);
        for mark in marks.iter().filter(|mark| mark.evidence != Evidence::Solved) {
            let Some(language) = mark.language else { continue };
            let before = changes.current(language, &mark.word);
            let mut memory = Memory::after(before.map(|learnt| &learnt.memory), mark.evidence, today);
            if is_practice && mark.evidence != Evidence::Missed {
                memory.rest_until_tomorrow(today);
            }
            let meaning = mark.meaning.clone().or_else(|| before?.meaning.clone());
            changes.set(Learnt {
                player,
                language,
                word: mark.word.clone(),
                meaning,
                answers: mark.answers.join("\n"),
                memory,
            });
        }
        Ok(changes.statements(player, &self.this_week(), 0))
    }

    /// The statements that add all that `from` knows to `into`. Where both have met a word, the later meeting stands.
    pub(crate) async fn merge_learning(&self, from: PlayerId, into: PlayerId) -> Result<Vec<Sql>> {
        let theirs = learning::of_player(&self.store, from).await?;
        let their_known = theirs.iter().filter(|learnt| learnt.memory.is_known()).count();
        let mut changes = Changes::new(learning::of_player(&self.store, into).await?);
        for learnt in theirs {
            let own = changes.current(learnt.language, &learnt.word);
            if own.is_none_or(|own| own.memory.last_day < learnt.memory.last_day) {
                changes.set(Learnt { player: into, ..learnt });
            }
        }
        // Their gains stay in their own weeks, so this week takes only what the two had in common.
        let mut statements = changes.statements(into, &self.this_week(), their_known as i64);
        statements.push(learning::copy_gains(from, into));
        Ok(statements)
    }

    fn this_week(&self) -> String {
        Period::Week.start(self.today())
    }

    /// In alphabetical order.
    pub(crate) async fn words_learnt(&self, player: PlayerId) -> Result<Vec<Learnt>> {
        let mut words = learning::of_player(&self.store, player).await?;
        Language::UNDETERMINED.sort(&mut words, |learnt| &learnt.word);
        Ok(words)
    }
}

/// Some of one player's words, as they were stored and as they are to be.
struct Changes {
    stored: HashMap<(Language, String), Learnt>,
    changed: HashMap<(Language, String), Learnt>,
}

impl Changes {
    fn new(stored: Vec<Learnt>) -> Self {
        let stored = stored.into_iter().map(|learnt| ((learnt.language, learnt.word.clone()), learnt));
        Self { stored: stored.collect(), changed: HashMap::new() }
    }

    fn current(&self, language: Language, word: &str) -> Option<&Learnt> {
        let key = (language, word.to_owned());
        self.changed.get(&key).or(self.stored.get(&key))
    }

    fn set(&mut self, learnt: Learnt) {
        self.changed.insert((learnt.language, learnt.word.clone()), learnt);
    }

    /// `counted` is how many of the newly known words are in the player's weeks already.
    fn statements(&self, player: PlayerId, week: &str, counted: i64) -> Vec<Sql> {
        let known = |learnt: Option<&Learnt>| i64::from(learnt.is_some_and(|learnt| learnt.memory.is_known()));
        let gains = self.changed.iter().map(|(key, learnt)| known(Some(learnt)) - known(self.stored.get(key)));
        let gain = gains.sum::<i64>() - counted;
        let mut statements: Vec<Sql> = self.changed.values().map(learning::save).collect();
        if gain != 0 {
            statements.push(learning::add_gain(player, week, gain));
        }
        statements
    }
}

/// A list of words that were stored with their meanings and, one to a line, their answers.
pub(crate) fn list_of<'a>(
    name: &str,
    language: Language,
    words: impl Iterator<Item = (&'a String, &'a Option<String>, &'a String)> + Clone,
) -> WordList {
    let entries = words
        .clone()
        .map(|(word, meaning, _)| Entry { word: word.clone(), clue: meaning.clone() });
    let special = words.filter(|(word, _, answers)| word != answers);
    let details = special.map(|(word, _, answers)| {
        (word.clone(), Details { answers: answers.lines().map(str::to_owned).collect(), note: None })
    });
    WordList::new("", language, entries.collect()).named(name).with_details(details.collect())
}
