//! What rounds are dealt from: lists with their pictures and voices, categories and daily puzzles.

mod categories;
mod corrections;
mod courses;
mod dailies;
mod files;
mod lists;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_words::WordList;

use crate::access::Access;
use crate::node::Node;
use crate::store::Store;

pub use courses::{Course, CourseChanges};
pub use files::{Attachment, kind_of};
pub use lists::SavedList;

/// Lists, courses, categories and daily puzzles.
pub struct Library {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    /// Imported categories by id, each with its revision.
    pub(crate) cached_categories: Mutex<HashMap<String, (i64, Arc<WordList>)>>,
}
