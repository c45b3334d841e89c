//! The ways into a room: hosting one, a code, or chance.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::NewRoom;
use parlour_games::{GameId, Mode, Setting, Snapshot};
use parlour_messages::{message, say};
use parlour_words::Language;

use super::page::Audience;
use super::{live_room, path};
use crate::console::room_code;
use crate::http::{Fields, Result, form_key};
use crate::web::categories;
use crate::web::doorstep::admit;
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, capitalised, name_field, select, tiles};

/// The fields with which another page chooses the new room's game and words.
const CHOSEN_BEFOREHAND: [&str; 3] = ["game", "list", "category"];

pub(super) async fn host_form(visit: Visit, fields: Fields) -> Result<Response> {
    let mut visit = admit!(admit_maker, visit);
    visit.expect_return();
    let action = visit.url(format!("/host?{}", form_key()));
    let hidden_fields = html! {
        @for name in CHOSEN_BEFOREHAND { input type="hidden" name=(name) value=(fields.text(name)); }
    };
    let content = html! {
        section.lead {
            (tiles(&say!(visit, "host-tiles")))
            h1 { (say!(visit, "host-who-plays")) }
        }
        form.card.stack method="post" action=(action) {
            h2 { (say!(visit, "host-party-heading")) }
            p { (say!(visit, "host-party")) }
            (name_field(&say!(visit, "host-your-name"), &visit.last_name().await?))
            @if let Some(menu) = language_menu(&visit, &fields) { (menu) } @else { (hidden_fields) }
            button.btn.primary name="mode" value="party" { (say!(visit, "host-open-party")) }
        }
        form.card.stack method="post" action=(action) {
            h2 { (say!(visit, "host-class-heading")) }
            p { (say!(visit, "host-class")) }
            (hidden_fields)
            button.btn name="mode" value="class" { (say!(visit, "host-open-class")) }
        }
    };
    let title = say!(visit, "host-title");
    Ok(visit.page(Page::new(title, content).narrow()))
}

/// For a family whose language has words of its own, unless they have chosen something already.
fn language_menu(visit: &Visit, fields: &Fields) -> Option<Markup> {
    let is_open = CHOSEN_BEFOREHAND.iter().all(|name| fields.text(name).is_empty());
    let own = categories::own_language(visit.locale).filter(|_| is_open)?;
    let everything = format!("{}_all", own.tag());
    let name = |language: Language| capitalised(&language.name_for(visit.locale));
    let choices = [Choice::new(&everything, name(own)), Choice::new("", name(Language::ENGLISH))];
    Some(html! {
        label.field { span { (say!(visit, "categories-languages")) } (select("category", choices, &everything)) }
    })
}

pub(super) async fn host(mut visit: Visit, fields: Fields) -> Result<Response> {
    let outcome = open(&mut visit, &fields).await;
    let next = match visit.report_refusal(outcome)? {
        Some(room) => path(&room.code),
        None => format!("/host?{}", fields.query(&CHOSEN_BEFOREHAND)),
    };
    Ok(visit.redirect(next))
}

async fn open(visit: &mut Visit, fields: &Fields) -> Result<Snapshot> {
    let mode = if fields.text("mode") == "class" { Mode::Class } else { Mode::Party };
    let game = GameId::find(fields.text("game")).unwrap_or(GameId::Hangman);
    let mut new = NewRoom::new(game, mode);
    new.options = game.about().room_options(mode, false);
    for words in ["list", "category"] {
        if let Some(id) = fields.parse::<String>(words)? {
            new.options.insert(words.to_owned(), Setting::Text(id.into()));
        }
    }
    let player = visit.identify().await?;
    if mode == Mode::Party {
        visit.engine().rename_player(player, fields.text("name")).await?;
    }
    Ok(visit.engine().open_room(&visit.actor(), new).await?)
}

pub(super) async fn join(mut visit: Visit, fields: Fields) -> Result<Response> {
    let outcome = match room_code(fields.text("code")) {
        Some(code) => live_room(&visit, &code).await,
        None => Err(PageRefusal::BadCode.into()),
    };
    match visit.report_refusal(outcome)? {
        Some(room) if fields.text("as") == "screen" => Ok(visit.redirect(Audience::Projector.path(&room.code))),
        Some(room) => Ok(visit.redirect(path(&room.code))),
        None => Ok(visit.redirect("/")),
    }
}

pub(super) async fn random(mut visit: Visit) -> Result<Response> {
    let Some(code) = visit.engine().random_room().await? else {
        visit.report_fault("none_listed", &message!("room-none-listed"));
        return Ok(visit.redirect("/"));
    };
    Ok(visit.redirect(path(&code)))
}
