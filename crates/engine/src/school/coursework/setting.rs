//! Setting homework, on some lists or on the words of an earlier one.

use parlour_games::{
    Context, GameId, HomeworkId, HomeworkWords, ListId, Options, Plan, PlayerId, Room, Words, is_test,
};
use parlour_words::WordList;

use super::terms::choosing;
use super::{Coursework, Sitting};
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, ClassTerms, Dates, Resource, Role, TestTerms, Window, check_title};
use crate::refusals::EngineRefusal;
use crate::school::Homework;
use crate::tables::frozen_lists::Frozen;
use crate::tables::{
    accepted_answers, class_homework, class_languages, class_lists, classes, homework, homework_lists, sizes,
};

/// Of one class, or of one teacher for guests.
const MAX_HOMEWORK: usize = 500;

/// Whom a homework is for, and what they are told of it.
#[derive(Clone, Default)]
pub struct HomeworkBrief {
    pub title: Option<String>,
    /// With none, it is for guests.
    pub classes: Vec<ClassTerms>,
    /// For guests.
    pub dates: Dates,
    /// Read only if its options make it a test.
    pub test: TestTerms,
}

impl Coursework {
    /// Sets `game` on a copy of the list, with `changes` to its usual options.
    pub async fn set_homework(
        &self,
        actor: &Actor,
        list: &ListId,
        game: GameId,
        changes: Options,
        brief: HomeworkBrief,
    ) -> Result<Homework> {
        self.check_brief(actor, &brief).await?;
        let words = self.library.list(list).await?.words;
        self.set(actor, (list, words), game, changes, brief).await
    }

    /// Sets the words of an earlier homework, with its game, its options and the answers that were accepted. For a class that has it, a test is a resit.
    pub async fn set_again(&self, actor: &Actor, earlier: &HomeworkId, mut brief: HomeworkBrief) -> Result<Homework> {
        self.access.authorize(actor, Action::Teach, Resource::Homework(earlier)).await?;
        self.check_brief(actor, &brief).await?;
        let Homework { game, words, options, test, classes, .. } = self.homework(earlier).await?;
        if let Some(first) = test {
            let is_resit = brief.classes.iter().any(|terms| classes.contains(&terms.class));
            let is_chosen = |sitting: &Sitting| brief.classes.iter().any(|terms| terms.class == sitting.class.code);
            if self
                .sittings(actor, earlier)
                .await?
                .iter()
                .any(|sitting| is_chosen(sitting) && sitting.window != Window::Closed)
            {
                return Err(EngineRefusal::TestIsStillOpen.into());
            }
            brief.test.resit_of = is_resit.then(|| first.resit_of.unwrap_or_else(|| earlier.to_owned()));
            (brief.test.half_for_accent, brief.test.half_for_article) = (first.half_for_accent, first.half_for_article);
        }
        let list = ListId::of_units(&homework_lists::of_homework(&self.store, earlier).await?);
        let again = self.set(actor, (&list, words), game, options, brief).await?;
        let accepted = vec![homework::must_exist(&again.id), accepted_answers::copy(earlier, &again.id)];
        self.node.write_for(actor, None, accepted).await?;
        Ok(again)
    }

    async fn check_brief(&self, actor: &Actor, brief: &HomeworkBrief) -> Result<()> {
        for terms in &brief.classes {
            self.access.authorize(actor, Action::Change, Resource::Class(&terms.class)).await?;
            terms.dates.check()?;
        }
        brief.dates.check().map(drop)
    }

    async fn set(
        &self,
        actor: &Actor,
        (list, words): (&ListId, WordList),
        game: GameId,
        changes: Options,
        brief: HomeworkBrief,
    ) -> Result<Homework> {
        if let Some(id) = self.node.created_before(actor, "homework").await? {
            return self.homework(&id).await;
        }
        let plan = Plan::for_homework(game, list, &words, changes)?;
        let test = is_test(&plan.options).then_some(brief.test);
        let words = if test.is_some() {
            plan.sample_for_test(&words, &mut self.node.fork_random())
        } else {
            words
        };
        if test.as_ref().is_none_or(|test| !test.is_supervised) {
            self.node.try_voice(words.language()).await;
            self.try_dealing(&plan, &words, actor.require_player()?)?;
        }
        if plan.game.homework_words(&words, &plan.options).is_empty() {
            return Err(EngineRefusal::NoWordsForHomework.into());
        }
        let guests = brief.classes.is_empty().then_some(brief.dates);
        for dates in brief.classes.iter().map(|terms| terms.dates).chain(guests) {
            test.as_ref().map(|test| test.check(dates)).transpose()?;
        }
        let homework = Homework {
            id: HomeworkId(ids::link()),
            game,
            words,
            title: brief.title.as_deref().map(check_title).transpose()?,
            dates: if brief.classes.is_empty() { brief.dates } else { Dates::default() },
            classes: brief.classes.iter().map(|terms| terms.class.clone()).collect(),
            options: plan.options,
            test,
        };
        self.insert_homework(actor, &homework, list, &brief.classes).await?;
        Ok(homework)
    }

    async fn insert_homework(
        &self,
        actor: &Actor,
        homework: &Homework,
        list: &ListId,
        classes: &[ClassTerms],
    ) -> Result<()> {
        let (owner, id) = (actor.require_player()?, &homework.id);
        let mut words = Frozen::of(&homework.words)?;
        words.is_stored = homework::has_frozen_list(&self.store, owner, &words.hash).await?;
        let new = homework::New {
            id,
            owner,
            game: homework.game,
            options: &homework.options,
            list,
            words: &words,
            test: homework.test.as_ref(),
            words_set: homework.words_set().len(),
            title: homework.title.as_deref(),
            dates: homework.dates,
        };
        let mut statements = homework::insert(new, self.node.now(), self.node.served())?;
        let too_much = || EngineRefusal::TooMuchHomework { limit: MAX_HOMEWORK };
        let room_in = |terms: &ClassTerms| sizes::has_fewer_than(MAX_HOMEWORK, "class_homework", "class", &terms.class);
        for terms in classes {
            statements.extend([
                classes::must_exist(&terms.class),
                classes::must_be_current(&terms.class),
                room_in(terms).or_refuse(too_much()),
                class_homework::insert(id, terms),
                class_languages::insert(&terms.class, homework.words.language()),
            ]);
            statements.extend(class_lists::note_use(&terms.class, list));
            statements.extend(choosing(id, terms)?);
        }
        statements.push(self.access.first_link(Resource::Homework(id), Role::Colleague));
        statements.extend(self.node.note_creation(actor, "homework", id));

        // Whoever teaches a class may set it work, as she may run its lessons.
        self.node
            .check_may_add(actor, if classes.is_empty() { Addition::Published } else { Addition::Room })?;
        let has_room = classes
            .first()
            .map_or_else(|| homework::has_room_for_guests(owner, MAX_HOMEWORK), room_in);
        if !self.node.write_for(actor, Some(has_room), statements).await? {
            return Err(too_much().into());
        }
        self.players.forget_tokens_of(owner);
        Ok(())
    }

    /// So that the teacher hears of an unplayable list, and the pupils do not.
    fn try_dealing(&self, plan: &Plan, list: &WordList, player: PlayerId) -> Result<()> {
        let mut random = self.node.fork_random();
        let mut cx = Context::new(0, &mut random, self.node.lexicon());
        let words = Words::Homework(HomeworkWords::new(list.clone().into()));
        Room::new(plan.clone(), player, "", &words, &mut cx)?;
        Ok(())
    }
}
