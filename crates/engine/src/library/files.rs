//! An entry's photo and recording. A file is stored once, and goes with the last list or homework that uses it.

use std::collections::{BTreeSet, HashMap, HashSet};

use parlour_games::{ListId, PlayerId};
use parlour_media::{Clean, Format};
use parlour_words::{EntryId, Extras, FileId, FileKind, Picture, WordList, built_in_picture};

use super::{Library, SavedList};
use crate::calendar::DAY;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, Resource, Word};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::{corrections, files, lists};

/// Of one owner's files. It is about 5,000 photos.
const MAX_BYTES: usize = 256 << 20;
/// A write of more would hold up other people's moves.
const FILES_PER_WRITE: usize = 20;

/// What an entry is given. `None` takes its own away.
#[derive(Clone, Debug)]
pub enum Attachment {
    Picture(Option<Picture>),
    Voice(Option<FileId>),
}

impl From<FileId> for Attachment {
    fn from(file: FileId) -> Self {
        if file.is_photo() {
            Self::Picture(Some(Picture::Photo(file)))
        } else {
            Self::Voice(Some(file))
        }
    }
}

pub fn kind_of(file: &Clean) -> FileKind {
    match file.format {
        Format::Jpeg => FileKind::Jpeg,
        Format::Wav => FileKind::Wav,
        Format::Mp3 => FileKind::Mp3,
        Format::M4a => FileKind::M4a,
    }
}

fn id_of(file: &Clean) -> FileId {
    FileId::new(&ids::hash(&file.bytes), kind_of(file))
}

/// The statements that note which files the list has, now that it is `new`.
pub(super) fn note_uses(list: &ListId, old: Option<&WordList>, new: &WordList) -> Vec<Sql> {
    let (before, after) = (old.map(WordList::files).unwrap_or_default(), new.files());
    let mut statements = Vec::from_iter(after.difference(&before).flat_map(|file| files::take_up(file, list)));
    // Homework keeps a word that its list has lost, and a picture that was all that there was to ask by.
    let has_clue: HashMap<_, _> = new.terms().map(|term| (term.id, term.has_clue(new.language()))).collect();
    let mut still_asked = BTreeSet::new();
    for term in old.into_iter().flat_map(WordList::terms) {
        let is_asked = |file: &&FileId| has_clue.get(&term.id).is_none_or(|has_clue| !has_clue && file.is_photo());
        still_asked.extend(term.extras.files().filter(is_asked).cloned());
    }
    let end = |file| {
        if still_asked.contains(file) {
            files::leave_to_homework(file, list)
        } else {
            files::end_use(file, list)
        }
    };
    statements.extend(before.difference(&after).map(end));
    statements
}

impl Library {
    /// For anybody who has its name.
    pub async fn file(&self, id: &FileId) -> Result<Vec<u8>> {
        Ok(files::contents(&self.store, id).await?.ok_or(EngineRefusal::UnknownFile)?)
    }

    /// Whose quota the actor's files count against: their own, or the owner's if they are for a list that is saved.
    /// It is asked before a file is decoded, which a stranger must not be able to make the server do.
    pub async fn check_may_upload(&self, actor: &Actor, list: Option<&ListId>) -> Result<PlayerId> {
        let owner = match list {
            Some(id) => {
                self.access.authorize(actor, Action::Change, Resource::List(id)).await?;
                lists::owner(&self.store, id).await?.ok_or(EngineRefusal::UnknownList)?
            }
            None => actor.require_player()?,
        };
        self.node.check_may_add(actor, Addition::File).map(|()| owner)
    }

    /// Keeps the files for a day, in which a list can take them up. Returns their names, in order.
    pub async fn keep_files(&self, actor: &Actor, list: Option<&ListId>, sent: &[Clean]) -> Result<Vec<FileId>> {
        let owner = self.check_may_upload(actor, list).await?;
        let ids = Vec::from_iter(sent.iter().map(id_of));
        let until = self.node.now() + DAY;
        for (ids, sent) in ids.chunks(FILES_PER_WRITE).zip(sent.chunks(FILES_PER_WRITE)) {
            let rows = ids.iter().zip(sent).flat_map(|(id, file)| files::insert(id, owner, &file.bytes, until));
            if !self
                .node
                .write_for(actor, Some(files::has_room(owner, MAX_BYTES)), rows.collect())
                .await?
            {
                return Err(EngineRefusal::TooManyFiles { megabytes: MAX_BYTES >> 20 }.into());
            }
        }
        Ok(ids)
    }

    /// Those of `ids` that are kept, so that an export which comes back need not be stored a second time.
    pub async fn files_among(&self, ids: &[FileId]) -> Result<HashSet<FileId>> {
        Ok(files::existing(&self.store, ids).await?.into_iter().collect())
    }

    /// Changes the pictures and voices of some entries, whatever else has changed meanwhile.
    pub async fn attach(&self, actor: &Actor, id: &ListId, changes: &[(EntryId, Attachment)]) -> Result<SavedList> {
        let change = |old: Result<WordList>| {
            let mut words = old?;
            let places: HashMap<_, _> = words.entries().iter().map(|entry| entry.id).zip(0..).collect();
            for (entry, attachment) in changes {
                let index = *places.get(&Some(*entry)).ok_or(EngineRefusal::UnknownEntry)?;
                words.change_extras(index, |extras| match attachment.clone() {
                    Attachment::Picture(picture) => extras.picture = picture,
                    Attachment::Voice(voice) => extras.voice = voice,
                });
            }
            Ok(words)
        };
        self.save_list(actor, id, change).await
    }

    /// Those of each entry that has any, without the files that have gone.
    async fn extras_of(&self, entries: &[EntryId]) -> Result<HashMap<Option<EntryId>, Extras>> {
        let mut saved = corrections::of_entries(&self.store, entries).await?;
        let kept = self
            .files_among(&Vec::from_iter(saved.iter().flat_map(|word| word.extras.files()).cloned()))
            .await?;
        saved.iter_mut().for_each(|word| word.extras.retain_files(|file| kept.contains(file)));
        Ok(saved.into_iter().map(|word| (word.entry, word.extras)).collect())
    }

    /// The path of each word's recording, if it has one.
    pub async fn voices_of(&self, words: &[&Word]) -> Result<Vec<Option<String>>> {
        let extras = self.extras_of(&Vec::from_iter(words.iter().filter_map(|word| word.entry))).await?;
        Ok(words
            .iter()
            .map(|word| extras.get(&word.entry)?.voice.as_ref().map(FileId::path))
            .collect())
    }

    /// For a list that is made from the log, which has no pictures, voices or other meanings.
    pub async fn with_extras(&self, mut list: WordList) -> Result<WordList> {
        let mut saved = self
            .extras_of(&Vec::from_iter(list.entries().iter().filter_map(|entry| entry.id)))
            .await?;
        for index in 0..list.entries().len() {
            let entry = &list.entries()[index];
            let mut own = saved.remove(&entry.id).unwrap_or_default();
            if entry.id.is_none() {
                own.picture = built_in_picture(entry, list.language());
            }
            list.change_extras(index, |extras| *extras = own);
        }
        Ok(list)
    }
}
