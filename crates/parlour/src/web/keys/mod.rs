//! A player's key: making and saving one, signing in with it, and signing out.

mod html;

use axum::extract::Path;
use axum::response::Response;
use axum::routing::{get, post};
use parlour_engine::{KeyState, Standing, Stay};
use parlour_games::PlayerId;
use parlour_messages::message;

pub(super) use html::{card, reminder};

use super::doorstep::{next_in, with_next};
use super::visit::Visit;
use crate::http::{Failure, Fields, NEW_KEY_COOKIE, PLAYER_COOKIE, PUPIL_COOKIE, Result, Routes};

const NEW_KEY: &str = "/me/key";
pub(super) const SIGN_OUT: &str = "/me/sign-out";

pub(super) fn routes() -> Routes {
    let form = async |visit, fields: Fields| html::sign_in_form(visit, "", next_in(&fields).unwrap_or_default(), None);
    Routes::new()
        .route(NEW_KEY, get(show).post(make))
        .route("/me/key/saved", post(note_saved))
        .route(SIGN_OUT, post(sign_out))
        .route("/me/sign-others-out", post(sign_others_out))
        .route("/key", get(form).post(sign_in))
        // Opening the link changes nothing by itself, since a camera's preview opens links too.
        .route("/key/{key}", get(async |visit, Path(key): Path<String>| html::sign_in_form(visit, &key, "", None)))
}

impl Visit {
    /// The key that this browser was given, while it is still the player's and has not been saved.
    async fn unsaved_key(&self) -> Result<Option<String>> {
        let Some((player, key)) = self.player.zip(self.cookie(NEW_KEY_COOKIE)) else { return Ok(None) };
        Ok(self.engine().players.is_key_of(player, &key).await?.then_some(key))
    }

    /// The player's unsaved key, or else a new one.
    async fn key_to_save(&self, player: PlayerId) -> Result<String> {
        match self.unsaved_key().await? {
            Some(key) => Ok(key),
            None => Ok(self.engine().players.new_key(player).await?),
        }
    }

    /// The browser's own player, if they have made something and this browser is their only way to it.
    async fn maker_without_key(&self) -> Result<Option<PlayerId>> {
        let Some(own) = self.own.as_ref().map(|own| own.bearer) else { return Ok(None) };
        let engine = self.engine();
        let has_made = own.standing == Standing::Teacher || !engine.library.lists_of(own.player).await?.is_empty();
        Ok((has_made && engine.players.key_state(own.player).await? != KeyState::Saved).then_some(own.player))
    }

    fn show_key(mut self, key: String, next: &str) -> Response {
        self.keep_token(NEW_KEY_COOKIE, key, Stay::ForToday);
        self.redirect(with_next(NEW_KEY, next))
    }
}

/// Leads on to `next`, by way of the key that comes with a teacher's invitation or first class.
pub(super) async fn show_first_key(visit: Visit, next: &str) -> Result<Response> {
    Ok(match visit.first_key().await? {
        Some(key) => visit.show_key(key, next),
        None => visit.redirect(next),
    })
}

async fn make(mut visit: Visit, fields: Fields) -> Result<Response> {
    let player = visit.identify().await?;
    let key = visit.key_to_save(player).await?;
    Ok(visit.show_key(key, next_in(&fields).unwrap_or_default()))
}

async fn show(visit: Visit, fields: Fields) -> Result<Response> {
    let next = next_in(&fields).unwrap_or("/me");
    Ok(match visit.unsaved_key().await? {
        Some(key) => html::key_page(visit, &key, next),
        None => visit.redirect(if next == SIGN_OUT { "/me" } else { next }),
    })
}

async fn note_saved(mut visit: Visit, fields: Fields) -> Result<Response> {
    if let Some(key) = visit.unsaved_key().await? {
        visit.engine().players.use_key(&key).await?;
        visit.clear_cookie(NEW_KEY_COOKIE);
    }
    match next_in(&fields) {
        Some(SIGN_OUT) => sign_out(visit).await,
        next => Ok(visit.redirect(next.unwrap_or("/me"))),
    }
}

/// Somebody who has no key in hand is given one first, since they would have no way back.
async fn sign_out(mut visit: Visit) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    if let Some(player) = visit.player
        && visit.engine().players.key_state(player).await? != KeyState::Saved
    {
        let key = visit.key_to_save(player).await?;
        return Ok(visit.show_key(key, SIGN_OUT));
    }
    visit.end_token(PLAYER_COOKIE).await?;
    visit.clear_cookie(NEW_KEY_COOKIE);
    visit.report_done(&message!("key-signed-out"));
    Ok(visit.redirect("/"))
}

async fn sign_in(mut visit: Visit, fields: Fields) -> Result<Response> {
    let next = next_in(&fields);
    let player = match visit.engine().players.use_key(fields.text("key")).await.map_err(Failure::from) {
        Err(failure) if failure.is_refusal() => {
            return Ok(html::sign_in_form(visit, fields.text("key"), next.unwrap_or_default(), Some(failure)));
        }
        outcome => outcome?,
    };
    visit.end_token(PUPIL_COOKIE).await?;
    if let Some(maker) = visit.maker_without_key().await? {
        let key = visit.key_to_save(maker).await?;
        visit.report_fault("unsaved_key", &message!("key-save-this-one-first"));
        return Ok(visit.show_key(key, &with_next("/key", next.unwrap_or_default())));
    }
    let stay = if fields.text("for_today") == "true" { Stay::ForToday } else { Stay::SignedIn };
    let token = visit.engine().players.new_token(player, stay).await?;
    visit.keep_token(PLAYER_COOKIE, token.clone(), stay);
    visit.clear_cookie(NEW_KEY_COOKIE);
    visit.report_done(&message!("key-signed-in"));
    let teaches = visit.engine().players.authenticate(&token).await?.is_some_and(|bearer| bearer.is_invited)
        || !visit.engine().classes.classes_of(player).await?.is_empty()
        || !visit.engine().library.lists_of(player).await?.is_empty();
    Ok(visit.redirect(next.unwrap_or(if teaches { "/teach" } else { "/me" })))
}

async fn sign_others_out(mut visit: Visit) -> Result<Response> {
    visit.sign_others_out().await?;
    visit.report_done(&message!("key-others-signed-out"));
    Ok(visit.redirect("/me"))
}
