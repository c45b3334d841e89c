//! The figures that a teacher reads: the markbook, a class's words, and the report of a lesson or a homework.

mod digest;
mod habit;
mod mark;
mod markbook;
mod names;
mod papers;
mod pupil;
mod reports;
mod table;
mod weakness;
mod whole;
mod words;

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_games::PlayerId;

use crate::access::Access;
use crate::node::Node;
use crate::room_cache::RoomCache;
use crate::rooms::Rooms;
use crate::school::classes::Classes;
use crate::store::Store;

pub use habit::Goal;
pub use mark::{HomeworkMark, average};
pub use markbook::{Markbook, MarkbookRow};
pub use papers::{MarkedAnswer, MarkedPaper, TestMark, WrongAnswer};
pub use pupil::{Agenda, PupilRecord, PupilsHomework};
pub use reports::{AnswerPage, Subject};
pub use table::{Mark, ReportPupil, ReportTable, ReportWord};
pub use weakness::Concern;
pub use whole::{Report, ReportRow};
pub use words::{ClassWord, ClassWords, WordState};

/// Derives every figure from the log of answers.
pub struct Marks {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) cache: Arc<RoomCache>,
    pub(crate) access: Arc<Access>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) classes: Arc<Classes>,
    /// The pupils whose digests were stale at the last look, each with the revision of their log then.
    pub(crate) stale_digests: Mutex<HashSet<(PlayerId, i64)>>,
}
