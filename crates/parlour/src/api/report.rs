//! The report of a room or a homework, what was typed in it, and its stray names.

use axum::Json;
use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use parlour_engine::{Actor, AnswerFilter, Engine, GivenAnswer, ReportTable, Subject};
use parlour_games::PlayerId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const USUAL_LIMIT: u16 = 200;
const MAX_LIMIT: u16 = 1000;

/// Sends it a word at a time. It reads as a [`parlour_engine::Report`].
pub(super) fn stream(table: ReportTable) -> Response {
    // `words` is the last field, and is left open.
    let opening = serde_json::to_string(&table.heading()).map(|json| json.trim_end_matches("]}").to_owned());
    let rows = (0..table.words.len()).map(move |index| {
        let row = serde_json::to_string(&table.whole_row(&table.words[index]))?;
        Ok(if index == 0 { row } else { format!(",{row}") })
    });
    let parts = [opening].into_iter().chain(rows).chain([Ok("]}".to_owned())]);
    ([(header::CONTENT_TYPE, "application/json")], Body::from_stream(stream::iter(parts))).into_response()
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct AnswersQuery {
    /// Only those of the pupil with this id.
    #[param(value_type = Option<i64>)]
    pupil: Option<PlayerId>,
    /// Only those for this word.
    word: Option<String>,
    /// Only the wrong ones.
    wrong: Option<bool>,
    /// From 1.
    #[param(minimum = 1, maximum = 2147483647)]
    page: Option<u32>,
    /// How many to a page: 200 unless it is given.
    #[param(minimum = 1, maximum = 1000)]
    limit: Option<u16>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Answers {
    /// The earliest first.
    answers: Vec<GivenAnswer>,
    page: u32,
    has_more: bool,
}

impl AnswersQuery {
    pub(super) async fn run(
        self,
        engine: &Engine,
        actor: &Actor,
        subject: Subject<'_>,
    ) -> parlour_engine::Result<Json<Answers>> {
        let filter = AnswerFilter { pupil: self.pupil, word: self.word, only_wrong: self.wrong.unwrap_or(false) };
        let page = self.page.unwrap_or(1).max(1);
        let limit = self.limit.unwrap_or(USUAL_LIMIT).clamp(1, MAX_LIMIT);
        let found = engine.marks.answers(actor, subject, &filter, page, limit).await?;
        Ok(Json(Answers { answers: found.answers, page, has_more: found.has_more }))
    }
}

/// One change to a name in a report.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum NameChange {
    /// The name with the id `from` goes from this report, and its work there becomes this pupil's.
    Merge {
        #[schema(value_type = i64)]
        from: PlayerId,
    },
}
