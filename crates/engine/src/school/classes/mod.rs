//! A class: a teacher's pupils, who are the same players all year and on any device.

mod adoption;
mod lessons;
mod merging;
mod moving;
mod overview;
mod roster;
mod sign_in;
mod timezone;

use std::sync::Arc;

pub use overview::ClassOverview;
use parlour_games::{ClassCode, Millis, PlayerId};
use parlour_words::{Language, tidy};
pub use roster::{Card, MAX_PUPILS, check_class_size};
pub use sign_in::{PinCheck, card_code};
pub use timezone::check_timezone;

use crate::access::Access;
use crate::calendar::DAY;
use crate::deletion::Deletions;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, Class, Link, NewPupil, Resource, Role, check_title};
use crate::node::Node;
use crate::players::Players;
use crate::refusals::EngineRefusal;
use crate::room_cache::RoomCache;
use crate::rooms::Rooms;
use crate::store::{Sql, Store};
use crate::tables::{classes, links};

const MAX_CLASSES: usize = 50;
/// Longer than a year, so that a class outlasts any holiday.
const KEPT_UNUSED_FOR: Millis = 400 * DAY;

/// A class that the actor has been found to teach, as its owner or as a colleague.
#[derive(Clone, Debug)]
pub struct OwnClass {
    class: Class,
    pub(crate) teacher: PlayerId,
}

impl OwnClass {
    /// Whether she can delete it, archive it and say who else teaches it.
    pub fn is_hers(&self) -> bool {
        self.teacher == self.class.owner
    }
}

impl std::ops::Deref for OwnClass {
    type Target = Class;

    fn deref(&self) -> &Class {
        &self.class
    }
}

#[derive(Clone, Copy, Default)]
pub struct NewClass<'a> {
    pub name: &'a str,
    /// An IANA name. Without one, it follows the server's.
    pub timezone: Option<&'a str>,
    /// Pupils of the actor's other classes.
    pub existing: &'a [PlayerId],
    /// Last year's class, whose cards it goes on with.
    pub follows: Option<&'a Class>,
}

/// Classes, their pupils and their lessons.
pub struct Classes {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) cache: Arc<RoomCache>,
    pub(crate) access: Arc<Access>,
    pub(crate) players: Arc<Players>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) deletions: Arc<Deletions>,
}

impl Classes {
    /// The class, and a card for each of its pupils in the order of `names`.
    pub async fn create_class(
        &self,
        actor: &Actor,
        new: NewClass<'_>,
        names: &[NewPupil],
    ) -> Result<(OwnClass, Vec<Card>)> {
        if let Some(code) = self.node.created_before(actor, "class").await? {
            let class = self.own_class(actor, &code).await?;
            let mut cards = self.cards(&class).await?;
            cards.sort_by_key(|card| names.iter().position(|new| tidy(&new.name) == card.name).unwrap_or(usize::MAX));
            return Ok((class, cards));
        }
        let (class, cards, statements) = self.draft_class(actor, new, names).await?;
        Ok((self.store_class(actor, class, statements).await?, cards))
    }

    /// Checks all that can be checked beforehand, and returns the statements that store the class.
    async fn draft_class(
        &self,
        actor: &Actor,
        new: NewClass<'_>,
        names: &[NewPupil],
    ) -> Result<(OwnClass, Vec<Card>, Vec<Sql>)> {
        let owner = actor.require_player()?;
        self.players.check_is_no_pupil(owner).await?;
        self.node.check_may_add(actor, Addition::Published)?;
        let current = classes::owned_by(&self.store, owner)
            .await?
            .iter()
            .filter(|class| !class.is_archived())
            .count();
        if current >= MAX_CLASSES && new.follows.is_none() {
            return Err(EngineRefusal::TooManyClasses { limit: MAX_CLASSES }.into());
        }
        let timezone = new.timezone.map(check_timezone).transpose()?;
        let class = Class {
            code: ClassCode(ids::link()),
            name: check_title(new.name)?,
            owner,
            timezone,
            printed_for: new.follows.and_then(|old| old.printed_for.clone()),
            archived_on: None,
            used_at: self.node.served(),
        };
        let class = OwnClass { class, teacher: owner };
        let (cards, mut statements) = self.admit(&class, &[], names, new.existing).await?;
        statements.push(classes::insert(&class));
        let resource = Resource::Class(&class.code);
        statements.push(links::insert(
            resource,
            Role::Visitor,
            &Link { key: class.code.to_string(), expires_at: None },
        ));
        statements.push(self.access.first_link(resource, Role::Cover));
        statements.extend(self.node.note_creation(actor, "class", &class.code));
        Ok((class, cards, statements))
    }

    async fn store_class(&self, actor: &Actor, class: OwnClass, statements: Vec<Sql>) -> Result<OwnClass> {
        let has_room = classes::has_room(class.owner, MAX_CLASSES);
        if !self.node.write_for(actor, Some(has_room), statements).await? {
            return Err(EngineRefusal::TooManyClasses { limit: MAX_CLASSES }.into());
        }
        self.players.forget_tokens_of(class.owner);
        Ok(class)
    }

    /// The class, for an actor who may do `action`. `code` is its own, or that of its link for pupils, which is the
    /// same until it is replaced. Opening a class counts as using it.
    pub async fn class(&self, actor: &Actor, action: Action, code: &ClassCode) -> Result<Class> {
        let linked = links::class_with_key(&self.store, code).await?;
        let actor = &if action == Action::SignIn {
            actor.clone().with_key(&**code)
        } else {
            actor.clone()
        };
        let code = linked.as_ref().unwrap_or(code);
        self.access.authorize(actor, action, Resource::Class(code)).await?;
        let class = classes::find(&self.store, code).await?.ok_or(EngineRefusal::UnknownClass)?;
        if class.used_at < self.node.served() - DAY {
            // A failure is ignored, because reading must go on when the disk is full.
            self.store.execute(classes::mark_used(code, self.node.served())).await.ok();
        }
        Ok(class)
    }

    pub async fn own_class(&self, actor: &Actor, code: &ClassCode) -> Result<OwnClass> {
        let class = self.class(actor, Action::Change, code).await?;
        Ok(OwnClass { teacher: actor.player.unwrap_or(class.owner), class })
    }

    /// All that she teaches or has taught, in alphabetical order.
    pub async fn classes_of(&self, teacher: PlayerId) -> Result<Vec<OwnClass>> {
        let mut classes = classes::taught_by(&self.store, teacher).await?;
        Language::UNDETERMINED.sort(&mut classes, |class| &class.name);
        Ok(classes.into_iter().map(|class| OwnClass { class, teacher }).collect())
    }

    pub async fn rename_class(&self, class: &OwnClass, name: &str) -> Result<()> {
        self.store.write(vec![classes::rename(&class.code, &check_title(name)?)]).await
    }

    /// A failure is ignored, because reading must go on when the disk is full.
    pub async fn note_cards_printed(&self, class: &OwnClass, address: &str) {
        self.store.execute(classes::set_printed_for(&class.code, address)).await.ok();
    }

    /// The addresses that any class's cards were printed with.
    pub async fn printed_addresses(&self) -> Result<Vec<String>> {
        classes::printed_addresses(&self.store).await
    }

    /// Deletes the class with its lessons, and the pupils and the homework that no other class has. They go from view
    /// at once, and from the disk soon after.
    pub async fn remove_class(&self, actor: &Actor, class: &OwnClass) -> Result<()> {
        self.access.authorize(actor, Action::Manage, Resource::Class(&class.code)).await?;
        self.deletions.delete_class(&class.code).await
    }

    /// A new key for the teacher of a class, who has lost hers.
    pub async fn recover_key(&self, actor: &Actor, class: &ClassCode) -> Result<String> {
        self.players.replace_lost_key(self.class(actor, Action::Manage, class).await?.owner).await
    }

    /// For the operator, when a teacher has lost her class's code too.
    pub async fn classes_named(&self, name: &str) -> Result<Vec<Class>> {
        classes::named(&self.store, name).await
    }

    pub(crate) async fn expire_classes(&self) -> Result<()> {
        for class in classes::unused_since(&self.store, self.node.served() - KEPT_UNUSED_FOR).await? {
            self.deletions.hide_class(&class.code).await?;
        }
        self.deletions.finish().await
    }
}
