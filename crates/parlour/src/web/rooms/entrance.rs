//! The ways into a room: hosting one, a code, or chance.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::Addition;
use parlour_engine::{NewRoom, card_code};
use parlour_games::{ClassCode, GameId, Mode, RoomCode, Setting};
use parlour_messages::{message, say};
use parlour_words::Language;

use super::page::Audience;
use super::{live_room, path};
use crate::console::room_code;
use crate::http::{Fields, Result, form_key};
use crate::web::doorstep::admit;
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, capitalised, name_field, select, tiles};
use crate::web::{card, categories, classes};

/// The fields with which another page chooses the new room's game and words.
const CHOSEN_BEFOREHAND: [&str; 3] = ["game", "list", "category"];

pub(super) async fn host_form(visit: Visit, fields: Fields) -> Result<Response> {
    let mut visit = admit!(admit_host, visit);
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
        @if visit.pupil.is_none() && fields.text("mode") != "party" {
            @let classes = visit.current_classes().await?;
            @let takes_guests = visit.account.check_may_make(Addition::Published).is_ok();
            @if takes_guests || !classes.is_empty() {
                form.card.stack method="post" action=(action) {
                    h2 { (say!(visit, "host-class-heading")) }
                    p { (say!(visit, "host-class")) }
                    (hidden_fields)
                    @for class in &classes {
                        button.btn name="class" value=(class.code) { (say!(visit, "class-lesson-with", class = &class.name)) }
                    }
                    @if takes_guests { button.btn name="mode" value="class" { (say!(visit, "host-open-class")) } }
                }
            }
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
        Some(room) => room,
        None => format!("/host?{}", fields.query(&CHOSEN_BEFOREHAND)),
    };
    Ok(visit.redirect(next))
}

/// Returns the room's path.
async fn open(visit: &mut Visit, fields: &Fields) -> Result<String> {
    let class = fields.get("class").map(ClassCode::from);
    let mode = if class.is_some() || fields.text("mode") == "class" {
        Mode::Class
    } else {
        Mode::Party
    };
    let game = GameId::find(fields.text("game")).unwrap_or(GameId::Hangman);
    let mut new = NewRoom::new(game, mode);
    new.options = game.about().room_options(mode, false);
    for words in ["list", "category"] {
        if let Some(id) = fields.parse::<String>(words)? {
            new.options.insert(words.to_owned(), Setting::Text(id.into()));
        }
    }
    match class {
        Some(code) => classes::open_lesson(visit, &code, None, Some(game), new.options).await,
        None if mode == Mode::Class => open_for_guests(visit, new).await,
        None => {
            let player = visit.identify().await?;
            visit.engine().players.rename_player(player, fields.text("name")).await?;
            Ok(path(&visit.engine().rooms.open_room(&visit.actor(), new).await?.code))
        }
    }
}

/// Opens a lesson that anybody can join, and returns its path.
pub(in crate::web) async fn open_for_guests(visit: &mut Visit, new: NewRoom) -> Result<String> {
    visit.check_no_pupil_is_signed_in()?;
    visit.identify().await?;
    Ok(path(&visit.engine().rooms.open_room(&visit.actor(), new).await?.code))
}

/// The front page's one box takes a room's code, a lesson's, and a pupil's card.
pub(super) async fn join(mut visit: Visit, fields: Fields) -> Result<Response> {
    if let Some(code) = card_code(fields.text("code")) {
        return card::take_code(visit, &code, &fields).await;
    }
    let outcome = find_room(&mut visit, fields.text("code")).await;
    let audience = if fields.text("as") == "screen" {
        Audience::Projector
    } else {
        Audience::Visitor
    };
    let next = visit.report_refusal(outcome)?.map_or("/".to_owned(), |code| audience.path(&code));
    Ok(visit.redirect(next))
}

/// The code of the room that was typed. A lesson's own page asks a pupil to sign in.
async fn find_room(visit: &mut Visit, typed: &str) -> Result<RoomCode> {
    let code = room_code(typed).ok_or(PageRefusal::BadCode)?;
    visit.enter_room(&code).await?;
    match live_room(visit, &code).await {
        Err(failure) if !failure.wants_pupil() => Err(failure),
        _ => Ok(code),
    }
}

pub(super) async fn random(mut visit: Visit) -> Result<Response> {
    let Some(code) = visit.engine().rooms.random_room().await? else {
        visit.report_fault("none_listed", &message!("room-none-listed"));
        return Ok(visit.redirect("/"));
    };
    Ok(visit.redirect(path(&code)))
}
