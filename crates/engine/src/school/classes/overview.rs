//! A teacher's classes at a glance. It reads no answers, so that it is quick however much they have done.

use parlour_games::PlayerId;

use super::{Classes, OwnClass};
use crate::error::Result;
use crate::model::{Pupil, SetHomework};
use crate::tables::{class_homework, enrolments};

pub struct ClassOverview {
    pub class: OwnClass,
    pub pupil_count: usize,
    /// The homework that was set last, of those that are open.
    pub homework: Option<SetHomework>,
    /// Those whose PIN is not taken for now.
    pub locked: Vec<Pupil>,
}

impl Classes {
    /// In alphabetical order.
    pub async fn overview(&self, teacher: PlayerId) -> Result<Vec<ClassOverview>> {
        let counts = enrolments::counts(&self.store, teacher).await?;
        let latest = class_homework::latest(&self.store, teacher, self.node.today()).await?;
        let describe = |class: OwnClass| ClassOverview {
            pupil_count: counts.get(&class.code).copied().unwrap_or(0),
            homework: latest.iter().find(|set| set.class.as_ref() == Some(&class.code)).cloned(),
            locked: Vec::new(),
            class,
        };
        let mut classes = Vec::from_iter(self.classes_of(teacher).await?.into_iter().map(describe));
        for id in self.locked_pupils().await? {
            let theirs = enrolments::classes_of(&self.store, id).await?;
            for overview in classes.iter_mut().filter(|overview| theirs.contains(&overview.class.code)) {
                overview.locked.extend(self.players.pupil(id).await?);
            }
        }
        Ok(classes)
    }
}
