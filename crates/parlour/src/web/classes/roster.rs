//! A class's pupils, and adding to them.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::OwnClass;
use parlour_games::ClassCode;
use parlour_messages::{message, say};

use super::forms::{class_menu, credentials, pupil_boxes, register_fields, ticked};
use super::{own, path, teachers_page};
use crate::http::{Fields, Result, form_key};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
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
                p.hint { (say!(visit, "class-open-a-pupil")) }
                ul.rows {
                    @for card in &cards {
                        li { a href={ (url) "/pupils/" (card.id) } { bdi { (card.name) } } (credentials(&visit, card)) }
                    }
                }
            }
            @if !class.is_archived() {
                div.stack {
                    form.card.stack method="post" action={ (url) "/register?" (form_key()) } enctype="multipart/form-data" {
                        (register_fields(&visit, &say!(visit, "class-more-pupils"), ""))
                        div { button.btn { (say!(visit, "class-add")) } }
                    }
                    (from_another_class(&visit, &class, fields.text("from")).await?)
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "pupils", content))
}

/// First a menu of her other classes, and then the pupils of the one whose code is `from`.
async fn from_another_class(visit: &Visit, class: &OwnClass, from: &str) -> Result<Markup> {
    let url = visit.url(format!("{}/pupils", path(&class.code)));
    let mut others = visit.own_classes().await?;
    others.retain(|other| other.code != class.code);
    let Some(source) = others.iter().find(|other| *other.code == *from) else {
        return Ok(html! {
            @if !others.is_empty() {
                form.card.stack action={ (url) "#enrol" } {
                    (class_menu(visit, "from", &say!(visit, "class-from-another"), &others))
                    div { button.btn { (say!(visit, "class-show-pupils")) } }
                }
            }
        });
    };
    let present = visit.engine().classes.pupils(class).await?;
    let mut pupils = visit.engine().classes.pupils(source).await?;
    pupils.retain(|pupil| present.iter().all(|own| own.id != pupil.id));
    Ok(html! {
        form #enrol .card.stack method="post" action={ (url) "?from=" (source.code) "&" (form_key()) } {
            fieldset.stack { legend { bdi { (source.name) } } (pupil_boxes(&pupils, false)) }
            p.hint { (say!(visit, "class-from-another-help")) }
            div { button.btn.primary { (say!(visit, "class-enrol")) } }
        }
    })
}

pub(super) async fn enrol(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let outcome = enrol_ticked(&visit, &class, &fields).await;
    let Some(()) = visit.report_refusal(outcome)? else {
        return Ok(visit.redirect(format!("{}/pupils?{}", path(&code), fields.query(&["from"]))));
    };
    visit.report_done(&message!("class-saved"));
    Ok(visit.redirect(format!("{}/pupils", path(&code))))
}

async fn enrol_ticked(visit: &Visit, class: &OwnClass, fields: &Fields) -> Result<()> {
    let classes = &visit.engine().classes;
    let source = own(visit, &fields.parse("from")?.map(ClassCode).ok_or(PageRefusal::NoClassChosen)?).await?;
    let pupils = ticked(&classes.pupils(&source).await?, fields);
    if pupils.is_empty() {
        return Err(PageRefusal::NoPupilChosen.into());
    }
    Ok(classes.add_pupils(&visit.actor(), class, &[], &pupils).await.map(drop)?)
}
