//! Marking: a test's marks, and the answers that a teacher accepts.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query};
use parlour_engine::{
    Action, HomeworkChanges, MarkedPaper, Resource, Ruling, Subject, TestChanges, TestMark, WrongAnswer, read_time,
    write_time,
};
use parlour_games::HomeworkId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::{Body, nullable};
use super::keys::Key;
use crate::http::{Caller, HttpRefusal, Result};

#[derive(Serialize, ToSchema)]
pub(super) struct TestAnswer {
    /// How many questions it has. Each is worth one mark.
    of: usize,
    /// A time such as `09:00`, on the day that it opens.
    opens_at: Option<String>,
    /// A time, on the day that it is due.
    closes_at: Option<String>,
    /// Whether it is sat in a lesson or on paper.
    supervised: bool,
    /// Whether its marks have been released to everybody.
    released: bool,
    /// Whether an answer that is wrong only in its accents earns half a mark.
    half_for_accent: bool,
    /// Whether an answer whose article is wrong or missing earns half a mark.
    half_for_article: bool,
    /// If it is a resit, the id of the first test.
    #[schema(value_type = Option<String>)]
    resit_of: Option<HomeworkId>,
    /// One for each pupil in its report.
    marks: Vec<TestMark>,
}

/// A field that is left out stays, and null clears a time.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TestPatch {
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, example = "09:00")]
    opens_at: Option<Option<String>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, example = "09:30")]
    closes_at: Option<Option<String>>,
    /// Shows pupils their marks and closes the test, in each of your classes for which it has opened. It can only be
    /// true, since pupils have then seen the answers.
    released: Option<bool>,
    /// Whether an answer that is wrong only in its accents earns half a mark.
    half_for_accent: Option<bool>,
    /// Whether an answer whose article is wrong or missing earns half a mark.
    half_for_article: Option<bool>,
    /// From a pupil's id to their mark on paper, in whole or half marks. Null takes one back.
    #[serde(default)]
    marks: BTreeMap<String, Option<f64>>,
}

/// A test's terms and marks
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes gets the pupils
/// of those.
#[utoipa::path(
    get, path = "/homework/{id}/test", tag = "Homework", operation_id = "read_test",
    params(("id" = String, Path), Key), security((), ("token" = [])),
    responses((status = 200, description = "The test", body = TestAnswer))
)]
pub(super) async fn read(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
) -> Result<Json<TestAnswer>> {
    let table = caller.engine().marks.report(&key.in_hands_of(&caller), Subject::Homework(&id)).await?;
    let (homework, test) = caller.engine().coursework.test(&id).await?;
    let [opens_at, closes_at] = [test.opens_at, test.closes_at].map(|time| time.map(write_time));
    Ok(Json(TestAnswer {
        of: homework.words_set().len(),
        marks: caller.engine().marks.test_marks(&table).await?,
        opens_at,
        closes_at,
        supervised: test.is_supervised,
        released: test.is_released,
        half_for_accent: test.half_for_accent,
        half_for_article: test.half_for_article,
        resit_of: test.resit_of,
    }))
}

/// Release a test's marks, type some in, or change its times or half marks
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes sends only
/// `marks` and `released`, for those.
#[utoipa::path(
    patch, path = "/homework/{id}/test", tag = "Homework", operation_id = "change_test",
    params(("id" = String, Path), Key), request_body = TestPatch, security((), ("token" = [])),
    responses((status = 200, description = "The test", body = TestAnswer))
)]
pub(super) async fn change(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
    Body(body): Body<TestPatch>,
) -> Result<Json<TestAnswer>> {
    let (coursework, actor) = (&caller.engine().coursework, &key.in_hands_of(&caller));
    let time = |typed: &Option<Option<String>>| {
        typed.as_ref().map(|typed| read_time(typed.as_deref().unwrap_or_default())).transpose()
    };
    let (opens_at, closes_at) = (time(&body.opens_at)?, time(&body.closes_at)?);
    let mut marks = BTreeMap::new();
    for (pupil, &mark) in &body.marks {
        marks.insert(pupil.parse().map_err(|_| HttpRefusal::BadField { name: "marks".to_owned() })?, mark);
    }
    if body.released == Some(false) {
        return Err(HttpRefusal::BadField { name: "released".to_owned() }.into());
    }
    coursework.test(&id).await?;
    let (half_for_accent, half_for_article) = (body.half_for_accent, body.half_for_article);
    let test = TestChanges { opens_at, closes_at, half_for_accent, half_for_article };
    coursework
        .change_homework(actor, &id, HomeworkChanges { test, marks, ..HomeworkChanges::default() })
        .await?;
    if body.released == Some(true) {
        coursework.release(actor, &id).await?;
    }
    read(caller, Path(id), Query(key)).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct OwnPaper {
    /// Null until the marks are released, and if you did not sit it.
    paper: Option<MarkedPaper>,
}

/// Your marked test, as a pupil
///
/// For the pupils of its classes, or any player if it has none.
#[utoipa::path(
    get, path = "/homework/{id}/paper", tag = "Homework", operation_id = "read_marked_test",
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, description = "Your mark and your answers", body = OwnPaper))
)]
pub(super) async fn own_paper(caller: Caller, Path(id): Path<HomeworkId>) -> Result<Json<OwnPaper>> {
    let (engine, pupil) = (caller.engine(), caller.require_player()?);
    engine.access.authorize(&caller.actor(), Action::Play, Resource::Homework(&id)).await?;
    let homework = engine.coursework.homework(&id).await?;
    let paper = engine.marks.marked_paper(pupil, &homework).await?;
    if paper.is_some() {
        caller.note_shown(&homework.words).await;
    }
    Ok(Json(OwnPaper { paper }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct WrongAnswers {
    /// The commonest first.
    answers: Vec<WrongAnswer>,
}

/// The wrong answers that were typed, each with how many gave it
///
/// For the homework's teachers, or a holder of its `report_key`. The homework need not be a test.
#[utoipa::path(
    get, path = "/homework/{id}/wrong-answers", tag = "Homework", operation_id = "list_wrong_answers",
    params(("id" = String, Path), Key), security((), ("token" = [])),
    responses((status = 200, description = "The answers", body = WrongAnswers))
)]
pub(super) async fn wrong_answers(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
) -> Result<Json<WrongAnswers>> {
    Ok(Json(WrongAnswers { answers: caller.engine().marks.wrong_answers(&key.in_hands_of(&caller), &id).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Acceptance {
    /// As its list writes it.
    word: String,
    /// The answer, as `wrong-answers` gives it.
    given: String,
    /// Whether the list takes the answer too, for all other work.
    #[serde(default)]
    add_to_list: bool,
    /// Takes an earlier acceptance back.
    #[serde(default)]
    undo: bool,
}

/// Count an answer as right, for everybody who gives it
///
/// For a teacher of all the homework's classes, its maker if it has none, or a holder of its `report_key`.
#[utoipa::path(
    post, path = "/homework/{id}/accept", tag = "Homework", operation_id = "accept_answer",
    params(("id" = String, Path), Key), request_body = Acceptance, security((), ("token" = [])),
    responses((status = 200, description = "The wrong answers, as they now stand", body = WrongAnswers))
)]
pub(super) async fn accept(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
    Body(body): Body<Acceptance>,
) -> Result<Json<WrongAnswers>> {
    let ruling = match body {
        Acceptance { undo: true, .. } => Ruling::TakeBack,
        Acceptance { add_to_list: true, .. } => Ruling::AcceptInList,
        _ => Ruling::Accept,
    };
    caller
        .engine()
        .coursework
        .rule_on(&key.in_hands_of(&caller), &id, &body.word, &body.given, ruling)
        .await?;
    wrong_answers(caller, Path(id), Query(key)).await
}
