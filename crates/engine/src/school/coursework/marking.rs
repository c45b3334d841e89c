//! What a teacher does with answers: accepts one, types marks in, and releases a test's.

use std::collections::BTreeMap;

use parlour_games::{Direction, HomeworkId, MAX_GIVEN_LENGTH, PlayerId};
use parlour_words::{EntryId, tidy};

use super::Coursework;
use crate::error::Result;
use crate::model::{Action, Actor, Addition, Class, PupilTerms, Resource, TestTerms, Window};
use crate::refusals::EngineRefusal;
use crate::school::Homework;
use crate::tables::{accepted_answers, class_homework, classes, enrolments, homework, homework_lists, players, tests};

/// What to do with an answer that was marked wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Accept,
    /// Its list takes it too, for all other work.
    AcceptInList,
    TakeBack,
}

/// How a test stands for one class.
pub struct Sitting {
    pub class: Class,
    pub window: Window,
    pub has_marks: bool,
}

impl Coursework {
    /// Marks the answer again for everybody who has given it in this homework, and for all who will.
    pub async fn rule_on(&self, actor: &Actor, id: &HomeworkId, word: &str, given: &str, ruling: Ruling) -> Result<()> {
        self.access.authorize(actor, Action::Change, Resource::Homework(id)).await?;
        self.node.check_may_add(actor, Addition::Step)?;
        let work = self.homework(id).await?;
        let entry = work
            .words
            .entries()
            .iter()
            .find(|entry| entry.word == word)
            .ok_or(EngineRefusal::UnknownWord)?;
        let given = &tidy(given);
        if given.is_empty() || given.chars().count() > MAX_GIVEN_LENGTH {
            return Err(EngineRefusal::BadAnswer { limit: MAX_GIVEN_LENGTH }.into());
        }
        let typed = accepted_answers::typed_for(&self.store, id, word).await?;
        let same = typed.iter().find(|row| accepted_answers::are_one(&row.given, given));
        let direction = same.or(typed.last()).map_or(Direction::Word, |row| row.direction);
        let rule = match ruling {
            Ruling::TakeBack => accepted_answers::delete(id, word, given),
            Ruling::Accept | Ruling::AcceptInList => accepted_answers::insert(id, word, given, direction),
        };
        self.node.write_for(actor, None, vec![homework::must_exist(id), rule]).await?;
        self.mark_again(id, word, given).await?;
        if ruling == Ruling::AcceptInList {
            self.add_to_list(actor, id, entry.id, direction, given).await?;
        }
        Ok(())
    }

    /// Brings the log into line with the ruling that is stored. A move follows that by itself, so the spellings are read
    /// only now, and none that was typed meanwhile is left out.
    async fn mark_again(&self, id: &HomeworkId, word: &str, given: &str) -> Result<()> {
        let mut statements = vec![players::revise_in(id)];
        for row in accepted_answers::typed_for(&self.store, id, word).await? {
            if accepted_answers::are_one(&row.given, given) {
                statements.push(accepted_answers::restore(id, word, &row.given));
                statements.push(accepted_answers::overrule(id, word, &row.given, None));
            }
        }
        self.store.write(statements).await
    }

    async fn add_to_list(
        &self,
        actor: &Actor,
        id: &HomeworkId,
        entry: Option<EntryId>,
        direction: Direction,
        given: &str,
    ) -> Result<()> {
        for unit in homework_lists::of_homework(&self.store, id).await? {
            let Ok(saved) = self.library.list(&unit).await else { continue };
            let Some(index) = saved.words.entries().iter().position(|other| other.id == entry) else { continue };
            let (revision, mut words) = (saved.revision(), saved.words);
            match direction {
                Direction::Word => words.accept_answer(index, given),
                Direction::Meaning => words.accept_meaning(index, given),
            }
            return self.library.replace_list(actor, &unit, words, Some(&revision)).await.map(drop);
        }
        Err(EngineRefusal::NoListToAddTo.into())
    }

    /// Refuses a homework that is no test.
    pub async fn test(&self, id: &HomeworkId) -> Result<(Homework, TestTerms)> {
        let work = self.homework(id).await?;
        let terms = work.test.clone().ok_or(EngineRefusal::NotATest)?;
        Ok((work, terms))
    }

    /// For each of the test's classes that the actor teaches: whether it can be sat, and whether they have their marks.
    pub async fn sittings(&self, actor: &Actor, id: &HomeworkId) -> Result<Vec<Sitting>> {
        let (_, in_view) = self.access.classes_in_view(actor, id).await?;
        let mut sittings = Vec::new();
        for set in class_homework::of_homework(&self.store, id).await? {
            let Some(code) = set.class.as_ref().filter(|class| in_view.contains(class)) else { continue };
            let Some(class) = classes::find(&self.store, code).await? else { continue };
            let window = PupilTerms::default().window(&set, self.node.now(), &self.node.zone_of(Some(&class)));
            sittings.extend(window.map(|window| Sitting { class, window, has_marks: set.has_released_marks() }));
        }
        Ok(sittings)
    }

    /// Gives their marks to the actor's classes, or hides them again. One for which it has yet to open is left to sit it.
    pub async fn release(&self, actor: &Actor, id: &HomeworkId, is_released: bool) -> Result<()> {
        let sittings = self.sittings(actor, id).await?;
        self.test(id).await?;
        let begun = sittings.iter().filter(|sitting| !matches!(sitting.window, Window::Opens(_)));
        let mut statements = vec![homework::must_exist(id), players::revise_in(id)];
        statements.extend(begun.map(|sitting| tests::release_to(id, &sitting.class.code, is_released)));
        statements.push(tests::release_to_all(id, is_released));
        self.node.write_for(actor, None, statements).await.map(drop)
    }

    /// A mark that is typed in stands in place of any answers. `None` takes one back.
    pub async fn enter_marks(
        &self,
        actor: &Actor,
        id: &HomeworkId,
        marks: BTreeMap<PlayerId, Option<f64>>,
    ) -> Result<()> {
        let (_, in_view) = self.access.classes_in_view(actor, id).await?;
        self.node.check_may_add(actor, Addition::Step)?;
        let of = self.test(id).await?.0.words_set().len();
        let mut statements = vec![homework::must_exist(id)];
        for (pupil, mark) in marks {
            let halves = mark.map(|mark| mark * 2.0);
            if halves.is_some_and(|halves| halves.fract() != 0.0 || !(0.0..=2.0 * of as f64).contains(&halves)) {
                return Err(EngineRefusal::BadMark { of }.into());
            }
            let mut own_classes = enrolments::classes_of(&self.store, pupil).await?.into_iter();
            let class = own_classes.find(|class| in_view.contains(class)).ok_or(EngineRefusal::UnknownPupil)?;
            statements.push(enrolments::must_exist(&class, pupil));
            statements.push(tests::set_paper_mark(id, pupil, halves.map(|halves| halves as u32)));
        }
        self.node.write_for(actor, None, statements).await.map(drop)
    }
}
