//! What the school hands to a room.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parlour_games::{
    ClassCode, Command, HomeworkId, HomeworkWords, PlayerId, Practice, Request, Room, RoomCode, RoomKind, Roster, Words,
};
use parlour_words::{Term, WordList, name_key};

use crate::error::Result;
use crate::library::Library;
use crate::model::Word;
use crate::node::Node;
use crate::refusals::EngineRefusal;
use crate::room_cache::RoomCache;
use crate::rooms::School;
use crate::school::Homework;
use crate::school::answers::Knowledge;
use crate::school::invigilation::check_is_not_in_test;
use crate::store::Store;
use crate::tables::{answers, class_homework, classes, corrections, participants, pupils};

const MAX_CONFUSIONS: usize = 200;

/// The words of homework and practice, and the checks that a room cannot make itself.
pub(crate) struct Decks {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) cache: Arc<RoomCache>,
    pub(crate) library: Arc<Library>,
}

impl School for Decks {
    fn homework<'a>(&'a self, id: &'a HomeworkId, pupil: Option<PlayerId>) -> BoxFuture<'a, Result<Words>> {
        async move {
            let homework = Homework::read(&self.node, id).await?;
            let mut words = HomeworkWords::new(homework.words.clone().into());
            if let Some(pupil) = pupil {
                words.done = homework.words_done(&self.store, pupil).await?;
                if homework.test.is_none() && homework.game.has_choices(&homework.options) {
                    words.past = Knowledge::read(&self.node, pupil).await?.past_with(&homework.words);
                }
                words.extra_time = pupils::find(&self.store, pupil).await?.map_or(0, |pupil| pupil.extra_time);
            }
            Ok(Words::Homework(words))
        }
        .boxed()
    }

    fn practice<'a>(&'a self, practice: &'a Practice, player: PlayerId) -> BoxFuture<'a, Result<Words>> {
        async move {
            let knowledge = Knowledge::read(&self.node, player).await?;
            let words = match practice {
                Practice::Due => knowledge.due_words(),
                Practice::List(id) => knowledge.due_or_new_words(&self.library.list(id).await?.words),
            };
            let mut words = words.ok_or(EngineRefusal::NothingDue)?;
            if *practice == Practice::Due {
                words.list = self.library.with_extras(WordList::clone(&words.list)).await?.into();
            }
            Ok(Words::Practice(words))
        }
        .boxed()
    }

    fn confusions<'a>(
        &'a self,
        class: &'a ClassCode,
        list: &'a WordList,
    ) -> BoxFuture<'a, Result<Vec<(String, String)>>> {
        async move {
            let words: HashMap<_, _> =
                list.entries().iter().filter_map(|entry| Some((entry.id?, &entry.word))).collect();
            let mut counts: HashMap<answers::Confusion, usize> = HashMap::new();
            for row in answers::confusions(&self.store, class, &Vec::from_iter(words.keys().copied())).await? {
                *counts.entry(row).or_default() += 1;
            }
            let counted = counts
                .into_iter()
                .map(|(row, count)| (Reverse(count), words[&row.entry].clone(), row.given));
            let commonest = BTreeSet::from_iter(counted).into_iter().take(MAX_CONFUSIONS);
            Ok(commonest.map(|(_, word, given)| (word, given)).collect())
        }
        .boxed()
    }

    fn corrections<'a>(&'a self, room: &'a Room) -> BoxFuture<'a, Result<Vec<Term>>> {
        async move {
            let held = room.correctable_terms();
            let entries = Vec::from_iter(held.iter().filter_map(|term| term.id));
            let mut terms =
                Vec::from_iter(corrections::of_entries(&self.store, &entries).await?.iter().map(Word::term));
            // A practice may outlast a file's last list.
            let files = Vec::from_iter(terms.iter().flat_map(|term| term.extras.files()).cloned());
            let kept = self.library.files_among(&files).await?;
            terms.iter_mut().for_each(|term| term.extras.retain_files(|file| kept.contains(file)));
            terms.retain(|new| held.iter().any(|old| old.id == new.id && !old.says_the_same(new)));
            let Some(id) = room.kind().homework().filter(|_| !terms.is_empty()) else { return Ok(terms) };
            // A round that is dealt again gets the homework's own terms, so it must be compared with those.
            let words = Homework::read(&self.node, id).await?.words;
            let is_corrected = |&index: &usize| terms.iter().any(|term| term.id == words.entries()[index].id);
            Ok((0..words.entries().len()).filter(is_corrected).map(|index| words.term(index)).collect())
        }
        .boxed()
    }

    fn check_is_not_in_test(&self, pupil: PlayerId) -> BoxFuture<'_, Result<()>> {
        check_is_not_in_test(&self.node, &self.cache, pupil).boxed()
    }

    fn vet<'a>(&'a self, code: &'a RoomCode, room: &'a Room, request: &'a Request) -> BoxFuture<'a, Result<()>> {
        let is_setting_up = request.command.starts_a_round() || matches!(request.command, Command::Configure { .. });
        match (&request.command, room.kind()) {
            (_, RoomKind::Lesson(Roster::Closed(class))) if is_setting_up => {
                self.check_is_newest_lesson(class, code).boxed()
            }
            (command, RoomKind::Homework { id, .. }) if command.is_move() => {
                self.check_takes_work(id, room, request.player).boxed()
            }
            (Command::Rename { name, .. }, RoomKind::Homework { id, .. }) => {
                self.check_name_is_free_on_device(id, request.player, name).boxed()
            }
            _ => std::future::ready(Ok(())).boxed(),
        }
    }
}

impl Decks {
    async fn check_takes_work(&self, id: &HomeworkId, room: &Room, pupil: PlayerId) -> Result<()> {
        if room.kind().class().is_some() && class_homework::is_archived_for(&self.store, id, pupil).await? {
            return Err(EngineRefusal::ClassIsArchived.into());
        }
        if room.is_test() {
            Homework::read(&self.node, id).await?.check_is_open_for(&self.node, pupil).await?;
        }
        Ok(())
    }

    /// A host can begin a lesson again that is over, but not once another has followed it or the year has ended.
    async fn check_is_newest_lesson(&self, class: &ClassCode, code: &RoomCode) -> Result<()> {
        if classes::find(&self.store, class).await?.is_some_and(|class| class.is_archived()) {
            return Err(EngineRefusal::ClassIsArchived.into());
        }
        let is_newest = classes::lesson(&self.store, class).await?.is_some_and(|newest| newest == *code);
        if is_newest { Ok(()) } else { Err(EngineRefusal::LessonReplaced.into()) }
    }

    /// A device tells its pupils apart by their names.
    async fn check_name_is_free_on_device(&self, id: &HomeworkId, pupil: PlayerId, name: &str) -> Result<()> {
        let others = participants::names_beside(&self.store, id, pupil).await?;
        match others.into_iter().find(|other| name_key(other) == name_key(name)) {
            Some(name) => Err(EngineRefusal::NameIsOnDevice { name }.into()),
            None => Ok(()),
        }
    }
}
