//! The ways into a room: hosting one, a code, or chance.

use axum::response::Response;
use maud::html;
use parlour_engine::NewRoom;
use parlour_games::{GameId, Mode, Refusal, Setting, Snapshot};
use parlour_words::MAX_NAME_LENGTH;

use super::{live_room, path};
use crate::console::room_code;
use crate::http::{Fields, Result};
use crate::web::page::{Notice, Page, tiles};
use crate::web::visit::Visit;

pub(super) async fn host_form(visit: Visit, fields: Fields) -> Result<Response> {
    let name = visit.last_name().await?;
    let carried =
        html! { @for name in ["game", "list"] { input type="hidden" name=(name) value=(fields.text(name)); } };
    let content = html! {
        section.lead { (tiles("HOST")) h1 { "Who is playing?" } }
        form.card.stack method="post" action=(visit.url("/host")) {
            h2 { "Friends or family" }
            p { "You play too. If you leave, somebody else takes over." }
            (carried)
            label.field { span { "Your name" } input name="name" value=(name) required maxlength=(MAX_NAME_LENGTH) autocomplete="nickname"; }
            button.btn.primary name="mode" value="party" { "Open a party room" }
        }
        form.card.stack method="post" action=(visit.url("/host")) {
            h2 { "A class" }
            p { "You run the room and do not play. No pupil ever takes over, and you get a report on every word." }
            (carried)
            button.btn name="mode" value="class" { "Open a class room" }
        }
    };
    Ok(visit.page(Page::new("Host a room", content).narrow()))
}

pub(super) async fn host(mut visit: Visit, fields: Fields) -> Result<Response> {
    let outcome = open(&mut visit, &fields).await;
    let carried =
        serde_urlencoded::to_string(["game", "list"].map(|name| (name, fields.text(name)))).unwrap_or_default();
    let next = visit.explain(outcome)?.map_or(format!("/host?{carried}"), |room| path(&room.code));
    Ok(visit.redirect(next))
}

async fn open(visit: &mut Visit, fields: &Fields) -> Result<Snapshot> {
    let mode = if fields.text("mode") == "class" { Mode::Class } else { Mode::Party };
    let mut new = NewRoom::new(GameId::find(fields.text("game")).unwrap_or(GameId::Hangman), mode);
    new.options.extend(fields.parse::<String>("list")?.map(|list| ("list".to_owned(), Setting::Text(list.into()))));
    let player = visit.identify().await?;
    if mode == Mode::Party {
        visit.engine().rename_player(player, fields.text("name")).await?;
    }
    Ok(visit.engine().open_room(player, new).await?)
}

pub(super) async fn join(mut visit: Visit, fields: Fields) -> Result<Response> {
    let outcome = match room_code(fields.text("code")) {
        Some(code) => live_room(&visit, &code).await,
        None => Err(Refusal::invalid("bad_code", "A room’s code is seven digits.").into()),
    };
    let next = visit.explain(outcome)?.map_or("/".to_owned(), |room| path(&room.code));
    Ok(visit.redirect(next))
}

pub(super) async fn random(mut visit: Visit) -> Result<Response> {
    let Some(code) = visit.engine().random_room().await? else {
        visit.tell(Notice::Fault(
            "No room is open to everyone just now. Host one, and list it in its settings.".to_owned(),
        ));
        return Ok(visit.redirect("/"));
    };
    Ok(visit.redirect(path(&code)))
}
