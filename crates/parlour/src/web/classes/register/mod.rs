//! Making a class from a register, or bringing one up to date. Names that had to be picked out are checked first.

mod form;
mod rows;

use axum::extract::Path;
use axum::response::Response;
use form::{Check, Form};
use parlour_engine::{NewClass, NewPupil, OwnClass};
use parlour_games::{ClassCode, PlayerId};
use parlour_messages::message;
use parlour_words::{Choices, Likeness, tidy};
use rows::{Known, Row};

use super::forms::ticked;
use super::{own, path, timezone};
use crate::http::{Fields, Result};
use crate::web::keys;
use crate::web::picker::{self, Picker};
use crate::web::visit::Visit;

pub(super) async fn new_class(visit: Visit) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    Form { class: None, fields: &Fields::default(), check: None, fault: None }
        .show(visit)
        .await
}

pub(super) async fn create(visit: Visit, fields: Fields) -> Result<Response> {
    take(visit, None, &fields).await
}

pub(super) async fn add(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    take(visit, Some(&class), &fields).await
}

async fn take(mut visit: Visit, class: Option<&OwnClass>, fields: &Fields) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    visit.identify().await?;
    let mut form = Form { class, fields, check: None, fault: None };
    let outcome = match read(&visit, class, fields).await {
        Ok((check, true)) => store(&visit, class, fields, form.check.insert(check)).await.map(Some),
        Ok((check, false)) => {
            form.check = Some(check).filter(|check| check.picker.is_some());
            Ok(None)
        }
        Err(failure) => Err(failure),
    };
    match outcome {
        Ok(Some(code)) => keys::show_first_key(visit, &format!("{}/pupils", path(&code))).await,
        Ok(None) => form.show(visit).await,
        Err(failure) if failure.is_refusal() => Form { fault: Some(failure), ..form }.show(visit).await,
        Err(failure) => Err(failure),
    }
}

/// What the form says, and whether it is to be stored without another look.
async fn read(visit: &Visit, class: Option<&OwnClass>, fields: &Fields) -> Result<(Check, bool)> {
    let known = Known::to(visit, class).await?;
    let is_checked = fields.get("source").is_some();
    let is_sent = fields.text("command") != "check";
    let files = picker::files(fields, "register");
    if files.is_empty() || !(is_checked || is_sent) {
        return Ok((Check { rows: Vec::new(), known, picker: None, remark: None }, is_sent));
    }
    let choices = if is_checked { picker::choices(fields) } else { Choices::default() };
    let register = match visit.read_register(files.clone(), choices.clone()).await {
        // What she has checked so far must not be lost with a way of reading that finds nobody.
        Err(failure) if is_checked && failure.is_refusal() => {
            let reading = visit.read_register(files.clone(), Choices::default()).await?.reading;
            let picker = Some(Picker { files, choices: Choices::default(), reading });
            return Ok((Check { rows: Row::all_in(fields), known, picker, remark: Some(failure.message) }, false));
        }
        outcome => outcome?,
    };
    let picker = Some(Picker { files, choices, reading: register.reading });

    if is_checked && !picker::has_new_choices(fields) {
        let rows = Row::all_in(fields);
        if fields.text("present") == known.fingerprint() {
            return Ok((Check { rows, known, picker, remark: None }, is_sent));
        }
        let rows = known.compare(rows.into_iter().map(|row| row.name).collect());
        return Ok((Check { rows, known, picker, remark: Some(message!("class-changed-meanwhile")) }, false));
    }
    let rows = known.compare(register.pupils);
    let typed = fields.text("register").lines().map(tidy).filter(|line| !line.is_empty());
    let is_as_typed = !rows.is_empty() && fields.files.is_empty() && rows.iter().map(|row| row.name.full()).eq(typed);
    let is_plain = is_as_typed && rows.iter().all(|row| row.pupil.is_none());
    Ok((Check { rows, known, picker, remark: is_checked.then(|| message!("class-read-again")) }, is_plain))
}

async fn store(visit: &Visit, class: Option<&OwnClass>, fields: &Fields, check: &Check) -> Result<ClassCode> {
    let (classes, actor) = (&visit.engine().classes, &visit.actor());
    let (mut new, mut existing) = (Vec::new(), Vec::new());
    for row in check.rows.iter().filter(|row| !row.name.full().is_empty()) {
        let given = NewPupil::from(&row.name);
        match row.pupil.filter(|_| row.is_ticked).map(|id| (id, class.zip(check.known.in_class(id)))) {
            None => new.push(given),
            Some((id, None)) => existing.push(id),
            Some((_, Some((_, pupil)))) if Likeness::of(&given.name, &pupil.name).is_some_and(Likeness::is_same) => {}
            Some((id, Some((class, _)))) => {
                drop(classes.rename_pupil(class, id, &given.name, given.surname.as_deref()).await?)
            }
        }
    }
    let Some(class) = class else {
        let settings = NewClass { existing: &existing, ..timezone::new_class(fields) };
        return Ok(classes.create_class(actor, settings, &new).await?.0.code.clone());
    };
    classes.add_pupils(actor, class, &new, &existing).await?;
    let has_left = |id: &PlayerId| !check.rows.iter().any(|row| row.is_ticked && row.pupil == Some(*id));
    for id in ticked(&check.known.present, fields).into_iter().filter(has_left) {
        classes.remove_pupil(class, id).await?;
    }
    Ok(class.code.clone())
}
