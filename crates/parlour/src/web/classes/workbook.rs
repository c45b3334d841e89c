//! The whole markbook as one workbook.

use axum::extract::Path;
use axum::response::Response;
use parlour_engine::{Markbook, MarkbookRow, OwnClass};
use parlour_games::ClassCode;
use parlour_messages::say;

use super::{markbook, own, words};
use crate::http::Result;
use crate::web::spreadsheet::{self, Row};
use crate::web::visit::Visit;

pub(super) async fn download(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let markbook = visit.engine().marks.markbook(&class).await?;
    let sheets = vec![
        (say!(visit, "markbook-title"), pupils_sheet(&visit, &markbook)),
        (say!(visit, "class-words"), words_sheet(&visit, &class, &markbook).await?),
    ];
    spreadsheet::download_sheets("markbook", sheets).await
}

fn pupils_sheet(visit: &Visit, markbook: &Markbook) -> Vec<Row> {
    let mut headings =
        vec![say!(visit, "markbook-pupil"), say!(visit, "markbook-known"), say!(visit, "markbook-learning")];
    headings.extend(markbook.homework.iter().map(|set| visit.say(&set.title())));
    let mut rows = vec![headings];
    for pupil in &markbook.pupils {
        let mut row = vec![pupil.name.clone(), pupil.known.to_string(), pupil.learning.to_string()];
        row.extend(pupil.homework.iter().map(|mark| visit.say(&markbook::state(mark))));
        rows.push(row);
    }
    rows
}

async fn words_sheet(visit: &Visit, class: &OwnClass, markbook: &Markbook) -> Result<Vec<Row>> {
    let mut headings = vec![say!(visit, "list-word"), say!(visit, "list-meaning"), say!(visit, "markbook-known")];
    headings.extend(markbook.pupils.iter().map(|pupil| pupil.name.clone()));
    let mut rows = vec![headings];
    for met in visit.engine().marks.words_of_class(class).await? {
        let state = |pupil: &MarkbookRow| {
            met.memories
                .get(&pupil.id)
                .map(|memory| visit.say(&words::state(memory)))
                .unwrap_or_default()
        };
        let mut row =
            vec![met.word.text.clone(), met.word.meaning.clone().unwrap_or_default(), met.known().to_string()];
        row.extend(markbook.pupils.iter().map(state));
        rows.push(row);
    }
    Ok(rows)
}
