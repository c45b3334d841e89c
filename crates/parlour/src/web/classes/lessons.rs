//! Starting a lesson, as one of the class's teachers or as a colleague who covers it.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Class, OwnClass};
use parlour_games::{ClassCode, GameId, ListId, Mode, Options, Setting};
use parlour_messages::say;

use super::path;
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::rooms;
use crate::web::visit::Visit;

/// Gives the path of the lesson. One that is on goes on, since the pupils are in it.
pub(in crate::web) async fn open_lesson(
    visit: &mut Visit,
    class: &ClassCode,
    cover_key: Option<&str>,
    game: Option<GameId>,
    options: Options,
) -> Result<String> {
    visit.check_no_pupil_is_signed_in()?;
    visit.identify().await?;
    let actor = &visit.actor().with_key(cover_key);
    let outcome = visit.engine().classes.open_lesson(actor, class, game, options).await;
    // In mid-round the words cannot be changed. That is said, and the way still leads to the lesson.
    let lesson = match visit.report_refusal(outcome)? {
        Some(lesson) => lesson,
        None => visit.engine().classes.open_lesson(actor, class, None, Options::new()).await?,
    };
    Ok(rooms::path(&lesson.code))
}

pub(super) async fn start(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = visit
        .engine()
        .classes
        .class(&visit.actor().with_key(fields.get("key")), Action::Teach, &code)
        .await?;
    let list = match fields.parse("list")? {
        Some(id) => Some(ListId(id)),
        None => usual_list(&visit, &class).await?,
    };
    let game = list.is_some().then_some(GameId::Recall);
    let mut options = game.map(|game| game.about().room_options(Mode::Class, false)).unwrap_or_default();
    options.extend(list.map(|id| ("list".to_owned(), Setting::Text(id.0.into()))));
    let lesson = open_lesson(&mut visit, &class.code, fields.get("key"), game, options).await?;
    Ok(visit.redirect(lesson))
}

/// For a new lesson: the unit that the class has got to, or else the teacher's newest list.
async fn usual_list(visit: &Visit, class: &Class) -> Result<Option<ListId>> {
    let engine = visit.engine();
    let Some(teacher) = visit.player else { return Ok(None) };
    if engine.classes.lesson_on(class).await?.is_some() {
        return Ok(None);
    }
    let lists = [engine.classes.units_at_hand(class).await?, engine.library.lists_of(teacher).await?];
    Ok(lists.into_iter().flatten().next().map(|list| list.id))
}

/// The two things to do with a class. `style` is the buttons' classes.
pub(in crate::web) async fn lesson_and_work(visit: &Visit, class: &OwnClass, style: &str) -> Result<Markup> {
    let url = visit.url(path(&class.code));
    Ok(html! {
        form.single method="post" action={ (url) "/lesson?" (form_key()) } {
            button class={ (style) " primary" } { (lesson_label(visit, class).await?) }
        }
        a class=(style) href={ (url) "/work" } { (say!(visit, "list-set-work")) }
    })
}

/// What the button says that leads to the class's lesson.
async fn lesson_label(visit: &Visit, class: &Class) -> Result<String> {
    let is_on = visit.engine().classes.lesson_on(class).await?.is_some();
    Ok(if is_on {
        say!(visit, "class-back-to-lesson")
    } else {
        say!(visit, "class-start-lesson")
    })
}

/// The page of a colleague who covers the class.
pub(super) async fn cover(mut visit: Visit, Path((code, key)): Path<(ClassCode, String)>) -> Result<Response> {
    let actor = &visit.actor().with_key(key.as_str());
    let class = visit.engine().classes.class(actor, Action::Teach, &code).await?;
    let lists = visit.engine().classes.lists_of_class(actor, &class.code).await?;
    visit.expect_return();
    let title = say!(visit, "class-cover-heading", class = &class.name);
    let content = html! {
        form.card.stack method="post" action={ (visit.url(path(&code))) "/lesson?" (form_key()) } {
            h1 { (title) }
            p { (say!(visit, "class-cover-instructions")) }
            input type="hidden" name="key" value=(key);
            @for list in &lists { button.btn name="list" value=(list.id) { bdi { (list.name) } } }
            @if lists.is_empty() || visit.engine().classes.lesson_on(&class).await?.is_some() {
                button.btn.primary { (lesson_label(&visit, &class).await?) }
            }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}
