//! Setting and doing homework, and practice. Each pupil plays in a solo room of their own.

mod practice;
mod pupils;

use std::sync::Arc;

use jiff::civil::Date;
use parlour_games::{
    ClassCode, Context, GameId, HomeworkId, HomeworkWords, ListId, Options, Plan, PlayerId, Room, Words,
};
use parlour_words::WordList;

use crate::access::Access;
use crate::deletion::Deletions;
use crate::error::Result;
use crate::ids;
use crate::library::Library;
use crate::model::{Action, Actor, Addition, Resource, Role, SetHomework};
use crate::node::Node;
use crate::players::Players;
use crate::refusals::EngineRefusal;
use crate::rooms::Rooms;
use crate::school::Homework;
use crate::school::classes::check_title;
use crate::store::Store;
use crate::tables::{class_homework, class_lists, classes, frozen_lists, homework, sizes};

const MAX_HOMEWORK: usize = 500;

/// Whom a homework is for, and what they are told of it.
#[derive(Default)]
pub struct HomeworkBrief {
    /// Their codes.
    pub classes: Vec<ClassCode>,
    pub title: Option<String>,
    /// As it was typed.
    pub due: Option<String>,
}

fn check_date(typed: &str) -> Result<Date> {
    let date = typed.parse::<Date>().ok().filter(|date| date.year() >= 2000);
    Ok(date.ok_or(EngineRefusal::BadDueDate)?)
}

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
    /// Sets `game` on a copy of the list, with `options` other than the list itself.
    pub async fn set_homework(
        &self,
        actor: &Actor,
        list: &ListId,
        game: GameId,
        changes: Options,
        brief: HomeworkBrief,
    ) -> Result<Homework> {
        if let Some(id) = self.node.created_before(actor, "homework").await? {
            return self.homework(&id).await;
        }
        let title = brief.title.as_deref().map(check_title).transpose()?;
        let due = brief.due.as_deref().map(check_date).transpose()?;
        for class in &brief.classes {
            self.access.authorize(actor, Action::Manage, Resource::Class(class)).await?;
        }
        let words = self.library.list(list).await?.words;
        let plan = Plan::for_homework(game, list, &words, changes)?;
        self.try_dealing(&plan, &words, actor.require_player()?)?;
        let classes = brief.classes;
        let homework =
            Homework { id: HomeworkId(ids::link()), game, words, title, due, classes, options: plan.options };
        self.insert_homework(actor, &homework, list).await?;
        Ok(homework)
    }

    async fn insert_homework(&self, actor: &Actor, homework: &Homework, list: &ListId) -> Result<()> {
        let owner = actor.require_player()?;
        let words = serde_json::to_string(&homework.words)?;
        let hash = ids::hash(&words);
        let mut freeze = frozen_lists::insert(owner, &hash, &words);
        // It is still run, since the other homework could be deleted at this moment.
        if homework::has_frozen_list(&self.store, owner, &hash).await? {
            freeze = freeze.adding(0);
        }
        let mut statements = vec![
            freeze,
            homework::insert(homework.as_new_row(owner, list, &hash), self.node.now(), self.node.served())?,
        ];
        for class in &homework.classes {
            statements.extend([
                classes::must_exist(class),
                class_homework::insert(class, &homework.id),
                class_lists::insert(class, list),
            ]);
        }
        statements.push(self.access.first_link(Resource::Homework(&homework.id), Role::Colleague));
        statements.extend(self.node.note_creation(actor, "homework", &homework.id));

        self.node.check_may_add(actor, Addition::Published)?;
        let has_room = sizes::has_fewer_than(MAX_HOMEWORK, "assignments", "owner", owner);
        if !self.node.write_for(actor, Some(has_room), statements).await? {
            return Err(EngineRefusal::TooMuchHomework { limit: MAX_HOMEWORK }.into());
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
        if plan.game.homework_words(list, &plan.options).is_empty() {
            return Err(EngineRefusal::NoWordsForHomework.into());
        }
        Ok(())
    }

    /// The newest first.
    pub async fn homework_set_by(&self, owner: PlayerId) -> Result<Vec<SetHomework>> {
        homework::titles_owned_by(&self.store, owner).await
    }

    /// Deletes the homework, and its pupils' names, games and results.
    pub async fn delete_homework(&self, actor: &Actor, id: &HomeworkId) -> Result<()> {
        self.access.authorize(actor, Action::Change, Resource::Homework(id)).await?;
        self.deletions.drop_homework(id).await?;
        self.store.scrub().await;
        Ok(())
    }

    pub async fn homework(&self, id: &HomeworkId) -> Result<Homework> {
        Homework::read(&self.node, id).await
    }
}
