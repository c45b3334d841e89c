//! The words that a class has met, and how each pupil stands with them.

use std::cmp::Reverse;
use std::collections::HashMap;

use parlour_games::PlayerId;
use parlour_words::{Accents, Judgement, Language, Slip, WordList, tidy};

use super::Marks;
use crate::error::Result;
use crate::model::{Actor, Class, Word, list_of};
use crate::refusals::EngineRefusal;
use crate::school::answers::{Knowledge, Learnt, Memory, history};
use crate::school::classes::OwnClass;
use crate::school::invigilation::check_is_not_in_test;

/// As many as a lesson gets through.
const WORDS_TO_REVISE: usize = 20;
/// No entry is longer.
const MAX_SEARCH_LENGTH: usize = 200;

pub struct ClassWord {
    pub word: Word,
    /// Of those who have met it.
    pub memories: HashMap<PlayerId, Memory>,
}

impl ClassWord {
    pub fn known(&self) -> usize {
        self.memories.values().filter(|memory| memory.is_known()).count()
    }

    /// How many have missed it, and not recalled it since.
    pub fn missed(&self) -> usize {
        self.memories.values().filter(|memory| memory.is_missed).count()
    }

    pub fn learning(&self) -> usize {
        self.memories.len() - self.known() - self.missed()
    }

    /// Whether `typed` is any form of it or its meaning. Case, accents and an article do not count.
    fn is_meant_by(&self, typed: &str) -> bool {
        let judgement = self.word.term().judge(typed, self.word.language, Accents::Lenient);
        let is_meaning = self
            .word
            .meaning
            .as_ref()
            .is_some_and(|meaning| meaning.to_lowercase() == typed.to_lowercase());
        is_meaning
            || matches!(judgement, Judgement::Right | Judgement::Wrong(Some(Slip::NoArticle | Slip::WrongArticle)))
    }
}

impl Marks {
    /// In alphabetical order. A pupil gets all their own, and a teacher those in the languages that she teaches.
    pub async fn words_of_pupil(&self, actor: &Actor, class: &Class, id: PlayerId) -> Result<Vec<Learnt>> {
        if actor.player != Some(id) {
            return Ok(self.record(&self.classes.own_class(actor, &class.code).await?, id).await?.words);
        }
        self.classes.pupil_in(class, id).await?;
        self.own_words(id).await
    }

    /// In alphabetical order.
    pub async fn own_words(&self, pupil: PlayerId) -> Result<Vec<Learnt>> {
        check_is_not_in_test(&self.node, &self.cache, pupil).await?;
        let mut words = Knowledge::read(&self.node, pupil).await?.words;
        Language::UNDETERMINED.sort(&mut words, |learnt| &learnt.word.text);
        Ok(words)
    }

    /// The weakest first.
    pub async fn words_of_class(&self, class: &OwnClass) -> Result<Vec<ClassWord>> {
        let mut words: HashMap<(Language, String), ClassWord> = HashMap::new();
        let languages = self.languages_of(class).await?;
        let (zone, today) = (self.node.zone_of(Some(class)), self.node.today_in(class));
        for pupil in self.classes.pupils(class).await? {
            let learnt = Knowledge::of(&history(&self.store, pupil.id).await?, &zone, today).words.into_iter();
            for Learnt { word, memory, .. } in learnt.filter(|learnt| languages.contains(&learnt.word.language)) {
                let of_class = words
                    .entry((word.language, word.text.clone()))
                    .or_insert(ClassWord { word, memories: HashMap::new() });
                of_class.memories.insert(pupil.id, memory);
            }
        }
        let mut words = Vec::from_iter(words.into_values());
        words.sort_by_cached_key(|word| (Reverse(word.missed()), Reverse(word.learning()), word.word.text.clone()));
        Ok(words)
    }

    /// The word that is spelled just so, or else all that `typed` may mean.
    pub async fn find_words(&self, class: &OwnClass, typed: &str) -> Result<Vec<ClassWord>> {
        let typed: String = tidy(typed).chars().take(MAX_SEARCH_LENGTH).collect();
        let mut words = self.words_of_class(class).await?;
        let has_exact = words.iter().any(|word| word.word.text == typed);
        words.retain(|word| if has_exact { word.word.text == typed } else { word.is_meant_by(&typed) });
        Ok(words)
    }

    /// The class's weakest words, in the language of the very weakest.
    pub async fn words_to_revise(&self, class: &OwnClass, name: &str) -> Result<WordList> {
        let mut words = self.words_of_class(class).await?;
        words.retain(|word| word.known() < word.memories.len());
        let language = words.first().ok_or(EngineRefusal::NothingToRevise)?.word.language;
        let weakest = words.iter().map(|weak| &weak.word).filter(|word| word.language == language);
        Ok(list_of(name, language, weakest.take(WORDS_TO_REVISE)))
    }
}
