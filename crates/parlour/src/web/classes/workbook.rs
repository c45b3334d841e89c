//! The whole markbook to download: numbers, ready to paste into a school's gradebook.

use axum::extract::Path;
use axum::response::Response;
use jiff::tz::TimeZone;
use parlour_engine::{ClassWord, ClassWords, Markbook, MarkbookRow, SetHomework, WordState};
use parlour_games::ClassCode;
use parlour_messages::{message, say};

use super::{markbook, marks, own, words};
use crate::http::Result;
use crate::web::spreadsheet::{self, Row, Spreadsheet};
use crate::web::visit::Visit;

/// A workbook also has a sheet that says what is late or missing, and one of words.
pub(super) async fn download(visit: Visit, Path(code): Path<ClassCode>, spreadsheet: Spreadsheet) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let mut markbook = visit.engine().marks.markbook(&class).await?;
    markbook::sort_pupils(&mut markbook, "surname");
    let zone = visit.engine().node.zone_of(Some(&class));
    if matches!(spreadsheet, Spreadsheet::Csv) {
        return spreadsheet.download("markbook", marks_sheet(&visit, &markbook, &zone));
    }
    let sheets = vec![
        (say!(visit, "markbook-title"), marks_sheet(&visit, &markbook, &zone)),
        (say!(visit, "markbook-remarks"), remarks_sheet(&visit, &markbook, &zone)),
    ];
    // It is as large as the words that come next.
    drop(markbook);
    let words = words_sheet(&visit, visit.engine().marks.words_of_class(&class).await?);
    Ok(spreadsheet::download_sheets("markbook", sheets, (say!(visit, "class-words"), words)))
}

/// A test always has a date, which tells its sittings apart.
fn heading(visit: &Visit, set: &SetHomework, zone: &TimeZone) -> String {
    let title = visit
        .locale
        .data(&message!("markbook-out-of", title = set.title(), of = set.words_set.unwrap_or(0)));
    let date = set.due.or_else(|| set.test.is_some().then(|| set.day(zone)));
    date.map_or(title.clone(), |date| format!("{title} {date}"))
}

/// The places of the homeworks that have a column.
fn columns(markbook: &Markbook) -> Vec<usize> {
    let mut places = Vec::from_iter((0..markbook.homework.len()).filter(|&place| markbook.is_under_way(place)));
    places.sort_by_cached_key(|&place| markbook.first_sitting_of(place));
    places
}

/// A mark that can still rise in time is left out, so that it is never pasted as a final one.
fn marks_sheet(visit: &Visit, markbook: &Markbook, zone: &TimeZone) -> Vec<Row> {
    let mut headings = vec![
        say!(visit, "markbook-surname"),
        say!(visit, "markbook-first-name"),
        say!(visit, "markbook-average-percent"),
        say!(visit, "markbook-overdue-count"),
        say!(visit, "markbook-known"),
        say!(visit, "markbook-learning"),
    ];
    let columns = columns(markbook);
    headings.extend(columns.iter().map(|&place| heading(visit, &markbook.homework[place], zone)));
    let row = |pupil: &MarkbookRow| {
        let overdue = pupil.homework.iter().filter(|mark| mark.overdue).count() as u32;
        let marks = columns.iter().map(|&place| &pupil.homework[place]);
        let marks = marks.map(|mark| (mark.marked && (mark.is_finished() || mark.overdue)).then(|| mark.points()));
        let numbers = [pupil.average, Some(overdue), Some(pupil.known), Some(pupil.learning)]
            .into_iter()
            .map(|number| number.map(f64::from))
            .chain(marks);
        let numbers = numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        [pupil.surname.clone(), pupil.first_name.clone()].into_iter().chain(numbers).collect()
    };
    [headings].into_iter().chain(markbook.pupils.iter().map(row)).collect()
}

fn remarks_sheet(visit: &Visit, markbook: &Markbook, zone: &TimeZone) -> Vec<Row> {
    let columns = columns(markbook);
    let mut headings = vec![say!(visit, "markbook-surname"), say!(visit, "markbook-first-name")];
    headings.extend(columns.iter().map(|&place| heading(visit, &markbook.homework[place], zone)));
    let row = |pupil: &MarkbookRow| {
        let remark =
            |&place: &usize| marks::remark(&pupil.homework[place]).map(|remark| visit.say(&remark)).unwrap_or_default();
        [pupil.surname.clone(), pupil.first_name.clone()]
            .into_iter()
            .chain(columns.iter().map(remark))
            .collect()
    };
    [headings].into_iter().chain(markbook.pupils.iter().map(row)).collect()
}

/// It can have a million cells, so each row is made as it is written.
fn words_sheet(visit: &Visit, ClassWords { pupils, words }: ClassWords) -> impl Iterator<Item = Row> + use<> {
    let mut headings = vec![say!(visit, "list-word"), say!(visit, "list-meaning"), say!(visit, "markbook-known")];
    headings.extend(pupils.into_iter().map(|pupil| pupil.name));
    let names = [WordState::Known, WordState::Learning, WordState::Missed].map(|state| visit.say(&words::state(state)));
    let row = move |met: ClassWord| {
        let known = met.count(WordState::Known).to_string();
        let states = met
            .by_pupil
            .iter()
            .map(|own| own.map(|(state, _)| names[state as usize].clone()).unwrap_or_default());
        [met.word.text, met.word.meaning.unwrap_or_default(), known]
            .into_iter()
            .chain(states)
            .collect()
    };
    [headings].into_iter().chain(words.into_iter().map(row))
}
