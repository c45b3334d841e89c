//! A game with its options, and the words that those name.

use std::collections::HashSet;

use jiff::civil::Date;
use parlour_words::{WordList, chosen};
use rand::seq::SliceRandom;

use super::refusals::RoomRefusal;
use super::{Room, RoomKind};
use crate::ids::ListId;
use crate::options::{
    self, ALOUD, CATEGORY, DIRECTION, LIST, Mode, Occasion, Options, Setting, TEST, TYPING, WORD_COUNT, is_daily,
};

use crate::primitives::Random;
use crate::refusal::Refusal;
use crate::registry::GameId;
use crate::words::{Direction, MAX_WORDS_IN_ROUND, PracticeWords, WordSource, Words};

/// A game with all its options, checked. The caller fetches the words that it names.
#[derive(Clone, Debug)]
pub struct Plan {
    pub game: GameId,
    pub options: Options,
    pub kind: RoomKind,
    /// The date of the daily puzzle, if it is not today's.
    pub past_day: Option<Date>,
    /// If the game or the words are new: the options that were asked for. The words may decide the others.
    asked_with_new_words: Option<Options>,
}

fn check_company(game: GameId, kind: &RoomKind) -> Result<(), RoomRefusal> {
    if game.about().needs_company && !kind.is_live() {
        Err(RoomRefusal::NeedsCompany)
    } else {
        Ok(())
    }
}

impl Plan {
    pub fn new(game: GameId, kind: impl Into<RoomKind>, options: &Options) -> Result<Self, Refusal> {
        let kind = kind.into();
        check_company(game, &kind)?;
        let asked_with_new_words = Some(options.clone());
        let options = options::resolve(&game.about().options, kind.mode(), &Options::new(), options)?;
        Ok(Self { game, options, kind, past_day: None, asked_with_new_words })
    }

    /// With the options that its words call for.
    pub(super) fn suited_to(mut self, words: &Words) -> Self {
        if let Some(asked) = self.asked_with_new_words.take() {
            let called_for = self.game.options_for_list(|| words.list().unwrap_or_else(|| chosen()));
            self.options.extend(called_for.into_iter().filter(|(name, _)| !asked.contains_key(name)));
        }
        if let Words::Practice(PracticeWords { accents, direction, is_untyped, .. }) = words {
            self.options.insert(TYPING.to_owned(), Setting::Flag(!is_untyped));
            self.options.insert(ALOUD.to_owned(), Setting::Flag(*is_untyped));
            self.options.extend(self.game.about().options_for([Occasion::Accents(*accents)]));
            let direction = if *direction == Direction::Word { "word" } else { "meaning" };
            self.options.insert(DIRECTION.to_owned(), Setting::choice(direction));
            self.options.insert(TEST.to_owned(), Setting::Flag(false));
        }

        self
    }

    /// The game's options for homework on a list, given by its id and its words, with the teacher's `changes`.
    pub fn for_homework(game: GameId, list: &ListId, words: &WordList, changes: Options) -> Result<Self, Refusal> {
        let mut options = game.about().options_for([Occasion::Homework]);
        options.extend(game.options_for_list(|| words));
        options.extend(changes);
        options.insert(LIST.to_owned(), Setting::Text(list.to_string().into()));
        let mut plan = Self::new(game, Mode::Solo, &options)?;
        // Each pupil hosts their own room, and the list's id would open the answers to them.
        plan.options.remove(LIST);
        Ok(plan)
    }

    /// The words that every pupil is asked in a test on `list`: all that it can use, or a sample. A word's synonyms
    /// count for it, since the sample may leave them out.
    pub fn sample_for_test(&self, list: &WordList, random: &mut Random) -> WordList {
        let count = self.options.get(WORD_COUNT).and_then(Setting::as_count).unwrap_or(MAX_WORDS_IN_ROUND);
        let mut words = self.game.homework_words(list, &self.options);
        words.shuffle(random);
        let words: HashSet<&str> = words.into_iter().take(count).collect();
        let mut sample = list.only(|entry| words.contains(entry.word.as_str()));
        let places = (0..list.entries().len()).filter(|&index| words.contains(list.entries()[index].word.as_str()));
        for (place, index) in places.enumerate() {
            for synonym in list.term_with_synonyms(index).synonyms() {
                sample.accept_answer(place, synonym);
            }
        }
        sample
    }

    pub fn word_source(&self) -> WordSource<'_> {
        if let Some(id) = self.kind.homework() {
            WordSource::Homework { id }
        } else if let RoomKind::Practice { words, .. } = &self.kind {
            WordSource::Practice(words)
        } else if let Some(id) = self.list() {
            WordSource::List { id }
        } else if let Some(id) = self.category() {
            WordSource::Category { id }
        } else if self.is_daily() {
            WordSource::Daily
        } else {
            WordSource::BuiltIn
        }
    }

    pub fn category(&self) -> Option<&str> {
        self.options.get(CATEGORY)?.as_text()
    }

    pub fn list(&self) -> Option<ListId> {
        self.options.get(LIST)?.as_text().map(ListId::from)
    }

    pub fn is_daily(&self) -> bool {
        is_daily(&self.options)
    }
}

impl Room {
    /// The plan with another game or some other options.
    pub(crate) fn changed_plan(&self, game: Option<GameId>, changes: Option<&Options>) -> Result<Plan, Refusal> {
        let no_changes = Options::new();
        let changes = changes.unwrap_or(&no_changes);
        let changes_words = game.is_some() || changes.contains_key(LIST) || changes.contains_key(CATEGORY);
        match self.kind {
            RoomKind::Homework { .. } if changes_words || !changes.is_empty() => {
                return Err(RoomRefusal::HomeworkIsFixed.into());
            }
            RoomKind::Practice { .. } if changes_words => return Err(RoomRefusal::PracticeIsFixed.into()),
            _ => {}
        }
        let game = game.unwrap_or(self.game);
        check_company(game, &self.kind)?;
        // Another game starts from its own defaults, on the same words.
        let current = if game == self.game { &self.options } else { &self.word_options };
        let options = options::resolve(&game.about().options, self.kind.mode(), current, changes)?;
        let has_new_words = matches!(self.kind, RoomKind::Practice { .. })
            || game != self.game
            || changes.contains_key(LIST)
            || changes.contains_key(CATEGORY);
        Ok(self.plan_with(game, options, has_new_words.then(|| changes.clone())))
    }

    pub(super) fn plan_with(&self, game: GameId, options: Options, asked_with_new_words: Option<Options>) -> Plan {
        Plan { game, options, kind: self.kind.clone(), past_day: None, asked_with_new_words }
    }
}
