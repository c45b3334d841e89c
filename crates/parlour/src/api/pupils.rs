//! The pupils of a class, one by one.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use jiff::civil::Date;
use parlour_engine::{Action, Card, Evidence, Learnt};
use parlour_games::{ClassCode, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::classes::own;
use crate::http::{Caller, HttpRefusal, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPupils {
    /// Their names.
    #[serde(default)]
    pupils: Vec<String>,
    /// The ids of pupils of other classes that you teach, who keep their cards.
    #[serde(default)]
    #[schema(value_type = Vec<i64>)]
    existing: Vec<PlayerId>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Cards {
    pupils: Vec<Card>,
}

/// Add pupils
///
/// For the class's teachers.
#[utoipa::path(
    post, path = "/classes/{code}/pupils", tag = "Classes", operation_id = "add_pupils",
    params(("code" = String, Path)),
    request_body = NewPupils,
    security(("token" = [])),
    responses((status = 201, description = "The new pupils", body = Cards))
)]
pub(super) async fn add(
    caller: Caller,
    Path(code): Path<ClassCode>,
    Body(body): Body<NewPupils>,
) -> Result<(StatusCode, Json<Cards>)> {
    let pupils = caller
        .engine()
        .classes
        .add_pupils(&caller.actor(), &own(&caller, &code).await?, &super::classes::named(&body.pupils), &body.existing)
        .await?;
    Ok((StatusCode::CREATED, Json(Cards { pupils })))
}

/// One change to a pupil.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum PupilChange {
    Rename {
        name: String,
        /// The part of `name` that a markbook sorts by.
        surname: Option<String>,
    },
    /// To another class that you teach. The work that they have done stays with this one.
    Move {
        #[schema(value_type = String)]
        to: ClassCode,
    },
    /// The language of their meanings, and of their family's sheet.
    FamilyLanguage { language: Option<String> },
    /// How much longer they have in a test, in per cent up to 100.
    ExtraTime { percent: u8 },
    /// A new `card` and a new `pin`. Their devices are signed out.
    ResetPin,
    /// The pupil `from`, of any class of yours, is removed, and their work becomes this one's.
    Merge {
        #[schema(value_type = i64)]
        from: PlayerId,
    },
}

/// Rename or move a pupil, replace their card, or merge another into them
///
/// For the class's teachers.
#[utoipa::path(
    patch, path = "/classes/{code}/pupils/{id}", tag = "Classes", operation_id = "change_pupil",
    params(("code" = String, Path), ("id" = i64, Path)),
    request_body = PupilChange,
    security(("token" = [])),
    responses((status = 200, description = "The pupil", body = Card))
)]
pub(super) async fn change(
    caller: Caller,
    Path((code, id)): Path<(ClassCode, PlayerId)>,
    Body(change): Body<PupilChange>,
) -> Result<Json<Card>> {
    let class = own(&caller, &code).await?;
    let engine = caller.engine();
    Ok(Json(match change {
        PupilChange::Rename { name, surname } => {
            engine.classes.rename_pupil(&class, id, &name, surname.as_deref()).await?
        }
        PupilChange::Move { to } => {
            engine.classes.move_pupil(&caller.actor(), &class, id, &own(&caller, &to).await?).await?
        }
        PupilChange::FamilyLanguage { language } => {
            let language = language.map(|tag| tag.parse().map_err(|_| HttpRefusal::BadLanguage)).transpose()?;
            engine.classes.set_family_language(&class, id, language).await?
        }
        PupilChange::ExtraTime { percent } => engine.classes.set_extra_time(&class, id, percent).await?,
        PupilChange::ResetPin => engine.classes.replace_card(&class, id).await?,
        PupilChange::Merge { from } => engine.classes.merge_pupils(&class, from, id).await?,
    }))
}

/// Remove a pupil, with their work in this class
///
/// For the class's teachers. A pupil who is in no other class is deleted, with everything about them.
#[utoipa::path(
    delete, path = "/classes/{code}/pupils/{id}", tag = "Classes", operation_id = "remove_pupil",
    params(("code" = String, Path), ("id" = i64, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Removed"))
)]
pub(super) async fn remove(caller: Caller, Path((code, id)): Path<(ClassCode, PlayerId)>) -> Result<StatusCode> {
    caller.engine().classes.remove_pupil(&own(&caller, &code).await?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A pupil's words
///
/// For the class's teachers, or that pupil. A teacher gets the words in the languages that she teaches. A pupil who has
/// a test in hand gets 409 `in_test`.
#[utoipa::path(
    get, path = "/classes/{code}/pupils/{id}/words", tag = "Classes", operation_id = "read_pupils_words",
    params(("code" = String, Path), ("id" = i64, Path)),
    security(("token" = [])),
    responses((status = 200, description = "In alphabetical order", body = LearntWords))
)]
pub(super) async fn words(caller: Caller, Path((code, id)): Path<(ClassCode, PlayerId)>) -> Result<Json<LearntWords>> {
    let actor = &caller.known_actor()?;
    let class = caller.engine().classes.class(actor, Action::SignIn, &code).await?;
    let words = caller.engine().marks.words_of_pupil(actor, &class, id).await?;
    caller
        .engine()
        .players
        .note_shown(actor, &Vec::from_iter(words.iter().map(|learnt| learnt.word.as_sight())))
        .await;
    Ok(Json(LearntWords { words: words.into_iter().map(Into::into).collect() }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct LearntWords {
    pub(super) words: Vec<LearntWord>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct LearntWord {
    word: String,
    meaning: Option<String>,
    /// `known` once it has been recalled on two of the class's days with no miss or lapse since, and otherwise
    /// `learning`.
    state: &'static str,
    /// The latest evidence: `recalled`, `helped` or `missed`.
    #[schema(value_type = String)]
    last: Evidence,
    /// The day from which practice asks for it.
    #[schema(value_type = String)]
    due: Date,
}

impl From<Learnt> for LearntWord {
    fn from(Learnt { word, memory, .. }: Learnt) -> Self {
        let state = if memory.is_known() { "known" } else { "learning" };
        let last = if memory.last == Evidence::Right { Evidence::Helped } else { memory.last };
        Self { word: word.text, meaning: word.meaning, state, last, due: memory.due }
    }
}
