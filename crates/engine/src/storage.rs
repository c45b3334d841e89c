//! How much is stored and by whom, the limit on it, and the operator's way to remove things.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{ClassCode, HomeworkId, ListId, Millis, PlayerId, RoomCode};
use parlour_messages::Message;
use serde::Serialize;
use utoipa::ToSchema;

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::Result;
use crate::invitations::Teacher;
use crate::model::{Action, Actor, Player, Resource};
use crate::refusals::EngineRefusal;
use crate::store::{copy_tables, database_file, folder_of};
use crate::tables::ownership::{Owner, TABLES};

use crate::tables::sizes::{self, KINDS};
use crate::tables::{corrections, courses, homework, lists, placings, players, podiums, rooms};

const OWNERS_TO_LIST: usize = 10;
/// For PostgreSQL, whose disk cannot be seen from here.
const LIMIT_WITHOUT_DISK: u64 = 5 << 30;
/// Longer than a year, so that what is used in one week of each stays.
const KEPT_UNUSED_FOR: Millis = 400 * DAY;

/// Sizes are in bytes.
#[derive(Debug, Serialize, ToSchema)]
pub struct Storage {
    /// On disk, with indexes and unused space.
    pub bytes: u64,
    /// The largest first.
    pub kinds: Vec<Usage>,
    pub owners: Vec<OwnerUsage>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Usage {
    pub kind: &'static str,
    pub count: u64,
    pub bytes: u64,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct OwnerUsage {
    #[schema(value_type = i64)]
    pub player: PlayerId,
    pub name: Option<String>,
    pub bytes: u64,
    pub kinds: Vec<Usage>,
}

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

/// A limit on storage that leaves the disk room for backups and for everything else.
pub fn limit_for_disk(database: &str) -> Result<u64> {
    let Some(file) = database_file(database) else { return Ok(LIMIT_WITHOUT_DISK) };
    let disk = fs4::statvfs(folder_of(file))?;
    let own = file.metadata().map_or(0, |about| about.len());
    Ok((disk.total_space() / 10).min((disk.available_space() + own) / 3))
}

impl Engine {
    /// Between two calls, the store adds up what it writes.
    pub(crate) async fn measure_storage(&self) -> Result<()> {
        let mut bytes = self.store.size().await?;
        // PostgreSQL reuses the space of deleted rows, but its files do not shrink.
        if self.store.is_shared() && self.node.config.max_storage.is_some_and(|limit| bytes >= limit) {
            bytes = self.usage_by_kind().await?.iter().map(|usage| usage.bytes).sum();
        }
        self.store.bytes_in_use.store(bytes, Relaxed);
        let is_full = self.node.config.max_storage.is_some_and(|limit| bytes >= limit);
        if !self.store.was_full.swap(is_full, Relaxed) && is_full {
            tracing::warn!(bytes, limit = self.node.config.max_storage, "storage is full, so new things are refused");
        }
        Ok(())
    }

    async fn usage_by_kind(&self) -> Result<Vec<Usage>> {
        let mut kinds = Vec::new();
        for kind in KINDS {
            let size = sizes::of_kind(&self.store, kind).await?;
            kinds.push(Usage { kind: kind.name, count: size.count, bytes: size.bytes });
        }
        kinds.sort_by_key(|usage| std::cmp::Reverse(usage.bytes));
        Ok(kinds)
    }

    async fn largest_owners(&self) -> Result<Vec<OwnerUsage>> {
        let mut by_owner: HashMap<PlayerId, Vec<Usage>> = HashMap::new();
        for kind in KINDS {
            for (owner, size) in sizes::by_owner(&self.store, kind).await? {
                by_owner.entry(owner).or_default().push(Usage {
                    kind: kind.name,
                    count: size.count,
                    bytes: size.bytes,
                });
            }
        }
        let usage = |(player, kinds): (PlayerId, Vec<Usage>)| OwnerUsage {
            player,
            name: None,
            bytes: kinds.iter().map(|usage| usage.bytes).sum(),
            kinds,
        };
        let mut owners = Vec::from_iter(by_owner.into_iter().map(usage));
        owners.sort_by_key(|owner| std::cmp::Reverse(owner.bytes));
        owners.truncate(OWNERS_TO_LIST);
        for owner in &mut owners {
            owner.name = players::find(&self.store, owner.player).await?.and_then(|player| player.name);
        }
        Ok(owners)
    }

    /// Deletes what belonged to players who have expired, once nobody else uses it.
    pub(crate) async fn expire_unowned(&self) -> Result<()> {
        let since = self.node.served() - KEPT_UNUSED_FOR;
        for id in homework::unowned_and_unused(&self.store, since).await? {
            self.deletions.drop_homework(&id).await?;
        }
        for id in lists::unowned_and_unused(&self.store, since).await? {
            self.store.write(Owner::List { id: &id }.deletion()).await?;
        }
        for id in courses::abandoned(&self.store).await? {
            self.store.write(Owner::Course { id: &id }.deletion()).await?;
        }
        let deletions = [placings::delete_unowned, podiums::delete_unowned];
        self.store.write(deletions.map(|delete| delete(since)).into()).await?;
        self.store.write(vec![corrections::delete_unused()]).await
    }

    /// Deletes everything that is stored about a player, and about those who did homework on their device.
    /// Everyone's totals remain.
    pub async fn delete_player(&self, id: PlayerId) -> Result<()> {
        self.players.check_is_no_pupil(id).await?;

        self.deletions.drop_player(id).await?;
        self.node.clear_away().await
    }

    /// Measures what is stored, by reading every table.
    pub async fn storage(&self, actor: &Actor) -> Result<Storage> {
        self.access.authorize(actor, Action::Manage, Resource::Server).await?;
        let bytes = self.store.size().await?;
        Ok(Storage { bytes, kinds: self.usage_by_kind().await?, owners: self.largest_owners().await? })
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
        self.deletions.drop_player(id).await
    }
}

/// Copies every row of an SQLite database into an empty PostgreSQL one, in one transaction, and returns how many
/// there were. `progress` is told how many are done, and of how many.
pub async fn transfer(database: &str, url: &str, progress: impl FnMut(u64, u64)) -> Result<u64> {
    // Only Parlour's own, since another tool may keep tables there.
    let tables = Vec::from_iter(TABLES.iter().map(|table| table.name).filter(|&name| name != "schema_version"));
    copy_tables(database, url, &tables, progress).await
}
