//! What a class has done and knows.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use jiff::civil::Date;
use parlour_engine::{Goal, HomeworkMark, MarkbookRow, PupilsHomework};
use parlour_games::{ClassCode, HomeworkId, ListId, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use super::classes::own;
use crate::http::{Caller, Result};

#[derive(Serialize, ToSchema)]
pub(super) struct MarkbookAnswer {
    /// The earliest first.
    homework: Vec<HomeworkHeading>,
    pupils: Vec<MarkbookRow>,
    /// The earliest first.
    weeks: Vec<KnownInWeek>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HomeworkHeading {
    #[schema(value_type = String)]
    id: HomeworkId,
    title: String,
    #[schema(value_type = Option<String>)]
    opens: Option<Date>,
    #[schema(value_type = Option<String>)]
    due: Option<Date>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct KnownInWeek {
    #[schema(value_type = String)]
    monday: Date,
    /// All the pupils' known words at the week's end, added up.
    known: i64,
}

/// Each pupil's homework and known words
///
/// For the class's teachers.
#[utoipa::path(
    get, path = "/classes/{code}/markbook", tag = "Classes", operation_id = "read_markbook",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "The markbook", body = MarkbookAnswer))
)]
pub(super) async fn read(caller: Caller, Path(code): Path<ClassCode>) -> Result<Json<MarkbookAnswer>> {
    let class = own(&caller, &code).await?;
    let markbook = caller.engine().marks.markbook(&class).await?;
    let homework = markbook.homework.into_iter().map(|set| HomeworkHeading {
        title: caller.locale.data(&set.title()),
        id: set.id,
        opens: set.opens,
        due: set.due,
    });
    let weeks = markbook.weeks.into_iter().map(|(monday, known)| KnownInWeek { monday, known });
    Ok(Json(MarkbookAnswer { homework: homework.collect(), pupils: markbook.pupils, weeks: weeks.collect() }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct OwnHomework {
    title: String,
    /// The code of the class that set it.
    #[schema(value_type = String)]
    class: ClassCode,
    #[serde(flatten)]
    mark: HomeworkMark,
}

fn listed(caller: &Caller, homework: Vec<PupilsHomework>) -> Vec<OwnHomework> {
    let describe = |own: PupilsHomework| OwnHomework {
        title: caller.locale.data(&own.set.title()),
        class: own.class.code,
        mark: own.mark,
    };
    homework.into_iter().map(describe).collect()
}

#[derive(Serialize, ToSchema)]
pub(super) struct RecordAnswer {
    name: String,
    /// In all the classes that you teach, the latest first.
    homework: Vec<OwnHomework>,
    /// How many words they have recalled on two days, with no miss or lapse since.
    known: usize,
    /// How many others they have met.
    learning: usize,
    /// The earliest first.
    weeks: Vec<KnownInWeek>,
    /// The days of the last four weeks on which they practised.
    #[schema(value_type = Vec<String>)]
    practice_days: Vec<Date>,
    /// Up to ten words that they do not know yet, those with the most slips first.
    hardest_words: Vec<String>,
}

/// How a pupil is getting on
///
/// For the class's teachers.
#[utoipa::path(
    get, path = "/classes/{code}/pupils/{id}", tag = "Classes", operation_id = "read_pupil",
    params(("code" = String, Path), ("id" = i64, Path)), security(("token" = [])),
    responses((status = 200, description = "Their work, trend, practice and hardest words", body = RecordAnswer))
)]
pub(super) async fn record(
    caller: Caller,
    Path((code, id)): Path<(ClassCode, PlayerId)>,
) -> Result<Json<RecordAnswer>> {
    let record = caller.engine().marks.record(&own(&caller, &code).await?, id).await?;
    Ok(Json(RecordAnswer {
        known: record.known(),
        learning: record.words.len() - record.known(),
        hardest_words: record.hardest_words().iter().map(|learnt| learnt.word.text.clone()).collect(),
        name: record.pupil.name,
        homework: listed(&caller, record.homework),
        weeks: record.weeks.into_iter().map(|(monday, known)| KnownInWeek { monday, known }).collect(),
        practice_days: record.practice_days.into_iter().collect(),
    }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct AgendaAnswer {
    /// Their codes.
    #[schema(value_type = Vec<String>)]
    classes: Vec<ClassCode>,
    /// The most urgent first.
    to_do: Vec<OwnHomework>,
    /// The latest first.
    finished: Vec<OwnHomework>,
    /// How many words you have recalled on two days, with no miss or lapse since.
    known: u32,
    /// How many others you have met.
    learning: u32,
    /// How many words practice would ask for.
    due: u32,
    /// How many words' meanings you know, by the rule for `known`.
    known_meanings: u32,
    /// On how many days in a row you have worked. Days off at the weekend break nothing.
    streak: u32,
    /// In days.
    week: Goal,
    /// For each of `classes`, in words that its pupils have got right this week.
    class_goals: Vec<Goal>,
}

/// What you have to do in all your classes, as a pupil
///
/// For a pupil of any class.
#[utoipa::path(
    get, path = "/players/me/agenda", tag = "Players", operation_id = "read_agenda", security(("token" = [])),
    responses((status = 200, description = "Your classes, homework and words", body = AgendaAnswer))
)]
pub(super) async fn agenda(caller: Caller) -> Result<Json<AgendaAnswer>> {
    let agenda = caller.engine().marks.agenda(caller.require_player()?).await?;
    let mut class_goals = Vec::new();
    for class in &agenda.classes {
        class_goals.push(caller.engine().marks.goal_of(class).await?);
    }
    Ok(Json(AgendaAnswer {
        known_meanings: agenda.known_meanings,
        streak: agenda.streak,
        week: agenda.week,
        class_goals,
        classes: agenda.classes.into_iter().map(|class| class.code).collect(),
        to_do: listed(&caller, agenda.to_do),
        finished: listed(&caller, agenda.finished),
        known: agenda.known,
        learning: agenda.met - agenda.known,
        due: agenda.due,
    }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Revision {
    /// The new list's id.
    #[schema(value_type = String)]
    list: ListId,
}

/// Make a list of the class's weakest words
///
/// For the class's teachers.
#[utoipa::path(
    post, path = "/classes/{code}/revision", tag = "Classes", operation_id = "create_revision_list",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 201, description = "The list, for a lesson or homework", body = Revision))
)]
pub(super) async fn revise(caller: Caller, Path(code): Path<ClassCode>) -> Result<(StatusCode, Json<Revision>)> {
    let list = caller.list_to_revise(&own(&caller, &code).await?).await?;
    Ok((StatusCode::CREATED, Json(Revision { list: list.id })))
}
