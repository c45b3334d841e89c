//! The services, and how they are put together. Each uses only those that are made before it.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::access::Access;
use crate::backups::Backups;
use crate::deletion::Deletions;
use crate::error::Result;
use crate::invitations::Invitations;
use crate::library::Library;
use crate::links::Links;
use crate::node::{Config, Node};
use crate::players::Players;
use crate::records::Records;
use crate::room_cache::RoomCache;
use crate::rooms::Rooms;
use crate::school::Decks;
use crate::school::classes::Classes;
use crate::school::coursework::Coursework;
use crate::school::marks::Marks;
use crate::store::Store;

/// The services of one node. Clones share everything.
///
/// ```
/// use parlour_engine::{Actor, Config, Engine, NewRoom};
/// use parlour_games::{GameId, Mode, Phase};
///
/// # tokio::runtime::Runtime::new().unwrap().block_on(async {
/// let engine = Engine::open(Config::new(":memory:")).await?;
/// let (ada, _token) = engine.players.create_player(&Actor::default(), Some("Ada")).await?;
/// let game = engine.rooms.open_room(&Actor::new(ada.id), NewRoom::new(GameId::Hangman, Mode::Solo)).await?;
/// assert_eq!(game.phase, Phase::Playing);
/// # Ok::<(), parlour_engine::Error>(()) }).unwrap();
/// ```
#[derive(Clone)]
pub struct Engine {
    pub node: Arc<Node>,
    pub access: Arc<Access>,
    pub players: Arc<Players>,
    pub library: Arc<Library>,
    pub rooms: Arc<Rooms>,
    pub links: Arc<Links>,
    pub records: Arc<Records>,
    pub classes: Arc<Classes>,
    pub coursework: Arc<Coursework>,
    pub marks: Arc<Marks>,
    pub invitations: Arc<Invitations>,
    pub backups: Arc<Backups>,
    pub(crate) deletions: Arc<Deletions>,
    pub(crate) store: Arc<Store>,
}

/// `wire!(Access { node, store })` shares each of those with the new service.
macro_rules! wire {
    ($service:ident { $($field:ident $(: $value:expr)?),* }) => {
        Arc::new($service { $($field: wire!($field $($value)?)),* })
    };
    ($field:ident) => { $field.clone() };
    ($field:ident $value:expr) => { $value };
}

impl Engine {
    /// Opens the database. A server calls [`Self::keep_up`] next.
    pub async fn open(config: Config) -> Result<Self> {
        let node = Arc::new(Node::open(config).await?);
        let store = node.store.clone();
        let cache = Arc::new(RoomCache::new(store.clone()));
        let players = wire!(Players { node, store, cached_tokens: Mutex::default(), noted_sights: Mutex::default() });
        let access = wire!(Access { node, store, cache });
        let library = wire!(Library { node, store, access, cached_categories: Mutex::default() });
        let decks = wire!(Decks { node, store, cache, library });
        let rooms = wire!(Rooms { node, store, cache, access, players, library, school: decks });
        let links = wire!(Links { node, store, access, rooms });
        let records = wire!(Records { node, store, access, players, rooms });
        let deletions = wire!(Deletions { node, store, players, rooms, turn: Default::default() });
        let classes = wire!(Classes { node, store, cache, access, players, rooms, deletions });
        let coursework = wire!(Coursework { node, store, access, players, library, rooms, deletions });
        let marks = wire!(Marks { node, store, cache, access, rooms, classes, stale_digests: Mutex::default() });

        let invitations = wire!(Invitations { node, store, access, players, rooms });
        let backups = wire!(Backups { node, store, access, turn: Mutex::default(), failure: Mutex::default() });

        let engine = Self {
            node,
            access,
            players,
            library,
            rooms,
            links,
            records,
            classes,
            coursework,
            marks,
            invitations,
            backups,
            deletions,
            store,
        };
        engine.measure_storage().await?;
        Ok(engine)
    }
}
