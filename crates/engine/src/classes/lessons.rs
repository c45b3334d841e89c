//! A lesson: a live room that only a class's pupils can join, under their own names.

use parlour_games::{GameId, Millis, Mode, Options, PlayerId, Snapshot};

use crate::access::{Action, Actor, Resource};
use crate::engine::Engine;
use crate::error::Result;

use crate::rooms::NewRoom;
use crate::tables::classes::{self, Class};
use crate::tables::lists::Heading;
use crate::tables::pupils::ClassPupil;
use crate::tables::{class_lists, rooms};

/// A lesson is on until whoever opened it has been gone for this long.
const ON_FOR: Millis = 15 * 60_000;

#[doc(hidden)]
impl Engine {
    /// For the class's teacher, or a colleague who has its cover key.
    pub async fn open_lesson(&self, actor: &Actor, class: &str, game: GameId, options: Options) -> Result<Snapshot> {
        let class = self.class(actor, Action::Teach, class).await?;
        self.check_is_no_pupil(actor.require_player()?).await?;
        let new = NewRoom {
            options,
            class: Some(class.code.clone()),
            teacher: Some(class.owner),
            ..NewRoom::new(game, Mode::Class)
        };
        let lesson = self.open_room(actor, new).await?;
        self.store.execute(classes::set_lesson(&class.code, &lesson.code)).await?;
        Ok(lesson)
    }

    /// The lists that the class has had in a lesson or as homework, or has been given. The newest first.
    pub async fn lists_of_class(&self, actor: &Actor, class: &str) -> Result<Vec<Heading>> {
        self.authorize(actor, Action::Teach, Resource::Class(class)).await?;
        class_lists::of_class(&self.store, class).await
    }

    pub async fn set_lists_of_class(&self, actor: &Actor, class: &str, lists: &[String]) -> Result<()> {
        self.authorize(actor, Action::Manage, Resource::Class(class)).await?;
        for list in lists {
            self.authorize(actor, Action::Manage, Resource::List(list)).await?;
        }
        let mut statements = vec![class_lists::delete_of_class(class)];
        statements.extend(lists.iter().map(|list| class_lists::insert(class, list)));
        self.write_for(actor, None, statements).await.map(drop)
    }

    /// The code of the lesson that is on, if one is.
    pub async fn lesson_on(&self, class: &Class) -> Result<Option<String>> {
        rooms::latest_lesson(&self.store, &class.code, self.now() - ON_FOR).await
    }

    /// Whether the room is a lesson that `pupil` would be let into, and that `browser` does not run.
    pub async fn is_lesson_for(&self, code: &str, pupil: &ClassPupil, browser: Option<PlayerId>) -> bool {
        self.peek(code).await.is_ok_and(|overview| {
            let room = overview.room();
            room.class() == Some(&pupil.class) && !browser.is_some_and(|player| room.is_host(player))
        })
    }
}
