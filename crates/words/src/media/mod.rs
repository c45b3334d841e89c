//! Pictures and voices: how an entry names them, and the pictures that are built in.

mod drawings;
mod file;
mod labels;
mod picture;
mod utterance;

pub(crate) use drawings::unpack;
pub use drawings::{PICTURES_COPYRIGHT, drawing_named};
pub use file::{FileId, FileKind};
pub(crate) use labels::{labelled, picture_in_category};
pub use picture::Picture;
pub use utterance::Utterance;

/// Where pictures and recordings are served, from the server's root.
pub const MEDIA_PATH: &str = "/media";
