//! Who else teaches a class or edits a course: seeing them, ending their access, and handing a class over.

use parlour_games::{ClassCode, Command, PlayerId};

use super::Invitations;
use crate::deletion::handing_over;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Link, Resource, Role, Shared};
use crate::store::Sql;
use crate::tables::{classes, grants, invitations, links, players, rooms};

#[derive(Debug)]
pub struct Colleague {
    pub id: PlayerId,
    /// That of their invitation, or else the one that they last played under.
    pub name: Option<String>,
    pub is_owner: bool,
}

impl Invitations {
    /// The owner comes first.
    pub async fn colleagues(&self, actor: &Actor, of: &Shared) -> Result<Vec<Colleague>> {
        self.access.authorize(actor, Action::Change, of.resource()).await?;
        let owner = self
            .access
            .owner_of(of.resource())
            .await?
            .map(|id| Colleague { id, name: None, is_owner: true });
        let invited = grants::invited(&self.store, of.resource()).await?.into_iter().map(|invited| Colleague {
            id: invited.holder,
            name: Some(invited.name).filter(|name| !name.is_empty()),
            is_owner: false,
        });
        let mut colleagues = Vec::from_iter(owner.into_iter().chain(invited));
        for colleague in colleagues.iter_mut().filter(|colleague| colleague.name.is_none()) {
            colleague.name = players::find(&self.store, colleague.id).await?.and_then(|player| player.name);
        }
        Ok(colleagues)
    }

    /// For the owner, or for a colleague who leaves. The links that she could have copied are replaced.
    pub async fn end_access(&self, actor: &Actor, to: &Shared, colleague: PlayerId) -> Result<()> {
        let action = if actor.player == Some(colleague) { Action::Change } else { Action::Manage };
        self.access.authorize(actor, action, to.resource()).await?;
        let classes = match to {
            Shared::Class(class) => self.with_earlier_years(class).await?,
            _ => Vec::new(),
        };
        let mut statements = vec![
            grants::must_exist(to.resource(), colleague),
            invitations::delete_spares(to.resource(), colleague),
            grants::take_back(to.resource(), colleague),
        ];
        for class in &classes {
            statements.push(grants::take_back(Resource::Class(class), colleague));
            statements.extend(self.new_keys(class).await?);
        }
        self.store.write(statements).await?;
        self.players.forget_tokens_of(colleague);
        for class in &classes {
            for lesson in rooms::of_class_with(&self.store, class, colleague).await? {
                self.rooms.tell_if_there(&lesson, Command::Dismiss(colleague)).await?;
            }
        }
        Ok(())
    }

    /// They go together, since an archived class still has its pupils' cards.
    async fn with_earlier_years(&self, class: &ClassCode) -> Result<Vec<ClassCode>> {
        Ok([vec![class.clone()], classes::earlier_years(&self.store, class).await?].concat())
    }

    /// The statements that end the class's cover, and replace the private links of its work.
    async fn new_keys(&self, class: &ClassCode) -> Result<Vec<Sql>> {
        let (homework, rooms) = links::private_in_class(&self.store, class).await?;
        let work = homework.iter().map(Resource::Homework).chain(rooms.iter().map(Resource::Room));
        let ended = Link { key: ids::token(), expires_at: Some(self.node.now()) };
        let replace = |resource| links::update(resource, Role::Colleague, &self.access.fresh_link(Role::Colleague));
        Ok(work
            .map(replace)
            .chain([links::update(Resource::Class(class), Role::Cover, &ended)])
            .collect())
    }

    /// Refuses what [`Self::hand_over`] would.
    pub async fn check_may_hand_over(&self, actor: &Actor, class: &ClassCode, colleague: PlayerId) -> Result<()> {
        self.access.authorize(actor, Action::Manage, Resource::Class(class)).await?;
        self.store.write(vec![grants::must_exist(Resource::Class(class), colleague)]).await
    }

    /// Makes one of the class's other teachers its owner. The old owner goes on teaching it, until she leaves.
    pub async fn hand_over(&self, actor: &Actor, class: &ClassCode, colleague: PlayerId) -> Result<()> {
        let (resource, owner) = (Resource::Class(class), actor.require_player()?);
        self.access.authorize(actor, Action::Manage, resource).await?;
        let mut statements = vec![classes::must_be_owned_by(class, owner), grants::must_exist(resource, colleague)];
        for class in &self.with_earlier_years(class).await? {
            statements.extend(handing_over(class, colleague));
            statements.push(grants::give(Resource::Class(class), owner, Role::Colleague, ""));
            // She would otherwise have a way back in.
            statements.push(invitations::delete_all(Resource::Class(class)));
        }
        self.node.write_for(actor, None, statements).await.map(drop)
    }
}
