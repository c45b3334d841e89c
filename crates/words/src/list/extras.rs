//! What an entry has for those who cannot read its meaning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::letters::Language;
use crate::media::{FileId, Picture};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// A recording of the word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voice: Option<FileId>,
    /// Its meaning in other languages.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub meanings: BTreeMap<Language, String>,
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Its photo and its recording.
    pub fn files(&self) -> impl Iterator<Item = &FileId> {
        self.picture.iter().filter_map(Picture::file).chain(&self.voice)
    }

    /// Makes the file its picture or its voice, unless it has one.
    pub fn attach(&mut self, file: FileId) {
        if file.is_photo() {
            self.picture.get_or_insert(Picture::Photo(file));
        } else {
            self.voice.get_or_insert(file);
        }
    }

    pub fn retain_files(&mut self, is_kept: impl Fn(&FileId) -> bool) {
        self.picture.take_if(|picture| picture.file().is_some_and(|file| !is_kept(file)));
        self.voice.take_if(|file| !is_kept(file));
    }
}
