//! The links that a resource is made with.

use parlour_games::Millis;

use super::Access;
use crate::calendar::DAY;
use crate::ids;
use crate::model::{Link, Resource, Role};
use crate::store::Sql;
use crate::tables::links;

pub(crate) const COVER_LASTS: Millis = 7 * DAY;

impl Access {
    pub(crate) fn fresh_link(&self, role: Role) -> Link {
        // A class's link is printed, and opens nothing without a PIN.
        let key = if role == Role::Visitor { ids::link() } else { ids::token() };
        Link { key, expires_at: (role == Role::Cover).then(|| self.node.now() + COVER_LASTS) }
    }

    /// The statement that gives a new resource its link for `role`. One that lasts a week starts as ended, so that
    /// its week begins when somebody asks for it.
    pub(crate) fn first_link(&self, resource: Resource, role: Role) -> Sql {
        let mut link = self.fresh_link(role);
        link.expires_at = link.expires_at.map(|_| self.node.now());
        links::insert(resource, role, &link)
    }
}
