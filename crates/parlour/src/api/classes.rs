//! Classes, and what their pupils do in them.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use parlour_engine::{
    Action, Card, Class, NewClass, NewPupil, OwnClass, Resource, Role, Shared, Stay, unless_refused, zone_name,
};
use parlour_games::{ClassCode, ListId, PlayerId, RoomCode};
use parlour_messages::Worded;
use parlour_words::{Choices, ImportError, Warning};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::colleagues::Colleagues;
use crate::http::{Caller, HttpRefusal, Result, unless_locked};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassRequest {
    name: String,
    /// Their names. A second Ada becomes `Ada 2`.
    #[serde(default)]
    pupils: Vec<String>,
    /// More pupils: a register as it would be pasted, from which only their names are kept. One that has none gets 400
    /// `bad_register`.
    register: Option<String>,
    /// The ids of pupils of your other classes, who keep their cards.
    #[serde(default)]
    #[schema(value_type = Vec<i64>)]
    existing: Vec<PlayerId>,
    /// In place of `pupils`: the code of a guests' lesson of yours, whose players and results become the class's.
    #[schema(value_type = Option<String>)]
    room: Option<RoomCode>,
    /// An IANA name, for where its days begin and end. Without it, the server's.
    #[schema(example = "Europe/London")]
    timezone: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ClassAnswer {
    #[schema(value_type = String)]
    code: ClassCode,
    name: String,
    /// An IANA name. Due dates and days of recall are in it.
    timezone: String,
    /// The code of the lesson that is on.
    #[schema(value_type = Option<String>)]
    lesson: Option<RoomCode>,
    /// Whether its year has ended. It then answers new work with 409 `archived`.
    archived: bool,
    /// Empty for all but its teachers.
    pupils: Vec<Card>,
    /// With a new class, for a teacher who had no key: one that opens all that she has. It is shown only this once.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    /// With a new class: what was guessed or left out while reading its `register`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<Warning>,
    #[serde(flatten)]
    access: Option<ClassAccess>,
}

/// For its teachers alone.
#[derive(Serialize, ToSchema)]
pub(super) struct ClassAccess {
    /// What stands for `code` for those who are not in the class, such as a pupil who signs in by PIN. It is `code`
    /// until it is replaced.
    link: String,
    /// With it, a colleague can open a lesson.
    cover_key: String,
    /// When `cover_key` stops working, in milliseconds since 1970.
    cover_until: Option<i64>,
    /// The ids of the lists that a holder of `cover_key` is offered.
    #[schema(value_type = Vec<String>)]
    lists: Vec<ListId>,
    #[serde(flatten)]
    colleagues: Colleagues,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Classes {
    classes: Vec<ClassAnswer>,
}

async fn for_anybody(caller: &Caller, class: &Class) -> Result<ClassAnswer> {
    let lesson = caller.engine().classes.lesson_on(class).await?;
    Ok(ClassAnswer {
        code: class.code.clone(),
        name: class.name.clone(),
        timezone: zone_name(&caller.engine().node.zone_of(Some(class))),
        lesson,
        archived: class.is_archived(),
        pupils: Vec::new(),
        key: None,
        warnings: Vec::new(),
        access: None,
    })
}

async fn for_teacher(caller: &Caller, class: &OwnClass, cards: Vec<Card>) -> Result<ClassAnswer> {
    let (engine, actor) = (caller.engine(), &caller.actor());
    let cover = engine.links.link(actor, Resource::Class(&class.code), Role::Cover).await?;
    let access = ClassAccess {
        link: engine.links.link(actor, Resource::Class(&class.code), Role::Visitor).await?.key,
        cover_key: cover.key,
        cover_until: cover.expires_at,
        colleagues: Colleagues::of(caller, &Shared::Class(class.code.clone())).await?,
        lists: engine
            .classes
            .lists_of_class(actor, &class.code)
            .await?
            .into_iter()
            .map(|list| list.id)
            .collect(),
    };
    Ok(ClassAnswer { pupils: cards, access: Some(access), ..for_anybody(caller, class).await? })
}

pub(super) async fn own(caller: &Caller, code: &ClassCode) -> Result<OwnClass> {
    Ok(caller.engine().classes.own_class(&caller.known_actor()?, code).await?)
}

pub(super) fn named(names: &[String]) -> Vec<NewPupil> {
    names.iter().map(|name| NewPupil::from(name.as_str())).collect()
}

async fn read_register(caller: &Caller, text: Option<String>) -> Result<(Vec<NewPupil>, Vec<Warning>)> {
    let Some(text) = text else { return Ok(Default::default()) };
    let register = caller.read_register(vec![text.into()], Choices::default()).await?;
    if register.pupils.is_empty() {
        return Err(HttpRefusal::BadRegister { fault: ImportError::NoNames.message() }.into());
    }
    Ok((register.pupils.iter().map(NewPupil::from).collect(), register.reading.warnings))
}

/// Make a class
///
/// For any player but a pupil of a class. You become its owner.
#[utoipa::path(
    post, path = "/classes", tag = "Classes", operation_id = "create_class",
    request_body = ClassRequest,
    security(("token" = [])),
    responses((status = 201, description = "The class, with each pupil's card", body = ClassAnswer))
)]
pub(super) async fn create(
    caller: Caller,
    Body(body): Body<ClassRequest>,
) -> Result<(StatusCode, Json<Worded<ClassAnswer>>)> {
    let teacher = &caller.known_actor()?;
    let engine = caller.engine();
    let new =
        NewClass { name: &body.name, timezone: body.timezone.as_deref(), existing: &body.existing, follows: None };
    let (registered, warnings) = read_register(&caller, body.register).await?;
    let (class, cards) = match &body.room {
        None => {
            let pupils = Vec::from_iter(named(&body.pupils).into_iter().chain(registered));
            engine.classes.create_class(teacher, new, &pupils).await?
        }
        Some(room) => {
            let class = caller.in_room(room, engine.classes.class_from_room(teacher, room, new)).await?;
            let cards = engine.classes.cards(&class).await?;
            (class, cards)
        }
    };
    engine.links.extend_cover(teacher, &class.code).await?;
    let key = caller.first_key().await?;
    let answer = ClassAnswer { key, warnings, ..for_teacher(&caller, &class, cards).await? };
    Ok((StatusCode::CREATED, Json(caller.locale.worded(answer))))
}

/// Your classes
///
/// For any player. It has all that you teach, with those that are archived.
#[utoipa::path(
    get, path = "/classes", tag = "Classes", operation_id = "list_classes",
    security(("token" = [])),
    responses((status = 200, description = "In alphabetical order", body = Classes))
)]
pub(super) async fn list(caller: Caller) -> Result<Json<Classes>> {
    let mut classes = Vec::new();
    for class in caller.engine().classes.classes_of(caller.require_player()?).await? {
        classes.push(for_teacher(&caller, &class, caller.engine().classes.cards(&class).await?).await?);
    }
    Ok(Json(Classes { classes }))
}

/// A class and its pupils
///
/// For anybody. Those who are not in the class give its `link` as `code`. All but its teachers get only `code`, `name`,
/// `timezone`, `archived`, `lesson` and an empty `pupils`.
#[utoipa::path(
    get, path = "/classes/{code}", tag = "Classes", operation_id = "read_class",
    params(("code" = String, Path)),
    security((), ("token" = [])),
    responses((status = 200, description = "With its pupils, for its teacher", body = ClassAnswer))
)]
pub(super) async fn read(caller: Caller, Path(code): Path<ClassCode>) -> Result<Json<ClassAnswer>> {
    let engine = caller.engine();
    if let Some(class) = unless_refused(engine.classes.own_class(&caller.actor(), &code).await)? {
        return Ok(Json(for_teacher(&caller, &class, engine.classes.cards(&class).await?).await?));
    }
    Ok(Json(for_anybody(&caller, &engine.classes.class(&caller.actor(), Action::SignIn, &code).await?).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassChanges {
    name: Option<String>,
    /// An IANA name. Past work is counted afresh in it.
    #[schema(example = "Europe/London")]
    timezone: Option<String>,
    /// Ends the old cover link, and its holders' part in lessons. The new one lasts a week.
    #[serde(default)]
    new_cover_key: bool,
    /// Adds a week to the cover link.
    #[serde(default)]
    extend_cover: bool,
    /// Ends the cover link now.
    #[serde(default)]
    end_cover: bool,
    /// Ends the old link for pupils. Their cards' codes go on working.
    #[serde(default)]
    new_link: bool,
    /// The ids of your lists that a colleague who covers is to be offered.
    #[schema(value_type = Option<Vec<String>>)]
    lists: Option<Vec<ListId>>,
    /// Ends its year, or takes that back. For its owner.
    archived: Option<bool>,
    /// Hands it over to the one of its `teachers` who has this id. For its owner, who goes on teaching it.
    #[schema(value_type = Option<i64>)]
    owner: Option<PlayerId>,
}

/// Rename or archive a class, or change its time zone or who has access to it
///
/// For the class's teachers. Only its owner may send `archived` or `owner`.
#[utoipa::path(
    patch, path = "/classes/{code}", tag = "Classes", operation_id = "change_class",
    params(("code" = String, Path)),
    request_body = ClassChanges,
    security(("token" = [])),
    responses((status = 200, description = "The class", body = ClassAnswer))
)]
pub(super) async fn change(
    caller: Caller,
    Path(code): Path<ClassCode>,
    Body(body): Body<ClassChanges>,
) -> Result<Json<ClassAnswer>> {
    let class = own(&caller, &code).await?;
    let (engine, actor, code) = (caller.engine(), &caller.actor(), &class.code);
    // All that can be refused comes before the first change.
    if body.archived.is_some() {
        engine.access.authorize(actor, Action::Manage, Resource::Class(code)).await?;
    }
    if let Some(colleague) = body.owner {
        engine.invitations.check_may_hand_over(actor, code, colleague).await?;
    }
    let timezone = body.timezone.as_deref().map(parlour_engine::check_timezone).transpose()?;
    let name = body.name.as_deref().map(parlour_engine::check_title).transpose()?;
    if let Some(lists) = &body.lists {
        engine.classes.set_lists_of_class(actor, code, lists).await?;
    }

    if let Some(timezone) = &timezone {
        engine.classes.set_timezone(&class, timezone).await?;
    }
    if let Some(name) = &name {
        engine.classes.rename_class(&class, name).await?;
    }
    if body.new_link {
        engine.links.replace_link(actor, Resource::Class(code), Role::Visitor).await?;
    }
    if body.new_cover_key {
        engine.links.replace_link(actor, Resource::Class(code), Role::Cover).await?;
    }
    if body.extend_cover {
        engine.links.extend_cover(actor, code).await?;
    }
    if body.end_cover {
        engine.links.end_cover(actor, code).await?;
    }
    if let Some(is_archived) = body.archived {
        engine.classes.set_archived(actor, &class, is_archived).await?;
    }
    if let Some(colleague) = body.owner {
        engine.invitations.hand_over(actor, code, colleague).await?;
    }
    read(caller, Path(code.clone())).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NextYear {
    /// The new class's.
    name: String,
    /// The ids of those who go on, if not all do.
    #[schema(value_type = Option<Vec<i64>>)]
    pupils: Option<Vec<PlayerId>>,
}

/// Archive a class, and carry its pupils and teachers into a new one
///
/// For the class's owner.
#[utoipa::path(
    post, path = "/classes/{code}/next-year", tag = "Classes", operation_id = "start_next_year",
    params(("code" = String, Path)), request_body = NextYear, security(("token" = [])),
    responses((status = 201, description = "The new class", body = ClassAnswer))
)]
pub(super) async fn start_next_year(
    caller: Caller,
    Path(code): Path<ClassCode>,
    Body(body): Body<NextYear>,
) -> Result<(StatusCode, Json<ClassAnswer>)> {
    let (classes, old) = (&caller.engine().classes, own(&caller, &code).await?);
    let all = classes.pupils(&old).await?.into_iter().map(|pupil| pupil.id).collect();
    let new = classes
        .start_next_year(&caller.actor(), &old, &body.name, &body.pupils.unwrap_or(all))
        .await?;
    caller.engine().links.extend_cover(&caller.actor(), &new.code).await?;
    Ok((StatusCode::CREATED, Json(for_teacher(&caller, &new, classes.cards(&new).await?).await?)))
}

/// Delete a class, with its work and the pupils who are in no other
///
/// For the class's owner.
#[utoipa::path(
    delete, path = "/classes/{code}", tag = "Classes", operation_id = "remove_class",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(code): Path<ClassCode>) -> Result<StatusCode> {
    caller.engine().classes.remove_class(&caller.actor(), &own(&caller, &code).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PinRequest {
    /// Their id or their name.
    pupil: Who,
    pin: String,
    /// Whether the token is to end after two hours.
    #[serde(default)]
    for_this_lesson: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "a pupil is an id or a name")]
pub(super) enum Who {
    #[schema(value_type = i64)]
    Id(PlayerId),
    Name(String),
}

#[derive(Serialize, ToSchema)]
pub(super) struct SignedIn {
    #[schema(value_type = i64)]
    pub(super) id: PlayerId,
    pub(super) token: String,
}

/// Sign in as a pupil, by PIN
///
/// For anybody who has the class's `link`, which goes in place of `code`. A wrong PIN gets 403 `wrong_pin`, and so does
/// a pupil whom the class does not have. After many, the answer is 429.
#[utoipa::path(
    post, path = "/classes/{code}/sign-in", tag = "Classes", operation_id = "sign_pupil_in",
    params(("code" = String, Path)),
    request_body = PinRequest,
    responses((status = 200, description = "A token of the pupil's", body = SignedIn))
)]
pub(super) async fn sign_in(
    caller: Caller,
    Path(code): Path<ClassCode>,
    Body(body): Body<PinRequest>,
) -> Result<Json<SignedIn>> {
    let class = caller.engine().classes.class(&caller.actor(), Action::SignIn, &code).await?;
    let who = match body.pupil {
        Who::Id(id) => id.to_string(),
        Who::Name(name) => name,
    };
    let id = unless_locked(caller.engine().classes.check_pin(&class, &who, &body.pin).await?)?.id;
    let stay = if body.for_this_lesson { Stay::ForThisLesson } else { Stay::SignedIn };
    Ok(Json(SignedIn { id, token: caller.engine().players.new_token(id, stay).await? }))
}
