//! Setting and doing homework, and practice. Each pupil plays in a solo room of their own.

mod marking;
mod practice;
mod pupils;
mod setting;
mod terms;

use std::sync::Arc;

pub use marking::{Ruling, Sitting, is_mark};
use parlour_games::{HomeworkId, PlayerId, is_aloud};
pub use setting::HomeworkBrief;
pub use terms::{HomeworkChanges, HomeworkTerms};

use crate::access::Access;
use crate::deletion::Deletions;
use crate::error::Result;
use crate::library::Library;
use crate::model::{Actor, Role, SetHomework};
use crate::node::Node;
use crate::players::Players;
use crate::rooms::Rooms;
use crate::school::Homework;
use crate::store::Store;
use crate::tables::{chosen_pupils, class_homework, homework, participants};

/// Homework and practice.
pub struct Coursework {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    pub(crate) players: Arc<Players>,
    pub(crate) library: Arc<Library>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) deletions: Arc<Deletions>,
}

impl Coursework {
    pub async fn homework(&self, id: &HomeworkId) -> Result<Homework> {
        Homework::read(&self.node, id).await
    }

    /// Whether it is for pupils who are read to. One that is damaged is not.
    pub async fn is_aloud(&self, id: &HomeworkId) -> bool {
        homework::options(&self.store, id).await.is_ok_and(|options| is_aloud(&options))
    }

    /// The newest first.
    pub async fn homework_for_guests(&self, owner: PlayerId) -> Result<Vec<SetHomework>> {
        homework::for_guests(&self.store, owner).await
    }

    /// Deletes the homework, and its pupils' names, games and results. For a teacher of only some of its classes, it
    /// is taken from those alone.
    pub async fn delete_homework(&self, actor: &Actor, id: &HomeworkId) -> Result<()> {
        let (role, classes) = self.access.classes_in_view(actor, id).await?;
        let mut is_left_to_others = role == Role::Cover;
        for class in classes.iter().filter(|_| role == Role::Cover) {
            let leaving = class_homework::delete_unless_last(id, class);
            is_left_to_others = self.store.write_if(leaving, vec![chosen_pupils::delete(id, class)]).await?;
            for pupil in participants::left_behind(&self.store, id, class).await? {
                self.deletions.drop_from_report(id, pupil).await?;
            }
        }
        if !is_left_to_others {
            self.deletions.drop_homework(id).await?;
        }
        self.node.clear_away().await
    }
}
