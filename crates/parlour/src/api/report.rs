//! A report as JSON, sent a word at a time.

use std::sync::Arc;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use parlour_engine::{Error, ReportTable};
use serde_json::json;

/// It reads as a [`parlour_engine::Report`].
pub(super) fn stream(table: ReportTable) -> Response {
    let pupils: Vec<&str> = table.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    let opening = format!(r#"{{"pupils":{},"words":["#, json!(pupils));
    let table = Arc::new(table);
    let rows = stream::iter(0..table.words.len()).then(move |index| {
        let table = table.clone();
        async move {
            let row = serde_json::to_string(&table.whole_row(&table.words[index]).await?)?;
            Ok::<_, Error>(if index == 0 { row } else { format!(",{row}") })
        }
    });
    let parts = stream::iter([Ok(opening)]).chain(rows).chain(stream::iter([Ok("]}".to_owned())]));
    ([(header::CONTENT_TYPE, "application/json")], Body::from_stream(parts)).into_response()
}
