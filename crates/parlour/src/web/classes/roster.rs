//! A class's pupils, for its teacher: making the class, the cards to print, and every change to either.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Card, OwnClass, read_register};
use parlour_games::PlayerId;
use parlour_messages::{Message, message, say};

use super::{own, path, teachers_page, words};
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::qr::qr_code;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, copyable, select};

fn register_field(visit: &Visit, label: &str, text: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            textarea name="register" rows="8" spellcheck="false" { (text) }
            small { (say!(visit, "class-register-help")) }
        }
    }
}

fn text_field(label: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name="name" value=(value) required maxlength="60" autocomplete="off"; } }
}

pub(super) async fn new_class(visit: Visit) -> Result<Response> {
    new_class_form(visit, &Fields::default(), None).await
}

/// With a fault, it shows the form again as it was sent.
async fn new_class_form(mut visit: Visit, fields: &Fields, fault: Option<Failure>) -> Result<Response> {
    // The form has a key, and keys belong to a player.
    visit.identify().await?;
    let title = say!(visit, "class-new");
    let content = html! {
        form.card.stack method="post" action={ (visit.url("/classes?")) (form_key()) } {
            h1 { (title) }
            @if let Some(fault) = &fault { p.fault role="alert" { (visit.say(&fault.message)) } }
            (text_field(&say!(visit, "class-name"), fields.text("name")))
            (register_field(&visit, &say!(visit, "class-register"), fields.text("register")))
            button.btn.primary { (say!(visit, "class-make")) }
        }
    };
    let status = fault.map_or(StatusCode::OK, |fault| fault.status);
    Ok(visit.page(Page::new(title, content).narrow().status(status)))
}

pub(super) async fn create(mut visit: Visit, fields: Fields) -> Result<Response> {
    let teacher = visit.identify().await?;
    let names = read_register(fields.text("register"));
    match visit
        .engine()
        .create_class(teacher, fields.text("name"), &names)
        .await
        .map_err(Failure::from)
    {
        Ok((class, _)) => Ok(visit.redirect(format!("{}/pupils", path(&class.code)))),
        Err(failure) if failure.is_refusal() => new_class_form(visit, &fields, Some(failure)).await,
        Err(failure) => Err(failure),
    }
}

pub(super) async fn show(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let cards = visit.engine().cards(&class).await?;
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
                        li { a href={ (url) "/pupils/" (card.id) } { bdi { (card.name) } } (pin(&visit, card)) }
                    }
                }
            }
            div.stack { (links(&visit, &class)) (settings(&visit, &class)) }
        }
    };
    Ok(teachers_page(visit, &class, "pupils", content))
}

fn pin(visit: &Visit, card: &Card) -> Markup {
    html! {
        @if card.locked { span.fault { (say!(visit, "class-locked")) } }
        span { (say!(visit, "class-pin", pin = &card.pin)) }
    }
}

/// A form that posts one command to `url`. It asks the `.question` of its label first, if it is dangerous.
fn command(visit: &Visit, url: &str, name: &str, fields: Markup, label: Message, is_dangerous: bool) -> Markup {
    let question = is_dangerous.then(|| visit.say(&label.attribute("question")));
    html! {
        form.stack method="post" action={ (url) "?command=" (name) "&" (form_key()) } {
            (fields)
            div { button.btn.danger[is_dangerous] data-confirm=[question] { (visit.say(&label)) } }
        }
    }
}

fn links(visit: &Visit, class: &OwnClass) -> Markup {
    let link = visit.link_to_share(path(&class.code));
    let url = visit.url(format!("{}/pupils", path(&class.code)));
    html! {
        section.card.stack {
            (copyable(visit.locale, "link", message!("class-link"), &link))
            (copyable(visit.locale, "cover-link", message!("class-cover-link"), &format!("{link}/cover/{}", class.cover_key())))
            p.hint { (say!(visit, "class-cover-help")) }
            (command(visit, &url, "replace-cover", Markup::default(), message!("class-replace-cover"), false))
        }
    }
}

fn settings(visit: &Visit, class: &OwnClass) -> Markup {
    let url = visit.url(format!("{}/pupils", path(&class.code)));
    let expiry = html! { p.hint { (say!(visit, "class-expiry")) } };
    html! {
        section.card {
            (command(visit, &url, "add", register_field(visit, &say!(visit, "class-more-pupils"), ""), message!("class-add"), false))
        }
        section.card.stack {
            (command(visit, &url, "rename", text_field(&say!(visit, "class-name"), &class.name), message!("site-rename"), false))
            (command(visit, &url, "delete", expiry, message!("class-delete"), true))
        }
    }
}

pub(super) async fn change_class(mut visit: Visit, Path(code): Path<String>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let engine = visit.engine();
    let outcome = match fields.text("command") {
        "add" => engine.add_pupils(&class, &read_register(fields.text("register"))).await.map(drop),
        "rename" => engine.rename_class(&class, fields.text("name")).await,
        "replace-cover" => engine.replace_cover_key(&class).await.map(drop),
        "delete" => {
            engine.remove_class(&class).await?;
            visit.report_done(&message!("class-deleted"));
            return Ok(visit.redirect("/teach"));
        }
        _ => return Err(PageRefusal::UnknownClassCommand.into()),
    };
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}/pupils", path(&code))))
}

pub(super) async fn show_pupil(visit: Visit, Path((code, id)): Path<(String, PlayerId)>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let (pupil, learnt) = visit.engine().words_of_pupil(visit.player, &class, id).await?;
    let (own_cards, others): (Vec<Card>, Vec<Card>) =
        visit.engine().cards(&class).await?.into_iter().partition(|card| card.id == id);
    let url = visit.url(format!("{}/pupils/{id}", path(&code)));
    let others = others.into_iter().map(|other| Choice::new(other.id, other.name));
    let others = [Choice::new("", say!(visit, "class-choose-pupil"))].into_iter().chain(others);
    let merge = html! { label.field { span { (say!(visit, "class-merge-help")) } (select("from", others, "")) } };
    let pins = html! { p.buttons { @for card in &own_cards { (pin(&visit, card)) } } };
    let content = html! {
        h2 { bdi { (pupil.name) } }
        div.columns {
            (words::of_pupil(&visit, &class, &learnt))
            div {
                section.card.stack.off-paper {
                    (command(&visit, &url, "reset-pin", pins, message!("class-reset-pin"), true))
                    (command(&visit, &url, "rename", text_field(&say!(visit, "class-pupil-name"), &pupil.name), message!("site-rename"), false))
                    (command(&visit, &url, "merge", merge, message!("class-merge"), true))
                    (command(&visit, &url, "remove", Markup::default(), message!("class-remove-pupil"), true))
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}

pub(super) async fn change_pupil(
    mut visit: Visit,
    Path((code, id)): Path<(String, PlayerId)>,
    fields: Fields,
) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let engine = visit.engine();
    let outcome = match (fields.text("command"), fields.parse("from")?) {
        ("rename", _) => engine.rename_pupil(&class, id, fields.text("name")).await.map_err(Failure::from),
        ("reset-pin", _) => engine.reset_pin(&class, id).await.map_err(Failure::from),
        ("merge", Some(from)) => engine.merge_pupils(&class, from, id).await.map_err(Failure::from),
        ("merge", None) => Err(PageRefusal::NoPupilChosen.into()),
        ("remove", _) => {
            engine.remove_pupil(&class, id).await?;
            visit.report_done(&message!("class-pupil-removed"));
            return Ok(visit.redirect(format!("{}/pupils", path(&code))));
        }
        _ => Err(PageRefusal::UnknownClassCommand.into()),
    };
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}/pupils/{id}", path(&code))))
}

pub(super) async fn cards(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let link = visit.link_to_share(path(&code));
    let content = html! {
        div.off-paper { button.btn.primary.needs-script type="button" data-print { (say!(visit, "class-print")) } }
        ul.pin-cards {
            @for card in visit.engine().cards(&class).await? {
                li {
                    (qr_code(visit.locale, &format!("{link}?pupil={}", card.id)))
                    div {
                        b { bdi { (card.name) } }
                        p { bdi { (class.name) } }
                        b { (say!(visit, "class-pin", pin = &card.pin)) }
                        p.address { (link) }
                    }
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}
