//! The private link of a list, a homework or a class room: showing it, and replacing it.

use maud::{Markup, html};
use parlour_engine::{Action, Resource, Role};
use parlour_messages::{Message, message, say};

use super::visit::Visit;
use super::widgets::copyable;
use crate::http::Result;

/// Stands for the key in the maker's own addresses, so that her browser's history holds none.
pub(super) const MINE: &str = "mine";

/// Empty for those who may not see it. The link is `path` with the key after it, and its maker has a button that
/// posts to `replace_at`.
pub(super) async fn show(
    visit: &Visit,
    resource: Resource<'_>,
    label: Message,
    path: &str,
    replace_at: &str,
) -> Result<Markup> {
    if !visit.may(Action::Change, resource).await? {
        return Ok(Markup::default());
    }
    let key = visit.engine().links.link(&visit.actor(), resource, Role::Colleague).await?.key;
    Ok(html! {
        (copyable(visit.locale, "private-link", label, &visit.link_to_share(format!("{path}/{key}"))))
        @if visit.may(Action::Manage, resource).await? {
            form method="post" action=(visit.url(replace_at)) {
                button.btn.small data-confirm=(say!(visit, "link-replace-question")) { (say!(visit, "link-replace")) }
            }
        }
    })
}

pub(super) async fn replace(visit: &mut Visit, resource: Resource<'_>) -> Result<()> {
    visit.engine().links.replace_link(&visit.actor(), resource, Role::Colleague).await?;
    visit.report_done(&message!("link-replaced"));
    Ok(())
}
