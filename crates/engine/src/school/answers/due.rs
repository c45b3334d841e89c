//! Which words a practice asks for.

use std::collections::HashSet;

use parlour_games::{Direction, GameId, PracticeWords};
use parlour_words::{Accents, WordList};

use super::knowledge::{Knowledge, Learnt};
use crate::model::list_of;

/// About five minutes, at twelve seconds for a word.
const WORDS_PER_PRACTICE: usize = 25;
/// So many of them are those that have waited longest, so that no word is left for ever.
const LONGEST_WAITING: usize = 1;

impl Knowledge {
    /// Missed words come first, in the order in which they fell due. Of the rest, when there is not time for all, one
    /// that can still be saved comes before one that is lost already.
    fn choose<'a>(&self, due: impl Iterator<Item = &'a Learnt>) -> Vec<&'a Learnt> {
        let mut due = Vec::from_iter(due);
        due.sort_by(|a, b| (a.memory.due, &a.word.text).cmp(&(b.memory.due, &b.word.text)));
        let chance = |learnt: &Learnt| learnt.memory.chance(self.today);
        let waiting = LONGEST_WAITING.min(due.len());
        due[waiting..].sort_by_key(|learnt| !learnt.memory.is_missed);
        let reserved = waiting + due[waiting..].partition_point(|learnt| learnt.memory.is_missed);
        due[reserved..].sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        due.truncate(WORDS_PER_PRACTICE);
        due
    }

    /// A round has one language and one direction: those of the word that has waited longest, of the missed if any are.
    pub(crate) fn due_words(&self) -> Option<PracticeWords> {
        let due = self.all().filter(|(_, learnt)| learnt.is_due);
        let (direction, first) = due.clone().min_by_key(|(direction, learnt)| {
            (!learnt.memory.is_missed, learnt.memory.due, &learnt.word.text, *direction as u8)
        })?;
        let language = first.word.language;
        let alike = due.filter(|(other, learnt)| (*other, learnt.word.language) == (direction, language));
        let chosen = self.choose(alike.map(|(_, learnt)| learnt));
        // Practice must not mark as missed what the class's own work has accepted.
        let mut judged_as = chosen.iter().map(|learnt| learnt.accents).chain([self.accents]);
        let is_lenient = judged_as.any(|accents| accents == Some(Accents::Lenient));
        let list = list_of("", language, chosen.iter().map(|learnt| &learnt.word));
        Some(self.practice_on(list, direction, if is_lenient { Accents::Lenient } else { Accents::Strict }))
    }

    pub(crate) fn due_or_new_words(&self, list: &WordList) -> Option<PracticeWords> {
        let usable = GameId::FOR_PRACTICE.usable_words(list);
        let mut new: HashSet<&str> = usable.iter().copied().collect();
        let met = self.words.iter().filter(|learnt| learnt.word.language == list.language());
        let due = self.choose(met.filter(|learnt| new.remove(learnt.word.text.as_str()) && learnt.is_due));
        let words = due
            .iter()
            .map(|learnt| learnt.word.text.as_str())
            .chain(usable.into_iter().filter(|word| new.contains(word)));
        let chosen: HashSet<&str> = words.take(WORDS_PER_PRACTICE).collect();
        let list = list.only(|entry| chosen.contains(entry.word.as_str()));
        (!chosen.is_empty()).then(|| self.practice_on(list, Direction::Word, Accents::Strict))
    }

    fn practice_on(&self, list: WordList, direction: Direction, accents: Accents) -> PracticeWords {
        PracticeWords {
            past: self.past_with(&list),
            list: list.into(),
            accents,
            direction,
            is_untyped: self.is_untyped,
        }
    }
}
