//! The link that lets a colleague into one list, homework or lesson of guests: showing it, and replacing it.

use maud::{Markup, html};
use parlour_engine::{Action, Resource, Role, unless_refused};
use parlour_messages::{Message, message, say};

use crate::http::Result;
use crate::web::visit::Visit;
use crate::web::widgets::copyable;

/// Stands for the key in the maker's own addresses, so that her browser's history holds none.
pub(in crate::web) const MINE: &str = "mine";

/// Empty for those who may not see it. The link is `path` with the key after it, and its maker has a button that
/// posts to `replace_at`.
pub(in crate::web) async fn show(
    visit: &Visit,
    resource: Resource<'_>,
    label: Message,
    path: &str,
    replace_at: &str,
) -> Result<Markup> {
    let link = visit.engine().links.link(&visit.actor(), resource, Role::Colleague).await;
    let Some(key) = unless_refused(link)?.map(|link| link.key) else { return Ok(Markup::default()) };
    Ok(html! {
        section.card.stack {
            (copyable(visit.locale, "private-link", label, &visit.link_to_share(format!("{path}/{key}"))))
            @if visit.may(Action::Manage, resource).await? {
                form method="post" action=(visit.url(replace_at)) {
                    button.btn.small data-confirm=(say!(visit, "link-replace-question")) { (say!(visit, "link-replace")) }
                }
            }
        }
    })
}

pub(in crate::web) async fn replace(visit: &mut Visit, resource: Resource<'_>) -> Result<()> {
    visit.engine().links.replace_link(&visit.actor(), resource, Role::Colleague).await?;
    visit.report_done(&message!("link-replaced"));
    Ok(())
}
