//! Choosing the words for a class's next work: a list, or its weakest.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::Heading;
use parlour_games::ClassCode;
use parlour_messages::say;

use super::{markbook_path, own, teachers_page};
use crate::http::{Fields, Result};
use crate::web::lists::{self, Search};
use crate::web::visit::Visit;

pub(super) async fn choose(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let search = Search::of(&fields);
    let in_course = visit.engine().classes.units_at_hand(&class).await?;
    let mut others = visit.engine().library.lists_at_hand(visit.require_player()?).await?;
    // A colleague may have given the class lists that are in no course.
    let had = visit.engine().classes.lists_of_class(&visit.actor(), &class.code).await?;
    let colleagues = Vec::from_iter(had.into_iter().filter(|list| others.iter().all(|own| own.id != list.id)));
    others.extend(colleagues);
    others.retain(|list| in_course.iter().all(|unit| unit.id != list.id));
    let row = |list: &Heading, details: String| {
        let url = visit.url(format!("{}/homework?class={}", lists::path(&list.id), class.code));
        search
            .finds(&list.name)
            .then(|| html! { a href=(url) { bdi { (list.name) } } span.hint { (details) } })
    };
    let units = in_course.iter().filter_map(|unit| row(unit, say!(visit, "course-at-hand")));
    let rows = Vec::from_iter(units.chain(others.iter().filter_map(|list| row(list, visit.date_of(list.changed_at)))));
    let content = html! {
        section.card.stack.word-states {
            h2 { (say!(visit, "class-which-words")) }
            (search.form(&visit, !rows.is_empty()))
            (lists::rows(&visit, &search, &rows))
            div { a.btn.small href=(visit.url("/lists")) { (say!(visit, "teach-new-list")) } }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}

/// Makes a list of the class's weakest words, which is then played, set or printed as any other is.
pub(super) async fn revise(mut visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let outcome = visit.list_to_revise(&class).await;
    let next = visit
        .report_refusal(outcome)?
        .map_or_else(|| markbook_path(&code), |list| lists::path_for(&list.id, Some(&class.code)));
    Ok(visit.redirect(next))
}
