//! The words that a class has met, and how each pupil stands with them.

use std::cmp::Reverse;
use std::collections::HashMap;

use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::civil::Date;
use parlour_games::PlayerId;
use parlour_words::{Accents, Judgement, Language, Slip, WordList, tidy};

use super::Marks;
use crate::error::Result;
use crate::model::{Actor, Class, Pupil, Word, list_of};
use crate::refusals::EngineRefusal;
use crate::school::answers::{Knowledge, LOGS_AT_ONCE, Learnt, Memory, from_history};
use crate::school::classes::OwnClass;
use crate::school::invigilation::check_is_not_in_test;

/// As many as a lesson gets through.
const WORDS_TO_REVISE: usize = 20;
/// No entry is longer.
const MAX_SEARCH_LENGTH: usize = 200;

/// How a pupil stands with a word that they have met.
#[derive(Clone, Copy, PartialEq)]
pub enum WordState {
    Known,
    Learning,
    /// And not recalled since.
    Missed,
}

impl From<&Memory> for WordState {
    fn from(memory: &Memory) -> Self {
        match (memory.is_known(), memory.is_missed) {
            (true, _) => Self::Known,
            (false, true) => Self::Missed,
            (false, false) => Self::Learning,
        }
    }
}

pub struct ClassWords {
    /// In alphabetical order.
    pub pupils: Vec<Pupil>,
    /// The weakest first.
    pub words: Vec<ClassWord>,
}

pub struct ClassWord {
    pub word: Word,
    /// For each pupil who has met it: how they stand, and the day on which they last did.
    pub by_pupil: Vec<Option<(WordState, Date)>>,
}

impl ClassWord {
    pub fn count(&self, state: WordState) -> usize {
        self.by_pupil.iter().flatten().filter(|(own, _)| *own == state).count()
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

    pub async fn words_of_class(&self, class: &OwnClass) -> Result<ClassWords> {
        let languages = self.languages_of(class).await?;
        let pupils = self.classes.pupils(class).await?;
        let (zone, today) = (self.node.zone_of(Some(class)), self.node.today_in(class));
        let words_of = |(place, pupil): (usize, PlayerId)| {
            let zone = zone.clone();
            from_history(&self.store, pupil, move |history| (place, Knowledge::of(&history, &zone, today).words))
        };
        let ids = Vec::from_iter(pupils.iter().map(|pupil| pupil.id).enumerate());
        let mut each_pupils = stream::iter(ids).map(words_of).buffered(LOGS_AT_ONCE);

        let mut words: HashMap<(Language, String), ClassWord> = HashMap::new();
        while let Some((place, learnt)) = each_pupils.try_next().await? {
            for Learnt { word, memory, .. } in learnt.into_iter().filter(|own| languages.contains(&own.word.language)) {
                let of_class = words.entry((word.language, word.text.clone()));
                let of_class = of_class.or_insert_with(|| ClassWord { word, by_pupil: vec![None; pupils.len()] });
                of_class.by_pupil[place] = Some((WordState::from(&memory), memory.last_day));
            }
        }
        let mut words = Vec::from_iter(words.into_values());
        words.sort_by_cached_key(|word| {
            (Reverse([WordState::Missed, WordState::Learning].map(|state| word.count(state))), word.word.text.clone())
        });
        Ok(ClassWords { pupils, words })
    }

    /// The word that is spelled just so, or else all that `typed` may mean.
    pub async fn find_words(&self, class: &OwnClass, typed: &str) -> Result<ClassWords> {
        let typed: String = tidy(typed).chars().take(MAX_SEARCH_LENGTH).collect();
        let mut found = self.words_of_class(class).await?;
        let has_exact = found.words.iter().any(|word| word.word.text == typed);
        found
            .words
            .retain(|word| if has_exact { word.word.text == typed } else { word.is_meant_by(&typed) });
        Ok(found)
    }

    /// The class's weakest words, in the language of the very weakest.
    pub async fn words_to_revise(&self, class: &OwnClass, name: &str) -> Result<WordList> {
        let mut words = self.words_of_class(class).await?.words;
        words.retain(|word| word.count(WordState::Missed) + word.count(WordState::Learning) > 0);
        let language = words.first().ok_or(EngineRefusal::NothingToRevise)?.word.language;
        let weakest = words.iter().map(|weak| &weak.word).filter(|word| word.language == language);
        Ok(list_of(name, language, weakest.take(WORDS_TO_REVISE)))
    }
}
