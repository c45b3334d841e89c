//! The fields that say whom a homework is for and when, and reading them back.

use jiff::ToSpan;
use jiff::civil::{Date, Time};
use maud::{Markup, html};
use parlour_engine::{ClassTerms, Dates, HomeworkBrief, OwnClass, Pupil, TestTerms, read_time, write_time};
use parlour_games::{ClassCode, PlayerId};
use parlour_messages::{message, say};

use crate::http::{Failure, Fields, Result};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{checkbox, tick};

/// Every form that has been drawn once sends it, so that an empty field is not taken for one that was never there.
const DRAWN: &str = "drawn";
/// Sent once the teacher has asked for each class's own dates and pupils.
const EACH: &str = "each";
/// The box that confirms a date in the past.
const PAST: &str = "past";

fn class_field(class: &ClassCode) -> String {
    format!("class.{class}")
}

fn pupil_field(class: &ClassCode, pupil: PlayerId) -> String {
    format!("pupil.{class}.{pupil}")
}

/// What follows `opens` and `due` in the names of a class's own fields.
pub(super) fn suffix(class: &OwnClass) -> String {
    format!(".{}", class.code)
}

pub(super) fn title_field(visit: &Visit, title: &str) -> Markup {
    html! {
        label.field { span { (say!(visit, "homework-own-title")) } input name="title" value=(title) maxlength="60" autocomplete="off"; }
    }
}

/// What was typed, or else the `usual` ones.
pub(super) fn date_fields(visit: &Visit, suffix: &str, usual: Dates, fields: &Fields) -> Markup {
    let field = |name: &str, label: String, usual: Option<Date>| {
        let name = format!("{name}{suffix}");
        let value = fields.get(&name).map(str::to_owned).or(usual.map(|date| date.to_string()));
        html! { label.field { span { (label) } input name=(name) type="date" value=[value]; } }
    };
    html! {
        div.fields {
            (field("opens", say!(visit, "homework-opening-date"), usual.opens))
            (field("due", say!(visit, "homework-due-date"), usual.due))
        }
    }
}

/// What was typed, or else those that the test has.
pub(super) fn time_fields(visit: &Visit, test: &TestTerms, fields: &Fields) -> Markup {
    let field = |name: &str, label: String, usual: Option<Time>| {
        let value = fields.get(name).map(str::to_owned).or(usual.map(write_time));
        html! { label.field { span { (label) } input name=(name) type="time" value=[value]; } }
    };
    html! {
        div.fields {
            (field("opens_at", say!(visit, "test-opens-at"), test.opens_at))
            (field("closes_at", say!(visit, "test-closes-at"), test.closes_at))
        }
        p.hint { (say!(visit, "test-times-help")) }
    }
}

/// When it opens and when it closes.
pub(super) fn read_times(fields: &Fields) -> Result<(Option<Time>, Option<Time>)> {
    Ok((read_time(fields.text("opens_at"))?, read_time(fields.text("closes_at"))?))
}

/// The fields that have the form drawn with each of these classes ticked, and those of its pupils.
pub(super) fn ticking(classes: &[(ClassCode, Vec<PlayerId>)]) -> Fields {
    let pupils = classes
        .iter()
        .flat_map(|(class, pupils)| pupils.iter().map(|&pupil| pupil_field(class, pupil)));
    let classes = classes.iter().map(|(class, _)| class_field(class));
    Fields::ticked([DRAWN, EACH].map(str::to_owned).into_iter().chain(classes).chain(pupils))
}

pub(super) fn read_dates(suffix: &str, fields: &Fields) -> Result<Dates> {
    Ok(Dates::read(fields.text(&format!("opens{suffix}")), fields.text(&format!("due{suffix}")))?)
}

pub(super) fn pupil_boxes(visit: &Visit, class: &OwnClass, pupils: &[Pupil], chosen: &[PlayerId]) -> Markup {
    html! {
        details open[!chosen.is_empty()] {
            summary { (say!(visit, "homework-only-some")) }
            p.hint { (say!(visit, "homework-only-some-help")) }
            div.fields { @for pupil in pupils { (tick(&pupil_field(&class.code, pupil.id), &pupil.name, chosen.contains(&pupil.id))) } }
        }
    }
}

pub(super) fn read_pupils(class: &OwnClass, pupils: &[Pupil], fields: &Fields) -> Vec<PlayerId> {
    let mut ticked = Vec::from_iter(
        pupils
            .iter()
            .map(|pupil| pupil.id)
            .filter(|&id| fields.is_ticked(&pupil_field(&class.code, id))),
    );
    ticked.sort();
    ticked
}

/// A date in the past is as a rule a slip of the month or the year, so it is refused until its box is ticked.
pub(super) fn check_is_not_past(visit: &Visit, due: Option<Date>, today: Date, fields: &Fields) -> Result<()> {
    match due.filter(|&due| due < today && !fields.is_ticked(PAST)) {
        Some(due) => Err(PageRefusal::DueInThePast { date: visit.date(due) }.into()),
        None => Ok(()),
    }
}

/// For the top of a form that is drawn again.
pub(super) fn fault(visit: &Visit, failure: &Failure) -> Markup {
    html! {
        (crate::web::doorstep::fault(visit, &failure.message))
        @if failure.code == "past_date" { (tick(PAST, &say!(visit, "homework-past-is-right"), false)) }
    }
}

/// The classes that new homework can be set for, and what its form has said of them.
pub(super) struct Audience<'a> {
    pub(super) visit: &'a Visit,
    pub(super) classes: Vec<OwnClass>,
    pub(super) fields: &'a Fields,
}

impl Audience<'_> {
    fn is_chosen(&self, class: &OwnClass) -> bool {
        let is_usual = self.classes.len() == 1 || *class.code == *self.fields.text("class");
        self.fields.is_ticked(&class_field(&class.code)) || (is_usual && self.fields.get(DRAWN).is_none())
    }

    /// `title` is the one to suggest, and `redraw` is the address that draws the form again.
    pub(super) async fn html(&self, title: &str, redraw: &str, is_test: bool) -> Result<Markup> {
        let Self { visit, classes, fields } = self;
        let in_a_week = classes.first().map(|class| visit.engine().node.today_in(class).saturating_add(1.week()));
        Ok(html! {
            input type="hidden" name=(DRAWN) value="true";
            @if !classes.is_empty() {
                fieldset.stack {
                    legend { (say!(visit, "homework-for-classes")) }
                    div.fields { @for class in classes { (tick(&class_field(&class.code), &class.name, self.is_chosen(class))) } }
                    (checkbox(visit.locale, "guests", &message!("homework-for-guests"), fields.is_ticked("guests")))
                }
            }
            (date_fields(visit, "", Dates { opens: None, due: in_a_week }, fields))
            @if is_test {
                (time_fields(visit, &TestTerms::default(), fields))
                @if !classes.is_empty() { (checkbox(visit.locale, "paper", &message!("test-on-paper"), fields.is_ticked("paper"))) }
            }
            @if !classes.is_empty() { (self.each_class(redraw).await?) }
            (title_field(visit, fields.get("title").unwrap_or(title)))
        })
    }

    /// Only the ticked classes' pupils are listed, so that the page does not grow with the department.
    async fn each_class(&self, redraw: &str) -> Result<Markup> {
        let Self { visit, fields, .. } = self;
        let is_wanted = fields.is_ticked(EACH);
        Ok(html! {
            div #each .stack {
                @if is_wanted {
                    input type="hidden" name=(EACH) value="true";
                    @for class in self.classes.iter().filter(|class| self.is_chosen(class)) {
                        @let pupils = visit.engine().classes.pupils(class).await?;
                        fieldset.stack.boxed {
                            legend { bdi { (class.name) } }
                            p.hint { (say!(visit, "homework-own-dates-help")) }
                            (date_fields(visit, &suffix(class), Dates::default(), fields))
                            (pupil_boxes(visit, class, &pupils, &read_pupils(class, &pupils, fields)))
                        }
                    }
                }
                div {
                    button.btn name=(EACH) value="true" formmethod="get" formaction={ (redraw) "#each" } {
                        (say!(visit, "homework-each-class"))
                    }
                }
            }
        })
    }

    pub(super) async fn brief(&self) -> Result<HomeworkBrief> {
        let Self { visit, fields, .. } = self;
        let (engine, dates) = (visit.engine(), read_dates("", fields)?);
        let mut classes = Vec::new();
        for class in self.classes.iter().filter(|class| fields.is_ticked(&class_field(&class.code))) {
            let own = read_dates(&suffix(class), fields)?;
            let dates = Dates { opens: own.opens.or(dates.opens), due: own.due.or(dates.due) };
            check_is_not_past(visit, dates.due, engine.node.today_in(class), fields)?;
            let pupils = read_pupils(class, &engine.classes.pupils(class).await?, fields);
            classes.push(ClassTerms {
                class: class.code.clone(),
                dates,
                pupils: Some(pupils).filter(|pupils| !pupils.is_empty()),
            });
        }
        // Homework for guests is in no markbook, so a teacher who has classes must ask for it.
        if !self.classes.is_empty() && classes.is_empty() != fields.is_ticked("guests") {
            return Err(PageRefusal::NoAudience.into());
        }
        if classes.is_empty() {
            check_is_not_past(visit, dates.due, engine.node.today(), fields)?;
        }
        let (opens_at, closes_at) = read_times(fields)?;
        let test = TestTerms { opens_at, closes_at, is_supervised: fields.is_ticked("paper"), ..TestTerms::default() };
        Ok(HomeworkBrief { title: fields.parse("title")?, classes, dates, test })
    }
}
