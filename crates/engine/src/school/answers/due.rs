//! Which words a practice asks for.

use std::collections::{HashMap, HashSet};

use parlour_games::{GameId, Words};
use parlour_words::{Accents, WordList};

use super::knowledge::{Knowledge, Learnt};
use crate::model::list_of;

/// About five minutes, at twelve seconds for a word.
const WORDS_PER_PRACTICE: usize = 25;

impl Knowledge {
    /// When more is due than there is time for, a word that can still be saved comes before one that is lost already.
    pub(crate) fn put_most_urgent_first(&mut self) {
        let chance = |learnt: &Learnt| learnt.memory.chance(self.today);
        self.words
            .sort_by(|a, b| chance(b).total_cmp(&chance(a)).then_with(|| a.word.text.cmp(&b.word.text)));
    }

    /// The due words in the language of the most urgent, since a round has one language.
    pub(crate) fn due_words(&self) -> Option<Words> {
        let due = self.words.iter().filter(|learnt| learnt.is_due);
        let language = due.clone().next()?.word.language;
        let chosen = Vec::from_iter(due.filter(|learnt| learnt.word.language == language).take(WORDS_PER_PRACTICE));
        // Practice must not mark as missed what the class's own work has accepted.
        let mut judged_as = chosen.iter().map(|learnt| learnt.accents).chain([self.accents]);
        let is_lenient = judged_as.any(|accents| accents == Some(Accents::Lenient));
        let list = list_of("", language, chosen.iter().map(|learnt| &learnt.word));
        Some(Words::Practice(list.into(), if is_lenient { Accents::Lenient } else { Accents::Strict }))
    }

    pub(crate) fn due_or_new_words(&self, list: &WordList) -> Option<Words> {
        let met = self
            .words
            .iter()
            .enumerate()
            .filter(|(_, learnt)| learnt.word.language == list.language());
        let places: HashMap<&str, (usize, bool)> =
            met.map(|(place, learnt)| (learnt.word.text.as_str(), (place, learnt.is_due))).collect();

        let mut words = GameId::FOR_PRACTICE.usable_words(list);
        words.retain(|word| places.get(word).is_none_or(|&(_, is_due)| is_due));
        words.sort_by_key(|word| places.get(word).map_or(usize::MAX, |&(place, _)| place));
        let chosen: HashSet<&str> = words.into_iter().take(WORDS_PER_PRACTICE).collect();
        (!chosen.is_empty()).then(|| Words::List(list.only(|entry| chosen.contains(entry.word.as_str())).into()))
    }
}
