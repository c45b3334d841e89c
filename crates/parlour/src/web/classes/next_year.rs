//! Start next year: the class is archived, and its pupils go on in a new one.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_games::ClassCode;
use parlour_messages::{message, say};

use super::forms::{pupil_boxes, ticked};
use super::{markbook_path, own, path, teachers_page};
use crate::http::{Fields, Result, form_key};
use crate::web::visit::Visit;
use crate::web::widgets::title_field;

/// Counts each of the name's years on: `7B` becomes `8B`, and `French 2026/27` becomes `French 2027/28`.
fn next_name(name: &str) -> String {
    let characters = Vec::from_iter(name.chars());
    let parts = Vec::from_iter(
        characters
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .map(String::from_iter),
    );
    let is_year = |part: &String| part.len() == 4 && part.starts_with("20");
    let ends_a_span = |index: usize| {
        index >= 2 && is_year(&parts[index - 2]) && parts[index - 1].chars().count() == 1 && parts[index - 1] != " "
    };
    let first = (0..parts.len()).find(|&index| !ends_a_span(index) && parts[index].parse::<u8>().is_ok());
    let count_on = |(index, part): (usize, &String)| match part.parse::<u16>() {
        Ok(number) if is_year(part) || ends_a_span(index) || Some(index) == first => {
            (u32::from(number) + 1).to_string()
        }
        _ => part.clone(),
    };
    parts.iter().enumerate().map(count_on).collect()
}

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    if class.is_archived() || !class.is_hers() {
        return Ok(visit.redirect(markbook_path(&class.code)));
    }
    let pupils = visit.engine().classes.pupils(&class).await?;
    let content = html! {
        form.card.stack.word-states method="post" action={ (visit.url(path(&class.code))) "/next-year?" (form_key()) } {
            h2 { (say!(visit, "class-next-year")) }
            p { (say!(visit, "class-next-year-help", class = &class.name)) }
            p.hint { (say!(visit, "class-next-year-homework")) }
            (title_field(&say!(visit, "class-next-name"), &next_name(&class.name)))
            fieldset.stack { legend { (say!(visit, "class-who-goes-on")) } (pupil_boxes(&pupils, true)) }
            div { button.btn.primary { (say!(visit, "class-next-year-button")) } }
        }
    };
    Ok(teachers_page(visit, &class, "next-year", content))
}

pub(super) async fn start(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let old = own(&visit, &code).await?;
    let classes = &visit.engine().classes;
    let pupils = ticked(&classes.pupils(&old).await?, &fields);
    let outcome = classes.start_next_year(&visit.actor(), &old, fields.text("name"), &pupils).await;
    let Some(new) = visit.report_refusal(outcome)? else {
        return Ok(visit.redirect(format!("{}/next-year", path(&code))));
    };
    visit.report_done(&message!("class-next-year-begun", class = &old.name));
    Ok(visit.redirect(markbook_path(&new.code)))
}

#[test]
fn a_name_is_counted_on() {
    let names =
        ["7B", "Year 9 set 2", "French 2026/27", "5e 2026-2027", "2026/27 7B", "Otters", "Room 101010"].map(next_name);
    assert_eq!(names, ["8B", "Year 10 set 2", "French 2027/28", "6e 2027-2028", "2027/28 8B", "Otters", "Room 101010"]);
}
