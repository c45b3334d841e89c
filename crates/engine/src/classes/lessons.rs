//! A lesson: a live room that only a class's pupils can join, under their own names.

use parlour_games::{GameId, Millis, Mode, Options, PlayerId, Room, Snapshot};

use crate::engine::Engine;
use crate::error::Result;
use crate::ids::LESSON_CODE_LENGTH;
use crate::refusals::EngineRefusal;
use crate::rooms::NewRoom;
use crate::tables::classes::{self, Class};
use crate::tables::lists::{self, Heading};
use crate::tables::pupils::ClassPupil;
use crate::tables::rooms;

/// A lesson is on until whoever opened it has been gone for this long.
const ON_FOR: Millis = 15 * 60_000;

fn check_cover_key(class: &Class, key: Option<&str>) -> Result<()> {
    if key == Some(&class.cover_key) {
        Ok(())
    } else {
        Err(EngineRefusal::NotYourClass.into())
    }
}

#[doc(hidden)]
impl Engine {
    /// For the class's teacher, or a colleague who has its cover key.
    pub async fn open_lesson(
        &self,
        player: PlayerId,
        class: &Class,
        cover_key: Option<&str>,
        game: GameId,
        options: Options,
    ) -> Result<Snapshot> {
        if player != class.owner {
            check_cover_key(class, cover_key)?;
            self.check_is_no_pupil(player).await?;
        }
        let class_code = Some(class.code.clone());
        let new =
            NewRoom { options, class: class_code, second_host: Some(class.owner), ..NewRoom::new(game, Mode::Class) };
        let lesson = self.open_room(player, new).await?;
        self.store.execute(classes::set_lesson(&class.code, &lesson.code)).await?;
        Ok(lesson)
    }

    /// The lists that a colleague who covers the class can play: its teacher's.
    pub async fn cover_lists(&self, class: &Class, cover_key: &str) -> Result<Vec<Heading>> {
        check_cover_key(class, Some(cover_key))?;
        lists::owned_by(&self.store, class.owner).await
    }

    /// The code of the lesson that is on, if one is.
    pub async fn lesson_on(&self, class: &Class) -> Result<Option<String>> {
        rooms::latest_lesson(&self.store, &class.code, self.now() - ON_FOR).await
    }

    pub async fn is_lesson(&self, code: &str) -> bool {
        code.len() == LESSON_CODE_LENGTH && self.peek(code).await.is_ok_and(|overview| overview.room().is_lesson())
    }

    /// Whether the room is a lesson that `pupil` would be let into, and that `browser` does not run.
    pub async fn is_lesson_for(&self, code: &str, pupil: &ClassPupil, browser: Option<PlayerId>) -> bool {
        self.peek(code).await.is_ok_and(|overview| {
            let room = overview.room();
            room.class() == Some(&pupil.class) && !browser.is_some_and(|player| room.is_host(player))
        })
    }
}

impl Engine {
    pub(crate) async fn pupil_in_lesson(&self, player: PlayerId, room: &Room) -> Result<ClassPupil> {
        let pupil = self.pupil(player).await?.filter(|pupil| room.class() == Some(&pupil.class));
        Ok(pupil.ok_or(EngineRefusal::NotInClass)?)
    }
}
