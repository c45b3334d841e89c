//! Noting what a save has corrected in a list, for its homework, practice and the log to read.

use std::collections::HashMap;

use parlour_games::{Direction, ListId};
use parlour_words::{Accents, EntryId, Judgement, Language, WordList};

use super::Library;
use crate::error::Result;
use crate::model::Word;
use crate::store::Sql;
use crate::tables::{accepted_answers, answers, class_languages, corrections, players};

fn words_of(list: &WordList) -> impl Iterator<Item = Word> {
    list.terms().map(|term| Word::of(&term, list.language()))
}

/// For a new list. Practice is made from the log, and finds an entry's picture and voice here.
pub(super) fn note_extras(id: &ListId, list: &WordList) -> impl Iterator<Item = Sql> {
    words_of(list)
        .filter(|word| !word.extras.is_empty())
        .map(|word| corrections::save(id, word))
}

impl Library {
    /// The statements that note each entry that `new` has changed, and mark as right the answers that now are.
    pub(crate) async fn note_corrections(&self, list: &ListId, old: &WordList, new: &WordList) -> Result<Vec<Sql>> {
        let mut before: HashMap<Option<EntryId>, Word> = words_of(old).map(|word| (word.entry, word)).collect();
        let mut statements = Vec::new();
        if new.language() != old.language() {
            statements.push(class_languages::insert_for_list(list, new.language()));
        }
        for mut word in words_of(new) {
            let (Some(entry), Some(old)) = (word.entry, before.remove(&word.entry)) else {
                statements.extend((!word.extras.is_empty()).then(|| corrections::save(list, word)));
                continue;
            };
            // Work that is set may have nothing else to ask by.
            if !word.term().has_clue(word.language) {
                word.extras.picture.clone_from(&old.extras.picture);
            }
            word.meaning = word.meaning.or_else(|| old.meaning.clone());
            if word.text != old.text {
                statements.push(accepted_answers::follow_correction(list, &old.text, &word.text));
            }
            if (&word.text, &word.accepted, &word.meaning) != (&old.text, &old.accepted, &old.meaning) {
                statements.extend(self.mark_again(entry, &word, new.clue_language().unwrap_or_default()).await?);
            }
            if word.as_sight() != old.as_sight() || word.accepted != old.accepted || word.meaning != old.meaning {
                statements.push(players::revise_for(entry));
            }
            if word != old {
                statements.push(corrections::save(list, word));
            }
        }
        Ok(statements)
    }

    async fn mark_again(&self, entry: EntryId, word: &Word, of_meanings: Language) -> Result<Vec<Sql>> {
        let term = word.term();
        let mut wrong = answers::wrong_for(&self.store, entry).await?;
        wrong.retain(|wrong| match wrong.direction {
            Direction::Word => {
                term.judge(&wrong.given, word.language, wrong.accents.unwrap_or(Accents::Strict)) == Judgement::Right
            }
            Direction::Meaning => term.is_meant_by(&wrong.given, of_meanings),
        });
        Ok(wrong.iter().map(|wrong| answers::mark_right(entry, wrong)).collect())
    }
}
