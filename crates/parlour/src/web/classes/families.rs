//! A sheet for each pupil's family, in their own language. It has nothing that signs anybody in.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{OwnClass, Pupil, PupilRecord};
use parlour_games::{ClassCode, date_in_full};
use parlour_messages::{Locale, message, say};
use parlour_words::Language;

use super::{own, path, record, teachers_page};
use crate::http::{Fields, Result};
use crate::web::lists;
use crate::web::visit::Visit;

/// As many as fit on the sheet. The average is of all.
const MAX_HOMEWORK_LISTED: usize = 10;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let mut records = visit.engine().marks.records_for_families(&class).await?;
    Language::UNDETERMINED.sort(&mut records, |record| record.pupil.surname());
    let content = html! {
        section.card.stack.off-paper {
            div.heading {
                h2 { (say!(visit, "families-title")) }
                button.btn.primary.needs-script type="button" data-print { (say!(visit, "class-print")) }
            }
            details {
                summary { (say!(visit, "families-languages")) }
                form.stack method="post" action={ (visit.url(path(&class.code))) "/families" } {
                    div.fields { @for record in &records { (language_menu(&visit, &record.pupil, &record.pupil.name)) } }
                    (lists::language_names(visit.locale))
                    div { button.btn { (say!(visit, "site-save")) } }
                }
            }
        }
        @for record in &records { (sheet(&visit, &class, record)) }
    };
    Ok(teachers_page(visit, &class, "families", content))
}

fn language_field(pupil: &Pupil) -> String {
    format!("language.{}", pupil.id)
}

/// Its page needs [`lists::language_names`] too.
pub(super) fn language_menu(visit: &Visit, pupil: &Pupil, label: &str) -> Markup {
    let name = pupil.own_language().map(|language| language.name_for(visit.locale));
    html! {
        label.field {
            span { bdi { (label) } }
            input name=(language_field(pupil)) value=[name] list="languages" autocomplete="off" maxlength="60"
                placeholder=(say!(visit, "families-as-mine"));
        }
    }
}

/// Stores the pupil's language, if the form has changed it.
pub(super) async fn take_language(visit: &Visit, class: &OwnClass, pupil: &Pupil, fields: &Fields) -> Result<()> {
    let Some(typed) = fields.get(&language_field(pupil)) else { return Ok(()) };
    let language = lists::language_named(typed)?;
    if language != pupil.own_language() {
        visit.engine().classes.set_family_language(class, pupil.id, language).await?;
    }
    Ok(())
}

pub(super) async fn choose_languages(
    mut visit: Visit,
    Path(code): Path<ClassCode>,
    fields: Fields,
) -> Result<Response> {
    let class = own(&visit, &code).await?;
    visit.report_done(&message!("class-saved"));
    // One name that is not understood must not lose the others.
    for pupil in visit.engine().classes.pupils(&class).await? {
        let outcome = take_language(&visit, &class, &pupil, &fields).await;
        visit.report_refusal(outcome)?;
    }
    Ok(visit.redirect(format!("{}/families", path(&class.code))))
}

fn sheet(visit: &Visit, class: &OwnClass, record: &PupilRecord) -> Markup {
    let locale = record.pupil.family_language.as_deref().and_then(Locale::find).unwrap_or(visit.locale);
    let latest = &record.homework[..record.homework.len().min(MAX_HOMEWORK_LISTED)];
    html! {
        article.paper.family lang=(locale.tag()) dir=(locale.direction()) {
            div.letterhead {
                h2 { bdi { (record.pupil.name) } }
                p { bdi { (class.name) } " · " (locale.say(&date_in_full(visit.engine().node.today_in(class)))) }
            }
            (record::figures(locale, record))
            (record::homework(locale, latest, |own| html! { bdi { (locale.say(&own.set.title())) } }))
            (record::trend(locale, record))
            (record::hardest_words(locale, record))
            p { (say!(locale, "families-explanation")) }
        }
    }
}
