//! The server's own people: its operators, and the teachers whom they invite.

use std::collections::BTreeMap;

use parlour_games::PlayerId;
use parlour_words::Language;

use super::Invitations;
use crate::error::Result;
use crate::model::{Action, Actor, Invitation, Resource, Role, Shared, check_title};
use crate::refusals::EngineRefusal;
use crate::tables::{classes, grants, players};

const SERVER: Resource = Resource::Server;

/// Somebody who has been invited, or has a class.
#[derive(Debug)]
pub struct Teacher {
    pub id: PlayerId,
    /// That of their invitation, or else the one that they last played under.
    pub name: Option<String>,
    /// `None` if nobody invited them.
    pub role: Option<Role>,
    /// Their names.
    pub classes: Vec<String>,
}

impl Invitations {
    async fn check_is_operator(&self, actor: &Actor) -> Result<()> {
        self.access.authorize(actor, Action::Manage, SERVER).await.map(drop)
    }

    pub async fn has_operator(&self) -> Result<bool> {
        Ok(grants::invited(&self.store, SERVER)
            .await?
            .iter()
            .any(|invited| invited.role == Role::Owner))
    }

    /// It is the same invitation until somebody accepts it.
    pub async fn invite_operator(&self, actor: &Actor) -> Result<Invitation> {
        self.invite(actor, Shared::Server, Role::Owner, String::new()).await
    }

    /// Inviting the same name again gives the same invitation, with more time.
    pub async fn invite_teacher(&self, actor: &Actor, name: &str) -> Result<Invitation> {
        self.invite(actor, Shared::Server, Role::Colleague, check_title(name)?).await
    }

    /// In the order of their names.
    pub async fn teachers(&self, actor: &Actor) -> Result<Vec<Teacher>> {
        self.check_is_operator(actor).await?;
        let unnamed = |id| Teacher { id, name: None, role: None, classes: Vec::new() };
        let mut by_id = BTreeMap::new();
        for grants::Invited { holder, role, name } in grants::invited(&self.store, SERVER).await? {
            let name = Some(name).filter(|name| !name.is_empty());
            by_id.insert(holder, Teacher { name, role: Some(role), ..unnamed(holder) });
        }
        for class in classes::all(&self.store).await? {
            let colleagues = grants::invited(&self.store, Resource::Class(&class.code)).await?.into_iter();
            for id in colleagues.map(|invited| invited.holder).chain([class.owner]) {
                by_id.entry(id).or_insert_with(|| unnamed(id)).classes.push(class.name.clone());
            }
        }
        let mut teachers = Vec::from_iter(by_id.into_values());
        for teacher in teachers.iter_mut().filter(|teacher| teacher.name.is_none()) {
            teacher.name = players::find(&self.store, teacher.id).await?.and_then(|player| player.name);
        }
        Language::UNDETERMINED.sort(&mut teachers, |teacher| teacher.name.as_deref().unwrap_or_default());
        Ok(teachers)
    }

    /// They keep what they have made.
    pub async fn dismiss(&self, actor: &Actor, teacher: PlayerId) -> Result<()> {
        self.check_is_operator(actor).await?;
        if actor.player == Some(teacher) {
            return Err(EngineRefusal::CannotDismissSelf.into());
        }
        self.store.write(vec![grants::take_back(SERVER, teacher)]).await?;
        self.players.forget_tokens_of(teacher);
        Ok(())
    }

    /// For a teacher who has lost hers. The old one stops working, and her devices are signed out.
    pub async fn new_key(&self, actor: &Actor, teacher: PlayerId) -> Result<String> {
        self.check_is_operator(actor).await?;
        self.players.player(teacher).await?;
        self.players.replace_lost_key(teacher).await
    }
}
