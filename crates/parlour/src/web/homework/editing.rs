//! Changing a homework that is set: its title, each class's dates and pupils, and more time for one.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use jiff::civil::Date;
use maud::{Markup, html};
use parlour_engine::{Actor, ClassTerms, Dates, HomeworkChanges, HomeworkTerms, OwnClass, Pupil, read_date};
use parlour_games::{HomeworkId, PlayerId};
use parlour_messages::{message, say};

use super::audience::{
    self, check_is_not_past, date_fields, pupil_boxes, read_dates, read_pupils, read_times, suffix, time_fields,
    title_field,
};
use super::private_path;
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, back_link, select};

/// A homework, and those of its classes that the visitor teaches.
struct Editing {
    id: HomeworkId,
    actor: Actor,
    /// The homework's own.
    page: String,
    terms: HomeworkTerms,
    classes: Vec<(OwnClass, ClassTerms, Vec<Pupil>)>,
}

fn extension_field(pupil: PlayerId) -> String {
    format!("extension.{pupil}")
}

/// The name of the hidden field that holds what the field `name` showed when the form was drawn.
fn as_drawn(name: &str) -> String {
    format!("was.{name}")
}

/// Keeps what a field first showed, also when the form is drawn again.
fn note_drawn(name: &str, value: Option<impl ToString>, fields: &Fields) -> Markup {
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    html! { input type="hidden" name=(as_drawn(name)) value=(fields.get(&as_drawn(name)).unwrap_or(&value)); }
}

fn is_changed(name: &str, fields: &Fields) -> bool {
    fields.get(name).is_some_and(|typed| Some(typed) != fields.get(&as_drawn(name)))
}

impl Editing {
    async fn read(visit: &Visit, id: HomeworkId, key: &str) -> Result<Self> {
        let actor = visit.actor().with_key(key);
        let terms = visit.engine().coursework.terms(&actor, &id).await?;
        let mut classes = Vec::new();
        for class in visit.own_classes().await? {
            if let Some(own) = terms.classes.iter().find(|own| own.class == class.code) {
                let pupils = visit.engine().classes.pupils(&class).await?;
                classes.push((class, own.clone(), pupils));
            }
        }
        Ok(Self { page: private_path(visit, &id, key).await?, id, actor, terms, classes })
    }

    /// With a fault, it shows what was sent.
    async fn show(self, visit: Visit, fields: &Fields, fault: Option<Failure>) -> Result<Response> {
        let homework = visit.engine().coursework.homework(&self.id).await?;
        let name = visit.say(&homework.title());
        let title = say!(visit, "homework-edit");
        let content = html! {
            div.lead { (back_link(&visit.url(&self.page), &name)) h1 { (title) } }
            form.card.stack method="post" action={ (visit.url(&self.page)) "/edit?" (form_key()) } {
                @if let Some(fault) = &fault { (audience::fault(&visit, fault)) }
                @if self.terms.classes.is_empty() {
                    (date_fields(&visit, "", self.terms.dates, fields))
                    (note_drawn("opens", self.terms.dates.opens, fields))
                    (note_drawn("due", self.terms.dates.due, fields))
                }
                @for (class, terms, pupils) in &self.classes {
                    @let chosen = if fault.is_some() { read_pupils(class, pupils, fields) } else { terms.pupils.clone().unwrap_or_default() };
                    fieldset.stack.boxed {
                        legend { bdi { (class.name) } }
                        @for (name, value) in parts(class, terms) {
                            input type="hidden" name=(name) value=(fields.get(&name).unwrap_or(&value));
                        }
                        (date_fields(&visit, &suffix(class), terms.dates, fields))
                        (pupil_boxes(&visit, class, pupils, &chosen))
                    }
                }
                @if let Some(test) = homework.test.filter(|test| !test.is_supervised && !self.terms.is_shared) {
                    (time_fields(&visit, &test, fields))
                    (note_drawn("opens_at", test.opens_at.map(parlour_engine::write_time), fields))
                    (note_drawn("closes_at", test.closes_at.map(parlour_engine::write_time), fields))
                }
                @if !self.classes.is_empty() { (self.extensions(&visit, fields)) }
                @if !self.terms.is_shared {
                    (title_field(&visit, fields.get("title").or(self.terms.title.as_deref()).unwrap_or_default()))
                    (note_drawn("title", self.terms.title.as_ref(), fields))
                }
                button.btn.primary { (say!(visit, "site-save")) }
            }
        };
        Ok(visit.page(
            Page::new(title, content)
                .narrow()
                .status(fault.map_or(StatusCode::OK, |fault| fault.status)),
        ))
    }

    /// Each once, with their class.
    fn pupils(&self) -> Vec<(&OwnClass, &Pupil)> {
        let mut seen = std::collections::HashSet::new();
        let all = self
            .classes
            .iter()
            .flat_map(|(class, _, pupils)| pupils.iter().map(move |pupil| (class, pupil)));
        all.filter(|(_, pupil)| seen.insert(pupil.id)).collect()
    }

    fn extensions(&self, visit: &Visit, fields: &Fields) -> Markup {
        let name = |class: &OwnClass, pupil: &Pupil| {
            if self.classes.len() > 1 {
                format!("{} · {}", pupil.name, class.name)
            } else {
                pupil.name.clone()
            }
        };
        let choices = self.pupils().into_iter().map(|(class, pupil)| Choice::new(pupil.id, name(class, pupil)));
        let choices = [Choice::new("", say!(visit, "class-choose-pupil"))].into_iter().chain(choices);
        html! {
            fieldset.stack.boxed {
                legend { (say!(visit, "homework-more-time")) }
                div.fields {
                    label.field { span { (say!(visit, "markbook-pupil")) } (select("extended", choices, fields.text("extended"))) }
                    label.field { span { (say!(visit, "homework-until")) } input name="until" type="date" value=(fields.text("until")); }
                    @for (class, pupil) in self.pupils() {
                        @if let Some(due) = self.terms.extensions.get(&pupil.id).map(ToString::to_string) {
                            @let field = extension_field(pupil.id);
                            label.field {
                                span { bdi { (name(class, pupil)) } }
                                input name=(field) type="date" value=(fields.get(&field).unwrap_or(&due));
                                input type="hidden" name=(as_drawn(&field)) value=(due);
                            }
                        }
                    }
                }
            }
        }
    }

    /// Only what the visitor has changed, so that what a colleague has changed meanwhile stands.
    fn changes(&self, visit: &Visit, fields: &Fields) -> Result<HomeworkChanges> {
        let node = &visit.engine().node;
        let title = is_changed("title", fields).then(|| fields.text("title").to_owned());
        let mut changes = HomeworkChanges { title, ..HomeworkChanges::default() };
        let (opens_at, closes_at) = read_times(fields)?;
        changes.test.opens_at = is_changed("opens_at", fields).then_some(opens_at);
        changes.test.closes_at = is_changed("closes_at", fields).then_some(closes_at);
        if self.terms.classes.is_empty() {
            let (sent, old) = (read_dates("", fields)?, self.terms.dates);
            let [opens, due] = ["opens", "due"].map(|name| if is_changed(name, fields) { sent } else { old });
            let dates = Dates { opens: opens.opens, due: due.due };
            check_is_not_past(visit, dates.due.filter(|_| dates.due != self.terms.dates.due), node.today(), fields)?;
            changes.dates = Some(dates);
        }
        for (class, old, pupils) in &self.classes {
            let chosen = read_pupils(class, pupils, fields);
            let pupils = Some(chosen).filter(|chosen| !chosen.is_empty());
            let sent = ClassTerms { class: class.code.clone(), dates: read_dates(&suffix(class), fields)?, pupils };
            let is_changed = |(name, value): (String, String)| fields.get(&name).is_some_and(|drawn| drawn != value);
            let [opens, due, pupils] =
                parts(class, &sent).map(is_changed).map(|is_changed| if is_changed { &sent } else { old });
            let dates = Dates { opens: opens.dates.opens, due: due.dates.due };
            let new = ClassTerms { class: class.code.clone(), dates, pupils: pupils.pupils.clone() };
            if new != *old {
                check_is_not_past(
                    visit,
                    new.dates.due.filter(|_| new.dates.due != old.dates.due),
                    node.today_in(class),
                    fields,
                )?;
                changes.classes.push(new);
            }
        }
        let (extended, until) = (fields.parse::<PlayerId>("extended")?, read_date(fields.text("until"))?);
        if extended.is_some() != until.is_some() {
            return Err(PageRefusal::NoExtensionDate.into());
        }
        for (class, pupil) in self.pupils() {
            let field = extension_field(pupil.id);
            let due = match fields.get(&field) {
                _ if extended == Some(pupil.id) => until,
                Some(typed) if is_changed(&field, fields) => read_date(typed)?,
                _ => continue,
            };
            check_is_not_past(visit, due, node.today_in(class), fields)?;
            changes.extensions.insert(pupil.id, due);
        }
        Ok(changes)
    }
}

/// For its opening date, its due date and its pupils: the hidden field that says how the form drew it, and the value.
fn parts(class: &OwnClass, terms: &ClassTerms) -> [(String, String); 3] {
    let text = |date: Option<Date>| date.map(|date| date.to_string()).unwrap_or_default();
    let pupils = Vec::from_iter(terms.pupils.iter().flatten().map(ToString::to_string)).join(",");
    [("opens", text(terms.dates.opens)), ("due", text(terms.dates.due)), ("pupils", pupils)]
        .map(|(name, value)| (as_drawn(&format!("{name}{}", suffix(class))), value))
}

pub(super) async fn show(visit: Visit, Path((id, key)): Path<(HomeworkId, String)>) -> Result<Response> {
    Editing::read(&visit, id, &key).await?.show(visit, &Fields::default(), None).await
}

pub(super) async fn change(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let editing = Editing::read(&visit, id, &key).await?;
    let outcome: Result<()> = async {
        let Editing { actor, id, .. } = &editing;
        Ok(visit
            .engine()
            .coursework
            .change_homework(actor, id, editing.changes(&visit, &fields)?)
            .await?)
    }
    .await;
    match outcome {
        Ok(()) => {
            visit.report_done(&message!("class-saved"));
            Ok(visit.redirect(editing.page))
        }
        Err(failure) if failure.is_refusal() => editing.show(visit, &fields, Some(failure)).await,
        Err(failure) => Err(failure),
    }
}
