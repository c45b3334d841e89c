//! How the backups stand, and the button that downloads one.

use maud::{Markup, html};
use parlour_messages::say;

use super::storage::size;
use crate::http::Result;
use crate::restore_command;
use crate::web::visit::Visit;

pub(super) const PATH: &str = "/operator/backup";

pub(super) async fn card(visit: &Visit) -> Result<Markup> {
    let state = visit.engine().backups.state(&visit.actor()).await?;
    let size = size(state.kept.iter().map(|backup| backup.bytes).sum());
    let restore = restore_command::of_server(&visit.engine().backups);
    Ok(html! {
        section #backups .card.stack {
            h2 { (say!(visit, "operator-backups")) }
            @if let Some(cause) = &state.failure { p.fault { (say!(visit, "operator-backup-failed", cause)) } }
            @match (state.kept.first(), &state.folder) {
                _ if !state.is_possible => p { (say!(visit, "operator-backups-impossible")) },
                (_, None) => p.warnings { (say!(visit, "operator-backups-off")) },
                (None, _) => p { (say!(visit, "operator-backups-none-yet")) },
                (Some(last), Some(folder)) => {
                    p { (say!(visit, "operator-last-backup", time = visit.moment_of(last.made_at))) }
                    p.hint { (say!(visit, "operator-backups-kept", count = state.kept.len(), size)) }
                    code.path dir="ltr" { (folder.display()) }
                }
            }
            @if state.has_earlier { p.warnings { (say!(visit, "operator-backups-foreign", command = &restore)) } }
            @if state.is_possible {
                form method="post" action=(visit.url(PATH)) { button.btn.primary { (say!(visit, "operator-download")) } }
                p.hint { (say!(visit, "operator-download-help", command = &restore)) }
            }
        }
    })
}
