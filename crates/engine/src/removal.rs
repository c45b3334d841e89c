//! Deleting a player at their own wish, and whatever the operator names.

use parlour_games::{ClassCode, HomeworkId, ListId, PlayerId, RoomCode};
use parlour_messages::Message;

use crate::engine::Engine;
use crate::error::Result;
use crate::invitations::Teacher;
use crate::model::{Action, Actor, Player, Resource};
use crate::refusals::EngineRefusal;
use crate::tables::{placings, players, podiums, rooms};

/// Something that the operator can remove, by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Removable {
    List(ListId),
    Homework(HomeworkId),
    Room(RoomCode),
    Class(ClassCode),
    Player(PlayerId),
    /// The page of a round's or a match's results.
    Results(String),
}

impl Engine {
    /// Deletes everything that is stored about a player, and about those who did homework on their device.
    /// Everyone's totals remain.
    pub async fn delete_player(&self, id: PlayerId) -> Result<()> {
        self.players.check_is_no_pupil(id).await?;
        self.deletions.delete_player(id).await
    }

    /// Returns once every class and teacher that has gone from view has gone from the disk too.
    pub async fn finish_deletions(&self) -> Result<()> {
        self.deletions.finish().await
    }

    /// What it is called, so that the operator can be asked whether that is what they mean.
    pub async fn name_of(&self, actor: &Actor, thing: &Removable) -> Result<Option<Message>> {
        self.access.authorize(actor, Action::Manage, Resource::Server).await?;
        let name = match thing {
            Removable::List(id) => Some(self.library.list(id).await?.words.name().to_owned()),
            Removable::Homework(id) => return Ok(Some(self.coursework.homework(id).await?.title())),
            Removable::Room(code) => self.check_room_exists(code).await.map(|()| Some(code.to_string()))?,
            Removable::Class(code) => Some(self.classes.own_class(&Actor::operator(), code).await?.name.clone()),
            Removable::Results(id) => self.check_results_exist(id).await.map(|()| None)?,
            &Removable::Player(id) => match self.players.pupil(id).await? {
                Some(pupil) => Some(pupil.name),
                None => {
                    let teacher = self.invitations.teachers(actor).await?.into_iter().find(|teacher| teacher.id == id);
                    let own_name = self.owning_player(id).await?.and_then(|player| player.name);
                    let described =
                        |teacher: Teacher| Vec::from_iter(teacher.name.into_iter().chain(teacher.classes)).join(" · ");
                    teacher.map(described).filter(|text| !text.is_empty()).or(own_name)
                }
            },
        };
        Ok(name.map(|name| Message::verbatim(&name)))
    }

    /// For the operator: removes it whoever owns it, with all that belongs to it.
    pub async fn remove(&self, actor: &Actor, thing: &Removable) -> Result<()> {
        self.access.authorize(actor, Action::Manage, Resource::Server).await?;
        let operator = Actor::operator();
        match thing {
            Removable::List(id) => self.library.delete_list(&operator, id).await?,
            Removable::Homework(id) => self.coursework.delete_homework(&operator, id).await?,
            Removable::Room(code) => {
                self.check_room_exists(code).await?;
                self.remove_room(code).await?;
            }
            Removable::Class(code) => {
                self.classes
                    .remove_class(&operator, &self.classes.own_class(&operator, code).await?)
                    .await?
            }
            Removable::Results(id) => {
                self.check_results_exist(id).await?;
                self.store
                    .write(vec![placings::delete_of_round(id), podiums::delete_of_match(id)])
                    .await?;
            }
            &Removable::Player(id) if actor.player == Some(id) => return Err(EngineRefusal::CannotDismissSelf.into()),
            &Removable::Player(id) => self.remove_player(id).await?,
        }
        self.node.clear_away().await?;
        self.measure_storage().await
    }

    async fn check_results_exist(&self, id: &str) -> Result<()> {
        if placings::of_round(&self.store, id).await?.is_empty() && podiums::of_match(&self.store, id).await?.is_empty()
        {
            return Err(EngineRefusal::UnknownResults.into());
        }
        Ok(())
    }

    /// Without reading it, since it may be damaged.
    async fn check_room_exists(&self, code: &RoomCode) -> Result<()> {
        rooms::versions(&self.store, &[code]).await?.get(code).ok_or(EngineRefusal::UnknownRoom)?;
        Ok(())
    }

    /// A party's results would otherwise outlast it, and they may hold what the room is removed for.
    async fn remove_room(&self, code: &RoomCode) -> Result<()> {
        self.rooms.drop_room(code).await?;
        self.store
            .write(vec![placings::delete_of_room(code), podiums::delete_of_room(code)])
            .await
    }

    /// `None` for a player who has expired, and still owns something.
    async fn owning_player(&self, id: PlayerId) -> Result<Option<Player>> {
        let owns_something =
            !self.library.lists_of(id).await?.is_empty() || !self.coursework.homework_for_guests(id).await?.is_empty();
        if owns_something {
            players::find(&self.store, id).await
        } else {
            self.players.player(id).await.map(Some)
        }
    }

    async fn remove_player(&self, id: PlayerId) -> Result<()> {
        self.owning_player(id).await?;

        for code in rooms::live_of_owner(&self.store, id).await? {
            self.remove_room(&code).await?;
        }
        self.deletions.delete_player(id).await
    }
}
