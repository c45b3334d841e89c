//! Setting homework, and changing whom it is for and when.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use jiff::civil::Date;
use parlour_engine::{
    ClassTerms, Dates, Homework, HomeworkBrief, HomeworkChanges, Resource, Role, TestTerms, read_date, read_time,
};
use parlour_games::{ClassCode, GameId, HomeworkId, ListId, Options, PlayerId, Setting};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::{Body, nullable};
use super::keys::Key;
use crate::http::{Caller, HttpRefusal, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct HomeworkRequest {
    /// A list's id, or several. The homework keeps the words that they have now, and takes later corrections to them.
    list: OneOrSeveral,
    game: GameId,
    #[schema(value_type = Option<BTreeMap<String, Setting>>)]
    options: Option<Options>,
    /// A class's code, or several. Only their pupils can then do it, and it is in their markbooks.
    class: Option<OneOrSeveral>,
    /// Without it, the homework goes by the names of its game and list.
    title: Option<String>,
    /// A date, in each class's time zone. Before it nobody sees the homework, and beginning it gets 409 `not_open`.
    opens: Option<String>,
    /// A date, in each class's time zone. Later work is accepted, and marked late. A test closes instead.
    #[schema(example = "2027-03-31")]
    due: Option<String>,
    /// From a class's code to dates of its own.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, NewDates>)]
    dates: BTreeMap<ClassCode, NewDates>,
    /// The ids of those whom it is for, if it is not for all.
    #[schema(value_type = Option<Vec<i64>>)]
    pupils: Option<Vec<PlayerId>>,
    /// With the option `test`.
    #[serde(default)]
    sitting: Sitting,
}

/// When and where a test is sat.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Sitting {
    /// A time such as `09:00`, on the day that it opens.
    #[schema(example = "09:00")]
    opens_at: Option<String>,
    /// A time, on the day that it is due.
    closes_at: Option<String>,
    /// Whether it is sat on paper, and not online.
    supervised: bool,
}

/// The terms of the new homework. Each field is as in `POST /homework`, and none is taken from the old one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Audience {
    class: Option<OneOrSeveral>,
    title: Option<String>,
    opens: Option<String>,
    due: Option<String>,
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, NewDates>)]
    dates: BTreeMap<ClassCode, NewDates>,
    #[schema(value_type = Option<Vec<i64>>)]
    pupils: Option<Vec<PlayerId>>,
    #[serde(default)]
    sitting: Sitting,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "an id or a code, or a list of them")]
pub(super) enum OneOrSeveral {
    One(String),
    Several(Vec<String>),
}

/// A date that is left out stays, and null clears it.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewDates {
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    opens: Option<Option<String>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    due: Option<Option<String>>,
}

/// A field that is left out stays, and null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct HomeworkPatch {
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    title: Option<Option<String>>,
    /// For all its classes that you teach.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    opens: Option<Option<String>>,
    /// For all its classes that you teach.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, example = "2027-04-07")]
    due: Option<Option<String>>,
    /// From a class's code to dates of its own.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, NewDates>)]
    dates: BTreeMap<ClassCode, NewDates>,
    /// The ids of those whom it is for. Null is all.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<i64>>)]
    pupils: Option<Option<Vec<PlayerId>>>,
    /// From a pupil's id to a later date for them. Those of other pupils stay.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, Option<String>>)]
    extensions: BTreeMap<String, Option<String>>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewHomework {
    /// For the pupils.
    #[schema(value_type = String)]
    id: HomeworkId,
    /// For the teacher.
    report_key: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HomeworkAnswer {
    #[schema(value_type = String)]
    id: HomeworkId,
    game: GameId,
    title: String,
    /// The earliest of its classes' dates, or that for guests.
    #[schema(value_type = Option<String>)]
    opens: Option<Date>,
    #[schema(value_type = Option<String>)]
    due: Option<Date>,
    /// Those that you teach.
    classes: Vec<SetForClass>,
    /// From a pupil's id to their date.
    #[schema(value_type = BTreeMap<String, String>)]
    extensions: BTreeMap<PlayerId, Date>,
}

#[derive(Serialize, ToSchema)]
struct SetForClass {
    #[schema(value_type = String)]
    code: ClassCode,
    #[schema(value_type = Option<String>)]
    opens: Option<Date>,
    #[schema(value_type = Option<String>)]
    due: Option<Date>,
    /// Null for the whole class.
    #[schema(value_type = Option<Vec<i64>>)]
    pupils: Option<Vec<PlayerId>>,
}

impl OneOrSeveral {
    fn all(self) -> Vec<String> {
        match self {
            Self::One(one) => vec![one],
            Self::Several(several) => several,
        }
    }
}

impl NewDates {
    fn over(&self, old: Dates) -> Result<Dates> {
        let read = |new: &Option<Option<String>>, old| match new {
            Some(typed) => read_date(typed.as_deref().unwrap_or_default()),
            None => Ok(old),
        };
        Ok(Dates { opens: read(&self.opens, old.opens)?, due: read(&self.due, old.due)? })
    }
}

fn give_own_dates(classes: &mut [ClassTerms], own: &BTreeMap<ClassCode, NewDates>) -> Result<()> {
    for (code, dates) in own {
        let terms = classes.iter_mut().find(|terms| terms.class == *code);
        let terms = terms.ok_or(HttpRefusal::BadField { name: "dates".to_owned() })?;
        terms.dates = dates.over(terms.dates)?;
    }
    Ok(())
}

impl Audience {
    async fn brief(self, caller: &Caller) -> Result<HomeworkBrief> {
        let dates = NewDates { opens: Some(self.opens), due: Some(self.due) }.over(Dates::default())?;
        let mut classes = Vec::new();
        for code in self.class.map(OneOrSeveral::all).unwrap_or_default() {
            let class = super::classes::own(caller, &ClassCode(code)).await?.code.clone();
            classes.push(ClassTerms { class, dates, pupils: None });
        }
        give_own_dates(&mut classes, &self.dates)?;
        caller.engine().coursework.choose_pupils(&mut classes, self.pupils.as_deref()).await?;
        let time = |typed: Option<String>| read_time(&typed.unwrap_or_default());
        let Sitting { opens_at, closes_at, supervised } = self.sitting;
        let test = TestTerms {
            opens_at: time(opens_at)?,
            closes_at: time(closes_at)?,
            is_supervised: supervised,
            ..TestTerms::default()
        };
        Ok(HomeworkBrief { title: self.title, classes, dates, test })
    }
}

async fn created(caller: &Caller, homework: Homework) -> Result<(StatusCode, Json<NewHomework>)> {
    let link = caller
        .engine()
        .links
        .link(&caller.actor(), Resource::Homework(&homework.id), Role::Colleague)
        .await?;
    Ok((StatusCode::CREATED, Json(NewHomework { id: homework.id, report_key: link.key })))
}

/// Set homework
///
/// For any player. With `class`, you must teach each class.
///
/// A test is Recall homework with the option `test`. In a lesson, a round with that option makes one, whose id is the
/// snapshot's `homework`. Until its marks are released, all that a pupil can read has `right` as 0.
#[utoipa::path(
    post, path = "/homework", tag = "Homework", operation_id = "create_homework",
    request_body = HomeworkRequest, security(("token" = [])),
    responses((status = 201, description = "Its id and key", body = NewHomework))
)]
pub(super) async fn create(
    caller: Caller,
    Body(body): Body<HomeworkRequest>,
) -> Result<(StatusCode, Json<NewHomework>)> {
    let teacher = &caller.known_actor()?;
    let HomeworkRequest { list, game, options, class, title, opens, due, dates, pupils, sitting } = body;
    let list = ListId::of_units(&Vec::from_iter(list.all().into_iter().map(ListId)));
    let brief = Audience { class, title, opens, due, dates, pupils, sitting }.brief(&caller).await?;
    let homework = caller
        .engine()
        .coursework
        .set_homework(teacher, &list, game, options.unwrap_or_default(), brief)
        .await?;
    created(&caller, homework).await
}

/// Set a homework again, with the same words, game and options
///
/// For the homework's teachers, or a player who holds its `report_key`. With `class`, you must teach each class.
///
/// A test that is set again for the same class is a resit. Until the first has closed, that gets 409 `still_open`.
#[utoipa::path(
    post, path = "/homework/{id}/copies", tag = "Homework", operation_id = "set_homework_again",
    params(("id" = String, Path), Key), request_body = Audience, security(("token" = [])),
    responses((status = 201, description = "The new one's id and key", body = NewHomework))
)]
pub(super) async fn set_again(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
    Body(body): Body<Audience>,
) -> Result<(StatusCode, Json<NewHomework>)> {
    caller.require_player()?;
    let brief = body.brief(&caller).await?;
    created(&caller, caller.engine().coursework.set_again(&key.in_hands_of(&caller), &id, brief).await?).await
}

/// Whom a homework is for and when
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes gets those
/// alone.
#[utoipa::path(
    get, path = "/homework/{id}", tag = "Homework", operation_id = "read_homework",
    params(("id" = String, Path), Key), security((), ("token" = [])),
    responses((status = 200, description = "The homework", body = HomeworkAnswer))
)]
pub(super) async fn read(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
) -> Result<Json<HomeworkAnswer>> {
    let terms = caller.engine().coursework.terms(&key.in_hands_of(&caller), &id).await?;
    let homework = caller.engine().coursework.homework(&id).await?;
    let all_dates = Vec::from_iter(terms.classes.iter().map(|class| class.dates).chain([terms.dates]));
    let describe =
        |ClassTerms { class, dates, pupils }| SetForClass { code: class, opens: dates.opens, due: dates.due, pupils };
    Ok(Json(HomeworkAnswer {
        id,
        game: homework.game,
        title: caller.locale.data(&homework.title()),
        opens: all_dates.iter().filter_map(|dates| dates.opens).min(),
        due: all_dates.iter().filter_map(|dates| dates.due).min(),
        classes: terms.classes.into_iter().map(describe).collect(),
        extensions: terms.extensions,
    }))
}

/// Change a homework's title, dates or pupils, or give a pupil more time
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes changes it for
/// those alone, and cannot change its `title`.
#[utoipa::path(
    patch, path = "/homework/{id}", tag = "Homework", operation_id = "change_homework",
    params(("id" = String, Path), Key), request_body = HomeworkPatch, security((), ("token" = [])),
    responses((status = 200, description = "The homework", body = HomeworkAnswer))
)]
pub(super) async fn change(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
    Body(body): Body<HomeworkPatch>,
) -> Result<Json<HomeworkAnswer>> {
    let (coursework, actor) = (&caller.engine().coursework, &key.in_hands_of(&caller));
    let old = coursework.terms(actor, &id).await?;
    let for_all = NewDates { opens: body.opens, due: body.due };
    let mut classes = old.classes.clone();
    for terms in &mut classes {
        terms.dates = for_all.over(terms.dates)?;
    }
    give_own_dates(&mut classes, &body.dates)?;
    if let Some(pupils) = &body.pupils {
        coursework.choose_pupils(&mut classes, pupils.as_deref()).await?;
    }
    // Only what has changed is written, so that a colleague's change at the same moment stands.
    classes.retain(|terms| !old.classes.contains(terms));

    let mut extensions = BTreeMap::new();
    for (pupil, due) in &body.extensions {
        let pupil = pupil.parse().map_err(|_| HttpRefusal::BadField { name: "extensions".to_owned() })?;
        extensions.insert(pupil, read_date(due.as_deref().unwrap_or_default())?);
    }
    let dates = Some(for_all.over(old.dates)?).filter(|&dates| dates != old.dates);
    let changes = HomeworkChanges {
        title: body.title.map(Option::unwrap_or_default),
        dates,
        classes,
        extensions,
        ..HomeworkChanges::default()
    };
    coursework.change_homework(actor, &id, changes).await?;
    read(caller, Path(id), Query(key)).await
}
