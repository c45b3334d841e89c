//! Classes, and what their pupils do in them.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use parlour_engine::{Card, OwnClass, Stay};
use parlour_games::{PlayerId, Practice, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::rooms::{RoomAnswer, answer};
use crate::http::{Caller, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassRequest {
    name: String,
    /// Their names. A second Ada becomes `Ada 2`.
    #[serde(default)]
    pupils: Vec<String>,
    /// In place of `pupils`: the code of a class room of yours, whose players and results become the class's.
    room: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ClassAnswer {
    code: String,
    name: String,
    /// For the teacher alone. With it, a colleague can open a lesson.
    #[serde(skip_serializing_if = "Option::is_none")]
    cover_key: Option<String>,
    /// The code of the lesson that is on.
    lesson: Option<String>,
    pupils: Vec<Listed>,
}

/// The teacher sees each pupil's card, and others only their name.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum Listed {
    Card(Card),
    Name { id: PlayerId, name: String },
}

#[derive(Serialize, ToSchema)]
pub(super) struct Classes {
    classes: Vec<ClassAnswer>,
}

async fn for_teacher(caller: &Caller, class: &OwnClass, cards: Vec<Card>) -> Result<ClassAnswer> {
    Ok(ClassAnswer {
        code: class.code.clone(),
        name: class.name.clone(),
        cover_key: Some(class.cover_key().to_owned()),
        lesson: caller.engine().lesson_on(class).await?,
        pupils: cards.into_iter().map(Listed::Card).collect(),
    })
}

pub(super) async fn own(caller: &Caller, code: &str) -> Result<OwnClass> {
    Ok(caller.engine().own_class(Some(caller.require_player()?), code).await?)
}

/// Make a class
#[utoipa::path(
    post, path = "/classes", tag = "Classes", operation_id = "create_class",
    request_body = ClassRequest,
    security(("token" = [])),
    responses((status = 201, description = "The class, with each pupil's PIN", body = ClassAnswer))
)]
pub(super) async fn create(caller: Caller, Body(body): Body<ClassRequest>) -> Result<(StatusCode, Json<ClassAnswer>)> {
    let teacher = caller.require_player()?;
    let engine = caller.engine();
    let (class, cards) = match &body.room {
        None => engine.create_class(teacher, &body.name, &body.pupils).await?,
        Some(room) => {
            let class = caller.in_room(room, engine.class_from_room(teacher, room, &body.name)).await?;
            let cards = engine.cards(&class).await?;
            (class, cards)
        }
    };
    Ok((StatusCode::CREATED, Json(for_teacher(&caller, &class, cards).await?)))
}

/// Your classes
#[utoipa::path(
    get, path = "/classes", tag = "Classes", operation_id = "list_classes",
    security(("token" = [])),
    responses((status = 200, description = "In alphabetical order", body = Classes))
)]
pub(super) async fn list(caller: Caller) -> Result<Json<Classes>> {
    let mut classes = Vec::new();
    for class in caller.engine().classes_of(caller.require_player()?).await? {
        classes.push(for_teacher(&caller, &class, caller.engine().cards(&class).await?).await?);
    }
    Ok(Json(Classes { classes }))
}

/// A class and its pupils
#[utoipa::path(
    get, path = "/classes/{code}", tag = "Classes", operation_id = "read_class",
    params(("code" = String, Path)),
    security((), ("token" = [])),
    responses((status = 200, description = "With PINs for its teacher", body = ClassAnswer))
)]
pub(super) async fn read(caller: Caller, Path(code): Path<String>) -> Result<Json<ClassAnswer>> {
    let engine = caller.engine();
    if let Ok(class) = engine.own_class(caller.player, &code).await {
        return Ok(Json(for_teacher(&caller, &class, engine.cards(&class).await?).await?));
    }
    let class = engine.class(&code).await?;
    let pupils = engine
        .pupils(&class)
        .await?
        .into_iter()
        .map(|pupil| Listed::Name { id: pupil.id, name: pupil.name });
    let lesson = engine.lesson_on(&class).await?;
    Ok(Json(ClassAnswer { code, name: class.name, cover_key: None, lesson, pupils: pupils.collect() }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassChanges {
    name: Option<String>,
    /// Ends the old cover link.
    #[serde(default)]
    new_cover_key: bool,
}

/// Rename a class, or replace its cover key
#[utoipa::path(
    patch, path = "/classes/{code}", tag = "Classes", operation_id = "change_class",
    params(("code" = String, Path)),
    request_body = ClassChanges,
    security(("token" = [])),
    responses((status = 200, description = "The class", body = ClassAnswer))
)]
pub(super) async fn change(
    caller: Caller,
    Path(code): Path<String>,
    Body(body): Body<ClassChanges>,
) -> Result<Json<ClassAnswer>> {
    let class = own(&caller, &code).await?;
    if let Some(name) = &body.name {
        caller.engine().rename_class(&class, name).await?;
    }
    if body.new_cover_key {
        caller.engine().replace_cover_key(&class).await?;
    }
    read(caller, Path(code)).await
}

/// Delete a class, and everything about its pupils
#[utoipa::path(
    delete, path = "/classes/{code}", tag = "Classes", operation_id = "remove_class",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(code): Path<String>) -> Result<StatusCode> {
    caller.engine().remove_class(&own(&caller, &code).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PinRequest {
    pupil: Who,
    pin: String,
    /// Whether the token is to end after two hours.
    #[serde(default)]
    for_this_lesson: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "a pupil is an id or a name")]
pub(super) enum Who {
    Id(PlayerId),
    Name(String),
}

#[derive(Serialize, ToSchema)]
pub(super) struct SignedIn {
    pub(super) id: PlayerId,
    pub(super) token: String,
}

/// Sign in as a pupil
#[utoipa::path(
    post, path = "/classes/{code}/sign-in", tag = "Classes", operation_id = "sign_pupil_in",
    params(("code" = String, Path)),
    request_body = PinRequest,
    responses((status = 200, description = "A token of the pupil's", body = SignedIn))
)]
pub(super) async fn sign_in(
    caller: Caller,
    Path(code): Path<String>,
    Body(body): Body<PinRequest>,
) -> Result<Json<SignedIn>> {
    let class = caller.engine().class(&code).await?;
    let id = match body.pupil {
        Who::Id(id) => id,
        Who::Name(name) => caller.engine().pupil_named(&class, &name).await?.id,
    };
    let stay = if body.for_this_lesson { Stay::ForThisLesson } else { Stay::SignedIn };
    Ok(Json(SignedIn { id, token: caller.sign_pupil_in(&class, id, &body.pin, stay).await? }))
}

/// Practise your due words, as a pupil
#[utoipa::path(
    post, path = "/classes/{code}/practice", tag = "Classes", operation_id = "practise",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "A round of Recall", body = Snapshot))
)]
pub(super) async fn practise(caller: Caller, Path(code): Path<String>) -> Result<RoomAnswer> {
    let engine = caller.engine();
    let pupil = engine.pupil_in(&engine.class(&code).await?, caller.require_player()?).await?;
    Ok(answer(&caller, engine.practise(pupil.id, Practice::Due).await?))
}
