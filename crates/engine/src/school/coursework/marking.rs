//! What a teacher does with answers: accepts one, and releases a test's marks.

use parlour_games::{Direction, HomeworkId, MAX_GIVEN_LENGTH};
use parlour_words::{EntryId, tidy};

use super::Coursework;
use crate::error::{Result, unless_refused};
use crate::library::SavedList;
use crate::model::{Action, Actor, Addition, Class, PupilTerms, Resource, TestTerms, Window};
use crate::refusals::EngineRefusal;
use crate::school::Homework;
use crate::tables::{accepted_answers, class_homework, classes, homework, homework_lists, players, tests};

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

/// Whether a test of so many words can have this mark.
pub fn is_mark(mark: f64, of: usize) -> bool {
    (mark * 2.0).fract() == 0.0 && (0.0..=of as f64).contains(&mark)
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
        // First, so that a refusal has changed no mark.
        let unit = match ruling {
            Ruling::AcceptInList => Some(self.unit_to_add_to(actor, id, entry.id).await?),
            Ruling::Accept | Ruling::TakeBack => None,
        };
        self.node.write_for(actor, None, vec![homework::must_exist(id), rule]).await?;
        self.mark_again(id, word, given).await?;
        let Some((unit, index)) = unit else { return Ok(()) };
        let (revision, mut words) = (unit.revision(), unit.words);
        match direction {
            Direction::Word => words.accept_answer(index, given),
            Direction::Meaning => words.accept_meaning(index, given),
        }
        self.library.replace_list(actor, &unit.id, words, Some(&revision)).await.map(drop)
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

    /// Whether the actor may change a list that the homework was set from.
    pub async fn may_accept_in_list(&self, actor: &Actor, id: &HomeworkId) -> Result<bool> {
        for unit in homework_lists::of_homework(&self.store, id).await? {
            if self.access.may(actor, Action::Change, Resource::List(&unit)).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The list that has the entry, and the entry's place in it.
    async fn unit_to_add_to(
        &self,
        actor: &Actor,
        id: &HomeworkId,
        entry: Option<EntryId>,
    ) -> Result<(SavedList, usize)> {
        for unit in homework_lists::of_homework(&self.store, id).await? {
            let Some(saved) = unless_refused(self.library.list(&unit).await)? else { continue };
            let Some(index) = saved.words.entries().iter().position(|other| other.id == entry) else { continue };
            self.access.authorize(actor, Action::Change, Resource::List(&unit)).await?;
            return Ok((saved, index));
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

    /// Gives their marks to the actor's classes. One for which it has yet to open is left to sit it. There is no way
    /// back, since pupils have then seen the answers.
    pub async fn release(&self, actor: &Actor, id: &HomeworkId) -> Result<()> {
        let sittings = self.sittings(actor, id).await?;
        self.test(id).await?;
        let begun = sittings.iter().filter(|sitting| !matches!(sitting.window, Window::Opens(_)));
        let mut statements = vec![homework::must_exist(id), players::revise_in(id)];
        statements.extend(begun.map(|sitting| tests::release_to(id, &sitting.class.code)));
        statements.push(tests::release_to_all(id));
        self.node.write_for(actor, None, statements).await.map(drop)
    }
}
