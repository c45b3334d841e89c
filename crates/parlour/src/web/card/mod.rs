//! A pupil's sign-in: by their card, or on a device that they have used before by a tap and their PIN.

mod device;
mod html;

use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use parlour_engine::{Pupil, Stay};

pub(super) use html::{ask_for_card, grouped, pin_field, shared_device_box};

use super::doorstep::{next_in, with_next};
use super::profile;
use super::visit::Visit;
use crate::http::{Agent, Fields, Result, Routes, unless_locked};

pub(super) const PATH: &str = "/card";

pub(super) fn routes() -> Routes {
    Routes::new().route(PATH, get(show).post(act)).route("/card/{code}", get(scan))
}

async fn show(visit: Visit, fields: Fields) -> Result<Response> {
    let next = next_in(&fields).unwrap_or_default();
    match chosen_pupil(&visit, &fields).await? {
        Some(pupil) => Ok(html::ask_for_pin(visit, &pupil, next)),
        None => html::offer_sign_in(visit, "", next).await,
    }
}

/// The pupil whose name was tapped.
async fn chosen_pupil(visit: &Visit, fields: &Fields) -> Result<Option<Pupil>> {
    let chosen = fields.parse("pupil")?;
    Ok(visit.earlier_pupils().await?.into_iter().find(|pupil| Some(pupil.id) == chosen))
}

/// The link in a card's QR code.
async fn scan(visit: Visit, Path(code): Path<String>, fields: Fields) -> Result<Response> {
    take_code(visit, &code, &fields).await
}

/// A link previewer is only shown the form, and so is a teacher, who is told there that she would be signed out.
pub(super) async fn take_code(visit: Visit, code: &str, fields: &Fields) -> Result<Response> {
    if visit.agent == Agent::Robot || visit.is_teacher() {
        return html::offer_sign_in(visit, code, "").await;
    }
    sign_in_by_card(visit, code, fields).await
}

async fn sign_in_by_card(visit: Visit, code: &str, fields: &Fields) -> Result<Response> {
    match visit.pupil_with_card(code, fields.parse("pupil")?).await {
        Ok(pupil) => admit(visit, &pupil, fields).await,
        Err(failure) if failure.status.is_client_error() => {
            html::offer_again(visit, code, next_in(fields).unwrap_or_default(), &failure).await
        }
        Err(failure) => Err(failure),
    }
}

async fn act(mut visit: Visit, fields: Fields) -> Result<Response> {
    match fields.text("command") {
        "change-pupil" => visit.change_pupil().await?,
        "sign-out" => visit.forget_pupils().await?,
        "pin" => {
            if let Some(pupil) = chosen_pupil(&visit, &fields).await? {
                let form = format!("{PATH}?pupil={}", pupil.id);
                let outcome = visit.engine().classes.check_pin_of(pupil, fields.text("pin")).await;
                return go_on(visit, outcome.map_err(Into::into).and_then(unless_locked), &fields, &form).await;
            }
        }
        _ => return sign_in_by_card(visit, fields.text("code"), &fields).await,
    }
    Ok(visit.redirect(with_next(PATH, next_in(&fields).unwrap_or_default())))
}

/// Signs the pupil in and leads on, or leads back to the `form` with the reason why not.
pub(super) async fn go_on(mut visit: Visit, outcome: Result<Pupil>, fields: &Fields, form: &str) -> Result<Response> {
    match outcome {
        Ok(pupil) => admit(visit, &pupil, fields).await,
        Err(failure) if failure.status.is_client_error() => {
            visit.report_fault(failure.code, &failure.message);
            Ok(visit.redirect(with_next(form, next_in(fields).unwrap_or_default())))
        }
        Err(failure) => Err(failure),
    }
}

async fn admit(mut visit: Visit, pupil: &Pupil, fields: &Fields) -> Result<Response> {
    let is_shared = match fields.parse("for_this_lesson")? {
        Some(answer) => answer,
        None => visit.seems_shared(Some(pupil.id)),
    };
    visit
        .sign_pupil_in(pupil, if is_shared { Stay::ForThisLesson } else { Stay::SignedIn })
        .await?;
    Ok(visit.redirect(next_in(fields).unwrap_or(profile::PATH)))
}
