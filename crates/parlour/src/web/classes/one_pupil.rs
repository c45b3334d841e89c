//! One pupil, for their teacher: their words, and every change to them.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::Card;
use parlour_games::{ClassCode, PlayerId};
use parlour_messages::{message, say};

use super::forms::{credentials, name_field};
use super::{own, path, teachers_page, words};
use crate::http::{Failure, Fields, Result};
use crate::web::commands::{careful_command, command};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, select};

pub(super) async fn show(visit: Visit, Path((code, id)): Path<(ClassCode, PlayerId)>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let (pupil, learnt) = visit.engine().marks.words_of_pupil(&visit.actor(), &class, id).await?;
    let (own_cards, others): (Vec<Card>, Vec<Card>) =
        visit.engine().classes.cards(&class).await?.into_iter().partition(|card| card.id == id);
    let url = visit.url(format!("{}/pupils/{id}", path(&code)));
    let others = others.into_iter().map(|other| Choice::new(other.id, other.name));
    let others = [Choice::new("", say!(visit, "class-choose-pupil"))].into_iter().chain(others);
    let merge = html! { label.field { span { (say!(visit, "class-merge-help")) } (select("from", others, "")) } };
    let name = name_field(&say!(visit, "class-pupil-name"), &pupil.name);
    let pins = html! { p.buttons { @for card in &own_cards { (credentials(&visit, card)) } } };
    let content = html! {
        h2 { bdi { (pupil.name) } }
        div.columns {
            (words::of_pupil(&visit, &class, &learnt))
            div {
                section.card.stack.off-paper {
                    (careful_command(&visit, &url, "replace-card", pins, message!("class-replace-card")))
                    (command(&visit, &url, "rename", name, message!("site-rename")))
                    (careful_command(&visit, &url, "merge", merge, message!("class-merge")))
                    (careful_command(&visit, &url, "remove", Markup::default(), message!("class-remove-pupil")))
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}

pub(super) async fn change(
    mut visit: Visit,
    Path((code, id)): Path<(ClassCode, PlayerId)>,
    fields: Fields,
) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let engine = visit.engine();
    let outcome = match (fields.text("command"), fields.parse("from")?) {
        ("rename", _) => engine.classes.rename_pupil(&class, id, fields.text("name")).await.map_err(Failure::from),
        ("replace-card", _) => engine.classes.replace_card(&class, id).await.map_err(Failure::from),
        ("merge", Some(from)) => engine.classes.merge_pupils(&class, from, id).await.map_err(Failure::from),
        ("merge", None) => Err(PageRefusal::NoPupilChosen.into()),
        ("remove", _) => {
            engine.classes.remove_pupil(&class, id).await?;
            visit.report_deleted(&message!("class-pupil-removed"));
            return Ok(visit.redirect(format!("{}/pupils", path(&code))));
        }
        _ => Err(PageRefusal::UnknownClassCommand.into()),
    };
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}/pupils/{id}", path(&code))))
}
