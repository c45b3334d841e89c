//! A correction to a list reaches its homework, the rounds of homework and practice that are on, and the log.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_games::{Command, Overview};
use parlour_words::{Accents, EntryId, Judgement, WordList};

use crate::engine::Engine;
use crate::error::Result;
use crate::homework::Homework;
use crate::model::{Word, list_of};
use crate::store::Sql;
use crate::tables::{answers, corrections, players};

fn words_of(list: &WordList) -> impl Iterator<Item = Word> {
    (0..list.entries().len()).map(|index| Word::of(&list.term(index), list.language()))
}

impl Engine {
    /// The statements that note each entry that `new` has changed, and mark as right the answers that now are.
    pub(crate) async fn note_corrections(&self, list: &str, old: &WordList, new: &WordList) -> Result<Vec<Sql>> {
        let mut before: HashMap<Option<EntryId>, Word> = words_of(old).map(|word| (word.entry, word)).collect();
        let mut statements = Vec::new();
        for mut word in words_of(new) {
            let (Some(entry), Some(old)) = (word.entry, before.remove(&word.entry)) else { continue };
            // Work that is set may have nothing else to ask by.
            word.meaning = word.meaning.or_else(|| old.meaning.clone());
            if (&word.text, &word.accepted) != (&old.text, &old.accepted) {
                statements.extend(self.mark_again(entry, &word).await?);
            }
            if word != old {
                statements.extend([corrections::save(list, word), players::revise_for(entry)]);
            }
        }
        Ok(statements)
    }

    async fn mark_again(&self, entry: EntryId, word: &Word) -> Result<Vec<Sql>> {
        let term = word.term();
        let mut wrong = answers::wrong_for(&self.store, entry).await?;
        wrong.retain(|wrong| {
            term.judge(&wrong.given, word.language, wrong.accents.unwrap_or(Accents::Strict)) == Judgement::Right
        });
        Ok(wrong.iter().map(|wrong| answers::mark_right(entry, wrong)).collect())
    }

    /// Leaves out any correction that would change which of the words the homework's game can use.
    pub(crate) async fn corrected(&self, mut homework: Homework) -> Result<Homework> {
        let mut words = corrections::of_homework(&self.store, &homework.id).await?;
        let Some(language) = words.first().map(|word| word.language) else { return Ok(homework) };
        let as_set = homework.words.clone();
        let usable = homework.entries_set();
        homework.words = as_set.corrected_by(&list_of("", language, &words));
        let now_usable = homework.entries_set();
        if now_usable != usable {
            words.retain(|word| usable.contains(&word.entry) == now_usable.contains(&word.entry));
            homework.words = as_set.corrected_by(&list_of("", language, &words));
        }
        Ok(homework)
    }

    /// Brings a round of homework or practice up to date, and returns the room as it then is.
    pub(crate) async fn correct_round(&self, code: &str, overview: Arc<Overview>) -> Result<Arc<Overview>> {
        let held = overview.room().correctable_terms();
        let entries = Vec::from_iter(held.iter().filter_map(|term| term.id));
        let mut terms = Vec::from_iter(corrections::of_entries(&self.store, &entries).await?.iter().map(Word::term));
        terms.retain(|new| held.iter().any(|old| old.id == new.id && !old.says_the_same(new)));
        if terms.is_empty() {
            return Ok(overview);
        }
        // A round that is dealt again gets the homework's own terms, so it must be compared with those.
        if let Some(id) = overview.room().kind().homework() {
            let words = self.homework(id).await?.words;
            let is_corrected = |&index: &usize| terms.iter().any(|term| term.id == words.entries()[index].id);
            terms = (0..words.entries().len()).filter(is_corrected).map(|index| words.term(index)).collect();
        }
        self.tell_room(code, Command::Correct(terms)).await
    }
}
