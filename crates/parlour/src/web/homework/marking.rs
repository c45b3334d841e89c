//! On the teacher's page: a test's marks, and the wrong answers that she may accept.

use std::collections::BTreeMap;

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{
    Homework, HomeworkChanges, Ruling, Sitting, TestChanges, TestMark, TestTerms, Window, WrongAnswer, is_mark,
};
use parlour_games::{HomeworkId, PlayerId};
use parlour_messages::{markup, message, say};

use super::private_path;
use crate::http::{Fields, Result, form_key};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{in_halves, tick};

/// The rest were each given by no more pupils than these, and are under "What they typed".
const MAX_WRONG_ANSWERS: usize = 100;
const WRONG_ANSWERS_IN_SIGHT: usize = 10;

/// A test on its teacher's page, which is at `url`.
pub(super) struct TestPage<'a> {
    pub(super) visit: &'a Visit,
    pub(super) url: &'a str,
    pub(super) homework: &'a Homework,
    pub(super) test: &'a TestTerms,
    pub(super) marks: Vec<TestMark>,
    pub(super) sittings: Vec<Sitting>,
    /// Whether a class that is not hers sits it too, so that its rules of marking are not hers to change.
    pub(super) is_shared: bool,
}

impl TestPage<'_> {
    pub(super) fn html(&self) -> Markup {
        let Self { visit, url, test, .. } = self;
        let halves = html! {
            div.buttons {
                (tick("accent", &say!(visit, "test-half-for-accent"), test.half_for_accent))
                (tick("article", &say!(visit, "test-half-for-article"), test.half_for_article))
                input type="hidden" name="had-accent" value=(test.half_for_accent);
                input type="hidden" name="had-article" value=(test.half_for_article);
                button.btn.small { (say!(visit, "test-mark-again")) }
            }
        };
        html! {
            section #test .card.stack {
                div.heading {
                    h2 { (say!(visit, "test-marks")) }
                    div.buttons {
                        a.btn.small href={ (url) "/paper" } { (say!(visit, "test-print")) }
                        @if !self.sittings.is_empty() { a.btn.small href={ (url) "/again?resit" } { (say!(visit, "test-set-resit")) } }
                    }
                }
                // One form, so that any button saves all that she has changed.
                form.stack method="post" action={ (url) "/test?" (form_key()) } {
                    // Enter presses a form's first button.
                    button hidden {}
                    (self.release())
                    @if !self.is_shared { (halves) }
                    @if !self.marks.is_empty() { (self.table()) }
                }
            }
        }
    }

    fn release(&self) -> Markup {
        let visit = self.visit;
        let names = |is_wanted: &dyn Fn(&Sitting) -> bool| {
            Vec::from_iter(
                self.sittings
                    .iter()
                    .filter(|sitting| is_wanted(sitting))
                    .map(|sitting| sitting.class.name.as_str()),
            )
        };
        let released = names(&|sitting| sitting.has_marks);
        let held = names(&|sitting| !sitting.has_marks && !matches!(sitting.window, Window::Opens(_)));
        let is_for_guests = self.sittings.is_empty();
        let writers = Vec::from_iter(self.marks.iter().filter(|own| own.writing).map(|own| own.name.as_str()));
        let mut question = say!(visit, "test-release-question");
        if !writers.is_empty() {
            question =
                format!("{question} {}", say!(visit, "test-who-is-writing", names = visit.locale.series(&writers)));
        }
        let release = html! {
            button.btn.primary name="command" value="release" data-confirm=(question) {
                (say!(visit, "test-release")) @if self.sittings.len() > 1 { " · " bdi { (visit.locale.series(&held)) } }
            }
            p.hint { (say!(visit, "test-is-held")) }
        };
        html! {
            @if self.test.is_released || !released.is_empty() {
                p { (say!(visit, "test-is-released")) " " b { bdi { (visit.locale.series(&released)) } } }
            }
            @if !held.is_empty() || (is_for_guests && !self.test.is_released) { div.buttons { (release) } }
        }
    }

    fn table(&self) -> Markup {
        let (visit, of) = (self.visit, self.homework.words_set().len());
        let takes_marks = !self.sittings.is_empty();
        let row = |own: &TestMark| {
            let typed_in = own.mark.filter(|_| own.on_paper).map(|mark| mark.to_string()).unwrap_or_default();
            html! {
                tr {
                    th scope="row" { bdi { (own.name) } }
                    td {
                        @match own.mark {
                            _ if own.writing => span.hint { (say!(visit, "test-is-writing")) },
                            Some(mark) => b { (say!(visit, "markbook-mark", right = in_halves(mark), of)) },
                            None => span.hint { (say!(visit, "test-not-sat")) },
                        }
                        @if let Some(mark) = own.replaced_mark {
                            " " small { (say!(visit, "test-replaced-mark", mark = in_halves(mark))) }
                        }
                        @if own.mark.is_some() && !own.on_paper && (own.answered as usize) < of {
                            " " small { (say!(visit, "test-answered", done = own.answered, of)) }
                        }
                    }
                    @if takes_marks {
                        td {
                            input name={ "mark." (own.id) } value=(typed_in) inputmode="decimal" size="4" autocomplete="off"
                                aria-label=(say!(visit, "test-paper-mark-of", name = &own.name));
                            input type="hidden" name={ "was." (own.id) } value=(typed_in);
                            input type="hidden" name={ "name." (own.id) } value=(own.name);
                        }
                    }
                }
            }
        };
        html! {
            table.test-marks {
                thead {
                    tr {
                        th scope="col" { (say!(visit, "markbook-pupil")) }
                        th scope="col" { (say!(visit, "test-mark-heading")) }
                        @if takes_marks { th scope="col" { (say!(visit, "test-paper-mark")) } }
                    }
                }
                tbody { @for own in &self.marks { (row(own)) } }
            }
            @if takes_marks {
                div.buttons { button.btn { (say!(visit, "test-save-marks")) } p.hint { (say!(visit, "test-save-marks-help")) } }
            }
        }
    }
}

pub(super) fn wrong_answers(
    visit: &Visit,
    url: &str,
    answers: &[WrongAnswer],
    is_shared: bool,
    may_add: bool,
) -> Markup {
    let row = |answer: &WrongAnswer| {
        let button = |ruling: &str, label: String| {
            html! { @if !is_shared { button.btn.small name="ruling" value=(ruling) { (label) } } }
        };
        html! {
            li {
                form.wrong-answer method="post" action={ (url) "/accept?" (form_key()) } {
                    input type="hidden" name="word" value=(answer.word);
                    input type="hidden" name="given" value=(answer.given);
                    p {
                        (markup!(visit.locale, "test-wrote", count = answer.pupils, given = &answer.given)) " "
                        small { bdi { (answer.word) } @if let Some(meaning) = &answer.meaning { " · " bdi { (meaning) } } }
                    }
                    div.buttons {
                        @if answer.accepted {
                            b { (say!(visit, "test-accepted")) }
                            (button("take-back", say!(visit, "test-take-back")))
                        } @else {
                            (button("accept", say!(visit, "test-accept")))
                            @if may_add { (button("add", say!(visit, "test-accept-and-add"))) }
                        }
                    }
                }
            }
        }
    };
    let answers = &answers[..answers.len().min(MAX_WRONG_ANSWERS)];
    let (first, rest) = answers.split_at(answers.len().min(WRONG_ANSWERS_IN_SIGHT));
    html! {
        @if !answers.is_empty() {
            section #wrong .card.stack {
                h2 { (say!(visit, "test-wrong-answers")) }
                @if is_shared { p.hint { (say!(visit, "homework-refused-shared")) } }
                ul.wrong-answers { @for answer in first { (row(answer)) } }
                @if !rest.is_empty() {
                    details open[rest.iter().any(|answer| answer.accepted)] {
                        summary { (say!(visit, "test-more-answers")) }
                        ul.wrong-answers { @for answer in rest { (row(answer)) } }
                    }
                }
            }
        }
    }
}

pub(super) async fn accept(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let page = private_path(&visit, &id, &key).await?;
    let (ruling, done) = match fields.text("ruling") {
        "take-back" => (Ruling::TakeBack, message!("test-marked-again")),
        "add" => (Ruling::AcceptInList, message!("test-added-to-list")),
        _ => (Ruling::Accept, message!("test-marked-again")),
    };
    let actor = visit.actor().with_key(key.as_str());
    let outcome = visit
        .engine()
        .coursework
        .rule_on(&actor, &id, fields.text("word"), fields.text("given"), ruling)
        .await;
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&done);
    }
    Ok(visit.redirect(format!("{page}#wrong")))
}

/// As a teacher types it: `7`, `7.5`, `7,5` or `7½`.
fn read_mark(typed: &str) -> Option<f64> {
    parlour_words::plain_keys(&typed.replace('½', ".5").replace([',', '٫'], "."))
        .replace(' ', "")
        .parse()
        .ok()
}

/// Only those that she has changed, so that what a colleague has typed meanwhile stands. The others are unreadable.
fn typed_marks(fields: &Fields, of: usize) -> (BTreeMap<PlayerId, Option<f64>>, Vec<String>) {
    let (mut marks, mut unreadable) = (BTreeMap::new(), Vec::new());
    for (pupil, typed) in fields.starting_with("mark.") {
        let Ok(id) = pupil.parse() else { continue };
        let typed = typed.trim();
        let mark = read_mark(typed).filter(|&mark| is_mark(mark, of));
        match mark {
            _ if typed == fields.text(&format!("was.{pupil}")) => {}
            None if !typed.is_empty() => {
                unreadable.push(format!("{} ({typed})", fields.text(&format!("name.{pupil}"))))
            }
            mark => drop(marks.insert(id, mark)),
        }
    }
    (marks, unreadable)
}

pub(super) async fn change(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let page = private_path(&visit, &id, &key).await?;
    let (coursework, actor) = (&visit.engine().coursework, &visit.actor().with_key(key.as_str()));
    let outcome: Result<()> = async {
        let changed = |slip: &str| {
            Some(fields.is_ticked(slip)).filter(|&is| is != (fields.text(&format!("had-{slip}")) == "true"))
        };
        let test = TestChanges {
            half_for_accent: changed("accent"),
            half_for_article: changed("article"),
            ..TestChanges::default()
        };
        // One slip must not lose a whole class's marks.
        let of = coursework.homework(&id).await?.words_set().len();
        let (marks, unreadable) = typed_marks(&fields, of);
        coursework
            .change_homework(actor, &id, HomeworkChanges { test, marks, ..HomeworkChanges::default() })
            .await?;
        if !unreadable.is_empty() {
            return Err(PageRefusal::UnreadableMarks { typed: visit.locale.series(&unreadable), of }.into());
        }
        if fields.text("command") == "release" {
            coursework.release(actor, &id).await?;
        }
        Ok(())
    }
    .await;
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(page))
}
