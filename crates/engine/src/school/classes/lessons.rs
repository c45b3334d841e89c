//! A lesson: a live room that only a class's pupils can join, under their own names.

use parlour_games::{ClassCode, Command, GameId, ListId, Options, PlayerId, RoomCode, RoomKind, Roster, Snapshot};

use super::{Classes, OwnClass};
use crate::error::{Result, unless_refused};
use crate::model::{Action, Actor, Class, Heading, PastLesson, Pupil, Resource};
use crate::refusals::EngineRefusal;
use crate::rooms::{NewRoom, Rooms};
use crate::tables::{class_lists, classes, course_places, pupils, rooms};

impl Classes {
    /// For the class's teachers, or a colleague who has its cover key. A class has one lesson at a time, so one that is
    /// on goes on, and takes the game and the options if any are given.
    pub async fn open_lesson(
        &self,
        actor: &Actor,
        class: &ClassCode,
        game: Option<GameId>,
        options: Options,
    ) -> Result<Snapshot> {
        let class = self.class(actor, Action::Teach, class).await?;
        self.players.check_is_no_pupil(actor.require_player()?).await?;
        let previous_lesson = classes::lesson(&self.store, &class.code).await?;
        if !self.is_on(previous_lesson.as_ref()).await? {
            let new = NewRoom {
                options: options.clone(),
                teacher: Some(class.owner),
                previous_lesson,
                ..NewRoom::of_kind(
                    game.unwrap_or(GameId::FOR_PRACTICE),
                    RoomKind::Lesson(Roster::Closed(class.code.clone())),
                )
            };
            match self.rooms.open_room(actor, new).await {
                // Another device has just opened one.
                Err(error) if error.is(EngineRefusal::LessonReplaced) => {}
                outcome => return outcome,
            }
        }
        self.go_on_with_lesson(actor, &class, game, options).await
    }

    async fn go_on_with_lesson(
        &self,
        actor: &Actor,
        class: &Class,
        game: Option<GameId>,
        options: Options,
    ) -> Result<Snapshot> {
        let code = &classes::lesson(&self.store, &class.code).await?.ok_or(EngineRefusal::UnknownRoom)?;
        if let Some(grant) = Rooms::cover_grant(actor, code, class.owner) {
            self.node.write_for(actor, None, vec![grant]).await?;
            self.players.forget_tokens_of(actor.require_player()?);
        }
        let lesson = self.rooms.snapshot(actor, code).await?;
        let has_options = options.iter().all(|(name, setting)| lesson.options.get(name) == Some(setting));
        if has_options && game.is_none_or(|game| game == lesson.game) {
            return Ok(lesson);
        }
        self.rooms.submit(actor, code, Command::Configure { game, options: Some(options) }).await
    }

    async fn is_on(&self, lesson: Option<&RoomCode>) -> Result<bool> {
        let Some(code) = lesson else { return Ok(false) };
        let overview = unless_refused(self.cache.peek_afresh(code).await)?;
        Ok(overview.is_some_and(|overview| !overview.room().is_lesson_over(self.node.now())))
    }

    /// The lists that the class has had in a lesson or as homework, or has been given. The newest first.
    pub async fn lists_of_class(&self, actor: &Actor, class: &ClassCode) -> Result<Vec<Heading>> {
        self.access.authorize(actor, Action::Teach, Resource::Class(class)).await?;
        class_lists::of_class(&self.store, class).await
    }

    pub async fn set_lists_of_class(&self, actor: &Actor, class: &ClassCode, lists: &[ListId]) -> Result<()> {
        self.access.authorize(actor, Action::Change, Resource::Class(class)).await?;
        let present = class_lists::of_class(&self.store, class).await?;
        for list in lists.iter().filter(|&list| present.iter().all(|heading| heading.id != *list)) {
            self.access.authorize(actor, Action::Manage, Resource::List(list)).await?;
        }
        let mut statements = vec![class_lists::delete_of_class(class)];
        statements.extend(lists.iter().map(|list| class_lists::insert(class, list)));
        self.node.write_for(actor, None, statements).await.map(drop)
    }

    /// In each course that the class follows, the unit that it has got to and the next.
    pub async fn units_at_hand(&self, class: &Class) -> Result<Vec<Heading>> {
        course_places::at_hand(&self.store, &class.code).await
    }

    /// The latest first.
    pub async fn past_lessons(&self, class: &OwnClass) -> Result<Vec<PastLesson>> {
        rooms::lessons_of(&self.store, &class.code).await
    }

    /// The code of the lesson that is on, if one is.
    pub async fn lesson_on(&self, class: &Class) -> Result<Option<RoomCode>> {
        let newest = classes::lesson(&self.store, &class.code).await?;
        let is_on = self.is_on(newest.as_ref()).await?;
        Ok(newest.filter(|_| is_on))
    }

    /// Whether the room is a lesson that `pupil` would be let into, and that `browser` does not run.
    pub async fn is_lesson_for(&self, code: &RoomCode, pupil: &Pupil, browser: Option<PlayerId>) -> Result<bool> {
        let Some(overview) = unless_refused(self.cache.peek(code).await)? else { return Ok(false) };
        let room = overview.room();
        let Some(class) = room.kind().class() else { return Ok(false) };
        let is_host = browser.is_some_and(|player| room.is_host(player));
        Ok(!is_host && pupils::find_in(&self.store, class, pupil.id).await?.is_some())
    }
}
