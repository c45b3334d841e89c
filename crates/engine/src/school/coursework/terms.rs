//! Reading and changing a homework's title, dates and pupils.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use parlour_games::{ClassCode, HomeworkId, PlayerId, date_in_full};

use super::{Coursework, is_mark};
use crate::error::Result;
use crate::model::{
    Action, Actor, Addition, ClassTerms, Dates, Resource, Role, SetHomework, TestChanges, check_optional_title,
};
use crate::refusals::EngineRefusal;
use crate::school::classes::MAX_PUPILS;
use crate::store::Sql;
use crate::tables::{chosen_pupils, class_homework, enrolments, extensions, homework, players, tests};

/// As far as the actor may see them.
#[derive(Clone, Debug)]
pub struct HomeworkTerms {
    pub title: Option<String>,
    /// For guests.
    pub dates: Dates,
    pub classes: Vec<ClassTerms>,
    pub extensions: BTreeMap<PlayerId, Date>,
    /// Whether it is set for a class that the actor does not teach too.
    pub is_shared: bool,
}

/// What is left out stays as it is.
#[derive(Default)]
pub struct HomeworkChanges {
    /// An empty one leaves the homework to go by its list's name.
    pub title: Option<String>,
    /// For guests.
    pub dates: Option<Dates>,
    pub classes: Vec<ClassTerms>,
    /// `None` takes one back.
    pub extensions: BTreeMap<PlayerId, Option<Date>>,
    pub test: TestChanges,
    /// A test's marks that are typed in, which stand in place of any answers. `None` takes one back.
    pub marks: BTreeMap<PlayerId, Option<f64>>,
}

/// The statements that store which of the class's pupils the homework is for.
pub(super) fn choosing(id: &HomeworkId, terms: &ClassTerms) -> Result<Vec<Sql>> {
    let pupils = terms.pupils.as_deref().unwrap_or_default();
    if pupils.len() > MAX_PUPILS {
        return Err(EngineRefusal::TooManyPupils { limit: MAX_PUPILS }.into());
    }
    let choose = |&pupil| [enrolments::must_exist(&terms.class, pupil), chosen_pupils::insert(id, &terms.class, pupil)];
    Ok([chosen_pupils::delete(id, &terms.class)]
        .into_iter()
        .chain(pupils.iter().flat_map(choose))
        .collect())
}

impl Coursework {
    pub async fn terms(&self, actor: &Actor, id: &HomeworkId) -> Result<HomeworkTerms> {
        let (role, in_view) = self.access.classes_in_view(actor, id).await?;
        let row = homework::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        let mut terms = HomeworkTerms {
            title: row.title,
            dates: Dates { opens: row.opens, due: row.due },
            classes: Vec::new(),
            extensions: BTreeMap::new(),
            is_shared: role == Role::Cover,
        };
        for set in class_homework::of_homework(&self.store, id).await? {
            let Some(class) = set.class.filter(|class| in_view.contains(class)) else { continue };
            let chosen = chosen_pupils::of_class(&self.store, id, &class).await?;
            let extended = extensions::of_class(&self.store, id, &class).await?;
            terms.extensions.extend(extended.into_iter().map(|row| (row.player, row.due)));
            let dates = Dates { opens: set.opens, due: set.due };
            terms.classes.push(ClassTerms { class, dates, pupils: set.is_for_some.then_some(chosen) });
        }
        Ok(terms)
    }

    /// Has `classes` be for these pupils alone, or with `None` for all of theirs.
    pub async fn choose_pupils(&self, classes: &mut [ClassTerms], pupils: Option<&[PlayerId]>) -> Result<()> {
        let mut unplaced: HashSet<&PlayerId> = pupils.into_iter().flatten().collect();
        for terms in classes {
            let enrolled = enrolments::of_class(&self.store, &terms.class).await?;
            terms.pupils = pupils.map(|pupils| pupils.iter().copied().filter(|id| enrolled.contains_key(id)).collect());
            unplaced.retain(|id| !enrolled.contains_key(id));
        }
        if unplaced.is_empty() {
            Ok(())
        } else {
            Err(EngineRefusal::UnknownPupil.into())
        }
    }

    /// A test's times are of its days, so they must still make sense once either has changed.
    async fn check_times_fit_dates(
        &self,
        id: &HomeworkId,
        sets: &[SetHomework],
        changes: &HomeworkChanges,
    ) -> Result<()> {
        let row = homework::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownHomework)?;
        let Some(test) = row.test.map(|test| test.at_times_of(changes.test)) else { return Ok(()) };
        let dates_of = |set: &SetHomework| {
            let changed = changes.classes.iter().find(|terms| set.class.as_ref() == Some(&terms.class));
            changed.map_or(set.dates(), |terms| terms.dates)
        };
        let for_guests = sets.is_empty().then(|| changes.dates.unwrap_or(Dates { opens: row.opens, due: row.due }));
        sets.iter().map(dates_of).chain(for_guests).try_for_each(|dates| test.check(dates))
    }

    /// A class's dates and pupils are for its teachers to change, and the rest for those who teach all its classes.
    pub async fn change_homework(&self, actor: &Actor, id: &HomeworkId, changes: HomeworkChanges) -> Result<()> {
        let (_, in_view) = self.access.classes_in_view(actor, id).await?;
        let mut statements = vec![homework::must_exist(id)];
        if let Some(typed) = &changes.title {
            self.access.authorize(actor, Action::Change, Resource::Homework(id)).await?;
            statements.push(homework::set_title(id, check_optional_title(typed)?.as_deref()));
        }
        if let Some(dates) = changes.dates.filter(|_| in_view.is_empty()) {
            statements.push(homework::set_dates(id, dates.check()?));
        }
        for terms in &changes.classes {
            if !in_view.contains(&terms.class) {
                return Err(EngineRefusal::UnknownClass.into());
            }
            terms.dates.check()?;
            statements.push(class_homework::update(id, terms));
            statements.extend(choosing(id, terms)?);
        }
        if changes.test != TestChanges::default() {
            self.access.authorize(actor, Action::Change, Resource::Homework(id)).await?;
            self.test(id).await?;
            statements.extend(tests::update(id, changes.test));
            statements.push(players::revise_in(id));
        }
        let sets = class_homework::of_homework(&self.store, id).await?;
        self.check_times_fit_dates(id, &sets, &changes).await?;
        for (&pupil, &due) in &changes.extensions {
            let class = self.class_among(&in_view, pupil).await?;
            let changed = changes.classes.iter().find(|terms| terms.class == class).map(|terms| terms.dates.due);
            let usual = changed.or(sets.iter().find(|set| set.class.as_ref() == Some(&class)).map(|set| set.due));
            if let Some((_, usual)) = due.zip(usual.flatten()).filter(|(due, usual)| due < usual) {
                return Err(EngineRefusal::ExtensionIsShorter { date: date_in_full(usual) }.into());
            }
            statements.extend([enrolments::must_exist(&class, pupil), extensions::set(id, pupil, due)]);
        }
        let of = if changes.marks.is_empty() {
            0
        } else {
            self.test(id).await?.0.words_set().len()
        };
        for (pupil, mark) in changes.marks {
            if mark.is_some_and(|mark| !is_mark(mark, of)) {
                return Err(EngineRefusal::BadMark { of }.into());
            }
            statements.push(enrolments::must_exist(&self.class_among(&in_view, pupil).await?, pupil));
            statements.push(tests::set_paper_mark(id, pupil, mark.map(|mark| (mark * 2.0) as u32)));
        }
        self.node.check_may_add(actor, Addition::Step)?;
        self.node.write_for(actor, None, statements).await.map(drop)
    }

    /// One of `classes` that the pupil is in.
    async fn class_among(&self, classes: &[ClassCode], pupil: PlayerId) -> Result<ClassCode> {
        let mut own = enrolments::classes_of(&self.store, pupil).await?.into_iter();
        Ok(own.find(|class| classes.contains(class)).ok_or(EngineRefusal::UnknownPupil)?)
    }
}
