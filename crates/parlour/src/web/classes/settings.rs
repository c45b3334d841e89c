//! A class's name and time zone, and archiving or deleting it.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::ClassCode;
use parlour_messages::{message, say};

use super::{own, path, teachers_page, timezone};
use crate::http::{Fields, Result};
use crate::web::commands::{careful_command, command};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::title_field;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let url = &visit.url(format!("{}/settings", path(&class.code)));
    let hint = |text: String| html! { p.hint { (text) } };
    let content = html! {
        div.columns {
            section.card.stack {
                (command(&visit, url, "rename", title_field(&say!(visit, "class-name"), &class.name), message!("site-rename")))
                (command(&visit, url, "timezone", timezone::menu(&visit, &class), message!("site-save")))
            }
            @if class.is_hers() {
                section.card.stack {
                    @if class.is_archived() {
                        (command(&visit, url, "unarchive", Markup::default(), message!("class-unarchive")))
                    } @else {
                        (command(&visit, url, "archive", hint(say!(visit, "class-archive-help")), message!("class-archive")))
                    }
                    (careful_command(&visit, url, "delete", hint(say!(visit, "class-expiry")), message!("class-delete")))
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "settings", content))
}

pub(super) async fn change(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let (classes, actor) = (&visit.engine().classes, &visit.actor());
    let outcome = match fields.text("command") {
        "rename" => classes.rename_class(&class, fields.text("name")).await,
        "timezone" => classes.set_timezone(&class, fields.text("timezone")).await,
        command @ ("archive" | "unarchive") => classes.set_archived(actor, &class, command == "archive").await,
        "printed" => {
            classes.note_cards_printed(&class, &visit.link_to_share("")).await;
            return Ok(visit.redirect(format!("{}/pupils", path(&code))));
        }
        "delete" => {
            classes.remove_class(actor, &class).await?;
            visit.report_deleted(&message!("class-deleted"));
            return Ok(visit.redirect("/teach"));
        }
        _ => return Err(PageRefusal::UnknownClassCommand.into()),
    };
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}/settings", path(&code))))
}
