//! Starting a lesson: the teacher's own, a colleague's, or one on the class's weakest words.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::{Action, Class};
use parlour_games::{ClassCode, GameId, ListId, Options, Setting};
use parlour_messages::say;

use super::{own, path};
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::{lists, rooms};

/// Gives the path of the lesson. One that is on goes on, since the pupils are in it.
pub(in crate::web) async fn open_lesson(
    visit: &mut Visit,
    class: &Class,
    cover_key: Option<&str>,
    list: Option<ListId>,
) -> Result<String> {
    visit.check_no_pupil_is_signed_in()?;
    visit.identify().await?;
    let actor = &visit.actor().with_key(cover_key);
    let game = list.is_some().then_some(GameId::Recall);
    let options = Options::from_iter(list.map(|id| ("list".to_owned(), Setting::Text(id.0.into()))));
    let outcome = visit.engine().classes.open_lesson(actor, &class.code, game, options).await;
    // In mid-round the words cannot be changed. That is said, and the way still leads to the lesson.
    let lesson = match visit.report_refusal(outcome)? {
        Some(lesson) => lesson,
        None => visit.engine().classes.open_lesson(actor, &class.code, None, Options::new()).await?,
    };
    Ok(rooms::path(&lesson.code))
}

pub(super) async fn start(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = visit
        .engine()
        .classes
        .class(&visit.actor().with_key(fields.get("key")), Action::Teach, &code)
        .await?;
    let mut list = fields.parse("list")?.map(ListId);
    if let (None, Some(teacher)) = (&list, visit.player)
        && visit.engine().classes.lesson_on(&class).await?.is_none()
    {
        list = visit.engine().library.lists_of(teacher).await?.into_iter().next().map(|newest| newest.id);
    }
    let lesson = open_lesson(&mut visit, &class, fields.get("key"), list).await?;
    Ok(visit.redirect(lesson))
}

pub(super) async fn revise(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let outcome = visit.list_to_revise(&class).await;
    let next = match visit.report_refusal(outcome)? {
        None => format!("{}/markbook", path(&code)),
        Some(list) if fields.text("as") == "homework" => {
            format!("{}/homework?game={}&class.{code}=true", lists::path(&list.id), GameId::Recall.about().id)
        }
        Some(list) => open_lesson(&mut visit, &class, None, Some(list.id)).await?,
    };
    Ok(visit.redirect(next))
}

/// What the button says that leads to the class's lesson.
pub(in crate::web) async fn lesson_label(visit: &Visit, class: &Class) -> Result<String> {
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
