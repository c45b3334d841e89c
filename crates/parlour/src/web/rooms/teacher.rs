//! A lesson's marks and downloads, and the invitation to host one with guests.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::{Action, ReportTable, Resource, Subject};
use parlour_games::{Command, GameId, Phase, Request, RoomCode};
use parlour_messages::{message, say};

use super::{live_room, name, path, spaced};
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::report::{self, Download};
use crate::web::share::private_link;
use crate::web::spreadsheet::Spreadsheet;
use crate::web::visit::Visit;
use crate::web::widgets::back_link;
use crate::web::{classes, keys, lists};

/// Opening a link changes nothing by itself, since mail and chat programs open links too.
pub(super) async fn host_link(visit: Visit, Path((code, _)): Path<(RoomCode, String)>) -> Result<Response> {
    if live_room(&visit, &code).await?.you.host {
        return Ok(visit.redirect(path(&code)));
    }
    let content = html! {
        form.card.welcome method="post" {
            h1 { (say!(visit, "room-title", code = spaced(&code))) }
            p { (say!(visit, "host-link-explanation")) }
            button.btn.primary { (say!(visit, "host-link-claim")) }
        }
    };
    let title = say!(visit, "host-link");
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn claim(mut visit: Visit, Path((code, key)): Path<(RoomCode, String)>) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    live_room(&visit, &code).await?;
    visit.identify().await?;
    let outcome = visit.submit(&code, Request::new(Command::Claim { key })).await;
    visit.report_refusal(outcome)?;
    Ok(visit.redirect(path(&code)))
}

/// The invitation is on a page of its own, so that it is never on the wall by accident.
pub(super) async fn show_host_link(visit: Visit, Path(code): Path<RoomCode>) -> Result<Response> {
    let room = Resource::Room(&code);
    visit
        .in_room(&code, visit.engine().access.authorize(&visit.actor(), Action::Change, room))
        .await?;
    let path_of_link = format!("{}/host", path(&code));
    let title = say!(visit, "host-link");
    let content = html! {
        div.lead { h1 { (title) } p { (say!(visit, "host-link-warning")) } }
        (private_link::show(&visit, room, message!("host-link"), &path_of_link, &path_of_link).await?)
        a.btn href=(visit.url(path(&code))) { (say!(visit, "host-back-to-room")) }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn replace_host_link(mut visit: Visit, Path(code): Path<RoomCode>) -> Result<Response> {
    live_room(&visit, &code).await?;
    private_link::replace(&mut visit, Resource::Room(&code)).await?;
    Ok(visit.redirect(format!("{}/host", path(&code))))
}

async fn class_table(visit: &Visit, code: &RoomCode) -> Result<ReportTable> {
    visit
        .in_room(code, visit.engine().marks.report(&visit.actor(), Subject::Room(code)))
        .await
}

/// For those who may read the report. The check counts a wrong code.
async fn place<'a>(visit: &Visit, code: &'a RoomCode) -> Result<report::ReportAddress<'a>> {
    let actor = visit.actor();
    visit
        .in_room(code, visit.engine().access.authorize(&actor, Action::Teach, Resource::Room(code)))
        .await?;
    Ok(report::ReportAddress {
        subject: Subject::Room(code),
        actor,
        base: path(code),
        page: format!("{}/report", path(code)),
    })
}

pub(super) async fn answers(visit: Visit, Path(code): Path<RoomCode>, fields: Fields) -> Result<Response> {
    place(&visit, &code).await?.show_answers(visit, &fields).await
}

pub(super) async fn change_names(visit: Visit, Path(code): Path<RoomCode>, fields: Fields) -> Result<Response> {
    place(&visit, &code).await?.change_names(visit, &fields).await
}

pub(super) async fn report(visit: Visit, Path(code): Path<RoomCode>, fields: Fields) -> Result<Response> {
    let table = class_table(&visit, &code).await?;
    let url = visit.url(path(&code));
    let room = live_room(&visit, &code).await?;
    let is_lesson = room.kind.class().is_some();
    let heading = if is_lesson {
        name(visit.locale, &room)
    } else {
        say!(visit, "host-report-heading", code = spaced(&code))
    };
    let place = place(&visit, &code).await?;
    let content = html! {
        @for class in visit.own_classes().await?.iter().filter(|class| room.kind.class() == Some(&class.code)) {
            (back_link(&visit.url(classes::markbook_path(&class.code)), &class.name))
        }
        div.heading {
            h1 { (heading) }
            @if !room.lesson_over { a.btn href=(url) { (say!(visit, "host-back-to-room")) } }
        }
        (report::html(&visit, table, &place, &fields).await?)
        @if !is_lesson {
            form.card.stack method="post" action={ (url) "/class?" (form_key()) } {
                p { (say!(visit, "class-from-room-help")) }
                label.field { span { (say!(visit, "class-name")) } input name="name" required maxlength="60"; }
                (classes::browsers_zone_field())
                div { button.btn { (say!(visit, "class-from-room")) } }
            }
            (report::deletion(visit.locale, &url, message!("report-delete-lesson")))
        }
    };
    let title = say!(visit, "host-class-report");
    Ok(visit.page(Page::new(title, content).wide()))
}

pub(super) async fn download_report(visit: Visit, Path(code): Path<RoomCode>, download: Download) -> Result<Response> {
    download.of(class_table(&visit, &code).await?, None, visit.locale)
}

pub(super) async fn teach_again(mut visit: Visit, Path(code): Path<RoomCode>) -> Result<Response> {
    let table = class_table(&visit, &code).await?;
    let outcome = use_weak_words(&mut visit, &code, &table).await;
    let next = visit.report_refusal(outcome)?.unwrap_or_else(|| format!("{}/report", path(&code)));
    Ok(visit.redirect(next))
}

/// Returns the page to go to. The words are played in this room, where the pupils already are, unless it has ended.
async fn use_weak_words(visit: &mut Visit, code: &RoomCode, table: &ReportTable) -> Result<String> {
    let room = live_room(visit, code).await?;
    if room.phase == Phase::Playing && !room.lesson_over {
        return Err(PageRefusal::RoundIsOn.into());
    }
    let list = report::save_weak_words(visit, table).await?;
    if room.lesson_over {
        return Ok(lists::path_for(&list.id, room.kind.class()));
    }
    let options = Some(lists::option_for(&list));
    let configure = Command::Configure { game: Some(GameId::Recall), options };
    visit.submit(code, Request::new(configure)).await?;
    Ok(path(code))
}

pub(super) async fn turn_into_class(mut visit: Visit, Path(code): Path<RoomCode>, fields: Fields) -> Result<Response> {
    live_room(&visit, &code).await?;
    let outcome = visit
        .engine()
        .classes
        .class_from_room(&visit.actor(), &code, classes::new_class(&fields))
        .await;
    match visit.report_refusal(outcome)? {
        Some(class) => keys::show_first_key(visit, &format!("{}/pupils", classes::path(&class.code))).await,
        None => Ok(visit.redirect(format!("{}/report", path(&code)))),
    }
}

pub(super) async fn download_games(
    visit: Visit,
    Path(code): Path<RoomCode>,
    spreadsheet: Spreadsheet,
    fields: Fields,
) -> Result<Response> {
    let actor = visit.actor();
    let export = visit.engine().rooms.export(&actor, &code, fields.parse("round")?, visit.locale);
    spreadsheet.download("games", visit.in_room(&code, export).await?)
}

pub(super) async fn delete(mut visit: Visit, Path(code): Path<RoomCode>) -> Result<Response> {
    visit.in_room(&code, visit.engine().rooms.delete_lesson(&visit.actor(), &code)).await?;
    visit.report_deleted(&message!("host-class-deleted"));
    Ok(visit.redirect("/"))
}
