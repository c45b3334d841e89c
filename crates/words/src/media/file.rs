//! The name of a photo or a recording that somebody has sent.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::MEDIA_PATH;

const HASH_LENGTH: usize = 24;

/// The hash of a file's contents, and its extension. It says nothing of the word, and one file has one name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FileId {
    hash: String,
    kind: FileKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FileKind {
    Jpeg,
    Wav,
    Mp3,
    M4a,
}

impl FileKind {
    const ALL: [Self; 4] = [Self::Jpeg, Self::Wav, Self::Mp3, Self::M4a];

    fn extension(self) -> &'static str {
        match self {
            Self::Jpeg => "jpg",
            Self::Wav => "wav",
            Self::Mp3 => "mp3",
            Self::M4a => "m4a",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Wav => "audio/wav",
            Self::Mp3 => "audio/mpeg",
            Self::M4a => "audio/mp4",
        }
    }
}

impl FileId {
    /// `hash` is in hexadecimal, and only its start is kept.
    pub fn new(hash: &str, kind: FileKind) -> Self {
        Self { hash: hash.chars().take(HASH_LENGTH).collect(), kind }
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    pub fn is_photo(&self) -> bool {
        self.kind == FileKind::Jpeg
    }

    pub fn path(&self) -> String {
        format!("{MEDIA_PATH}/{self}")
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.hash, self.kind.extension())
    }
}

impl FromStr for FileId {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let (hash, extension) = name.split_once('.').unwrap_or_default();
        let is_hash = hash.len() == HASH_LENGTH && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
        let kind = FileKind::ALL.into_iter().find(|kind| is_hash && kind.extension() == extension);
        kind.map(|kind| Self::new(hash, kind)).ok_or("no file has such a name")
    }
}

impl TryFrom<String> for FileId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl From<FileId> for String {
    fn from(id: FileId) -> Self {
        id.to_string()
    }
}
