//! A class's pupils and links, for its teacher, and every change to the class.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::OwnClass;
use parlour_games::ClassCode;
use parlour_messages::{message, say};

use super::forms::{credentials, name_field, register_field};
use super::{access, own, path, teachers_page, timezone};
use crate::http::{Fields, Result, form_key};
use crate::web::commands::{careful_command, command};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let cards = visit.engine().classes.cards(&class).await?;
    let url = visit.url(path(&code));
    let content = html! {
        div.columns {
            section.card.belongings {
                div.heading {
                    h2 { (say!(visit, "class-pupil-count", count = cards.len())) }
                    a.btn.small.primary href={ (url) "/cards" } { (say!(visit, "class-print-cards")) }
                }
                ul.rows {
                    @for card in &cards {
                        li { a href={ (url) "/pupils/" (card.id) } { bdi { (card.name) } } (credentials(&visit, card)) }
                    }
                }
            }
            div.stack {
                (access::cover(&visit, &class).await?)
                (access::pupils_link(&visit, &class).await?)
                (settings(&visit, &class))
            }
        }
    };
    Ok(teachers_page(visit, &class, "pupils", content))
}

fn settings(visit: &Visit, class: &OwnClass) -> Markup {
    let url = visit.url(format!("{}/pupils", path(&class.code)));
    let register = register_field(visit, &say!(visit, "class-more-pupils"), "");
    let name = name_field(&say!(visit, "class-name"), &class.name);
    let expiry = html! { p.hint { (say!(visit, "class-expiry")) } };
    html! {
        section.card {
            form.stack method="post" action={ (visit.url(path(&class.code))) "/register?" (form_key()) } {
                (register)
                div { button.btn { (say!(visit, "class-add")) } }
            }
        }
        section.card.stack {
            (command(visit, &url, "rename", name, message!("site-rename")))
            (command(visit, &url, "timezone", timezone::menu(visit, class), message!("site-save")))
            (careful_command(visit, &url, "delete", expiry, message!("class-delete")))
        }
    }
}

pub(super) async fn change(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let engine = visit.engine();
    let outcome = match fields.text("command") {
        "rename" => engine.classes.rename_class(&class, fields.text("name")).await,
        "timezone" => engine.classes.set_timezone(&class, fields.text("timezone")).await,
        "printed" => {
            engine.classes.note_cards_printed(&class, &visit.link_to_share("")).await;
            Ok(())
        }
        "delete" => {
            engine.classes.remove_class(&class).await?;
            visit.report_deleted(&message!("class-deleted"));
            return Ok(visit.redirect("/teach"));
        }
        _ => return Err(PageRefusal::UnknownClassCommand.into()),
    };
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}/pupils", path(&code))))
}
